/* The pairing argument on a set of cells.
 *
 * Let a reflection or a half-turn carry the cells onto themselves, with no cell its own image or within reach
 * of it. Then a move never takes a cell that its image needs. So the second player can answer each move with
 * its image, which restores the symmetry, and the value in normal play is 0. */
#ifndef PAIRING_H
#define PAIRING_H

#include "shapes/grid.h"

typedef enum { HALF_TURN, LEFT_RIGHT, UP_DOWN, RISING_DIAGONAL, FALLING_DIAGONAL, MIRRORS } MirrorKind;

typedef struct {
  MirrorKind kind;
  Box box; /* It carries this onto itself. The diagonals need a square one. */
} Mirror;

static inline size_t mirrors_of(Box box) {
  return box.high.column - box.low.column == box.high.row - box.low.row ? MIRRORS : RISING_DIAGONAL;
}

Square mirror_image(Mirror mirror, Square at);

/* Whether two different cells affect each other. */
bool within_reach(const Reach *reach, Square a, Square b);

/* Finds the first cell that spoils the argument for this mirror. */
bool find_unpaired(Grid grid, const Reach *reach, Mirror mirror, Square *at);

#endif
