#include "games/families/walker.h"

static const Walker WALK = {
    {{-1, 0}, {0, -1}, {-1, -1}}, 3, false, "one step left, down, or diagonally left and down"};

/* THEOREM has the proof. */
static Facts known(Position position, Sink *sink) {
  (void)sink;
  const int64_t x = position.words[0], y = position.words[1];
  return exactly((uint64_t)((x + y) % 2 + x % 2 * 2));
}

/* Along an edge all moves are forced, as with heaps of 1. A square beside the edge reaches both a 0 and a 1
 * on it, so it makes no difference further in that misère play exchanges them. */
static Tameness tameness(Position position, const Sink *sink) {
  (void)sink;
  return position.words[0] == 0 ? FICKLE : FIRM;
}

static const Theorem THEOREM = {
    "the parity of the king's distances",
    "Let the king be x columns from the left edge and y rows from the bottom. The player to move loses "
    "exactly where x and y are both even. Every move from such a square makes one or both odd, and from any "
    "other square one step lowers just the odd ones. So the winner always moves back into the losing "
    "positions, and the loser must leave them, until no move is left.\n"
    "\n"
    "With x <= y, the value is (x + y) mod 2, plus 2 where x is odd. By induction: a straight step changes "
    "the parity of the sum, and the diagonal one keeps it while it changes that of x, so no option has this "
    "value. Where x is odd, the step across and the diagonal step give 0 and 1, and if y is even the step "
    "along gives 2. Where x is even and y odd, that step gives 0.\n",
    false};

static const Theorem MISERE = {
    "the parity of the king's distances, reversed on the edges",
    "Whoever reaches a1 loses. Let the king be x columns from the left edge and y rows from the bottom. On "
    "an edge all moves are forced, so there the player to move loses exactly at an odd distance from a1.\n"
    "\n"
    "A square with x = 1 or y = 1, and not on an edge, reaches two neighbouring squares of an edge. One of "
    "them is at an odd distance, so the player to move wins.\n"
    "\n"
    "Where x and y are at least 2, the player to move loses exactly where both are even. Every move from "
    "there makes one of them odd and stays off the edges. From any other such square, one step lowers just "
    "the odd ones, and keeps both at least 2.\n",
    false};

static const Formula FORMULAS[] = {
    {&THEOREM, .says = "the second player wins exactly when both sides are odd",
     .second = "odd(rows) and odd(cols)",
     .value = "(rows + cols) mod 2 + 2 * (if rows <= cols then even(rows) else even(cols))"},
    {&MISERE, true,
     .says = "the second player wins exactly when both sides are odd and at least 3, or one is 1 and the "
             "other even",
     .second = "if rows == 1 or cols == 1 then odd(rows + cols) else odd(rows) and odd(cols)"},
    {0}};

const Game KINGS = {
    .base = {WALKER_CALLBACKS, .name = "kings", .alias = "king",
             .rules = "Move a king one step left, down, or diagonally left and down. It starts top right, "
                      "and stops at a1.",
             .example = "kings --board 8x8"},
    .family = &WALK,
    .theory.known = known,
    .theory.theorem = &THEOREM,
    .theory.formulas = FORMULAS,
    .theory.has_every_size = true,
    .theory.tameness = tameness,
    .display.draw = walker_draw,
    .display.describe = walker_describe,
    .display.play = walker_play,
};
