/* What is known of bit boards. Keys are compared whole. A full bucket drops its smallest board, which is the
 * cheapest to solve again. Threads share the cache. A bucket's version is odd while one writes to it, and a
 * reader that sees it change reads again: so reading writes nothing. */
#ifndef CACHE_H
#define CACHE_H

#include "games/facts.h"
#include "solvers/bitboard/bits256.h"

#include <stdatomic.h>

enum { WAYS = 6, SHORT_BITS = 16, SHORT_EXACT = 1 << (SHORT_BITS - 1) };

/* Its keys follow, of n words each. With one word it is one line of the processor's cache. */
typedef struct {
  atomic_uint version;
  _Atomic uint16_t facts[WAYS]; /* As Facts, in short. 0 for an empty way. */
} Bucket;

typedef struct {
  void *block;
  char *buckets;
  unsigned order; /* There are 2^order. */
  bool is_shared;
} Cache;

KERNEL size_t bucket_size(size_t n) { return 64 * n; }
KERNEL Bucket *cache_bucket(size_t n, const Cache *cache, uint64_t hash) {
  return (Bucket *)(cache->buckets + (hash >> (64 - cache->order)) * bucket_size(n));
}
KERNEL void cache_prefetch(size_t n, const Cache *cache, Bits key) {
  const char *bucket = (const char *)cache_bucket(n, cache, bits_hash(n, key));
  for (size_t i = 0; i < bucket_size(n); i += 64) PREFETCH(bucket + i);
}
#define READ(place) atomic_load_explicit(&(place), memory_order_acquire)
#define WRITE(place, value) atomic_store_explicit(&(place), value, memory_order_release)

KERNEL Bits bucket_key(size_t n, Bucket *bucket, size_t way) {
  EACH_WORD(READ(((_Atomic uint64_t *)(bucket + 1))[way * n + i]));
}

KERNEL void bucket_set(size_t n, Bucket *bucket, size_t way, Bits key, uint16_t facts) {
  for (size_t i = 0; i < n; i++) WRITE(((_Atomic uint64_t *)(bucket + 1))[way * n + i], key.word[i]);
  WRITE(bucket->facts[way], facts);
}

KERNEL uint16_t facts_in_short(Facts facts) {
  return (uint16_t)(is_exact(facts) ? SHORT_EXACT | value_of(facts) : facts % SHORT_EXACT);
}

KERNEL Facts facts_in_full(unsigned brief) {
  return brief & SHORT_EXACT ? exactly(brief ^ SHORT_EXACT) : brief;
}

KERNEL Facts cache_get(size_t n, const Cache *cache, Bits key) {
  Bucket *bucket = cache_bucket(n, cache, bits_hash(n, key));
  unsigned found = 0, version = 0;
  do {
    version = READ(bucket->version);
    found = 0;
    for (size_t way = 0; way < WAYS; way++)
      found |= READ(bucket->facts[way]) & (0U - bits_equal(n, bucket_key(n, bucket, way), key));
  } while (version % 2 || version != READ(bucket->version));
  return facts_in_full(found);
}

/* Gives whether the key is new. */
KERNEL bool cache_put(size_t n, const Cache *cache, Bits key, Facts facts) {
  Bucket *bucket = cache_bucket(n, cache, bits_hash(n, key));
  const uint16_t brief = facts_in_short(facts);
  size_t way = 0, smallest = 0;
  unsigned version = READ(bucket->version) & ~1U;
  if (!brief) return false;
  while (cache->is_shared && !atomic_compare_exchange_weak(&bucket->version, &version, version + 1))
    version &= ~1U;
  for (; way < WAYS && READ(bucket->facts[way]) && !bits_equal(n, bucket_key(n, bucket, way), key); way++)
    if (bits_count(n, bucket_key(n, bucket, way)) < bits_count(n, bucket_key(n, bucket, smallest)))
      smallest = way;
  const uint16_t old = way < WAYS ? READ(bucket->facts[way]) : 0;
  bucket_set(n, bucket, way < WAYS ? way : smallest, key,
             old & SHORT_EXACT     ? old
             : brief & SHORT_EXACT ? brief
                                   : brief | old);
  WRITE(bucket->version, version + 2);
  return !old;
}

#endif
