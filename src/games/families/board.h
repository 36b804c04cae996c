/* The parameters with which a game is given a board. */
#ifndef BOARD_H
#define BOARD_H

#include "games/sink.h"

/* They come first in the table. OTHER_WAY is the parameter after them, such as --shape, if it may stand in.
 */
enum { BOARD, ROWS, COLS, OTHER_WAY };

#define BOARD_PARAMETERS_WITH(flags)                                                                         \
  {"board", "rows by columns, as in 4x7", SOLVE_BOARD, SOLVE_OPTIONAL, 0, 0},                                \
      {"rows", "with --cols, in place of --board", SOLVE_NUMBER, SOLVE_OPTIONAL | (flags), 1, 0}, {          \
    "cols", "with --rows, in place of --board", SOLVE_NUMBER, SOLVE_OPTIONAL | (flags), 1, 0                 \
  }

#define SHAPE_PARAMETER_WITH(flags)                                                                          \
  {                                                                                                          \
    "shape", "a figure in place of a board, top row first: '###/##./###'", SOLVE_WORD,                       \
        SOLVE_OPTIONAL | (flags), 0, 0                                                                       \
  }

#define BOARD_PARAMETERS BOARD_PARAMETERS_WITH(0)
#define SHAPE_PARAMETER SHAPE_PARAMETER_WITH(0)

/* Whether both sides are given, or else only the other way. Refuses anything else. */
bool board_is_given(Sink *sink);

/* Puts the board or shape into the sink's scratch, as a grid. */
bool board_grid(Sink *sink);

/* For `describe` in a game on a set of cells: as --shape takes it. */
void board_describe(Position position, Sink *sink);

/* For `canonical` in a game on a set of cells. */
void board_split(Position position, const Reach *reach, Sink *sink);

#endif
