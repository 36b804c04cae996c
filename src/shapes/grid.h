/* Sets of cells. As a position, a grid is its two sides and then its rows as bits, from the bottom up. */
#ifndef GRID_H
#define GRID_H

#include "base/arithmetic.h"
#include "shapes/parts.h"
#include "shapes/square.h"

enum { GRID_HEADER = 2 };

/* A view of a position's words. */
typedef struct {
  int64_t rows, cols;
  size_t stride; /* Words in a row. */
  uint64_t *bits;
} Grid;

typedef struct {
  Square low, high;
} Box;

/* Which cells affect each other: those one step apart or, where it `slides`, any number of equal steps.
 * Each step stands for its opposite too. The steps together must look the same under every symmetry, and the
 * first goes furthest across. */
typedef struct {
  Square steps[4];
  size_t count;
  bool slides;
} Reach;

extern const Reach BY_SIDES, BY_SIDES_AND_CORNERS;

static inline size_t grid_stride(int64_t cols) { return (size_t)(cols + 63) / 64; }
static inline size_t grid_length(int64_t rows, int64_t cols) {
  return GRID_HEADER + (size_t)rows * grid_stride(cols);
}

/* Only the owner of the words may write through the view. */
static inline Grid grid_view(const int64_t *words) {
  return (Grid){words[0], words[1], grid_stride(words[1]), (uint64_t *)words + GRID_HEADER};
}

/* Writes the header into grid_length zeros. */
static inline Grid grid_frame(int64_t *words, int64_t rows, int64_t cols) {
  words[0] = rows;
  words[1] = cols;
  return grid_view(words);
}

static inline bool grid_within(Grid grid, Square at) {
  return (uint64_t)at.row < (uint64_t)grid.rows && (uint64_t)at.column < (uint64_t)grid.cols;
}

static inline uint64_t *grid_word(Grid grid, Square at) {
  return grid.bits + (size_t)at.row * grid.stride + (size_t)at.column / 64;
}

static inline uint64_t grid_bit(Square at) { return UINT64_C(1) << (size_t)at.column % 64; }

/* False off the grid. */
static inline bool grid_has(Grid grid, Square at) {
  return grid_within(grid, at) && *grid_word(grid, at) & grid_bit(at);
}
static inline void grid_put(Grid grid, Square at) { *grid_word(grid, at) |= grid_bit(at); }
static inline void grid_take(Grid grid, Square at) { *grid_word(grid, at) &= ~grid_bit(at); }

static inline Square step_from(Square at, Square step, int64_t times) {
  return (Square){at.column + times * step.column, at.row + times * step.row};
}

/* Moves `at` on to the next cell that is there, row by row. Begin with BEFORE_FIRST. */
bool grid_next(Grid grid, Square *at);
#define BEFORE_FIRST ((Square){-1, 0})

int64_t grid_count(Position position);

/* Whether a board has too many cells to be listed; and the fault that says so. */
static inline bool is_vast(int64_t rows, int64_t cols) { return cols > MOST_CELLS / rows; }
bool grid_check_size(Context *context, int64_t rows, int64_t cols);

/* These replace `words` by a grid, or leave a fault. A shape is drawn as in ###/##./###, top row first. */
bool grid_empty(Context *context, Words *words, int64_t rows, int64_t cols);
bool grid_full(Context *context, Words *words, int64_t rows, int64_t cols);
bool grid_parse(Context *context, Words *words, const char *option, const char *shape);

/* The same, with another grid's cells moved down and left over its empty rows and columns. */
bool grid_squeeze(Context *context, Words *words, Grid grid);

typedef VECTOR(Square) Squares;

/* Takes `from` off the grid with all that is connected to it, and lists them in `group`. */
bool grid_take_group(Context *context, Grid grid, const Reach *reach, Square from, Squares *group);

#endif
