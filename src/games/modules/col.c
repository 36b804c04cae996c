/* Col and Snort. A position is four planes: where each player may still play, and then what each has
 * coloured, which a canonical one leaves out. A graph is one row, with a cell for each vertex. */
#include "games/families/ground.h"
#include "games/families/sides.h"

#include <string.h>

static const solve_parameter PARAMETERS[] = {
    BOARD_PARAMETERS, PIECES_SHAPE_PARAMETER, GRAPH_PARAMETERS(SOLVE_RULE), {0}};

enum { COLOURED = 2 };

/* The instance's data, on a graph. */
typedef struct {
  NamedGraph named;
  Adjacency graph;
} Ground;

extern const Game SNORT;

static void open_rules(Sink *sink) {
  Instance *instance = sink->instance;
  if (!is_on_a_graph(instance->game, sink->arguments)) return;
  Ground *ground = instance->data = arena_allocate(sink->context, &instance->arena, 1, sizeof *ground);
  if (ground &&
      open_graph(sink, maximum(graph_arguments(instance->game, sink->arguments)[GRAPH_NTH].number, 1), false,
                 &ground->named))
    adjacency_make(sink->context, &ground->graph, ground->named.names.count, words_view(&ground->named.arcs),
                   false);
}

static void close_rules(Sink *sink) {
  Ground *ground = sink->instance->data;
  adjacency_free(sink->context, &ground->graph);
  graph_free(sink->context, &ground->named);
}

static void colour(Planes planes, int64_t cell, Player player, const Sink *sink) {
  const Ground *ground = sink->instance->data;
  const Player barred = sink->instance->game == &SNORT ? opponent(player) : player;
  for (Player each = SOLVE_LEFT; each <= SOLVE_RIGHT; each++) plane_take(planes, each, cell);
  if (planes.count > COLOURED) plane_put(planes, COLOURED + player, cell);
  const Position neighbours = ground ? neighbours_of(&ground->graph, cell) : (Position){NULL, 4};
  for (size_t i = 0; i < neighbours.length; i++) {
    const int64_t next = ground ? neighbours.words[i]
                                : cell_of_square(planes, step_from(square_at(planes, cell),
                                                                   BY_SIDES.steps[i / 2], i % 2 ? 1 : -1));
    if (next >= 0) plane_take(planes, barred, next);
  }
}

static bool read_graph(const Ground *ground, Sink *sink) {
  if (!planes_empty(sink->context, &sink->scratch, 1, (int64_t)ground->graph.order, GIVEN_PLANES))
    return false;
  for (int64_t v = 0; v < (int64_t)ground->graph.order; v++)
    plane_put(planes_view(words_view(&sink->scratch)), EMPTY, v);
  sink_size(sink, "vertices", (int64_t)ground->graph.order);
  sink_size(sink, "edges", (int64_t)ground->named.edges);
  return true;
}

static void start(Sink *sink) {
  const Ground *ground = sink->instance->data;
  if (!check_ground(sink) || !(ground ? read_graph(ground, sink) : read_pieces(sink))) return;
  const Planes given = planes_view(words_view(&sink->scratch));
  const size_t length = 1 + MOST_PLANES * given.words;
  int64_t *words = solve_part(sink, NULL, length);
  if (!words) return;
  words[0] = sink->scratch.items[0];
  const Planes planes = planes_view((Position){words, length});
  for (size_t i = 0; i < given.words; i++)
    planes.bits[i] = planes.bits[given.words + i] = given.bits[EMPTY * given.words + i];
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++)
    for (int64_t cell = -1; plane_next(given, player, &cell);) colour(planes, cell, player, sink);
  doubt_the_dots(sink);
}

static void moves(Position position, Sink *sink) {
  for (int64_t cell = -1; plane_next(planes_view(position), solve_to_move(sink), &cell);) {
    const Planes left = planes_copy(position, sink);
    if (left.bits) colour(left, cell, solve_to_move(sink), sink);
    if (!solve_move(sink, &cell)) return;
  }
}

static void name_move(Position from, const int64_t *cell, Sink *sink) {
  const Ground *ground = sink->instance->data;
  const SquareName square = cell_name(from, *cell);
  solve_name(sink, "%s", ground ? ground->named.names.items[*cell] : square.text);
  solve_says(sink, "colour %s", ground ? ground->named.names.items[*cell] : square.text);
}

/* Moves all that is joined to a vertex from one position to another. */
static void take_component(const Adjacency *graph, int64_t from, Planes rest, Planes part, Sink *sink) {
  Words *stack = &sink->workspace.image;
  stack->count = 0;
  for ((void)VECTOR_PUSH(sink->context, stack, from); stack->count && context_work(sink->context, 1);) {
    const int64_t v = stack->items[--stack->count];
    if (plane_has(rest, SOLVE_LEFT, v) || plane_has(rest, SOLVE_RIGHT, v))
      words_append(sink->context, stack, neighbours_of(graph, v));
    for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++) {
      if (plane_has(rest, player, v)) plane_put(part, player, v);
      plane_take(rest, player, v);
    }
  }
}

static void split_graph(const Ground *ground, Position position, Sink *sink) {
  if (!words_assign(sink->context, &sink->scratch, position)) return;
  const Planes rest = planes_view(words_view(&sink->scratch));
  const size_t length = 1 + COLOURED * rest.words;
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++)
    for (int64_t v = -1, *words = NULL;
         plane_next(rest, player, &v) && (words = solve_part(sink, NULL, length));) {
      words[0] = position.words[0];
      take_component(&ground->graph, v, rest, planes_view((Position){words, length}), sink);
    }
}

static void canonical(Position position, Sink *sink) {
  if (sink->instance->data)
    split_graph(sink->instance->data, position, sink);
  else
    split_planes(position, &(Symmetry){&BY_SIDES, .kept = COLOURED}, sink);
}

static char letter_of_colour(Planes planes, int64_t cell) {
  for (Player player = SOLVE_LEFT; planes.count > COLOURED && player <= SOLVE_RIGHT; player++)
    if (plane_has(planes, COLOURED + player, cell)) return "LR"[player];
  return '#';
}

/* An empty cell that only one player may colour has a sign that --shape refuses, so that it is never taken
 * for a piece. */
static char letter_in_full(Planes planes, int64_t cell) {
  const char letter = letter_of_colour(planes, cell);
  if (letter != '#') return letter;
  return ".()#"[plane_has(planes, SOLVE_LEFT, cell) + 2 * plane_has(planes, SOLVE_RIGHT, cell)];
}

static void describe(Position position, Sink *sink) { describe_planes(position, letter_in_full, sink); }

static void draw_on_graph(const Ground *ground, const Scene *scene, Sink *sink, Picture *picture) {
  if (!draw_graph(&ground->named, sink, picture)) return;
  for (int64_t v = 0; v < picture->cols; v++) {
    const char before = letter_of_colour(planes_view(scene->now), v),
               after = letter_of_colour(planes_view(scene->after), v);
    picture->tiles.items[v] = (Tile){after == '#'    ? TILE_FREE
                                     : before == '#' ? TILE_MOVED
                                                     : TILE_USED,
                                     (char)(after == '#' ? 0 : after), ground->named.names.items[v]};
  }
}

static void draw(const Scene *scene, Sink *sink, Picture *picture) {
  if (sink->instance->data)
    draw_on_graph(sink->instance->data, scene, sink, picture);
  else
    draw_planes(scene, letter_of_colour, TILE_FREE, sink, picture);
}

#define COLOURING(game_name, colour_barred)                                                                  \
  {                                                                                                          \
    .base = {.size = sizeof(solve_game),                                                                     \
             .name = (game_name),                                                                            \
             .rules = "Colour an empty cell, or vertex, that has no neighbour of " colour_barred ".",        \
             .notation = "the square or the vertex: b2",                                                     \
             .example = game_name " --board 2x3",                                                            \
             .parameters = PARAMETERS,                                                                       \
             .start = start,                                                                                 \
             .moves = moves,                                                                                 \
             .name_move = name_move,                                                                         \
             .canonical = canonical,                                                                         \
             .flags = SOLVE_PARTISAN},                                                                       \
    .open = open_rules, .close = close_rules, .implied_range = graphs_in_file, .hints.effort = planes_count, \
    .display = {                                                                                             \
      .reading = "In a position, ( is an empty cell that only Left may still colour, and ) one that only "   \
                 "Right may.",                                                                               \
      .describe = describe,                                                                                  \
      .draw = draw                                                                                           \
    }                                                                                                        \
  }

const Game COL = COLOURING("col", "your colour");
const Game SNORT = COLOURING("snort", "the other colour");
