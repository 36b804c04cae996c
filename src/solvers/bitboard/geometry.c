#include "solvers/bitboard/geometry.h"

#include "shapes/pairing.h"

static void put(const Geometry *geometry, Bits *bits, Square at) {
  const size_t cell = (size_t)(at.row * geometry->cols + at.column);
  bits->word[cell / 64] |= UINT64_C(1) << cell % 64;
}

static Square square_of(const Geometry *geometry, size_t cell) {
  return (Square){(int64_t)(cell % geometry->cols), (int64_t)(cell / geometry->cols)};
}

static bool is_within(const Geometry *geometry, Square at) {
  return at.row >= 0 && at.row < geometry->rows && at.column >= 0 && at.column < geometry->cols;
}

static void add_cell(Geometry *geometry, size_t cell) {
  const Square at = square_of(geometry, cell);
  geometry->row_of[cell] = (uint8_t)at.row;
  geometry->column_of[cell] = (uint8_t)at.column;
  if (at.column == 0) put(geometry, &geometry->left, at);
  if (at.column + 1 == geometry->cols) put(geometry, &geometry->right, at);
  put(geometry, &geometry->around[cell], at);
  for (size_t i = 0; i < geometry->reach->count; i++) {
    const Square step = geometry->reach->steps[i];
    if (is_within(geometry, step_from(at, step, 1))) put(geometry, &geometry->may_leave[i], at);
    for (int64_t sign = -1; sign <= 1; sign += 2)
      for (int64_t times = 1;
           (times == 1 || geometry->reach->slides) && is_within(geometry, step_from(at, step, sign * times));
           times++)
        put(geometry, &geometry->around[cell], step_from(at, step, sign * times));
  }
}

/* Each value of a byte has the images of its lowest cell, and those of the value without that cell. */
static void add_images(const Geometry *geometry, size_t byte, bool is_turned) {
  const size_t length = FLIPS * geometry->words;
  const int64_t cols = geometry->cols, high = is_turned ? cols : geometry->rows;
  uint64_t *rows = (is_turned ? geometry->turned : geometry->flipped) + (byte << 8) * length;
  for (size_t value = 1; value < 256; value++) {
    const Square at = square_of(geometry, 8 * byte + lowest_bit(value));
    for (size_t i = 0; i < length; i++) rows[value * length + i] = rows[(value & (value - 1)) * length + i];
    if (!is_turned) rows[value * length] |= UINT64_C(1) << at.column;
    for (size_t i = !is_turned; at.row < high && i < FLIPS; i++) {
      const Square to = {i % 2 ? cols - 1 - at.column : at.column, i / 2 ? high - 1 - at.row : at.row};
      const size_t cell = (size_t)(is_turned ? to.column * cols + to.row : to.row * cols + to.column);
      rows[value * length + i * geometry->words + cell / 64] |= UINT64_C(1) << cell % 64;
    }
  }
}

/* One that does not fit the frame has no corners. */
static void add_figure(Geometry *geometry, size_t index) {
  const Figure *figure = &geometry->pieces->figures[index];
  if (!is_within(geometry, step_from(figure->size, (Square){1, 1}, -1))) return;
  for (size_t i = 0; i < figure->count; i++) put(geometry, &geometry->figures[index].cells, figure->cells[i]);
  for (Square at = {0, 0}; at.row + figure->size.row <= geometry->rows; at.row++)
    for (at.column = 0; at.column + figure->size.column <= geometry->cols; at.column++)
      put(geometry, &geometry->figures[index].corners, at);
}

bool geometry_init(Context *context, Geometry *geometry) {
  const size_t cells = (size_t)geometry->rows * geometry->cols;
  geometry->words = cells <= 64 ? 1 : cells <= 128 ? 2 : MOST_WORDS;
  geometry->layers = geometry->taking == TAKES_PAIR ? 2 : 1;
  geometry->most_moves = geometry->taking == TAKES_TILE     ? geometry->pieces->count
                         : geometry->taking == TAKES_CORNER ? 4
                                                            : 2;
  const size_t table = geometry->words * 8 * 256 * FLIPS * geometry->words;
  geometry->around = allocate(context, cells, sizeof(Bits));
  geometry->flipped = allocate(context, 2 * table, sizeof(uint64_t));
  if (!geometry->around || !geometry->flipped) return false;
  geometry->turned = geometry->flipped + table;
  for (size_t i = 0; i < geometry->reach->count; i++)
    geometry->shifts[i] = (unsigned)maximum(
        geometry->reach->steps[i].row * geometry->cols + geometry->reach->steps[i].column, 1);
  for (size_t cell = 0; cell < cells; cell++) add_cell(geometry, cell);
  for (size_t byte = 0; 8 * byte < cells; byte++) add_images(geometry, byte, false);
  for (size_t byte = 0; 8 * byte < (size_t)geometry->cols * geometry->cols; byte++)
    add_images(geometry, byte, true);
  for (size_t i = 0; geometry->taking == TAKES_TILE && i < geometry->pieces->count; i++)
    add_figure(geometry, i);
  return true;
}

void geometry_free(Context *context, Geometry *geometry) {
  release(context, geometry->around);
  release(context, geometry->flipped);
}

bool geometry_fit(const Geometry *geometry, Grid grid, Bits *bits) {
  if (grid.rows > geometry->cols || grid.cols > geometry->rows) return false;
  *bits = (Bits){{0}};
  for (Square at = BEFORE_FIRST; grid_next(grid, &at);) put(geometry, bits, (Square){at.row, at.column});
  return true;
}

bool geometry_is_paired(const Geometry *geometry, Bits bits) {
  int64_t words[GRID_HEADER + MOST_BITS];
  for (size_t i = 0; i < grid_length(geometry->rows, geometry->cols); i++) words[i] = 0;
  const Grid grid = grid_frame(words, geometry->rows, geometry->cols);
  Mirror mirror = {HALF_TURN, {{0, 0}, {0, 0}}};
  for (size_t i = 0; i < geometry->words; i++)
    for (uint64_t rest = bits.word[i]; rest; rest &= rest - 1) {
      const Square at = square_of(geometry, 64 * i + lowest_bit(rest));
      grid_put(grid, at);
      mirror.box.high = (Square){maximum(mirror.box.high.column, at.column), at.row};
    }

  for (Square spoiler; mirror.kind < SHIFT_ACROSS; mirror.kind++)
    if (mirror_fits(geometry->pieces, mirror) && !find_unpaired(grid, geometry->pieces, mirror, &spoiler))
      return true;
  return false;
}
