/* Works out the result of every position that can follow, in canonical form. It is for where pruning would
 * not pay, but for stopping at a win in a game of payoffs. */
#include "engine/internal.h"
typedef struct Walk {
  Engine *engine;
  Measure measure;
  Expander expander;
  Parts stack;            /* Positions whose results are wanted; the top one is in hand. */
  VECTOR(size_t) batches; /* For each of them, how many unknown options it may put on the stack next. */
  size_t first_batch, ceiling, next_cycle_check;
  bool stops_at_a_win, has_won; /* A win is the best payoff, so other options need not be seen. */
  Words results;                /* Of the options of the position in hand. */
  Parts keys;
} Walk;

/* Doubling from here, a position is generated only a few times, yet never floods the stack. */
enum { FIRST_BATCH = 32 };

static bool push(Walk *self, Instance *instance, Position position) {
  Context *context = self->engine->context;
  return parts_add(context, &self->stack, instance, position.words, position.length) &&
         VECTOR_PUSH(context, &self->batches, self->first_batch);
}

/* The value of a sum is the XOR of the values of its parts (Sprague and Grundy). */
static bool take_option(const Move *move, void *user) {
  Walk *self = user;
  const Parts *parts = move->parts;
  if (move->owner->game->base.canonical) {
    parts_clear(&self->keys);
    add_as_keys(self->engine, &self->keys, parts, 0, parts->count);
    parts = &self->keys;
  }
  if (self->measure == LENGTHS &&
      !keeps_the_score(self->engine, words_view(&self->expander.position), parts_at(parts, 0), move))
    return true;
  const size_t height = self->stack.count;
  uint64_t result = 0;
  for (size_t i = 0; i < parts->count && context_ok(self->engine->context); i++) {
    const Facts facts = plan_recall(self->engine, move->owner, parts_at(parts, i), self->measure);
    if (is_exact(facts))
      result ^= value_of(facts);
    else
      push(self, move->owner, parts_at(parts, i));
  }
  if ((move->gain || move->again) && self->stack.count == height)
    result = measure_move(self->engine->context, self->measure, result, move);
  self->has_won = self->stops_at_a_win && result == from_payoff(LOSS);
  if (self->has_won) self->results.count = 0;
  return VECTOR_PUSH(self->engine->context, &self->results, (int64_t)result) && !self->has_won &&
         self->stack.count < self->ceiling;
}

/* The line of play is the positions that have been visited: their batches have grown. */
static void check_for_cycle(Walk *self) {
  Words line = {0};
  self->next_cycle_check = 2 * (self->stack.count - 1);
  for (size_t i = 0; i < self->stack.count; i++)
    if (self->batches.items[i] > self->first_batch)
      (void)VECTOR_PUSH(self->engine->context, &line, (int64_t)i);
  check_line_of_play(self->engine->context, &self->stack, &line);
}

/* Works out the position on top of the stack, or else puts on it some options that must come first. */
static Facts visit(Walk *self, Instance *instance) {
  Engine *engine = self->engine;
  const size_t height = self->stack.count;
  Facts facts = plan_recall(engine, instance, parts_at(&self->stack, height - 1), self->measure);
  if (!is_exact(facts)) {
    self->results.count = 0;
    self->has_won = false;
    self->ceiling = height + VECTOR_LAST(&self->batches);
    VECTOR_LAST(&self->batches) *= 2;
    if (height > self->next_cycle_check) check_for_cycle(self);
    expand(engine, &self->expander, instance, parts_at(&self->stack, height - 1), take_option, self);
    if (!context_ok(engine->context) || (self->stack.count > height && !self->has_won)) return NO_FACTS;
    facts = exactly(measure_fold(self->measure, &self->results, &self->expander.room.sink));
    memoize(engine, instance, parts_at(&self->stack, height - 1), self->measure, facts);
  }
  parts_rewind(&self->stack, (Mark){height - 1, self->stack.items[height - 1].start});
  self->batches.count = height - 1;
  return facts;
}

uint64_t walk(Engine *engine, Instance *instance, Position position, Measure measure) {
  if (!engine->walk) engine->walk = allocate(engine->context, 1, sizeof(Walk));
  Walk *self = engine->walk;
  const Memo *memo = memo_of(engine, instance);
  if (!self || !memo) return 0;
  self->engine = engine;
  self->measure = measure;
  self->stops_at_a_win = is_payoff(measure) && !traits_of(&instance->structure)->has_score &&
                         (!may_be_endless(&instance->structure) || memo->is_large);
  self->first_batch = self->stops_at_a_win ? 1 : FIRST_BATCH;
  self->next_cycle_check = 1;
  self->batches.count = 0;
  parts_clear(&self->stack);
  Facts facts = NO_FACTS;
  for (push(self, instance, position); context_ok(engine->context) && self->stack.count;)
    facts = visit(self, instance);
  return value_of(facts);
}

void walk_free(Engine *engine) {
  Walk *self = engine->walk;
  if (!self) return;
  expander_free(engine->context, &self->expander);
  parts_free(engine->context, &self->stack);
  parts_free(engine->context, &self->keys);
  VECTOR_FREE(engine->context, &self->batches);
  VECTOR_FREE(engine->context, &self->results);
  release(engine->context, self);
  engine->walk = NULL;
}
