/* Games in which a move puts a piece or a tile on a board, where it clashes with no other. */
#ifndef CELLS_H
#define CELLS_H

#include "games/families/ground.h"
#include "shapes/pairing.h"

/* For `variant`: the first of these on a graph, the second on a vast board, and otherwise the third. */
const Game *choose_ground(const Argument *arguments, const Game *on_a_graph, const Game *vast,
                          const Game *game);

/* cells.c: a position is the grid of free cells. */
void cells_start(Sink *sink);
void cells_moves(Position position, Sink *sink);
bool cells_write(Position position, const int64_t *placing, Sink *sink);
void cells_name_move(Position from, const int64_t *placing, Sink *sink);
void cells_play(const Parts *before, const char *move, Sink *sink);
void cells_draw(const Scene *scene, Sink *sink, Picture *picture);

/* Names a placing, and reads a name or refuses it. */
void name_placing(Square size, Placing placing, Sink *sink);
bool read_placing(Square size, const char *move, Placing *placing, Sink *sink);

/* parity.c: as `derive`. */
void derive_by_parity(Sink *sink, Formula *formula);

#define CELL_CALLBACKS                                                                                       \
  .size = sizeof(solve_game), .start = cells_start, .moves = cells_moves, .name_move = cells_name_move
#define CELL_HOOKS                                                                                           \
  .implied_range = graphs_in_file, .theory.derive = derive_by_parity,                                        \
  .hints = {grid_count, .prunes = true, .write = cells_write}, .display.describe = board_describe,           \
  .display.draw = cells_draw, .display.play = cells_play

/* vast.c: the same game on a board with too many cells to list. */
void vast_start(Sink *sink);
void vast_moves(Position position, Sink *sink);
bool vast_write(Position position, const int64_t *placing, Sink *sink);
void vast_name_move(Position from, const int64_t *placing, Sink *sink);
void vast_play(const Parts *before, const char *move, Sink *sink);
void vast_describe(Position position, Sink *sink);
int64_t vast_effort(Position position);

#define GAME_ON_A_VAST_BOARD(game_name, table, open_rules)                                                   \
  {                                                                                                          \
    .base = {.size = sizeof(solve_game),                                                                     \
             .name = (game_name),                                                                            \
             .parameters = (table),                                                                          \
             .start = vast_start,                                                                            \
             .moves = vast_moves,                                                                            \
             .name_move = vast_name_move},                                                                   \
    .structure.is_vast = true, .open = (open_rules), .theory.derive = derive_by_parity,                      \
    .display = {.describe = vast_describe, .play = vast_play}, .hints = {                                    \
      vast_effort,                                                                                           \
      .write = vast_write                                                                                    \
    }                                                                                                        \
  }

#endif
