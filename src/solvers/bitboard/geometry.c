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
static void add_images(Geometry *geometry, size_t byte) {
  const size_t length = geometry->symmetries * geometry->words;
  uint64_t *rows = geometry->images + (byte << 8) * length;
  for (size_t value = 1; value < 256; value++) {
    const Square at = square_of(geometry, 8 * byte + lowest_bit(value));
    for (size_t i = 0; i < length; i++) rows[value * length + i] = rows[(value & (value - 1)) * length + i];
    rows[value * length] |= UINT64_C(1) << at.column;
    for (size_t i = 1; is_within(geometry, at) && i < geometry->symmetries; i++) {
      const Square flipped = {i & 1 ? geometry->cols - 1 - at.column : at.column,
                              i & 2 ? geometry->rows - 1 - at.row : at.row};
      const size_t cell = (size_t)(i & 4 ? flipped.column * geometry->cols + flipped.row
                                         : flipped.row * geometry->cols + flipped.column);
      rows[value * length + i * geometry->words + cell / 64] |= UINT64_C(1) << cell % 64;
    }
  }
}

bool geometry_init(Context *context, Geometry *geometry) {
  const size_t cells = (size_t)geometry->rows * geometry->cols;
  geometry->words = cells <= 64 ? 1 : cells <= 128 ? 2 : MOST_WORDS;
  geometry->symmetries = geometry->rows == geometry->cols ? 8 : 4;
  geometry->around = allocate(context, cells, sizeof(Bits));
  geometry->images =
      allocate(context, geometry->words * 8 * 256 * geometry->symmetries * geometry->words, sizeof(uint64_t));
  if (!geometry->around || !geometry->images) return false;
  for (size_t i = 0; i < geometry->reach->count; i++)
    geometry->shifts[i] = (unsigned)maximum(
        geometry->reach->steps[i].row * geometry->cols + geometry->reach->steps[i].column, 1);
  for (size_t cell = 0; cell < cells; cell++) add_cell(geometry, cell);
  for (size_t byte = 0; 8 * byte < cells; byte++) add_images(geometry, byte);
  return true;
}

void geometry_free(Context *context, Geometry *geometry) {
  release(context, geometry->around);
  release(context, geometry->images);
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
  const Pieces pieces = {.reach = geometry->reach};
  for (Square spoiler; mirror.kind < SHIFT_ACROSS; mirror.kind++)
    if (mirror_fits(&pieces, mirror) && !find_unpaired(grid, &pieces, mirror, &spoiler)) return true;
  return false;
}

bool geometry_is_transpose(const Geometry *geometry, const uint64_t *board, const uint64_t *other) {
  const size_t n = geometry->words;
  Bits turned = {{0}};
  bool is_symmetric = false;
  if (geometry->row_of[bits_last(n, bits_load(n, board))] >= geometry->cols) return false;
  for (size_t i = 0; i < n; i++)
    for (uint64_t rest = board[i]; rest; rest &= rest - 1) {
      const size_t cell = 64 * i + lowest_bit(rest);
      put(geometry, &turned, (Square){geometry->row_of[cell], geometry->column_of[cell]});
    }
  return bits_equal(n, geometry_canonical(n, geometry, turned, &is_symmetric), bits_load(n, other));
}
