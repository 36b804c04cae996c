/* A position is the places of the upper and the lower red card.
 *
 * Count the black cards above each. Moving one card lowers its count, and passing only changes which count is
 * the smaller. Neighbours have equal counts. So this is Nim on two piles, where equal piles may also be
 * lowered together, and its values can be swept along rays. */
#include "games/sink.h"

enum { UPPER, LOWER };

static const solve_parameter PARAMETERS[] = {
    {"upper", "the place of the upper red card, from the top", SOLVE_NUMBER, 0, 1, 0},
    {"lower", "the place of the lower red card", SOLVE_NUMBER, 0, 2, 0},
    {0}};

static void start(Sink *sink) {
  const int64_t places[] = {solve_number(sink, UPPER), solve_number(sink, LOWER)};
  if (places[0] < places[1])
    solve_part(sink, places, 2);
  else
    solve_no_position(sink, "--upper %" PRId64 " must be less than --lower %" PRId64, places[0], places[1]);
}

static bool can_go(Position from, int64_t upper, int64_t lower) {
  const int64_t u = from.words[0], l = from.words[1];
  if (upper < 1 || upper >= lower || upper > u || lower > l || (upper == u && lower == l)) return false;
  return upper == u || lower == l || lower == u + 1 || (l == u + 1 && lower == upper + 1);
}

static bool offer(Position from, int64_t upper, int64_t lower, Sink *sink) {
  const int64_t places[] = {upper, lower};
  return !can_go(from, upper, lower) || (solve_part(sink, places, 2) && solve_move(sink, places));
}

static void moves(Position position, Sink *sink) {
  const int64_t u = position.words[0], l = position.words[1];
  for (int64_t place = u + 1; place < l; place++)
    if (!offer(position, u, place, sink)) return;
  for (int64_t place = 1; place < u; place++)
    if (!offer(position, place, l, sink) || !offer(position, place, l == u + 1 ? place + 1 : u + 1, sink))
      return;
}

static void name_move(Position from, const int64_t *detail, Sink *sink) {
  const int64_t u = from.words[0], l = from.words[1];
  if (detail[1] == l)
    solve_says(sink, "move the upper card to place %" PRId64, detail[0]);
  else if (detail[0] == u)
    solve_says(sink, "move the lower card to place %" PRId64, detail[1]);
  else if (l == u + 1)
    solve_says(sink, "move both cards up together");
  else
    solve_says(sink, "move the lower card past the upper, to place %" PRId64, detail[0]);
}

static void play(const Parts *before, const char *move, Sink *sink) {
  const Position from = parts_at(before, 0);
  const Words *places = &sink->scratch;
  if (!parse_numbers(sink->context, move, &sink->scratch) || places->count != 2)
    solve_refuse(sink, "a move is the two new places, upper first, as in 2,4");
  else if (can_go(from, places->items[0], places->items[1]))
    sink_scratch_part(sink);
  else
    solve_refuse(sink,
                 "the cards are at %" PRId64 ",%" PRId64
                 "; move one of them higher, or both if they are neighbours",
                 from.words[0], from.words[1]);
}

/* THEOREM has the proof. */
static Facts known(Position position, Sink *sink) {
  (void)sink;
  const int64_t u = position.words[0], l = position.words[1];
  if (u == 1) return exactly((uint64_t)l - 2); /* A Nim heap. */
  return u % 2 == 0 && l == u + 2 ? exactly(0) : NOT_ZERO;
}

/* The values of 1,2 and 2,4 are 0, and those of 1,3 and 3,4 are 1. Misère play exchanges them. */
static Tameness tameness(Position position, const Sink *sink) {
  (void)sink;
  const int64_t u = position.words[0], l = position.words[1];
  return (u == 1 && l <= 3) || (u > 1 && l == 4) ? FICKLE : FIRM;
}

static bool aim(Position position, Aim aim, Sink *sink) {
  if (aim.value != 0) return false;
  const int64_t u = position.words[0], l = position.words[1];
  const int64_t places[][2] = {{u, u + 2}, {u - 1, u + 1}, {l - 2, l}, {1, 2}, {1, 3}, {2, 4}, {3, 4}};
  for (size_t i = 0; i < COUNT_OF(places) && offer(position, places[i][0], places[i][1], sink);) i++;
  return true;
}

static const Theorem THEOREM = {
    "the losing places are 1,2 and 2k,2k+2",
    "Write u,l for the places of the upper and the lower red card. The player to move loses exactly at 1,2 "
    "and at 2,4; 4,6; 6,8 and so on: an even u, with one card between. Call these the losing positions.\n"
    "\n"
    "No move joins two of them. At 1,2 there is no move. From 2k,2k+2 the cards are not neighbours, so only "
    "one moves. If the upper card moves up, the gap between them widens. If the lower moves up one place, "
    "they are neighbours at 2k,2k+1. If it passes the upper, that drops to the odd place 2k+1 and becomes "
    "the lower card. But every losing position has an even lower place, and a gap of at most one card.\n"
    "\n"
    "Every other position has a move to one. If the cards are neighbours, move both to 1,2. If u is 1, move "
    "the lower card to place 2. If u is even and l > u+2, move the lower card to u+2. If u is odd and at "
    "least 3, put the lower card in place u-1: the other drops to u+1, which gives u-1,u+1.\n"
    "\n"
    "Each move lowers u, or keeps it and lowers l, so play ends. So the winner always moves back into the "
    "losing positions, and the loser must leave them, until no move is left. With the upper card at 1, the "
    "lower one is just a Nim heap of l-2.\n",
    false};

static const Formula FORMULAS[] = {
    {&THEOREM, .says = "the second player wins exactly at 1,2 and at 2k,2k+2",
     .second = "upper == 1 and lower == 2 or even(upper) and lower == upper + 2"},
    {0}};

const Game CARDS = {
    .base = {.size = sizeof(solve_game),
             .name = "cards",
             .alias = "card-pack",
             .rules =
                 "Move one of two red cards higher in a pack; neighbours may also move up together. When the "
                 "lower passes the upper, the upper drops a place. Swapping two neighbours is not a move.",
             .notation = "the new places: 2,4",
             .example = "cards --upper 3 --lower 5",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move},
    .structure.rays = {QUEEN_DIRECTIONS, .count = 2, .only_if_equal = BOTH_PILES, .empty = {1, 2}},
    .theory.known = known,
    .theory.theorem = &THEOREM,
    .theory.formulas = FORMULAS,
    .theory.tameness = tameness,
    .theory.aim = aim,
    .display.play = play,
};
