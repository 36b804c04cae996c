/* A paving is disjoint pairs of cells that repeat over the plane, with a pair inside each copy of each tile.
 */
#ifndef PAVING_H
#define PAVING_H

#include "shapes/pieces.h"

enum { LONGEST_PERIOD = 8 };

typedef struct {
  Square period; /* Its columns are 0 where there is none. */
  Square
      ways[LONGEST_PERIOD * LONGEST_PERIOD]; /* From each cell of one block to its partner; 0, 0 for none. */
} Paving;

static inline size_t paving_index(Square period, Square at) {
  return (size_t)(floor_mod(at.row, period.row) * period.column + floor_mod(at.column, period.column));
}

/* The cell itself, where it has none. */
static inline Square paving_partner(const Paving *paving, Square at) {
  return step_from(at, paving->ways[paving_index(paving->period, at)], 1);
}

/* Looks for a short while on each small period that divides `size`, where a side of 0 allows any. The block
 * is then a torus, on which the search runs. */
bool find_paving(Context *context, const Pieces *tiles, Square size, Paving *paving);

#endif
