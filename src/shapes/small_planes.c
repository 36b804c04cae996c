/* The canonical form of planes.c, where a plane is one word. */
#include "base/platform.h"
#include "shapes/planes.h"

typedef struct {
  unsigned rows, cols;
  uint64_t planes[MOST_PLANES];
} Small;

static inline uint64_t low_bits(unsigned count) { return UINT64_MAX >> (64 - count) % 64; }

KERNEL Small cropped(size_t n, Planes planes, uint64_t group) {
  const unsigned cols = (unsigned)planes.cols, first = lowest_bit(group) / cols * cols,
                 last = highest_bit(group);
  uint64_t columns = 0;
  for (unsigned row = first; row <= last; row += cols) columns |= group >> row & low_bits(cols);
  const unsigned left = lowest_bit(columns);
  Small small = {.cols = highest_bit(columns) - left + 1};
  for (unsigned row = first; row <= last; row += cols, small.rows++)
    for (size_t i = 0; i < n; i++)
      small.planes[i] |= ((planes.bits[i] & group) >> (row + left) & low_bits(small.cols))
                         << small.rows * small.cols;
  return small;
}

KERNEL Small transposed(size_t n, const Small *small) {
  Small turned = {small->cols, small->rows, {0}};
  for (size_t i = 0; i < n; i++)
    for (unsigned row = 0; row < small->rows; row++)
      for (uint64_t rest = small->planes[i] >> row * small->cols & low_bits(small->cols); rest;
           rest &= rest - 1)
        turned.planes[i] |= UINT64_C(1) << (lowest_bit(rest) * small->rows + row);
  return turned;
}

typedef struct {
  int64_t words[1 + MOST_PLANES];
  bool negates;
} Least;

KERNEL void offer(size_t n, Least *least, const uint64_t *planes, bool exchanges, bool negates,
                  bool preferred) {
  bool is_less = negates == preferred;
  for (size_t i = n; i-- > 0;) {
    const int64_t word = (int64_t)planes[i ^ (exchanges && i < 2)];
    is_less = word == least->words[1 + i] ? is_less : word < least->words[1 + i];
  }
  if (!is_less && least->words[0]) return;
  for (size_t i = 0; i < n; i++) least->words[1 + i] = (int64_t)planes[i ^ (exchanges && i < 2)];
  least->words[0] = true;
  least->negates = negates;
}

/* A half turn reverses the bits, and with a flip of the rows it gives the other flip. */
KERNEL void offer_flips(size_t n, Least *least, const Small *small, bool turns, bool is_turned,
                        bool preferred) {
  uint64_t flips[4][MOST_PLANES] = {{0}};
  const size_t count = small->rows > 1 ? 4 : 2;
  for (size_t i = 0; i < n; i++) {
    flips[0][i] = small->planes[i];
    flips[1][i] = reverse_bits(small->planes[i]) >> (64 - small->rows * small->cols) % 64;
    for (unsigned row = 0; row < small->rows && count > 2; row++)
      for (size_t j = 0; j < 2; j++)
        flips[2 + j][i] =
            flips[2 + j][i] << small->cols | (flips[j][i] >> row * small->cols & low_bits(small->cols));
  }
  for (size_t flip = 0; flip < count; flip++) {
    offer(n, least, flips[flip], false, turns && is_turned, preferred);
    if (!turns && n > 1) offer(n, least, flips[flip], true, true, preferred);
  }
}

KERNEL void add_group(size_t n, const SignedSplitter *splitter, bool turns, Planes planes, uint64_t group) {
  const Small small = cropped(n, planes, group);
  Least least = {{0}, false};
  if (small.rows <= small.cols) offer_flips(n, &least, &small, turns, false, splitter->preferred);
  if (small.rows >= small.cols) {
    const Small turned = transposed(n, &small);
    offer_flips(n, &least, &turned, turns, true, splitter->preferred);
  }
  least.words[0] = planes_header(minimum(small.rows, small.cols), maximum(small.rows, small.cols));
  parts_add(splitter->context, splitter->parts, splitter->owners[least.negates], least.words, 1 + n);
}

KERNEL void split(size_t n, const SignedSplitter *splitter, const Symmetry *symmetry, Planes planes) {
  const unsigned cols = (unsigned)planes.cols, step = cols % 64;
  const uint64_t by_corners = symmetry->reach->count > 2 ? UINT64_MAX : 0;
  uint64_t rest = 0, inner = 0;
  for (size_t i = 0; i < n; i++) rest |= planes.bits[i];
  for (int64_t row = 0; row < planes.rows; row++) inner = inner << step | low_bits(cols) >> 1;
  for (uint64_t group = 0; rest; rest ^= group) {
    group = rest & (0 - rest);
    for (uint64_t before = 0; group != before && group != rest;) {
      const uint64_t across = (group & inner) << 1 | (group >> 1 & inner),
                     from = group | (across & by_corners);
      before = group;
      /* Adding a cell to its run carries to the end of the run. */
      const uint64_t links = rest & inner & rest >> 1, along = (links + (group & links)) ^ links;
      group = rest & (group | across | along | from << step | from >> step);
    }
    if (n < 2 || !symmetry->needs_both || (planes.bits[0] & group && planes.bits[1] & group))
      add_group(n, splitter, symmetry->turns, planes, group);
  }
}

void planes_split_in_one_word(const SignedSplitter *splitter, const Symmetry *symmetry, Planes planes) {
  if (symmetry->kept == 1)
    split(1, splitter, symmetry, planes);
  else if (symmetry->kept == 2)
    split(2, splitter, symmetry, planes);
  else
    split(3, splitter, symmetry, planes);
}
