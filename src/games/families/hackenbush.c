/* Hackenbush on the graph of a file. A position is one plane, with a cell for each edge that still stands. */
#include "games/families/hackenbush.h"

#include "base/tidy.h"
#include "games/families/sides.h"
#include "shapes/graph_files/named_graph.h"

#include <string.h>

enum { GROUND };

typedef struct {
  int64_t ends[2], colour;
  size_t line;
  size_t next[2]; /* At each of those vertices: the next end of an edge, as twice the edge and which end,
                     plus 1. */
} Edge;

typedef struct {
  NamedGraph named; /* Only its vertices. */
  VECTOR(Edge) edges;
  VECTOR(size_t) first; /* For each vertex, as `next`. */
} Bush;

static Bush *bush_of(const Sink *sink) { return sink->instance->data; }

static int64_t add_vertex(Bush *bush, const char *name, size_t length, Sink *sink) {
  const int64_t vertex = bush->first.count && equals_in_any_case(name, length, "ground")
                             ? GROUND
                             : graph_add_vertex(sink->context, &bush->named, name, length);
  if (context_ok(sink->context) && (size_t)vertex == bush->first.count)
    (void)VECTOR_PUSH(sink->context, &bush->first, 0);
  return vertex;
}

static void read_edge(Bush *bush, const char *text, size_t line, Sink *sink) {
  Edge edge = {.line = line};
  size_t count = 0;
  for (size_t length = 0; (length = strcspn(text += strspn(text, " \t,;\""), " \t,;\"\n")) && *text != '#';
       text += length, count++)
    if (count < 2)
      edge.ends[count] = add_vertex(bush, text, length, sink);
    else
      edge.colour = colour_named(text, length);
  if (count && (count != 3 || !edge.colour))
    solve_refuse(sink,
                 "line %zu: an edge is two vertices and a colour, L, R or E, as in 'ground a L'; put # "
                 "before any other line",
                 line);
  if (bush->edges.count == MOST_CELLS && count)
    solve_refuse(sink, "line %zu: it is past the limit of 65,536 edges; use fewer", line);
  if (!count || !context_ok(sink->context) || !bush->first.items) return;
  for (size_t end = 0; end < 2; end++) {
    edge.next[end] = bush->first.items[edge.ends[end]];
    bush->first.items[edge.ends[end]] = 2 * bush->edges.count + end + 1;
  }
  (void)VECTOR_PUSH(sink->context, &bush->edges, edge);
}

/* Takes from `rest` the edges that a way up from the end of this one leads to, and not through the ground. It
 * lists them in the order met, each as twice the edge and its upper end. Gives whether they are a tree, but
 * for loops. */
static bool climb(const Bush *bush, size_t top, Planes rest, Words *met, Sink *sink) {
  Table seen = {0};
  bool is_tree = true;
  met->count = 0;
  plane_take(rest, 0, (int64_t)top / 2);
  (void)VECTOR_PUSH(sink->context, met, (int64_t)top);
  for (size_t i = 0; i < met->count && context_work(sink->context, 1); i++) {
    const Edge *edge = &bush->edges.items[met->items[i] / 2];
    const Position vertex = {&edge->ends[met->items[i] % 2], 1};
    const bool is_new =
        *vertex.words != GROUND && !table_get(&seen, vertex) && table_put(sink->context, &seen, vertex, 1);
    is_tree &= is_new || edge->ends[0] == edge->ends[1];
    for (size_t end = is_new ? bush->first.items[*vertex.words] : 0; end--;
         end = bush->edges.items[end / 2].next[end % 2]) {
      if (plane_has(rest, 0, (int64_t)end / 2)) (void)VECTOR_PUSH(sink->context, met, (int64_t)end ^ 1);
      plane_take(rest, 0, (int64_t)end / 2);
    }
  }
  table_free(sink->context, &seen);
  return is_tree;
}

/* One piece after another that stands on the ground. They are taken from the sink's scratch, and listed in
 * its workspace. */
typedef struct {
  size_t end;
  bool is_tree;
} Piece;

static Planes scratch_of(const Sink *sink) { return planes_view(words_view(&sink->scratch)); }

static bool next_piece(Piece *piece, Sink *sink) {
  const Bush *bush = bush_of(sink);
  while (piece->end && context_work(sink->context, 1)) {
    const size_t end = piece->end - 1;
    piece->end = bush->edges.items[end / 2].next[end % 2];
    if (!plane_has(scratch_of(sink), 0, (int64_t)end / 2)) continue;
    piece->is_tree = climb(bush, end ^ 1, scratch_of(sink), &sink->workspace.rest, sink);
    return context_ok(sink->context);
  }
  return false;
}

static Piece first_piece(Position position, Sink *sink) {
  return (Piece){
      .end = words_assign(sink->context, &sink->scratch, position) ? bush_of(sink)->first.items[GROUND] : 0};
}

/* Leaves in the scratch what the ground does not hold, once the edge is cut. */
static void find_fallen(Position position, int64_t cut, Sink *sink) {
  Piece piece = first_piece(position, sink);
  if (cut >= 0 && context_ok(sink->context)) plane_take(scratch_of(sink), 0, cut);
  while (next_piece(&piece, sink)) continue;
}

static void open_rules(Sink *sink) {
  Bush *bush = sink->instance->data = arena_allocate(sink->context, &sink->instance->arena, 1, sizeof *bush);
  size_t line = 1;
  if (!bush) return;
  add_vertex(bush, "ground", strlen("ground"), sink);
  /* Every line of a file that has been read ends in a line feed. */
  for (const char *text = solve_word(sink, HACKENBUSH_GRAPH); *text && context_work(sink->context, 1);
       text = strchr(text, '\n') + 1)
    read_edge(bush, text, line++, sink);
  if (bush->edges.count == 0) solve_refuse(sink, "it has no edge; write one a line, as in 'ground a L'");
  context_locate(sink->context, "%.200s, ", sink->arguments[HACKENBUSH_GRAPH].file);
}

static void close_rules(Sink *sink) {
  graph_free(sink->context, &bush_of(sink)->named);
  VECTOR_FREE(sink->context, &bush_of(sink)->edges);
  VECTOR_FREE(sink->context, &bush_of(sink)->first);
}

static void start(Sink *sink) {
  const Bush *bush = bush_of(sink);
  int64_t edge = -1;
  if (solve_given(sink, HACKENBUSH_STALKS))
    solve_refuse(sink, "hackenbush takes stalks or --graph; put + hackenbush between them to add the two");
  if (!planes_empty(sink->context, &sink->scratch, 1, (int64_t)bush->edges.count, 1)) return;
  for (int64_t i = 0; i < (int64_t)bush->edges.count; i++) plane_put(scratch_of(sink), 0, i);
  if (!sink_scratch_part(sink)) return;
  sink_size(sink, "edges", (int64_t)bush->edges.count);
  find_fallen(parts_at(sink->parts, sink->parts->count - 1), -1, sink);
  if (context_ok(sink->context) && plane_next(scratch_of(sink), 0, &edge))
    solve_refuse(sink,
                 "%.200s, line %zu: this edge is not joined to the ground; join it, or remove it. The ground "
                 "is the vertex 'ground'",
                 sink->arguments[HACKENBUSH_GRAPH].file, bush->edges.items[edge].line);
}

static void moves(Position position, Sink *sink) {
  for (int64_t edge = -1; plane_next(planes_view(position), 0, &edge);) {
    if (!may_cut(bush_of(sink)->edges.items[edge].colour, sink)) continue;
    find_fallen(position, edge, sink);
    const Planes left = context_ok(sink->context) ? planes_copy(position, sink) : (Planes){0};
    if (!left.bits) return;
    for (size_t i = 0; i < left.words; i++) left.bits[i] &= ~scratch_of(sink).bits[i];
    plane_take(left, 0, edge);
    if (!solve_move(sink, &edge)) return;
  }
}

static void name_move(Position from, const int64_t *edge, Sink *sink) {
  const Bush *bush = bush_of(sink);
  const int64_t *ends = bush->edges.items[*edge].ends;
  (void)from;
  solve_name(sink, "%" PRId64, *edge + 1);
  solve_says(sink, "cut the edge from %s to %s", bush->named.names.items[ends[0]],
             bush->named.names.items[ends[1]]);
}

static void canonical(Position position, Sink *sink) {
  const Words *met = &sink->workspace.rest;
  for (Piece piece = first_piece(position, sink); next_piece(&piece, sink);) {
    int64_t *words = solve_part(sink, NULL, position.length);
    if (!words) return;
    words[0] = position.words[0];
    for (size_t i = 0; i < met->count; i++)
      plane_put(planes_view((Position){words, position.length}), 0, met->items[i] / 2);
  }
}

/* In a tree, an edge is a base under the sum of all that stands on it. A loop carries nothing. */
static bool value(Position position, Sink *sink, Form *form) {
  const Bush *bush = bush_of(sink);
  const Words *met = &sink->workspace.rest;
  Forms *forms = sink->instance->forms;
  Piece piece = first_piece(position, sink);
  if (!next_piece(&piece, sink) || !piece.is_tree) return false;
  Table above = {0}; /* For each vertex, that sum so far. Where there is none it reads ZERO. */
  for (size_t i = met->count; i-- > 0 && context_work(sink->context, 1);) {
    const Edge *edge = &bush->edges.items[met->items[i] / 2];
    const Position upper = {&edge->ends[met->items[i] % 2], 1},
                   lower = {&edge->ends[1 - met->items[i] % 2], 1};
    const Form load = *upper.words == *lower.words ? ZERO : (Form)value_of(table_get(&above, upper));
    *form = form_sum(forms, form_on_base(forms, (Base)edge->colour, load),
                     (Form)value_of(table_get(&above, lower)));
    table_put(sink->context, &above, lower, exactly(*form));
  }
  table_free(sink->context, &above);
  return true;
}

static void describe(Position position, Sink *sink) {
  const char *joint = "edges:";
  for (int64_t edge = -1; plane_next(planes_view(position), 0, &edge); joint = ",")
    solve_name(sink, "%s%" PRId64, joint, edge + 1);
  if (*joint != ',') solve_name(sink, "none");
}

static void draw(const Scene *scene, Sink *sink, Picture *picture) {
  const Bush *bush = bush_of(sink);
  const char *move = scene->move;
  int64_t cut = 0;
  if (move) read_number(&move, &cut);
  for (int64_t i = 0; i < (int64_t)bush->edges.count; i++) {
    const Edge *edge = &bush->edges.items[i];
    const TwigFate fate = plane_has(planes_view(scene->after), 0, i)  ? TWIG_STANDS
                          : !plane_has(planes_view(scene->now), 0, i) ? TWIG_GONE
                          : i + 1 == cut                              ? TWIG_CUT
                                                                      : TWIG_FALLS;
    picture_add_twig(sink->context, picture,
                     (Twig){{(size_t)edge->ends[0], (size_t)edge->ends[1]}, (Base)edge->colour, fate});
  }
  picture->numbers_twigs = true;
}

const Game HACKENBUSH_ON_A_GRAPH = {
    .base = {HACKENBUSH_WORDS, .start = start, .moves = moves, .name_move = name_move,
             .canonical = canonical},
    .open = open_rules,
    .close = close_rules,
    .theory.form = value,
    .hints.effort = planes_count,
    .display = {.describe = describe, .draw = draw},
};
