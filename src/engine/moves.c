/* Moves are generated in the position as the user gave it, and each result is looked up or solved. So no
 * symmetry has to be undone to name one. */
#include "engine/internal.h"

#include <string.h>

bool move_list_add(Context *context, MoveList *list, NamedMove move) {
  move.name = arena_string(context, &list->arena, move.name, strlen(move.name));
  move.says = arena_string(context, &list->arena, move.says, strlen(move.says));
  return context_ok(context) && VECTOR_PUSH(context, &list->moves, move);
}

void move_list_free(Context *context, MoveList *list) {
  VECTOR_FREE(context, &list->moves);
  arena_free(context, &list->arena);
  list->truncated = false;
}

static bool is_new(MoveSearch *self, Context *context) {
  self->key.count = 0;
  return words_append_text(context, &self->key, text_string(&self->name), self->name.count) &&
         !table_get(&self->seen, words_view(&self->key)) &&
         table_put(context, &self->seen, words_view(&self->key), 1);
}

bool record_move(MoveSearch *self, solve_winner winner) {
  Context *context = self->engine->context;
  MoveList *list = self->list;
  self->done = self->filter <= QUICKEST_WINNING_MOVE;
  if (!list) return false;
  sum_name_move(self->sum, &self->name, &self->says);
  if (!context_ok(context) || (!self->done && !is_new(self, context))) return context_ok(context);
  list->truncated = list->moves.count == self->most;
  self->done |= list->truncated;
  return !list->truncated &&
         move_list_add(context, list,
                       (NamedMove){text_string(&self->name), text_string(&self->says), winner,
                                   self->pass == PASS_FINAL}) &&
         !self->done;
}

bool gather_option(MoveSearch *self, const Move *move) {
  Context *context = self->engine->context;
  const Parts *before = &self->sum->parts;
  const size_t part = self->sum->moving;
  parts_clear(&self->option);
  return parts_copy(context, &self->option, before, 0, part) &&
         parts_copy(context, &self->option, move->parts, 0, move->parts->count) &&
         parts_copy(context, &self->option, before, part + 1, before->count - part - 1);
}

bool is_over(Engine *engine, Instance *instance, Position position, bool misere, int64_t *payoff) {
  Sink *sink = sink_for_moves(&engine->ply, engine->context, instance, NULL, NULL);
  instance->game->base.moves(position, sink);
  *payoff = sink_payoff(sink, misere);
  return !sink->is_stopped && context_ok(engine->context);
}

bool has_winning_move(Engine *engine, Sum *sum, bool misere, Pass pass) {
  MoveSearch self = {engine, sum, misere, ONE_WINNING_MOVE, .pass = pass};
  evaluator_of(sum)->find_moves(&self);
  return self.done;
}

static bool take_legal_move(const Move *move, void *self) {
  (void)move;
  return record_move(self, SOLVE_WINNER_UNKNOWN);
}

static bool take_argued_move(const Move *move, void *self) {
  (void)move;
  return record_move(self, SOLVE_FIRST);
}

/* Where a goal decides, an argument takes a win in one by itself. A vast board has no other. */
static void find_one_move(MoveSearch *self) {
  Sum *sum = self->sum;
  const Argued argued = plan_argue_sum(self->engine, sum, self->misere);
  self->pass = PASS_FINAL;
  if (!argued.is_settled) return;
  if (argued.mover_wins && sum_traits(sum)->has_value && !sum_structure(sum)->is_vast)
    evaluator_of(sum)->find_moves(self);
  self->pass = PASS_LIKELY;
  if (!self->done)
    plan_offer(self->engine, parts_at(&sum->parts, 0), sum_moves_in(sum, 0, take_argued_move, self));
  self->done = true;
}

void engine_moves(Engine *engine, Sum *sum, Query query, MoveFilter filter, size_t most, MoveList *list) {
  Context *context = engine->context;
  MoveSearch self = {engine, sum, query.misere, filter, PASS_SEARCH, most, .list = list};
  plan_begin(engine, query.method);
  if (filter == ONE_WINNING_MOVE) find_one_move(&self);
  if (filter == QUICKEST_WINNING_MOVE)
    self.remoteness =
        (uint64_t)evaluator_of(sum)->solve(engine, sum, query_for(query, WANT_REMOTENESS)).number;
  if (filter == LEGAL_MOVES) sum_each_move(sum, take_legal_move, &self);
  for (; filter != LEGAL_MOVES && self.pass <= PASS_SEARCH && !self.done; self.pass++)
    if (self.pass != PASS_LIKELY || engine->uses.uses_theory) evaluator_of(sum)->find_moves(&self);
  VECTOR_FREE(context, &self.name);
  VECTOR_FREE(context, &self.says);
  VECTOR_FREE(context, &self.key);
  table_free(context, &self.seen);
  parts_free(context, &self.option);
}
