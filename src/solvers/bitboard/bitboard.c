/* The method of engine/search.c on bit boards, for games on at most 256 cells.
 *
 * The search runs in rounds. Each ends with the answer, or when the cache has filled. The cache then grows,
 * and the next round soon comes back to where the last one stopped. */
#include "base/packing.h"
#include "solvers/bitboard/marks.h"
#include "solvers/bitboard/worker.h"

/* A step shifts a board by less than a word, in a frame up to 16 wide. */
enum { LONGEST_STEP = 3 };

enum { LEAST_CELLS = 16, FIRST_ORDER = 8, LEAST_SHARED_ORDER = 14, REFILLS = 4, LINE = 64 };

typedef struct {
  Shared *shared;
  Worker *workers;
  Bits key;
  uint64_t target;
  atomic_uint_least64_t found;
} Round;

static size_t capacity_of(const Cache *cache) { return (size_t)WAYS << cache->order; }

static bool cache_init(Context *context, Cache *cache, size_t words, unsigned order) {
  char *block = allocate(context, (bucket_size(words) << order) + LINE, 1);
  if (block) *cache = (Cache){block, block + LINE - (uintptr_t)block % LINE, order, false};
  return block;
}

/* Marks take half of a key. */
static unsigned most_cells(const Solving *self) {
  return self->structure->cells.taking == TAKES_PAIR ? MOST_BITS / 2 : MOST_BITS;
}

/* The state points to it, once there is a frame. */
static Shared **shared_of(const Solving *self) { return self->state; }

static void close_geometry(const Solving *self) {
  Shared *shared = *shared_of(self);
  if (!shared) return;
  geometry_free(self->context, &shared->geometry);
  release(self->context, shared->cache.block);
  release(self->context, shared);
  *shared_of(self) = NULL;
}

static Shared *open_geometry(const Solving *self, unsigned rows, unsigned cols, bool is_dense,
                             unsigned order) {
  const CellRule rule = self->structure->cells;
  close_geometry(self);
  Shared *shared = *shared_of(self) = allocate(self->context, 1, sizeof *shared);
  if (!shared) return NULL;
  shared->geometry =
      (Geometry){rows, cols, .taking = rule.taking, .reach = rule.reach, .pieces = self->structure->pieces};
  if (rule.reach->slides && rule.reach->count == 4 && is_dense) shared->geometry.small = SMALL_GRAPH;
  if (geometry_init(self->context, &shared->geometry) &&
      cache_init(self->context, &shared->cache, key_words(&shared->geometry), order))
    return shared;
  close_geometry(self);
  return NULL;
}

/* Where other threads may be writing, each key is looked up for its facts, and may have gone. An entry with
 * no facts ends the list. */
static void save(const Solving *self, Archive *archive) {
  const Shared *shared = *shared_of(self);
  if (!shared) return;
  const Cache *cache = &shared->cache;
  const size_t n = key_words(&shared->geometry);
  const uint64_t frame[] = {shared->geometry.rows, shared->geometry.cols, shared->geometry.small,
                            cache->order};
  for (size_t i = 0; i < COUNT_OF(frame); i++) archive_put(archive, frame[i]);
  Packing packing = {.archive = archive};
  for (size_t i = 0; i < (size_t)1 << cache->order; i++) {
    Bucket *bucket = (Bucket *)(cache->buckets + i * bucket_size(n));
    for (size_t way = 0; way < WAYS && READ(bucket->facts[way]); way++) {
      const Bits key = bucket_key(n, bucket, way);
      const uint16_t facts =
          cache->is_shared ? facts_in_short(cache_get(n, cache, key)) : READ(bucket->facts[way]);
      if (!facts) continue;
      pack(&packing, facts, SHORT_BITS);
      for (size_t j = 0; j < n; j++) pack_word(&packing, key.word[j]);
    }
  }
  pack(&packing, NO_FACTS, SHORT_BITS);
  end_packing(&packing);
}

static void load(const Solving *self, Archive *archive) {
  enum { LAST_ORDER = 40 };
  if (!archive_has_more(archive)) return;
  const uint64_t rows = archive_get(archive), cols = archive_get(archive), small = archive_get(archive),
                 order = archive_get(archive);
  archive->has_failed |=
      !cols || rows < cols || rows > most_cells(self) / cols || order < FIRST_ORDER || order > LAST_ORDER;
  Shared *shared = archive->has_failed
                       ? NULL
                       : open_geometry(self, (unsigned)rows, (unsigned)cols, small, (unsigned)order);
  size_t stored = 0;
  Packing packing = {.archive = archive};
  while (shared && !archive->has_failed) {
    const Facts facts = facts_in_full((unsigned)unpack(&packing, SHORT_BITS));
    if (facts == NO_FACTS) break;
    Bits key = {{0}};
    for (size_t i = 0; i < key_words(&shared->geometry); i++) key.word[i] = unpack_word(&packing);
    stored += !archive->has_failed && cache_put(key_words(&shared->geometry), &shared->cache, key, facts);
  }
  if (shared) atomic_store(&shared->stored, stored);
}

typedef struct {
  Context *context;
  const Cache *from, *to;
  size_t words;
  atomic_size_t next; /* The first bucket that no thread has taken. */
} Growth;

/* A bucket is picked by the top bits of the hash, so the keys of two old buckets never meet in a new one. */
static void move_bucket(const Growth *growth, size_t index) {
  const size_t n = growth->words;
  Bucket *from = (Bucket *)(growth->from->buckets + index * bucket_size(n));
  for (size_t way = 0; way < WAYS && READ(from->facts[way]); way++) {
    const Bits key = bucket_key(n, from, way);
    Bucket *to = cache_bucket(n, growth->to, bits_hash(n, key));
    size_t free_way = 0;
    while (READ(to->facts[free_way])) free_way++;
    bucket_set(n, to, free_way, key, READ(from->facts[way]));
  }
}

static void move_buckets(size_t thread, void *user) {
  enum { AT_ONCE = 1 << 14 };
  Growth *growth = user;
  const size_t count = (size_t)1 << growth->from->order;
  for (size_t first = 0; (first = atomic_fetch_add(&growth->next, AT_ONCE)) < count;) {
    for (size_t i = first; i < first + AT_ONCE && i < count; i++) move_bucket(growth, i);
    if (thread == 0 && !context_check(growth->context)) atomic_store(&growth->next, count);
  }
}

static size_t threads_for(const Context *context, const Cache *cache) {
  return cache->order < LEAST_SHARED_ORDER ? 1 : context->threads;
}

/* Where the cache cannot grow it goes on by dropping entries, until it has been refilled a few times over. */
static bool make_room(Context *context, Shared *shared) {
  const size_t n = key_words(&shared->geometry);
  Cache *cache = &shared->cache, larger;
  const unsigned order = cache->order + (cache->order < LEAST_SHARED_ORDER ? 2 : 1);
  const size_t stored = atomic_load(&shared->stored);
  shared->most_stored = capacity_of(cache) / 3 * 2;
  if (stored <= shared->most_stored) return true;
  if (memory_left(context) / 2 + memory_left(context) / 4 < bucket_size(n) << order) {
    shared->most_stored = REFILLS * capacity_of(cache);
    if (stored <= shared->most_stored) return true;
    atomic_store(&shared->stored, capacity_of(cache));
    return out_of_memory(context);
  }
  if (!cache_init(context, &larger, n, order)) return false;
  platform_run(threads_for(context, cache), move_buckets, &(Growth){context, cache, &larger, n, 0});
  /* A copy that was cut short lacks entries, which a checkpoint would then lose. */
  release(context, context_ok(context) ? cache->block : larger.block);
  if (context_ok(context)) *cache = larger;
  shared->most_stored = capacity_of(cache) / 3 * 2;
  return context_ok(context);
}

static void work(size_t index, void *user) {
  Round *round = user;
  Worker *worker = &round->workers[index];
  worker->has_stopped = false;
  const Facts facts = worker->settle(worker, round->key.word, round->target, NO_FACTS);
  if (facts) atomic_store(&round->found, facts);
  atomic_store(&round->shared->stop, true);
}

/* Down any line of play each position has fewer cells than the last, and a few moves for each. Groups
 * are usually few, and a worker that runs short of room for them stops. */
static bool add_worker(Context *context, Round *round, size_t index) {
  const Geometry *geometry = &round->shared->geometry;
  const size_t cells = bits_count(key_words(geometry), round->key),
               options = geometry->most_moves * cells * (cells + 1) / 2;
  Worker *worker = &round->workers[index];
  *worker = (Worker){round->shared, .context = index ? NULL : context};
  worker->options = allocate(context, options, sizeof(BitOption));
  worker->most_groups = 2 * options + room_for(geometry, cells);
  worker->groups = allocate(context, worker->most_groups * key_words(geometry), sizeof(uint64_t));
  worker_init(worker, context->is_wide);
  return context_ok(context);
}

static Facts run_rounds(Context *context, Round *round) {
  Shared *shared = round->shared;
  size_t ready = 0;
  while (!atomic_load(&round->found) && make_room(context, shared)) {
    const size_t threads = threads_for(context, &shared->cache);
    for (; ready < threads && context_ok(context); ready++) add_worker(context, round, ready);
    if (!context_ok(context)) break;
    shared->cache.is_shared = threads > 1;
    atomic_store(&shared->stop, false);
    platform_run(threads, work, round);
    shared->cache.is_shared = false;
    if (!context_ok(context) || atomic_load(&shared->stored) <= shared->most_stored) break;
  }
  for (size_t i = 0; i < ready; i++) {
    context->positions += round->workers[i].positions;
    context->work += round->workers[i].work;
    atomic_fetch_add(&shared->stored, round->workers[i].stored);
    release(context, round->workers[i].options);
    release(context, round->workers[i].groups);
  }
  return atomic_load(&round->found);
}

static bool find_key(const Shared *shared, Grid grid, Bits *key) {
  if (!shared || !geometry_fit(&shared->geometry, grid, key)) return false;
  const Geometry *geometry = &shared->geometry;
  const size_t n = geometry->words;
  bool is_symmetric = false;
  Bits marks = {{0}};
  if (geometry->layers == 2) {
    trim(n, geometry, key, &marks);
    *key = key_with_marks(n, *key, marks);
  }
  if (!bits_any(n, *key)) return false;
  *key = geometry_canonical(n, geometry->layers, geometry, *key, &is_symmetric);
  return true;
}

static Facts recall(const Solving *self, Position position, const Theorem **theorem) {
  const Shared *shared = *shared_of(self);
  Bits key;
  (void)theorem;
  return find_key(shared, grid_view(position.words), &key)
             ? cache_get(key_words(&shared->geometry), &shared->cache, key)
             : NO_FACTS;
}

static bool accepts(const Solving *self, Position position, uint64_t target) {
  const Grid grid = grid_view(position.words);
  Bits key;
  (void)target;
  return (grid.rows <= grid.cols && grid.rows * grid.cols <= most_cells(self) &&
          grid_count(position) >= LEAST_CELLS) ||
         find_key(*shared_of(self), grid, &key);
}

static Facts settle(const Solving *self, Position position, uint64_t target) {
  const Grid grid = grid_view(position.words);
  Round round = {*shared_of(self), .target = target};
  if (!find_key(round.shared, grid, &round.key)) {
    round.shared = open_geometry(self, (unsigned)grid.cols, (unsigned)grid.rows,
                                 2 * grid_count(position) > grid.rows * grid.cols, FIRST_ORDER);
    if (!find_key(round.shared, grid, &round.key)) return NO_FACTS;
  }
  round.workers = allocate(self->context, self->context->threads, sizeof(Worker));
  const Facts facts = round.workers ? run_rounds(self->context, &round) : NO_FACTS;
  release(self->context, round.workers);
  return facts;
}

/* A piece that slides only along rows and columns gains more from its canonical form, which drops empty ones.
 */
static bool applies(const Structure *structure) {
  const Reach *reach = structure->cells.reach;
  return reach && (structure->cells.taking != TAKES_TILE || structure->pieces->count <= MOST_FIGURES) &&
         reach->steps[0].column <= LONGEST_STEP &&
         !(reach->slides && reach->count == 2 && reach->steps[0].row == 0);
}

const Solver BITBOARD_SOLVER = {applies,          sizeof(Shared *),        .accepts = accepts,
                                .settle = settle, .close = close_geometry, .save = save,
                                .load = load,     .recall = recall};
