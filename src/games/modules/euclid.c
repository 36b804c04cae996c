/* A position is the two piles. */
#include "games/sink.h"

static const solve_parameter PARAMETERS[] = {{"a", "the first pile", SOLVE_NUMBER, SOLVE_POSITIONAL, 0, 0},
                                             {"b", "the second pile", SOLVE_NUMBER, SOLVE_POSITIONAL, 0, 0},
                                             {0}};

static void start(Sink *sink) {
  solve_part(sink, (const int64_t[]){solve_number(sink, 0), solve_number(sink, 1)}, 2);
}

/* Leaves in one pile its remainder, and the other pile some times over, if that is less than it has. */
static bool offer(Position from, size_t pile, int64_t times, Sink *sink) {
  const int64_t other = from.words[1 - pile];
  if (other == 0 || times >= from.words[pile] / other) return true;
  int64_t left[] = {other, other};
  left[pile] = from.words[pile] % other + times * other;
  return solve_part(sink, left, 2) && solve_move(sink, left);
}

static void moves(Position position, Sink *sink) {
  for (size_t pile = 0; pile < 2 && position.words[1 - pile] > 0; pile++)
    for (int64_t times = 0; times < position.words[pile] / position.words[1 - pile]; times++)
      if (!offer(position, pile, times, sink)) return;
}

static void name_move(Position from, const int64_t *left, Sink *sink) {
  const size_t pile = left[0] == from.words[0];
  solve_says(sink, "take %" PRId64 " from the %s pile", from.words[pile] - left[pile],
             pile ? "second" : "first");
}

static void play(const Parts *before, const char *move, Sink *sink) {
  const int64_t *piles = parts_at(before, 0).words;
  if (!parse_numbers(sink->context, move, &sink->scratch) || sink->scratch.count != 2) {
    solve_refuse(sink, "a move is the two piles left, as in 3,5");
    return;
  }
  const size_t pile = sink->scratch.items[0] == piles[0];
  const int64_t other = piles[1 - pile], taken = piles[pile] - sink->scratch.items[pile];
  if (other == 0 || sink->scratch.items[1 - pile] != other || taken <= 0 || taken % other != 0)
    solve_refuse(sink,
                 "the piles are %" PRId64 ",%" PRId64 "; take a positive multiple of one from the other",
                 piles[0], piles[1]);
  sink_scratch_part(sink);
}

static void canonical(Position position, Sink *sink) {
  const int64_t a = position.words[0], b = position.words[1];
  solve_part(sink, (const int64_t[]){minimum(a, b), maximum(a, b)}, 2);
}

/* As THEOREM says. The recursion is Euclid's algorithm, under 90 deep. */
static int64_t value(int64_t a, int64_t b, int64_t when_over) {
  if (a == 0) return when_over;
  return b / a - (b / a <= value(b % a, a, when_over));
}

static Facts known(Position position, Sink *sink) {
  (void)sink;
  return exactly((uint64_t)value(position.words[0], position.words[1], 0));
}

/* The two conventions exchange 0 and 1 until some q is 2 or more. That position reaches both, and from
 * there on they agree. */
static Tameness tameness(Position position, const Sink *sink) {
  (void)sink;
  const int64_t a = position.words[0], b = position.words[1];
  return value(a, b, 0) == value(a, b, 1) ? FIRM : FICKLE;
}

static bool aim(Position position, Aim aim, Sink *sink) {
  const int64_t times[] = {0, 1, 2, (int64_t)aim.value, (int64_t)aim.value + 1};
  for (size_t i = 0; i < 2 * COUNT_OF(times) && offer(position, i % 2, times[i / 2], sink);) i++;
  return true;
}

static const Theorem THEOREM = {
    "the quotients of Euclid's algorithm",
    "Let the piles be a and b = qa + r, with a <= b and r < a. The options are a,r and a,r + q'a for each q' "
    "from 1 below q. So as q goes 1, 2, 3, the values go 0, 1, 2, but skip the value of r,a. That one is "
    "found in the same way, by Euclid's algorithm, and an empty pile has the value 0.\n",
    false};

static const Theorem RATIO = {
    "the golden ratio",
    "Let the piles be a <= b, and let phi be the golden ratio. If a divides b, the player to move empties b "
    "and wins. Otherwise they lose exactly when b/a < phi.\n"
    "\n"
    "If 1 < b/a < phi, the only move leaves b - a and a. Their ratio exceeds 1/(phi - 1), which is phi.\n"
    "\n"
    "If b/a > phi, let r be the remainder of b by a. If a/r < phi, leave r and a. If a/r > phi, then (a + "
    "r)/a < 1 + 1/phi = phi. So a + r is less than b, and leaving a and a + r is a move. Either way the "
    "opponent gets unequal piles with a ratio below phi, and cannot empty one.\n",
    false};

static const Formula FORMULAS[] = {
    {&RATIO,
     .says = "the first player wins exactly when the piles are equal or their ratio "
             "exceeds the golden ratio, and neither is empty",
     .second = "a * b == 0 or a != b and abs(a * a - b * b) < a * b"},
    {0}};

static void write_rules(size_t parts, Sink *sink) {
  (void)parts;
  solve_says(sink, "position a, b\nend if a == 0 or b == 0\nmove a - k * b, b for k in 1..a / b\nmove a, b - "
                   "k * a for k in 1..b / a\n");
}

const Game EUCLID = {
    .base = {.size = sizeof(solve_game),
             .name = "euclid",
             .rules = "Take a positive multiple of one pile from the other. Emptying a pile wins.",
             .notation = "the piles left: 3,5",
             .example = "euclid 89 25",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move,
             .canonical = canonical},
    .theory.known = known,
    .theory.theorem = &THEOREM,
    .theory.formulas = FORMULAS,
    .theory.tameness = tameness,
    .theory.aim = aim,
    .theory.write_rules = write_rules,
    .display.play = play,
};
