/* A multiset of numbers as runs: pairs of a size and how often it occurs, the largest size first.
 * 10^18 rooms of one, or the rows of any rectangle, are then two words. */
#ifndef RUNS_H
#define RUNS_H

#include "base/text.h"
#include "base/words.h"

static inline size_t runs_count(Position runs) { return runs.length / 2; }
static inline int64_t run_size(Position runs, size_t index) { return runs.words[2 * index]; }
static inline int64_t run_times(Position runs, size_t index) { return runs.words[2 * index + 1]; }

/* Adds `times` more of a size, or fewer where it is negative. Sizes of 0 are not kept. */
bool runs_add(Context *context, Words *runs, int64_t size, int64_t times);

int64_t runs_times_of(Position runs, int64_t size);

/* Appends 3,1x5 for one of size 3 and five of size 1. */
void runs_write(Context *context, Position runs, Text *text);

#endif
