/* Works out the result of every position that can follow, in canonical form. It is for where pruning would
 * not pay, but for stopping at a win in a game of payoffs. */
#include "engine/internal.h"

/* A position that waits for some options keeps the results of the others, and those options fill in their
 * own. So it is generated only once. The room for that is bounded, since a line of play may be very long. */
enum { MOST_KEPT = 1 << 18, NOWHERE = MOST_KEPT };

typedef struct {
  size_t batch;  /* How many unknown options it may put on the stack next. */
  uint32_t kept; /* Where the results of its options begin, or NOWHERE. */
  uint32_t owed; /* The result that it is a part of, or NOWHERE. */
} Wanted;

typedef struct Walk {
  Engine *engine;
  Measure measure;
  Expander expander;
  Parts stack;           /* Positions whose results are wanted; the top one is in hand. */
  VECTOR(Wanted) wanted; /* For each of them. */
  size_t first_batch, ceiling, next_cycle_check;
  bool stops_at_a_win, has_won; /* A win is the best payoff, so other options need not be seen. */
  bool may_keep; /* No unknown option has a gain or another move, which would alter its result. */
  Words results; /* Those that are kept, and then those of the options of the position in hand. */
  Parts keys;

  /* Where only the memo can know a value, keys wait to be looked up together. Otherwise this is NULL. */
  const Table *values;
  size_t owed[KEYS_AT_ONCE]; /* For each key that waits, the result that it is a part of. */
} Walk;

/* Doubling from here, a position is generated only a few times, yet never floods the stack. */
enum { FIRST_BATCH = 32 };

static bool push(Walk *self, Instance *instance, Position position, size_t owed) {
  Context *context = self->engine->context;
  return parts_add(context, &self->stack, instance, position.words, position.length) &&
         VECTOR_PUSH(context, &self->wanted, (Wanted){self->first_batch, NOWHERE, (uint32_t)owed});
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
      !keeps_the_score(self->engine, words_view(&self->expander.position),
                       image_of(self->engine, move->owner, parts_at(parts, 0)), move))
    return true;
  const size_t height = self->stack.count;
  uint64_t result = 0;
  for (size_t i = 0; i < parts->count && context_ok(self->engine->context); i++) {
    const Position key = image_of(self->engine, move->owner, parts_at(parts, i));
    const Facts facts = plan_recall(self->engine, move->owner, key, self->measure);
    if (is_exact(facts))
      result ^= value_of(facts);
    else
      push(self, move->owner, key, self->results.count);
  }
  if ((move->gain || move->again) && self->stack.count == height)
    result = measure_move(self->engine->context, self->measure, result, move);
  else if (move->gain || move->again)
    self->may_keep = false;
  self->has_won = self->stops_at_a_win && result == from_payoff(LOSS);
  return VECTOR_PUSH(self->engine->context, &self->results, (int64_t)result) && !self->has_won &&
         self->stack.count < self->ceiling;
}

static void look_up_keys(Walk *self) {
  Position keys[KEYS_AT_ONCE];
  Facts facts[KEYS_AT_ONCE];
  const size_t count = self->keys.count;
  if (count == 0) return;
  for (size_t i = 0; i < count; i++) keys[i] = parts_at(&self->keys, i);
  table_get_all(self->values, keys, count, facts);
  for (size_t i = 0; i < count; i++)
    if (is_exact(facts[i]))
      self->results.items[self->owed[i]] = (int64_t)value_of(facts[i]);
    else
      push(self, self->keys.items[i].owner, keys[i], self->owed[i]);
  parts_clear(&self->keys);
}

static bool queue_option(const Move *move, void *user) {
  Walk *self = user;
  Context *context = self->engine->context;
  if (move->parts->count != 1) return take_option(move, user);
  const Position key = image_of(self->engine, move->owner, parts_at(move->parts, 0));
  self->owed[self->keys.count] = self->results.count;
  if (!VECTOR_PUSH(context, &self->results, 0) ||
      !parts_add(context, &self->keys, move->owner, key.words, key.length))
    return false;
  if (self->keys.count == KEYS_AT_ONCE) look_up_keys(self);
  return self->stack.count < self->ceiling;
}

/* The line of play is the positions that have been visited: their batches have grown. */
static void check_for_cycle(Walk *self) {
  Words line = {0};
  self->next_cycle_check = 2 * (self->stack.count - 1);
  for (size_t i = 0; i < self->stack.count; i++)
    if (self->wanted.items[i].batch > self->first_batch)
      (void)VECTOR_PUSH(self->engine->context, &line, (int64_t)i);
  check_line_of_play(self->engine->context, &self->stack, &line);
}

/* Lists the results of the options of the position on top of the stack, from `first` on. False where some
 * must be worked out before, which are then on the stack. */
static bool list_results(Walk *self, Instance *instance, size_t first) {
  const size_t height = self->stack.count;
  self->has_won = false;
  self->may_keep = true;
  self->ceiling = height + VECTOR_LAST(&self->wanted).batch;
  VECTOR_LAST(&self->wanted).batch *= 2;
  if (height > self->next_cycle_check) check_for_cycle(self);
  expand(self->engine, &self->expander, instance, parts_at(&self->stack, height - 1),
         self->values ? queue_option : take_option, self);
  if (self->values) look_up_keys(self);
  if (!context_ok(self->engine->context)) return false;
  if (self->has_won) {
    self->results.items[first] = VECTOR_LAST(&self->results);
    self->results.count = first + 1;
  }
  if (self->has_won || self->stack.count == height) return true;
  if (self->may_keep && self->stack.count < self->ceiling && self->results.count < MOST_KEPT)
    self->wanted.items[height - 1].kept = (uint32_t)first;
  else {
    self->results.count = first;
    for (size_t i = height; i < self->wanted.count; i++) self->wanted.items[i].owed = NOWHERE;
  }
  return false;
}

/* Works out the position on top of the stack, or else puts on it some options that must come first. */
static Facts visit(Walk *self, Instance *instance) {
  const size_t top = self->stack.count - 1;
  const Wanted wanted = self->wanted.items[top];
  const bool has_results = wanted.kept != NOWHERE;
  const size_t first = has_results ? wanted.kept : self->results.count;
  Facts facts = has_results ? NO_FACTS
                            : plan_recall(self->engine, instance, parts_at(&self->stack, top), self->measure);
  if (!is_exact(facts)) {
    if (!has_results && !list_results(self, instance, first)) return NO_FACTS;
    Words options = {self->results.items + first, .count = self->results.count - first};
    facts = exactly(measure_fold(self->measure, &options, &self->expander.room.sink));
    memoize(self->engine, instance, parts_at(&self->stack, top), self->measure, facts);
  }
  if (wanted.owed != NOWHERE) self->results.items[wanted.owed] ^= (int64_t)value_of(facts);
  parts_rewind(&self->stack, (Mark){top, self->stack.items[top].start});
  self->wanted.count = top;
  self->results.count = first;
  return facts;
}

uint64_t walk(Engine *engine, Instance *instance, Position position, Measure measure) {
  if (!engine->walk) engine->walk = allocate(engine->context, 1, sizeof(Walk));
  Walk *self = engine->walk;
  const Memo *memo = memo_of(engine, instance);
  if (!self || !memo || !VECTOR_RESERVE(engine->context, &self->results, 1)) return 0;
  self->engine = engine;
  self->measure = measure;
  self->stops_at_a_win = is_payoff(measure) && !traits_of(&instance->structure)->has_score &&
                         (!may_be_endless(&instance->structure) || memo->is_large);
  const bool may_queue = (measure == NORMAL_VALUE || measure == MISERE_VALUE) && position.length > 1 &&
                         !instance->game->base.canonical && !has_help(engine, memo) && !instance->laws;
  self->values = may_queue ? &memo->tables[engine->method][measure] : NULL;
  parts_clear(&self->keys);
  self->first_batch = self->stops_at_a_win ? 1 : FIRST_BATCH;
  self->next_cycle_check = 1;
  self->wanted.count = self->results.count = 0;
  parts_clear(&self->stack);
  Facts facts = NO_FACTS;
  push(self, instance, position, NOWHERE);
  while (context_ok(engine->context) && self->stack.count) facts = visit(self, instance);
  /* A walk that is cut short may have grown deep, and what is tried next needs the memory. */
  if (!context_ok(engine->context)) walk_free(engine);
  return value_of(facts);
}

void walk_free(Engine *engine) {
  Walk *self = engine->walk;
  if (!self) return;
  expander_free(engine->context, &self->expander);
  parts_free(engine->context, &self->stack);
  parts_free(engine->context, &self->keys);
  VECTOR_FREE(engine->context, &self->wanted);
  VECTOR_FREE(engine->context, &self->results);
  release(engine->context, self);
  engine->walk = NULL;
}
