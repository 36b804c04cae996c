/* A queen's walk, told as two piles. */
#include "games/families/walker.h"

enum { A, B };

static const solve_parameter PARAMETERS[] = {{"a", "the first pile", SOLVE_NUMBER, SOLVE_POSITIONAL, 0, 0},
                                             {"b", "the second pile", SOLVE_NUMBER, SOLVE_POSITIONAL, 0, 0},
                                             {0}};

static void start(Sink *sink) {
  solve_part(sink, (const int64_t[]){solve_number(sink, A), solve_number(sink, B)}, 2);
}

static void name_move(Position from, const int64_t *detail, Sink *sink) {
  const int64_t first = from.words[0] - detail[0], second = from.words[1] - detail[1];
  solve_says(sink, "take %" PRId64 " from %s", maximum(first, second),
             first == second ? "both piles"
             : first         ? "the first pile"
                             : "the second pile");
}

static void play(const Parts *before, const char *move, Sink *sink) {
  const Position from = parts_at(before, 0);
  const Words *left = &sink->scratch;
  if (!parse_numbers(sink->context, move, &sink->scratch) || left->count != 2)
    solve_refuse(sink, "a move is the two piles left, as in 3,5");
  else if (walker_can_go(from, (Square){left->items[0], left->items[1]}, sink))
    sink_scratch_part(sink);
  else
    solve_refuse(sink, "the piles are %" PRId64 ",%" PRId64 "; take from one of them, or equally from both",
                 from.words[0], from.words[1]);
}

static const Formula FORMULAS[] = {
    {&QUEEN_THEOREM,
     .says = "the second player wins exactly at floor(k phi), floor(k phi^2), where phi is the golden ratio",
     .second = "min(a, b) == (abs(a - b) + isqrt(5 * (a - b)^2)) / 2"},
    {0}};

static void write_rules(size_t parts, Sink *sink) {
  (void)parts;
  solve_says(sink, "position a, b\nmove a - k, b for k in 1..a\nmove a, b - k for k in 1..b\nmove a - k, b - "
                   "k for k in 1..min(a, b)\n");
}

const Game WYTHOFF = {
    .base = {.size = sizeof(solve_game),
             .name = "wythoff",
             .rules = "Take any number from one of two piles, or the same number from both.",
             .notation = "the piles left: 3,5",
             .example = "wythoff 6 7",
             .parameters = PARAMETERS,
             .start = start,
             .moves = walker_moves,
             .name_move = name_move,
             .canonical = walker_canonical},
    .structure.rays = {QUEEN_DIRECTIONS, .count = 2},
    .family = &QUEEN_WALK,
    .theory.known = queen_known,
    .theory.theorem = &QUEEN_THEOREM,

    .theory.formulas = FORMULAS,
    .theory.has_every_size = true,
    .theory.tameness = queen_tameness,
    .theory.aim = queen_aim,
    .theory.write_rules = write_rules,
    .display.play = play,
};
