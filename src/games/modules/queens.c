#include "games/families/walker.h"

static const Law LAWS[] = {
    {&QUEEN_THEOREM,
     .says = "the second player wins exactly where the distances are floor(k phi), floor(k phi^2)",
     .second = "min(rows, cols) - 1 == (abs(rows - cols) + isqrt(5 * (rows - cols)^2)) / 2"},
    {0}};

const Game QUEENS = {
    .base = {WALKER_CALLBACKS, .name = "queens", .alias = "queen",
             .rules = "Move a queen any distance left, down, or diagonally left and down. It starts top "
                      "right, and stops at a1.",
             .example = "queens --board 8x8 --at g8"},
    .family = &QUEEN_WALK,
    .known = queen_known,
    .theorem = &QUEEN_THEOREM,
    .solve = queen_solve,
    .close = queen_close,
    .laws = LAWS,
    .tameness = queen_tameness,
    .aim = queen_aim,
    .draw = walker_draw,
    .describe = walker_describe,
    .play = walker_play,
};
