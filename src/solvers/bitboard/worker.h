/* One thread of the search on bit boards. */
#ifndef WORKER_H
#define WORKER_H

#include "solvers/bitboard/cache.h"
#include "solvers/bitboard/geometry.h"

enum { BUSY_ORDER = 12 };

typedef struct {
  Geometry geometry;
  Cache cache;
  char apart[64]; /* What is only read, from what is written. */
  atomic_bool stop;
  atomic_size_t stored;              /* New keys since the cache last grew. */
  size_t most_stored;                /* At this many the workers stop. */
  atomic_uint busy[1 << BUSY_ORDER]; /* Tags of the boards that some thread is working on. */
} Shared;

/* An option whose value is not known yet: its unsolved groups, the largest last, and the XOR of the rest. */
typedef struct {
  uint32_t first, cost;
  uint16_t count, known, bias;
} BitOption;

typedef struct Worker {
  Shared *shared;
  Context *context; /* NULL for all but the first. */
  Facts (*settle)(struct Worker *worker, const uint64_t *key, uint64_t target, Facts facts);
  uint64_t *groups; /* Two stacks, with room for the deepest search. */
  BitOption *options;
  size_t group_count, option_count, most_groups, depth;
  uint64_t positions, work, stored;
  bool has_stopped, is_wide;
  char apart[64]; /* From the next worker's line of the processor's cache. */
} Worker;

/* Picks the `settle` for this frame and machine. It gives facts that settle the target, unless it stops. */
void worker_init(Worker *worker, bool is_wide);

/* small_graph.c: pieces that slide every way attack so much that a few dozen free squares last only a few
 * moves, and seldom fall apart. Such a remainder is quickest solved as a bare graph in one word, with no
 * cache, splitting or symmetry. */

enum { SMALL_GRAPH = 36 };

/* The cells must be at most that many. It gives NO_FACTS where they prove too hard for it. */
Facts small_graph_settle(const Geometry *geometry, const uint64_t *cells, uint64_t target, bool is_wide,
                         uint64_t *work);

#endif
