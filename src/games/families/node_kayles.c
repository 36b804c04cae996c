#include "games/families/node_kayles.h"

#include "shapes/graph.h"
#include "shapes/graph_files/graph_file.h"

#include <string.h>

void node_kayles_open(Sink *sink, const Argument *file) {
  NamedGraph *graph = sink->instance->data =
      arena_allocate(sink->context, &sink->instance->arena, 1, sizeof *graph);
  if (graph && !graph_read(sink->context, graph, file->word, NULL, 1))
    context_locate(sink->context, "%.200s, ", file->file);
}

void node_kayles_close(Sink *sink) { graph_free(sink->context, sink->instance->data); }

void node_kayles_start(Sink *sink) {
  const NamedGraph *graph = sink->instance->data;
  solve_part(sink, graph->pairs.items, graph->pairs.count);
}

static bool take(Position graph, int64_t vertex, Sink *sink) {
  const size_t order = graph_order(graph);
  sink->scratch.count = 0;
  if (!VECTOR_RESERVE(sink->context, &sink->scratch, order + graph.length)) return false;
  int64_t *is_taken = memset(sink->scratch.items, 0, order * sizeof *is_taken), *left = is_taken + order;
  for (size_t i = 0; i < graph.length; i++) is_taken[graph.words[i ^ 1]] |= graph.words[i] == vertex;
  size_t length = 0;
  for (size_t i = 0; i < graph.length; i++)
    if (!is_taken[graph.words[i]] && !is_taken[graph.words[i ^ 1]]) left[length++] = graph.words[i];
  return context_work(sink->context, graph.length - length) && solve_part(sink, left, length);
}

void node_kayles_moves(Position graph, Sink *sink) {
  for (const int64_t *pair = graph.words; pair < graph.words + graph.length; pair += 2)
    if (pair[0] == pair[1] && (!take(graph, pair[0], sink) || !solve_move(sink, pair))) return;
}

void node_kayles_name_move(Position from, const int64_t *vertex, Sink *sink) {
  (void)from;
  const char *name = ((const NamedGraph *)sink->instance->data)->names.items[*vertex];
  solve_name(sink, "%s", name);
  solve_says(sink, "put a piece on vertex %s", name);
}

void node_kayles_canonical(Position graph, Sink *sink) {
  graph_split(&(Splitter){sink->context, NULL, &sink->workspace, sink->parts, sink->instance}, graph);
}

void node_kayles_play(const Parts *before, const char *move, Sink *sink) {
  const Position graph = parts_at(before, 0);
  const int64_t vertex = graph_vertex(sink->context, sink->instance->data, move, strlen(move));
  bool is_free = false;
  for (size_t i = 0; i < graph.length; i++) is_free |= graph.words[i] == vertex;
  if (is_free)
    take(graph, vertex, sink);
  else
    solve_refuse(sink,
                 vertex < 0 ? "the graph has no vertex of that name" : "that vertex is taken or attacked");
}

int64_t node_kayles_effort(Position graph) { return (int64_t)graph.length; }

void node_kayles_draw(const Scene *scene, Sink *sink, Picture *picture) {
  const NamedGraph *graph = sink->instance->data;
  if (!picture_begin(sink->context, picture, 1, (int64_t)graph->names.count, TILE_USED)) return;
  Tile *tiles = picture->tiles.items;
  for (size_t i = 0; i < scene->now.length; i++) tiles[scene->now.words[i]].kind = TILE_MOVED;
  for (size_t i = 0; i < scene->after.length; i++) tiles[scene->after.words[i]].kind = TILE_FREE;
  for (size_t i = 0; i < graph->names.count; i++) {
    tiles[i].name = graph->names.items[i];
    tiles[i].mark = scene->move && !strcmp(scene->move, tiles[i].name) ? '*' : '\0';
  }
  for (const int64_t *pair = graph->pairs.items; pair < graph->pairs.items + graph->pairs.count; pair += 2)
    if (pair[0] != pair[1])
      (void)VECTOR_PUSH(sink->context, &picture->strokes, (Stroke){{pair[0], 0}, {pair[1], 0}, false});
  picture->is_graph = true;
  picture->free = "free";
  picture->used = "not free";
  picture->moved = "taken by the move";
}
