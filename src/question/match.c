#include "question/match.h"

#include <string.h>

enum { MOST_WEIGHED = 500 };

static Context *context_of(const Match *match) { return &match->solver->context; }

/* Setting the limits may forget all that was memoized, and the sum with it. */
static bool rebuild(Match *match) {
  solver_reset(match->solver);
  solver_limit(match->solver, &match->question->options);
  return rows_build(&match->rows);
}

static Query query_of(const Match *match, Want want) {
  return (Query){match->question->options.method, question_is_misere(match->question, &match->rows.sum), want,
                 0};
}

bool match_begin(Match *match, solve_solver *solver, Question *question) {
  *match = (Match){solver, question, .opening = question->options.after.count};
  if (question->ranges.count)
    return context_fail(&solver->context, FAULT_INPUT,
                        "play needs one position; give a number in place of each range");
  if (!rows_begin(&match->rows, question) || !rows_next(&match->rows) || !rebuild(match)) return false;
  match->turned = match->rows.sum.turned;
  return !count_deals(question, &match->rows.sum) ||
         context_fail(&solver->context, FAULT_INPUT, "play needs one deal; give it, as in: solve play %s",
                      question->summands.items[0].game->base.example);
}

void match_free(Match *match) {
  arena_free(context_of(match), &match->arena);
  if (match->rows.question) rows_end(&match->rows);
}

bool match_play(Match *match, const char *move) {
  Context *context = context_of(match);
  if (!rebuild(match) || !sum_play(&match->rows.sum, move)) return false;
  const char *copy = arena_string(context, &match->arena, move, strlen(move));
  return copy && VECTOR_PUSH(context, &match->question->options.after, copy);
}

void match_rewind(Match *match, size_t length) {
  match->question->options.after.count = match->opening + length;
  rebuild(match);
}

static void go_on_if_too_hard(Match *match) {
  if (context_ran_out(context_of(match))) rebuild(match);
}

void match_list(Match *match, size_t most, MoveList *list) {
  if (rebuild(match))
    engine_moves(match->solver->engine, &match->rows.sum, query_of(match, WANT_WINNER), LEGAL_MOVES, most,
                 list);
  go_on_if_too_hard(match);
}

void match_assess(Match *match, Answer *answer) {
  *answer = answer_begin(&match->rows, match->solver->engine);
  if (rebuild(match)) answer_outcome(answer);
  go_on_if_too_hard(match);
}

/* By its remoteness or, where that is too hard to find, by the size of what it leaves. */
static const char *slowest(Match *match, const MoveList *list, bool by_remoteness) {

  Context *context = context_of(match);
  Sum start = {.context = context};
  const char *best = NULL;
  double longest = -1;
  const Budget budget = budget_begin(context, (Limit){.work = WORK_OF_STALLING});
  sum_copy(&start, &match->rows.sum);
  for (size_t i = 0; i < list->moves.count && sum_copy(&match->rows.sum, &start) &&
                     sum_play(&match->rows.sum, list->moves.items[i].name);
       i++) {
    double length = by_remoteness ? (double)engine_solve(match->solver->engine, &match->rows.sum,
                                                         query_of(match, WANT_REMOTENESS))
                                        .number
                                  : 0;
    for (size_t j = 0; !by_remoteness && j < match->rows.sum.parts.count; j++)
      length += (double)position_effort(match->rows.sum.parts.items[j].owner->game,
                                        parts_at(&match->rows.sum.parts, j));
    best = length > longest ? list->moves.items[i].name : best;
    longest = length > longest ? length : longest;
  }
  best = context_ok(context) || !by_remoteness ? best : NULL;
  budget_end(context, budget);
  sum_free(&start);
  if (context_ok(context) || context_ran_out(context)) rebuild(match);
  return best;
}

const char *match_choose(Match *match, bool *is_perfect) {
  Context *context = context_of(match);
  MoveList list = {0};
  Answer answer;
  match_assess(match, &answer);
  const bool is_lost = answer.winner == SOLVE_SECOND && !answer.traits.has_score;
  if (answer.winner && !is_lost)
    engine_moves(match->solver->engine, &match->rows.sum, query_of(match, WANT_WINNER), ONE_WINNING_MOVE, 1,
                 &list);
  go_on_if_too_hard(match);
  const char *move = list.moves.count ? list.moves.items[0].name : NULL;
  *is_perfect = move || is_lost;
  if (!move && context_ok(context)) match_list(match, MOST_WEIGHED, &list);
  if (!move && is_lost && context_ok(context)) move = slowest(match, &list, true);
  if (!move && context_ok(context)) move = slowest(match, &list, false);
  if (!move && list.moves.count) move = list.moves.items[0].name;
  move = move ? arena_string(context, &match->arena, move, strlen(move)) : NULL;
  move_list_free(context, &list);
  return move;
}
