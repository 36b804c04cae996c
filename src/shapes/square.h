/* Squares and their chess names: a1 is the bottom left, and columns go on z, aa, ab. */
#ifndef SQUARE_H
#define SQUARE_H

#include "base/context.h"

/* Counted from 0. */
typedef struct {
  int64_t column, row;
} Square;

typedef struct {
  char text[40];
} SquareName;

SquareName square_name(Square square);

/* Reads the name at *text, in either case, and moves past it. */
bool read_square(const char **text, Square *square);

/* The same, where the name must be all of the text. */
bool parse_square(const char *text, Square *square);

#endif
