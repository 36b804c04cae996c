#include "walker.h"

static const Walker WALK = {
    {{-1, 0}, {0, -1}, {-1, -1}}, 3, false, "one step left, down, or diagonally left and down"};

/* Let x <= y be the distances to the edges. The value is (x + y) mod 2, plus 2 where x is odd.
 * By induction: the two straight steps change the parity of the sum, and the diagonal one keeps it while it
 * changes that of x. So no option has this value. Where x is odd, the step across and the diagonal step give
 * 0 and 1, and if y > x the step along gives the other of 2 and 3. Where x is even and y odd, that step
 * gives 0. */
static Facts known(Position position, Sink *sink) {
  (void)sink;
  const int64_t x = position.words[0], y = position.words[1];
  return exactly((uint64_t)((x + y) % 2 + x % 2 * 2));
}

/* Along an edge all moves are forced, as with heaps of 1. A square beside the edge reaches both a 0 and a 1
 * on it, so it makes no difference further in that misère play exchanges them. */
static Temper temper(Position position, const Sink *sink) {
  (void)sink;
  return position.words[0] == 0 ? FICKLE : FIRM;
}

static const Theorem THEOREM = {.name = "the parity of the king's distances"};

const Game KINGS = {
    .base = {WALKER_CALLBACKS, .name = "kings", .alias = "king",
             .rules = "Move a king one step left, down, or diagonally left and down. It starts top right, "
                      "and stops at a1.",
             .example = "kings --board 8x8"},
    .family = &WALK,
    .known = known,
    .theorem = &THEOREM,
    .temper = temper,
    .play = walker_play,
};
