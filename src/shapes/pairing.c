#include "shapes/pairing.h"

#include "base/arithmetic.h"

Square mirror_image(Mirror mirror, Square at) {
  const Square low = mirror.box.low, high = mirror.box.high;
  const int64_t across = at.column - low.column, up = at.row - low.row;
  switch (mirror.kind) {
  case HALF_TURN: return (Square){high.column - across, high.row - up};
  case LEFT_RIGHT: return (Square){high.column - across, at.row};
  case UP_DOWN: return (Square){at.column, high.row - up};
  case RISING_DIAGONAL: return (Square){low.column + up, low.row + across};
  default: return (Square){high.column - up, high.row - across};
  }
}

bool within_reach(const Reach *reach, Square a, Square b) {
  const Square apart = {a.column - b.column, a.row - b.row};
  for (size_t i = 0; i < reach->count; i++) {
    const Square step = reach->steps[i];
    if (apart.column * step.row == apart.row * step.column &&
        (reach->slides ||
         (magnitude(apart.column) == magnitude(step.column) && magnitude(apart.row) == magnitude(step.row))))
      return true;
  }
  return false;
}

bool find_unpaired(Grid grid, const Reach *reach, Mirror mirror, Square *at) {
  for (*at = BEFORE_FIRST; grid_next(grid, at);) {
    const Square image = mirror_image(mirror, *at);
    if (!grid_has(grid, image) || (image.column == at->column && image.row == at->row) ||
        within_reach(reach, *at, image))
      return true;
  }
  return false;
}
