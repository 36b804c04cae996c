#include "engine/internal.h"
/* Where the convention and the method say how a sum is worked out: part by part, or as one game. */
uint64_t reduce_parts(Engine *engine, Parts *parts, size_t first, Measure measure) {
  uint64_t known = 0;
  size_t unknown = first;
  for (size_t i = first; i < parts->count && context_work(engine->context, 1); i++) {
    const Facts facts = plan_recall(engine, parts->items[i].owner, parts_at(parts, i), measure);
    if (is_exact(facts))
      known ^= value_of(facts);
    else
      parts->items[unknown++] = parts->items[i];
  }
  parts->count = unknown;
  if (unknown < first + 2 || !sort_parts(engine->context, parts, first)) return known;
  parts->count = first;
  for (size_t i = first; i < unknown; i++)
    if (i + 1 < unknown && same_parts(parts, i, i + 1) && !may_be_endless(&parts->items[i].owner->structure))
      i++;
    else
      parts->items[parts->count++] = parts->items[i];
  return known;
}

static void reset(ReducedSum *reduced, bool misere, bool whole) {
  reduced->misere = misere;
  reduced->whole = whole;
  reduced->firm = 0;
  reduced->known = 0;
  parts_clear(&reduced->parts);
}

static void copy(Context *context, ReducedSum *reduced, const ReducedSum *base) {
  reset(reduced, base->misere, base->whole);
  reduced->firm = base->firm;
  reduced->known = base->known;
  parts_copy(context, &reduced->parts, &base->parts, 0, base->parts.count);
}

/* Values add by XOR, so adding a part again takes it away. Only the count of firm parts needs the sign. */
static void add(Engine *engine, ReducedSum *reduced, const Parts *sum, size_t first, size_t count,
                int64_t sign) {
  Parts *parts = &reduced->parts;
  size_t next = parts->count;
  add_as_keys(engine, parts, sum, first, count);
  for (; reduced->misere && !reduced->whole && next < parts->count; next++) {
    Instance *owner = parts->items[next].owner;
    const Sink *sink = sink_point(&engine->splitter, engine->context, owner, NULL);
    const Tameness tameness =
        owner->game->theory.tameness ? owner->game->theory.tameness(parts_at(parts, next), sink) : WILD;
    reduced->whole = tameness == WILD;
    reduced->firm += tameness == FIRM ? sign : 0;
  }
  if (!reduced->whole && engine->uses.simplifies)
    reduced->known ^= reduce_parts(engine, parts, 0, NORMAL_VALUE);
}

void reduced_begin(Engine *engine, ReducedSum *reduced, const Parts *sum, bool misere) {
  reset(reduced, misere, misere && !engine->uses.uses_theory);
  add(engine, reduced, sum, 0, sum->count, 1);
}

void reduced_without(Engine *engine, ReducedSum *reduced, const ReducedSum *base, const Parts *sum,
                     size_t part) {
  if (base->whole || !engine->uses.simplifies) {
    reset(reduced, base->misere, base->whole);
    add(engine, reduced, sum, 0, part, 1);
    add(engine, reduced, sum, part + 1, sum->count - part - 1, 1);
  } else {
    copy(engine->context, reduced, base);
    add(engine, reduced, sum, part, 1, -1);
  }
}

void reduced_with(Engine *engine, ReducedSum *reduced, const ReducedSum *base, const Parts *more) {
  copy(engine->context, reduced, base);
  add(engine, reduced, more, 0, more->count, 1);
}

/* A tame sum of fickle parts alone has 0 and 1 exchanged in misère play. */
static uint64_t twist(const ReducedSum *reduced) {
  return reduced->misere && !reduced->whole && reduced->firm == 0;
}

static Facts facts_of(Engine *engine, const ReducedSum *reduced, size_t part, uint64_t target,
                      bool may_search) {
  Instance *owner = reduced->parts.items[part].owner;
  const Position position = parts_at(&reduced->parts, part);
  return may_search ? plan_settle(engine, owner, position, NORMAL_VALUE, target)
                    : plan_recall(engine, owner, position, NORMAL_VALUE);
}

static void solve_first_parts(Engine *engine, ReducedSum *reduced, size_t count) {
  for (size_t i = 0; i < count && context_work(engine->context, 1); i++)
    reduced->known ^= value_of(facts_of(engine, reduced, i, ANY_VALUE, true));
}

void reduced_resolve(Engine *engine, ReducedSum *reduced) {
  solve_first_parts(engine, reduced, reduced->parts.count);
  parts_clear(&reduced->parts);
}

Facts reduced_by_law(Engine *engine, const ReducedSum *reduced) {
  const Parts *parts = &reduced->parts;
  return reduced->whole && parts->count == 1 && parts->items[0].owner->laws
             ? plan_by_law(engine, parts->items[0].owner, parts_at(parts, 0), MISERE_VALUE)
             : NO_FACTS;
}

uint64_t reduced_value(Engine *engine, ReducedSum *reduced) {
  if (reduced->whole) return value_of(misere_settle(engine, &reduced->parts, MISERE_VALUE, ANY_VALUE));
  reduced_resolve(engine, reduced);
  return reduced->known ^ twist(reduced);
}

static solve_winner winner_by(const Engine *engine, Facts facts, uint64_t needed) {
  if (!context_ok(engine->context) || !settles(facts, needed)) return SOLVE_WINNER_UNKNOWN;
  return rules_out(facts, needed) ? SOLVE_FIRST : SOLVE_SECOND;
}

static Facts facts_of_whole(Engine *engine, const ReducedSum *reduced, bool may_search) {
  const Facts by_law = reduced_by_law(engine, reduced);
  if (settles(by_law, reduced->known)) return by_law;
  return may_search ? misere_settle(engine, &reduced->parts, MISERE_VALUE, reduced->known)
                    : misere_recall(engine, &reduced->parts);
}

solve_winner reduced_winner(Engine *engine, ReducedSum *reduced, bool may_search) {
  if (reduced->whole) return winner_by(engine, facts_of_whole(engine, reduced, may_search), reduced->known);
  const size_t count = reduced->parts.count;
  if (!context_ok(engine->context) || (count > 1 && !may_search)) return SOLVE_WINNER_UNKNOWN;
  if (count > 1) solve_first_parts(engine, reduced, count - 1);
  const uint64_t needed = reduced->known ^ twist(reduced);
  const Facts last = count ? facts_of(engine, reduced, count - 1, needed, may_search) : exactly(0);
  return winner_by(engine, last, needed);
}

uint64_t reduced_remoteness(Engine *engine, ReducedSum *reduced, const Parts *sum, bool misere) {
  reset(reduced, misere, true);
  add(engine, reduced, sum, 0, sum->count, 1);
  if (!whole_sum_fuse(engine, &reduced->parts, NULL)) return 0;
  return ending_remoteness(
      value_of(plan_settle(engine, reduced->parts.items[0].owner, parts_at(&reduced->parts, 0),
                           ending_measure(misere), ANY_VALUE)));
}
