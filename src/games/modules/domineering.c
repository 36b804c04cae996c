/* A position is one plane: the cells that are free. */
#include "games/families/sides.h"

static const solve_parameter PARAMETERS[] = {BOARD_PARAMETERS, SHAPE_PARAMETER, {0}};

static void start(Sink *sink) {
  if (!read_pieces(sink)) return;
  const Planes given = planes_view(words_view(&sink->scratch));
  if (plane_next(given, SOLVE_LEFT, &(int64_t){-1}) || plane_next(given, SOLVE_RIGHT, &(int64_t){-1}))
    solve_refuse(sink, "domineering has no pieces; draw --shape with # for a free cell and . for any other");
  doubt_the_dots(sink);
  for (size_t i = 0; i < given.words; i++) given.bits[i] = given.bits[EMPTY * given.words + i];
  solve_part(sink, sink->scratch.items, 1 + given.words);
}

static void moves(Position position, Sink *sink) {
  const Planes planes = planes_view(position);
  const Square step = BY_SIDES.steps[solve_to_move(sink) == SOLVE_LEFT];
  for (int64_t cell = -1; plane_next(planes, 0, &cell);) {
    const int64_t pair[] = {cell, cell_of_square(planes, step_from(square_at(planes, cell), step, 1))};
    if (pair[1] < 0 || !plane_has(planes, 0, pair[1])) continue;
    const Planes left = planes_copy(position, sink);
    for (size_t i = 0; left.bits && i < 2; i++) plane_take(left, 0, pair[i]);
    if (!solve_move(sink, pair)) return;
  }
}

static void name_move(Position from, const int64_t *pair, Sink *sink) {
  name_cells(from, pair, 2, sink);
  solve_says(sink, "cover %s and %s", cell_name(from, pair[0]).text, cell_name(from, pair[1]).text);
}

static void canonical(Position position, Sink *sink) {
  split_planes(position, &(Symmetry){&BY_SIDES, 1, .turns = true}, sink);
}

static char letter(Planes planes, int64_t cell) { return plane_has(planes, 0, cell) ? '#' : '.'; }
static void describe(Position position, Sink *sink) { describe_planes(position, letter, sink); }
static void draw(const Scene *scene, Sink *sink, Picture *picture) {
  draw_planes(scene, letter, TILE_USED, sink, picture);
}

const Game DOMINEERING = {
    .base =
        {.size = sizeof(solve_game),
         .name = "domineering",
         .rules =
             "Cover two free neighbouring cells with a domino. Left's is vertical, and Right's horizontal.",
         .notation = "the lower or left cell first: a1-a2",
         .example = "domineering --board 2x3",
         .parameters = PARAMETERS,
         .start = start,
         .moves = moves,
         .name_move = name_move,
         .canonical = canonical,
         .flags = SOLVE_PARTISAN},
    .structure.has_dominoes = true,
    .hints.effort = planes_count,
    .display = {.describe = describe, .draw = draw},
};
