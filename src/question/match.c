#include "question/match.h"

#include <string.h>

enum { MOST_WEIGHED = 500, FOR_STALLING = 20000000 };

static Context *context_of(const Match *match) { return &match->solver->context; }

/* Setting the limits may forget all that was memoized, and the sum with it. */
static bool rebuild(Match *match) {
  Judge *judge = &match->solver->judge;
  solver_reset(match->solver);
  solver_limit(match->solver, &match->question->options);
  judge->engine.method = match->question->options.method;
  if (!rows_build(&match->rows, &judge->sum)) return false;
  judge->misere = question_is_misere(match->question, sum_nature(&judge->sum));
  return true;
}

bool match_begin(Match *match, solve_solver *solver, Question *question) {
  *match = (Match){solver, question, .opening = question->options.after.count};
  if (question->ranges.count)
    return context_fail(&solver->context, FAULT_INPUT,
                        "play needs one position; give a number in place of each range");
  if (!rows_begin(&match->rows, question) || !rows_next(&match->rows) || !rebuild(match)) return false;
  match->turned = solver->judge.sum.turned;
  return !solver->judge.sum.deals ||
         context_fail(&solver->context, FAULT_INPUT, "play needs one deal; give it, as in: solve play %s",
                      question->summands.items[0].game->base.example);
}

void match_free(Match *match) { arena_free(context_of(match), &match->arena); }

bool match_play(Match *match, const char *move) {
  Context *context = context_of(match);
  if (!rebuild(match) || !sum_play(&match->solver->judge.sum, move)) return false;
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
  if (rebuild(match)) judge_moves(&match->solver->judge, LEGAL_MOVES, most, list);
  go_on_if_too_hard(match);
}

void match_assess(Match *match, Answer *answer) {
  *answer = (Answer){.question = match->question, .slots = match->rows.machine.slots};
  if (rebuild(match)) answer_outcome(&match->solver->judge, answer);
  go_on_if_too_hard(match);
}

/* By its remoteness or, where that is too hard to find, by the size of what it leaves. */
static const char *slowest(Match *match, const MoveList *list, bool by_remoteness) {
  Judge *judge = &match->solver->judge;
  Context *context = context_of(match);
  Sum start = {.context = context};
  const char *best = NULL;
  double longest = -1;
  const uint64_t outer = context_ration(context, FOR_STALLING);
  sum_copy(&start, &judge->sum);
  for (size_t i = 0; i < list->moves.count && sum_copy(&judge->sum, &start) &&
                     sum_play(&judge->sum, list->moves.items[i].name);
       i++) {
    double length = by_remoteness ? (double)judge_remoteness(judge) : 0;
    for (size_t j = 0; !by_remoteness && j < judge->sum.parts.count; j++)
      length +=
          (double)position_effort(judge->sum.parts.items[j].owner->game, parts_at(&judge->sum.parts, j));
    best = length > longest ? list->moves.items[i].name : best;
    longest = length > longest ? length : longest;
  }
  best = context_ok(context) || !by_remoteness ? best : NULL;
  context_end_ration(context, outer);
  sum_free(&start);
  if (context_ok(context) || context_ran_out(context)) rebuild(match);
  return best;
}

const char *match_choose(Match *match, bool *is_perfect) {
  Context *context = context_of(match);
  MoveList list = {0};
  Answer answer;
  match_assess(match, &answer);
  const bool is_lost = answer.winner == SOLVE_SECOND && !answer.nature.has_score;
  if (answer.winner && !is_lost) judge_moves(&match->solver->judge, ONE_WINNING_MOVE, 1, &list);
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
