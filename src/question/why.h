/* What --explain and --proof give, and the checking of a certificate against its own question. */
#ifndef WHY_H
#define WHY_H

#include "question/every_n.h"

/* For the one position of a question. The answer gets the move that the argument plays, if it has none. */
void explain_answer(Judge *judge, Question *question, Answer *answer);

/* For a range, whose pattern has been put in these words. */
void explain_pattern(Context *context, const Question *question, const Finding *finding, Status status,
                     const char *words, Text *text);

/* These write the file that --proof names. */
bool certify_answer(Judge *judge, Question *question, const Answer *answer);
bool certify_pattern(Judge *judge, Question *question, const Finding *finding);

/* What a certificate establishes. */
typedef struct {
  Text source; /* The certificate points into it. */
  Certificate certificate;
  bool is_certificate; /* A later fault of input is then a rejection. */
  bool misere;
  Text statement;
} Verification;

bool verify(Catalogue *catalogue, const char *path, Verification *verification);
void verification_free(Verification *verification);

#endif
