/* The values of a heap game, one heap after another, until a period is proved. */
#include "heaps.h"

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
}

static bool add_value(Context *context, Heaps *heaps) {
  const uint32_t *values = heaps->values.items;
  const int64_t heap = (int64_t)heaps->values.count;
  const size_t stamp = heaps->values.count + 1;
  /* Its length is a power of two above every value, and so above the XOR of any two. */
  size_t *met = heaps->met.items;
  for (size_t i = 0; i < heaps->takes.count && heaps->takes.items[i] <= heap; i++) {
    const int64_t taken = heaps->takes.items[i];
    const unsigned digit = heap_digit(heaps, taken);
    const int64_t rest = heap - taken, last = digit & LEAVES_TWO ? heap_half(heaps, rest) : 0;
    if (digit & (rest ? LEAVES_ONE : LEAVES_NONE)) met[values[rest]] = stamp;
    for (int64_t smaller = 1; smaller <= last; smaller++)
      met[values[smaller] ^ values[rest - smaller]] = stamp;
    context->work += 1 + (uint64_t)last / 8;
  }
  uint32_t value = heaps->misere && (heaps->takes.count == 0 || heap < heaps->takes.items[0]);
  while (value < heaps->met.count && met[value] == stamp) value++;
  const size_t length = value < heaps->met.count ? heaps->met.count : value ? 2 * (size_t)value : 1;
  while (heaps->met.count < length)
    if (!VECTOR_PUSH(context, &heaps->met, 0)) return false;
  return VECTOR_PUSH(context, &heaps->values, value);
}

/* Tries the two theorems above on each tail of the values. The least period of each comes from the failure
 * function of Knuth, Morris and Pratt. */
static bool test_period(Context *context, Heaps *heaps) {
  const size_t count = heaps->values.count;
  size_t *borders = allocate(context, count + 1, sizeof *borders);
  if (!borders) return false;
  const uint32_t *last = &VECTOR_LAST(&heaps->values);
  for (size_t length = 2; length < count; length++) {
    const uint32_t value = *(last - (length - 1));
    size_t border = borders[length - 1];
    while (border > 0 && *(last - border) != value) border = borders[border];
    borders[length] = border + (*(last - border) == value);
    const size_t start = count - length, period = length - borders[length];
    if ((heaps->splits ? 2 : 1) * (start + period) + (size_t)heaps->most_taken >= count) continue;
    heaps->start = (int64_t)start;
    heaps->period = (int64_t)period;
  }
  release(context, borders);
  heaps->next_test = count + count / 8 + 64;
  return true;
}

bool heaps_sweep(Context *context, Heaps *heaps, int64_t heap) {
  while (!heaps->period && heaps->values.count <= (uint64_t)heap) {
    /* The proof fails where equal heaps are barred, as shortening one may make them equal. */
    const bool is_due = heaps->values.count > heaps->next_test + 32 && !heaps->rule.unequal;
    if (!context_work(context, 1) || !(is_due ? test_period : add_value)(context, heaps)) return false;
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
