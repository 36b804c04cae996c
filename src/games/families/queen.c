/* Wythoff's theorem: the losing positions are (floor(kφ), floor(kφ) + k) and their mirror images.
 *
 * Since 1/φ + 1/φ² = 1, the sequences floor(kφ) and floor(kφ²) = floor(kφ) + k hold each positive number
 * once between them (Beatty). So each row, column and diagonal has just one such position, and no move
 * joins two. From (a, b) with a <= b: if the partner of a is below b, go there. If it is above b, then
 * a = floor(kφ) with k > b - a, and the position on this diagonal lies lower down. */
#include "walker.h"

const Walker QUEEN_WALK = {
    {{-1, 0}, {0, -1}, {-1, -1}}, 3, true, "any distance left, down, or diagonally left and down"};

const Theorem QUEEN_THEOREM = {.name = "Wythoff's golden ratio"};

Facts queen_known(Position position, Sink *sink) {
  (void)sink;
  const int64_t a = position.words[0], b = position.words[1];
  if (a == 0) return exactly((uint64_t)b); /* A Nim heap. */
  return a == times_golden_ratio(b - a) ? exactly(0) : NOT_ZERO;
}

/* Within the 3x3 corner, the six positions of value 0 or 1 take up the same three rows, columns and
 * diagonals for either value. So every position outside that can reach one kind can reach the other, and
 * it makes no difference there that misère play exchanges them. */
Temper queen_temper(Position position, const Sink *sink) {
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
