/* The losing positions of a rule file whose moves run along rays, by one sweep of a box.
 *
 * A position loses exactly where no ray from it meets a loss. So for each direction a row of bits says which
 * rays of that row of the box meet one, and follows from the row before it. A row runs along the last pile,
 * and one direction does too, so it has at most one loss: its first place that no other ray serves. */
#include "base/bits.h"
#include "games/rules/compiled/code.h"
#include "solvers/solver.h"

enum {
  OUTER = MOST_PILES_OF_RAYS - 1,
  DIRECTIONS = 1 << MOST_PILES_OF_RAYS,
  LONGEST_SIDE = 1 << 24,
  NO_LOSS = LONGEST_SIDE * 2
};

/* The last pile's comes last. Where there are fewer piles, the sides between are 1. */
typedef struct {
  size_t sides[MOST_PILES_OF_RAYS];
} Sides;

typedef struct {
  size_t length; /* Of the positions that `rays` is about. 0 before the first. */
  Rays rays;
  Sides box;
  uint32_t *losses; /* For each row. */
} Losses;

static size_t axis_of(const Rays *rays, size_t pile) { return pile + 1 == rays->count ? OUTER : pile; }

/* False where it is not one of rays, or is too large. */
static bool locate(const Losses *table, Position position, size_t at[MOST_PILES_OF_RAYS]) {
  const Rays *rays = &table->rays;
  if (position.length != table->length || !rays->directions ||
      !(rays->directions >> (1U << (rays->count - 1)) & 1))
    return false;
  for (size_t i = 0; i < rays->count; i++) {
    if ((uint64_t)position.words[rays->first + i] >= LONGEST_SIDE) return false;
    at[axis_of(rays, i)] = (size_t)position.words[rays->first + i];
  }
  return true;
}

typedef struct {
  Losses *table;
  size_t words, plane, count; /* In a row; rows for one number of the first pile; directions across rows. */
  unsigned steps[DIRECTIONS]; /* A bit for each axis. */
  uint64_t *met;              /* For each of those, the rows of two planes. */
} Sweep;

static uint64_t *row_of(const Sweep *sweep, size_t direction, const size_t *at, unsigned back) {
  const size_t row = (at[1] - (back >> 1 & 1)) * sweep->table->box.sides[2] + at[2] - (back >> 2 & 1);
  return sweep->met + ((direction * 2 + (at[0] - (back & 1)) % 2) * sweep->plane + row) * sweep->words;
}

/* A row keeps its own loss too, for the rows after it. */
static uint32_t sweep_row(const Sweep *sweep, const size_t *at, uint64_t *served) {
  const unsigned at_edge = (at[0] == 0 ? 1U : 0) | (at[1] == 0 ? 2U : 0) | (at[2] == 0 ? 4U : 0);
  for (size_t i = 0; i < sweep->words; i++) served[i] = 0;
  for (size_t direction = 0; direction < sweep->count; direction++) {
    const unsigned step = sweep->steps[direction], shift = step >> OUTER;
    uint64_t *row = row_of(sweep, direction, at, 0), carry = 0;
    const bool is_first = step & at_edge;
    const uint64_t *before = row_of(sweep, direction, at, is_first ? 0 : step);
    for (size_t i = 0; i < sweep->words; i++) {
      const uint64_t word = is_first ? 0 : before[i];
      served[i] |= row[i] = word << shift | carry;
      carry = word >> 63 & shift;
    }
  }
  size_t word = 0;
  while (word < sweep->words && !~served[word]) word++;
  if (word == sweep->words) return NO_LOSS;
  const unsigned bit = lowest_bit(~served[word]);
  for (size_t direction = 0; direction < sweep->count; direction++)
    row_of(sweep, direction, at, 0)[word] |= UINT64_C(1) << bit;
  return (uint32_t)(64 * word + bit);
}

static bool sweep_box(Context *context, Losses *table) {
  const size_t *sides = table->box.sides;
  Sweep sweep = {table, sides[OUTER] / 64 + 1, .plane = sides[1] * sides[2]};
  for (unsigned piles = 1; piles < DIRECTIONS; piles++) {
    unsigned step = 0;
    for (size_t i = 0; i < table->rays.count; i++) step |= (piles >> i & 1) << axis_of(&table->rays, i);
    if (table->rays.directions >> piles & 1 && step != 1U << OUTER) sweep.steps[sweep.count++] = step;
  }
  const size_t rows = 2 * sweep.count * sweep.plane;
  table->losses = allocate(context, sides[0] * sweep.plane, sizeof *table->losses);
  sweep.met = allocate(context, (rows + 1) * sweep.words, sizeof *sweep.met);
  for (size_t row = 0; sweep.met && table->losses && row < sides[0] * sweep.plane &&
                       context_work(context, 1 + sweep.count * sweep.words / 8);
       row++)
    table->losses[row] =
        sweep_row(&sweep, (const size_t[]){row / sweep.plane, row / sides[2] % sides[1], row % sides[2]},
                  sweep.met + rows * sweep.words);
  release(context, sweep.met);
  return context_ok(context);
}

static Facts recall(const Solving *self, Position position, const Theorem **theorem) {
  const Losses *table = self->state;
  const size_t *sides = table->box.sides;
  size_t at[MOST_PILES_OF_RAYS] = {0};
  (void)theorem;
  if (!table->losses || !locate(table, position, at)) return NO_FACTS;
  for (size_t i = 0; i < MOST_PILES_OF_RAYS; i++)
    if (at[i] >= sides[i]) return NO_FACTS;
  return table->losses[(at[0] * sides[1] + at[1]) * sides[2] + at[2]] == at[OUTER] ? exactly(0) : NOT_ZERO;
}

static void close_table(const Solving *self) {
  Losses *table = self->state;
  release(self->context, table->losses);
  table->losses = NULL;
}

/* A range asks for ever larger boxes, so each side that must grow grows by half. */
static Sides box_for(const Losses *table, const size_t *at) {
  Sides box = table->box;
  for (size_t i = 0; i < MOST_PILES_OF_RAYS; i++)
    if (at[i] >= box.sides[i])
      box.sides[i] = (size_t)maximum((int64_t)at[i] + 1, (int64_t)(box.sides[i] + box.sides[i] / 2));
  return box;
}

/* The rules are read for the first length of list that is asked about. */
static bool accepts(const Solving *self, Position position, uint64_t target) {
  Losses *table = self->state;
  size_t at[MOST_PILES_OF_RAYS] = {0};
  if (target != 0) return false;
  if (!table->length) table->rays = program_rays(self->structure->rays, position);
  if (!table->length && context_ok(self->context)) table->length = position.length;
  if (!locate(table, position, at)) return false;
  const Sides box = box_for(table, at);
  const double plane = (double)box.sides[1] * (double)box.sides[2], rows = (double)box.sides[0] * plane,
               words = count_bits(table->rays.directions) * ((double)box.sides[OUTER] / 64 + 1);
  return 4 * rows + 16 * (plane + 1) * words <= (double)memory_left(self->context) / 2 &&
         rows * (1 + words / 8) <= (double)work_left(self->context);
}

static Facts settle(const Solving *self, Position position, uint64_t target) {
  Losses *table = self->state;
  size_t at[MOST_PILES_OF_RAYS] = {0};
  (void)target;
  locate(table, position, at);
  close_table(self);
  const Sides before = table->box;
  table->box = box_for(table, at);
  if (sweep_box(self->context, table)) return recall(self, position, NULL);
  close_table(self);
  table->box = before;
  return NO_FACTS;
}

static bool applies(const Structure *structure) { return structure->rays; }

const Solver RAY_LOSS_SOLVER = {applies,          sizeof(Losses),       .is_sweep = true, .accepts = accepts,
                                .settle = settle, .close = close_table, .recall = recall};
