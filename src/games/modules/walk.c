/* Geography. On a board, the vertex of a square is its place when the rows are read from the bottom. */
#include "base/bits.h"
#include "games/families/ground.h"

#include <string.h>

enum { FROM = PIECE_OR_TILE + 1, DIRECTED };

static const solve_parameter PARAMETERS[] = {
    BOARD_PARAMETERS_WITH(SOLVE_RULE),
    SHAPE_PARAMETER_WITH(SOLVE_RULE),
    TORUS_PARAMETER,
    PIECE_PARAMETER,
    {"from", "where the token starts (default: the first move puts it anywhere)", SOLVE_WORD, SOLVE_OPTIONAL,
     0, 0},
    {"directed", "an edge leads only from its first vertex, or from a", SOLVE_FLAG, SOLVE_RULE, 0, 0},
    GRAPH_PARAMETERS(SOLVE_RULE),
    {0}};

typedef struct {
  Adjacency graph;
  NamedGraph named; /* It is empty on a board. */
  Words board;      /* And this on a graph. */
} Ground;

static Ground *ground_of(const Sink *sink) { return sink->instance->data; }

static void open_board(Ground *ground, Sink *sink) {
  const Pieces *piece = open_piece(sink);
  if (solve_given(sink, DIRECTED))
    solve_refuse(sink, "a piece's moves have no direction; leave out --directed");
  if (!piece || !board_grid(sink) || !words_assign(sink->context, &ground->board, words_view(&sink->scratch)))
    return;
  const Grid grid = grid_view(ground->board.items);
  Words arcs = {0};
  sink->instance->structure.walk.board = (Square){grid.cols, grid.rows};
  for (Square at = BEFORE_FIRST; grid_next(grid, &at) && context_work(sink->context, 1);)
    for (Attack attack = {0}; next_attack(piece, (Square){grid.cols, grid.rows}, at, &attack);) {
      const int64_t arc[] = {at.row * grid.cols + at.column, attack.at.row * grid.cols + attack.at.column};
      if (arc[0] < arc[1] && grid_has(grid, attack.at))
        words_append(sink->context, &arcs, (Position){arc, 2});
    }
  adjacency_make(sink->context, &ground->graph, (size_t)(grid.rows * grid.cols), words_view(&arcs), false);
  VECTOR_FREE(sink->context, &arcs);
}

static void open_rules(Sink *sink) {
  Instance *instance = sink->instance;
  Ground *ground = instance->data = arena_allocate(sink->context, &instance->arena, 1, sizeof *ground);
  const bool is_directed = solve_given(sink, DIRECTED);
  if (!ground || !check_ground(sink)) return;
  instance->structure.walk = (WalkRule){&ground->graph, .is_directed = is_directed};
  if (!is_on_a_graph(instance->game, sink->arguments))
    open_board(ground, sink);
  else if (open_graph(sink, maximum(graph_arguments(instance->game, sink->arguments)[GRAPH_NTH].number, 1),
                      is_directed, &ground->named))
    adjacency_make(sink->context, &ground->graph, ground->named.names.count, words_view(&ground->named.arcs),
                   is_directed);
}

static void close_rules(Sink *sink) {
  adjacency_free(sink->context, &ground_of(sink)->graph);
  graph_free(sink->context, &ground_of(sink)->named);
  VECTOR_FREE(sink->context, &ground_of(sink)->board);
}

static Square square_of(const Ground *ground, int64_t vertex) {
  const int64_t cols = grid_view(ground->board.items).cols;
  return (Square){vertex % cols, vertex / cols};
}

static bool is_vertex(const Ground *ground, int64_t vertex) {
  return !ground->board.count || grid_has(grid_view(ground->board.items), square_of(ground, vertex));
}

static const char *vertex_name(const Instance *instance, int64_t vertex) {
  const Ground *ground = instance->data;
  return ground->board.count ? NULL : ground->named.names.items[vertex];
}

/* NO_VERTEX where there is none. */
static int64_t vertex_named(const char *name, Sink *sink) {
  Ground *ground = ground_of(sink);
  Square at = {0};
  if (!ground->board.count) return graph_vertex(sink->context, &ground->named, name, strlen(name));
  const Grid grid = grid_view(ground->board.items);
  return parse_square(name, &at) && grid_has(grid, at) ? at.row * grid.cols + at.column : NO_VERTEX;
}

static void visit(int64_t *words, int64_t vertex) {
  words[WALK_TOKEN] = vertex;
  ((uint64_t *)words)[WALK_HEADER + vertex / 64] &= ~(UINT64_C(1) << vertex % 64);
}

static void start(Sink *sink) {
  const Ground *ground = ground_of(sink);
  const int64_t from = solve_given(sink, FROM) ? vertex_named(solve_word(sink, FROM), sink) : NO_VERTEX;
  if (solve_given(sink, FROM) && from == NO_VERTEX)
    solve_no_position(sink, "--from '%.*s' is no %s", QUOTED, solve_word(sink, FROM),
                      ground->board.count ? "square of the board; give one such as a1"
                                          : "vertex of the graph; give the name of one");
  int64_t *words = solve_part(sink, NULL, WALK_HEADER + (ground->graph.order + 63) / 64);
  if (!words) return;
  words[WALK_TOKEN] = NO_VERTEX;
  for (int64_t v = 0; v < (int64_t)ground->graph.order; v++)
    ((uint64_t *)words)[WALK_HEADER + v / 64] |= (uint64_t)is_vertex(ground, v) << v % 64;
  if (from != NO_VERTEX) visit(words, from);
  if (ground->board.count) return;
  sink_size(sink, "vertices", (int64_t)ground->graph.order);
  sink_size(sink, "edges",
            solve_given(sink, DIRECTED) ? (int64_t)ground->named.arcs.count / 2
                                        : (int64_t)ground->named.edges);
}

static bool step(Position position, int64_t vertex, Sink *sink) {
  int64_t *words = solve_part(sink, position.words, position.length);
  if (words) visit(words, vertex);
  return words;
}

static bool write_move(Position position, const int64_t *vertex, Sink *sink) {
  return step(position, *vertex, sink) && solve_move(sink, vertex);
}

static void moves(Position position, Sink *sink) {
  const Adjacency *graph = &ground_of(sink)->graph;
  const int64_t token = position.words[WALK_TOKEN];
  const Position list = token == NO_VERTEX ? (Position){NULL, graph->order} : neighbours_of(graph, token);
  for (size_t i = 0; i < list.length; i++) {
    const int64_t vertex = list.words ? list.words[i] : (int64_t)i;
    if (walk_is_free(position, vertex) && !write_move(position, &vertex, sink)) return;
  }
}

static void name_move(Position from, const int64_t *vertex, Sink *sink) {
  const char *own = vertex_name(sink->instance, *vertex);
  const SquareName square = square_name(own ? (Square){0} : square_of(ground_of(sink), *vertex));
  solve_name(sink, "%s", own ? own : square.text);
  solve_says(sink, from.words[WALK_TOKEN] == NO_VERTEX ? "start on %s" : "go to %s", own ? own : square.text);
}

static void play(const Parts *before, const char *move, Sink *sink) {
  const Position position = parts_at(before, 0);
  const int64_t vertex = vertex_named(move, sink), token = position.words[WALK_TOKEN];
  if (vertex == NO_VERTEX)
    solve_refuse(sink, ground_of(sink)->board.count ? "a move is a square of the board, as in c3"
                                                    : "the graph has no vertex of that name");
  else if (!walk_is_free(position, vertex))
    solve_refuse(sink, "the token has been there");
  else if (token != NO_VERTEX && !has_edge(&ground_of(sink)->graph, token, vertex))
    solve_refuse(sink, "the token cannot go there in one move");
  else
    step(position, vertex, sink);
}

/* With * for the token, # for where it has not been, and . for the rest. */
static void describe(Position position, Sink *sink) {
  const Ground *ground = ground_of(sink);
  const int64_t order = (int64_t)ground->graph.order,
                cols = ground->board.count ? grid_view(ground->board.items).cols : order;
  for (int64_t first = order - cols; first >= 0; first -= cols) {
    for (int64_t v = first; v < first + cols; v++)
      text_put(sink->context, sink->name,
               v == position.words[WALK_TOKEN] ? "*"
               : walk_is_free(position, v)     ? "#"
                                               : ".");
    text_put(sink->context, sink->name, first ? "/" : "");
  }
}

static void draw(const Scene *scene, Sink *sink, Picture *picture) {
  const Ground *ground = ground_of(sink);
  const Grid grid = ground->board.count ? grid_view(ground->board.items) : (Grid){0};
  if (grid.cols ? !picture_begin(sink->context, picture, grid.rows, grid.cols, TILE_ABSENT)
                : !draw_graph(&ground->named, sink, picture))
    return;
  for (int64_t v = 0; v < (int64_t)ground->graph.order; v++)
    if (is_vertex(ground, v))
      picture->tiles.items[v] =
          (Tile){walk_is_free(scene->after, v) ? TILE_FREE
                 : walk_is_free(scene->now, v) ? TILE_MOVED
                                               : TILE_USED,
                 v == scene->after.words[WALK_TOKEN] ? '*' : '\0', .name = vertex_name(sink->instance, v)};
  picture->free = "not yet visited";
  picture->used = "visited";
  picture->moved = "where the move goes";
}

static int64_t effort(Position position) {
  int64_t count = 0;
  for (size_t i = WALK_HEADER; i < position.length; i++) count += count_bits((uint64_t)position.words[i]);
  return count;
}

const Game GEOGRAPHY = {
    .base = {.size = sizeof(solve_game),
             .name = "walk",
             .alias = "geography",
             .rules = "Move the token, as the piece moves or along an edge, to a square or a vertex where it "
                      "has never been. Nothing blocks a piece.",
             .notation = "the square or the vertex: c2",
             .example = "walk --piece knight --board 3x4",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move},
    .open = open_rules,
    .close = close_rules,
    .implied_range = graphs_in_file,
    .hints = {effort, .prunes = true, .write = write_move},
    .display =
        {"A position is written with * for the token, # for where it has not been, and . for the rest.", draw,
         .vertex = vertex_name, .describe = describe, .play = play},
};
