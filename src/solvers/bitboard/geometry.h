/* The rectangle in which a bit board lies, row after row from the bottom: splitting, and canonical forms. */
#ifndef GEOMETRY_H
#define GEOMETRY_H

#include "solvers/bitboard/bits256.h"
#include "solvers/solver.h"

typedef struct {
  unsigned rows, cols;
  size_t words;
  Taking taking;
  const Reach *reach;
  bool pairs;
  unsigned small; /* A board of at most this many cells is solved as a small graph. */
  Bits left, right;
  uint8_t row_of[MOST_BITS], column_of[MOST_BITS];
  unsigned shifts[4]; /* For each step of the reach. */
  Bits may_leave[4];  /* The cells from which that step stays between the sides. */
  Bits *around;       /* For each cell: it, and all in its reach. */
  size_t symmetries;  /* 8 for a square, and otherwise 4. */
  /* For each byte of a board and each value of it, the image under each symmetry. In place of the first,
   * which changes nothing, stands a bit for each column that it touches. */
  uint64_t *images;
} Geometry;

bool geometry_init(Context *context, Geometry *geometry);
void geometry_free(Context *context, Geometry *geometry);

/* A canonical grid as bits, turned to stand in the frame. False if it does not fit. */
bool geometry_fit(const Geometry *geometry, Grid grid, Bits *bits);

/* Whether a canonical board is the transpose of another. In an oblong frame their keys differ. */
bool geometry_is_transpose(const Geometry *geometry, const uint64_t *board, const uint64_t *other);

/* Whether the pairing argument gives the value 0. */
bool geometry_is_paired(const Geometry *geometry, Bits bits);

KERNEL Bits geometry_step(size_t n, const Geometry *geometry, Bits cells, size_t step) {
  const Bits forth = bits_up(n, bits_and(n, cells, geometry->may_leave[step]), geometry->shifts[step]);
  return bits_or(n, forth,
                 bits_and(n, bits_down(n, cells, geometry->shifts[step]), geometry->may_leave[step]));
}

KERNEL Bits geometry_spread(size_t n, size_t steps, const Geometry *geometry, Bits group, Bits cells) {
  Bits reached = group;
  for (size_t step = 0; step < steps; step++)
    reached = bits_or(n, reached, geometry_step(n, geometry, group, step));
  return bits_and(n, cells, reached);
}

enum { LANES = 8 };

/* The group of the first cell of each of these boards, for a reach that does not slide. They all grow in
 * step, which leaves no branch to mispredict and lets the compiler use vectors. */
KERNEL void geometry_groups(size_t n, size_t steps, const Geometry *geometry, const uint64_t *restrict boards,
                            uint64_t *restrict groups) {
  for (size_t lane = 0; lane < LANES; lane++)
    for (uint64_t i = 0, earlier = 0; i < n; earlier |= boards[lane * n + i++])
      groups[lane * n + i] = earlier ? 0 : boards[lane * n + i] & (0 - boards[lane * n + i]);
  for (uint64_t has_grown = 1; has_grown;) {
    has_grown = 0;
    for (size_t lane = 0; lane < LANES; lane++) {
      const Bits cells = bits_load(n, boards + lane * n);
      const Bits once =
          geometry_spread(n, steps, geometry,
                          geometry_spread(n, steps, geometry, bits_load(n, groups + lane * n), cells), cells);
      const Bits again = geometry_spread(n, steps, geometry, once, cells);
      for (size_t i = 0; i < n; i++) has_grown |= again.word[i] ^ once.word[i];
      bits_store(n, groups + lane * n, again);
    }
  }
}

/* The group of the first cell. */
KERNEL Bits geometry_group(size_t n, const Geometry *geometry, Bits cells) {
  const unsigned first = bits_first(n, cells);
  Bits group = bits_and(n, cells, geometry->around[first]), done = bits_one(n, first);
  while (!bits_equal(n, group, done) && !bits_equal(n, group, cells)) {
    if (geometry->reach->slides) {
      const unsigned next = bits_first(n, bits_less(n, group, done));
      done = bits_or(n, done, bits_one(n, next));
      group = bits_and(n, cells, bits_or(n, group, geometry->around[next]));
      continue;
    }
    done = group;
    group = geometry_spread(n, geometry->reach->count, geometry, group, cells);
  }
  return group;
}

KERNEL Bits least_image(size_t n, size_t symmetries, const Geometry *geometry, Bits cells,
                        bool *is_symmetric) {
  uint64_t images[8 * MOST_WORDS];
  images[0] = 0;
  for (size_t i = 0; i < symmetries * n; i++) images[i] = 0;
  for (size_t byte = 0; byte < 8 * n; byte++) {
    const uint64_t *row =
        geometry->images + (byte << 8 | (cells.word[byte / 8] >> byte % 8 * 8 & 0xFF)) * symmetries * n;
    for (size_t i = 0; i < symmetries * n; i++) images[i] |= row[i];
  }
  /* How far the cells are from each side, and so how far each image is from the corner. */
  const unsigned cols = geometry->cols, across[] = {lowest_bit(images[0]), cols - 1 - highest_bit(images[0])};
  const unsigned up[] = {geometry->row_of[bits_first(n, cells)],
                         geometry->rows - 1 - geometry->row_of[bits_last(n, cells)]};
  const Bits plain = bits_far_down(n, cells, up[0] * cols + across[0]);
  Bits least = plain;
  for (size_t i = 1; i < symmetries; i++) {
    const unsigned x = across[i & 1], y = up[i >> 1 & 1];
    const Bits image = bits_far_down(n, bits_load(n, images + i * n), i & 4 ? x * cols + y : y * cols + x);
    *is_symmetric |= bits_equal(n, image, plain);
    least = bits_below(n, image, least) ? image : least;
  }
  return least;
}

/* Any congruent copy would be a sound key. But twins that do not cancel cost exponential time, so an option
 * also looks for transposes. */
KERNEL Bits geometry_canonical(size_t n, const Geometry *geometry, Bits cells, bool *is_symmetric) {
  return geometry->symmetries == 4 ? least_image(n, 4, geometry, cells, is_symmetric)
                                   : least_image(n, 8, geometry, cells, is_symmetric);
}

/* Where a move takes a pair, a lone cell has no move. And of the cells whose only neighbour is one same cell,
 * at most one is ever covered, so the others may go. */
KERNEL Bits geometry_trim_for_pairs(size_t n, const Geometry *geometry, Bits cells) {
  const Bits inner = bits_less(n, cells, geometry->right);
  const Bits east = bits_and(n, inner, bits_down(n, cells, 1)), west = bits_up(n, east, 1);
  const Bits north = bits_and(n, cells, bits_down(n, cells, geometry->cols)),
             south = bits_up(n, north, geometry->cols);
  const Bits across = bits_or(n, east, west), along = bits_or(n, north, south);
  Bits anchors = bits_up(n, bits_less(n, east, bits_or(n, west, along)), 1);
  const Bits by_west = bits_down(n, bits_less(n, west, bits_or(n, east, along)), 1);
  Bits spare = bits_up(n, bits_and(n, by_west, anchors), 1);
  anchors = bits_or(n, anchors, by_west);
  const Bits by_north = bits_up(n, bits_less(n, north, bits_or(n, south, across)), geometry->cols);
  spare = bits_or(n, spare, bits_down(n, bits_and(n, by_north, anchors), geometry->cols));
  anchors = bits_or(n, anchors, by_north);
  const Bits by_south = bits_down(n, bits_less(n, south, bits_or(n, north, across)), geometry->cols);
  spare = bits_or(n, spare, bits_up(n, bits_and(n, by_south, anchors), geometry->cols));
  return bits_less(n, bits_or(n, across, along), spare);
}

#endif
