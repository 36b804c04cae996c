/* A position is the piles, ascending. */
#include "games/sink.h"

static const solve_parameter PARAMETERS[] = {
    {"piles", "the size of each pile", SOLVE_NUMBERS, SOLVE_POSITIONAL, 1, 0}, {0}};

static void start(Sink *sink) {
  const Position piles = solve_numbers(sink, 0);
  int64_t *words = solve_part(sink, piles.words, piles.length);
  if (words) numbers_sort(sink->context, words, piles.length);
}

static int64_t largest(Position piles) { return piles.words[piles.length - 1]; }
static int64_t half(int64_t pile) { return (pile + 1) / 2; }

/* The scratch holds the larger piece of each pile. */
static bool leave_pieces(Position piles, Sink *sink) {
  size_t count = 0;
  for (size_t i = 0; i < piles.length; i++) count += piles.words[i] > 1 ? 2 : 1;
  int64_t *left = solve_part(sink, NULL, count);
  for (size_t i = 0, next = 0; left && i < piles.length; i++) {
    left[next++] = sink->scratch.items[i];
    if (piles.words[i] > 1) left[next++] = piles.words[i] - sink->scratch.items[i];
  }
  return left && numbers_sort(sink->context, left, count) && solve_move(sink, NULL);
}

/* Writes the moves whose largest piece is `top`, and where the last pile to give such a piece is `giver`.
 * Equal piles are split in one order only. */
static bool each_split(Position piles, size_t giver, int64_t top, Sink *sink) {
  if (!words_assign(sink->context, &sink->scratch, piles)) return false;
  int64_t *larger = sink->scratch.items;
  for (size_t i = 0; i < piles.length; i++) larger[i] = i == giver ? top : half(piles.words[i]);
  while (leave_pieces(piles, sink)) {
    size_t i = 0;
    for (; i < piles.length; i++) {
      const bool has_twin = i + 1 < piles.length && piles.words[i + 1] == piles.words[i];
      if (i != giver && larger[i] < minimum(has_twin ? larger[i + 1] : piles.words[i] - 1, top - (i > giver)))
        break;
      if (i != giver) larger[i] = half(piles.words[i]);
    }
    if (i == piles.length) return true;
    larger[i]++;
  }
  return false;
}

static bool each_with_top(Position piles, int64_t top, Sink *sink) {
  for (size_t giver = piles.length; giver-- > 0 && piles.words[giver] > top;) {
    const bool is_last = giver + 1 == piles.length;
    if (!is_last && (piles.words[giver] == piles.words[giver + 1] || half(largest(piles)) == top)) continue;
    if (!each_split(piles, giver, top, sink)) return false;
  }
  return true;
}

static void moves(Position piles, Sink *sink) {
  for (int64_t top = half(largest(piles)); top < largest(piles) && each_with_top(piles, top, sink);) top++;
}

/* Marks two unused pieces that make up the pile, with the smaller at `from` or later. Gives their places. */
static bool match(const Words *pieces, int64_t *used, int64_t pile, size_t from, int64_t pair[2],
                  Context *context) {
  for (size_t low = from, high = pieces->count - 1; low < high && context_work(context, 1);) {
    const int64_t sum = pieces->items[low] + pieces->items[high];
    if (used[low] || (!used[high] && sum < pile))
      low++;
    else if (used[high] || sum > pile)
      high--;
    else {
      pair[0] = (int64_t)low;
      pair[1] = (int64_t)high;
      used[low] = used[high] = true;
      return true;
    }
  }
  return false;
}

/* Pairs the pieces off, pile by pile, going back where that fails. Piles of 1 stay as they are. */
static bool is_split_of(Position piles, const Words *pieces, Context *context) {
  size_t ones = 0, from = 0;
  while (ones < piles.length && piles.words[ones] == 1) ones++;
  if (ones == piles.length || pieces->count != 2 * piles.length - ones || pieces->items[0] < 1 ||
      (ones && pieces->items[ones - 1] != 1))
    return false;
  int64_t *used = allocate(context, pieces->count + 2 * piles.length, sizeof *used);
  if (!used) return false;
  int64_t *pairs = used + pieces->count;
  size_t pile = ones;
  while (pile < piles.length && context_ok(context))
    if (match(pieces, used, piles.words[pile], from > ones ? from : ones, &pairs[2 * pile], context)) {
      pile++;
      from = 0;
    } else if (pile == ones)
      break;
    else {
      const int64_t *pair = &pairs[2 * --pile];
      used[pair[0]] = used[pair[1]] = false;
      for (from = (size_t)pair[0]; from < pieces->count && pieces->items[from] == pieces->items[pair[0]];)
        from++;
    }
  release(context, used);
  return pile == piles.length;
}

static void play(const Parts *before, const char *move, Sink *sink) {
  Words *pieces = &sink->scratch;
  if (!parse_numbers(sink->context, move, pieces) ||
      !numbers_sort(sink->context, pieces->items, pieces->count) ||
      !is_split_of(parts_at(before, 0), pieces, sink->context))
    solve_refuse(sink, "a move lists all the piles left, with each pile of two or more split in two");
  sink_scratch_part(sink);
}

/* From a largest pile of m, the next largest can be anything from half of m to m - 1, whatever the other
 * piles are. So they make no difference to the game. */
static void canonical(Position piles, Sink *sink) { solve_part(sink, &piles.words[piles.length - 1], 1); }

/* THEOREM has the proof. */
static Facts known(Position piles, Sink *sink) {
  (void)sink;
  int64_t pile = largest(piles);
  while (pile % 2 == 1) pile /= 2;
  return exactly((uint64_t)pile / 2);
}

/* The same argument holds in misère play, with 0 and 1 exchanged from the start. */
static Tameness tameness(Position piles, const Sink *sink) {
  (void)sink;
  return value_of(known(piles, NULL)) <= 1 ? FICKLE : FIRM;
}

static bool aim(Position piles, Aim aim, Sink *sink) {
  int64_t top = maximum(2 * (int64_t)aimed_value(aim), 1);
  while (top < half(largest(piles))) top = 2 * top + 1;
  each_with_top(piles, top, sink);
  return true;
}

static const Theorem THEOREM = {
    "only the largest pile matters",
    "Let the largest pile be m. After a move the largest can be anything from half of m, rounded up, to m - "
    "1, whatever the other piles are: halve those. So only m matters.\n"
    "\n"
    "The player to move loses exactly when m is 1, 3, 7, 15 and so on, one less than a power of two. From "
    "2^k - 1 the largest pile stays above 2^(k-1) - 1, and from any other m the next such number below is in "
    "reach. So the winner always moves back into the losing positions, and the loser must leave them, until "
    "no move is left.\n"
    "\n"
    "The piles from k to 2k have the values 0 to k, once each. For 2k needs the new value k, and 2k+1 takes "
    "over the value of k, which it can no longer reach.\n",
    false};

static void derive(Sink *sink, Formula *formula) {
  const char *piles =
      formula->misere ? NULL : for_each_pile(sink, solve_numbers(sink, 0).length, "", "", ", ");
  if (!piles) return;
  formula->theorem = &THEOREM;
  formula->says = "the second player wins exactly when the largest pile is one less than a power of two";
  formula->second = arena_print(sink->context, &sink->instance->arena, "power(max([%s]) + 1, 2)", piles);
}

const Game SPLIT_ALL = {
    .base = {.size = sizeof(solve_game),
             .name = "split-all",
             .rules = "Split every pile of two or more into two non-empty piles, all at once.",
             .notation = "the piles left, ascending: 1,2,3,3",
             .example = "split-all 5 6 9",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .canonical = canonical},
    .theory.known = known,
    .theory.theorem = &THEOREM,
    .theory.derive = derive,
    .theory.tameness = tameness,
    .theory.aim = aim,
    .display.play = play,
    .hints.effort = largest,
};
