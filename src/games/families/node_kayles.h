/* Node-Kayles: a move takes a vertex of a graph, with its neighbours. */
#ifndef NODE_KAYLES_H
#define NODE_KAYLES_H

#include "games/sink.h"

void node_kayles_open(Sink *sink, const Argument *file);
void node_kayles_close(Sink *sink);
void node_kayles_start(Sink *sink);
void node_kayles_moves(Position graph, Sink *sink);
void node_kayles_name_move(Position from, const int64_t *vertex, Sink *sink);
void node_kayles_canonical(Position graph, Sink *sink);
void node_kayles_play(const Parts *before, const char *move, Sink *sink);
void node_kayles_draw(const Scene *scene, Sink *sink, Picture *picture);
int64_t node_kayles_effort(Position graph);

#define NODE_KAYLES_CALLBACKS                                                                                \
  .moves = node_kayles_moves, .name_move = node_kayles_name_move, .canonical = node_kayles_canonical
#define NODE_KAYLES_HOOKS                                                                                    \
  .close = node_kayles_close, .display.play = node_kayles_play, .display.draw = node_kayles_draw,            \
  .hints.effort = node_kayles_effort, .hints.prunes = true

#endif
