/* The lemmas about cells, written for plainness. They share no code with the engine's canonical forms. */
#include "check/reducer.h"

/* Where a cell of a box goes, for a box whose corner is at 0, 0. */
static Square image_of(Square at, Square last, unsigned isometry) {
  const Square flipped = {isometry & FLIPS_ACROSS ? last.column - at.column : at.column,
                          isometry & FLIPS_UP ? last.row - at.row : at.row};
  return isometry & TURNS_OVER ? (Square){flipped.row, flipped.column} : flipped;
}

const char *isometry_name(unsigned isometry) {
  static const char *const NAMES[ISOMETRIES] = {
      NULL, "left-right", "up-down", "half-turn", "rising-diagonal", NULL, NULL, "falling-diagonal"};
  return NAMES[isometry];
}

/* A square is in its own reach. */
static bool is_in_reach(const Reach *reach, Square from, Square to) {
  const Square way = step_from(to, from, -1);
  bool is_in = way.column == 0 && way.row == 0;
  for (size_t i = 0; i < reach->count; i++) {
    const Square step = reach->steps[i];
    is_in |= way.column * step.row == way.row * step.column &&
             (reach->slides ||
              (magnitude(way.column) == magnitude(step.column) && magnitude(way.row) == magnitude(step.row)));
  }
  return is_in;
}

bool is_paired(const Instance *owner, Position position, unsigned isometry) {
  if (!owner->structure.cells.pairs || !isometry_name(isometry)) return false;
  const Grid grid = grid_view(position.words);
  for (Square at = BEFORE_FIRST; grid_next(grid, &at);) {
    const Square image = image_of(at, (Square){grid.cols - 1, grid.rows - 1}, isometry);
    if (!grid_has(grid, image) || is_in_reach(owner->structure.cells.reach, at, image)) return false;
  }
  return grid.rows == grid.cols || !(isometry & TURNS_OVER);
}

static bool join_group(Reducer *reducer, Square at) {
  const Grid rest = grid_view(reducer->workspace.rest.items);
  if (!grid_has(rest, at)) return true;
  grid_take(rest, at);
  return VECTOR_PUSH(reducer->root->context, &reducer->workspace.group, at);
}

static bool join_all_in_reach(Reducer *reducer, const Reach *reach, Square from) {
  const Grid rest = grid_view(reducer->workspace.rest.items);
  for (size_t i = 0; i < 2 * reach->count; i++)
    for (int64_t times = 1; times == 1 || reach->slides; times++) {
      const Square at = step_from(from, reach->steps[i / 2], i % 2 ? -times : times);
      if (!grid_within(rest, at)) break;
      if (!join_group(reducer, at)) return false;
    }
  return context_work(reducer->root->context, reach->slides ? (uint64_t)(rest.rows + rest.cols) : 1);
}

static bool add_least(Reducer *reducer, Instance *owner) {
  Context *context = reducer->root->context;
  const Squares *group = &reducer->workspace.group;
  const Box box = box_around(group);
  const Square last = {box.high.column - box.low.column, box.high.row - box.low.row};
  Words *image = &reducer->workspace.image;
  const Mark mark = parts_mark(&reducer->parts);
  for (unsigned isometry = 0; isometry < ISOMETRIES; isometry++) {
    const Square size = isometry & TURNS_OVER ? (Square){last.row, last.column} : last;
    if (!grid_empty(context, image, size.row + 1, size.column + 1)) return false;
    for (size_t i = 0; i < group->count; i++)
      grid_put(grid_view(image->items), image_of(step_from(group->items[i], box.low, -1), last, isometry));
    if (isometry > 0 && position_compare(words_view(image), parts_at(&reducer->parts, mark.parts)) >= 0)
      continue;
    parts_rewind(&reducer->parts, mark);
    if (!parts_add(context, &reducer->parts, owner, image->items, image->count)) return false;
  }
  return context_work(context, ISOMETRIES * group->count);
}

bool add_figures(Reducer *reducer, Instance *owner, Position position) {
  Workspace *workspace = &reducer->workspace;
  if (!words_assign(reducer->root->context, &workspace->rest, position)) return false;
  const Grid rest = grid_view(workspace->rest.items);
  for (Square at = BEFORE_FIRST; grid_next(rest, &at);) {
    workspace->group.count = 0;
    bool going = join_group(reducer, at);
    for (size_t i = 0; going && i < workspace->group.count; i++)
      going = join_all_in_reach(reducer, owner->structure.cells.reach, workspace->group.items[i]);
    if (!going || !add_least(reducer, owner)) return false;
  }
  return true;
}
