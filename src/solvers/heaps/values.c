/* The sparse-space method for the values of a heap game (Berlekamp, Conway and Guy).
 *
 * Give each heap a class: the parity of its value's bits under a mask, to which its own parity may be added.
 * Classes add when values are XORed. So if most heaps are of one class, the common one, then splits into two
 * common heaps all give values of one parity, the open one. Values of the closed parity come only from the
 * few splits that have a rare heap, and the least of them that is missing bounds the mex. It remains to find
 * each open value below it among the other splits, which is nearly always quick. The mask affects only the
 * speed. */
#include "base/bits.h"
#include "base/platform.h"
#include "solvers/heaps/table.h"

#include <string.h>

enum { VALUES = UINT16_MAX + 1, STRIDE = 128, LEAST_MARKED = 16 };

/* The class that is rare makes the values of common heaps closed. */
static bool is_rare(const HeapTable *heaps, size_t heap, unsigned value) {
  return heaps->classes.items[value] == (heaps->parity & (heap + (heaps->parity >> 1)) & 1);
}

/* 0 if the splits take numbers of both parities. Otherwise 1 for even ones, and 3 for odd ones. */
static unsigned usable_parity(const HeapTable *heaps) {
  unsigned seen = 0;
  for (size_t i = 0; i < heaps->takes.count; i++)
    if (heap_digit(&heaps->rule, heaps->takes.items[i]) & LEAVES_TWO) seen |= 1U << heaps->takes.items[i] % 2;
  return seen == 1 ? 1 : seen == 2 ? 3 : 0;
}

/* Walsh and Hadamard's transform gives, for every mask at once, the rare heaps less the common ones. */
static void pick_mask(HeapTable *heaps, int64_t *excess) {
  enum { SAMPLE = 1 << 17 };
  const size_t length = heaps->met.count, count = heaps->values.count;
  const unsigned parity = usable_parity(heaps);
  for (size_t heap = count > SAMPLE ? count - SAMPLE : 0; heap < count; heap++)
    excess[((heap + (parity >> 1)) & parity & 1) * length + heaps->values.items[heap]]++;
  for (size_t span = 1; span < 2 * length; span *= 2)
    for (size_t i = 0; i < 2 * length; i++) {
      if (i & span) continue;
      const int64_t a = excess[i], b = excess[i + span];
      excess[i] = a + b;
      excess[i + span] = a - b;
    }
  size_t best = 0;
  for (size_t i = 1; i < 2 * length; i++) best = excess[i] < excess[best] ? i : best;
  heaps->mask = (unsigned)(best % length);
  heaps->parity = best >= length ? parity : 0;
}

static bool note_if_rare(Context *context, HeapTable *heaps, size_t heap) {
  const uint16_t value = heaps->values.items[heap];
  return !heaps->rule.splits || heap == 0 || !is_rare(heaps, heap, value) ||
         VECTOR_PUSH(context, &heaps->rare, value - (int64_t)heap * VALUES);
}

/* A failure leaves the old mask and its list. */
bool heaps_choose_mask(Context *context, HeapTable *heaps) {
  const unsigned mask = heaps->mask, parity = heaps->parity;
  if (!heaps->rule.splits || heaps->period) return true;
  int64_t *excess = allocate(context, 2 * heaps->met.count, sizeof *excess);
  if (!excess) return false;
  pick_mask(heaps, excess);
  release(context, excess);
  if (heaps->mask == mask && heaps->parity == parity) return true;
  if (!VECTOR_RESERVE(context, &heaps->rare, heaps->values.count)) {
    heaps->mask = mask;
    heaps->parity = parity;
    return false;
  }
  for (size_t value = 0; value < heaps->classes.count; value++)
    heaps->classes.items[value] = count_bits(value & heaps->mask) % 2;
  heaps->rare.count = 0;
  for (size_t heap = 0; heap < heaps->values.count; heap++) note_if_rare(context, heaps, heap);
  return true;
}

KERNEL void mark_splits(uint8_t *restrict met, const uint16_t *restrict values, size_t rest, size_t last) {
  UNROLLED
  for (size_t smaller = 1; smaller <= last; smaller++) met[values[smaller] ^ values[rest - smaller]] = true;
}

/* Marks what taking this many leaves: no heap, one heap, each split with a rare heap, and the first splits.
 */
KERNEL uint64_t mark_options(HeapTable *heaps, size_t heap, size_t taken, size_t marked) {
  uint8_t *restrict met = heaps->met.items;
  const uint16_t *restrict values = heaps->values.items;
  const int64_t *restrict rare = heaps->rare.items;
  const unsigned digit = heap_digit(&heaps->rule, (int64_t)taken);
  const size_t rest = heap - taken, half = rest ? (size_t)heap_half(&heaps->rule, (int64_t)rest) : 0;
  if (digit & (rest ? LEAVES_ONE : LEAVES_NONE)) met[values[rest]] = true;
  if (!(digit & LEAVES_TWO)) return 1;
  size_t count = heaps->rare.count;
  const bool marks_all = half <= marked + count;
  mark_splits(met, values, rest, marks_all ? half : marked);
  if (marks_all) return half;
  while (count > 0 && -(rare[count - 1] >> 16) >= (int64_t)rest) count--;
  /* Two equal heaps give 0, which is no move where heaps must differ. */
  const bool had_zero = met[0];
  const uint16_t *restrict last = values + rest;
  UNROLLED
  for (size_t i = 0; i < count; i++) met[(uint16_t)rare[i] ^ last[rare[i] >> 16]] = true;
  if (heaps->rule.unequal) met[0] = had_zero;
  return marked + count;
}

/* Compares a stride of splits at a time, in a loop that the compiler turns into vectors. */
KERNEL bool has_split(const uint16_t *restrict values, size_t rest, size_t from, size_t last, uint16_t value,
                      uint64_t *work) {
  bool found = false;
  size_t smaller = from;
  for (; !found && smaller + STRIDE <= last + 1; smaller += STRIDE) {
    uint16_t least = UINT16_MAX;
    for (size_t i = 0; i < STRIDE; i++) {
      const uint16_t difference = values[smaller + i] ^ values[rest - smaller - i] ^ value;
      least = difference < least ? difference : least;
    }
    found = least == 0;
  }
  for (; !found && smaller <= last; smaller++) found = (values[smaller] ^ values[rest - smaller]) == value;
  *work += (smaller - from) / 8;
  return found;
}

KERNEL bool is_among_splits(const HeapTable *heaps, size_t heap, size_t marked, unsigned value,
                            uint64_t *work) {
  for (size_t i = 0; i < heaps->takes.count && (size_t)heaps->takes.items[i] < heap; i++) {
    const size_t rest = heap - (size_t)heaps->takes.items[i];
    const bool is_open =
        heaps->classes.items[value] == (heaps->parity & rest & 1) || (value == 0 && heaps->rule.unequal);
    if (is_open && heap_digit(&heaps->rule, heaps->takes.items[i]) & LEAVES_TWO &&
        has_split(heaps->values.items, rest, marked + 1, (size_t)heap_half(&heaps->rule, (int64_t)rest),
                  (uint16_t)value, work))
      return true;
  }
  return false;
}

/* The length stays a power of two above every value, and so above the XOR of any two. */
static bool make_room_for(Context *context, HeapTable *heaps, size_t value) {
  const size_t length = value ? 2 * value : 2, more = length - heaps->met.count;
  heaps->has_overflowed = value >= VALUES;
  if (heaps->has_overflowed || !VECTOR_RESERVE(context, &heaps->met, more) ||
      !VECTOR_RESERVE(context, &heaps->classes, more))
    return false;
  for (size_t i = heaps->met.count; i < length; i++)
    heaps->classes.items[i] = count_bits(i & heaps->mask) % 2;
  heaps->met.count = heaps->classes.count = length;
  return true;
}

KERNEL bool extend(Context *context, HeapTable *heaps, size_t end) {
  for (size_t heap = heaps->values.count; heap < end; heap++) {
    const size_t length = heaps->met.count, marked = length < LEAST_MARKED ? LEAST_MARKED : length;
    uint64_t work = 0;
    memset(heaps->met.items, false, length);
    for (size_t i = 0; i < heaps->takes.count && (size_t)heaps->takes.items[i] <= heap; i++)
      work += mark_options(heaps, heap, (size_t)heaps->takes.items[i], marked);
    size_t value = heaps->misere && (heaps->takes.count == 0 || (int64_t)heap < heaps->takes.items[0]);
    for (;; value++) {
      const uint8_t *gap = memchr(heaps->met.items + value, false, length - value);
      value = gap ? (size_t)(gap - heaps->met.items) : length;
      if (!gap || !heaps->rule.splits || !is_among_splits(heaps, heap, marked, (unsigned)value, &work)) break;
    }
    if (!context_work(context, 1 + work / 8) || (value == length && !make_room_for(context, heaps, value)))
      return false;
    heaps->values.items[heap] = (uint16_t)value;
    if (!note_if_rare(context, heaps, heap)) return false;
    heaps->values.count++;
  }
  return true;
}

static bool extend_plain(Context *context, HeapTable *heaps, size_t end) {
  return extend(context, heaps, end);
}
WIDE static bool extend_wide(Context *context, HeapTable *heaps, size_t end) {
  return extend(context, heaps, end);
}

bool heaps_extend(Context *context, HeapTable *heaps, size_t end) {
  return !heaps->has_overflowed && (heaps->met.count || make_room_for(context, heaps, 0)) &&
         VECTOR_RESERVE(context, &heaps->values, end - heaps->values.count) &&
         (context->is_wide ? extend_wide : extend_plain)(context, heaps, end);
}

bool heaps_append(Context *context, HeapTable *heaps, uint16_t value) {
  while (value >= heaps->met.count)
    if (!make_room_for(context, heaps, heaps->met.count)) return false;
  if (!VECTOR_RESERVE(context, &heaps->values, 1)) return false;
  heaps->values.items[heaps->values.count] = value;
  if (!note_if_rare(context, heaps, heaps->values.count)) return false;
  heaps->values.count++;
  return true;
}
