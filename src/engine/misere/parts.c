/* The misère forms of the parts of any game, and sums in which forms stand for parts. */
#include "engine/misere/misere.h"

/* Forms are played as a game of their own. The height is there to tell the search what is small. */
enum { FORM_HEIGHT, FORM_NUMBER, FORM_LENGTH };

static void moves(Position position, Sink *sink) {
  const MisereForms *forms = sink->instance->data;
  const int64_t form = position.words[FORM_NUMBER];
  /* Whoever takes a move may make forms, so the options are looked up each time. */
  for (size_t i = 0; i < forms->forms.items[form].count; i++) {
    const int64_t option = misere_options(forms, form).words[i];
    if (!solve_move_to(sink, (const int64_t[]){forms->forms.items[option].height, option}, FORM_LENGTH))
      return;
  }
}

static void write(const Parts *left, Sink *sink) {
  solve_name(sink, "form%" PRId64, parts_at(left, 0).words[FORM_NUMBER]);
}

static int64_t effort(Position position) { return position.words[FORM_HEIGHT]; }

static const Game FORM = {.base = {.size = sizeof(solve_game), .name = "form", .moves = moves},
                          .display.write = write,
                          .hints.effort = effort};

FormedParts *formed_parts(Context *context, Misere *self, const Instance *owner) {
  while (self->by_instance.count <= owner->number)
    if (!VECTOR_PUSH(context, &self->by_instance, (FormedParts){0})) return NULL;
  return &self->by_instance.items[owner->number];
}

typedef struct {
  Engine *engine;
  Expander expander;
  Parts stack;   /* Positions whose forms are wanted; the top one is in hand. */
  size_t height; /* Of the stack, before any of its options were put on it. */
  Parts keys;
  Words options;
} Finder;

static bool take_option(const Move *move, void *user) {
  Finder *self = user;
  Context *context = self->engine->context;
  Misere *misere = self->engine->misere;
  Parts *keys = &self->keys;
  parts_clear(keys);
  add_as_keys(self->engine, keys, move->parts, 0, move->parts->count);
  int64_t sum = ENDGAME;
  for (size_t i = 0; i < keys->count && context_ok(context); i++) {
    const int64_t form = recall_form(misere, move->owner, parts_at(keys, i));
    if (form == NO_FORM)
      parts_copy(context, &self->stack, keys, i, 1);
    else if (self->stack.count == self->height)
      sum = misere_add(context, &misere->forms, sum, form);
  }
  return context_ok(context) && VECTOR_PUSH(context, &self->options, sum);
}

/* False where some options must come first. */
static bool try_form(Finder *self, Instance *owner) {
  Context *context = self->engine->context;
  Misere *misere = self->engine->misere;
  self->options.count = 0;
  expand(self->engine, &self->expander, owner, parts_at(&self->stack, self->height - 1), take_option, self);
  if (self->stack.count > self->height) return false;
  const int64_t form = misere_form(context, &misere->forms, &self->options);
  /* A Nim heap of this value is made now, so that an odd one is known as a sum from the start. */
  return form != NO_FORM &&
         misere_heap(context, &misere->forms, misere->forms.forms.items[form].value) != NO_FORM &&
         table_put(context, &misere->by_instance.items[owner->number].forms,
                   parts_at(&self->stack, self->height - 1), (uint64_t)form + 1);
}

/* In a cycle the stack grows until the budget is spent, and the search is left to report it. */
void find_form(Engine *engine, Instance *owner, Position position) {
  Context *context = engine->context;
  Misere *misere = misere_of(engine);
  if (!misere || !formed_parts(context, misere, owner)) return;
  if (!misere->instance && misere_forms_begin(context, &misere->forms))
    misere->instance = catalogue_open(engine->catalogue, &FORM, NULL, &misere->opened);
  if (!misere->instance) return;
  misere->instance->data = &misere->forms;
  Finder self = {.engine = engine};
  parts_add(context, &self.stack, owner, position.words, position.length);
  while (context_ok(context) && (self.height = self.stack.count)) {
    const size_t top = self.height - 1;
    if (recall_form(misere, owner, parts_at(&self.stack, top)) != NO_FORM || try_form(&self, owner))
      parts_rewind(&self.stack, (Mark){top, self.stack.items[top].start});
  }
  expander_free(context, &self.expander);
  parts_free(context, &self.stack);
  parts_free(context, &self.keys);
  VECTOR_FREE(context, &self.options);
}

/* Moves the parts that have forms to `summands`. */
static void take_out_forms(Context *context, Misere *self, Parts *parts) {
  size_t kept = 0;
  self->summands.count = 0;
  for (size_t i = 0; i < parts->count; i++) {
    const Instance *owner = parts->items[i].owner;
    const Position part = parts_at(parts, i);
    const int64_t form = owner == self->instance ? part.words[FORM_NUMBER] : recall_form(self, owner, part);
    if (form == NO_FORM)
      parts->items[kept++] = parts->items[i];
    else
      (void)VECTOR_PUSH(context, &self->summands, form);
  }
  parts->count = kept;
}

/* A sum of tame games has the genus of a position of Nim: one heap of its value, and two heaps of 2 more
 * where that alone would be fickle and the sum is not. They are not equal games, so this is only for a whole
 * sum. */
static void replace_if_tame(Context *context, Misere *self) {
  Words *summands = &self->summands;
  int64_t value = 0;
  bool is_firm = false;
  for (size_t i = 0; i < summands->count; i++) {
    const MisereForm *form = &self->forms.forms.items[summands->items[i]];
    if (form->tameness == WILD) return;
    value ^= form->value;
    is_firm |= form->tameness == FIRM;
  }
  const int64_t two = misere_heap(context, &self->forms, 2),
                heaps[] = {misere_heap(context, &self->forms, value), two, two};
  words_assign(context, summands, (Position){heaps, is_firm && value < 2 ? 3 : 1});
}

static void add_form(Context *context, const Misere *self, Parts *parts, int64_t form) {
  parts_add(context, parts, self->instance, (const int64_t[]){self->forms.forms.items[form].height, form},
            FORM_LENGTH);
}

/* Sums are taken apart, or (A + B) + C and A + (B + C) would be two positions. Two stars make the endgame. */
static void put_back_forms(Context *context, Misere *self, Parts *parts) {
  bool has_star = false;
  while (self->summands.count > 0 && context_ok(context)) {
    const int64_t form = self->summands.items[--self->summands.count];
    const int64_t *summands = self->forms.forms.items[form].summands;
    if (summands[0] != ENDGAME)
      words_append(context, &self->summands, (Position){summands, 2});
    else if (form == STAR)
      has_star = !has_star;
    else if (form != ENDGAME)
      add_form(context, self, parts, form);
  }
  if (has_star) add_form(context, self, parts, STAR);
}

/* A part on its own is met once as it is, so a game that never splits pays nothing. */
void simplify_parts(Engine *engine, Parts *parts) {
  Misere *self = engine->misere;
  self->has_met_a_sum |= parts->count > 1;
  if (!self->instance || parts->count == 0 || (parts->count == 1 && parts->items[0].owner != self->instance))
    return;
  take_out_forms(engine->context, self, parts);
  if (parts->count == 0) replace_if_tame(engine->context, self);
  put_back_forms(engine->context, self, parts);
}
