/* --keep and --mirror, over the rows of a question. In a range, only the rows in which the strategy is the
 * second player's are tested. */
#ifndef QUESTION_STRATEGY_H
#define QUESTION_STRATEGY_H

#include "question/answer.h"
#include "reason/strategy/strategy.h"

/* All zeros is one that has tested nothing. */
typedef struct {
  Judgement judgement; /* Of the one position, or of the first row in which it fails. */
  Words slots;         /* Of that row. */
  uint64_t checked;
  bool holds_in_every_row; /* However far they go. */
  Keeping keeping;
  const Instance *kept; /* The question's instance, for which that was opened. */
  uint64_t age;         /* The catalogue's, at the time. */
} StrategyTest;

static inline bool has_strategy(const Question *question) {
  return question_has(question, OPTION_KEEP) || question_has(question, OPTION_MIRROR);
}

static inline bool is_beaten(const StrategyTest *test) { return test->judgement.ruling > STRATEGY_HOLDS; }

/* For a row that has been built. */
void test_strategy(StrategyTest *test, Answer *answer);

/* As answer_outcome, for one position, and tests its strategy too. A long search is left out: a strategy that
 * holds gives the winner. */
bool answer_with_strategy(StrategyTest *test, Answer *answer);

void strategy_test_free(Context *context, StrategyTest *test);

#endif
