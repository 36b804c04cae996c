/* A position is three planes: the amazons of each player, and the empty cells. */
#include "games/families/sides.h"

static const solve_parameter PARAMETERS[] = {BOARD_PARAMETERS, PIECES_SHAPE_PARAMETER, {0}};

enum { FROM, TO, ARROW, CELLS_OF_A_MOVE };

static void start(Sink *sink) {
  if (!solve_given(sink, OTHER_WAY))
    solve_refuse(sink, "amazons needs --shape, which says where they stand, as in: solve %s",
                 sink->instance->game->base.example);
  if (!read_pieces(sink)) return;
  doubt_the_dots(sink);
  sink_scratch_part(sink);
}

static bool write_move(Position position, const int64_t *cells, Sink *sink) {
  const Planes left = planes_copy(position, sink);
  if (!left.bits) return false;
  plane_take(left, solve_to_move(sink), cells[FROM]);
  plane_put(left, EMPTY, cells[FROM]);
  plane_put(left, solve_to_move(sink), cells[TO]);
  plane_take(left, EMPTY, cells[TO]);
  plane_take(left, EMPTY, cells[ARROW]);
  return solve_move(sink, cells);
}

/* A queen's moves from one cell, one after another. All zeros is the start. */
typedef struct {
  size_t way;
  int64_t steps;
} Slide;

static bool slide_on(Planes planes, const int64_t *cells, size_t leg, Slide *slide, int64_t *reached) {
  for (; slide->way < 2 * BY_SIDES_AND_CORNERS.count; *slide = (Slide){slide->way + 1, 0}) {
    slide->steps += slide->way % 2 ? -1 : 1;
    *reached = cell_of_square(planes, step_from(square_at(planes, cells[leg]),
                                                BY_SIDES_AND_CORNERS.steps[slide->way / 2], slide->steps));
    if (*reached >= 0 && (*reached == cells[FROM] || plane_has(planes, EMPTY, *reached))) return true;
  }
  return false;
}

static void moves(Position position, Sink *sink) {
  const Planes planes = planes_view(position);
  for (int64_t cells[CELLS_OF_A_MOVE] = {-1}; plane_next(planes, solve_to_move(sink), &cells[FROM]);)
    for (Slide amazon = {0}; slide_on(planes, cells, FROM, &amazon, &cells[TO]);)
      for (Slide arrow = {0}; slide_on(planes, cells, TO, &arrow, &cells[ARROW]);)
        if (!write_move(position, cells, sink)) return;
}

static void name_move(Position from, const int64_t *cells, Sink *sink) {
  name_cells(from, cells, CELLS_OF_A_MOVE, sink);
  solve_says(sink, "move from %s to %s, and shoot at %s", cell_name(from, cells[FROM]).text,
             cell_name(from, cells[TO]).text, cell_name(from, cells[ARROW]).text);
}

static void canonical(Position position, Sink *sink) {
  split_planes(position, &(Symmetry){&BY_SIDES_AND_CORNERS, .kept = GIVEN_PLANES}, sink);
}

static void draw(const Scene *scene, Sink *sink, Picture *picture) {
  draw_planes(scene, letter_of_piece, TILE_USED, sink, picture);
}

const Game AMAZONS = {
    .base = {.size = sizeof(solve_game),
             .name = "amazons",
             .rules = "Move an amazon of yours as a queen, and from there shoot an arrow as a queen. The "
                      "cell where it lands is removed. Both cross and land on empty cells only.",
             .notation = "from, to and arrow: a1-a3-c3",
             .example = "amazons --shape L###/R###",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move,
             .canonical = canonical,
             .flags = SOLVE_PARTISAN},
    .hints.effort = planes_count,
    .display = {.describe = describe_pieces, .draw = draw},
};
