/* What the ways of moving share: putting an option's groups on a worker's stacks. Here n counts the words of
 * a whole key. */
#ifndef BIT_OPTIONS_H
#define BIT_OPTIONS_H

#include "solvers/bitboard/worker.h"

#include <stdlib.h>

/* Puts a canonical group among those of the last option: the largest last, and an equal pair not at all. The
 * look-ups wait until the whole batch is listed, so that their memory is on its way together. */
KERNEL void add_group(size_t n, Worker *worker, size_t first, Bits key) {
  size_t place = worker->group_count;
  cache_prefetch(n, &worker->shared->cache, key);
  for (size_t i = first; i < place; i++)
    if (bits_equal(n, bits_load(n, group_at(n, worker, i)), key)) {
      for (worker->group_count--; i < worker->group_count; i++)
        bits_store(n, group_at(n, worker, i), bits_load(n, group_at(n, worker, i + 1)));
      return;
    }
  for (worker->group_count++;
       place > first && bits_count(n, bits_load(n, group_at(n, worker, place - 1))) > bits_count(n, key);
       place--)
    bits_store(n, group_at(n, worker, place), bits_load(n, group_at(n, worker, place - 1)));
  bits_store(n, group_at(n, worker, place), key);
}

KERNEL void add_option(Worker *worker, size_t first, size_t move, unsigned known) {
  worker->options[worker->option_count++] =
      (BitOption){(uint32_t)first, .count = (uint16_t)(worker->group_count - first), .known = (uint16_t)known,
                  .move = (uint16_t)move};
}

/* In eighths of a cell. */
typedef struct {
  int row, column;
} Middle;

KERNEL Middle middle_of(size_t n, const Geometry *geometry, Bits cells) {
  Middle sum = {0, 0};
  for (size_t i = 0; i < n; i++)
    for (uint64_t rest = cells.word[i]; rest; rest &= rest - 1) {
      sum.row += geometry->row_of[64 * i + lowest_bit(rest)];
      sum.column += geometry->column_of[64 * i + lowest_bit(rest)];
    }
  const int count = (int)maximum(bits_count(n, cells), 1);
  return (Middle){8 * sum.row / count, 8 * sum.column / count};
}

/* How far the point between two cells is from the middle. Moves near it soonest cut the board in two. */
KERNEL Middle off_middle(const Geometry *geometry, Middle middle, unsigned a, unsigned b) {
  return (Middle){abs(4 * (geometry->row_of[a] + geometry->row_of[b]) - middle.row),
                  abs(4 * (geometry->column_of[a] + geometry->column_of[b]) - middle.column)};
}

/* Costs lie around this, and so stay positive. */
enum { PLAIN_COST = 1 << 20 };

/* Small values are the commonest, and one is the likelier where others have been ruled out. But to show that
 * a group has a value, each smaller one must be ruled out too. */
KERNEL int cost_of_odds(const BitOption *option, unsigned needed) {
  enum { PER_RULED_OUT = -19, IF_ANY_RULED_OUT = -27, PER_SMALLER_OPEN = 21 };
  static const int BY_VALUE[] = {-90, -105, -145, -155, 0, 0, 70};
  const unsigned value = needed < COUNT_OF(BY_VALUE) ? needed : COUNT_OF(BY_VALUE) - 1;
  const int alone =
      BY_VALUE[value] + PER_SMALLER_OPEN * (int)count_bits(~option->ruled_out & ((1U << value) - 1));
  return alone * (option->count == 1) + PER_RULED_OUT * (int)count_bits(option->ruled_out) +
         IF_ANY_RULED_OUT * (option->ruled_out != 0);
}

/* Compiles a file's `list`, `add` and `price` for boards of n words. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define DEFINE_MOVER(name, attribute, n)                                                                     \
  attribute static size_t name##_list(const Geometry *geometry, const Listing *listing) {                    \
    return list(n, geometry, listing);                                                                       \
  }                                                                                                          \
  attribute static void name##_add(Worker *worker, const Listing *listing, size_t first, size_t count) {     \
    add(n, worker, listing, first, count);                                                                   \
  }                                                                                                          \
  attribute static void name##_price(Worker *worker, const Listing *listing, size_t first) {                 \
    price(n, worker, listing, first);                                                                        \
  }                                                                                                          \
  static const Mover name = {name##_list, name##_add, name##_price};
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
