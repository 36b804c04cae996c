#include "games/families/on_graph.h"

#include "shapes/graph.h"

#include <string.h>

/* Several graphs in one file share an instance, and so a memo. Their vertices are all named 0, 1, 2 and so
 * on. */
typedef struct {
  NamedGraph graph; /* The only one, or the largest that has been started. */
  Words starts;     /* Where there are several. */
} GraphFile;

static bool takes_edges(const Sink *sink) { return sink->instance->structure.graph == TAKES_EDGE; }

static NamedGraph *names_of(const Sink *sink) { return &((GraphFile *)sink->instance->data)->graph; }

void on_graph_open(Sink *sink) {
  const Game *game = sink->instance->game;
  const Argument *arguments = graph_arguments(game, sink->arguments);
  GraphFile *file = sink->instance->data =
      arena_allocate(sink->context, &sink->instance->arena, 1, sizeof *file);
  if (file && open_graph(sink, 1, false, &file->graph) &&
      graphs_in_file(game, sink->arguments, (size_t)(arguments + GRAPH_NTH - sink->arguments)))
    graph6_starts(sink->context, arguments[GRAPH_FILE].word, &file->starts);
}

void on_graph_close(Sink *sink) {
  GraphFile *file = sink->instance->data;
  graph_free(sink->context, &file->graph);
  VECTOR_FREE(sink->context, &file->starts);
}

/* Gives the graph that --nth picks, which may be read into `room`. NULL after a fault. */
static NamedGraph *pick_graph(Sink *sink, NamedGraph *room) {
  GraphFile *file = sink->instance->data;
  const Argument *arguments = graph_arguments(sink->instance->game, sink->arguments);
  const int64_t nth = maximum(arguments[GRAPH_NTH].number, 1),
                count = maximum((int64_t)file->starts.count, 1);
  if (nth > count)
    solve_no_position(sink, "--nth %" PRId64 " is past the end of the file; give 1 to %" PRId64, nth, count);
  if (nth > count || count == 1) return nth > count ? NULL : &file->graph;
  const char *line = arguments[GRAPH_FILE].word + file->starts.items[nth - 1];
  Text text = {0};
  text_add(sink->context, &text, line, strcspn(line, "\n") + 1);
  if (context_ok(sink->context)) graph_read(sink->context, room, text.items, "graph6", 1);
  VECTOR_FREE(sink->context, &text);
  /* Only the whole file gives the number of the line that is at fault. */
  if (context_forgive(sink->context, FAULT_INPUT)) read_ground(sink, nth, false, room);
  return context_ok(sink->context) ? room : NULL;
}

void on_graph_start(Sink *sink) {
  NamedGraph room = {0}, *graph = check_ground(sink) ? pick_graph(sink, &room) : NULL,
             *names = names_of(sink);
  if (graph && solve_part(sink, graph->pairs.items, graph->pairs.count)) {
    sink_size(sink, "vertices", (int64_t)graph->names.count);
    sink_size(sink, "edges", (int64_t)graph->edges);
  }
  if (graph && graph->names.count > names->names.count) {
    const NamedGraph smaller = *names;
    *names = room;
    room = smaller;
  }
  graph_free(sink->context, &room);
}

/* A move is a pair of the position: an edge, or a vertex with itself. */
static bool take(Position graph, const int64_t *pair, Sink *sink) {
  const size_t order = graph_order(graph);
  sink->scratch.count = 0;
  if (!VECTOR_RESERVE(sink->context, &sink->scratch, order + graph.length)) return false;
  int64_t *is_taken = memset(sink->scratch.items, 0, order * sizeof *is_taken), *left = is_taken + order;
  is_taken[pair[0]] = is_taken[pair[1]] = true;
  for (size_t i = 0; pair[0] == pair[1] && i < graph.length; i++)
    is_taken[graph.words[i ^ 1]] |= graph.words[i] == *pair;
  size_t length = 0;
  for (size_t i = 0; i < graph.length; i++)
    if (!is_taken[graph.words[i]] && !is_taken[graph.words[i ^ 1]]) left[length++] = graph.words[i];
  return context_work(sink->context, graph.length - length) && solve_part(sink, left, length);
}

bool on_graph_write(Position graph, const int64_t *pair, Sink *sink) {
  return take(graph, pair, sink) && solve_move(sink, pair);
}

void on_graph_moves(Position graph, Sink *sink) {
  for (const int64_t *pair = graph.words; pair < graph.words + graph.length; pair += 2)
    if ((pair[0] != pair[1]) == takes_edges(sink) && !on_graph_write(graph, pair, sink)) return;
}

const char *on_graph_vertex(const Instance *instance, int64_t vertex) {
  return ((const GraphFile *)instance->data)->graph.names.items[vertex];
}

void on_graph_name_move(Position from, const int64_t *pair, Sink *sink) {
  (void)from;
  const char *u = on_graph_vertex(sink->instance, pair[0]), *v = on_graph_vertex(sink->instance, pair[1]);
  solve_name(sink, takes_edges(sink) ? "%s-%s" : "%s%.0s", u, v);
  solve_says(sink, takes_edges(sink) ? "take the edge from %s to %s" : "put a piece on vertex %s%.0s", u, v);
}

/* A lone vertex has no edge to take. */
void on_graph_canonical(Position graph, Sink *sink) {
  Parts *parts = sink->parts;
  size_t kept = parts->count;
  graph_split(&(Splitter){sink->context, NULL, &sink->workspace, parts, sink->instance}, graph);
  for (size_t i = kept; i < parts->count; i++)
    if (!takes_edges(sink) || parts->items[i].length > 2) parts->items[kept++] = parts->items[i];
  parts->count = kept;
}

static bool take_if_there(Position graph, int64_t u, int64_t v, Sink *sink) {
  for (const int64_t *pair = graph.words; pair < graph.words + graph.length; pair += 2)
    if (pair[0] == minimum(u, v) && pair[1] == maximum(u, v) && (u != v) == takes_edges(sink))
      return take(graph, pair, sink);
  return false;
}

static int64_t vertex_named(const char *name, size_t length, Sink *sink) {
  return graph_vertex(sink->context, names_of(sink), name, length);
}

/* A name may hold a dash of its own. */
static void play_edge(Position graph, const char *move, Sink *sink) {
  for (const char *dash = move; (dash = strchr(dash, '-')); dash++)
    if (take_if_there(graph, vertex_named(move, (size_t)(dash - move), sink),
                      vertex_named(dash + 1, strlen(dash + 1), sink), sink))
      return;
  solve_refuse(sink, "a move is the two ends of an edge, both still there, with - between");
}

void on_graph_play(const Parts *before, const char *move, Sink *sink) {
  const int64_t vertex = vertex_named(move, strlen(move), sink);
  if (takes_edges(sink))
    play_edge(parts_at(before, 0), move, sink);
  else if (!take_if_there(parts_at(before, 0), vertex, vertex, sink))
    solve_refuse(sink,
                 vertex < 0 ? "the graph has no vertex of that name" : "that vertex is taken or attacked");
}

int64_t on_graph_effort(Position graph) { return (int64_t)graph.length; }

static void draw_what_is_left(const NamedGraph *graph, const Scene *scene, Sink *sink, Picture *picture) {
  if (!draw_graph(graph, sink, picture)) return;
  Tile *tiles = picture->tiles.items;
  for (size_t i = 0; i < scene->now.length; i++) tiles[scene->now.words[i]].kind = TILE_MOVED;
  for (size_t i = 0; i < scene->after.length; i++) tiles[scene->after.words[i]].kind = TILE_FREE;
  for (size_t i = 0; i < graph->names.count; i++) {
    tiles[i].name = names_of(sink)->names.items[i];
    tiles[i].mark = scene->move && !strcmp(scene->move, tiles[i].name) ? '*' : '\0';
  }
}

void on_graph_draw(const Scene *scene, Sink *sink, Picture *picture) {
  NamedGraph room = {0};
  const NamedGraph *graph = pick_graph(sink, &room);
  if (graph) draw_what_is_left(graph, scene, sink, picture);
  graph_free(sink->context, &room);
}
