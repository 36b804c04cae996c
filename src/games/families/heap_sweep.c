/* The values of a heap game, one heap after another, until a period is proved. */
#include "heaps.h"

static bool add_value(Context *context, Heaps *heaps) {
  const uint32_t *values = heaps->values.items;
  const int64_t heap = (int64_t)heaps->values.count;
  const size_t stamp = heaps->values.count + 1;
  /* Its length is a power of two above every value, and so above the XOR of any two. */
  size_t *met = heaps->met.items;
  for (int64_t taken = 0; taken <= minimum(heap, heaps->most_taken); taken++) {
    const unsigned digit = heap_digit(heaps, taken);
    const int64_t rest = heap - taken, last = digit & LEAVES_TWO ? heap_half(heaps, rest) : 0;
    if (digit & (rest ? LEAVES_ONE : LEAVES_NONE)) met[values[rest]] = stamp;
    for (int64_t smaller = 1; smaller <= last; smaller++)
      met[values[smaller] ^ values[rest - smaller]] = stamp;
    context->work += 1 + (uint64_t)last / 8;
  }
  uint32_t value = 0;
  while (value < heaps->met.count && met[value] == stamp) value++;
  const size_t length = value < heaps->met.count ? heaps->met.count : value ? 2 * (size_t)value : 1;
  while (heaps->met.count < length)
    if (!VECTOR_PUSH(context, &heaps->met, 0)) return false;
  return VECTOR_PUSH(context, &heaps->values, value);
}

/* Guy and Smith: let no move take more than t, and let the heaps n and n + p have equal values for all n
 * from s >= 1 up to 2s + p + t. Then they do for all n from s on. For a later heap n + p leaves a larger
 * piece of at least s + p, and shortening that piece by p turns its options into those of n, and back.
 *
 * The least period of each tail of the values comes from the failure function of Knuth, Morris and Pratt. */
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
    if (2 * (start + period) + (size_t)heaps->most_taken >= count) continue;
    heaps->start = (int64_t)start;
    heaps->period = (int64_t)period;
  }
  release(context, borders);
  heaps->next_test = count + count / 8 + 16;
  return true;
}

bool heaps_sweep(Context *context, Heaps *heaps, int64_t heap) {
  while (!heaps->period && heaps->values.count <= (uint64_t)heap) {
    /* The proof fails where equal heaps are barred, as shortening one may make them equal. */
    const bool is_due = heaps->values.count > heaps->next_test && !heaps->rule.unequal;
    if (!context_work(context, 1) || !(is_due ? test_period : add_value)(context, heaps)) return false;
  }
  return true;
}
