/* What compiled rules do on every board of one shape at once, where each cell is a mark from 0 to 3. */
#ifndef BEHAVIOUR_H
#define BEHAVIOUR_H

#include "games/rules/compiled/code.h"
#include "games/rules/compiled/diagrams.h"

enum { MOST_TURNED_CELLS = 64 };

/* A board as it is seen from another side: its cell i is the cell `from[i]` of the board itself. */
typedef struct {
  uint8_t from[MOST_TURNED_CELLS];
  bool swaps_diagonals;
} View;

/* What the runs for one shape share. */
typedef struct {
  Diagrams diagrams;
  size_t cells, columns; /* A list has 0 columns. */
  bool has_turn;
  Table unknowns, moves; /* These give a number to each that has been met. */
  size_t unknown_count, move_count;
  bool may_rise, may_fall; /* Some move may leave the sum of the marks no lower; no higher. */
} Boards;

/* Runs the code on that view of an unknown board, and tells what it does in terms of the board itself. Where
 * two views give the same words, they have the same ending and the same moves, on every board. It also shows
 * that the code never bails out, and leaves only boards of this kind. False where any step is not understood.
 */
bool behaviour_of(Boards *boards, const Code *code, const View *view, Words *behaviour);

#endif
