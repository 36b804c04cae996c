#include "walker.h"

const Game QUEENS = {
    .base = {WALKER_CALLBACKS, .name = "queens", .alias = "queen",
             .rules = "Move a queen any distance left, down, or diagonally left and down. It starts top "
                      "right, and stops at a1.",
             .example = "queens --board 8x8 --at g8"},
    .family = &QUEEN_WALK,
    .known = queen_known,
    .theorem = &QUEEN_THEOREM,
    .temper = queen_temper,
    .aim = queen_aim,
    .play = walker_play,
};
