/* Answers each row of a question, and draws the conclusions: the pattern, the claim and the total. */
#ifndef SURVEY_H
#define SURVEY_H

#include "question/answer.h"
#include "reason/pattern.h"

enum { OPEN_ROWS_SHOWN = 20 };

typedef struct {
  uint64_t checked;
  Status status;                /* For an open range. */
  const Answer *counterexample; /* NULL if none was found. */
} Verdict;

typedef struct {
  const Question *question;
  bool is_complete; /* Every row was answered; of an open range, all up to `checked_to`. */
  uint64_t rows, kept, wins[SOLVE_DRAW + 1];
  uint64_t max_value;
  int64_t checked_to; /* The variable, or the largest open one. Without either, it means nothing. */
  Pattern pattern;
  Status status;
  Text text, as_claim, explanation; /* Of the pattern. The last two may be empty. */
  const Theorem *theorem;
  Verdict claim;
  int64_t total;
} Conclusion;

static inline bool has_checked_to(const Conclusion *conclusion) {
  return conclusion->rows > 0 &&
         (conclusion->question->ranges.count == 1 || conclusion->question->has_open_range);
}

typedef struct Reporter Reporter;
struct Reporter {
  void (*answer)(Reporter *self, const Answer *answer);
  void (*conclude)(Reporter *self, const Conclusion *conclusion);
  bool shows_extras; /* Whether rows of a range have room for a value and a move. */
  bool shows_pictures;
  void (*row)(Reporter *self, const Answer *answer); /* Or NULL. Is given every row kept, shown or not. */
};

/* A fault is left in the context. The result says whether a claim is false. */
bool survey(Judge *judge, Question *question, Reporter *reporter);

#endif
