/* A board on which two players claim cells in turn. The builder begins, and wins by owning a copy of a tile.
 * Otherwise the breaker wins. A position is the rows and the columns, and then the row and the column of each
 * cell that is claimed: the builder's in order, and then the breaker's. */
#ifndef CLAIMS_H
#define CLAIMS_H

#include "shapes/pieces.h"

typedef struct BuildRule {
  const Pieces *tiles;
  const int64_t *shape; /* The grid of the cells that are there, or NULL for all. */
} BuildRule;

typedef enum { BUILDER, BREAKER, UNCLAIMED, NO_CELL } Owner;

enum { CLAIMS_HEADER = 2 };

typedef struct {
  const BuildRule *rule;
  Square size;
  size_t counts[2]; /* By owner. */
  const int64_t *cells;
} Claims;

static inline Claims claims_view(const BuildRule *rule, Position position) {
  const size_t count = (position.length - CLAIMS_HEADER) / 2;
  return (Claims){rule,
                  {position.words[1], position.words[0]},
                  {count - count / 2, count / 2},
                  position.words + CLAIMS_HEADER};
}

static inline Owner claims_mover(Claims claims) {
  return claims.counts[BUILDER] > claims.counts[BREAKER] ? BREAKER : BUILDER;
}

/* The builder's come first. */
static inline Square claimed_cell(Claims claims, size_t index) {
  return (Square){claims.cells[2 * index + 1], claims.cells[2 * index]};
}

Owner owner_of(Claims claims, Square at);
bool claims_are_built(Claims claims);

/* Moves `at` on to the next unclaimed cell, row by row. Begin with BEFORE_FIRST. */
bool next_unclaimed(Claims claims, Square *at);

/* Up to 64 cells of the board, as bits, row by row from the corner `low`. */
typedef struct {
  Square low, size;
} Window;

static inline Square window_cell(Window window, unsigned bit) {
  return step_from(window.low, (Square){bit % window.size.column, bit / window.size.column}, 1);
}

uint64_t window_owned(Claims claims, Window window, Owner owner);

/* Appends the copies of the tiles that lie within it, and have no cell of the breaker's. */
bool window_copies(Context *context, Claims claims, Window window, Words *copies);

#endif
