/* Games in which a move takes free cells away, and the pairing argument holds. A position is a grid. */
#ifndef CELLS_H
#define CELLS_H

#include "games/bitboard/bitboard.h"
#include "games/families/board.h"

/* An instance's data. A move has a cell of its own, and takes no cell beyond that one's reach. */
typedef struct {
  const Reach *reach;
  /* Writes the moves that have this cell. False where no more are wanted. */
  bool (*moves_at)(Position position, Square at, Sink *sink);
} CellRule;

extern const Theorem PAIRING;

void cells_start(Sink *sink);
void cells_moves(Position position, Sink *sink);
void cells_draw(const Scene *scene, Sink *sink, Picture *picture);
Facts cells_known(Position position, Sink *sink);
void cells_likely(Position position, Sink *sink);

#define CELL_HOOKS                                                                                           \
  .close = bitboard_close, .known = cells_known, .theorem = &PAIRING, .likely = cells_likely,                \
  .describe = board_describe, .draw = cells_draw, .pairs = true, .effort = grid_count, .prunes = true

#endif
