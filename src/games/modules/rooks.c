/* The distances to the two edges are two Nim heaps. */
#include "walker.h"

static const Walker WALK = {{{-1, 0}, {0, -1}}, 2, true, "any distance left or down"};

static Facts known(Position position, Sink *sink) {
  (void)sink;
  return exactly((uint64_t)(position.words[0] ^ position.words[1]));
}

static Temper temper(Position position, const Sink *sink) {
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

static const Theorem THEOREM = {.name = "a rook is two Nim heaps"};

const Game ROOKS = {
    .base = {WALKER_CALLBACKS, .name = "rooks", .alias = "rook",
             .rules = "Move a rook any distance left or down. It starts top right, and stops at a1.",
             .example = "rooks --board 8x8"},
    .family = &WALK,
    .known = known,
    .theorem = &THEOREM,
    .temper = temper,
    .aim = aim,
    .play = walker_play,
};
