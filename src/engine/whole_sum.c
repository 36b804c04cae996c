/* A sum as one game, whose position is the sorted multiset of the parts. Misère values and remoteness do not
 * add, so they are worked out on this game: no XOR, and no cancelling of equal parts.
 *
 * A position is the total size of the parts, and then for each its instance's number, length and words. That
 * of a partisan sum ends in the player to move. */
#include "engine/internal.h"
typedef struct WholeSum {
  Engine *engine;
  Expander expander;
  Parts before, after;
  size_t moving; /* Which of `before`. */
  Words fused;
  Sink *outer;
  Simplifier *simplify; /* Or NULL. */
  bool has_mover;
  Player mover; /* Of the position that is made next. */
  Opened opened[2];
  size_t last_owner; /* The greatest number of an instance in any position. */
} WholeSum;

static bool encode(WholeSum *self, Parts *parts) {
  Context *context = self->engine->context;
  Words *fused = &self->fused;
  fused->count = 0;
  if (self->simplify) self->simplify(self->engine, parts);
  if (!VECTOR_PUSH(context, fused, 0) || !append_sorted(context, parts, fused)) return false;
  for (size_t i = 0; i < parts->count; i++) {
    const Instance *owner = parts->items[i].owner;
    const Position part = parts_at(parts, i);
    if (owner->number > self->last_owner) self->last_owner = owner->number;

    if (!checked_add(fused->items[0], position_effort(owner->game, part), &fused->items[0]))
      fused->items[0] = INT64_MAX;
  }
  return context_ok(context) && (!self->has_mover || VECTOR_PUSH(context, fused, self->mover));
}

static bool decode(const Engine *engine, Position fused, Parts *parts) {
  parts_clear(parts);
  for (size_t at = 1; at + 1 < fused.length; at += 2 + (size_t)fused.words[at + 1])
    if (!parts_add(engine->context, parts, engine->catalogue->instances.items[fused.words[at]],
                   fused.words + at + 2, (size_t)fused.words[at + 1]))
      return false;
  return true;
}

static bool take_option(const Move *move, void *user) {
  WholeSum *self = user;
  const Parts *before = &self->before, *option = move->parts;
  parts_clear(&self->after);
  parts_copy(self->engine->context, &self->after, before, 0, self->moving);
  add_as_keys(self->engine, &self->after, option, 0, option->count);
  parts_copy(self->engine->context, &self->after, before, self->moving + 1, before->count - self->moving - 1);
  if (encode(self, &self->after) && solve_move_to(self->outer, self->fused.items, self->fused.count))
    return true;
  self->outer = NULL;
  return false;
}

static void moves(Position position, Sink *sink) {
  WholeSum *self = sink->instance->data;
  const Parts *parts = &self->before;
  self->outer = decode(self->engine, position, &self->before) ? sink : NULL;
  self->expander.room.sink.mover = self->has_mover ? (Player)position.words[position.length - 1] : SOLVE_LEFT;
  self->mover = opponent(self->expander.room.sink.mover);
  for (size_t i = 0; self->outer && i < parts->count; i++) {
    if (i > 0 && same_parts(parts, i - 1, i)) continue;
    self->moving = i;
    expand(self->engine, &self->expander, parts->items[i].owner, parts_at(parts, i), take_option, self);
  }
}

static void write(const Parts *left, Sink *sink) {
  WholeSum *self = sink->instance->data;
  if (!decode(self->engine, parts_at(left, 0), &self->before)) return;
  for (size_t i = 0; i < self->before.count; i++) {
    solve_name(sink, "%s", i ? "|" : "");
    write_position(sink->context, self->before.items[i].owner, parts_at(&self->before, i), sink->name);
  }
}

static int64_t effort(Position position) { return position.words[0]; }

#define SUM_GAME                                                                                             \
  .base = {.size = sizeof(solve_game), .name = "sum", .moves = moves}, .display.write = write,               \
  .hints.effort = effort
static const Game SUM = {SUM_GAME}, SUM_WITH_MOVER = {SUM_GAME, .structure.kind = GAME_LAST_MOVE};

/* The mover may be NULL. It and the simplifier hold until the next call, so a position must be searched
 * before another is fused. */
static bool fuse(Engine *engine, Parts *parts, Simplifier *simplify, const Player *mover) {
  if (!engine->whole_sum) engine->whole_sum = allocate(engine->context, 1, sizeof(WholeSum));
  WholeSum *self = engine->whole_sum;
  Instance *instance = self ? catalogue_open(engine->catalogue, mover ? &SUM_WITH_MOVER : &SUM, NULL,
                                             &self->opened[mover != NULL])
                            : NULL;
  if (!instance) return false;
  self->engine = engine;
  self->simplify = simplify;
  self->has_mover = mover;
  self->mover = mover ? *mover : SOLVE_LEFT;
  if (!encode(self, parts)) return false;
  instance->data = self;
  instance->structure.may_recur = false;
  for (size_t i = 0; i < parts->count; i++)
    instance->structure.may_recur |= may_be_endless(&parts->items[i].owner->structure);
  parts_clear(parts);
  return parts_add(engine->context, parts, instance, self->fused.items, self->fused.count);
}

bool whole_sum_fuse(Engine *engine, Parts *parts, Simplifier *simplify) {
  return fuse(engine, parts, simplify, NULL);
}
bool whole_sum_fuse_with_mover(Engine *engine, Parts *parts, Player mover) {
  return fuse(engine, parts, NULL, &mover);
}

Engine *whole_sum_engine(const Instance *instance) { return ((const WholeSum *)instance->data)->engine; }

void whole_sum_identify(const Engine *engine, Context *context, const Instance *instance, Words *name) {
  for (size_t i = 0; instance->game == &SUM && i < instance->number; i++)
    instance_identify(context, engine->catalogue->instances.items[i], name);
}

bool whole_sum_is_identified(const Engine *engine, const Instance *instance) {
  return instance->game != &SUM || engine->whole_sum->last_owner < instance->number;
}

void whole_sum_free(Engine *engine) {
  WholeSum *self = engine->whole_sum;
  if (!self) return;
  expander_free(engine->context, &self->expander);
  parts_free(engine->context, &self->before);
  parts_free(engine->context, &self->after);
  VECTOR_FREE(engine->context, &self->fused);
  for (size_t i = 0; i < COUNT_OF(self->opened); i++) VECTOR_FREE(engine->context, &self->opened[i].key);
  release(engine->context, self);
  engine->whole_sum = NULL;
}
