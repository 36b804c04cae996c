/* Games in which one piece walks towards the corner a1. A position is its column and row, from 0. For
 * a piece that may step up or right, those of the top right corner follow. */
#ifndef WALKER_H
#define WALKER_H

#include "games/families/board.h"

/* A game's `family`. The steps must be the same when columns and rows change places. */
typedef struct {
  Square steps[4];
  size_t count;
  bool slides;      /* Any number of equal steps make one move. */
  const char *goes; /* Completes "the piece moves ...". */
} Walker;

extern const solve_parameter WALKER_PARAMETERS[];

void walker_start(Sink *sink);
void walker_moves(Position position, Sink *sink);
void walker_name_move(Position from, const int64_t *detail, Sink *sink);
void walker_canonical(Position position, Sink *sink);
void walker_describe(Position position, Sink *sink);
void walker_draw(const Scene *scene, Sink *sink, Picture *picture);
void walker_play(const Parts *before, const char *move, Sink *sink);

bool walker_can_go(Position from, Square to, const Sink *sink);

/* For `aim`: writes the move to the square, if it is one. False where no more are wanted. */
bool walker_offer(Position from, Square to, Sink *sink);

/* For `aim`: the moves to squares within `side` of both edges. */
bool walker_offer_corner(Position from, int64_t side, Sink *sink);

#define WALKER_CALLBACKS                                                                                     \
  .size = sizeof(solve_game), .notation = "the square reached: c3", .parameters = WALKER_PARAMETERS,         \
  .start = walker_start, .moves = walker_moves, .name_move = walker_name_move, .canonical = walker_canonical

/* The queen's walk, which is also Wythoff's game. */
extern const Walker QUEEN_WALK;
extern const Theorem QUEEN_THEOREM;
Facts queen_known(Position position, Sink *sink);
Tameness queen_tameness(Position position, const Sink *sink);
bool queen_aim(Position position, Aim aim, Sink *sink);

#endif
