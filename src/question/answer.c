#include "question/answer.h"

const char *answer_method(const Answer *answer) {
  if (answer->theorem) return "theorem";
  return answer->question->options.method == METHOD_PLAIN ? "plain" : "search";
}

const char *winner_name(solve_winner winner) {
  static const char *const NAMES[] = {NULL, "first", "second", "draw"};
  return NAMES[winner];
}

static void find_value(Judge *judge, Answer *answer) {
  answer->value = judge_value(judge);
  answer->has_value = context_ok(judge->engine.context);
}

static void find_remoteness(Judge *judge, Answer *answer) {
  if (answer->has_remoteness || answer->winner == SOLVE_DRAW || !context_ok(judge->engine.context)) return;
  answer->remoteness = judge_remoteness(judge);
  answer->has_remoteness = context_ok(judge->engine.context);
}

/* A list that a fault cut short is still shown, as truncated. */
static bool find_moves(Judge *judge, Wanted wanted, const Question *question, MoveList *list) {
  Context *context = judge->engine.context;
  if (!context_ok(context)) return false;
  judge_moves(judge, wanted, question->options.max_moves, list);
  list->truncated |= !context_ok(context) && list->moves.count > 0;
  return context_ok(context) || list->moves.count > 0;
}

/* A player who wins every deal counts as the winner. */
static solve_winner count_deals(Judge *judge, Answer *answer) {
  answer->first_wins = judge_deals(judge, &answer->theorem);
  if (answer->first_wins == 0) return SOLVE_SECOND;
  return answer->first_wins == (uint64_t)judge->sum.deals ? SOLVE_FIRST : SOLVE_WINNER_UNKNOWN;
}

bool answer_outcome(Judge *judge, Answer *answer) {
  const Question *question = answer->question;
  Context *context = judge->engine.context;
  answer->nature = sum_nature(&judge->sum);
  judge->misere = answer->nature.misere = question_is_misere(question, answer->nature);
  const solve_winner winner =
      judge->sum.deals ? count_deals(judge, answer) : judge_winner(judge, &answer->theorem);
  if (answer->nature.has_score) answer->score = judge_score(judge);
  if (!context_ok(context)) return false;
  answer->winner = winner;
  answer->deals = judge->sum.deals;
  /* The mover loses exactly where the value is 0, and then no move wins. */
  answer->has_moves = winner == SOLVE_SECOND && !answer->deals && !answer->nature.has_score;
  answer->has_value = winner == SOLVE_SECOND && !answer->nature.contest;
  if (!answer->has_value && (question_has(question, OPTION_VALUE) || question->uses[OUTCOME_VALUE]))
    find_value(judge, answer);
  if (question->uses[OUTCOME_REMOTENESS]) find_remoteness(judge, answer);
  return context_ok(context);
}

bool answer_details(Judge *judge, Answer *answer) {
  const Question *question = answer->question;
  const bool wants_all = question_has(question, OPTION_ALL_MOVES);
  if (!answer->has_moves && (wants_all || question_has(question, OPTION_MOVE)))
    answer->has_moves =
        find_moves(judge, wants_all ? ALL_WINNING_MOVES : ONE_WINNING_MOVE, question, &answer->moves);
  if (question_has(question, OPTION_OPTIONS))
    answer->has_options = find_moves(judge, ALL_MOVES, question, &answer->options);
  if (question_has(question, OPTION_REMOTENESS)) find_remoteness(judge, answer);
  return context_ok(judge->engine.context);
}

static void find_one_move(Judge *judge, Answer *answer) {
  answer->has_moves = find_moves(judge, ONE_WINNING_MOVE, answer->question, &answer->moves);
}

/* Nobody insisted, so running out of anything here only leaves the extra out. */
static void try_extra(Judge *judge, Answer *answer, uint64_t *allowance,
                      void (*find)(Judge *judge, Answer *answer)) {
  Context *context = judge->engine.context;
  if (!context_ok(context)) return;
  const uint64_t before = context->work, outer = context_ration(context, *allowance);
  find(judge, answer);
  context_end_ration(context, outer);
  *allowance -= context->work - before < *allowance ? context->work - before : *allowance;
  if (context_ran_out(context)) context_recover(context);
}

void answer_extras(Judge *judge, Answer *answer, Allowance *allowance) {
  if (!answer->has_moves && !answer->deals) try_extra(judge, answer, &allowance->move, find_one_move);
  if (!answer->has_value && !answer->nature.contest) try_extra(judge, answer, &allowance->value, find_value);
}

void answer_draw(Judge *judge, Answer *answer) {
  Context *context = judge->engine.context;
  const Question *question = answer->question;
  const Scene scene = {.move = answer->moves.moves.count ? answer->moves.moves.items[0].name : NULL,
                       question->options.after.items,
                       question->options.after.count};
  if (question->summands.count > 1 || !context_ok(context)) return;
  sum_draw(&judge->sum, 0, question->summands.items[0].arguments, scene, &answer->picture);
  if (!context_ok(context)) picture_free(context, &answer->picture);
  context_recover(context);
}

void answer_free(Context *context, Answer *answer) {
  move_list_free(context, &answer->moves);
  move_list_free(context, &answer->options);
  VECTOR_FREE(context, &answer->explanation);
  picture_free(context, &answer->picture);
}
