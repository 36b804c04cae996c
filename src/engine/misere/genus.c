/* The genus of a game G: its nim value, and then the list of the misère values of G, G + *2, G + *2 + *2 and
 * so on, whose last two repeat for ever. It follows from the genera of the options. */
#include "engine/misere/misere.h"

enum { NIM_VALUE, LIST, SHORTEST = LIST + 2 };

static Position genus_at(const Genera *self, int64_t place) {
  return (Position){self->words.items + place + 1, (size_t)self->words.items[place]};
}

static int64_t entry(Position genus, size_t index) {
  return genus.words[index < genus.length ? index : genus.length - 2 + (index - genus.length) % 2];
}

/* A move in a heap of 2 leaves the sum before, or that and a star, which changes the last bit of its value.
 */
static int64_t next_entry(Context *context, Genera *self, Position options) {
  const size_t index = self->genus.count;
  if (index == LIST && options.length == 0) return 1;
  self->values.count = 0;
  for (size_t i = 0; i < options.length; i++)
    (void)VECTOR_PUSH(context, &self->values, entry(genus_at(self, options.words[i]), index));
  const int64_t last = index > LIST ? VECTOR_LAST(&self->genus) : 0;
  if (index > LIST) words_append(context, &self->values, (Position){(const int64_t[]){last, last ^ 1}, 2});
  return (int64_t)mex((uint64_t *)self->values.items, self->values.count);
}

static bool ends_in_a_repeat(const Words *genus) {
  return genus->count > SHORTEST && VECTOR_LAST(genus) == genus->items[genus->count - 3];
}

static void shorten(Words *genus) {
  while (ends_in_a_repeat(genus)) genus->count--;
}

static uint64_t intern(Context *context, Genera *self) {
  const Position genus = words_view(&self->genus);
  const uint64_t known = table_get(&self->places, genus), place = self->words.count;
  if (known) return known - 1;
  if (VECTOR_PUSH(context, &self->words, (int64_t)genus.length) && words_append(context, &self->words, genus))
    table_put(context, &self->places, genus, place + 1);
  return place;
}

/* An entry depends only on the one before it, and on the options' entries at its place. Past the longest of
 * their lists those repeat with period 2. So once an entry there equals the last but one, all the later do.
 */
uint64_t genus_fold(Engine *engine, Words *options) {
  Context *context = engine->context;
  Genera *self = &engine->misere->genera;
  if (!numbers_sort_distinct(context, options)) return 0;
  size_t longest = 0;
  for (size_t i = 0; i < options->count; i++)
    if (genus_at(self, options->items[i]).length > longest)
      longest = genus_at(self, options->items[i]).length;
  for (self->genus.count = 0; self->genus.count < longest || !ends_in_a_repeat(&self->genus);) {
    const int64_t next = next_entry(context, self, words_view(options));
    if (!VECTOR_PUSH(context, &self->genus, next) || !context_work(context, 1 + options->count)) return 0;
  }
  shorten(&self->genus);
  return intern(context, self);
}

static void write_genus(Context *context, Position genus, Text *text) {
  bool is_wide = false;
  for (size_t i = LIST; i < genus.length; i++) is_wide |= genus.words[i] > 9;
  text_print(context, text, "%" PRId64 "^%s", genus.words[NIM_VALUE], is_wide ? "(" : "");
  for (size_t i = LIST; i < genus.length; i++)
    text_print(context, text, "%s%" PRId64, is_wide && i > LIST ? "," : "", genus.words[i]);
  text_put(context, text, is_wide ? ")" : "");
}

/* With a heap of 2 added a tame sum is firm, and has its nim value as its misère value. */
static Position genus_of_tame(Engine *engine, ReducedSum *reduced, Words *genus) {
  reduced_resolve(engine, reduced);
  const int64_t value = (int64_t)reduced->known;
  const int64_t words[] = {value, value ^ (reduced->firm == 0), value ^ 2, value};
  words_assign(engine->context, genus, (Position){words, COUNT_OF(words)});
  shorten(genus);
  return words_view(genus);
}

static Position genus_of_whole(Engine *engine, const Parts *parts) {
  const Facts facts = misere_settle(engine, parts, GENUS, ANY_VALUE);
  return context_ok(engine->context) ? genus_at(&engine->misere->genera, (int64_t)value_of(facts))
                                     : (Position){0};
}

bool engine_genus(Engine *engine, const Sum *sum, Method method, Text *text) {
  ReducedSum *all = &engine->all;
  Misere *self = misere_of(engine);
  if (!self) return false;
  plan_begin(engine, method);
  reduced_begin(engine, all, &sum->parts, true);
  const Position genus =
      all->whole ? genus_of_whole(engine, &all->parts) : genus_of_tame(engine, all, &self->genera.genus);
  if (genus.length > 0 && context_ok(engine->context)) write_genus(engine->context, genus, text);
  return context_ok(engine->context);
}

void genera_free(Context *context, Genera *genera) {
  VECTOR_FREE(context, &genera->words);
  table_free(context, &genera->places);
  VECTOR_FREE(context, &genera->genus);
  VECTOR_FREE(context, &genera->values);
}
