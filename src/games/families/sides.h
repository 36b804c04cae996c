/* Partisan games on a board. A position is planes, as in shapes/planes.h. */
#ifndef SIDES_H
#define SIDES_H

#include "games/families/board.h"
#include "shapes/planes.h"

#define PIECES_SHAPE_PARAMETER                                                                               \
  {                                                                                                          \
    "shape",                                                                                                 \
        "a figure in place of a board, top row first, with L and R for pieces and # for empty cells: "       \
        "'L##/#.R'",                                                                                         \
        SOLVE_WORD, SOLVE_OPTIONAL, 0, 0                                                                     \
  }

/* The planes of a board as the user gave it. The first two are by the player. */
enum { EMPTY = 2, GIVEN_PLANES };

/* Puts the board or the shape into the sink's scratch. A board has no pieces. */
bool read_pieces(Sink *sink);

/* For `start`, in a game where an empty cell is of use: says what a shape with dots and no # may have meant.
 */
void doubt_the_dots(Sink *sink);

/* Adds a copy of the position, to make a move in. Its `bits` are NULL where memory has run out. */
static inline Planes planes_copy(Position position, Sink *sink) {
  const int64_t *words = solve_part(sink, position.words, position.length);
  return words ? planes_view((Position){words, position.length}) : (Planes){0};
}

/* Names so many cells, with dashes between. */
void name_cells(Position from, const int64_t *cells, size_t count, Sink *sink);

static inline SquareName cell_name(Position position, int64_t cell) {
  return square_name(square_at(planes_view(position), cell));
}

/* For `canonical`. */
void split_planes(Position position, const Symmetry *symmetry, Sink *sink);

/* What a cell holds, as --shape writes it where it can. */
typedef char CellLetter(Planes planes, int64_t cell);

/* For `describe` and `draw`. In a picture, a cell of the board that has become a dot has this kind. */
void describe_planes(Position position, CellLetter *letter, Sink *sink);
void draw_planes(const Scene *scene, CellLetter *letter, TileKind dot, Sink *sink, Picture *picture);

/* For planes as they were given, with or without the last. */
char letter_of_piece(Planes planes, int64_t cell);
void describe_pieces(Position position, Sink *sink);

#endif
