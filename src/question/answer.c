#include "question/answer.h"

#include "base/platform.h"
#include "reason/digits/study.h"

#include <stdio.h>
#include <string.h>

const char *answer_method(const Answer *answer) {
  if (answer->theorem) return "theorem";
  return METHODS[answer->query.method].simplifies ? "search" : "plain";
}

static Result ask(Answer *answer, Want want) {
  const bool is_insisted = want != WANT_VALUE || question_has(answer->question, OPTION_VALUE) ||
                           question_has(answer->question, OPTION_TEMPERATURE) ||
                           answer->question->uses[OUTCOME_VALUE];
  return solve_with_laws(answer->engine, answer->sum, query_for(answer->query, want),
                         is_insisted ? work_of_a_digit_law(answer->question) : WORK_OF_AN_EXTRA_LAW);
}

static void find_value(Answer *answer) {
  if (answer->has_value || answer->has_form || !context_ok(answer->sum->context)) return;
  const Result result = ask(answer, WANT_VALUE);
  answer->has_form = result.has_number && answer->traits.has_sides;
  answer->has_value = result.has_number && !answer->traits.has_sides;
  answer->form = answer->has_form ? (Form)result.number : ZERO;
  answer->value = answer->has_value ? (uint64_t)result.number : 0;
}

static void find_short_form(Answer *answer) {
  find_value(answer);
  if (answer->has_form) make_portrait(answer);
  context_forgive(answer->sum->context, FAULT_LIMIT);
}

static void let_other_start(Answer *answer) {
  Sum *sum = answer->sum;
  if (!answer->traits.has_sides || answer->if_other_starts || !context_ok(sum->context)) return;
  sum->mover = opponent(sum->mover);
  answer->if_other_starts = ask(answer, WANT_WINNER).winner;
  sum->mover = opponent(sum->mover);
}

static solve_winner if_started_by(const Answer *answer, Player player) {
  return answer->traits.has_sides && player != answer->mover ? answer->if_other_starts : answer->winner;
}

const char *answer_outcome_class(const Answer *answer) {
  static const char *const CLASSES[2][2] = {{"P", "R"}, {"L", "N"}};
  const solve_winner left = if_started_by(answer, SOLVE_LEFT), right = if_started_by(answer, SOLVE_RIGHT);
  return left && right ? CLASSES[left == SOLVE_FIRST][right == SOLVE_FIRST] : NULL;
}

static void find_remoteness(Answer *answer) {
  if (answer->has_remoteness || answer->winner == SOLVE_DRAW || !context_ok(answer->sum->context)) return;
  const Result result = ask(answer, WANT_REMOTENESS);
  answer->remoteness = (uint64_t)result.number;
  answer->has_remoteness = result.has_number;
}

/* A list that a fault cut short is still shown, as truncated. */
static bool find_moves(Answer *answer, MoveFilter filter, MoveList *list) {
  Context *context = answer->sum->context;
  if (!context_ok(context)) return false;
  engine_moves(answer->engine, answer->sum, answer->query, filter, answer->question->options.max_moves, list);
  list->truncated |= !context_ok(context) && list->moves.count > 0;
  return context_ok(context) || list->moves.count > 0;
}

static void find_one_move(Answer *answer) {
  answer->has_moves = find_moves(answer, ONE_WINNING_MOVE, &answer->moves);
}

void answer_prepare(Answer *answer) {
  const Question *question = answer->question;
  answer->traits = *sum_traits(answer->sum);
  answer->mover = answer->sum->mover;
  answer->query = (Query){question->options.method, .misere = question_is_misere(question, answer->sum)};
}

/* Always false. */
static bool say_why_no_law(Context *context, const Sum *sum) {
  const size_t length = strlen(context->message);
  for (size_t i = 0; (context->fault == FAULT_TIME || context->fault == FAULT_MEMORY) && i < sum->terms.count;
       i++)
    if (sum->terms.items[i].instance->why_no_law)
      (void)snprintf(context->message + length, MESSAGE_SIZE - length, ". No law was proved: %s",
                     sum->terms.items[i].instance->why_no_law);
  return false;
}

bool answer_outcome(Answer *answer) {
  const Question *question = answer->question;
  Context *context = answer->sum->context;
  answer_prepare(answer);
  const int64_t deals = count_deals(question, answer->sum);
  const Result result = deals ? solve_deals(answer, deals) : ask(answer, WANT_WINNER);
  if (answer->traits.has_score) answer->score = ask(answer, WANT_SCORE).number;
  if (!context_ok(context)) return say_why_no_law(context, answer->sum);
  answer->winner = result.winner;
  answer->theorem = result.theorem;
  answer->deals = deals;
  /* The mover loses exactly where the value is 0, and then no move wins. */
  answer->has_moves = result.winner == SOLVE_SECOND && !deals && !answer->traits.has_score;
  answer->has_value = result.winner == SOLVE_SECOND && answer->traits.has_value;
  if (question->uses[OUTCOME_LEFT] || question->uses[OUTCOME_RIGHT] ||
      (question->ranges.count == 0 && !question_has(question, OPTION_WINNER)))
    let_other_start(answer);
  if (question_has(question, OPTION_VALUE) || question->uses[OUTCOME_VALUE]) find_value(answer);
  if (question->uses[OUTCOME_REMOTENESS]) find_remoteness(answer);
  return context_ok(context);
}

void answer_fill_outcomes(const Answer *answer, int64_t *slots) {
  int64_t *outcomes = slots + answer->question->variables.count;
  outcomes[OUTCOME_FIRST] = answer->winner == SOLVE_FIRST;
  outcomes[OUTCOME_SECOND] = answer->winner == SOLVE_SECOND;
  outcomes[OUTCOME_DRAW] = answer->winner == SOLVE_DRAW;
  outcomes[OUTCOME_VALUE] = (int64_t)answer->value;
  outcomes[OUTCOME_REMOTENESS] = answer->has_remoteness ? (int64_t)answer->remoteness : -1;
  outcomes[OUTCOME_SCORE] = answer->score;
  outcomes[OUTCOME_LEFT] = if_started_by(answer, SOLVE_LEFT) == SOLVE_FIRST;
  outcomes[OUTCOME_RIGHT] = if_started_by(answer, SOLVE_RIGHT) == SOLVE_FIRST;
}

static void find_genus(Answer *answer) {
  if (context_ok(answer->sum->context) &&
      !engine_genus(answer->engine, answer->sum, answer->query.method, &answer->genus))
    answer->genus.count = 0;
}

bool answer_details(Answer *answer) {
  const Question *question = answer->question;
  if (!question_has(question, OPTION_WINNER)) let_other_start(answer);
  if (question_has(question, OPTION_TEMPERATURE)) find_value(answer);
  if (answer->has_form || question_has(question, OPTION_TEMPERATURE)) make_portrait(answer);
  if (!answer->has_moves && question_has(question, OPTION_ALL_MOVES))
    answer->has_moves = find_moves(answer, ALL_WINNING_MOVES, &answer->moves);
  else if (!answer->has_moves && question_has(question, OPTION_MOVE))
    find_one_move(answer);
  if (question_has(question, OPTION_OPTIONS))
    answer->has_options = find_moves(answer, ALL_MOVES, &answer->options);
  if (question_has(question, OPTION_REMOTENESS)) find_remoteness(answer);
  if (question_has(question, OPTION_REMOTENESS) && answer->has_remoteness && answer->winner == SOLVE_FIRST &&
      !question_has(question, OPTION_ALL_MOVES)) {
    move_list_free(answer->sum->context, &answer->moves);
    answer->has_moves = find_moves(answer, QUICKEST_WINNING_MOVE, &answer->moves);
  }
  if (question_has(question, OPTION_GENUS)) find_genus(answer);
  return context_ok(answer->sum->context);
}

/* Nobody insisted, so running out of anything here only leaves the extra out. */
static void try_extra(Answer *answer, uint64_t *work, double *seconds, void (*find)(Answer *answer)) {
  Context *context = answer->sum->context;
  const double start = platform_seconds(), half = (context->deadline - start) / 2,
               most = *seconds < half ? *seconds : half;
  if (!context_ok(context) || (context->deadline > 0 && most <= 0)) return;
  const uint64_t before = context->work;
  const Budget budget =
      budget_begin(context, (Limit){*work, context->deadline > 0 ? start + most : 0, .is_optional = true});
  find(answer);
  budget_end(context, budget);
  *work -= context->work - before < *work ? context->work - before : *work;
  *seconds -= platform_seconds() - start;
}

void answer_extras(Answer *answer, Allowance *allowance) {
  if (!answer->has_moves && !answer->deals)
    try_extra(answer, &allowance->move, &allowance->seconds, find_one_move);
  if (!answer->has_value && answer->traits.has_value)
    try_extra(answer, &allowance->value, &allowance->seconds, find_value);
  if (answer->traits.has_sides && !answer->query.misere)
    try_extra(answer, &allowance->value, &allowance->seconds, find_short_form);
}

void answer_adopt_move(Answer *answer, const char *name, const char *says) {
  const bool is_quickest = question_has(answer->question, OPTION_REMOTENESS) ||
                           (answer->moves.moves.count && answer->moves.moves.items[0].is_final);
  if (!name || is_quickest || question_has(answer->question, OPTION_ALL_MOVES)) return;
  answer->moves.moves.count = 0;
  answer->has_moves =
      move_list_add(answer->sum->context, &answer->moves, (NamedMove){name, says, SOLVE_FIRST, false});
}

bool answer_argue(Answer *answer) {
  Evidence *evidence = &answer->evidence;
  if (evidence->step.count) return true;
  if (answer->theorem && engine_evidence(answer->engine, answer->sum, answer->query, evidence))
    answer_adopt_move(answer, evidence->opening.count ? evidence->opening.items : NULL,
                      text_string(&evidence->says));
  else
    evidence_free(answer->sum->context, evidence);
  return evidence->step.count;
}

void answer_draw(Answer *answer) {
  Context *context = answer->sum->context;
  const Question *question = answer->question;
  const Scene scene = {.move = answer->moves.moves.count ? answer->moves.moves.items[0].name : NULL,
                       question->options.after.items,
                       question->options.after.count};
  if (question->summands.count > 1 || !context_ok(context)) return;
  const Budget budget = budget_begin(context, (Limit){ANY_WORK, .is_optional = true});
  sum_draw(answer->sum, 0, question->summands.items[0].arguments, scene, &answer->picture);
  if (!budget_end(context, budget)) picture_free(context, &answer->picture);
}

void answer_free(Context *context, Answer *answer) {
  move_list_free(context, &answer->moves);
  move_list_free(context, &answer->options);
  VECTOR_FREE(context, &answer->genus);
  portrait_free(context, &answer->portrait);
  VECTOR_FREE(context, &answer->explanation);
  evidence_free(context, &answer->evidence);
  picture_free(context, &answer->picture);
}
