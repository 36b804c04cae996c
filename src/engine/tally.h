/* A sum of games, with what is known of it. This is where the convention and the method pick an engine. */
#ifndef TALLY_H
#define TALLY_H

#include "engine/engine.h"

#include <solve/solve.h>

/* All zeros is room for one. */
typedef struct {
  bool misere;
  bool whole;   /* The values of the parts do not add, so the sum must be solved as one game. */
  int64_t firm; /* How many parts are. */
  uint64_t known;
  Parts parts; /* Those that are not accounted for in `known`. */
  Sink splitter;
} Tally;

void tally_begin(Engine *engine, Tally *tally, const Parts *sum, bool misere);
void tally_free(Context *context, Tally *tally);

/* Makes `tally` the sum that `base` was begun with, less one of its parts. */
void tally_without(Engine *engine, Tally *tally, const Tally *base, const Parts *sum, size_t part);

/* Makes `tally` the sum of `base` and more parts. */
void tally_with(Engine *engine, Tally *tally, const Tally *base, const Parts *more);

/* For a sum that is not `whole`: solves every part, so that `known` is its value in normal play. */
void tally_resolve(Engine *engine, Tally *tally);

/* Each of these uses the tally up. The winner is unknown after a fault, or where it would need a search. */
solve_winner tally_winner(Engine *engine, Tally *tally, bool may_search);
uint64_t tally_value(Engine *engine, Tally *tally);

/* How many moves the sum lasts, when the winner hurries and the loser stalls. Uses `tally` as room. */
uint64_t sum_remoteness(Engine *engine, Tally *tally, const Parts *sum, bool misere);

#endif
