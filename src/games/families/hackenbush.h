/* What Hackenbush on stalks and on a graph share. The colour of an edge is a Base: who may cut it. */
#ifndef HACKENBUSH_H
#define HACKENBUSH_H

#include "games/sink.h"

enum { HACKENBUSH_STALKS, HACKENBUSH_GRAPH };

extern const solve_parameter HACKENBUSH_PARAMETERS[];
extern const Game HACKENBUSH_ON_A_GRAPH;

/* From a letter or a name, in any case. 0 where it is none. */
int64_t colour_named(const char *name, size_t length);

static inline bool may_cut(int64_t colour, const Sink *sink) { return colour >> solve_to_move(sink) & 1; }

#define HACKENBUSH_WORDS                                                                                     \
  .size = sizeof(solve_game), .name = "hackenbush",                                                          \
  .rules = "Cut an edge of your colour, or a green one. All that is no longer joined to the ground goes.",   \
  .notation = "the stalks that are left, in place, with 0 for none: LR,0. In a graph, the number of the "    \
              "edge in its file",                                                                            \
  .example = "hackenbush LRR EL", .parameters = HACKENBUSH_PARAMETERS, .flags = SOLVE_PARTISAN

#endif
