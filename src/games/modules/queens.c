#include "games/families/walker.h"

static const Formula FORMULAS[] = {
    {&QUEEN_THEOREM,
     .says = "the second player wins exactly where the distances are floor(k phi), floor(k phi^2)",
     .second = "min(rows, cols) - 1 == (abs(rows - cols) + isqrt(5 * (rows - cols)^2)) / 2"},
    {0}};

const Game QUEENS = {
    .base = {WALKER_CALLBACKS, .name = "queens", .alias = "queen",
             .rules = "Move a queen any distance left, down, or diagonally left and down. It starts top "
                      "right, and stops at a1.",
             .example = "queens --board 8x8 --at g8"},
    .structure.rays = {QUEEN_DIRECTIONS, .count = 2},
    .family = &QUEEN_WALK,
    .theory.known = queen_known,
    .theory.theorem = &QUEEN_THEOREM,

    .theory.formulas = FORMULAS,
    .theory.has_every_size = true,
    .theory.tameness = queen_tameness,
    .theory.aim = queen_aim,
    .display.draw = walker_draw,
    .display.describe = walker_describe,
    .display.play = walker_play,
};
