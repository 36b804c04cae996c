/* What a winning move takes, as an expression in the position. */
#include "reason/digits/solution.h"

/* What the open variable may have to be. The simplest come first. */
static void list_choices(Solution *self, Strings *choices) {
  Vocabulary *vocabulary = &self->vocabulary;
  const char *const *names = vocabulary->names;
  const size_t count = vocabulary->count - vocabulary->has_turn;
  const int64_t base = self->automata->numeration;
#define CHOICE(...) (void)VECTOR_PUSH(self->context, choices, VOCABULARY_TEXT(vocabulary, __VA_ARGS__))
  for (int number = 0; number <= 9; number++) CHOICE("%d", number);
  for (size_t i = 0; i < count; i++) {
    CHOICE("%s", names[i]);
    for (int number = 1; number <= 3; number++) CHOICE("%s - %d", names[i], number);
    for (int modulus = 2; modulus <= 16; modulus++) CHOICE("%s mod %d", names[i], modulus);
    for (int modulus = 3; modulus <= 16; modulus++) {
      CHOICE("(%s - 1) mod %d", names[i], modulus);
      CHOICE("%d - %s mod %d", modulus, names[i], modulus);
    }
    if (base == FIBONACCI) CHOICE("zeckendorf(%s)", names[i]);
    if (base != FIBONACCI) CHOICE("%" PRId64 "^valuation(%s, %" PRId64 ")", base, names[i], base);
    for (size_t j = 0; j < count; j++) {
      if (j != i) CHOICE("%s - %s", names[i], names[j]);
      for (int sign = 0; j != i && sign < 2; sign++) CHOICE("%s - %s %c 1", names[i], names[j], "+-"[sign]);
      for (size_t k = j + 1; j != i && k < count; k++)
        if (k != i) CHOICE("%s - (%s xor %s)", names[i], names[j], names[k]);
    }
  }
#undef CHOICE
}

/* Of the choices, the one that wins in most of some positions. NULL where that is too few to be worth a line.
 */
static const char *best_choice(Solution *self, const Strings *choices, const Automaton *wins, unsigned track,
                               const Automaton *open) {
  enum { POINTS = 48, WORTH_A_LINE = POINTS / 8 };
  Words points = {0};
  const char *best = NULL;
  add_points(&self->vocabulary, open, POINTS, 1, &points);
  for (size_t i = 0, best_count = WORTH_A_LINE - 1; points.count && i < choices->count; i++) {
    int64_t values[POINTS], point[TRACKS];
    size_t count = 0;
    const bool makes_sense = vocabulary_evaluate(&self->vocabulary, choices->items[i], &points, values);
    for (size_t at = 0; makes_sense && at < points.count / self->vocabulary.count; at++) {
      place_point(&self->vocabulary, points.items + at * self->vocabulary.count, point);
      count += (point[track] = values[at]) >= 0 && automaton_has(self->automata, wins, point);
    }
    best = count > best_count ? choices->items[i] : best;
    best_count = count > best_count ? count : best_count;
  }
  VECTOR_FREE(self->context, &points);
  return best;
}

const char *choose_variable(Solution *self, const Automaton *wins, unsigned track, const Automaton *open) {
  Strings choices = {0};
  list_choices(self, &choices);
  const char *choice = best_choice(self, &choices, wins, track, open);
  VECTOR_FREE(self->context, &choices);
  return choice;
}
