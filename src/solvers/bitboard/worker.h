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
  uint16_t count, known, move;
  uint16_t ruled_out; /* Values that the largest is known not to have. */
} BitOption;

/* A position and its moves, which lie on a worker's stack. */
typedef struct {
  const uint64_t *key;
  uint64_t *taken; /* A board for each move. A batch may read past the last. */
  uint8_t *cells;  /* Where each is made, if it is made at one cell. */
  size_t count;
  uint64_t sought; /* The value that an option is wanted for. */
} Listing;

/* This bounds the C stack. A longer line of play is left to the general search, which has a stack of its own.
 */
enum { DEEPEST = MOST_BITS / 2 };

/* A board on the line of play, and what is asked of it. */
typedef struct {
  const uint64_t *key;
  uint64_t target;
} Goal;

typedef struct Worker Worker;

/* One way of moving, compiled for one size of board. */
typedef struct {
  size_t (*list)(const Geometry *geometry, const Listing *listing);
  /* Splits what up to LANES moves leave, and puts those options on the stack. */
  void (*add)(Worker *worker, const Listing *listing, size_t first, size_t count);
  /* Adds to the cost of each option from the first on. The cheapest is tried first. */
  void (*price)(Worker *worker, const Listing *listing, size_t first);
} Mover;

const Mover *pair_mover(size_t words, bool is_wide);
const Mover *cell_mover(size_t words, bool is_wide);

struct Worker {
  Shared *shared;
  Context *context; /* NULL for all but the first. */
  Facts (*settle)(struct Worker *worker, const uint64_t *key, uint64_t target, Facts facts);
  const Mover *mover;
  uint64_t *groups; /* Two stacks, with room for the deepest search. */
  BitOption *options;
  size_t group_count, option_count, most_groups, depth;
  uint64_t positions, work, stored;
  uint64_t met[SMALL_VALUES]; /* How often it has found each value. */
  Goal line[DEEPEST];
  const Goal *overtaken; /* One that another thread has settled, or NULL. The worker stops, back to there. */
  Facts news;            /* What settles it. */
  bool has_stopped, is_wide;
  char apart[64]; /* From the next worker's line of the processor's cache. */
};

KERNEL uint64_t *group_at(size_t n, const Worker *worker, size_t index) { return worker->groups + index * n; }

/* The places on the stack of groups that a board of this size may need: for its moves, and for the groups of
 * each. */
static inline size_t room_for(const Geometry *geometry, size_t size) {
  return geometry->most_moves * size * (size + 2) + LANES;
}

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
