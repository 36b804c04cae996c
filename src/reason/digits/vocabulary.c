/* Expressions in a few names, at some points and as automata. */
#include "reason/digits/wording.h"

void vocabulary_begin(Vocabulary *vocabulary) {
  vocabulary->scope = (Scope){.context = vocabulary->automata->context};
  scope_define(&vocabulary->scope, "value", (int64_t)vocabulary->count);
  for (size_t i = 0; i < vocabulary->count; i++)
    scope_define(&vocabulary->scope, vocabulary->names[i], (int64_t)i);
}

/* With a set, the text is a term for its last track. */
static const Automaton *translate(Vocabulary *vocabulary, const char *text, const Automaton *set,
                                  unsigned last) {
  Context *context = vocabulary->automata->context;
  const Expression *expression = text ? compile_expression(&vocabulary->scope, text) : NULL;
  const Automaton *result = &NOTHING;
  Machine machine;
  Logic logic;
  if (expression && machine_begin(&machine, &vocabulary->scope, vocabulary->count + 1)) {
    Quantity terms[MOST_NAMED + 1];
    Tracks rest = vocabulary->tracks | track_bit(vocabulary->value_track);
    const bool has_logic = logic_begin(&logic, vocabulary->automata, &machine, vocabulary->count + 1);
    for (size_t i = 0; has_logic && i <= vocabulary->count; i++, rest &= rest - 1)
      logic_bind(&logic, (int64_t)i, terms[i] = term_track(&logic, lowest_bit(rest)));
    if (has_logic && set) terms[vocabulary->count] = logic_term(&logic, expression);
    if (has_logic)
      result = (set ? terms_among(&logic, set, vocabulary->tracks | track_bit(last), terms)
                    : logic_truth(&logic, expression))
                   .sure;
    machine_end(&machine);
  }
  return context_forgive_reach(context) ? &NOTHING : result;
}

const Automaton *vocabulary_set(Vocabulary *vocabulary, const char *claim) {
  return translate(vocabulary, claim, NULL, 0);
}

const Automaton *vocabulary_among(Vocabulary *vocabulary, const Automaton *set, unsigned last,
                                  const char *expression) {
  return translate(vocabulary, expression, set, last);
}

typedef struct {
  const Vocabulary *vocabulary;
  Words *points;
  size_t left;
} Gathering;

static bool keep_point(const int64_t *point, void *user) {
  Gathering *self = user;
  Context *context = self->vocabulary->automata->context;
  for (Tracks rest = self->vocabulary->tracks; rest; rest &= rest - 1)
    if (!VECTOR_PUSH(context, self->points, point[lowest_bit(rest)])) return false;
  return --self->left > 0;
}

/* They are well short of 64 bits, so that formulas do not overflow. */
void add_points(const Vocabulary *vocabulary, const Automaton *set, size_t most, uint64_t seed,
                Words *points) {
  Automata *automata = vocabulary->automata;
  automaton_each(automata, set,
                 (Tour){vocabulary->tracks, automata->length * (seed ? 1 : 2) / 3, seed, keep_point,
                        &(Gathering){vocabulary, points, most}});
}

bool vocabulary_evaluate(Vocabulary *vocabulary, const char *expression, const Words *points,
                         int64_t *values) {
  Context *context = vocabulary->automata->context;
  const Expression *compiled = expression ? compile_expression(&vocabulary->scope, expression) : NULL;
  Machine machine;
  if (compiled && machine_begin(&machine, &vocabulary->scope, vocabulary->count + 1)) {
    for (size_t at = 0; at < points->count && context_work(context, 1); at += vocabulary->count) {
      for (size_t i = 0; i < vocabulary->count; i++) machine.slots[i] = points->items[at + i];
      *values++ = evaluate(compiled, &machine);
    }
    machine_end(&machine);
  }
  return !context_forgive_reach(context) && compiled && context_ok(context);
}

void place_point(const Vocabulary *vocabulary, const int64_t *numbers, int64_t point[TRACKS]) {
  for (Tracks rest = vocabulary->tracks; rest; rest &= rest - 1) point[lowest_bit(rest)] = *numbers++;
}
