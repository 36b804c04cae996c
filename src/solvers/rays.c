/* The values of a game of rays, square by square. Each row, column and diagonal keeps the set of the values
 * on it so far, so a square's options are three sets and never a walk over its moves. */
#include "base/bits.h"
#include "solvers/solver.h"

typedef struct {
  size_t rows, cols;
  uint32_t *values;
} SquareValues;

enum { LONGEST_SIDE = 1 << 20 };

/* A value is at most the number of options. A set begins with how many of its words are full. */
static bool sweep(Context *context, SquareValues *table) {
  const size_t rows = table->rows, cols = table->cols, words = (cols + 2 * rows) / 64 + 2;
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
      table->values[column * rows + row] = (uint32_t)(64 * (word - 1) + bit);
      for (size_t i = 0; i < COUNT_OF(lines); i++)
        for (lines[i][word] |= UINT64_C(1) << bit; !~lines[i][1 + lines[i][0]];) lines[i][0]++;
    }
  }
  release(context, sets);
  return context_ok(context);
}

static void close_table(const Solving *self) {
  release(self->context, ((SquareValues *)self->state)->values);
}

/* A range asks for ever larger boards, so each side that must grow grows by half. */
static size_t grown(size_t old, size_t needed) {
  return needed <= old ? old : needed > old + old / 2 ? needed : old + old / 2;
}

static SquareValues table_for(const SquareValues *old, Position position) {
  return (SquareValues){grown(old->rows, (size_t)position.words[0] + 1),
                        grown(old->cols, (size_t)position.words[1] + 1), NULL};
}

static bool is_swept(const SquareValues *table, Position position) {
  return (uint64_t)position.words[0] < table->rows && (uint64_t)position.words[1] < table->cols;
}

static Facts recall(const Solving *self, Position position, const Theorem **theorem) {
  const SquareValues *table = self->state;
  (void)theorem;
  return is_swept(table, position)
             ? exactly(table->values[(size_t)position.words[1] * table->rows + (size_t)position.words[0]])
             : NO_FACTS;
}

static bool accepts(const Solving *self, Position position, uint64_t target) {
  (void)target;
  if (position.words[1] >= LONGEST_SIDE) return false;
  const SquareValues next = table_for(self->state, position);
  const double squares = (double)next.rows * (double)next.cols;
  return 5 * squares <= (double)memory_left(self->context) && 2 * squares <= (double)work_left(self->context);
}

static Facts settle(const Solving *self, Position position, uint64_t target) {
  SquareValues *table = self->state;
  (void)target;
  close_table(self);
  *table = table_for(table, position);
  table->values = allocate(self->context, table->rows * table->cols, sizeof *table->values);
  if (!table->values || !sweep(self->context, table)) table->rows = table->cols = 0;
  self->context->positions += table->rows * table->cols;
  return recall(self, position, NULL);
}

static bool applies(const Structure *structure) { return structure->has_rays; }

const Solver RAY_SOLVER = {applies,          sizeof(SquareValues), .accepts = accepts,
                           .settle = settle, .close = close_table, .recall = recall};
