#include "games/families/walker.h"

static const Walker WALK = {{{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}},
                            4,
                            false,
                            "two left and one up or down, or two down and one left or right, on the board"};

const Game KNIGHTS = {
    .base = {WALKER_CALLBACKS, .name = "knights", .alias = "knight",
             .rules = "Move a knight two left and one up or down, or two down and one left or right, staying "
                      "on the board. It starts top right.",
             .example = "knights --board 8x8"},
    .family = &WALK,
    .display.reading =
        "A position is written as the knight's square, and then the top right square of the board.",
    .display.draw = walker_draw,
    .display.describe = walker_describe,
    .display.play = walker_play,
};
