#include "engine/tally.h"

#include "engine/measure.h"
#include "engine/search.h"
#include "engine/sum_game.h"
#include "engine/walk.h"

void tally_free(Context *context, Tally *tally) {
  parts_free(context, &tally->parts);
  tally->splitter.context = context;
  sink_free(&tally->splitter);
}

static void reset(Tally *tally, bool misere, bool whole) {
  tally->misere = misere;
  tally->whole = whole;
  tally->firm = 0;
  tally->known = 0;
  parts_clear(&tally->parts);
}

static void copy(Context *context, Tally *tally, const Tally *base) {
  reset(tally, base->misere, base->whole);
  tally->firm = base->firm;
  tally->known = base->known;
  parts_copy(context, &tally->parts, &base->parts, 0, base->parts.count);
}

/* Values add by XOR, so adding a part again takes it away. Only the count of firm parts needs the sign. */
static void add(Engine *engine, Tally *tally, const Parts *sum, size_t first, size_t count, int64_t sign) {
  Parts *parts = &tally->parts;
  size_t next = parts->count;
  add_as_keys(engine, &tally->splitter, parts, sum, first, count);
  for (; tally->misere && !tally->whole && next < parts->count; next++) {
    Instance *owner = parts->items[next].owner;
    sink_point(&tally->splitter, owner, parts);
    const Tameness tameness =
        owner->game->tameness ? owner->game->tameness(parts_at(parts, next), &tally->splitter) : WILD;
    tally->whole = tameness == WILD;
    tally->firm += tameness == FIRM ? sign : 0;
  }
  if (!tally->whole && engine->method != METHOD_PLAIN)
    tally->known ^= reduce_parts(engine, parts, 0, NORMAL_VALUE);
}

void tally_begin(Engine *engine, Tally *tally, const Parts *sum, bool misere) {
  reset(tally, misere, misere && engine->method != METHOD_AUTO);
  add(engine, tally, sum, 0, sum->count, 1);
}

void tally_without(Engine *engine, Tally *tally, const Tally *base, const Parts *sum, size_t part) {
  if (base->whole || engine->method == METHOD_PLAIN) {
    reset(tally, base->misere, base->whole);
    add(engine, tally, sum, 0, part, 1);
    add(engine, tally, sum, part + 1, sum->count - part - 1, 1);
  } else {
    copy(engine->context, tally, base);
    add(engine, tally, sum, part, 1, -1);
  }
}

void tally_with(Engine *engine, Tally *tally, const Tally *base, const Parts *more) {
  copy(engine->context, tally, base);
  add(engine, tally, more, 0, more->count, 1);
}

static Measure measure_of(const Tally *tally) { return tally->whole ? MISERE_VALUE : NORMAL_VALUE; }

/* A tame sum of fickle parts alone has 0 and 1 exchanged in misère play. */
static uint64_t twist(const Tally *tally) { return tally->misere && !tally->whole && tally->firm == 0; }

static Facts facts_of(Engine *engine, const Tally *tally, size_t part, uint64_t target, bool may_search) {
  Instance *owner = tally->parts.items[part].owner;
  const Position position = parts_at(&tally->parts, part);
  if (may_search && engine->method == METHOD_PLAIN)
    return exactly(walk(engine, owner, position, measure_of(tally)));
  const Facts whole = may_search ? walk_if_small(engine, owner, position, measure_of(tally)) : NO_FACTS;
  if (whole) return whole;
  if (may_search) search(engine, owner, position, measure_of(tally), target);
  return engine_facts(engine, owner, position, measure_of(tally));
}

static void solve_first_parts(Engine *engine, Tally *tally, size_t count) {
  for (size_t i = 0; i < count && context_work(engine->context, 1); i++)
    tally->known ^= value_of(facts_of(engine, tally, i, ANY_VALUE, true));
}

void tally_resolve(Engine *engine, Tally *tally) {
  solve_first_parts(engine, tally, tally->parts.count);
  parts_clear(&tally->parts);
}

uint64_t tally_value(Engine *engine, Tally *tally) {
  if (!tally->whole || sum_game_fuse(engine, &tally->parts)) tally_resolve(engine, tally);
  return tally->known ^ twist(tally);
}

solve_winner tally_winner(Engine *engine, Tally *tally, bool may_search) {
  if (tally->whole) sum_game_fuse(engine, &tally->parts);
  const size_t count = tally->parts.count;
  if (!context_ok(engine->context) || (count > 1 && !may_search)) return SOLVE_WINNER_UNKNOWN;
  if (count > 1) solve_first_parts(engine, tally, count - 1);
  const uint64_t needed = tally->known ^ twist(tally);
  const Facts last = count ? facts_of(engine, tally, count - 1, needed, may_search) : exactly(0);
  if (!context_ok(engine->context) || !settles(last, needed)) return SOLVE_WINNER_UNKNOWN;
  return rules_out(last, needed) ? SOLVE_FIRST : SOLVE_SECOND;
}

uint64_t sum_remoteness(Engine *engine, Tally *tally, const Parts *sum, bool misere) {
  reset(tally, misere, true);
  add(engine, tally, sum, 0, sum->count, 1);
  if (!sum_game_fuse(engine, &tally->parts)) return 0;
  return ending_remoteness(walk(engine, tally->parts.items[0].owner, parts_at(&tally->parts, 0),
                                misere ? MISERE_ENDING : NORMAL_ENDING));
}
