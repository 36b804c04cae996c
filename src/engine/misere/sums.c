/* A misère sum is searched as one game. Forms make that game far smaller where they are few, but they may be
 * more than the search would ever meet. So the two take turns, each turn longer than the last, and the forms
 * have only so many. */
#include "engine/misere/misere.h"

enum { MOST_TURNS = 5, SHARE_OF_MEMORY = 16 };

Misere *misere_of(Engine *engine) {
  if (!engine->misere) engine->misere = allocate(engine->context, 1, sizeof(Misere));
  return engine->misere;
}

/* The numbers of forms would differ in another run, so a checkpoint could not hold them. */
static bool uses_forms(const Engine *engine) { return engine->uses.uses_theory && !engine->checkpoint; }

static uint64_t work_of_turn(const FormedParts *formed) {
  return (uint64_t)WORK_BEFORE_MISERE_FORMS << 2 * formed->turns;
}

static const Parts *fuse(Engine *engine, const Parts *parts) {
  Misere *self = misere_of(engine);
  if (!self) return NULL;
  parts_clear(&self->fused);
  return parts_copy(engine->context, &self->fused, parts, 0, parts->count) &&
                 whole_sum_fuse(engine, &self->fused, uses_forms(engine) ? simplify_parts : NULL)
             ? &self->fused
             : NULL;
}

Facts misere_recall(Engine *engine, const Parts *parts) {
  const Parts *fused = fuse(engine, parts);
  return fused ? plan_recall(engine, fused->items[0].owner, parts_at(fused, 0), MISERE_VALUE) : NO_FACTS;
}

static Facts search_fused(Engine *engine, const Parts *parts, Measure measure, uint64_t target) {
  const Parts *fused = fuse(engine, parts);
  return fused ? plan_settle(engine, fused->items[0].owner, parts_at(fused, 0), measure, target) : NO_FACTS;
}

/* Of the owners of parts that have no form, the one that has had the fewest turns. NULL if none has one left.
 */
static const Instance *next_in_turn(Context *context, Misere *self, const Parts *parts) {
  const Instance *next = NULL;
  unsigned fewest = MOST_TURNS;
  for (size_t i = 0; i < parts->count; i++) {
    const Instance *owner = parts->items[i].owner;
    const FormedParts *formed = formed_parts(context, self, owner);
    if (!formed) return NULL;
    if (formed->turns >= fewest || recall_form(self, owner, parts_at(parts, i)) != NO_FORM) continue;
    fewest = formed->turns;
    next = owner;
  }
  return next;
}

/* Forms must never be why a question fails. They leave the search most of the memory, and any fault of the
 * rules in a position that it may not need. */
static void seek_forms(Engine *engine, const Parts *parts, const Instance *owner, uint64_t work) {
  Context *context = engine->context;
  const size_t memory_limit = context->memory_limit;
  context->memory_limit -= memory_left(context) - memory_left(context) / SHARE_OF_MEMORY;
  const Budget budget = budget_begin(context, (Limit){work, .is_optional = true});
  for (size_t i = 0; i < parts->count && context_ok(context); i++)
    if (parts->items[i].owner == owner) find_form(engine, parts->items[i].owner, parts_at(parts, i));
  context_forgive_reach(context);
  budget_end(context, budget);
  context->memory_limit = memory_limit;
}

Facts misere_settle(Engine *engine, const Parts *parts, Measure measure, uint64_t target) {
  Context *context = engine->context;
  Misere *self = uses_forms(engine) ? misere_of(engine) : NULL;
  if (self) self->has_met_a_sum = false;
  for (const Instance *owner; self && context_ok(context) && (owner = next_in_turn(context, self, parts));) {
    FormedParts *formed = &self->by_instance.items[owner->number];
    const uint64_t work = work_of_turn(formed), before = context->work;
    const Budget budget =
        budget_begin(context, (Limit){.work = work > formed->searched ? work - formed->searched : 0});
    const Facts facts = search_fused(engine, parts, measure, target);
    formed->searched += context->work - before;
    if (budget_end(context, budget) || !context_ok(context)) return facts;
    formed->searched = 0;
    if (!self->has_met_a_sum) break;
    formed->turns++;
    seek_forms(engine, parts, owner, work);
  }
  return context_ok(context) ? search_fused(engine, parts, measure, target) : NO_FACTS;
}

void misere_free(Engine *engine) {
  Context *context = engine->context;
  Misere *self = engine->misere;
  if (!self) return;
  misere_forms_free(context, &self->forms);
  for (size_t i = 0; i < self->by_instance.count; i++) table_free(context, &self->by_instance.items[i].forms);
  VECTOR_FREE(context, &self->by_instance);
  VECTOR_FREE(context, &self->opened.key);
  parts_free(context, &self->fused);
  VECTOR_FREE(context, &self->summands);
  genera_free(context, &self->genera);
  release(context, self);
  engine->misere = NULL;
}
