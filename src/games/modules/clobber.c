/* A position is two planes: the pieces of each player. */
#include "games/families/sides.h"

static const solve_parameter PARAMETERS[] = {BOARD_PARAMETERS, PIECES_SHAPE_PARAMETER, {0}};

static void start(Sink *sink) {
  if (!read_pieces(sink)) return;
  const Planes planes = planes_view(words_view(&sink->scratch));
  for (int64_t cell = -1; !solve_given(sink, OTHER_WAY) && plane_next(planes, EMPTY, &cell);)
    plane_put(planes, (size_t)(square_at(planes, cell).row + square_at(planes, cell).column) % 2, cell);
  solve_part(sink, sink->scratch.items, 1 + 2 * planes.words);
}

static void moves(Position position, Sink *sink) {
  const Planes planes = planes_view(position);
  const Player own = solve_to_move(sink), enemy = opponent(own);
  for (int64_t from = -1; plane_next(planes, own, &from);)
    for (size_t way = 0; way < 4; way++) {
      const int64_t to = cell_of_square(
          planes, step_from(square_at(planes, from), BY_SIDES.steps[way / 2], way % 2 ? 1 : -1));
      if (to < 0 || !plane_has(planes, enemy, to)) continue;
      const Planes left = planes_copy(position, sink);
      if (!left.bits) return;
      plane_take(left, own, from);
      plane_take(left, enemy, to);
      plane_put(left, own, to);
      if (!solve_move(sink, (const int64_t[]){from, to})) return;
    }
}

static void name_move(Position from, const int64_t *cells, Sink *sink) {
  name_cells(from, cells, 2, sink);
  solve_says(sink, "move from %s onto %s", cell_name(from, cells[0]).text, cell_name(from, cells[1]).text);
}

static void canonical(Position position, Sink *sink) {
  split_planes(position, &(Symmetry){&BY_SIDES, 2, .needs_both = true}, sink);
}

static void draw(const Scene *scene, Sink *sink, Picture *picture) {
  draw_planes(scene, letter_of_piece, TILE_FREE, sink, picture);
}

const Game CLOBBER = {
    .base = {.size = sizeof(solve_game),
             .name = "clobber",
             .rules = "Move a piece of yours onto a neighbouring enemy, which is removed. A board is "
                      "chequered, with Left's piece on a1.",
             .notation = "from and to: a1-b1",
             .example = "clobber --board 2x4",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move,
             .canonical = canonical,
             .flags = SOLVE_PARTISAN},
    .hints.effort = planes_count,
    .display = {.describe = describe_pieces, .draw = draw},
};
