/* Games in which a move takes from a graph: a vertex with its neighbours, or an edge with its ends. A
 * position is what is left of the graph. */
#ifndef ON_GRAPH_H
#define ON_GRAPH_H

#include "games/families/ground.h"

void on_graph_open(Sink *sink);
void on_graph_close(Sink *sink);
void on_graph_start(Sink *sink);
void on_graph_moves(Position graph, Sink *sink);
bool on_graph_write(Position graph, const int64_t *pair, Sink *sink);
void on_graph_name_move(Position from, const int64_t *pair, Sink *sink);
void on_graph_canonical(Position graph, Sink *sink);
void on_graph_play(const Parts *before, const char *move, Sink *sink);
void on_graph_draw(const Scene *scene, Sink *sink, Picture *picture);
const char *on_graph_vertex(const Instance *instance, int64_t vertex);
int64_t on_graph_effort(Position graph);

#define GAME_ON_A_GRAPH(game_name, table, taking)                                                            \
  {                                                                                                          \
    .base = {.size = sizeof(solve_game),                                                                     \
             .name = (game_name),                                                                            \
             .parameters = (table),                                                                          \
             .start = on_graph_start,                                                                        \
             .moves = on_graph_moves,                                                                        \
             .name_move = on_graph_name_move,                                                                \
             .canonical = on_graph_canonical},                                                               \
    .structure.graph = (taking), .open = on_graph_open, .close = on_graph_close,                             \
    .display = {.play = on_graph_play, .draw = on_graph_draw, .vertex = on_graph_vertex}, .hints = {         \
      on_graph_effort,                                                                                       \
      .prunes = true,                                                                                        \
      .write = on_graph_write                                                                                \
    }                                                                                                        \
  }

#endif
