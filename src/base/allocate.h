/* Memory, all of it counted against the context's budget. A failure is recorded there as a fault. */
#ifndef ALLOCATE_H
#define ALLOCATE_H

#include "base/context.h"

/* Zeroed room for `count` items, or NULL. */
void *allocate(Context *context, size_t count, size_t size);
void release_block(Context *context, void *block);

/* Most things that are freed were never filled. */
static inline void release(Context *context, void *block) {
  if (block) release_block(context, block);
}

static inline size_t memory_left(const Context *context) {
  return context->memory_used < context->memory_limit ? context->memory_limit - context->memory_used : 0;
}

/* Records that fault. Always NULL. */
void *out_of_memory(Context *context);

/* A growable array. All zeros is an empty one. */
#define VECTOR(Type)                                                                                         \
  struct {                                                                                                   \
    Type *items;                                                                                             \
    size_t count, capacity;                                                                                  \
  }

bool vector_grow(Context *context, void *items, size_t *capacity, size_t count, size_t extra, size_t size);

/* Makes room for `extra` more items. Afterwards `items` is never NULL. */
#define VECTOR_RESERVE(context, vector, extra)                                                               \
  ((vector)->capacity - (vector)->count > (extra) ||                                                         \
   vector_grow(context, &(vector)->items, &(vector)->capacity, (vector)->count, extra,                       \
               sizeof *(vector)->items))

#define VECTOR_PUSH(context, vector, ...)                                                                    \
  (VECTOR_RESERVE(context, vector, 1) &&                                                                     \
   ((vector)->items[(vector)->count] = (__VA_ARGS__), ++(vector)->count))

/* Nothing may be added to a null pointer, not even 0. */
#define VECTOR_END(vector) ((vector)->count ? (vector)->items + (vector)->count : (vector)->items)

#define VECTOR_LAST(vector) ((vector)->items[(vector)->count - 1])

#define VECTOR_FREE(context, vector)                                                                         \
  (release(context, (vector)->items), (vector)->items = NULL, (vector)->count = (vector)->capacity = 0)

/* Many small things that are freed together. All zeros is an empty one. */
typedef struct {
  struct Chunk *last;
  size_t used, size;
} Arena;

void *arena_allocate(Context *context, Arena *arena, size_t count, size_t size);
char *arena_string(Context *context, Arena *arena, const char *text, size_t length);
void arena_free(Context *context, Arena *arena);

/* Frees all that it holds, but keeps room for a few things more. */
void arena_clear(Context *context, Arena *arena);

#endif
