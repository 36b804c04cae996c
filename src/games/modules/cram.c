/* A position is the cells that are free. */
#include "games/families/cells.h"
#include "games/families/on_graph.h"

static const solve_parameter PARAMETERS[] = {
    BOARD_PARAMETERS,
    SHAPE_PARAMETER,
    TORUS_PARAMETER,
    TILE_PARAMETER("a shape to lay, turned or flipped at will; repeatable (default: '##')", SOLVE_OPTIONAL),
    GRAPH_PARAMETERS(0),
    {0}};

static bool is_in_one_piece(const Figure *figure, Sink *sink) {
  Squares *group = &sink->workspace.group;
  if (!grid_empty(sink->context, &sink->scratch, figure->size.row, figure->size.column)) return false;
  const Grid grid = grid_view(sink->scratch.items);
  for (size_t i = 0; i < figure->count; i++) grid_put(grid, figure->cells[i]);
  return grid_take_group(sink->context, grid, &BY_SIDES, figure->cells[0], group) &&
         group->count == figure->count;
}

static void open_rules(Sink *sink) {
  Structure *structure = &sink->instance->structure;
  const Pieces *tiles = structure->pieces = open_tiles(sink);
  bool splits = tiles && !tiles->is_torus && !structure->is_vast, are_dominoes = true;
  for (size_t i = 0; splits && i < tiles->count; i++) {
    splits = is_in_one_piece(&tiles->figures[i], sink);
    are_dominoes &= tiles->figures[i].count == 2;
  }
  if (splits) structure->cells = (CellRule){&BY_SIDES, are_dominoes ? TAKES_PAIR : TAKES_TILE, are_dominoes};
}

/* A group with fewer cells than any tile has no move. */
static void canonical(Position position, Sink *sink) {
  const Pieces *tiles = sink->instance->structure.pieces;
  Parts *parts = sink->parts;
  size_t kept = parts->count, least = LARGEST_TILE;
  for (size_t i = 0; i < tiles->count; i++)
    least = tiles->figures[i].count < least ? tiles->figures[i].count : least;
  if (sink->instance->structure.cells.reach)
    board_split(position, &BY_SIDES, sink);
  else
    solve_part(sink, position.words, position.length);
  for (size_t i = kept; i < parts->count; i++)
    if (grid_count(parts_at(parts, i)) >= (int64_t)least) parts->items[kept++] = parts->items[i];
  parts->count = kept;
}

extern const Game CRAM;
static const Game ON_A_GRAPH = GAME_ON_A_GRAPH("cram", PARAMETERS, TAKES_EDGE);
static const Game VAST = GAME_ON_A_VAST_BOARD("cram", PARAMETERS, open_rules);

static const Game *variant(const Argument *arguments) {
  return choose_ground(arguments, &ON_A_GRAPH, &VAST, &CRAM);
}

const Game CRAM = {
    .base = {CELL_CALLBACKS, .name = "cram", .alias = "arc-kayles",
             .rules =
                 "Cover two free neighbouring cells with a domino, or free cells with another tile. On a "
                 "graph, take an edge with both its ends.",
             .notation = "the cells, or the two vertices: a1-b1", .example = "cram --board 3x5",
             .parameters = PARAMETERS, .canonical = canonical},
    .variant = variant,
    .open = open_rules,
    CELL_HOOKS,
};
