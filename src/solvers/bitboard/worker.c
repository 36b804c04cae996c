/* The search on bit boards. Here n counts the words of a whole key, and its size counts marks with cells. */
#include "solvers/bitboard/worker.h"

enum {
  POSITIONS_BETWEEN_CHECKS = 64,
  LEAST_SHARED = 22,
  WORK_OF_AN_OPTION = 2,
  LATER = 1 << 28,
  NEVER = 1 << 30
};

/* The position in hand. Its options run to the top of the stack. */
typedef struct {
  Worker *worker;
  size_t first;
  Facts facts;
  Listing listing;
} Expansion;

/* Once another thread has settled a board on the line, all work under that board is wasted. */
static void look_back(size_t n, Worker *worker) {
  for (const Goal *goal = worker->line; goal < worker->line + worker->depth && !worker->has_stopped; goal++) {
    const Bits key = bits_load(n, goal->key);
    if (bits_count(n, key) < LEAST_SHARED) return;
    worker->news = cache_get(n, &worker->shared->cache, key);
    worker->has_stopped = settles(worker->news, goal->target);
    if (worker->has_stopped) worker->overtaken = goal;
  }
}

/* What a board whose search has stopped gives to its parent. */
static Facts back_out(Worker *worker) {
  if (worker->overtaken != &worker->line[worker->depth]) return NO_FACTS;
  worker->overtaken = NULL;
  worker->has_stopped = false;
  return worker->news;
}

static void report(size_t n, Worker *worker) {
  Shared *shared = worker->shared;
  const size_t stored = atomic_fetch_add_explicit(&shared->stored, worker->stored, memory_order_relaxed);
  if (stored > shared->most_stored || (worker->context && !context_work(worker->context, worker->work)))
    atomic_store_explicit(&shared->stop, true, memory_order_relaxed);
  worker->stored = worker->work = 0;
  worker->has_stopped = atomic_load_explicit(&shared->stop, memory_order_relaxed);
  if (shared->cache.is_shared) look_back(n, worker);
}

KERNEL Facts recall(size_t n, const Worker *worker, Bits key) {
  return bits_count(n, key) > worker->shared->geometry.small ? cache_get(n, &worker->shared->cache, key)
                                                             : NO_FACTS;
}

/* Takes into `known` the groups that are solved. */
KERNEL void look_up(size_t n, Worker *worker, BitOption *option) {
  uint16_t kept = 0;
  for (size_t i = 0; i < option->count; i++) {
    const Bits key = bits_load(n, group_at(n, worker, option->first + i));
    const Facts facts = recall(n, worker, key);
    const uint16_t is_open = !is_exact(facts), solved = (uint16_t)(is_open - 1);
    bits_store(n, group_at(n, worker, option->first + kept), key);
    option->known ^= (uint16_t)facts & solved;
    option->ruled_out = (uint16_t)((option->ruled_out & solved) | (facts & (uint16_t)~solved));
    kept += is_open;
  }
  option->count = kept;
}

/* Keeps the options from `first` on that are still open. */
KERNEL void review(size_t n, Expansion *node, size_t first) {
  Worker *worker = node->worker;
  size_t kept = first;
  for (size_t next = first; next < worker->option_count; next++) {
    BitOption option = worker->options[next];
    look_up(n, worker, &option);
    option.cost = (uint32_t)NEVER *
                  ((option.count == 1) & rules_out(option.ruled_out, node->listing.sought ^ option.known));
    node->facts |= anything_but(option.known) & (0 - (Facts)(option.count == 0));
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
    Facts facts = recall(n, worker, bits_load(n, key));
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
  worker->mover->price(worker, &node->listing, node->first);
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

/* Puts the options on the stack, until one that is solved rules out the target. */
KERNEL void expand(size_t n, Expansion *node, uint64_t target) {
  Worker *worker = node->worker;
  const Geometry *geometry = &worker->shared->geometry;
  Listing *listing = &node->listing;
  const size_t most = geometry->most_moves * bits_count(n, bits_load(n, listing->key));
  listing->cells = (uint8_t *)group_at(n, worker, worker->group_count);
  listing->taken = group_at(n, worker, worker->group_count += most / sizeof(uint64_t) + 1);
  worker->group_count += listing->count = worker->mover->list(geometry, listing);
  for (size_t next = 0; next < listing->count && !rules_out(node->facts, target); next += LANES) {
    const size_t first = worker->option_count;
    worker->mover->add(worker, listing, next, listing->count - next < LANES ? listing->count - next : LANES);
    review(n, node, first);
    /* Each word of a board adds bytes to look up, and words to each image. */
    worker->work += WORK_OF_AN_OPTION * n * geometry->words * LANES;
  }
}

/* To seek a rare value among the options is to seek it in vain all the way down. It is sooner ruled out by
 * finding the true value, from 0 up. Rare is under a fifth as often as 0. Each thread keeps its own count,
 * and two that disagree seek different facts and share little, so measure on two threads before moving this
 * line. */
KERNEL bool is_common(const Worker *worker, uint64_t value) {
  enum { RARE = 5 };
  return value < SMALL_VALUES && worker->met[value] * RARE >= worker->met[0];
}

/* If no option has the target, the value is at most that. It is then the least that no option has. */
KERNEL Facts settle(size_t n, Worker *worker, const uint64_t *key, uint64_t target, Facts facts) {
  const Geometry *geometry = &worker->shared->geometry;
  const size_t groups = worker->group_count, size = bits_count(n, bits_load(n, key));
  if (++worker->positions % POSITIONS_BETWEEN_CHECKS == 0) report(n, worker);
  const Facts quick = size <= geometry->small
                          ? small_graph_settle(geometry, key, target, worker->is_wide, &worker->work)
                          : NO_FACTS;
  if (quick) return quick;
  worker->has_stopped |= groups + room_for(geometry, size) > worker->most_groups || worker->depth == DEEPEST;
  if (worker->has_stopped) return NO_FACTS;
  worker->line[worker->depth++] = (Goal){key, target};
  Expansion node = {worker,
                    worker->option_count,
                    facts,
                    {key, .sought = is_common(worker, target) ? target : lowest_bit(~facts)}};
  expand(n, &node, target);
  const bool may_share = worker->shared->cache.is_shared && size >= LEAST_SHARED;
  uint64_t ceiling = SMALL_VALUES;
  for (bool is_reviewed = true; !worker->has_stopped && !settles(node.facts, target); is_reviewed = false) {
    const uint64_t sought =
        is_reviewed ? node.listing.sought : (node.listing.sought = lowest_bit(~node.facts));
    if (!is_reviewed) review(n, &node, node.first);
    if (sought < ceiling && !rules_out(node.facts, sought)) seek(n, &node, sought, may_share);
    if (!rules_out(node.facts, sought)) ceiling = sought;
    if (lowest_bit(~node.facts) == ceiling) node.facts = exactly(ceiling);
  }
  worker->depth--;
  worker->option_count = node.first;
  worker->group_count = groups;
  /* No board is known to have so large a value, but the general search would find it. */
  worker->has_stopped |= node.facts == exactly(SMALL_VALUES);
  if (worker->has_stopped) return back_out(worker);
  if (is_exact(node.facts)) worker->met[value_of(node.facts)]++;
  worker->stored += cache_put(n, &worker->shared->cache, bits_load(n, key), node.facts);
  return node.facts;
}

#define DEFINE_SETTLE(name, attribute, n)                                                                    \
  static attribute Facts name(Worker *worker, const uint64_t *key, uint64_t target, Facts facts) {           \
    return settle(n, worker, key, target, facts);                                                            \
  }

DEFINE_SETTLE(settle_1, , 1)
DEFINE_SETTLE(settle_2, , 2)
DEFINE_SETTLE(settle_4, , 4)
DEFINE_SETTLE(settle_1_wide, WIDE, 1)
DEFINE_SETTLE(settle_2_wide, WIDE, 2)
DEFINE_SETTLE(settle_4_wide, WIDE, 4)

void worker_init(Worker *worker, bool is_wide) {
  worker->is_wide = is_wide;
  const Geometry *geometry = &worker->shared->geometry;
  const size_t words = key_words(geometry);

  worker->mover = (geometry->taking == TAKES_PAIR ? pair_mover : cell_mover)(geometry->words, is_wide);
  if (is_wide)
    worker->settle = words == 1 ? settle_1_wide : words == 2 ? settle_2_wide : settle_4_wide;
  else
    worker->settle = words == 1 ? settle_1 : words == 2 ? settle_2 : settle_4;
}
