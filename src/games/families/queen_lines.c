/* The values of a queen's walk, square by square. Each row, column and diagonal keeps the set of the values
 * on it so far, so a square's options are three sets and never a walk over its moves. */
#include "base/bits.h"
#include "games/families/walker.h"

typedef struct {
  size_t rows, cols;
  uint32_t values[];
} SquareValues;

enum { LONGEST_SIDE = 1 << 20 };

/* A value is at most the number of options. A set begins with how many of its words are full. */
static bool sweep(Context *context, SquareValues *swept) {
  const size_t rows = swept->rows, cols = swept->cols, words = (cols + 2 * rows) / 64 + 2;
  uint64_t *sets = allocate(context, (2 * rows + 1) * words, sizeof *sets);
  for (size_t column = 0; sets && column < cols && context_work(context, 2 * rows + words); column++) {
    /* Only as many diagonals as there are rows are in use at once. */
    uint64_t *down = sets + 2 * rows * words, *fresh = sets + (rows + column % rows) * words;
    for (size_t i = 0; i < words; i++) down[i] = fresh[i] = 0;
    for (size_t row = 0; row < rows; row++) {
      uint64_t *const lines[] = {sets + row * words, sets + (rows + (column + rows - row) % rows) * words,
                                 down};
      size_t word =
          1 + (size_t)maximum((int64_t)lines[0][0], maximum((int64_t)lines[1][0], (int64_t)lines[2][0]));
      while (!~(lines[0][word] | lines[1][word] | lines[2][word])) word++;
      const unsigned bit = lowest_bit(~(lines[0][word] | lines[1][word] | lines[2][word]));
      swept->values[column * rows + row] = (uint32_t)(64 * (word - 1) + bit);
      for (size_t i = 0; i < COUNT_OF(lines); i++)
        for (lines[i][word] |= UINT64_C(1) << bit; !~lines[i][1 + lines[i][0]];) lines[i][0]++;
    }
  }
  release(context, sets);
  return context_ok(context);
}

void queen_close(Sink *sink) { release(sink->context, sink->instance->tuned); }

/* A range asks for ever larger boards, so each side that must grow grows by half. */
static size_t grown(size_t old, size_t needed) {
  return needed <= old ? old : needed > old + old / 2 ? needed : old + old / 2;
}

Facts queen_solve(Position position, uint64_t target, Sink *sink) {
  (void)target;
  const size_t row = (size_t)position.words[0], column = (size_t)position.words[1];
  SquareValues *swept = sink->instance->tuned;
  if (position.words[1] >= LONGEST_SIDE) return NO_FACTS;
  if (!swept || row >= swept->rows || column >= swept->cols) {
    const size_t rows = grown(swept ? swept->rows : 0, row + 1),
                 cols = grown(swept ? swept->cols : 0, column + 1);
    const double squares = (double)rows * (double)cols;
    if (5 * squares > (double)memory_left(sink->context) ||
        2 * squares > (double)(sink->context->work_limit - sink->context->work))
      return NO_FACTS;
    queen_close(sink);
    swept = sink->instance->tuned =
        allocate(sink->context, 1, sizeof *swept + rows * cols * sizeof *swept->values);
    if (!swept) return NO_FACTS;
    *swept = (SquareValues){rows, cols};
    if (!sweep(sink->context, swept)) swept->rows = swept->cols = 0;
    sink->context->positions += rows * cols;
  }
  return swept->rows ? exactly(swept->values[column * swept->rows + row]) : NO_FACTS;
}
