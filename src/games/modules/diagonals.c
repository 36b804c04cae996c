/* A polygon of n sides has room for n - 3 diagonals. Drawing one shares the rest of that room between two
 * polygons in any way, which is the octal game 0.7 with a triangle for the empty heap. */
#include "games/families/heaps.h"

enum { TRIANGLE = 3 };

static const solve_parameter PARAMETERS[] = {
    {"polygons", "the sides of each convex polygon", SOLVE_NUMBERS, SOLVE_POSITIONAL, 3, 0}, {0}};

/* Every play has the same length, as with heaps of 1. */
static Tameness tameness(Position position, const Sink *sink) {
  (void)position;
  (void)sink;
  return FICKLE;
}

static const Theorem THEOREM = {
    "every play has the same length",
    "Play goes on until only triangles are left. Their angles add up to those of the polygon, so an N-gon "
    "ends as N - 2 triangles, after N - 3 diagonals, however the players choose. So only the parity of the "
    "number of moves left matters.\n",
    false};

static Facts known(Position position, Sink *sink) {
  (void)sink;
  return exactly((uint64_t)(position.words[0] - TRIANGLE) % 2);
}

static void derive(Sink *sink, Formula *formula) {
  const char *moves = for_each_pile(sink, solve_numbers(sink, 0).length, "(", " - 3)", " + ");
  if (!moves) return;
  formula->theorem = &THEOREM;
  formula->says = formula->misere
                      ? "the second player wins exactly when the number of diagonals drawn in all is odd"
                      : "the second player wins exactly when the number of diagonals drawn in all is even";
  formula->value =
      arena_print(sink->context, &sink->instance->arena, "(%s + %d) mod 2", moves, formula->misere);
  formula->second =
      arena_print(sink->context, &sink->instance->arena, "%s(%s)", formula->misere ? "odd" : "even", moves);
}

const Game DIAGONALS = {
    .base = {HEAP_CALLBACKS, .name = "diagonals", .alias = "diagonal",
             .rules = "Draw a new diagonal of a convex polygon that crosses no earlier one. Sharing an end "
                      "is allowed.",
             .notation = "the polygons left, ascending: 3,5", .example = "diagonals 12",
             .parameters = PARAMETERS},
    .structure.heaps = {"07", .empty = TRIANGLE},
    .family = "polygon",
    .open = heaps_open,
    .theory.known = known,
    .theory.theorem = &THEOREM,
    .theory.derive = derive,
    .theory.tameness = tameness,
    HEAP_HOOKS,
};
