#include "engine/contest.h"

void judge_init(Judge *judge, Catalogue *catalogue) {
  *judge = (Judge){.engine = {.context = catalogue->context, .catalogue = catalogue},
                   .sum.context = catalogue->context};
}

void judge_free(Judge *judge) {
  Context *context = judge->engine.context;
  engine_free(&judge->engine);
  sum_free(&judge->sum);
  tally_free(context, &judge->all);
  tally_free(context, &judge->rest);
  tally_free(context, &judge->after);
}

void judge_forget(Judge *judge) {
  judge_free(judge);
  catalogue_forget(judge->engine.catalogue);
}

static const Theorem TAME = {
    .name = "in a tame game, mis\xC3\xA8re play exchanges the values 0 and 1 near the end"};
static const Theorem SUM_OF_THEOREMS = {.name = "the XOR of values that are known without search"};

static bool has_move(Judge *judge, Wanted wanted) {
  MoveList list = {0};
  judge_moves(judge, wanted, 1, &list);
  const bool found = list.moves.count > 0;
  move_list_free(judge->engine.context, &list);
  return found;
}

/* Two unequal parts may each be far too hard, and yet one move make them equal. */
static bool wins_by_a_known_move(Judge *judge) {
  const Parts *hard = &judge->all.parts;
  if (judge->all.whole || judge->engine.method == METHOD_PLAIN || hard->count < 2) return false;
  for (size_t i = 0; i < judge->sum.terms.count; i++)
    if (!judge->sum.terms.items[i].instance->game->prunes) return false;
  return has_move(judge, KNOWN_WINNING_MOVE);
}

static solve_winner find_winner(Judge *judge, bool may_search) {
  int64_t payoff = 0;
  if (sum_nature(&judge->sum).contest)
    return contest_outcome(judge, may_search, &payoff) ? winner_of(payoff) : SOLVE_WINNER_UNKNOWN;
  tally_begin(&judge->engine, &judge->all, &judge->sum.parts, judge->misere);
  if (judge->all.whole && !may_search) return SOLVE_WINNER_UNKNOWN;
  if (may_search && wins_by_a_known_move(judge)) return SOLVE_FIRST;
  const solve_winner winner = tally_winner(&judge->engine, &judge->all, may_search);
  return !winner && !may_search && has_move(judge, LIKELY_WINNING_MOVE) ? SOLVE_FIRST : winner;
}

static solve_winner winner_by_theorem(Judge *judge) {
  Engine *engine = &judge->engine;
  bool any_theorem = false;
  for (size_t i = 0; i < judge->sum.terms.count; i++)
    any_theorem |= judge->sum.terms.items[i].instance->game->known != NULL;
  if (engine->method != METHOD_AUTO || !any_theorem) return SOLVE_WINNER_UNKNOWN;
  engine->theorem = NULL;
  engine->theorems_only = true;
  const solve_winner winner = find_winner(judge, false);
  engine->theorems_only = false;
  return winner;
}

solve_winner judge_winner(Judge *judge, const Theorem **theorem) {
  const solve_winner winner = winner_by_theorem(judge);
  *theorem = winner ? judge->engine.theorem : NULL;
  if (*theorem && !sum_nature(&judge->sum).contest && (judge->misere || judge->sum.terms.count > 1))
    *theorem = judge->misere ? &TAME : &SUM_OF_THEOREMS;
  return winner ? winner : find_winner(judge, true);
}

uint64_t judge_value(Judge *judge) {
  tally_begin(&judge->engine, &judge->all, &judge->sum.parts, judge->misere);
  return tally_value(&judge->engine, &judge->all);
}

uint64_t judge_remoteness(Judge *judge) {
  if (sum_nature(&judge->sum).contest) return contest_remoteness(judge, &judge->sum.parts);
  return sum_remoteness(&judge->engine, &judge->all, &judge->sum.parts, judge->misere);
}
