#include "games/families/walker.h"

const Walker QUEEN_WALK = {
    {{-1, 0}, {0, -1}, {-1, -1}}, 3, true, "any distance left, down, or diagonally left and down"};

const Theorem QUEEN_THEOREM = {
    "Wythoff's golden ratio",
    "Take the two piles, or the queen's distances from the edges, as a and b. Let phi be the golden ratio. "
    "The player to move loses exactly at floor(k phi), floor(k phi) + k for k = 0, 1, 2 and so on, in either "
    "order.\n"
    "\n"
    "Since 1/phi + 1/phi^2 = 1, the sequences floor(k phi) and floor(k phi^2) = floor(k phi) + k hold each "
    "positive number once between them (Beatty's theorem). So each number has one partner, and each "
    "difference k occurs once. A move keeps a number or the difference, so no move joins two of these "
    "pairs.\n"
    "\n"
    "From any other a <= b there is a move to one. If the partner of a is below b, lower b to it. If it is "
    "above b, then a = floor(k phi) with k > b - a. So the pair with the difference b - a is lower than a,b, "
    "and equal amounts can be taken from both.\n"
    "\n"
    "So the winner always moves back into the losing positions, and the loser must leave them, until no move "
    "is left. Where a is 0, b is just a Nim heap.\n",
    false};

Facts queen_known(Position position, Sink *sink) {
  (void)sink;
  const int64_t a = position.words[0], b = position.words[1];
  if (a == 0) return exactly((uint64_t)b); /* A Nim heap. */
  return a == times_golden_ratio(b - a) ? exactly(0) : NOT_ZERO;
}

/* Within the 3x3 corner, the six positions of value 0 or 1 take up the same three rows, columns and
 * diagonals for either value. So every position outside that can reach one kind can reach the other, and
 * it makes no difference there that misère play exchanges them. */
Tameness queen_tameness(Position position, const Sink *sink) {
  (void)sink;
  const int64_t a = position.words[0], b = position.words[1];
  return b <= 2 && (a + b) % 3 != 2 ? FICKLE : FIRM;
}

/* With f = floor(n/φ): if n = floor(kφ) then k = f + 1 and its partner is n + k. Otherwise the partner is f.
 */
static int64_t partner(int64_t n) {
  const int64_t f = times_golden_ratio(n) - n;
  return times_golden_ratio(f + 1) == n ? n + f + 1 : f;
}

bool queen_aim(Position position, Aim aim, Sink *sink) {
  if (aim.value != 0) return false;
  const int64_t x = position.words[0], y = position.words[1];
  const int64_t down = minimum(x, y) - times_golden_ratio((int64_t)magnitude(x - y));
  (void)(walker_offer(position, (Square){partner(y), y}, sink) &&
         walker_offer(position, (Square){x, partner(x)}, sink) &&
         walker_offer(position, (Square){x - down, y - down}, sink) &&
         walker_offer_corner(position, 3, sink));
  return true;
}
