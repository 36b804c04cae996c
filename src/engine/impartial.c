/* Sums of games that have nim values. */
#include "engine/internal.h"

/* Two unequal parts may each be far too hard, and yet one move make them equal. */
static bool may_be_evened(const Engine *engine, const Sum *sum) {
  if (engine->all.whole || !engine->uses.simplifies || engine->all.parts.count < 2) return false;
  for (size_t i = 0; i < sum->terms.count; i++)
    if (!sum->terms.items[i].instance->game->hints.prunes) return false;
  return true;
}

static bool is_large(const Parts *parts, size_t index) {
  return position_effort(parts->items[index].owner->game, parts_at(parts, index)) >= TOO_LARGE_TO_LIST;
}

/* A large position may fall into easy parts, and then its moves cost far more to list than it does to solve.
 */
static solve_winner winner_if_easy(Engine *engine, const Sum *sum, bool misere) {
  const Budget budget = budget_begin(engine->context, (Limit){.work = WORK_OF_EASY_PARTS});
  const solve_winner winner = reduced_winner(engine, &engine->all, true);
  if (!budget_end(engine->context, budget)) reduced_begin(engine, &engine->all, &sum->parts, misere);
  return winner;
}

static solve_winner find_winner(Engine *engine, Sum *sum, bool misere, bool may_search) {
  reduced_begin(engine, &engine->all, &sum->parts, misere);
  if (engine->all.whole && !may_search && !reduced_by_law(engine, &engine->all)) return SOLVE_WINNER_UNKNOWN;
  if (may_search && may_be_evened(engine, sum)) {
    const solve_winner easy =
        is_large(&sum->parts, 0) ? winner_if_easy(engine, sum, misere) : SOLVE_WINNER_UNKNOWN;
    if (easy || has_winning_move(engine, sum, misere, PASS_KNOWN)) return easy ? easy : SOLVE_FIRST;
  }
  const solve_winner winner = reduced_winner(engine, &engine->all, may_search);
  return !winner && !may_search && has_winning_move(engine, sum, misere, PASS_LIKELY) ? SOLVE_FIRST : winner;
}

static Result solve(Engine *engine, Sum *sum, Query query) {
  ReducedSum *all = &engine->all;
  if (query.want == WANT_REMOTENESS)
    return (Result){.has_number = true, (int64_t)reduced_remoteness(engine, all, &sum->parts, query.misere)};
  reduced_begin(engine, all, &sum->parts, query.misere);
  Result result = {.has_number = query.want == WANT_VALUE || (!all->whole && all->parts.count == 0)};
  if (query.want == WANT_KNOWN_VALUE) result.theorem = engine->theorem;
  if (result.has_number) result.number = (int64_t)reduced_value(engine, all);
  if (query.want != WANT_TARGET) return result;
  all->known ^= query.target;
  result.winner = reduced_winner(engine, all, true);
  return result;
}

static bool take_move(const Move *move, void *user) {
  MoveSearch *self = user;
  Engine *engine = self->engine;
  reduced_with(engine, &engine->after, &engine->rest, move->parts);
  const solve_winner next = reduced_winner(engine, &engine->after, self->pass == PASS_SEARCH);
  if (next == SOLVE_SECOND) return record_move(self, SOLVE_FIRST);
  if (next == SOLVE_FIRST && self->filter == ALL_MOVES) return record_move(self, SOLVE_SECOND);
  return context_ok(engine->context);
}

/* Aiming needs the value of all the rest. False where the part's moves must be listed after all. */
static bool try_aiming(MoveSearch *self, Position position, Sink *sink) {
  Engine *engine = self->engine;
  ReducedSum *rest = &engine->rest;
  if (self->filter == ALL_MOVES) return false;
  if (rest->whole) return rest->parts.count == 0 && plan_aim_by_law(engine, position, true, 0, sink);
  const bool by_law = !self->misere && plan_may_aim_by_law(engine, sink->instance, position, false);
  if (!by_law && !plan_may_aim(engine, sink->instance, position)) return false;
  const bool has_many = is_large(&self->sum->parts, self->sum->moving);
  if (rest->parts.count > 0 && !has_many) return false;
  if (rest->parts.count > 0 && self->pass == PASS_KNOWN) return true;
  reduced_resolve(engine, rest);
  const Aim aim = {rest->known, self->misere && rest->firm == 0};
  return !context_ok(engine->context) ||
         (by_law && plan_aim_by_law(engine, position, false, aim.value, sink)) ||
         plan_aim(engine, position, aim, sink) || (has_many && self->pass == PASS_KNOWN);
}

/* Aiming is better, once the part's value is known. Until a table has had its turn, that is not clear. */
static bool offers_likely_moves(Engine *engine, Instance *owner, Position position) {
  if (!owner->game->hints.likely) return owner->structure.pieces;
  return !(plan_may_aim(engine, owner, position) &&
           (engine->theorems_only || is_exact(plan_recall(engine, owner, position, NORMAL_VALUE))));
}

/* How many parts have a move, up to two, and the last of those. */
static size_t count_alive(Engine *engine, const Parts *parts, size_t *last) {
  size_t count = 0;
  for (size_t i = 0; i < parts->count && count < 2; i++) {
    int64_t payoff = 0;
    if (is_over(engine, parts->items[i].owner, parts_at(parts, i), false, &payoff)) continue;
    *last = i;
    count++;
  }
  return count;
}

static bool take_if_final(const Move *move, void *user) {
  MoveSearch *self = user;
  return count_alive(self->engine, move->parts, &(size_t){0}) == 0 ? record_move(self, SOLVE_FIRST)
                                                                   : --self->tries > 0;
}

/* Where moves split heaps, every heap past the most taken and two more has a move. */
static bool is_far_from_the_end(const HeapRule *rule, Position position) {
  return rule->splits && position.words[0] - rule->empty > 3 * (rule->most_taken + 2);
}

/* It leaves the value 0, so it is among the first few moves that are aimed at that. A large board, or part
 * that offers likely moves, has too many to list, and one move can end it only where its moves are few or
 * alike. */
static void find_final_move(MoveSearch *self) {

  Engine *engine = self->engine;
  size_t part = 0;
  if (self->misere || count_alive(engine, &self->sum->parts, &part) != 1) return;
  parts_clear(&self->option);
  if (is_large(&self->sum->parts, part)) add_as_keys(engine, &self->option, &self->sum->parts, part, 1);
  if (count_alive(engine, &self->option, &(size_t){0}) > 1) return;
  const Position position = parts_at(&self->sum->parts, part);
  Sink *sink = sum_moves_in(self->sum, part, take_if_final, self);
  const Game *game = sink->instance->game;
  self->tries = FEW_TRIES;
  if (engine->uses.uses_theory && (is_far_from_the_end(&sink->instance->structure.heaps, position) ||
                                   plan_aim_by_law(engine, position, false, 0, sink) ||
                                   (game->theory.aim && game->theory.aim(position, (Aim){0}, sink))))
    return;
  if (!(game->hints.likely || sink->instance->structure.pieces) || !is_large(&self->sum->parts, part))
    self->tries = SIZE_MAX;
  game->base.moves(position, sink);
}

/* The remoteness of a loss and of a win differ in parity, so a move that lowers it by one wins. */
static bool take_if_quickest(const Move *move, void *user) {
  MoveSearch *self = user;
  Engine *engine = self->engine;
  const bool is_quickest =
      gather_option(self, move) &&
      reduced_remoteness(engine, &engine->after, &self->option, self->misere) + 1 == self->remoteness;
  return context_ok(engine->context) && (!is_quickest || record_move(self, SOLVE_FIRST));
}

static void find_winning_moves(MoveSearch *self) {
  Engine *engine = self->engine;
  const Parts *parts = &self->sum->parts;
  reduced_begin(engine, &engine->all, parts, self->misere);
  for (size_t part = 0; part < parts->count && !self->done && context_work(engine->context, 1); part++) {
    Instance *owner = parts->items[part].owner;
    const Position position = parts_at(parts, part);
    if (self->pass == PASS_LIKELY && !offers_likely_moves(engine, owner, position)) continue;
    if (self->pass == PASS_KNOWN && owner->structure.is_vast) continue;
    reduced_without(engine, &engine->rest, &engine->all, parts, part);
    Sink *sink = sum_moves_in(self->sum, part, take_move, self);
    if (self->pass == PASS_LIKELY)
      plan_offer(engine, position, sink);
    else if (!try_aiming(self, position, sink))
      owner->game->base.moves(position, sink);
  }
}

static void find_moves(MoveSearch *self) {
  if (self->pass == PASS_FINAL)
    find_final_move(self);
  else if (self->filter == QUICKEST_WINNING_MOVE)
    sum_each_move(self->sum, take_if_quickest, self);
  else
    find_winning_moves(self);
}

const Evaluator BY_VALUES = {find_winner, solve, find_moves};
