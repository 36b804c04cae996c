/* The values of a game of heaps, one heap after another, until a period is proved. */
#ifndef HEAP_TABLE_H
#define HEAP_TABLE_H

#include "solvers/solver.h"

/* HEAP_SOLVER's state. All zeros but `rule` is an empty one. */
typedef struct {
  HeapRule rule;
  bool misere; /* A heap with no move has the value 1. Only where every digit is 0 or 3. */
  Words takes; /* The numbers whose digit is not 0. */
  VECTOR(uint16_t) values;
  bool has_overflowed;     /* The next value is too large for that. */
  VECTOR(uint8_t) met;     /* Which values the options of one heap have. Its length is a power of two. */
  unsigned mask, parity;   /* These say which heaps are rare: see values.c. */
  Words rare;              /* Each is its value, less 2^16 times the heap. */
  VECTOR(uint8_t) classes; /* For each value, the parity of its bits under the mask. */
  size_t next_test;
  int64_t start, period; /* The period is 0 until one is proved. */
} HeapTable;

HeapTable *heap_table_of(const Solving *self);
void heap_table_free(Context *context, HeapTable *heaps);

/* Works out values until they reach the heap, or until a period is proved. */
bool heap_table_fill(Context *context, HeapTable *heaps, int64_t heap);

/* For a heap that has been reached. */
static inline uint64_t heap_value(const HeapTable *heaps, int64_t heap) {
  if (heaps->period && (uint64_t)heap >= heaps->values.count)
    heap = heaps->start + (heap - heaps->start) % heaps->period;
  return heaps->values.items[heap];
}

/* Where the values of this many heaps have such a period, so have all: `heap_theorem` says why. */
static inline int64_t heaps_for_period(const HeapRule *rule, int64_t start, int64_t period) {
  return (rule->splits ? 2 : 1) * (start + period) + rule->most_taken;
}

const Theorem *heap_theorem(const HeapRule *rule);

/* For heap_table_fill. These work out the values of the heaps below `end`, and pick the mask that makes the
 * fewest heaps so far rare. */
bool heaps_extend(Context *context, HeapTable *heaps, size_t end);
bool heaps_choose_mask(Context *context, HeapTable *heaps);

/* Gives the next heap a value that was worked out before. */
bool heaps_append(Context *context, HeapTable *heaps, uint16_t value);

#endif
