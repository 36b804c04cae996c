/* Games in which a move takes free cells away, and the pairing argument holds. A position is a grid. */
#ifndef CELLS_H
#define CELLS_H

#include "games/families/board.h"

/* A game's `family`. A move has a cell of its own, and takes no cell beyond that one's reach. */
typedef struct {

  /* Writes the moves that have this cell. False where no more are wanted. */
  bool (*moves_at)(Position position, Square at, Sink *sink);
} CellMoves;

extern const Theorem PAIRING;

void cells_start(Sink *sink);
void cells_moves(Position position, Sink *sink);
void cells_draw(const Scene *scene, Sink *sink, Picture *picture);
Facts cells_known(Position position, Sink *sink);
void cells_likely(Position position, Sink *sink);

#define CELL_HOOKS                                                                                           \
  .theory.known = cells_known, .theory.theorem = &PAIRING,                                                   \
  .hints = {grid_count, .prunes = true, .likely = cells_likely}, .display.describe = board_describe,         \
  .display.draw = cells_draw

#endif
