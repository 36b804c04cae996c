/* The tuned search for games on at most 256 cells. It is the method of engine/search.c, on bit boards. */
#ifndef BITBOARD_H
#define BITBOARD_H

#include "games/game_module.h"

typedef enum {
  TAKES_REACH,  /* A move takes a cell and all in its reach. */
  TAKES_DOMINO, /* A move takes two neighbours. */
  TAKES_CUT     /* A move takes a cell, and a run beyond it across and up or down. */
} Taking;

/* The work of a game's `solve`. It keeps its table in the instance's `tuned`. */
Facts bitboard_solve(Position position, uint64_t target, Taking taking, Sink *sink);

/* What the table holds already. */
Facts bitboard_recall(Position position, Sink *sink);

void bitboard_close(Sink *sink);

#endif
