/* The distances to the two edges are two Nim heaps. */
#include "games/families/walker.h"

static const Walker WALK = {{{-1, 0}, {0, -1}}, 2, true, "any distance left or down"};

static Facts known(Position position, Sink *sink) {
  (void)sink;
  return exactly((uint64_t)(position.words[0] ^ position.words[1]));
}

static Tameness tameness(Position position, const Sink *sink) {
  (void)sink;
  return position.words[1] <= 1 ? FICKLE : FIRM;
}

static bool aim(Position position, Aim aim, Sink *sink) {
  const int64_t x = position.words[0], y = position.words[1];
  (void)(walker_offer(position, (Square){y ^ (int64_t)aim.value, y}, sink) &&
         walker_offer(position, (Square){x, x ^ (int64_t)aim.value}, sink) &&
         walker_offer_corner(position, 2, sink));
  return true;
}

static const Theorem THEOREM = {
    "a rook is two Nim heaps",
    "Let the rook be x columns from the left edge and y rows from the bottom. A move lowers x or y by any "
    "amount, so these are two Nim heaps, and the value is x xor y.\n"
    "\n"
    "The player to move loses exactly on the diagonal x = y. Every move from the diagonal leaves it, and "
    "from any other square the greater distance can be lowered to the smaller. So the winner always moves "
    "back into the losing positions, and the loser must leave them, until no move is left.\n",
    false};

static const Theorem MISERE = {
    "the diagonal, bent at the corner",
    "Whoever reaches a1 loses. The player to move loses exactly on a2, b1 and the diagonal from c3 up.\n"
    "\n"
    "Each row and each column has just one of these squares, so no move joins two, and none of them is a1. "
    "From any other square but a1 one of them can be reached: in the two lowest rows go left to b1 or a2, in "
    "the two leftmost columns go down to a2 or b1, and elsewhere go to the diagonal. So the winner always "
    "moves onto them, and in the end the loser must go from a2 or b1 to a1.\n",
    false};

static const Formula FORMULAS[] = {
    {&THEOREM, .says = "the second player wins exactly on square boards", .second = "rows == cols",
     .value = "(rows - 1) xor (cols - 1)"},
    {&MISERE, true, .says = "the second player wins exactly on squares from 3x3, on 1x2 and on 2x1",
     .second = "rows == cols and rows >= 3 or rows + cols == 3"},
    {0}};

const Game ROOKS = {
    .base = {WALKER_CALLBACKS, .name = "rooks", .alias = "rook",
             .rules = "Move a rook any distance left or down. It starts top right, and stops at a1.",
             .example = "rooks --board 8x8"},
    .family = &WALK,
    .theory.known = known,
    .theory.theorem = &THEOREM,
    .theory.formulas = FORMULAS,
    .theory.has_every_size = true,
    .theory.tameness = tameness,
    .theory.aim = aim,
    .display.draw = walker_draw,
    .display.describe = walker_describe,
    .display.play = walker_play,
};
