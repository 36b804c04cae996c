/* Losing bars are rare. So in the order of rank, each bar that is still unmarked loses, and marks every bar
 * that has a bite to it. That is far less work than trying the bites of every bar. */
#include "base/bits.h"
#include "solvers/staircase/box.h"

typedef struct {
  const BarBox *box;
  uint64_t *wins;
  size_t end, least; /* The rows below `end` are being lengthened from `least`. */
  uint64_t marks;
} Marker;

static void mark_range(uint64_t *wins, size_t from, size_t end) {
  for (; from / 64 < end / 64; from = (from | 63) + 1) wins[from / 64] |= UINT64_MAX << from % 64;
  if (from < end) wins[from / 64] |= (UINT64_MAX << from % 64) & ~(UINT64_MAX << end % 64);
}

/* Marks each way to make this row longer, up to `most`, with the rows above it in the run as long or shorter.
 */
static void lengthen(Marker *marker, size_t row, size_t most, size_t rank) {
  const size_t *weights = marker->box->weights + row * (marker->box->cols + 2), least = marker->least;
  uint64_t *wins = marker->wins;
  rank -= weights[least];
  marker->marks += most - least;
  for (size_t length = least + 1; length <= most; length++) {
    const size_t longer = rank + weights[length];
    wins[longer / 64] |= UINT64_C(1) << longer % 64;
    if (row + 2 < marker->end) {
      lengthen(marker, row + 1, length, longer);
    } else if (row + 2 == marker->end) {
      const size_t *above = weights + marker->box->cols + 2, base = longer - above[least];
      for (size_t next = least + 1; next <= length; next++)
        wins[(base + above[next]) / 64] |= UINT64_C(1) << (base + above[next]) % 64;
    }
  }
}

/* A bite leaves a run of equal rows, and began at the lowest of them. */
static void mark_parents(Marker *marker, size_t rank) {
  const BarBox *box = marker->box;
  size_t lengths[MOST_ROWS] = {0}, rest = rank;
  for (size_t row = 0, length = box->cols; row < box->rows; rest -= weight(box, row++, length)) {
    while (weight(box, row, length) > rest) length--;
    lengths[row] = length;
  }
  for (size_t row = 0; row < box->rows; row = marker->end) {
    const size_t most = row ? lengths[row - 1] : box->cols;
    for (marker->end = row; marker->end < box->rows && lengths[marker->end] == lengths[row];) marker->end++;
    marker->least = lengths[row];
    if (marker->least == 0)
      mark_range(marker->wins, rank + 1, rank + weight(box, row, most + 1));
    else
      lengthen(marker, row, most, rank);
  }
}

/* Rank 0 has eaten the poison, and is no bar. */
bool sweep_winners(Context *context, const BarBox *box, uint64_t *wins) {
  Marker marker = {.box = box};
  marker.wins = wins;
  for (size_t rank = 1; rank < box_size(box);) {
    const uint64_t unmarked = ~wins[rank / 64] >> rank % 64;
    rank = unmarked ? rank + lowest_bit(unmarked) : (rank | 63) + 1;
    if (!unmarked || rank >= box_size(box)) continue;
    marker.marks = 0;
    mark_parents(&marker, rank++);
    if (!context_work(context, 1 + marker.marks / 8)) return false;
  }
  return true;
}
