#include "solvers/bitboard/worker.h"

#include <stdlib.h>

enum {
  POSITIONS_BETWEEN_CHECKS = 64,
  TINY = 6,
  LEAST_SHARED = 22,
  WORK_OF_AN_OPTION = 2,
  LATER = 1 << 28,
  NEVER = 1 << 30
};

/* This bounds the C stack. A longer line of play is left to the general search, which has a stack of its own.
 */
enum { DEEPEST = MOST_BITS / 2 };

/* What an option costs: by the sizes of its groups, by the eighths of a cell from its move to the middle,
 * and by the links that it leaves between rows. The weights were found by trial on small boards. */
enum { PER_SQUARED_CELL = 2, PER_ROW = 8, PER_COLUMN = 4, PER_LINK = 32 };

typedef struct {
  uint16_t bias, index;
} BitMove;

/* The position in hand. Its options run to the top of the stack. */
typedef struct {
  Worker *worker;
  const Geometry *geometry;
  size_t first;
  Facts facts;
  uint64_t *taken; /* What each move takes. */
} Expansion;

static void report(Worker *worker) {
  Shared *shared = worker->shared;
  const size_t stored = atomic_fetch_add_explicit(&shared->stored, worker->stored, memory_order_relaxed);
  if (stored > shared->most_stored || (worker->context && !context_work(worker->context, worker->work)))
    atomic_store_explicit(&shared->stop, true, memory_order_relaxed);
  worker->stored = worker->work = 0;
  worker->has_stopped = atomic_load_explicit(&shared->stop, memory_order_relaxed);
}

KERNEL uint64_t *group_at(size_t n, const Worker *worker, size_t index) { return worker->groups + index * n; }

/* Small groups are solved sooner than they are turned. */
KERNEL bool are_twins(size_t n, const Geometry *geometry, const uint64_t *group, Bits key) {
  const unsigned size = bits_count(n, key);
  return bits_equal(n, bits_load(n, group), key) ||
         (size > 2 * TINY && size == bits_count(n, bits_load(n, group)) && geometry->symmetries == 4 &&
          geometry_is_transpose(geometry, group, key.word));
}

/* Puts a group among those of the last option: the largest last, and an equal pair not at all. */
KERNEL void add_group(size_t n, Worker *worker, size_t first, Bits key) {
  size_t place = worker->group_count;
  for (size_t i = first; i < worker->group_count; i++)
    if (are_twins(n, &worker->shared->geometry, group_at(n, worker, i), key)) {
      for (worker->group_count--; i < worker->group_count; i++)
        bits_store(n, group_at(n, worker, i), bits_load(n, group_at(n, worker, i + 1)));
      return;
    }
  for (worker->group_count++;
       place > first && bits_count(n, bits_load(n, group_at(n, worker, place - 1))) > bits_count(n, key);
       place--)
    bits_store(n, group_at(n, worker, place), bits_load(n, group_at(n, worker, place - 1)));
  bits_store(n, group_at(n, worker, place), key);
}

/* The look-ups wait until the whole batch is listed, so that their memory is on its way together. */
KERNEL void add_to_option(size_t n, Expansion *node, BitOption *option, Bits group) {
  const Geometry *geometry = node->geometry;
  const unsigned size = bits_count(n, group);
  /* One move takes all of such a group. Where a move takes a corner two cells have others too, and in a small
   * graph they may be apart. */
  if (size <= (geometry->taking == TAKES_CORNER || geometry->small ? 1U : 2U)) {
    option->known ^= size > 0;
    return;
  }
  bool is_symmetric = false;
  const Bits key = size <= geometry->small ? group : geometry_canonical(n, geometry, group, &is_symmetric);
  if (size > 2 * TINY && is_symmetric && geometry->pairs && geometry_is_paired(geometry, key)) return;
  if (size > geometry->small) PREFETCH(cache_bucket(n, &node->worker->shared->cache, bits_hash(n, key)));
  add_group(n, node->worker, option->first, key);
}

/* Splits what some moves leave, and puts those options on the stack. */
KERNEL void add_options(size_t n, Expansion *node, const BitMove *moves, size_t count, Bits cells) {
  Worker *worker = node->worker;
  const Geometry *geometry = node->geometry;
  uint64_t boards[LANES * MOST_WORDS], groups[LANES * MOST_WORDS];
  for (size_t lane = 0; lane < LANES; lane++)
    bits_store(n, boards + lane * n,
               lane < count ? bits_less(n, cells, bits_load(n, node->taken + moves[lane].index * n))
                            : (Bits){{0}});
  if (geometry->taking == TAKES_PAIR)
    for (size_t lane = 0; lane < LANES; lane++)
      bits_store(n, boards + lane * n, geometry_trim_for_pairs(n, geometry, bits_load(n, boards + lane * n)));
  if (geometry->reach->count == 2 && !geometry->reach->slides)
    geometry_groups(n, 2, geometry, boards, groups);
  if (geometry->reach->count == 4 && !geometry->reach->slides)
    geometry_groups(n, 4, geometry, boards, groups);
  for (size_t lane = 0; lane < count; lane++) {
    BitOption option = {.first = (uint32_t)worker->group_count, .bias = moves[lane].bias};
    Bits left = bits_load(n, boards + lane * n), group = geometry->small ? left
                                                         : geometry->reach->slides
                                                             ? (Bits){{0}}
                                                             : bits_load(n, groups + lane * n);
    for (;; group = geometry_group(n, geometry, left)) {
      add_to_option(n, node, &option, group);
      if (!bits_any(n, left = bits_less(n, left, group))) break;
    }
    option.count = (uint16_t)(worker->group_count - option.first);
    worker->options[worker->option_count++] = option;
  }
}

/* The unbroken run beyond a cell, in one of the four directions. */
KERNEL Bits run_from(size_t n, const Geometry *geometry, Bits cells, Bits cell, unsigned direction) {
  const Bits open = direction == 0   ? bits_less(n, cells, geometry->left)
                    : direction == 1 ? bits_less(n, cells, geometry->right)
                                     : cells;
  const unsigned by = direction < 2 ? 1 : geometry->cols;
  Bits run = {{0}};
  while (bits_any(n, cell = bits_and(n, open, direction % 2 ? bits_down(n, cell, by) : bits_up(n, cell, by))))
    run = bits_or(n, run, cell);
  return run;
}

/* Gives what each move with this cell takes. */
KERNEL size_t moves_at(size_t n, const Geometry *geometry, Bits cells, unsigned cell, Bits taken[4]) {
  const Bits one = bits_one(n, cell);
  size_t count = 0;
  if (geometry->taking == TAKES_REACH) taken[count++] = geometry->around[cell];
  for (size_t step = 0; geometry->taking == TAKES_PAIR && step < 2; step++) {
    const Bits other =
        bits_and(n, cells, bits_up(n, bits_and(n, one, geometry->may_leave[step]), geometry->shifts[step]));
    taken[count] = bits_or(n, one, other);
    count += bits_any(n, other);
  }
  if (geometry->taking != TAKES_CORNER) return count;
  Bits runs[4];
  for (unsigned direction = 0; direction < 4; direction++)
    runs[direction] = run_from(n, geometry, cells, one, direction);
  for (size_t across = 0; across < (bits_equal(n, runs[0], runs[1]) ? 1U : 2U); across++)
    for (size_t along = 2; along < (bits_equal(n, runs[2], runs[3]) ? 3U : 4U); along++)
      taken[count++] = bits_or(n, one, bits_or(n, runs[across], runs[along]));
  return count;
}

/* Takes into `known` the groups that are solved or tiny, and works out the cost of the rest. Squares favour
 * an even split. Gives the facts of the largest. */
KERNEL Facts look_up(size_t n, Worker *worker, BitOption *option) {
  Facts last = NO_FACTS;
  uint16_t kept = 0;
  option->cost = option->bias;
  if (option->count == 0) return last;
  for (size_t i = 0; i < option->count; i++) {
    const Bits key = bits_load(n, group_at(n, worker, option->first + i));
    const unsigned size = bits_count(n, key);
    Facts facts =
        size > worker->shared->geometry.small ? cache_get(n, &worker->shared->cache, key) : NO_FACTS;
    if (!is_exact(facts) && size <= TINY)
      facts = worker->settle(worker, group_at(n, worker, option->first + i), ANY_VALUE, facts);
    if (is_exact(facts)) {
      option->known ^= (uint16_t)value_of(facts);
      continue;
    }
    bits_store(n, group_at(n, worker, option->first + kept++), key);
    option->cost += size * size * PER_SQUARED_CELL;
    last = facts;
  }
  option->count = kept;
  return last;
}

/* Keeps the options from `first` on that are still open. */
KERNEL void review(size_t n, Expansion *node, size_t first, uint64_t sought) {
  Worker *worker = node->worker;
  size_t kept = first;
  for (size_t next = first; next < worker->option_count; next++) {
    BitOption option = worker->options[next];
    const Facts last = look_up(n, worker, &option);
    if (option.count == 1 && rules_out(last, sought ^ option.known)) option.cost = NEVER;
    node->facts |= option.count ? NO_FACTS : anything_but(option.known);
    worker->options[kept] = option;
    kept += option.count > 0;
  }
  worker->option_count = kept;
}

/* Most positions are settled by the first option tried, so the rest are not sorted. */
KERNEL BitOption *cheapest(Expansion *node) {
  uint64_t least = (uint64_t)NEVER << 32;
  for (size_t i = node->first; i < node->worker->option_count; i++) {
    const uint64_t entry = (uint64_t)node->worker->options[i].cost << 32 | i;
    least = entry < least ? entry : least;
  }
  return least >> 32 == NEVER ? NULL : &node->worker->options[least & UINT32_MAX];
}

/* The smaller groups are solved exactly. Of the largest we ask only whether it has the value needed. */
KERNEL void try_option(size_t n, Expansion *node, BitOption *option, uint64_t sought) {
  Worker *worker = node->worker;
  for (; option->count > 0; option->first++, option->count--) {
    const uint64_t *key = group_at(n, worker, option->first),
                   needed = option->count > 1 ? ANY_VALUE : sought ^ option->known;
    Facts facts = bits_count(n, bits_load(n, key)) > node->geometry->small
                      ? cache_get(n, &worker->shared->cache, bits_load(n, key))
                      : NO_FACTS;
    if (!settles(facts, needed)) facts = worker->settle(worker, key, needed, facts);
    if (!is_exact(facts)) return;
    option->known ^= (uint16_t)value_of(facts);
  }
  node->facts |= anything_but(option->known);
}

/* Threads go down the first option together. Of the others, each leaves for later what another has begun. */
KERNEL void seek(size_t n, Expansion *node, uint64_t sought, bool may_share) {
  Worker *worker = node->worker;
  BitOption *option = NULL;
  for (bool is_first = true;
       !rules_out(node->facts, sought) && !worker->has_stopped && (option = cheapest(node));
       is_first = false) {
    const uint64_t hash =
        may_share && option->cost < LATER
            ? bits_hash(n, bits_load(n, group_at(n, worker, option->first + option->count - 1)))
            : 0;
    atomic_uint *busy = &worker->shared->busy[hash >> (64 - BUSY_ORDER)];
    if (hash && !is_first && atomic_load_explicit(busy, memory_order_relaxed) == (unsigned)hash) {
      option->cost += LATER;
      continue;
    }
    if (hash) atomic_store_explicit(busy, (unsigned)hash, memory_order_relaxed);
    try_option(n, node, option, sought);
    option->cost = NEVER;
    if (hash) atomic_store_explicit(busy, 0, memory_order_relaxed);
  }
}

/* Moves near the middle come first, as they soonest cut the board in two. */
KERNEL size_t list_moves(size_t n, Expansion *node, Bits cells, BitMove *moves) {
  const Geometry *geometry = node->geometry;
  int rows = 0, columns = 0;
  size_t count = 0;
  for (size_t i = 0; i < n; i++)
    for (uint64_t rest = cells.word[i]; rest; rest &= rest - 1) {
      rows += geometry->row_of[64 * i + lowest_bit(rest)];
      columns += geometry->column_of[64 * i + lowest_bit(rest)];
    }
  rows = 8 * rows / (int)bits_count(n, cells);
  columns = 8 * columns / (int)bits_count(n, cells);
  for (size_t i = 0; i < n; i++)
    for (uint64_t rest = cells.word[i]; rest; rest &= rest - 1) {
      const unsigned cell = 64 * (unsigned)i + lowest_bit(rest);
      Bits taken[4];
      const size_t found = moves_at(n, geometry, cells, cell, taken);
      for (size_t j = 0; j < found; j++, count++) {
        const unsigned other = geometry->taking == TAKES_PAIR ? bits_last(n, taken[j]) : cell;
        const Bits left = bits_less(n, cells, taken[j]);
        const int up = 4 * (geometry->row_of[cell] + geometry->row_of[other]) - rows,
                  across = 4 * (geometry->column_of[cell] + geometry->column_of[other]) - columns;
        const int links = (int)bits_count(n, bits_and(n, left, bits_down(n, left, geometry->cols)));
        moves[count] = (BitMove){
            (uint16_t)(geometry->small ? 0 : PER_ROW * abs(up) + PER_COLUMN * abs(across) + PER_LINK * links),
            (uint16_t)count};
        bits_store(n, node->taken + count * n, taken[j]);
      }
    }
  return count;
}

/* Puts the options on the stack, until one rules out the target. It searches none but tiny groups. */
KERNEL Facts expand(size_t n, Worker *worker, const uint64_t *key, uint64_t target, uint64_t sought,
                    Facts facts) {
  Expansion node = {worker, &worker->shared->geometry, worker->option_count, facts,
                    group_at(n, worker, worker->group_count)};
  const Bits cells = bits_load(n, key);
  BitMove moves[4 * MOST_BITS];
  const size_t count = list_moves(n, &node, cells, moves);
  worker->group_count += count;
  for (size_t next = 0; next < count && !rules_out(node.facts, target); next += LANES) {
    const size_t first = worker->option_count;
    add_options(n, &node, moves + next, count - next < LANES ? count - next : LANES, cells);
    review(n, &node, first, sought);
    /* Each word of a board adds bytes to look up, and words to each image. */
    worker->work += (uint64_t)WORK_OF_AN_OPTION * LANES * n * n;
  }
  return node.facts;
}

typedef Facts Expand(Worker *worker, const uint64_t *key, uint64_t target, uint64_t sought, Facts facts);

/* If no option has the target, the value is at most that. It is then the least that no option has. */
KERNEL Facts settle(size_t n, Expand *expand_apart, Worker *worker, const uint64_t *key, uint64_t target,
                    Facts facts) {
  const size_t groups = worker->group_count, size = bits_count(n, bits_load(n, key));
  Expansion node = {worker, &worker->shared->geometry, worker->option_count, facts, NULL};
  if (++worker->positions % POSITIONS_BETWEEN_CHECKS == 0) report(worker);
  const Facts quick = size <= node.geometry->small
                          ? small_graph_settle(node.geometry, key, target, worker->is_wide, &worker->work)
                          : NO_FACTS;
  if (quick) return quick;
  worker->has_stopped |= groups + 2 * size * (size + 2) > worker->most_groups || worker->depth == DEEPEST;
  if (worker->has_stopped) return NO_FACTS;
  worker->depth++;
  uint64_t sought = target < SMALL_VALUES ? target : lowest_bit(~facts);
  node.facts = expand_apart(worker, key, target, sought, facts);
  const bool may_share = worker->shared->cache.is_shared && size >= LEAST_SHARED;
  uint64_t ceiling = SMALL_VALUES;
  for (bool is_reviewed = true; !worker->has_stopped && !settles(node.facts, target); is_reviewed = false) {
    if (!is_reviewed) review(n, &node, node.first, sought = lowest_bit(~node.facts));
    if (sought < ceiling) seek(n, &node, sought, may_share);
    if (!rules_out(node.facts, sought)) ceiling = sought;
    if (lowest_bit(~node.facts) == ceiling) node.facts = exactly(ceiling);
  }
  worker->depth--;
  worker->option_count = node.first;
  worker->group_count = groups;
  /* No board is known to have so large a value, but the general search would find it. */
  worker->has_stopped |= node.facts == exactly(SMALL_VALUES);
  if (worker->has_stopped) return NO_FACTS;
  worker->stored += cache_put(n, &worker->shared->cache, bits_load(n, key), node.facts);
  return node.facts;
}

/* A line of play may have a move for each cell, so the kilobytes that `expand` needs are not kept along it.
 */
#define DEFINE_SETTLE(name, attribute, n)                                                                    \
  APART static attribute Facts name##_expand(Worker *worker, const uint64_t *key, uint64_t target,           \
                                             uint64_t sought, Facts facts) {                                 \
    return expand(n, worker, key, target, sought, facts);                                                    \
  }                                                                                                          \
  static attribute Facts name(Worker *worker, const uint64_t *key, uint64_t target, Facts facts) {           \
    return settle(n, name##_expand, worker, key, target, facts);                                             \
  }

DEFINE_SETTLE(settle_1, , 1)
DEFINE_SETTLE(settle_2, , 2)
DEFINE_SETTLE(settle_4, , 4)
DEFINE_SETTLE(settle_1_wide, WIDE, 1)
DEFINE_SETTLE(settle_2_wide, WIDE, 2)
DEFINE_SETTLE(settle_4_wide, WIDE, 4)

void worker_init(Worker *worker, bool is_wide) {
  worker->is_wide = is_wide;
  const size_t words = worker->shared->geometry.words;
  if (is_wide)
    worker->settle = words == 1 ? settle_1_wide : words == 2 ? settle_2_wide : settle_4_wide;
  else
    worker->settle = words == 1 ? settle_1 : words == 2 ? settle_2 : settle_4;
}
