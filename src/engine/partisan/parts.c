/* Numbers the parts, and lists their options. */
#include "engine/partisan/partisan.h"

Partisan *partisan_of(Engine *engine) {
  if (!engine->partisan) engine->partisan = allocate(engine->context, 1, sizeof(Partisan));
  Partisan *self = engine->partisan;
  if (!self) return NULL;
  self->engine = engine;
  self->context = engine->context;
  self->met = &self->by_method[engine->method];
  self->forms = catalogue_forms(engine->catalogue);
  return self->forms ? self : NULL;
}

static void ask_theorem(Partisan *self, MetPart *part, Position key) {
  Engine *engine = self->engine;
  if (!engine->uses.uses_theory || !part->owner->game->theory.form) return;
  const bool has_form = part->owner->game->theory.form(
      key, sink_point(&engine->theory_sink, self->context, part->owner, NULL), &part->value);
  part->has_value = part->is_by_theorem = has_form && context_ok(self->context);
  context_forgive(self->context, FAULT_LIMIT);
}

/* After a fault it gives the form 0. */
static Item item_of_key(Partisan *self, Instance *owner, Position key) {
  Context *context = self->context;
  Met *met = self->met;
  Instance *base = unnegated(owner);
  Memo *memo = context_ok(context) ? memo_of(self->engine, base) : NULL;
  if (!memo) return 0;
  Table *items = &memo->tables[self->engine->method][ITEMS];
  Item item = (Item)table_get(items, key);
  if (!item) {
    MetPart part = {base, met->words.count, (uint32_t)key.length,
                    .effort = (float)position_effort(base->game, key)};
    item = (Item)met->parts.count << 2 | IS_PART;
    if (met->parts.count == MOST_MET) out_of_memory(context);
    ask_theorem(self, &part, key);
    if (!context_ok(context) || !words_append(context, &met->words, key) ||
        !VECTOR_PUSH(context, &met->parts, part) || !table_put(context, items, key, item))
      return 0;
  }
  return item | (owner->is_negated ? IS_NEGATED : 0);
}

bool load_sum(Partisan *self, const Parts *parts, bool may_search) {
  Engine *engine = self->engine;
  Parts *keys = &engine->all.parts;
  parts_clear(keys);
  add_as_keys(engine, keys, parts, 0, parts->count);
  self->sum.count = 0;
  size_t impartial = 0;
  for (size_t i = 0; i < keys->count && context_work(self->context, 1); i++)
    if (keys->items[i].owner->forms)
      (void)VECTOR_PUSH(self->context, &self->sum,
                        item_of_key(self, keys->items[i].owner, parts_at(keys, i)));
    else
      keys->items[impartial++] = keys->items[i];
  keys->count = impartial;
  if (impartial == 0) return context_ok(self->context);
  reduced_begin(engine, &engine->rest, keys, false);
  if (engine->rest.parts.count && !may_search) return false;
  const Form nimber = form_of_nimber(self->forms, (int64_t)reduced_value(engine, &engine->rest));
  return context_ok(self->context) && VECTOR_PUSH(self->context, &self->sum, item_of_form(nimber));
}

static bool take_option(const Move *move, void *user) {
  Partisan *self = user;
  Parts *keys = &self->keys;
  Items *list = self->listing;
  parts_clear(keys);
  add_as_keys(self->engine, keys, move->parts, 0, move->parts->count);
  if (!VECTOR_RESERVE(self->context, list, 1 + keys->count)) return false;
  list->items[list->count++] = (Item)keys->count;
  for (size_t i = 0; i < keys->count; i++)
    list->items[list->count++] = item_of_key(self, keys->items[i].owner, parts_at(keys, i));
  return context_ok(self->context);
}

void list_options(Partisan *self, Item part, Player player, Items *list) {
  self->listing = list;
  self->expander.room.sink.mover = player;
  expand(self->engine, &self->expander, part_of(self, part)->owner, words_of(self, part_of(self, part)),
         take_option, self);
}

bool is_own_negative(Partisan *self, Item part) {
  Instance *owner = part_of(self, part)->owner;
  const Position key = words_of(self, part_of(self, part));
  Parts *keys = &self->keys;
  if (!owner->game->base.canonical) return false;
  parts_clear(keys);
  owner->game->base.canonical(key, sink_point(&self->engine->splitter, self->context, owner->negative, keys));
  return keys->count == 1 && keys->items[0].owner == owner && !position_compare(key, parts_at(keys, 0));
}

void partisan_free(Engine *engine) {
  Context *context = engine->context;
  Partisan *self = engine->partisan;
  if (!self) return;
  for (Met *met = self->by_method; met < self->by_method + METHOD_COUNT; met++) {
    VECTOR_FREE(context, &met->parts);
    VECTOR_FREE(context, &met->words);
    VECTOR_FREE(context, &met->options);
    table_free(context, &met->winners);
  }
  expander_free(context, &self->expander);
  parts_free(context, &self->keys);
  VECTOR_FREE(context, &self->sum);
  valuing_free(self);
  contest_free(self);
  release(context, self);
  engine->partisan = NULL;
}
