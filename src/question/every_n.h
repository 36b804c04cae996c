/* What holds for every N: the law that covers a question, and the pattern that it gives. */
#ifndef EVERY_N_H
#define EVERY_N_H

#include "expr/periodic.h"
#include "question/answer.h"
#include "reason/pattern.h"

/* All zeros is one that has found nothing. */
typedef struct {
  Status status;
  Law law;            /* Of the first game. */
  Arena arena;        /* Holds its texts, since the game that made them may be forgotten. */
  Text proof;         /* Of all of them. */
  VECTOR(Form) forms; /* Of the variables, and then of the outcomes. */
  bool keeps_names;   /* The law's names mean the same in the question's claims. */

  /* With one variable, the answers from `start` on: the last `period` repeat. Otherwise the period is 0. */
  int64_t start, period;
  Words winners, values; /* There may be no values. */
} Finding;

/* For a question whose first row, with these variables, is in the judge's sum. That sum is used up. It
 * leaves no fault: what cannot be found within the time, memory or ration is just not known. */
void find_law(Judge *judge, Question *question, const int64_t *slots, Finding *finding);
void finding_free(Context *context, Finding *finding);

/* Gives the variables the values that they have in the row where the one range is at n. */
bool set_variables(const Question *question, const Finding *finding, int64_t n, int64_t *slots);

/* Whether the question is one game, whose last number is the one range. */
bool ranges_over_size(const Question *question);

#endif
