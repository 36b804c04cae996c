/* How a position's result follows from those of its options. */
#ifndef MEASURE_H
#define MEASURE_H

#include "engine.h"

/* An ending is better for the mover the greater it is: a quick win, a slow win, a slow loss, a quick loss. */
#define WON_NOW (UINT64_C(1) << 62)

static inline bool ending_wins(uint64_t ending) { return ending > WON_NOW / 2; }
static inline uint64_t ending_remoteness(uint64_t ending) {
  return ending_wins(ending) ? WON_NOW - ending : ending;
}

/* The results of the options may be overwritten. */
uint64_t measure_fold(Measure measure, Words *options);

#endif
