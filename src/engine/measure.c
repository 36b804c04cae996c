#include "engine/measure.h"

/* The least value that no option has. It is at most their number, so each option can be ticked off in the
 * top bit of the slot that its value points to. */
static uint64_t mex(uint64_t *values, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (value_of(values[i]) < count) values[value_of(values[i])] |= EXACT_BIT;
  size_t least = 0;
  while (least < count && values[least] & EXACT_BIT) least++;
  return least;
}

static uint64_t worst(const uint64_t *results, size_t count) {
  uint64_t least = UINT64_MAX;
  for (size_t i = 0; i < count; i++) least = results[i] < least ? results[i] : least;
  return least;
}

/* The opponent's ending as the mover sees it, one move earlier. */
static uint64_t ending_before(uint64_t ending) {
  return ending == DRAWN ? DRAWN : ending > DRAWN ? WON_NOW - ending + 1 : WON_NOW - ending - 1;
}

uint64_t measure_move(Measure measure, uint64_t result, const Sink *move) {
  if (measure == LENGTHS)
    return move->again ? stalled_length(result) << LENGTH_BITS | hurried_length(result) : result;
  if (!is_payoff(measure)) return move->again ? WON_NOW - result : result;
  int64_t worth = 0;
  add_gain(move->context, move->again ? to_payoff(result) : -to_payoff(result), move->gain, &worth);
  return from_payoff(-worth);
}

static uint64_t lengths_before(const uint64_t *results, size_t count) {
  uint64_t hurried = UINT64_MAX, stalled = 0;
  for (size_t i = 0; i < count; i++) {
    if (stalled_length(results[i]) < hurried) hurried = stalled_length(results[i]);
    if (hurried_length(results[i]) > stalled) stalled = hurried_length(results[i]);
  }
  return count ? (hurried + 1) << LENGTH_BITS | (stalled + 1) : 0;
}

static uint64_t without_a_move(Measure measure, const Sink *sink) {
  const bool misere = measure == MISERE_VALUE || measure == MISERE_ENDING || measure == MISERE_PAYOFF;
  const int64_t payoff = sink->has_payoff ? sink->payoff : misere ? WIN : LOSS;
  if (measure <= MISERE_VALUE) return misere;
  if (is_payoff(measure)) return from_payoff(payoff);
  return payoff > 0 ? WON_NOW : payoff == 0 ? DRAWN : 0;
}

uint64_t measure_fold(Measure measure, Words *options, const Sink *sink) {
  uint64_t *results = (uint64_t *)options->items;
  if (measure == LENGTHS) return lengths_before(results, options->count);
  if (options->count == 0) return without_a_move(measure, sink);
  if (measure <= MISERE_VALUE) return mex(results, options->count);
  const uint64_t left = worst(results, options->count);
  return is_payoff(measure) ? from_payoff(-to_payoff(left)) : ending_before(left);
}
