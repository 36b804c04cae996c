#include "shapes/paving.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/sort.h"
#include "base/table.h"

/* A pair, up to the period, and the copies that it lies in. */
typedef struct {
  size_t from, to; /* Its cells in the block. */
  Square way;
  int64_t worth; /* How many copies those are. */
  size_t bits;   /* Where their set begins. */
} Pair;

typedef struct {
  Context *context;
  Paving *paving;
  size_t cells, copies, length; /* The last is that of a set of copies, in words. */
  VECTOR(Pair) pairs;
  Words sets;
  Parts options;   /* For each copy: its pairs, the best first. */
  uint64_t *unmet; /* For each depth, the copies that hold no pair yet. */
} Paver;

static uint64_t *set_of(const Paver *self, const Pair *pair) {
  return (uint64_t *)self->sets.items + pair->bits;
}

static void add_pair(Paver *self, Table *known, size_t copy, Square a, Square b) {
  const Square period = self->paving->period;
  const Pair pair = {paving_index(period, a), paving_index(period, b), step_from(b, a, -1), 0,
                     self->sets.count};
  const Position key = {(const int64_t[]){(int64_t)pair.from, pair.way.column, pair.way.row}, 3};
  if (pair.from == pair.to || !context_work(self->context, 1)) return;
  if (!table_get(known, key)) {
    for (size_t i = 0; i < self->length; i++) (void)VECTOR_PUSH(self->context, &self->sets, 0);
    if (!VECTOR_PUSH(self->context, &self->pairs, pair) ||
        !table_put(self->context, known, key, self->pairs.count) || !context_ok(self->context))
      return;
  }
  if (!self->pairs.items) return;
  Pair *found = &self->pairs.items[table_get(known, key) - 1];
  found->worth += !(set_of(self, found)[copy / 64] >> copy % 64 & 1);
  set_of(self, found)[copy / 64] |= UINT64_C(1) << copy % 64;
}

static bool is_worth_more(const Pair *a, const Pair *b, const void *unused) {
  (void)unused;
  return a->worth != b->worth ? a->worth > b->worth : a->bits < b->bits;
}

DEFINE_SORT(sort_pairs, Pair, is_worth_more)

static bool list_pairs(Paver *self, const Pieces *tiles) {
  const int64_t columns = self->paving->period.column;
  Table known = {0};
  for (size_t copy = 0; copy < self->copies && context_ok(self->context); copy++) {
    const Figure *figure = &tiles->figures[copy / self->cells];
    const Square at = {(int64_t)(copy % self->cells) % columns, (int64_t)(copy % self->cells) / columns};
    for (size_t i = 0; i < figure->count; i++)
      for (size_t j = i + 1; j < figure->count; j++)
        add_pair(self, &known, copy, step_from(at, figure->cells[i], 1), step_from(at, figure->cells[j], 1));
  }
  table_free(self->context, &known);
  if (!context_ok(self->context) || self->pairs.count == 0) return false;
  sort_pairs(self->context, self->pairs.items, self->pairs.count, NULL);
  Words own = {0};
  for (size_t copy = 0; copy < self->copies && context_work(self->context, self->pairs.count / 16); copy++) {
    own.count = 0;
    for (size_t i = 0; i < self->pairs.count; i++)
      if (set_of(self, &self->pairs.items[i])[copy / 64] >> copy % 64 & 1)
        (void)VECTOR_PUSH(self->context, &own, (int64_t)i);
    parts_add(self->context, &self->options, NULL, own.items, own.count);
  }
  VECTOR_FREE(self->context, &own);
  return context_ok(self->context);
}

/* Whether its cells are free, and it is worth enough. */
static bool may_lay(const Pair *pair, uint64_t used, int64_t least) {
  return pair->worth >= least && !(used >> pair->from & 1) && !(used >> pair->to & 1);
}

/* The copy that has the fewest pairs left. */
static size_t hardest_copy(const Paver *self, const uint64_t *unmet, uint64_t used, int64_t least) {
  size_t hardest = 0, fewest = SIZE_MAX;
  for (size_t word = 0; word < self->length; word++)
    for (uint64_t rest = unmet[word]; rest && fewest > 0; rest &= rest - 1) {
      const Position own = parts_at(&self->options, 64 * word + lowest_bit(rest));
      size_t count = 0, i = 0;
      for (; i < own.length && count < fewest && self->pairs.items[own.words[i]].worth >= least; i++)
        count += may_lay(&self->pairs.items[own.words[i]], used, least);
      self->context->work += 1 + i / 8;
      hardest = count < fewest ? 64 * word + lowest_bit(rest) : hardest;
      fewest = count < fewest ? count : fewest;
    }
  return hardest;
}

/* No pair meets more copies than the best does, so each must meet as many as the others cannot. */
static bool lay_pairs(const Paver *self, uint64_t *unmet, uint64_t used) {
  int64_t left = 0;
  for (size_t i = 0; i < self->length; i++) left += count_bits(unmet[i]);
  const int64_t best = self->pairs.items[0].worth,
                least = left - ((int64_t)(self->cells - count_bits(used)) / 2 - 1) * best;
  if (left == 0 || least > best || !context_work(self->context, self->length)) return left == 0;
  const Position own = parts_at(&self->options, hardest_copy(self, unmet, used, least));
  for (size_t i = 0; i < own.length; i++) {
    const Pair *pair = &self->pairs.items[own.words[i]];
    if (!may_lay(pair, used, least)) continue;
    for (size_t j = 0; j < self->length; j++) unmet[self->length + j] = unmet[j] & ~set_of(self, pair)[j];
    if (!lay_pairs(self, unmet + self->length, used | UINT64_C(1) << pair->from | UINT64_C(1) << pair->to))
      continue;
    self->paving->ways[pair->from] = pair->way;
    self->paving->ways[pair->to] = (Square){-pair->way.column, -pair->way.row};
    return true;
  }
  return false;
}

static bool pave(Context *context, const Pieces *tiles, Paving *paving) {
  const size_t cells = (size_t)(paving->period.column * paving->period.row), copies = cells * tiles->count;
  Paver self = {context, paving, cells, copies, .length = copies / 64 + 1};
  const Budget budget = budget_begin(context, (Limit){WORK_OF_A_PAVING * cells, .is_optional = true});
  self.unmet =
      list_pairs(&self, tiles) ? allocate(context, (cells / 2 + 2) * self.length, sizeof *self.unmet) : NULL;
  for (size_t copy = 0; self.unmet && copy < copies; copy++)
    self.unmet[copy / 64] |= UINT64_C(1) << copy % 64;
  const bool is_found = self.unmet && lay_pairs(&self, self.unmet, 0);
  release(context, self.unmet);
  VECTOR_FREE(context, &self.pairs);
  VECTOR_FREE(context, &self.sets);
  parts_free(context, &self.options);
  return budget_end(context, budget) && is_found;
}

/* Tiles may be turned, so on the plane a period serves just where its transpose does. */
bool find_paving(Context *context, const Pieces *tiles, Square size, Paving *paving) {
  for (int64_t area = 2; area <= (int64_t)COUNT_OF(paving->ways); area++)
    for (int64_t rows = 1; rows <= LONGEST_PERIOD && context_ok(context); rows++) {
      *paving = (Paving){.period = {area / rows, rows}};
      if (area % rows == 0 && area / rows <= LONGEST_PERIOD && (size.row || rows <= area / rows) &&
          size.row % rows == 0 && size.column % (area / rows) == 0 && pave(context, tiles, paving))
        return true;
    }
  *paving = (Paving){0};
  return false;
}
