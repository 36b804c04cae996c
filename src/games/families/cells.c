#include "games/families/cells.h"

#include "shapes/pairing.h"

const Theorem PAIRING = {
    "pairing: each move is answered by its mirror image",
    "Let a reflection or a half-turn carry the free cells onto themselves, so that no move takes a cell that "
    "its own image needs. Then the player who moves second answers each move with its image. That is always "
    "legal and restores the symmetry, so this player never runs out of moves, and wins. Two congruent groups "
    "of cells are paired with each other in the same way.\n",
    false};

static const Reach *reach_of(const Sink *sink) { return sink->instance->structure.cells.reach; }
static const CellMoves *moves_of(const Sink *sink) { return sink->instance->game->family; }

void cells_start(Sink *sink) {
  if (board_grid(sink)) sink_scratch_part(sink);
}

void cells_moves(Position position, Sink *sink) {

  for (Square at = BEFORE_FIRST; grid_next(grid_view(position.words), &at);)
    if (!moves_of(sink)->moves_at(position, at, sink)) return;
}

/* A move that is named by one square puts a piece there. */
void cells_draw(const Scene *scene, Sink *sink, Picture *picture) {
  const Grid now = grid_view(scene->now.words), after = grid_view(scene->after.words);
  if (!picture_begin(sink->context, picture, now.rows, now.cols, TILE_ABSENT) || !board_grid(sink)) return;
  Square at = BEFORE_FIRST;
  while (grid_next(grid_view(sink->scratch.items), &at))
    picture_tile(picture, at)->kind = grid_has(after, at) ? TILE_FREE
                                      : grid_has(now, at) ? TILE_MOVED
                                                          : TILE_USED;
  for (size_t i = 0; i < scene->count; i++)
    if (parse_square(scene->played[i], &at)) picture_tile(picture, at)->mark = 'O';
  if (scene->move && parse_square(scene->move, &at)) picture_tile(picture, at)->mark = '*';
  picture->free = "free";
  picture->used = "not free";
  picture->moved = "taken by the move";
}

static Box whole_of(Grid grid) { return (Box){{0, 0}, {grid.cols - 1, grid.rows - 1}}; }

Facts cells_known(Position position, Sink *sink) {

  const Grid grid = grid_view(position.words);
  Square at;
  for (Mirror mirror = {HALF_TURN, whole_of(grid)}; mirror.kind < mirrors_of(mirror.box); mirror.kind++)
    if (!find_unpaired(grid, reach_of(sink), mirror, &at)) return exactly(0);
  return NO_FACTS;
}

/* Passes on only the moves that leave a position paired by one mirror. */
typedef struct {
  Context *context;
  Mirror mirror;
  MoveTaker *take;
  void *user;
} Filter;

static bool take_if_paired(const Move *move, void *user) {
  const Filter *filter = user;
  const Grid left = grid_view(parts_at(move->parts, 0).words);
  Square at;
  return find_unpaired(left, move->owner->structure.cells.reach, filter->mirror, &at)
             ? context_work(filter->context, (uint64_t)(at.row * left.cols))
             : filter->take(move, filter->user);
}

/* A move that makes a position paired must take any cell that spoils it, and so have a cell in its reach. */
static bool pair_up(Position position, Mirror mirror, Sink *sink) {

  const Grid grid = grid_view(position.words);
  Square spoiler;
  if (!find_unpaired(grid, reach_of(sink), mirror, &spoiler)) return true;
  Filter filter = {sink->context, mirror, sink->take, sink->user};
  sink->take = take_if_paired;
  sink->user = &filter;
  bool going = true;
  for (Square at = BEFORE_FIRST; going && grid_next(grid, &at);)
    if ((at.column == spoiler.column && at.row == spoiler.row) || within_reach(reach_of(sink), at, spoiler))
      going = moves_of(sink)->moves_at(position, at, sink);
  sink->take = filter.take;
  sink->user = filter.user;
  return going;
}

/* The mirrors of the board, and then those of the box round the cells that are left. */
void cells_likely(Position position, Sink *sink) {
  const Grid grid = grid_view(position.words);
  Squares *cells = &sink->workspace.group;
  cells->count = 0;
  for (Square at = BEFORE_FIRST; grid_next(grid, &at);)
    if (!VECTOR_PUSH(sink->context, cells, at)) return;
  if (cells->count == 0 || !context_work(sink->context, cells->count)) return;
  const Box boxes[] = {whole_of(grid), box_around(cells)};
  for (size_t i = 0; i < COUNT_OF(boxes); i++)
    for (Mirror mirror = {HALF_TURN, boxes[i]}; mirror.kind < mirrors_of(mirror.box); mirror.kind++)
      if (!pair_up(position, mirror, sink)) return;
}
