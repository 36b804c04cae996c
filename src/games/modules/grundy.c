#include "games/families/heaps.h"

static const solve_parameter PARAMETERS[] = {
    {"heaps", "the size of each heap", SOLVE_NUMBERS, SOLVE_POSITIONAL, 0, 0}, {0}};

const Game GRUNDY = {
    .base = {HEAP_CALLBACKS, .name = "grundy", .rules = "Split a heap into two unequal heaps.",
             .notation = "the heaps left, ascending: 3,5", .example = "grundy 18", .parameters = PARAMETERS},
    .structure.heaps = {"4", .unequal = true},
    .family = "heap",
    .open = heaps_open,

    HEAP_HOOKS,
};
