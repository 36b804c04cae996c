/* What is put on a board: a piece, which attacks, or any of some tiles, which cover. A board's `size` is its
 * columns and rows, and may be up to 10^18 each way. */
#ifndef PIECES_H
#define PIECES_H

#include "shapes/grid.h"

#define PIECE_NAMES "king, knight, bishop, rook, queen, wazir, or a leap such as 1,3"

enum { LONGEST_LEAP = 1000, WIDEST_TILE = 64, LARGEST_TILE = 256, MOST_TILES = 64 };

/* One tile, turned one way. */
typedef struct {
  size_t count;
  const Square *cells; /* From the lowest row up, and from the left. */
  Square size;         /* Of its box, whose corner is 0, 0. */
  const uint64_t *rows;
} Figure;

typedef struct {
  const Reach *reach; /* Of the piece. NULL where there are tiles. */
  size_t count;       /* Of the figures. A piece counts as one. */
  const Figure *figures;
  int64_t span;  /* The longest step of the piece, or side of a tile. */
  bool is_torus; /* Opposite sides of the board are joined. */
} Pieces;

/* A piece on a square, or a figure with the corner of its box there. As words, it is the detail of a move. */
typedef struct {
  Square at;
  int64_t figure;
} Placing;

enum { PLACING_WORDS = 3 };

static inline Placing placing_of(const int64_t *words) { return (Placing){{words[0], words[1]}, words[2]}; }
#define PLACING_DETAIL(placing) ((const int64_t[]){(placing).at.column, (placing).at.row, (placing).figure})

extern const Reach ROOK_REACH;

/* These fill in all but `is_torus`, or leave a fault. Tiles are shapes with spaces between. */
bool piece_parse(Context *context, Arena *arena, const char *name, Pieces *pieces);
bool tiles_parse(Context *context, Arena *arena, const char *shapes, Pieces *pieces);

static inline bool same_square(Square a, Square b) { return a.column == b.column && a.row == b.row; }

/* From the lowest row up, and from the left. */
static inline bool is_before(Square a, Square b) {
  return a.row != b.row ? a.row < b.row : a.column < b.column;
}

static inline bool board_has(Square size, Square at) {
  return (uint64_t)at.column < (uint64_t)size.column && (uint64_t)at.row < (uint64_t)size.row;
}

static inline Square wrapped(const Pieces *pieces, Square size, Square at) {
  return pieces->is_torus ? (Square){floor_mod(at.column, size.column), floor_mod(at.row, size.row)} : at;
}

/* Its own cells: the square of a piece, or those that a tile covers. */
static inline size_t placing_count(const Pieces *pieces, Placing placing) {
  return pieces->reach ? 1 : pieces->figures[placing.figure].count;
}

static inline Square placing_cell(const Pieces *pieces, Square size, Placing placing, size_t index) {
  return pieces->reach
             ? placing.at
             : wrapped(pieces, size, step_from(placing.at, pieces->figures[placing.figure].cells[index], 1));
}

/* Whether it lies on the board. On a torus, a tile's box may not reach round to itself. */
bool placing_fits(const Pieces *pieces, Square size, Placing placing);

/* Whether it fits a grid, and has all its own cells there. */
bool placing_is_free(const Pieces *pieces, Grid grid, Placing placing);

/* Takes from a grid all that it stands on, attacks or covers. */
void placing_put(const Pieces *pieces, Grid grid, Placing placing);

/* Whether it stands on the cell, attacks it, or covers it. */
bool placing_takes(const Pieces *pieces, Square size, Placing placing, Square cell);

/* Whether each rules the other out. */
bool placings_clash(const Pieces *pieces, Square size, Placing a, Placing b);

/* Finds the placing that has just these cells of its own, in any order. */
bool placing_find(const Pieces *pieces, Square size, const Square *cells, size_t count, Placing *placing);

/* All zeros is the start of a tour of the squares that a piece attacks. On a torus one may come twice. */
typedef struct {
  size_t way;
  int64_t times;
  Square at;
} Attack;

static inline bool next_attack(const Pieces *pieces, Square size, Square from, Attack *attack) {
  for (; attack->way < 2 * pieces->reach->count; attack->way++, attack->times = 0) {
    if (attack->times++ && !pieces->reach->slides) continue;
    attack->at = wrapped(pieces, size,
                         step_from(from, pieces->reach->steps[attack->way / 2],
                                   attack->way % 2 ? -attack->times : attack->times));
    if (board_has(size, attack->at) && !same_square(attack->at, from)) return true;
  }
  return false;
}

#endif
