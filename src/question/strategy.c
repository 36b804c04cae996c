#include "question/conclusion.h"

static const Theorem A_STRATEGY = {
    "the strategy that was given wins",
    "The strategy that was given has been followed against every move of the opponent, and always wins.\n",
    false};

/* Whether the other player is soon known to win, or to draw. */
static bool is_on_the_losing_side(Answer *answer, solve_winner player) {
  Context *context = answer->sum->context;
  if (!context_ok(context)) return false;
  const Budget budget =
      budget_begin(context, (Limit){WORK_OF_AN_OPEN_RANGE, halfway(context), .is_optional = true});
  const solve_winner winner =
      solve_with_laws(answer->engine, answer->sum, answer->query, WORK_OF_A_DIGIT_LAW).winner;
  return budget_end(context, budget) && winner && winner != player;
}

static void follow_within(Keeping *keeping, uint64_t work, Judgement *judgement) {
  Context *context = keeping->strategy.context;
  if (judgement->ruling || !context_ok(context)) return;
  const Budget budget = budget_begin(context, (Limit){work, .is_optional = work < ANY_WORK});
  follow_strategy(&keeping->strategy, words_view(&keeping->start), &keeping->won, judgement);
  if (!budget_end(context, budget)) judgement->line.count = 0;
}

/* Automata cost more than a few positions do. A line that is too long to find may still be known to exist. */
static void judge_start(Keeping *keeping, Answer *answer, Judgement *judgement) {
  const bool is_alone = METHODS[answer->query.method].uses_theory && answer->question->ranges.count == 0;
  if (is_alone) follow_within(keeping, WORK_BEFORE_A_LAW_OF_THE_HUGE, judgement);
  if (!context_ok(answer->sum->context)) return;
  if (is_alone && !judgement->ruling) read_keeping(keeping, judgement->player);
  if (!judgement->ruling) judge_by_digits(keeping, judgement);
  if (is_alone) follow_within(keeping, WORK_OF_A_STRATEGY, judgement);
  if (is_alone && !judgement->ruling && is_on_the_losing_side(answer, judgement->player))
    judgement->ruling = IS_ON_THE_LOSING_SIDE;
  follow_within(keeping, ANY_WORK, judgement);
}

static void judge_kept(StrategyTest *test, Answer *answer) {
  const Question *question = answer->question;
  const Sum *sum = answer->sum;
  Keeping *keeping = &test->keeping;
  Judgement *judgement = &test->judgement;
  if (test->kept != sum->terms.items[0].instance || test->age != question->catalogue->age)
    keeping_close(keeping);
  test->kept = sum->terms.items[0].instance;
  test->age = question->catalogue->age;
  if (!keeping->strategy.test && !keeping_open(keeping, question->catalogue, sum,
                                               question->options.given[OPTION_KEEP], answer->query.misere))
    return;
  judgement->player = keeping_start(keeping, sum);
  const bool is_range = question->ranges.count;
  if (!context_ok(sum->context)) return;
  if (is_range && !keeping->is_read && has_fixed_rules(question) && METHODS[answer->query.method].uses_theory)
    read_keeping(keeping, SOLVE_WINNER_UNKNOWN);
  test->holds_in_every_row = is_range && keeping_always_holds(keeping);
  if (!is_range || judgement->player == SOLVE_SECOND) judge_start(keeping, answer, judgement);
}

void test_strategy(StrategyTest *test, Answer *answer) {
  const Question *question = answer->question;
  Context *context = answer->sum->context;
  if (is_beaten(test) || !context_ok(context)) return;
  answer_prepare(answer);
  judgement_free(context, &test->judgement);
  if (question_has(question, OPTION_KEEP))
    judge_kept(test, answer);
  else
    judge_mirror(answer->sum, question->options.given[OPTION_MIRROR], answer->query.misere, &test->judgement);
  if (question->ranges.count) context_forgive(context, FAULT_NO_POSITION);
  if (is_beaten(test))
    words_assign(context, &test->slots, (Position){answer->slots, question->variables.count});
  if (!context_ok(context) || (question->ranges.count && test->judgement.player != SOLVE_SECOND))
    judgement_free(context, &test->judgement);
  test->checked += test->judgement.ruling != STRATEGY_UNDECIDED;
}

/* The winner comes first, so that it is told even where the strategy takes all the time. */
bool answer_with_strategy(StrategyTest *test, Answer *answer) {
  const Question *question = answer->question;
  const Judgement *judgement = &test->judgement;
  Context *context = answer->sum->context;
  const bool is_needed =
      question->claim || question->where || question->total || question_has(question, OPTION_VALUE);
  const Budget budget = budget_begin(
      context, is_needed ? (Limit){.work = ANY_WORK}
                         : (Limit){WORK_OF_AN_OPEN_RANGE, halfway(context), .is_optional = true});
  answer_outcome(answer);
  budget_end(context, budget);
  test_strategy(test, answer);
  if (answer->winner || !context_ok(context)) return context_ok(context);
  if (is_beaten(test)) return context_fail(context, FAULT_TIME, "the winner was not worked out");
  answer->winner = judgement->player;
  answer->theorem = &A_STRATEGY;
  answer->has_moves = answer->winner == SOLVE_SECOND;
  answer->has_value = answer->has_moves && answer->traits.has_value;
  if (judgement->line.count) answer_adopt_move(answer, judgement->line.items[0], "");
  return context_ok(context);
}

void strategy_test_free(Context *context, StrategyTest *test) {
  judgement_free(context, &test->judgement);
  VECTOR_FREE(context, &test->slots);
  keeping_close(&test->keeping);
}
