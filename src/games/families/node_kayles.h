/* Node-Kayles: a move takes a vertex of a graph, with its neighbours. */
#ifndef NODE_KAYLES_H
#define NODE_KAYLES_H

#include "games/sink.h"

#include "shapes/graph_files/graph_file.h"

/* They are the last parameters of the game's table. */
#define GRAPH_PARAMETERS                                                                                     \
  {"graph",    "a file with one edge 'u v' a line, in place of a piece and a board",                         \
   SOLVE_FILE, SOLVE_OPTIONAL | SOLVE_RULE,                                                                  \
   0,          0},                                                                                           \
      {"format", "how to read that file: " GRAPH_FORMATS, SOLVE_WORD, SOLVE_OPTIONAL | SOLVE_RULE, 0, 0}, {  \
    "nth", "which of its graphs, from 1 (default: each in turn)", SOLVE_NUMBER, SOLVE_OPTIONAL, 1, 0         \
  }

enum { GRAPH_FILE, GRAPH_FORMAT, GRAPH_NTH, GRAPH_ARGUMENTS };

/* Given the arguments from the file on: how many graphs there are to go through, or 0 where there is one. */
int64_t node_kayles_rows(const Argument *arguments);

void node_kayles_open(Sink *sink);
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
