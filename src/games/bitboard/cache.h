/* What is known of bit boards. Keys are compared whole. A full bucket drops its smallest board, which is the
 * cheapest to solve again. Threads share the cache, and lock one bucket at a time. */
#ifndef CACHE_H
#define CACHE_H

#include "bits256.h"
#include "facts.h"

#include <stdatomic.h>

enum { WAYS = 6, SHORT_EXACT = 1 << 15 };

/* Its keys follow, of n words each. With one word it is one line of the processor's cache. */
typedef struct {
  atomic_uint lock;
  uint16_t facts[WAYS]; /* As Facts, in short. 0 for an empty way. */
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
KERNEL uint64_t *bucket_key(size_t n, Bucket *bucket, size_t way) {
  return (uint64_t *)(bucket + 1) + way * n;
}

KERNEL void bucket_lock(const Cache *cache, Bucket *bucket) {
  while (cache->is_shared && atomic_exchange_explicit(&bucket->lock, 1, memory_order_acquire)) continue;
}

KERNEL void bucket_unlock(const Cache *cache, Bucket *bucket) {
  if (cache->is_shared) atomic_store_explicit(&bucket->lock, 0, memory_order_release);
}

KERNEL Facts cache_get(size_t n, const Cache *cache, Bits key) {
  Bucket *bucket = cache_bucket(n, cache, bits_hash(n, key));
  unsigned found = 0;
  bucket_lock(cache, bucket);
  for (size_t way = 0; way < WAYS; way++)
    found |= bits_equal(n, bits_load(n, bucket_key(n, bucket, way)), key) ? bucket->facts[way] : 0U;
  bucket_unlock(cache, bucket);
  return found & SHORT_EXACT ? exactly(found ^ SHORT_EXACT) : found;
}

/* Gives whether the key is new. */
KERNEL bool cache_put(size_t n, const Cache *cache, Bits key, Facts facts) {
  Bucket *bucket = cache_bucket(n, cache, bits_hash(n, key));
  const uint16_t brief = (uint16_t)(is_exact(facts) ? SHORT_EXACT | value_of(facts) : facts % SHORT_EXACT);
  size_t way = 0, smallest = 0;
  if (!brief) return false;
  bucket_lock(cache, bucket);
  for (; way < WAYS && bucket->facts[way] && !bits_equal(n, bits_load(n, bucket_key(n, bucket, way)), key);
       way++)
    if (bits_count(n, bits_load(n, bucket_key(n, bucket, way))) <
        bits_count(n, bits_load(n, bucket_key(n, bucket, smallest))))
      smallest = way;
  const uint16_t old = way < WAYS ? bucket->facts[way] : 0;
  way = way < WAYS ? way : smallest;
  bits_store(n, bucket_key(n, bucket, way), key);
  bucket->facts[way] = old & SHORT_EXACT ? old : brief & SHORT_EXACT ? brief : brief | old;
  bucket_unlock(cache, bucket);
  return !old;
}

#endif
