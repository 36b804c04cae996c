/* Groups of a grid within 8x8, held in one word: a byte for each row, the bottom row lowest. */
#include "base/bits.h"
#include "shapes/groups.h"

#define EVERY_ROW UINT64_C(0x0101010101010101)

/* One step forth and one back. A step never leads down. The mask drops what would wrap round a side. */
static inline uint64_t neighbours(uint64_t cells, Square step) {
  const unsigned shift = (unsigned)(8 * step.row + step.column);
  const uint64_t may_leave =
      EVERY_ROW * (step.column < 0 ? 0xFFU << -step.column & 0xFFU : 0xFFU >> step.column);
  return (cells & may_leave) << shift | (cells >> shift & may_leave);
}

static uint64_t reached_from(uint64_t cells, const Reach *reach) {
  uint64_t reached = cells;
  for (size_t i = 0; i < reach->count; i++) {
    uint64_t line = neighbours(cells, reach->steps[i]);
    for (uint64_t before = 0; reach->slides && line != before;) {
      before = line;
      line |= neighbours(line, reach->steps[i]);
    }
    reached |= line;
  }
  return reached;
}

static uint64_t lowest_group(uint64_t cells, const Reach *reach) {
  uint64_t group = cells & (0 - cells);
  for (uint64_t before = 0; group != before && group != cells;) {
    before = group;
    group = reached_from(group, reach) & cells;
  }
  return group;
}

/* Exchanges the bits under the mask with those `distance` above them. */
static inline uint64_t exchange(uint64_t cells, uint64_t mask, unsigned distance) {
  const uint64_t differing = (cells ^ cells >> distance) & mask;
  return cells ^ differing ^ differing << distance;
}

static inline uint64_t transpose(uint64_t cells) {
  cells = exchange(cells, UINT64_C(0x00AA00AA00AA00AA), 7);
  cells = exchange(cells, UINT64_C(0x0000CCCC0000CCCC), 14);
  return exchange(cells, UINT64_C(0x00000000F0F0F0F0), 28);
}

static inline uint64_t flip_columns(uint64_t cells, unsigned cols) {
  cells = exchange(exchange(cells, EVERY_ROW * 0x55, 1), EVERY_ROW * 0x33, 2);
  return exchange(cells, EVERY_ROW * 0x0F, 4) >> (8 - cols);
}

static inline uint64_t flip_rows(uint64_t cells, unsigned rows) {
  cells = exchange(exchange(cells, UINT64_C(0x00FF00FF00FF00FF), 8), UINT64_C(0x0000FFFF0000FFFF), 16);
  return (cells << 32 | cells >> 32) >> 8 * (8 - rows);
}

static inline uint64_t lesser(uint64_t a, uint64_t b) { return a < b ? a : b; }

static inline uint64_t least_flip(uint64_t cells, unsigned rows, unsigned cols) {
  const uint64_t mirrored = flip_columns(cells, cols);
  return lesser(lesser(cells, mirrored), lesser(flip_rows(cells, rows), flip_rows(mirrored, rows)));
}

static bool add_least_small_image(const Splitter *splitter, uint64_t group) {
  uint64_t columns = group | group >> 32;
  columns |= columns >> 16;
  columns = (columns | columns >> 8) & 0xFF;
  group >>= lowest_bit(group) / 8 * 8 + lowest_bit(columns);
  const unsigned height = highest_bit(group) / 8 + 1, width = highest_bit(columns) - lowest_bit(columns) + 1;
  const unsigned rows = height < width ? height : width, cols = height + width - rows;
  uint64_t least = least_flip(height > width ? transpose(group) : group, rows, cols);
  if (rows == cols) least = lesser(least, least_flip(transpose(group), rows, cols));
  int64_t *words = parts_add(splitter->context, splitter->parts, splitter->owner, NULL, GRID_HEADER + rows);
  if (!words) return false;
  const Grid image = grid_frame(words, rows, cols);
  for (unsigned row = 0; row < rows; row++) image.bits[row] = least >> 8 * row & 0xFF;
  return true;
}

void split_in_one_word(const Splitter *splitter, Grid grid) {
  uint64_t cells = 0;
  for (size_t row = 0; row < (size_t)grid.rows * grid.stride; row++) cells |= grid.bits[row] << 8 * row;
  while (cells) {
    const uint64_t group = lowest_group(cells, splitter->reach);
    if (!add_least_small_image(splitter, group)) return;
    cells ^= group;
  }
}
