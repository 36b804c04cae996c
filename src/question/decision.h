/* A claim about an open range, held to the law for every N. */
#ifndef DECISION_H
#define DECISION_H

#include "question/every_n.h"
#include "question/survey.h"

/* All zeros is an undecided one. */
typedef struct {
  enum { CLAIM_UNDECIDED, CLAIM_HOLDS, CLAIM_FAILS } result;
  Words slots; /* Where it fails: those of the first row that does, with its outcomes. */
  Answer failure;
} Decision;

/* The judge's sum is used up. It leaves no fault. */
void decide_claim(Judge *judge, Question *question, const Finding *finding, Decision *decision);

/* Gives the claim its status. The law may refute it further on than any row that was answered. */
void apply_decision(const Decision *decision, Conclusion *conclusion);

#endif
