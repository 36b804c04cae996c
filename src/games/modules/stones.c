/* A position is a word for each space, and then whether the full row has occurred.
 *
 * With two or more gaps, a move either adds a stone, or takes the leftmost gap further left or the rightmost
 * further right. So no such arrangement can recur, and the history need only hold those with one gap or none.
 */
#include "games/sink.h"

enum { STONE = 1, WAS_THE_ONLY_GAP = 2 };

static const solve_parameter PARAMETERS[] = {{"spaces", "the length of the row", SOLVE_NUMBER, 0, 1, 0}, {0}};

/* Enters an arrangement in its own history. False if it is there already. */
static bool record(int64_t *row, size_t spaces) {
  size_t gaps = 0, gap = spaces;
  for (size_t i = 0; i < spaces; i++)
    if (!(row[i] & STONE) && gaps++ == 0) gap = i;
  if (gaps > 1) return true;
  const bool is_new = !(row[gap] & WAS_THE_ONLY_GAP);
  row[gap] |= WAS_THE_ONLY_GAP;
  return is_new;
}

static void start(Sink *sink) {
  const int64_t spaces = solve_number(sink, 0);
  if (spaces > MOST_CELLS)
    context_fail(sink->context, FAULT_LIMIT, "--spaces %" PRId64 " is past the limit of 65,536; use fewer",
                 spaces);
  int64_t *row = context_ok(sink->context) ? solve_part(sink, NULL, (size_t)spaces + 1) : NULL;
  if (row) record(row, (size_t)spaces);
}

static void lift(int64_t *row, int64_t spaces, int64_t at) {
  for (int64_t step = -1; step <= 1; step += 2) {
    int64_t gap = at;
    while (gap >= 0 && gap < spaces && row[gap] & STONE) gap += step;
    if (gap >= 0 && gap < spaces) row[gap] |= STONE;
  }
}

static void moves(Position position, Sink *sink) {
  const size_t spaces = position.length - 1;
  for (int64_t at = 0; at < (int64_t)spaces && words_assign(sink->context, &sink->scratch, position); at++) {
    int64_t *row = sink->scratch.items;
    if (row[at] & STONE) lift(row, (int64_t)spaces, at);
    row[at] ^= STONE;
    if (record(row, spaces) && (!sink_scratch_part(sink) || !solve_move(sink, &at))) return;
  }
}

static void name_move(Position from, const int64_t *at, Sink *sink) {
  solve_name(sink, "%" PRId64, *at + 1);
  solve_says(sink, "%s space %" PRId64, from.words[*at] & STONE ? "lift the stone from" : "put a stone on",
             *at + 1);
}

/* The arrangements with one gap or none all lead to each other, so there it only matters how many are
 * unused: as many as in a full row of that length. Before that, a row is the same as its mirror image. */
static void canonical(Position position, Sink *sink) {
  const size_t spaces = position.length - 1;
  size_t unused = 0;
  for (size_t i = 0; i <= spaces; i++) unused += !(position.words[i] & WAS_THE_ONLY_GAP);
  const bool is_late = unused <= spaces;
  int64_t *row = solve_part(sink, NULL, is_late ? unused + 1 : position.length);
  if (!row) return;
  for (size_t i = 0; i < (is_late ? unused : spaces); i++)
    row[i] = is_late ? STONE : position.words[spaces - 1 - i];
  if (is_late)
    row[unused] = WAS_THE_ONLY_GAP;
  else if (position_compare(position, (Position){row, position.length}) < 0)
    for (size_t i = 0; i < spaces; i++) row[i] = position.words[i];
}

static void describe(Position position, Sink *sink) {
  for (size_t i = 0; i + 1 < position.length; i++)
    solve_name(sink, "%c", position.words[i] & STONE ? 'o' : '.');
  for (size_t i = 0; i < position.length; i++)
    if (position.words[i] & WAS_THE_ONLY_GAP)
      solve_name(sink, i + 1 < position.length ? ";seen-gap=%zu" : ";seen-full", i + 1);
}

static int64_t effort(Position position) {
  int64_t gaps = 0;
  for (size_t i = 0; i < position.length; i++) gaps += position.words[i] == 0;
  return gaps;
}

const Game STONES = {
    .base = {.size = sizeof(solve_game),
             .name = "stones",
             .alias = "stone",
             .rules = "Put a stone on an empty space of a row; or lift a stone, and put one on the nearest "
                      "empty space on each side that has one. No arrangement may occur twice.",
             .notation = "the space, from 1: 4",
             .example = "stones --spaces 7",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move,
             .canonical = canonical},
    .display.describe = describe,
    .hints.effort = effort,
};
