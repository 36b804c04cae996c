/* Sweeps of a box of piles, in which every move runs along a ray.
 *
 * The cells are taken in the order in which they are stored, so a step in one direction is always the same
 * number of cells back. A ring of that many places then holds one for each line that is in use: a cell finds
 * there what the cell before it on its line has left. A cell on an edge begins a line. */
#ifndef RAYS_SWEEP_H
#define RAYS_SWEEP_H

#include "games/structure.h"

typedef enum {
  RAY_VALUES, /* A cell is a position, and holds its value. */
  RAY_LOSSES, /* A cell is all the piles but the last, and holds the one size of that which loses, or more
                 than its side. It needs a direction that takes from the last pile alone, and none
                 that needs equal piles. */
  RAY_AIMS
} RayAim;

/* All zeros is an empty one. */
typedef struct {
  uint32_t *cells;
  size_t sides[MOST_PILES_OF_RAYS], strides[MOST_PILES_OF_RAYS];
} RayTable;

/* Piles that the game lacks have sides of 1. */
bool rays_can_sweep(const Context *context, const Rays *rays, const size_t *sides, RayAim aim);

/* The table is empty after a fault. */
RayTable rays_sweep(Context *context, const Rays *rays, const size_t *sides, RayAim aim);

#endif
