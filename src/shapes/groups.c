#include "shapes/groups.h"

#include "base/arithmetic.h"

#include <string.h>

enum { FLIPS_COLUMNS = 1, FLIPS_ROWS = 2, TRANSPOSES = 4, SYMMETRIES = 8 };

void workspace_free(Context *context, Workspace *workspace) {
  VECTOR_FREE(context, &workspace->rest);
  VECTOR_FREE(context, &workspace->image);
  VECTOR_FREE(context, &workspace->group);
}

Box box_around(const Squares *group) {
  Box box = {group->items[0], group->items[0]};
  for (size_t i = 1; i < group->count; i++) {
    const Square at = group->items[i];
    box.low = (Square){minimum(box.low.column, at.column), minimum(box.low.row, at.row)};
    box.high = (Square){maximum(box.high.column, at.column), maximum(box.high.row, at.row)};
  }
  return box;
}

static void draw_image(Grid image, const Squares *group, Box box, unsigned symmetry) {
  for (size_t i = 0; i < group->count; i++) {
    const Square at = group->items[i];
    const int64_t column =
        symmetry & FLIPS_COLUMNS ? box.high.column - at.column : at.column - box.low.column;
    const int64_t row = symmetry & FLIPS_ROWS ? box.high.row - at.row : at.row - box.low.row;
    grid_put(image, symmetry & TRANSPOSES ? (Square){row, column} : (Square){column, row});
  }
}

/* From the top row down, as the bits of one word compare. */
static bool is_less(const int64_t *a, const int64_t *b, size_t length) {
  while (length > 1 && a[length - 1] == b[length - 1]) length--;
  return (uint64_t)a[length - 1] < (uint64_t)b[length - 1];
}

static bool add_least_image(const Splitter *splitter, const Squares *group) {
  const Box box = box_around(group);
  const int64_t height = box.high.row - box.low.row + 1, width = box.high.column - box.low.column + 1;
  const int64_t rows = minimum(height, width), cols = maximum(height, width);
  const size_t length = grid_length(rows, cols);
  int64_t *least = parts_add(splitter->context, splitter->parts, splitter->owner, NULL, length);
  Words *image = &splitter->workspace->image;
  const unsigned first = height > width ? TRANSPOSES : 0, end = height < width ? TRANSPOSES : SYMMETRIES;
  for (unsigned symmetry = first; symmetry < end; symmetry++) {
    if (!least || !grid_empty(splitter->context, image, rows, cols)) return false;
    draw_image(grid_view(image->items), group, box, symmetry);
    if (symmetry == first || is_less(image->items, least, length))
      memcpy(least, image->items, length * sizeof *least);
  }
  return context_work(splitter->context, group->count + length);
}

void split_cell_by_cell(const Splitter *splitter, Position position) {
  Workspace *workspace = splitter->workspace;
  if (!words_assign(splitter->context, &workspace->rest, position)) return;
  const Grid rest = grid_view(workspace->rest.items);
  for (Square at = BEFORE_FIRST; grid_next(rest, &at);)
    if (!grid_take_group(splitter->context, rest, splitter->reach, at, &workspace->group) ||
        !add_least_image(splitter, &workspace->group))
      return;
}

void split_into_groups(const Splitter *splitter, Position position) {
  const Grid grid = grid_view(position.words);
  if (grid.rows <= 8 && grid.cols <= 8 && splitter->reach->steps[0].column < 8)
    split_in_one_word(splitter, grid);
  else
    split_cell_by_cell(splitter, position);
}
