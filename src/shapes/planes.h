/* A board whose cells hold more than a bit. As a position it is its size, in one word, and then some planes.
 * Each has a bit for each cell, row by row from a1. */
#ifndef PLANES_H
#define PLANES_H

#include "base/bits.h"
#include "shapes/groups.h"

enum { ROW_BITS = 17, MOST_PLANES = 4 };

/* A view of a position's words. Only their owner may write through it. */
typedef struct {
  int64_t rows, cols;
  size_t words, count; /* Of a plane, and of planes. */
  uint64_t *bits;
} Planes;

static inline size_t plane_words(int64_t rows, int64_t cols) { return (size_t)(rows * cols + 63) / 64; }
static inline int64_t planes_header(int64_t rows, int64_t cols) { return cols << ROW_BITS | rows; }

static inline Planes planes_view(Position position) {
  const int64_t rows = position.words[0] % (1 << ROW_BITS), cols = position.words[0] >> ROW_BITS;
  const size_t words = plane_words(rows, cols);
  return (Planes){rows, cols, words, words > 1 ? (position.length - 1) / words : position.length - 1,
                  (uint64_t *)position.words + 1};
}

static inline uint64_t *plane_word(Planes planes, size_t plane, int64_t cell) {
  return planes.bits + plane * planes.words + (size_t)cell / 64;
}
static inline bool plane_has(Planes planes, size_t plane, int64_t cell) {
  return *plane_word(planes, plane, cell) >> (size_t)cell % 64 & 1;
}
static inline void plane_put(Planes planes, size_t plane, int64_t cell) {
  *plane_word(planes, plane, cell) |= UINT64_C(1) << (size_t)cell % 64;
}
static inline void plane_take(Planes planes, size_t plane, int64_t cell) {
  *plane_word(planes, plane, cell) &= ~(UINT64_C(1) << (size_t)cell % 64);
}

/* Moves `cell` on to the next that the plane has. Begin with -1. */
static inline bool plane_next(Planes planes, size_t plane, int64_t *cell) {
  for (int64_t next = *cell + 1; (size_t)next / 64 < planes.words; next = (next | 63) + 1) {
    const uint64_t rest = *plane_word(planes, plane, next) >> (size_t)next % 64;
    if (rest) return (*cell = next + lowest_bit(rest)) >= 0;
  }
  return false;
}

static inline Square square_at(Planes planes, int64_t cell) {
  return (Square){(uint32_t)cell % (uint32_t)planes.cols, (uint32_t)cell / (uint32_t)planes.cols};
}

/* -1 off the board. */
static inline int64_t cell_of_square(Planes planes, Square at) {
  return (uint64_t)at.row < (uint64_t)planes.rows && (uint64_t)at.column < (uint64_t)planes.cols
             ? at.row * planes.cols + at.column
             : -1;
}

/* Replaces `words` by planes with nothing on them. */
bool planes_empty(Context *context, Words *words, int64_t rows, int64_t cols, size_t count);

int64_t planes_count(Position position);

/* How a game's boards fall apart, and which of them are the negatives of each other. */
typedef struct {
  const Reach *reach; /* By sides, or by sides and corners. */
  size_t kept; /* The first so many planes, from 1 to 3, are all that matters, and a cell on none of them is
                  no cell. With 1, it `turns`. */
  bool turns;  /* A transpose negates. Otherwise it changes nothing, and to exchange the first two planes
                  negates. */
  bool needs_both; /* A group has a move only where both of those planes have a cell. */
} Symmetry;

/* Appends the groups of a board, each cropped and as the least of its images. Where that is its negative, the
 * part has the second owner. Where it may be either, it has the one that is `preferred`. */
typedef struct {
  Context *context;
  Workspace *workspace;
  Parts *parts;
  Instance *owners[2];
  bool preferred;
} SignedSplitter;

void planes_split(const SignedSplitter *splitter, const Symmetry *symmetry, Position position);

/* The two ways of doing so, which give the same. The second takes only boards of up to 64 cells. */
void planes_split_cell_by_cell(const SignedSplitter *splitter, const Symmetry *symmetry, Planes planes);
void planes_split_in_one_word(const SignedSplitter *splitter, const Symmetry *symmetry, Planes planes);

#endif
