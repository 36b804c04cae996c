/* Queens attack so much that a few dozen free squares last only a few moves, and seldom fall apart. Such a
 * remainder is quickest solved as a bare graph in one word, with no cache, splitting or symmetry. */
#ifndef SMALL_GRAPH_H
#define SMALL_GRAPH_H

#include "solvers/bitboard/frame.h"

enum { SMALL_GRAPH = 36 };

/* The cells must be at most that many. It gives NO_FACTS where they prove too hard for it. */
Facts small_graph_settle(const Frame *frame, const uint64_t *cells, uint64_t target, bool is_wide,
                         uint64_t *work);

#endif
