/* The reference: memoized recursion over every option. It knows only the move generator, and shares no loop
 * with the methods that are held to it. The stack is explicit, as a game may be millions of moves deep. */
#include "engine/internal.h"

typedef struct {
  Engine *engine;
  Measure measure;
  const Table *memo;
  Expander expander;
  Parts stack;          /* Positions whose results are wanted; the top one is in hand. */
  VECTOR(bool) is_open; /* For each of them, whether it waits for its options. */
  Words results;        /* Of the options of the position in hand. */
  size_t height;        /* Of the stack, before any of those were put on it. */
} Plain;

static bool push(Plain *self, Instance *instance, Position position) {
  return parts_add(self->engine->context, &self->stack, instance, position.words, position.length) &&
         VECTOR_PUSH(self->engine->context, &self->is_open, false);
}

/* The value of a sum is the XOR of the values of its parts (Sprague and Grundy). */
static bool take_option(const Move *move, void *user) {
  Plain *self = user;
  Context *context = self->engine->context;
  uint64_t result = 0;
  if (self->measure == LENGTHS &&
      !keeps_the_score(self->engine, words_view(&self->expander.position), parts_at(move->parts, 0), move))
    return true;
  for (size_t i = 0; i < move->parts->count; i++) {
    const Facts facts = table_get(self->memo, parts_at(move->parts, i));
    if (!facts && !push(self, move->owner, parts_at(move->parts, i))) return false;
    result ^= value_of(facts);
  }
  if (self->stack.count > self->height) return true;
  if (move->gain || move->again) result = measure_move(context, self->measure, result, move);
  return VECTOR_PUSH(context, &self->results, (int64_t)result);
}

static void check_for_cycle(const Plain *self) {
  Words line = {0};
  for (size_t i = 0; i < self->stack.count; i++)
    if (self->is_open.items[i]) (void)VECTOR_PUSH(self->engine->context, &line, (int64_t)i);
  check_line_of_play(self->engine->context, &self->stack, &line);
}

void plain(Engine *engine, Instance *instance, Position position, Measure measure) {
  Context *context = engine->context;
  const Memo *memo = memo_of(engine, instance);
  if (!memo) return;
  Plain self = {engine, measure, .memo = &memo->tables[METHOD_PLAIN][measure]};
  size_t checked_height = 0;
  for (push(&self, instance, position); context_ok(context) && (self.height = self.stack.count);) {
    const size_t top = self.height - 1;
    if (!table_get(self.memo, parts_at(&self.stack, top))) {
      self.is_open.items[top] = true;
      if (top > 2 * checked_height) checked_height = top, check_for_cycle(&self);
      self.results.count = 0;
      expand(engine, &self.expander, instance, parts_at(&self.stack, top), take_option, &self);
      if (self.stack.count > self.height) continue;
      memoize(engine, instance, parts_at(&self.stack, top), measure,
              exactly(measure_fold(measure, &self.results, &self.expander.room.sink)));
    }
    parts_rewind(&self.stack, (Mark){top, self.stack.items[top].start});
    self.is_open.count = top;
  }
  expander_free(context, &self.expander);
  parts_free(context, &self.stack);
  VECTOR_FREE(context, &self.is_open);
  VECTOR_FREE(context, &self.results);
}
