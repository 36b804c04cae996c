#include "solvers/heaps/table.h"

static const Theorem GUY_SMITH = {
    "a period of the values, proved by Guy and Smith's test",
    "The value of a heap is the least number that is not the value of a move from it, where two heaps count "
    "as the xor of their values. Let no move take more than t. Suppose that the heaps n and n + p have equal "
    "values for all n from s >= 1 up to 2s + p + t. Then they do for every n from s on. For when a later "
    "heap n + p is split, the larger piece has at least s + p. Shortening that piece by p turns the moves "
    "from n + p into those from n, and by induction keeps their values.\n",
    false};

static const Theorem WINDOW = {
    "a period of the values, proved by a repeated window",
    "The value of a pile is the least number that is not the value of a move from it. Let no move take more "
    "than t. Then for every pile above t, the value follows from the t values before it, always by the same "
    "rule. So once the t values from some s on come again from s + p on, all that follows repeats with the "
    "period p.\n",
    false};

const Theorem *heap_theorem(const HeapRule *rule) { return rule->splits ? &GUY_SMITH : &WINDOW; }

HeapTable *heap_table_of(const Solving *self) {
  HeapTable *heaps = self->state;
  heaps->rule = self->structure->heaps;
  return heaps;
}

static bool list_takes(Context *context, HeapTable *heaps) {
  heaps->takes.count = 0;
  for (int64_t taken = 0; taken <= heaps->rule.most_taken; taken++)
    if (heap_digit(&heaps->rule, taken) && !VECTOR_PUSH(context, &heaps->takes, taken)) return false;
  return true;
}

void heap_table_free(Context *context, HeapTable *heaps) {
  VECTOR_FREE(context, &heaps->takes);
  VECTOR_FREE(context, &heaps->values);
  VECTOR_FREE(context, &heaps->met);
  VECTOR_FREE(context, &heaps->rare);
  VECTOR_FREE(context, &heaps->classes);
}

/* A period that passes either test shows the last few values again, at most half of all the values earlier.
 * Looking for that is much quicker than the whole test. */
static bool may_repeat(const HeapTable *heaps) {
  const size_t count = heaps->values.count, tail = count / 4;
  const uint16_t *values = heaps->values.items, *last = values + count - tail;
  for (size_t period = 1, work = 0; heaps->rule.splits && period <= count / 2; period++) {
    size_t same = 0;
    while (same < tail && last[tail - 1 - same] == *(last + tail - 1 - same - period)) same++;
    work += same;
    if (same == tail || work > 4 * count) return true;
  }
  return !heaps->rule.splits;
}

/* Tries the two theorems above on each tail of the values. The least period of each comes from the failure
 * function of Knuth, Morris and Pratt. */
static bool test_period(Context *context, HeapTable *heaps) {
  const size_t count = heaps->values.count;
  /* The proof fails where equal heaps are barred, as shortening one may make them equal. */
  if (heaps->rule.unequal || !may_repeat(heaps)) return true;
  uint32_t *borders = allocate(context, count + 1, sizeof *borders);
  if (!borders) return false;
  const uint16_t *last = &VECTOR_LAST(&heaps->values);
  for (size_t length = 2; length < count; length++) {
    const uint16_t value = *(last - (length - 1));
    uint32_t border = borders[length - 1];
    while (border > 0 && *(last - border) != value) border = borders[border];
    borders[length] = border + (*(last - border) == value);
    const size_t start = count - length, period = length - borders[length];
    if (heaps_for_period(&heaps->rule, (int64_t)start, (int64_t)period) >= (int64_t)count) continue;
    heaps->start = (int64_t)start;
    heaps->period = (int64_t)period;
  }
  release(context, borders);
  return true;
}

bool heap_table_fill(Context *context, HeapTable *heaps, int64_t heap) {
  enum { BETWEEN_TESTS = 64 };
  if (heaps->values.count == 0 && !list_takes(context, heaps)) return false;
  while (!heaps->period && heaps->values.count <= (uint64_t)heap) {
    const size_t due = heaps->next_test + BETWEEN_TESTS;
    if (due > UINT32_MAX) return out_of_memory(context);
    if (heaps->values.count < due &&
        !heaps_extend(context, heaps, (uint64_t)heap < due ? (size_t)heap + 1 : due))
      return false;
    if (heaps->values.count < due) continue;
    if (!test_period(context, heaps) || !heaps_choose_mask(context, heaps)) return false;
    heaps->next_test = due + due / 4;
  }
  return true;
}

static Facts recall(const Solving *self, Position position, const Theorem **theorem) {
  const HeapTable *heaps = self->state;
  const int64_t heap = position.words[0] - heaps->rule.empty;
  if ((uint64_t)heap >= heaps->values.count) {
    if (!heaps->period) return NO_FACTS;
    *theorem = heap_theorem(&heaps->rule);
  }
  return exactly(heap_value(heaps, heap));
}

static bool accepts(const Solving *self, Position position, uint64_t target) {
  (void)position;
  (void)target;
  return !heap_table_of(self)->has_overflowed;
}

static Facts settle(const Solving *self, Position position, uint64_t target) {
  HeapTable *heaps = heap_table_of(self);
  const int64_t heap = position.words[0] - heaps->rule.empty;
  (void)target;
  return heap_table_fill(self->context, heaps, heap) ? exactly(heap_value(heaps, heap)) : NO_FACTS;
}

/* Once both heaps are in the periodic part, a whole period of splits with no hit means that none follows. */
static bool aim(const Solving *self, Position position, Aim aim, Sink *sink) {
  const HeapTable *heaps = heap_table_of(self);
  const HeapRule *rule = &heaps->rule;
  const int64_t heap = position.words[0] - rule->empty;
  if (!settle(self, position, ANY_VALUE)) return !context_ok(self->context);
  for (int64_t taken = 0; taken <= minimum(heap, rule->most_taken); taken++) {
    const int64_t rest = heap - taken, last = heap_last_split(rule, heap, taken);
    for (int64_t smaller = 0, hit = heaps->start + 1;
         smaller <= last && (!heaps->period || smaller <= hit + heaps->period); smaller++) {
      if (!heap_may_leave(rule, heap, smaller, rest - smaller) ||
          (heap_value(heaps, smaller) ^ heap_value(heaps, rest - smaller)) != aimed_value(aim))
        continue;
      hit = maximum(hit, smaller);
      if (!sink->instance->game->hints.leave(position, smaller, rest - smaller, sink)) return true;
    }
  }
  return true;
}

static void save(const Solving *self, Archive *archive) {
  const HeapTable *heaps = self->state;
  for (size_t heap = 0; heap < heaps->values.count; heap++) archive_put(archive, heaps->values.items[heap]);
}

/* Any period is found again by the next test, which is soon due. */
static void load(const Solving *self, Archive *archive) {
  HeapTable *heaps = heap_table_of(self);
  if (!list_takes(self->context, heaps)) return;
  while (archive_has_more(archive) && heaps_append(self->context, heaps, (uint16_t)archive_get(archive)))
    continue;
  heaps->next_test = heaps->values.count;
  if (heaps->values.count && context_ok(self->context)) heaps_choose_mask(self->context, heaps);
}

static void close_table(const Solving *self) { heap_table_free(self->context, self->state); }
static bool applies(const Structure *structure) { return structure->heaps.digits; }

const Solver HEAP_SOLVER = {applies,          sizeof(HeapTable),
                            .is_table = true, .accepts = accepts,
                            .settle = settle, .close = close_table,
                            .save = save,     .load = load,
                            .recall = recall, .aim = aim};
