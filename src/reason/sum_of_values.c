#include "reason/sum_of_values.h"

#include "reason/proof.h"

enum { LONGEST_VALUE = 300, MOST_LINES = 40 };

typedef struct {
  Engine *engine;
  Method method;
  Context *context;
  Forms *forms;
  Text *text;
  Sum whole, some;
  bool is_too_long;
  FormList told; /* The values of the options so far. */
  Text name, says;
} Telling;

#define SAY(self, ...) text_print((self)->context, (self)->text, __VA_ARGS__)

/* Of parts that need not be those of any term. */
static Form value_of_parts(Telling *self, const Parts *parts, size_t first, size_t count) {
  sum_clear(&self->some);
  self->some.has_sides = true;
  for (size_t i = first; i < first + count; i++)
    sum_add_part(&self->some, parts->items[i].owner, parts_at(parts, i));
  return context_ok(self->context)
             ? (Form)engine_solve(self->engine, &self->some, (Query){self->method, .want = WANT_VALUE}).number
             : ZERO;
}

static void say_value(Telling *self, const char *before, Form value, const char *after) {
  if (!context_ok(self->context)) return;
  self->is_too_long |= form_length(self->forms, value) > LONGEST_VALUE;
  SAY(self, "%s", before);
  if (!self->is_too_long) form_print(self->forms, value, self->text);
  SAY(self, "%s", after);
}

static void tell_part(Telling *self, const char *margin, const Parts *parts, size_t index) {
  Instance *owner = parts->items[index].owner;
  SAY(self, "%s%s%s ", margin, owner->is_negated ? "- " : "", owner->game->base.name);
  describe_part(self->context, owner, parts_at(parts, index), self->text);
  say_value(self, "  =  ", value_of_parts(self, parts, index, 1), "\n");
}

/* Gives the number of lines. */
static size_t tell_part_and_pieces(Telling *self, size_t index) {
  Instance *owner = self->whole.parts.items[index].owner;
  Parts pieces = {0};
  Sink sink = {0};
  tell_part(self, "  ", &self->whole.parts, index);
  if (owner->game->base.canonical && owner->forms)
    owner->game->base.canonical(parts_at(&self->whole.parts, index),
                                sink_point(&sink, self->context, owner, &pieces));
  const size_t count = pieces.count > 1 && pieces.count < MOST_LINES ? pieces.count : 0;
  if (count) SAY(self, "    It falls apart into these, which may be turned or flipped:\n");
  for (size_t i = 0; i < count; i++) tell_part(self, "      ", &pieces, i);
  parts_free(self->context, &pieces);
  sink_free(self->context, &sink);
  return 1 + count;
}

static bool tell_option(const Move *move, void *user) {
  Telling *self = user;
  const Form value = value_of_parts(self, move->parts, 0, move->parts->count);
  for (size_t i = 0; i < self->told.count; i++)
    if (self->told.items[i] == value) return true;
  if (self->told.count == MOST_LINES / 4) SAY(self, "    and so on\n");
  if (self->told.count == MOST_LINES / 4) return false;
  sum_name_move(&self->whole, &self->name, &self->says);
  SAY(self, "    %s", text_string(&self->name));
  say_value(self, "  leaves  ", value, "\n");
  return VECTOR_PUSH(self->context, &self->told, value) && context_ok(self->context);
}

static void tell_options(Telling *self) {
  const Player mover = self->whole.mover;
  SAY(self, "\nThat comes from the values of the options, of which each is shown once:\n\n");
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++) {
    SAY(self, "  %s\n", player_name(self->whole.mover = player));
    self->told.count = 0;
    sum_each_move(&self->whole, tell_option, self);
    if (self->told.count == 0) SAY(self, "    no move\n");
  }
  self->whole.mover = mover;
  SAY(self,
      "\nA number fits where no option of Left's is as large, and none of Right's as small; to be confused "
      "with it does not count. If any fits, the value is the simplest that does. Otherwise each player drops "
      "the options that are no better than another, and bypasses those that the opponent can reverse.\n");
}

static void tell_verdict(Telling *self, Form total, const char *move) {
  static const char *const VERDICTS[2][2] = {
      {"0, so whoever starts loses", "less than 0, so Right wins, whoever starts"},
      {"greater than 0, so Left wins, whoever starts",
       "neither above 0, nor below it, nor equal to it, so whoever starts wins"}};
  const Player mover = self->whole.mover;
  const FormNode node = *form_node(self->forms, total);
  SAY(self, "\nThe value is %s.",
      VERDICTS[form_wins_first(self->forms, total, SOLVE_LEFT)]
              [form_wins_first(self->forms, total, SOLVE_RIGHT)]);
  if (dyadic_compare(node.stops[SOLVE_LEFT], node.stops[SOLVE_RIGHT]))
    SAY(self, " Best play first reaches a number at %s if Left starts, and at %s if Right does.",
        dyadic_text(node.stops[SOLVE_LEFT], (char[DYADIC_SIZE]){0}),
        dyadic_text(node.stops[SOLVE_RIGHT], (char[DYADIC_SIZE]){0}));
  if (move && context_ok(self->context) && sum_play(&self->whole, move)) {
    SAY(self, " %s wins by %s", player_name(mover), move);
    say_value(self, ", which leaves the value ",
              value_of_parts(self, &self->whole.parts, 0, self->whole.parts.count), ". ");
    SAY(self, "That is at %s 0, so %s loses moving first.", mover == SOLVE_LEFT ? "least" : "most",
        player_name(opponent(mover)));
  }
  SAY(self, "\n");
}

bool tell_sum_of_values(Engine *engine, const Sum *sum, Method method, const char *move, Text *text) {
  Context *context = sum->context;
  Telling self = {engine,
                  method,
                  context,
                  catalogue_forms(engine_catalogue(engine)),
                  text,
                  .whole.context = context,
                  .some.context = context};
  const size_t count = self.forms && sum_copy(&self.whole, sum) ? sum->parts.count : 0;
  size_t lines = 0, told = 0;
  SAY(&self, "A value says how many moves a position is worth to Left. In {A|B}, Left may move to A and "
             "Right to B.\n\n");
  tell_readings(sum, text);
  while (told < count && lines < MOST_LINES) lines += tell_part_and_pieces(&self, told++);
  if (told < count) SAY(&self, "  and %zu more\n", count - told);
  const Form total = context_ok(context) ? value_of_parts(&self, &sum->parts, 0, count) : ZERO;
  if (context_ok(context) && count != 1)
    say_value(&self, "\nA move is made in one part, so the values add, and their sum is ", total, ".\n");
  if (context_ok(context) && lines == 1 && !sum->parts.items[0].owner->structure.is_a_value)
    tell_options(&self);
  if (context_ok(context)) tell_verdict(&self, total, move);
  sum_free(&self.whole);
  sum_free(&self.some);
  VECTOR_FREE(context, &self.told);
  VECTOR_FREE(context, &self.name);
  VECTOR_FREE(context, &self.says);
  return context_ok(context) && !self.is_too_long;
}
