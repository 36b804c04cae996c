/* A polygon of n sides has room for n - 3 diagonals. Drawing one shares the rest of that room between two
 * polygons in any way, which is the octal game 0.7 with a triangle for the empty heap. */
#include "heaps.h"

static const HeapRule RULE = {"07", .empty = 3, .noun = "polygon"};

static const solve_parameter PARAMETERS[] = {
    {"polygons", "the sides of each convex polygon", SOLVE_NUMBERS, SOLVE_POSITIONAL, 3, 0}, {0}};

/* Every play has the same length, as with heaps of 1. */
static Temper temper(Position position, const Sink *sink) {
  (void)position;
  (void)sink;
  return FICKLE;
}

const Game DIAGONALS = {
    .base = {HEAP_CALLBACKS, .name = "diagonals", .alias = "diagonal",
             .rules = "Draw a new diagonal of a convex polygon that crosses no earlier one. Sharing an end "
                      "is allowed.",
             .notation = "the polygons left, ascending: 3,5", .example = "diagonals 12",
             .parameters = PARAMETERS},
    .family = &RULE,
    .open = heaps_open,
    .temper = temper,
    HEAP_HOOKS,
};
