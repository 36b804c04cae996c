#include "measure.h"

/* The least value that no option has. It is at most their number, so each option can be ticked off in the
 * top bit of the slot that its value points to. */
static uint64_t mex(uint64_t *values, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (value_of(values[i]) < count) values[value_of(values[i])] |= EXACT_BIT;
  size_t least = 0;
  while (least < count && values[least] & EXACT_BIT) least++;
  return least;
}

/* Leaves the opponent the worst ending, which is then one move longer. */
static uint64_t best_ending(const uint64_t *endings, size_t count) {
  uint64_t worst = WON_NOW;
  for (size_t i = 0; i < count; i++) worst = endings[i] < worst ? endings[i] : worst;
  return ending_wins(worst) ? WON_NOW - worst + 1 : WON_NOW - worst - 1;
}

uint64_t measure_fold(Measure measure, Words *options) {
  uint64_t *results = (uint64_t *)options->items;
  if (options->count == 0) return measure == MISERE_VALUE ? 1 : measure == MISERE_ENDING ? WON_NOW : 0;
  return measure <= MISERE_VALUE ? mex(results, options->count) : best_ending(results, options->count);
}
