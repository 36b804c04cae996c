/* A stack of words that never move. Going back to a mark keeps the room, so a steady loop allocates nothing.
 */
#ifndef POOL_H
#define POOL_H

#include "base/words.h"

typedef struct {
  int64_t *next;
  size_t room, chunks;
} PoolMark;

/* All zeros is an empty one. Assign an earlier `top` to give back all that was taken since. */
typedef struct {
  PoolMark top;
  VECTOR(Words) chunks;
} Pool;

bool pool_grow(Context *context, Pool *pool, size_t count);
void pool_free(Context *context, Pool *pool);

/* The words are not cleared. NULL where memory is short. */
static inline int64_t *pool_take(Context *context, Pool *pool, size_t count) {
  if (count >= pool->top.room && !pool_grow(context, pool, count)) return NULL;
  pool->top.next += count;
  pool->top.room -= count;
  return pool->top.next - count;
}

#endif
