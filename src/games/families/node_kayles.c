#include "games/families/node_kayles.h"

#include "shapes/graph.h"

#include <string.h>

/* Several graphs in one file share an instance, and so a memo. Their vertices are all named 0, 1, 2 and so
 * on. */
typedef struct {
  NamedGraph graph; /* The only one, or the largest that has been started. */
  Words starts;     /* Where there are several. */
} GraphFile;

static const Argument *graph_arguments(const Sink *sink) {
  return sink->arguments + parameter_count(sink->instance->game) - GRAPH_ARGUMENTS;
}

static NamedGraph *names_of(const Sink *sink) { return &((GraphFile *)sink->instance->data)->graph; }

/* A certificate says how its file is to be read, unless that is as the first release read every file. */
static const char *format_of(const Argument *arguments) {
  return arguments[GRAPH_FORMAT].given      ? arguments[GRAPH_FORMAT].word
         : arguments[GRAPH_FILE].is_carried ? "plain"
                                            : NULL;
}

int64_t node_kayles_rows(const Argument *arguments) {
  const size_t count =
      arguments[GRAPH_FILE].word ? graph_count(arguments[GRAPH_FILE].word, format_of(arguments)) : 1;
  return count > 1 ? (int64_t)count : 0;
}

static bool read_whole_file(Context *context, NamedGraph *graph, const Argument *arguments, int64_t nth) {
  return graph_read(context, graph, arguments[GRAPH_FILE].word, format_of(arguments), nth) ||
         context_locate(context, "%.200s, ", arguments[GRAPH_FILE].file);
}

void node_kayles_open(Sink *sink) {
  Instance *instance = sink->instance;
  const Argument *arguments = graph_arguments(sink);
  GraphFile *file = instance->data = arena_allocate(sink->context, &instance->arena, 1, sizeof *file);
  if (!file || !read_whole_file(sink->context, &file->graph, arguments, 1)) return;
  if (node_kayles_rows(arguments)) graph6_starts(sink->context, arguments[GRAPH_FILE].word, &file->starts);
  if (file->graph.doubt.count)
    instance->doubt = arena_print(sink->context, &instance->arena, "%s", file->graph.doubt.items);
  if (!arguments[GRAPH_FORMAT].given && strcmp(file->graph.format, "plain") != 0)
    instance->reading_words =
        arena_print(sink->context, &instance->arena, " --format %s", file->graph.format);
}

void node_kayles_close(Sink *sink) {
  GraphFile *file = sink->instance->data;
  graph_free(sink->context, &file->graph);
  VECTOR_FREE(sink->context, &file->starts);
}

/* Gives the graph that --nth picks, which may be read into `room`. NULL after a fault. */
static NamedGraph *pick_graph(Sink *sink, NamedGraph *room) {
  GraphFile *file = sink->instance->data;
  const Argument *arguments = graph_arguments(sink);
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
  if (context_forgive(sink->context, FAULT_INPUT)) read_whole_file(sink->context, room, arguments, nth);
  return context_ok(sink->context) ? room : NULL;
}

void node_kayles_start(Sink *sink) {
  NamedGraph room = {0}, *graph = pick_graph(sink, &room), *names = names_of(sink);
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
  const char *name = names_of(sink)->names.items[*vertex];
  solve_name(sink, "%s", name);
  solve_says(sink, "put a piece on vertex %s", name);
}

void node_kayles_canonical(Position graph, Sink *sink) {
  graph_split(&(Splitter){sink->context, NULL, &sink->workspace, sink->parts, sink->instance}, graph);
}

void node_kayles_play(const Parts *before, const char *move, Sink *sink) {
  const Position graph = parts_at(before, 0);
  const int64_t vertex = graph_vertex(sink->context, names_of(sink), move, strlen(move));
  bool is_free = false;
  for (size_t i = 0; i < graph.length; i++) is_free |= graph.words[i] == vertex;
  if (is_free)
    take(graph, vertex, sink);
  else
    solve_refuse(sink,
                 vertex < 0 ? "the graph has no vertex of that name" : "that vertex is taken or attacked");
}

int64_t node_kayles_effort(Position graph) { return (int64_t)graph.length; }

static void draw_graph(const NamedGraph *graph, const Scene *scene, Sink *sink, Picture *picture) {
  if (!picture_begin(sink->context, picture, 1, (int64_t)graph->names.count, TILE_USED)) return;
  Tile *tiles = picture->tiles.items;
  for (size_t i = 0; i < scene->now.length; i++) tiles[scene->now.words[i]].kind = TILE_MOVED;
  for (size_t i = 0; i < scene->after.length; i++) tiles[scene->after.words[i]].kind = TILE_FREE;
  for (size_t i = 0; i < graph->names.count; i++) {
    tiles[i].name = names_of(sink)->names.items[i];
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

void node_kayles_draw(const Scene *scene, Sink *sink, Picture *picture) {
  NamedGraph room = {0};
  const NamedGraph *graph = pick_graph(sink, &room);
  if (graph) draw_graph(graph, scene, sink, picture);
  graph_free(sink->context, &room);
}
