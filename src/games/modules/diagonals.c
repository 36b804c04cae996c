/* A polygon of n sides has room for n - 3 diagonals. Drawing one shares the rest of that room between two
 * polygons in any way, which is the octal game 0.7 with a triangle for the empty heap. */
#include "games/families/heaps.h"

static const HeapRule RULE = {"07", .empty = 3, .noun = "polygon"};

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
  return exactly((uint64_t)(position.words[0] - RULE.empty) % 2);
}

static void derive(Sink *sink, Law *law) {
  const char *moves = for_each_pile(sink, solve_numbers(sink, 0).length, "(", " - 3)", " + ");
  if (!moves) return;
  law->theorem = &THEOREM;
  law->says = law->misere
                  ? "the second player wins exactly when the number of diagonals drawn in all is odd"
                  : "the second player wins exactly when the number of diagonals drawn in all is even";
  law->value = arena_print(sink->context, &sink->instance->arena, "(%s + %d) mod 2", moves, law->misere);
  law->second =
      arena_print(sink->context, &sink->instance->arena, "%s(%s)", law->misere ? "odd" : "even", moves);
}

const Game DIAGONALS = {
    .base = {HEAP_CALLBACKS, .name = "diagonals", .alias = "diagonal",
             .rules = "Draw a new diagonal of a convex polygon that crosses no earlier one. Sharing an end "
                      "is allowed.",
             .notation = "the polygons left, ascending: 3,5", .example = "diagonals 12",
             .parameters = PARAMETERS},
    .family = &RULE,
    .open = heaps_open,
    .known = known,
    .theorem = &THEOREM,
    .derive = derive,
    .tameness = tameness,
    HEAP_HOOKS,
};
