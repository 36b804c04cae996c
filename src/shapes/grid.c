#include "shapes/grid.h"

#include "base/bits.h"
#include "base/text.h"

#include <string.h>

const Reach BY_SIDES = {{{1, 0}, {0, 1}}, 2, false};
const Reach BY_SIDES_AND_CORNERS = {{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}, 4, false};

bool grid_next(Grid grid, Square *at) {
  for (Square next = {at->column + 1, at->row}; next.row < grid.rows; next = (Square){0, next.row + 1})
    for (; next.column < grid.cols; next.column = (next.column | 63) + 1) {
      const uint64_t rest = *grid_word(grid, next) >> (size_t)next.column % 64;
      if (!rest) continue;
      *at = (Square){next.column + lowest_bit(rest), next.row};
      return true;
    }
  return false;
}

int64_t grid_count(Position position) {
  int64_t count = 0;
  for (size_t i = GRID_HEADER; i < position.length; i++) count += count_bits((uint64_t)position.words[i]);
  return count;
}

bool grid_empty(Context *context, Words *words, int64_t rows, int64_t cols) {
  const size_t length = grid_length(rows, cols);
  words->count = 0;
  if (!VECTOR_RESERVE(context, words, length)) return false;
  words->count = length;
  grid_frame(memset(words->items, 0, length * sizeof(int64_t)), rows, cols);
  return true;
}

bool grid_check_size(Context *context, int64_t rows, int64_t cols) {
  return !is_vast(rows, cols) ||
         context_fail(context, FAULT_LIMIT,
                      "a %" PRId64 "x%" PRId64 " board is past the limit of 65,536 cells; use a smaller one",
                      rows, cols);
}

bool grid_full(Context *context, Words *words, int64_t rows, int64_t cols) {
  if (!grid_check_size(context, rows, cols) || !grid_empty(context, words, rows, cols)) return false;
  const Grid grid = grid_view(words->items);
  for (Square at = {0}; at.row < rows; at.row++)
    for (at.column = 0; at.column < cols; at.column++) grid_put(grid, at);
  return context_work(context, (uint64_t)(rows * cols));
}

static bool check_shape(Context *context, const char *option, const char *shape, size_t *rows, size_t *cols) {
  const char *stray = shape + strspn(shape, "#./");
  if (*stray)
    return context_fail(context, FAULT_INPUT,
                        "%s cannot hold '%.*s'; draw it with # for a cell, . for none and / between rows",
                        option, utf8_length(stray) ? (int)utf8_length(stray) : 1, stray);
  *cols = strcspn(shape, "/");
  if (*cols == 0)
    return context_fail(context, FAULT_INPUT, "%s begins with no row; draw it as in '###/##.'", option);
  for (const char *row = shape;; row += *cols + 1) {
    ++*rows;
    if (strcspn(row, "/") != *cols)
      return context_fail(context, FAULT_INPUT,
                          "row %zu of %s has length %zu, and the first has %zu; fill short rows with dots",
                          *rows, option, strcspn(row, "/"), *cols);
    if (!row[*cols]) return grid_check_size(context, (int64_t)*rows, (int64_t)*cols);
  }
}

bool grid_parse(Context *context, Words *words, const char *option, const char *shape) {
  size_t rows = 0, cols = 0;
  if (!check_shape(context, option, shape, &rows, &cols) ||
      !grid_empty(context, words, (int64_t)rows, (int64_t)cols))
    return false;
  const Grid grid = grid_view(words->items);
  for (Square at = {0, grid.rows - 1}; at.row >= 0; at.row--, shape++)
    for (at.column = 0; at.column < grid.cols; at.column++)
      if (*shape++ == '#') grid_put(grid, at);
  return true;
}

bool grid_squeeze(Context *context, Words *words, Grid grid) {
  if (!grid_empty(context, words, grid.rows, grid.cols) || !VECTOR_RESERVE(context, words, (size_t)grid.cols))
    return false;
  const Grid squeezed = grid_view(words->items);
  int64_t *columns = memset(words->items + words->count, 0, (size_t)grid.cols * sizeof *columns);
  for (Square at = BEFORE_FIRST; grid_next(grid, &at);) columns[at.column] = 1;
  for (int64_t i = 1; i < grid.cols; i++) columns[i] += columns[i - 1];
  int64_t row = -1, last = -1;
  for (Square at = BEFORE_FIRST; grid_next(grid, &at); last = at.row) {
    row += at.row != last;
    grid_put(squeezed, (Square){columns[at.column] - 1, row});
  }
  return true;
}

static bool take_along(Context *context, Grid grid, bool slides, Square from, Square step, Squares *group) {
  for (Square at = step_from(from, step, 1); grid_within(grid, at); at = step_from(at, step, 1)) {
    if (grid_has(grid, at) && !VECTOR_PUSH(context, group, at)) return false;
    grid_take(grid, at);
    if (!slides) break;
    context->work++;
  }
  return true;
}

/* A slide takes its whole line, so each is swept once. All cells of a line have one cross product with the
 * step. */
static bool is_new_line(uint8_t *swept, Grid grid, Square at, Square step, size_t direction) {
  uint8_t *line = &swept[at.column * step.row - at.row * step.column + grid.rows];
  const bool is_new = !(*line >> direction & 1);
  *line |= (uint8_t)(1U << direction);
  return is_new;
}

bool grid_take_group(Context *context, Grid grid, const Reach *reach, Square from, Squares *group) {
  const size_t lines = reach->slides ? (size_t)(2 * grid.rows + grid.cols) : 0;
  uint8_t few[256], *swept = lines <= sizeof few ? memset(few, 0, lines) : allocate(context, lines, 1);
  group->count = 0;
  grid_take(grid, from);
  bool going = swept && VECTOR_PUSH(context, group, from);
  for (size_t next = 0; going && next < group->count; next++)
    for (size_t i = 0; going && i < reach->count; i++) {
      const Square at = group->items[next], step = reach->steps[i], back = {-step.column, -step.row};
      if (reach->slides && !is_new_line(swept, grid, at, step, i)) continue;
      going = take_along(context, grid, reach->slides, at, step, group) &&
              take_along(context, grid, reach->slides, at, back, group);
    }
  if (lines > sizeof few) release(context, swept);
  return going && context_work(context, group->count);
}
