/* The pairing argument on a board.
 *
 * Let a mirror carry the position onto itself, and no legal move to one that it rules out. Then the second
 * player can answer each move with its image, which restores the symmetry, and the value in normal play is 0.
 */
#ifndef PAIRING_H
#define PAIRING_H

#include "shapes/pieces.h"

/* The shifts are by half a side of a torus. */
typedef enum {
  HALF_TURN,
  LEFT_RIGHT,
  UP_DOWN,
  RISING_DIAGONAL,
  FALLING_DIAGONAL,
  SHIFT_ACROSS,
  SHIFT_UP,
  SHIFT_BOTH,
  MIRRORS
} MirrorKind;

typedef struct {
  const char *name, *words;
} MirrorName;

extern const MirrorName MIRROR_NAMES[MIRRORS];

/* MIRRORS where there is none of that name. */
MirrorKind mirror_named(const char *name);

typedef struct {
  MirrorKind kind;
  Box box; /* It carries this onto itself. On a torus it is the whole board. */
} Mirror;

static inline Box whole_board(Square size) { return (Box){{0, 0}, {size.column - 1, size.row - 1}}; }

/* Whether the box has such a mirror: a diagonal needs a square, and a shift an even side of a torus. */
bool mirror_fits(const Pieces *pieces, Mirror mirror);

Square mirror_image(Mirror mirror, Square at);
Placing placing_image(const Pieces *pieces, Square size, Mirror mirror, Placing placing);

/* Whether a move rules out its own image. */
bool meets_its_image(const Pieces *pieces, Square size, Mirror mirror, Placing placing);

/* The box of the mirrors that might carry a grid's cells onto themselves. */
Box box_of_cells(const Pieces *pieces, Grid grid);

/* Finds the first cell that spoils the argument: it has no image, or a move there rules out its image. */
bool find_unpaired(Grid grid, const Pieces *pieces, Mirror mirror, Square *at);

/* vast_board.c: a board that may be too large for its cells to be listed. As a position it is its rows and
 * columns, and then the placings made so far. */
typedef struct {
  const Pieces *pieces;
  Square size;
  size_t count;
  const int64_t *placings;
} VastBoard;

enum { VAST_HEADER = 2 };

static inline VastBoard vast_view(const Pieces *pieces, Position position) {
  return (VastBoard){pieces,
                     {position.words[1], position.words[0]},
                     (position.length - VAST_HEADER) / PLACING_WORDS,
                     position.words + VAST_HEADER};
}

bool vast_is_legal(VastBoard board, Placing placing);

/* Whether the placings are symmetric under this mirror of the whole board. */
bool vast_is_symmetric(VastBoard board, MirrorKind kind);

/* Finds a legal move near the centre that rules out its image. */
bool vast_find_clash(VastBoard board, MirrorKind kind, Placing *clash);

/* Whether the argument is sure to hold; and finds a move after which it is. */
bool vast_is_paired(VastBoard board, MirrorKind kind);
bool vast_pair_up(Context *context, VastBoard board, MirrorKind kind, Placing *move);

#endif
