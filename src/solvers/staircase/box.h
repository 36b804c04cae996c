/* All the bars that fit in a box, numbered densely, so that no hashing is needed.
 *
 * A bar is its row lengths from the bottom up. Bars are ranked in dictionary order, so a bite always lowers
 * the rank, and the rank is a sum of one weight for each row. */
#ifndef BOX_H
#define BOX_H

#include "solvers/solver.h"

enum { MOST_ROWS = 32 };

typedef struct {
  size_t rows, cols;
  size_t *weights; /* See `weight`. */
} BarBox;

/* How many ways there are to fill this row and those above it, with this row shorter than `length`. */
static inline size_t weight(const BarBox *box, size_t row, size_t length) {
  return box->weights[row * (box->cols + 2) + length];
}

static inline size_t box_size(const BarBox *box) { return weight(box, 0, box->cols + 1); }

/* For each rank, the value. */
bool sweep_values(Context *context, const BarBox *box, uint16_t *values);

/* For each rank, a bit that is set where the player to move wins. They begin as 0. */
bool sweep_winners(Context *context, const BarBox *box, uint64_t *wins);

#endif
