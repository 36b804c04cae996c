/* How a position's result follows from those of its options. */
#ifndef MEASURE_H
#define MEASURE_H

#include "engine/engine.h"

/* An ending is better for the mover the greater it is: a quick win, a slow win, a draw, a slow loss, a quick
 * loss. */
#define WON_NOW (UINT64_C(1) << 62)
#define DRAWN (WON_NOW / 2)

static inline uint64_t ending_remoteness(uint64_t ending) {
  return ending > DRAWN ? WON_NOW - ending : ending;
}

static inline bool is_payoff(Measure measure) { return measure == NORMAL_PAYOFF || measure == MISERE_PAYOFF; }

enum { LENGTH_BITS = 31 };

static inline uint64_t hurried_length(uint64_t lengths) { return lengths >> LENGTH_BITS; }
static inline uint64_t stalled_length(uint64_t lengths) {
  return lengths & ((UINT64_C(1) << LENGTH_BITS) - 1);
}

/* In a contest: an option's result as the mover's opponent sees it, with the move's gain. */
uint64_t measure_move(Measure measure, uint64_t result, const Sink *move);

/* The result of a position whose moves have been written to the sink. Those of its options may be
 * overwritten. */
uint64_t measure_fold(Measure measure, Words *options, const Sink *sink);

#endif
