#include "worker.h"

enum { POSITIONS_BETWEEN_CHECKS = 64, TINY = 6, LEAST_SHARED = 14, WORK_OF_AN_OPTION = 2 };

/* The position in hand. Its options run to the top of the stack. */
typedef struct {
  Worker *worker;
  const Frame *frame;
  size_t first;
  Facts facts;
} Node;

static void report(Worker *worker) {
  Shared *shared = worker->shared;
  const size_t stored = atomic_fetch_add_explicit(&shared->stored, worker->stored, memory_order_relaxed);
  if (stored > shared->most_stored || (worker->context && !context_work(worker->context, worker->work)))
    atomic_store_explicit(&shared->stop, true, memory_order_relaxed);
  worker->stored = worker->work = 0;
  worker->has_stopped = atomic_load_explicit(&shared->stop, memory_order_relaxed);
}

KERNEL uint64_t *group_at(size_t n, const Worker *worker, size_t index) { return worker->groups + index * n; }

/* Puts a group among those of the last option: the largest last, and an equal pair not at all. */
KERNEL void add_group(size_t n, Worker *worker, size_t first, Bits key) {
  size_t place = worker->group_count;
  for (size_t i = first; i < worker->group_count; i++)
    if (bits_equal(n, bits_load(n, group_at(n, worker, i)), key)) {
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

/* The look-ups wait until all options are listed, so that their memory is on its way together. */
KERNEL void add_option(size_t n, Node *node, Bits left) {
  Worker *worker = node->worker;
  const Frame *frame = node->frame;
  BitOption option = {.first = (uint32_t)worker->group_count};
  if (frame->taking == TAKES_DOMINO) left = frame_trim_for_dominoes(n, frame, left);
  while (bits_any(n, left)) {
    const Bits group = frame_group(n, frame, left);
    left = bits_less(n, left, group);
    /* One move takes all of such a group, and in `cuts` a group of two has other moves too. */
    if (bits_count(n, group) <= (frame->taking == TAKES_CUT ? 1U : 2U)) {
      option.known ^= 1;
      continue;
    }
    bool is_symmetric = false;
    const Bits key = frame_canonical(n, frame, group, &is_symmetric);
    if (is_symmetric && frame->pairs && bits_count(n, key) > 2 * TINY && frame_is_paired(frame, key))
      continue;
    PREFETCH(cache_bucket(n, &worker->shared->cache, bits_hash(n, key)));
    add_group(n, worker, option.first, key);
  }
  option.count = (uint16_t)(worker->group_count - option.first);
  worker->options[worker->option_count++] = option;
}

/* The unbroken run beyond a cell, in one of the four directions. */
KERNEL Bits run_from(size_t n, const Frame *frame, Bits cells, Bits cell, unsigned direction) {
  const Bits open = direction == 0   ? bits_less(n, cells, frame->left)
                    : direction == 1 ? bits_less(n, cells, frame->right)
                                     : cells;
  const unsigned by = direction < 2 ? 1 : frame->cols;
  Bits run = {{0}};
  while (bits_any(n, cell = bits_and(n, open, direction % 2 ? bits_down(n, cell, by) : bits_up(n, cell, by))))
    run = bits_or(n, run, cell);
  return run;
}

/* Gives what each move with this cell takes. */
KERNEL size_t moves_at(size_t n, const Frame *frame, Bits cells, unsigned cell, Bits taken[4]) {
  const Bits one = bits_one(n, cell);
  size_t count = 0;
  if (frame->taking == TAKES_REACH) taken[count++] = frame->around[cell];
  for (size_t step = 0; frame->taking == TAKES_DOMINO && step < 2; step++) {
    const Bits other =
        bits_and(n, cells, bits_up(n, bits_and(n, one, frame->may_leave[step]), frame->shifts[step]));
    taken[count] = bits_or(n, one, other);
    count += bits_any(n, other);
  }
  if (frame->taking != TAKES_CUT) return count;
  Bits runs[4];
  for (unsigned direction = 0; direction < 4; direction++)
    runs[direction] = run_from(n, frame, cells, one, direction);
  for (size_t across = 0; across < (bits_equal(n, runs[0], runs[1]) ? 1U : 2U); across++)
    for (size_t along = 2; along < (bits_equal(n, runs[2], runs[3]) ? 3U : 4U); along++)
      taken[count++] = bits_or(n, one, bits_or(n, runs[across], runs[along]));
  return count;
}

/* Takes into `known` the groups that are solved or tiny, and works out the cost of the rest. Squares favour
 * an even split. Gives the facts of the largest. */
KERNEL Facts look_up(size_t n, Worker *worker, BitOption *option) {
  Facts last = NO_FACTS;
  size_t kept = 0;
  option->cost = 0;
  for (size_t i = 0; i < option->count; i++) {
    const Bits key = bits_load(n, group_at(n, worker, option->first + i));
    const unsigned size = bits_count(n, key);
    Facts facts = cache_get(n, &worker->shared->cache, key);
    if (!is_exact(facts) && size <= TINY)
      facts = worker->settle(worker, group_at(n, worker, option->first + i), ANY_VALUE, facts);
    if (is_exact(facts)) {
      option->known ^= (uint16_t)value_of(facts);
      continue;
    }
    bits_store(n, group_at(n, worker, option->first + kept++), key);
    option->cost += size * size;
    last = facts;
  }
  option->count = (uint16_t)kept;
  return last;
}

/* Keeps the options that are still open, the cheapest first. It stops once one has the value sought. */
KERNEL void review(size_t n, Node *node, uint64_t sought) {
  Worker *worker = node->worker;
  BitOption *options = worker->options;
  size_t kept = node->first, next = node->first;
  for (; next < worker->option_count && !rules_out(node->facts, sought); next++) {
    BitOption option = options[next];
    look_up(n, worker, &option);
    if (option.count == 0) {
      node->facts |= anything_but(option.known);
      continue;
    }
    size_t place = kept++;
    for (; place > node->first && options[place - 1].cost > option.cost; place--)
      options[place] = options[place - 1];
    options[place] = option;
  }
  while (next < worker->option_count) options[kept++] = options[next++];
  worker->option_count = kept;
}

/* The smaller groups are solved exactly. Of the largest we ask only whether it has the value needed. */
KERNEL void try_option(size_t n, Node *node, BitOption *option, uint64_t sought) {
  Worker *worker = node->worker;
  for (; option->count > 0; option->first++, option->count--) {
    const uint64_t *key = group_at(n, worker, option->first),
                   needed = option->count > 1 ? ANY_VALUE : sought ^ option->known;
    Facts facts = cache_get(n, &worker->shared->cache, bits_load(n, key));
    if (!settles(facts, needed)) facts = worker->settle(worker, key, needed, facts);
    if (!is_exact(facts)) return;
    option->known ^= (uint16_t)value_of(facts);
  }
  node->facts |= anything_but(option->known);
}

/* Threads go down the first option together. Of the others, each leaves for later what another has begun. */
KERNEL void seek(size_t n, Node *node, uint64_t sought, bool may_share) {
  Worker *worker = node->worker;
  review(n, node, sought);
  for (bool is_polite = may_share, has_left = true; has_left; is_polite = false) {
    has_left = false;
    for (size_t i = node->first;
         i < worker->option_count && !rules_out(node->facts, sought) && !worker->has_stopped; i++) {
      BitOption *option = &worker->options[i];
      const uint64_t hash =
          is_polite && option->count
              ? bits_hash(n, bits_load(n, group_at(n, worker, option->first + option->count - 1)))
              : 0;
      atomic_uint *busy = &worker->shared->busy[hash >> (64 - BUSY_ORDER)];
      if (hash && i > node->first && atomic_load_explicit(busy, memory_order_relaxed) == (unsigned)hash) {
        has_left = true;
        continue;
      }
      if (hash) atomic_store_explicit(busy, (unsigned)hash, memory_order_relaxed);
      try_option(n, node, option, sought);
      if (hash) atomic_store_explicit(busy, 0, memory_order_relaxed);
    }
  }
}

/* If no option has the target, the value is at most that. It is then the least that no option has. */
KERNEL Facts settle(size_t n, Worker *worker, const uint64_t *key, uint64_t target, Facts facts) {
  const Bits cells = bits_load(n, key);
  const size_t groups = worker->group_count;
  Node node = {worker, &worker->shared->frame, worker->option_count, facts};
  if (++worker->positions % POSITIONS_BETWEEN_CHECKS == 0) report(worker);
  const size_t size = bits_count(n, cells);
  worker->has_stopped |= groups + 2 * size * size > worker->most_groups;
  if (worker->has_stopped) return NO_FACTS;
  for (size_t i = 0; i < n; i++)
    for (uint64_t rest = cells.word[i]; rest; rest &= rest - 1) {
      Bits taken[4];
      const size_t count = moves_at(n, node.frame, cells, 64 * (unsigned)i + lowest_bit(rest), taken);
      for (size_t j = 0; j < count; j++) add_option(n, &node, bits_less(n, cells, taken[j]));
    }
  worker->work += WORK_OF_AN_OPTION * (worker->option_count - node.first);
  const bool may_share = worker->shared->cache.is_shared && size >= LEAST_SHARED;
  uint64_t ceiling = SMALL_VALUES;
  for (uint64_t sought = target; !worker->has_stopped && !settles(node.facts, target); sought = ANY_VALUE) {
    if (sought >= SMALL_VALUES) sought = lowest_bit(~node.facts);
    if (sought < ceiling) seek(n, &node, sought, may_share);
    if (!rules_out(node.facts, sought)) ceiling = sought;
    if (lowest_bit(~node.facts) == ceiling) node.facts = exactly(ceiling);
  }
  worker->option_count = node.first;
  worker->group_count = groups;
  /* No board is known to have so large a value, but the general search would find it. */
  worker->has_stopped |= node.facts == exactly(SMALL_VALUES);
  if (worker->has_stopped) return NO_FACTS;
  worker->stored += cache_put(n, &worker->shared->cache, cells, node.facts);
  return node.facts;
}

#define DEFINE_SETTLE(name, attribute, n)                                                                    \
  attribute static Facts name(Worker *worker, const uint64_t *key, uint64_t target, Facts facts) {           \
    return settle(n, worker, key, target, facts);                                                            \
  }

DEFINE_SETTLE(settle_1, , 1)
DEFINE_SETTLE(settle_2, , 2)
DEFINE_SETTLE(settle_4, , 4)
DEFINE_SETTLE(settle_1_wide, WIDE, 1)
DEFINE_SETTLE(settle_2_wide, WIDE, 2)
DEFINE_SETTLE(settle_4_wide, WIDE, 4)

void worker_init(Worker *worker, bool is_wide) {
  const size_t words = worker->shared->frame.words;
  if (is_wide)
    worker->settle = words == 1 ? settle_1_wide : words == 2 ? settle_2_wide : settle_4_wide;
  else
    worker->settle = words == 1 ? settle_1 : words == 2 ? settle_2 : settle_4;
}
