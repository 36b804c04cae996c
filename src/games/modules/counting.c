/* A position is the number reached, and the target. */
#include "games/sink.h"

enum { TARGET, STEPS, CARRY, FROM };

static const solve_parameter PARAMETERS[] = {
    {"target", "the number that may not be passed (9999)", SOLVE_NUMBER, SOLVE_OPTIONAL, 0, 9999},
    {"steps", "the most additions in one move (5)", SOLVE_NUMBER, SOLVE_OPTIONAL | SOLVE_RULE, 1, 5},
    {"carry", "allow additions that carry", SOLVE_FLAG, SOLVE_RULE, 0, 0},
    {"from", "the number to begin with (0)", SOLVE_NUMBER, SOLVE_OPTIONAL, 0, 0},
    {0}};

static void start(Sink *sink) {
  const int64_t words[] = {solve_number(sink, FROM), solve_number(sink, TARGET)};
  if (words[0] > words[1])
    solve_no_position(sink, "--from %" PRId64 " must be at most --target %" PRId64, words[0], words[1]);
  solve_part(sink, words, 2);
}

/* Adds the unit some times, and then the smaller units. Ten of a unit are better added as one of the next,
 * so only thousands come more than nine times, and no number is reached twice. */
static bool add(Position from, int64_t number, int64_t unit, int64_t steps, Sink *sink) {
  const int64_t target = from.words[1];
  if (unit == 0 || steps == 0)
    return number == from.words[0] ||
           (solve_part(sink, (const int64_t[]){number, target}, 2) && solve_move(sink, &number));
  const int64_t room = !solve_given(sink, CARRY) ? 9 - number / unit % 10 : unit < 1000 ? 9 : steps;
  for (int64_t times = 0; times <= minimum(room, steps) && number <= target; times++, number += unit)
    if (!add(from, number, unit / 10, steps - times, sink)) return false;
  return true;
}

static void moves(Position position, Sink *sink) {
  add(position, position.words[0], 1000, solve_number(sink, STEPS), sink);
}

static void name_move(Position from, const int64_t *reached, Sink *sink) {
  solve_name(sink, "%" PRId64, *reached);
  solve_says(sink, "add %" PRId64, *reached - from.words[0]);
}

/* Where additions may carry, only the distance to the target matters. */
static void canonical(Position position, Sink *sink) {
  const int64_t base = solve_given(sink, CARRY) ? position.words[0] : 0;
  solve_part(sink, (const int64_t[]){position.words[0] - base, position.words[1] - base}, 2);
}

static int64_t effort(Position position) { return position.words[1] - position.words[0]; }

const Game COUNTING = {
    .base = {.size = sizeof(solve_game),
             .name = "counting",
             .rules = "Make from 1 to --steps additions, each of 1, 10, 100 or 1000, never passing the "
                      "target. Without --carry, no addition may carry. A player who is stuck loses.",
             .notation = "the number reached: 1021",
             .example = "counting --target 120 --steps 3",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move,
             .canonical = canonical},
    .hints.effort = effort,
};
