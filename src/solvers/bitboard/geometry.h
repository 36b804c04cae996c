/* The rectangle in which a bit board lies, row after row from the bottom: splitting, and canonical forms. */
#ifndef GEOMETRY_H
#define GEOMETRY_H

#include "solvers/bitboard/bits256.h"
#include "solvers/solver.h"

/* A board that is smaller each way is solved twice sooner than it is turned. */
enum { LEAST_TURNED = 5 };

enum { FLIPS = 4, IMAGES = 8, MOST_FIGURES = 24 };

/* A key is a board, of `words` words. Where a move takes a pair its marks follow, as a second layer. */
typedef struct {
  unsigned rows, cols; /* There are at least as many rows. */
  size_t words, layers;
  Taking taking;
  const Reach *reach;
  const Pieces *pieces; /* Where they may be paired off by a mirror. */
  unsigned small;       /* A board of at most this many cells is solved as a small graph. */
  size_t most_moves;    /* For each cell. */
  Bits left, right;
  uint8_t row_of[MOST_BITS], column_of[MOST_BITS];
  unsigned shifts[4]; /* For each step of the reach. */
  Bits may_leave[4];  /* The cells from which that step stays between the sides. */
  Bits *around;       /* For each cell: it, and all in its reach. */
  struct {
    Bits cells, corners; /* As it lies in the corner; and where the corner of its box may lie. */
  } figures[MOST_FIGURES];
  /* For each byte of a board and each value of it, its image under each flip. In place of the first, which
   * changes nothing, stands a bit for each column that it touches. */
  uint64_t *flipped;
  uint64_t *turned; /* The same, each transposed, for the square at the foot of the frame. */
} Geometry;

static inline size_t key_words(const Geometry *geometry) { return geometry->words * geometry->layers; }

bool geometry_init(Context *context, Geometry *geometry);
void geometry_free(Context *context, Geometry *geometry);

/* A canonical grid as bits, turned to stand in the frame. False if it does not fit. */
bool geometry_fit(const Geometry *geometry, Grid grid, Bits *bits);

/* Whether the pairing argument gives a canonical board the value 0. */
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

KERNEL void find_images(size_t n, const uint64_t *table, const uint64_t *board, uint64_t *images) {
  uint64_t found[FLIPS * MOST_WORDS] = {0};
  for (size_t byte = 0; byte < 8 * n; byte++) {
    const uint64_t *row = table + (byte << 8 | (board[byte / 8] >> byte % 8 * 8 & 0xFF)) * FLIPS * n;
    for (size_t i = 0; i < FLIPS * n; i++) found[i] |= row[i];
  }
  for (size_t i = 0; i < FLIPS * n; i++) images[i] = found[i];
}

/* Each layer, moved down. They lie `apart` words from each other. */
KERNEL Bits moved_down(size_t n, size_t layers, const uint64_t *first, size_t apart, unsigned by) {
  Bits key = {{0}};
  for (size_t layer = 0; layer < layers; layer++)
    bits_store(n, key.word + layer * n, bits_far_down(n, bits_load(n, first + layer * apart), by));
  return key;
}

/* The images of one board, and the least of them in an order that is quick to work out. */
typedef struct {
  uint64_t words[IMAGES * MOST_WORDS];
  uint64_t least; /* Its lowest bits are the index. */
} Images;

KERNEL void add_image(size_t all, Images *images, unsigned index, Bits image) {
  uint64_t rank = 0;
  for (size_t i = 0; i < all; i++) rank = (rank + image.word[i]) * UINT64_C(0x9E3779B97F4A7C15);
  rank = (rank & ~(uint64_t)(IMAGES - 1)) | index;
  images->least = rank < images->least ? rank : images->least;
  bits_store(all, images->words + index * all, image);
}

/* The key is the least of the images that lie in the corner and are no wider than high. Any would be sound,
 * so a tie in rank does no harm. With marks, the only symmetry that is of use is the half turn. */
KERNEL Bits geometry_canonical(size_t n, size_t layers, const Geometry *geometry, Bits board,
                               bool *is_symmetric) {
  const size_t all = n * layers;
  uint64_t found[FLIPS * MOST_WORDS];
  found[0] = 0;
  for (size_t i = 0; i < all; i += n) find_images(n, geometry->flipped, board.word + i, found + FLIPS * i);
  /* How far the cells are from each side, and so how far each image is from the corner. */
  const unsigned cols = geometry->cols, across[] = {lowest_bit(found[0]), cols - 1 - highest_bit(found[0])};
  const unsigned up[] = {geometry->row_of[bits_first(n, board)],
                         geometry->rows - 1 - geometry->row_of[bits_last(n, board)]};
  const unsigned width = cols - across[0] - across[1], height = geometry->rows - up[0] - up[1];
  const Bits plain = moved_down(n, layers, board.word, n, up[0] * cols + across[0]);
  Images images;
  images.least = UINT64_MAX;
  add_image(all, &images, 0, plain);
  UNROLLED for (unsigned i = 1; i < FLIPS; i++) {
    const Bits image = moved_down(n, layers, found + i * n, FLIPS * n, up[i / 2] * cols + across[i % 2]);
    if (layers == 1 || i == FLIPS - 1) *is_symmetric |= bits_equal(all, image, plain);
    add_image(all, &images, i, image);
  }
  if (height <= width && width >= LEAST_TURNED) {
    images.least |= 0 - (uint64_t)(height < width);
    for (size_t i = 0; i < all; i += n) find_images(n, geometry->turned, plain.word + i, found + FLIPS * i);
    UNROLLED for (unsigned i = 0; i < FLIPS; i++) {
      const Bits image = moved_down(n, layers, found + i * n, FLIPS * n,
                                    i % 2 * (cols - width) * cols + i / 2 * (cols - height));
      if (layers == 1) *is_symmetric |= bits_equal(all, image, plain);
      add_image(all, &images, FLIPS + i, image);
    }
  }
  return bits_load(all, images.words + images.least % IMAGES * all);
}

#endif
