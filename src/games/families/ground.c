#include "games/families/ground.h"

#include "shapes/graph_files/named_graph.h"

#include <string.h>

bool is_on_a_graph(const Game *game, const Argument *arguments) {
  const Argument *graph = graph_arguments(game, arguments);
  return graph[GRAPH_FILE].given || graph[GRAPH_VERTICES].given || graph[GRAPH_EDGE].given;
}

bool check_ground(Sink *sink) {
  const Game *game = sink->instance->game;
  const Argument *graph = graph_arguments(game, sink->arguments);
  const size_t last = (size_t)minimum(PIECE_OR_TILE, graph - sink->arguments - 1);
  const char *what = game->base.parameters[last].name;
  for (size_t i = ROWS; i <= last; i++)
    if (solve_given(sink, i) && is_on_a_graph(game, sink->arguments))
      solve_refuse(sink, "--%s takes the place of a %s and a board; leave those out",
                   graph[GRAPH_FILE].given ? "graph" : "vertices", what);
  if (!graph[GRAPH_FILE].given && (graph[GRAPH_FORMAT].given || graph[GRAPH_NTH].given))
    solve_refuse(sink, "--format and --nth go with --graph FILE; leave them out");
  return context_ok(sink->context);
}

static Pieces *new_pieces(Sink *sink) {
  Pieces *pieces = arena_allocate(sink->context, &sink->instance->arena, 1, sizeof *pieces);
  if (pieces) pieces->is_torus = solve_given(sink, TORUS);
  return pieces;
}

const Pieces *open_piece(Sink *sink) {
  if (!solve_given(sink, PIECE_OR_TILE))
    solve_refuse(sink, "%s needs --piece (" PIECE_NAMES ") or --graph FILE", sink->instance->game->base.name);
  Pieces *pieces = context_ok(sink->context) ? new_pieces(sink) : NULL;
  return pieces && piece_parse(sink->context, &sink->instance->arena, solve_word(sink, PIECE_OR_TILE), pieces)
             ? pieces
             : NULL;
}

const Pieces *open_tiles(Sink *sink) {
  Pieces *pieces = new_pieces(sink);
  const char *shapes = solve_given(sink, PIECE_OR_TILE) ? solve_word(sink, PIECE_OR_TILE) : "##";
  return pieces && tiles_parse(sink->context, &sink->instance->arena, shapes, pieces) ? pieces : NULL;
}

/* A certificate says how its file is to be read, unless that is as the first release read every file. */
static const char *format_of(const Argument *graph) {
  return graph[GRAPH_FORMAT].given ? graph[GRAPH_FORMAT].word : graph[GRAPH_FILE].is_carried ? "plain" : NULL;
}

int64_t graphs_in_file(const Game *game, const Argument *arguments, size_t parameter) {
  const Argument *graph = graph_arguments(game, arguments);
  const size_t count = arguments + parameter == graph + GRAPH_NTH && graph[GRAPH_FILE].word
                           ? graph_count(graph[GRAPH_FILE].word, format_of(graph))
                           : 1;
  return count > 1 ? (int64_t)count : 0;
}

bool read_ground(Sink *sink, int64_t nth, bool is_directed, NamedGraph *graph) {
  const Argument *arguments = graph_arguments(sink->instance->game, sink->arguments),
                 *file = &arguments[GRAPH_FILE], *vertices = &arguments[GRAPH_VERTICES],
                 *edge = &arguments[GRAPH_EDGE];
  if (file->given ? vertices->given || edge->given : vertices->given != edge->given)
    solve_refuse(sink, "give either --graph FILE, or both --vertices and --edge, as in: --vertices 1..20 "
                       "--edge 'divides(a, b)'");
  else if (!file->given)
    graph_of_rule(sink->context, graph, vertices->word, edge->word);
  else if (!graph_read(sink->context, graph, file->word, format_of(arguments), nth))
    context_locate(sink->context, "%.200s, ", file->file);
  else if (is_directed && !strcmp(graph->format, "graph6"))
    solve_refuse(sink, "the edges of graph6 have no direction; leave out --directed, or give an edge list");
  return context_ok(sink->context);
}

bool open_graph(Sink *sink, int64_t nth, bool is_directed, NamedGraph *graph) {
  Instance *instance = sink->instance;
  if (!read_ground(sink, nth, is_directed, graph)) return false;
  if (graph->doubt.count)
    instance->doubt = arena_print(sink->context, &instance->arena, "%s", graph->doubt.items);
  if (!graph_arguments(instance->game, sink->arguments)[GRAPH_FORMAT].given &&
      strcmp(graph->format, "plain") != 0)
    instance->reading_words = arena_print(sink->context, &instance->arena, " --format %s", graph->format);
  return context_ok(sink->context);
}

bool draw_graph(const NamedGraph *graph, Sink *sink, Picture *picture) {
  if (!picture_begin(sink->context, picture, 1, (int64_t)graph->names.count, TILE_USED)) return false;
  for (const int64_t *pair = graph->pairs.items; pair < VECTOR_END(&graph->pairs); pair += 2)
    if (pair[0] != pair[1])
      (void)VECTOR_PUSH(sink->context, &picture->strokes, (Stroke){{pair[0], 0}, {pair[1], 0}, false});
  picture->is_graph = true;
  picture->free = "free";
  picture->used = "not free";
  picture->moved = "taken by the move";
  return true;
}
