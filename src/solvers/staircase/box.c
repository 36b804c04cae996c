#include "solvers/staircase/box.h"

#include "shapes/runs.h"

/* A box that has been swept. */
typedef struct {
  BarBox box;
  void *results;
} Swept;

/* A box may always be turned so that it has no more rows than columns. */
typedef struct {
  int64_t rows, cols;
} Sides;

typedef struct {
  Swept values, winners;
  Sides expected; /* The largest that a question has begun with. */
} Boxes;

enum { WIDEST = 1 << 12, MOST_WASTED = 50, MOST_AHEAD = 1000, WORK_OF_A_VALUE = 4 };

static double count_bars(Sides sides) {
  double count = 1;
  for (int64_t i = 1; i <= sides.rows; i++) count = count * (double)(sides.cols + i) / (double)i;
  return count;
}

static int64_t height_of(Position bar) {
  int64_t rows = 0;
  for (size_t i = 0; i < runs_count(bar); i++) rows += run_times(bar, i);
  return rows;
}

/* No sides, where the box is too large to sweep. */
static Sides sides_of(Position bar) {
  const int64_t rows = height_of(bar), cols = run_size(bar, 0);
  const Sides sides = {minimum(rows, cols), maximum(rows, cols)};
  return sides.rows <= MOST_ROWS && sides.cols <= WIDEST && sides.rows * sides.cols <= UINT16_MAX
             ? sides
             : (Sides){0, 0};
}

static void expect(const Solving *self, Position bar) {
  Boxes *boxes = self->state;
  if (count_bars(sides_of(bar)) > count_bars(boxes->expected)) boxes->expected = sides_of(bar);
}

static void swept_free(Context *context, Swept *swept) {
  release(context, swept->box.weights);
  release(context, swept->results);
  *swept = (Swept){0};
}

static void close_boxes(const Solving *self) {
  Boxes *boxes = self->state;
  swept_free(self->context, &boxes->values);
  swept_free(self->context, &boxes->winners);
}

/* The length of a row of the bar or, where it is taller than wide, of a column. */
static size_t length_of(Position bar, bool is_turned, int64_t line) {
  int64_t below = 0;
  for (size_t i = 0; i < runs_count(bar); below += run_times(bar, i++))
    if (is_turned ? run_size(bar, i) <= line : line < below + run_times(bar, i))
      return (size_t)(is_turned ? below : run_size(bar, i));
  return is_turned ? (size_t)below : 0;
}

static bool find_rank(const Swept *swept, Position bar, size_t *rank) {
  const Sides sides = swept->results ? sides_of(bar) : (Sides){0, 0};
  if (sides.rows == 0 || (size_t)sides.rows > swept->box.rows || (size_t)sides.cols > swept->box.cols)
    return false;
  *rank = 0;
  for (int64_t row = 0; row < sides.rows; row++)
    *rank += weight(&swept->box, (size_t)row, length_of(bar, run_size(bar, 0) < sides.cols, row));
  return true;
}

static Facts recall(const Solving *self, Position bar, const Theorem **theorem) {
  const Boxes *boxes = self->state;
  (void)theorem;
  size_t rank = 0;
  if (find_rank(&boxes->values, bar, &rank)) return exactly(((const uint16_t *)boxes->values.results)[rank]);
  if (!find_rank(&boxes->winners, bar, &rank)) return NO_FACTS;
  return ((const uint64_t *)boxes->winners.results)[rank / 64] >> rank % 64 & 1 ? NOT_ZERO : exactly(0);
}

/* The bars within this one. Much of the box round a thin L would be swept for nothing. */
static double count_within(Position bar, Sides sides, Context *context) {
  double *ways = allocate(context, (size_t)sides.cols + 1, sizeof *ways), total = 0;
  for (int64_t row = sides.rows; ways && row-- > 0;) {
    const size_t length = length_of(bar, run_size(bar, 0) < sides.cols, row);
    total = row + 1 == sides.rows;
    for (size_t i = 0; i <= length; i++) ways[i] = total += ways[i];
  }
  total = 0;
  for (int64_t i = 0; ways && i <= sides.cols; i++) total += ways[i];
  release(context, ways);
  return total;
}

static bool sweep(Context *context, Swept *swept, Sides sides, bool of_values) {
  swept_free(context, swept);
  BarBox *box = &swept->box;
  *box = (BarBox){(size_t)sides.rows, (size_t)sides.cols,
                  allocate(context, ((size_t)sides.rows + 1) * ((size_t)sides.cols + 2), sizeof(size_t))};
  if (!box->weights) return false;
  for (size_t row = box->rows + 1; row-- > 0;)
    for (size_t length = 1; length <= box->cols + 1; length++)
      box->weights[row * (box->cols + 2) + length] =
          row == box->rows ? 1 : weight(box, row, length - 1) + weight(box, row + 1, length);
  swept->results = of_values ? allocate(context, box_size(box), sizeof(uint16_t))
                             : allocate(context, box_size(box) / 64 + 1, sizeof(uint64_t));
  if (swept->results &&
      (of_values ? sweep_values(context, box, swept->results) : sweep_winners(context, box, swept->results)))
    return true;
  swept_free(context, swept);
  return false;
}

/* A sweep gives nothing until it ends, so none is begun that the memory or the budget cannot see through. */
static bool is_affordable(const Context *context, Sides sides, bool of_values) {
  const double bars = count_bars(sides);
  return bars * (of_values ? 2.5 : 0.125) < (double)memory_left(context) &&
         bars * (of_values ? WORK_OF_A_VALUE : 1) < (double)work_left(context);
}

static bool accepts(const Solving *self, Position bar, uint64_t target) {
  const Sides sides = sides_of(bar);
  return sides.rows > 0 && is_affordable(self->context, sides, target != 0) &&
         count_bars(sides) <= MOST_WASTED * count_within(bar, sides, self->context);
}

static Facts settle(const Solving *self, Position bar, uint64_t target) {
  Context *context = self->context;
  Boxes *boxes = self->state;
  Sides sides = sides_of(bar);
  const bool of_values = target != 0;
  /* The moves of a board, or the rows of a range, ask for ever larger boxes. One sweep can serve them all. */
  const Sides expected = boxes->expected;
  if (expected.rows >= sides.rows && expected.cols >= sides.cols &&
      count_bars(expected) < MOST_AHEAD * count_bars(sides) && is_affordable(context, expected, of_values))
    sides = expected;
  context->work += (uint64_t)count_bars(sides) * (of_values ? WORK_OF_A_VALUE : 1) / 2;
  if (!sweep(context, of_values ? &boxes->values : &boxes->winners, sides, of_values)) return NO_FACTS;
  context->positions += (uint64_t)count_bars(sides);
  return recall(self, bar, NULL);
}

static bool applies(const Structure *structure) { return structure->is_staircase; }

const Solver STAIRCASE_SOLVER = {applies,          sizeof(Boxes),        .accepts = accepts,
                                 .settle = settle, .close = close_boxes, .recall = recall,
                                 .expect = expect};
