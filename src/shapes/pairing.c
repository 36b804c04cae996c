#include "shapes/pairing.h"

#include <string.h>

const MirrorName MIRROR_NAMES[MIRRORS] = {{"half-turn", "a half-turn about the centre"},
                                          {"left-right", "the reflection in the vertical middle line"},
                                          {"up-down", "the reflection in the horizontal middle line"},
                                          {"rising-diagonal", "the reflection in the rising diagonal"},
                                          {"falling-diagonal", "the reflection in the falling diagonal"},
                                          {"shift-across", "the shift by half the width"},
                                          {"shift-up", "the shift by half the height"},
                                          {"shift-both", "the shift by half the width and half the height"}};

MirrorKind mirror_named(const char *name) {
  MirrorKind kind = 0;
  while (kind < MIRRORS && strcmp(name, MIRROR_NAMES[kind].name) != 0) kind++;
  return kind;
}

bool mirror_fits(const Pieces *pieces, Mirror mirror) {
  const Square last = step_from(mirror.box.high, mirror.box.low, -1);
  if (mirror.kind < SHIFT_ACROSS) return mirror.kind < RISING_DIAGONAL || last.column == last.row;
  return pieces->is_torus && (mirror.kind == SHIFT_UP || last.column % 2) &&
         (mirror.kind == SHIFT_ACROSS || last.row % 2);
}

static int64_t half_round(int64_t at, int64_t last) { return (at + (last + 1) / 2) % (last + 1); }

Square mirror_image(Mirror mirror, Square at) {
  const Square low = mirror.box.low, high = mirror.box.high;
  const int64_t across = at.column - low.column, up = at.row - low.row;
  switch (mirror.kind) {
  case HALF_TURN: return (Square){high.column - across, high.row - up};
  case LEFT_RIGHT: return (Square){high.column - across, at.row};
  case UP_DOWN: return (Square){at.column, high.row - up};
  case RISING_DIAGONAL: return (Square){low.column + up, low.row + across};
  case FALLING_DIAGONAL: return (Square){high.column - up, high.row - across};
  case SHIFT_ACROSS: return (Square){half_round(at.column, high.column), at.row};
  case SHIFT_UP: return (Square){at.column, half_round(at.row, high.row)};
  default: return (Square){half_round(at.column, high.column), half_round(at.row, high.row)};
  }
}

/* Tiles are turned and flipped at will, so the image of one is one. */
Placing placing_image(const Pieces *pieces, Square size, Mirror mirror, Placing placing) {
  Square cells[LARGEST_TILE] = {{0}};
  const size_t count = placing_count(pieces, placing);
  for (size_t i = 0; i < count; i++) cells[i] = mirror_image(mirror, placing_cell(pieces, size, placing, i));
  placing_find(pieces, size, cells, count, &placing);
  return placing;
}

bool meets_its_image(const Pieces *pieces, Square size, Mirror mirror, Placing placing) {
  for (size_t i = 0; i < placing_count(pieces, placing); i++)
    if (placing_takes(pieces, size, placing, mirror_image(mirror, placing_cell(pieces, size, placing, i))))
      return true;
  return false;
}

Box box_of_cells(const Pieces *pieces, Grid grid) {
  Square at = BEFORE_FIRST;
  if (pieces->is_torus || !grid_next(grid, &at)) return whole_board((Square){grid.cols, grid.rows});
  Box box = {at, at};
  while (grid_next(grid, &at))
    box = (Box){{minimum(box.low.column, at.column), box.low.row},
                {maximum(box.high.column, at.column), at.row}};
  return box;
}

/* Whether some legal move has the first cell of its own, and takes the second. */
static bool are_tied(Grid grid, const Pieces *pieces, Square a, Square b) {
  const Square size = {grid.cols, grid.rows}, way = wrapped(pieces, size, step_from(b, a, -1));
  if (pieces->reach) return placing_takes(pieces, size, (Placing){a, 0}, b);
  if (minimum((int64_t)magnitude(way.column), pieces->is_torus ? size.column - way.column : INT64_MAX) >=
          pieces->span ||
      minimum((int64_t)magnitude(way.row), pieces->is_torus ? size.row - way.row : INT64_MAX) >= pieces->span)
    return false;
  for (size_t figure = 0; figure < pieces->count; figure++)
    for (size_t i = 0; i < pieces->figures[figure].count; i++) {
      const Placing placing = {wrapped(pieces, size, step_from(a, pieces->figures[figure].cells[i], -1)),
                               (int64_t)figure};
      if (placing_takes(pieces, size, placing, b) && placing_is_free(pieces, grid, placing)) return true;
    }
  return false;
}

bool find_unpaired(Grid grid, const Pieces *pieces, Mirror mirror, Square *at) {
  for (*at = BEFORE_FIRST; grid_next(grid, at);) {
    const Square image = mirror_image(mirror, *at);
    if (!grid_has(grid, image) || are_tied(grid, pieces, *at, image)) return true;
  }
  return false;
}
