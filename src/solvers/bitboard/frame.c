#include "solvers/bitboard/frame.h"

#include "shapes/pairing.h"

static void put(const Frame *frame, Bits *bits, Square at) {
  const size_t cell = (size_t)(at.row * frame->cols + at.column);
  bits->word[cell / 64] |= UINT64_C(1) << cell % 64;
}

static Square square_of(const Frame *frame, size_t cell) {
  return (Square){(int64_t)(cell % frame->cols), (int64_t)(cell / frame->cols)};
}

static bool is_within(const Frame *frame, Square at) {
  return at.row >= 0 && at.row < frame->rows && at.column >= 0 && at.column < frame->cols;
}

static void add_cell(Frame *frame, size_t cell) {
  const Square at = square_of(frame, cell);
  frame->row_of[cell] = (uint8_t)at.row;
  frame->column_of[cell] = (uint8_t)at.column;
  if (at.column == 0) put(frame, &frame->left, at);
  if (at.column + 1 == frame->cols) put(frame, &frame->right, at);
  put(frame, &frame->around[cell], at);
  for (size_t i = 0; i < frame->reach->count; i++) {
    const Square step = frame->reach->steps[i];
    if (is_within(frame, step_from(at, step, 1))) put(frame, &frame->may_leave[i], at);
    for (int64_t sign = -1; sign <= 1; sign += 2)
      for (int64_t times = 1;
           (times == 1 || frame->reach->slides) && is_within(frame, step_from(at, step, sign * times));
           times++)
        put(frame, &frame->around[cell], step_from(at, step, sign * times));
  }
}

/* Each value of a byte has the images of its lowest cell, and those of the value without that cell. */
static void add_images(Frame *frame, size_t byte) {
  const size_t length = frame->symmetries * frame->words;
  uint64_t *rows = frame->images + (byte << 8) * length;
  for (size_t value = 1; value < 256; value++) {
    const Square at = square_of(frame, 8 * byte + lowest_bit(value));
    for (size_t i = 0; i < length; i++) rows[value * length + i] = rows[(value & (value - 1)) * length + i];
    rows[value * length] |= UINT64_C(1) << at.column;
    for (size_t i = 1; is_within(frame, at) && i < frame->symmetries; i++) {
      const Square flipped = {i & 1 ? frame->cols - 1 - at.column : at.column,
                              i & 2 ? frame->rows - 1 - at.row : at.row};
      const size_t cell = (size_t)(i & 4 ? flipped.column * frame->cols + flipped.row
                                         : flipped.row * frame->cols + flipped.column);
      rows[value * length + i * frame->words + cell / 64] |= UINT64_C(1) << cell % 64;
    }
  }
}

bool frame_init(Context *context, Frame *frame) {
  const size_t cells = (size_t)frame->rows * frame->cols;
  frame->words = cells <= 64 ? 1 : cells <= 128 ? 2 : MOST_WORDS;
  frame->symmetries = frame->rows == frame->cols ? 8 : 4;
  frame->around = allocate(context, cells, sizeof(Bits));
  frame->images =
      allocate(context, frame->words * 8 * 256 * frame->symmetries * frame->words, sizeof(uint64_t));
  if (!frame->around || !frame->images) return false;
  for (size_t i = 0; i < frame->reach->count; i++)
    frame->shifts[i] =
        (unsigned)maximum(frame->reach->steps[i].row * frame->cols + frame->reach->steps[i].column, 1);
  for (size_t cell = 0; cell < cells; cell++) add_cell(frame, cell);
  for (size_t byte = 0; 8 * byte < cells; byte++) add_images(frame, byte);
  return true;
}

void frame_free(Context *context, Frame *frame) {
  release(context, frame->around);
  release(context, frame->images);
}

bool frame_fit(const Frame *frame, Grid grid, Bits *bits) {
  if (grid.rows > frame->cols || grid.cols > frame->rows) return false;
  *bits = (Bits){{0}};
  for (Square at = BEFORE_FIRST; grid_next(grid, &at);) put(frame, bits, (Square){at.row, at.column});
  return true;
}

bool frame_is_paired(const Frame *frame, Bits bits) {
  int64_t words[GRID_HEADER + MOST_BITS];
  for (size_t i = 0; i < grid_length(frame->rows, frame->cols); i++) words[i] = 0;
  const Grid grid = grid_frame(words, frame->rows, frame->cols);
  Mirror mirror = {HALF_TURN, {{0, 0}, {0, 0}}};
  for (size_t i = 0; i < frame->words; i++)
    for (uint64_t rest = bits.word[i]; rest; rest &= rest - 1) {
      const Square at = square_of(frame, 64 * i + lowest_bit(rest));
      grid_put(grid, at);
      mirror.box.high = (Square){maximum(mirror.box.high.column, at.column), at.row};
    }
  for (Square spoiler; mirror.kind < mirrors_of(mirror.box); mirror.kind++)
    if (!find_unpaired(grid, frame->reach, mirror, &spoiler)) return true;
  return false;
}
