#include "base/pool.h"

enum { LEAST_CHUNK = 1000 };

bool pool_grow(Context *context, Pool *pool, size_t count) {
  if (pool->top.chunks == pool->chunks.count && !VECTOR_PUSH(context, &pool->chunks, (Words){0}))
    return false;
  Words *chunk = &pool->chunks.items[pool->top.chunks];
  if (!VECTOR_RESERVE(context, chunk, count < LEAST_CHUNK ? LEAST_CHUNK : count)) return false;
  pool->top = (PoolMark){chunk->items, chunk->capacity, pool->top.chunks + 1};
  return true;
}

void pool_free(Context *context, Pool *pool) {
  for (size_t i = 0; i < pool->chunks.count; i++) VECTOR_FREE(context, &pool->chunks.items[i]);
  VECTOR_FREE(context, &pool->chunks);
  pool->top = (PoolMark){0};
}
