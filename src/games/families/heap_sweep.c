/* The values of a heap game, one heap after another, until a period is proved. */
#include "games/families/heaps.h"

#include <string.h>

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

void heaps_init(Heaps *heaps, HeapRule rule, Sink *sink) {
  *heaps = (Heaps){
      .rule = rule, .most_taken = (int64_t)strlen(rule.digits) - 1, .splits = strpbrk(rule.digits, "4567")};
  for (int64_t taken = 0; taken <= heaps->most_taken; taken++)
    if (heap_digit(heaps, taken)) (void)VECTOR_PUSH(sink->context, &heaps->takes, taken);
  sink->instance->has_window = !rule.unequal && !rule.empty;
  sink->instance->splits = heaps->splits;
  sink->instance->most_taken = heaps->most_taken;
}

void heaps_free(Context *context, Heaps *heaps) {
  VECTOR_FREE(context, &heaps->takes);
  VECTOR_FREE(context, &heaps->values);
  VECTOR_FREE(context, &heaps->met);
  VECTOR_FREE(context, &heaps->rare);
  VECTOR_FREE(context, &heaps->classes);
}

/* A period that passes either test shows the last few values again, at most half of all the values earlier.
 * Looking for that is much quicker than the whole test. */
static bool may_repeat(const Heaps *heaps) {
  const size_t count = heaps->values.count, tail = count / 4;
  const uint16_t *values = heaps->values.items, *last = values + count - tail;
  for (size_t period = 1, work = 0; heaps->splits && period <= count / 2; period++) {
    size_t same = 0;
    while (same < tail && last[tail - 1 - same] == *(last + tail - 1 - same - period)) same++;
    work += same;
    if (same == tail || work > 4 * count) return true;
  }
  return !heaps->splits;
}

/* Tries the two theorems above on each tail of the values. The least period of each comes from the failure
 * function of Knuth, Morris and Pratt. */
static bool test_period(Context *context, Heaps *heaps) {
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
    if ((heaps->splits ? 2 : 1) * (start + period) + (size_t)heaps->most_taken >= count) continue;
    heaps->start = (int64_t)start;
    heaps->period = (int64_t)period;
  }
  release(context, borders);
  return true;
}

bool heaps_sweep(Context *context, Heaps *heaps, int64_t heap) {
  enum { BETWEEN_TESTS = 64 };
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

static void show_values(const Heaps *heaps, Sink *sink) {
  enum { MOST_SHOWN = 200 };
  const size_t count = heaps->values.count;
  solve_says(sink,
             "Here t is %" PRId64
             ". The values of the heaps 0 to %zu were worked out, and they pass this test with s = %" PRId64
             " and p = %" PRId64 ".\n",
             heaps->most_taken, count - 1, heaps->start, heaps->period);
  if (heaps->start + heaps->period > MOST_SHOWN) return;
  solve_says(sink, "From 0 on they are");
  for (int64_t heap = 0; heap < heaps->start + heaps->period; heap++)
    solve_says(sink, "%s %" PRIu64, heap == heaps->start ? ", and then again and again" : "",
               heap_value(heaps, heap));
  solve_says(sink, ".\n");
}

Facts heaps_facts(Heaps *heaps, int64_t heap, Sink *sink) {
  if (!heaps_sweep(sink->context, heaps, heap)) return NO_FACTS;
  sink->theorem = (uint64_t)heap < heaps->values.count ? NULL : heaps->splits ? &GUY_SMITH : &WINDOW;
  return exactly(heap_value(heaps, heap));
}

void heaps_prove(Heaps *heaps, Sink *sink, Law *law) {
  if (!heaps_sweep(sink->context, heaps, INT64_MAX)) return;
  law->start = heaps->start;
  law->period = heaps->period;
  law->of_values = true;
  if (law->theorem) return;
  law->theorem = heaps->splits ? &GUY_SMITH : &WINDOW;
  show_values(heaps, sink);
}
