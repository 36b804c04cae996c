#include "engine/internal.h"

/* The least value that no option has. It is at most their number, so each option can be ticked off in the
 * top bit of the slot that its value points to. */
uint64_t mex(uint64_t *values, size_t count) {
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

static uint64_t value_at_end(int64_t payoff) { return payoff > 0; }

static uint64_t ending_at_end(int64_t payoff) { return payoff > 0 ? WON_NOW : payoff == 0 ? DRAWN : 0; }

static uint64_t ending_of_move(Context *context, uint64_t ending, const Move *move) {
  (void)context;
  return move->again ? WON_NOW - ending : ending;
}

/* The opponent's worst ending as the mover sees it, one move earlier. */
static uint64_t best_ending(uint64_t *endings, size_t count) {
  const uint64_t ending = worst(endings, count);
  return ending == DRAWN ? DRAWN : ending > DRAWN ? WON_NOW - ending + 1 : WON_NOW - ending - 1;
}

static uint64_t payoff_of_move(Context *context, uint64_t payoff, const Move *move) {
  int64_t worth = 0;
  add_gain(context, move->again ? to_payoff(payoff) : -to_payoff(payoff), move->gain, &worth);
  return from_payoff(-worth);
}

static uint64_t best_payoff(uint64_t *payoffs, size_t count) {
  return from_payoff(-to_payoff(worst(payoffs, count)));
}

enum { LENGTH_BITS = 31 };

uint64_t length_of_play(uint64_t lengths, bool hurries) {
  return hurries ? lengths >> LENGTH_BITS : lengths & ((UINT64_C(1) << LENGTH_BITS) - 1);
}

static uint64_t lengths_at_end(int64_t payoff) {
  (void)payoff;
  return 0;
}

static uint64_t lengths_of_move(Context *context, uint64_t lengths, const Move *move) {
  (void)context;
  return move->again ? length_of_play(lengths, false) << LENGTH_BITS | length_of_play(lengths, true)
                     : lengths;
}

static uint64_t best_lengths(uint64_t *lengths, size_t count) {
  uint64_t hurried = UINT64_MAX, stalled = 0;
  for (size_t i = 0; i < count; i++) {
    if (length_of_play(lengths[i], false) < hurried) hurried = length_of_play(lengths[i], false);
    if (length_of_play(lengths[i], true) > stalled) stalled = length_of_play(lengths[i], true);
  }
  return (hurried + 1) << LENGTH_BITS | (stalled + 1);
}

static const struct {
  bool misere;
  uint64_t (*at_end)(int64_t payoff);
  uint64_t (*of_move)(Context *context, uint64_t result,
                      const Move *move); /* Values have no gain or again. */
  uint64_t (*fold)(uint64_t *results, size_t count);
} VALUATIONS[MEASURES] = {[NORMAL_VALUE] = {false, value_at_end, NULL, mex},
                          [MISERE_VALUE] = {true, value_at_end, NULL, mex},
                          [NORMAL_ENDING] = {false, ending_at_end, ending_of_move, best_ending},
                          [MISERE_ENDING] = {true, ending_at_end, ending_of_move, best_ending},
                          [NORMAL_PAYOFF] = {false, from_payoff, payoff_of_move, best_payoff},
                          [MISERE_PAYOFF] = {true, from_payoff, payoff_of_move, best_payoff},
                          [LENGTHS] = {false, lengths_at_end, lengths_of_move, best_lengths}};

uint64_t measure_move(Context *context, Measure measure, uint64_t result, const Move *move) {
  return VALUATIONS[measure].of_move(context, result, move);
}

uint64_t measure_fold(Measure measure, Words *options, const Sink *sink) {
  if (measure == GENUS) return genus_fold(whole_sum_engine(sink->instance), options);
  return options->count ? VALUATIONS[measure].fold((uint64_t *)options->items, options->count)
                        : VALUATIONS[measure].at_end(sink_payoff(sink, VALUATIONS[measure].misere));
}

bool keeps_the_score(Engine *engine, Position from, Position option, const Move *move) {
  const uint64_t before = value_of(plan_recall(engine, move->owner, from, NORMAL_PAYOFF)),
                 after = value_of(plan_recall(engine, move->owner, option, NORMAL_PAYOFF));
  return to_payoff(payoff_of_move(engine->context, after, move)) == -to_payoff(before);
}
