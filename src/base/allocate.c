#include "base/allocate.h"

#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

/* Stands before each block, so that releasing it can give its size back to the budget. */
typedef struct {
  _Alignas(max_align_t) size_t size;
} Header;

struct Chunk {
  _Alignas(max_align_t) struct Chunk *previous;
};

enum { CHUNK_SIZE = 4096, LEAST_CAPACITY = 8 };

void *out_of_memory(Context *context) {
  context_fail(context, FAULT_MEMORY, "memory ran out; allow more with --memory SIZE, as in --memory 8G");
  return NULL;
}

static bool affordable(const Context *context, size_t count, size_t size, size_t freed) {
  const size_t used = context->memory_used - freed + sizeof(Header);
  return used <= context->memory_limit && count <= (context->memory_limit - used) / size;
}

static void *account(Context *context, Header *header, size_t size, size_t freed) {
  if (!header) {
    context_fail(context, FAULT_MEMORY, "the machine has no more memory to give; ask a smaller question");
    return NULL;
  }
  header->size = size;
  context->memory_used = context->memory_used - freed + size;
  if (context->memory_used > context->memory_peak) context->memory_peak = context->memory_used;
  return header + 1;
}

void *allocate(Context *context, size_t count, size_t size) {
  if (!affordable(context, count, size, 0)) return out_of_memory(context);
  const size_t total = count * size + sizeof(Header);
  Header *header = calloc(1, total);
  if (header) platform_advise_large(header, total);
  return account(context, header, total, 0);
}

void release_block(Context *context, void *block) {
  Header *header = (Header *)block - 1;
  context->memory_used -= header->size;
  free(header);
}

bool vector_grow(Context *context, void *items, size_t *capacity, size_t count, size_t extra, size_t size) {
  void *block = NULL;
  memcpy(&block, items, sizeof block);
  Header *header = block ? (Header *)block - 1 : NULL;
  const size_t freed = header ? header->size : 0;
  if (!affordable(context, extra, size, freed)) return out_of_memory(context);
  const size_t wanted = count + count / 2 + extra + LEAST_CAPACITY;
  if (!affordable(context, wanted, size, freed)) return out_of_memory(context);
  const size_t total = wanted * size + sizeof(Header);
  block = account(context, realloc(header, total), total, freed);
  if (!block) return false;
  memcpy(items, &block, sizeof block);
  *capacity = wanted;
  return true;
}

void *arena_allocate(Context *context, Arena *arena, size_t count, size_t size) {
  if (count > SIZE_MAX / 2 / size) return out_of_memory(context);
  const size_t align = _Alignof(max_align_t), bytes = (count * size + align - 1) / align * align;
  if (!arena->last || bytes > arena->size - arena->used) {
    const size_t room = bytes > CHUNK_SIZE ? bytes : CHUNK_SIZE;
    struct Chunk *chunk = allocate(context, sizeof *chunk + room, 1);
    if (!chunk) return NULL;
    chunk->previous = arena->last;
    *arena = (Arena){chunk, 0, room};
  }
  char *block = (char *)(arena->last + 1) + arena->used;
  arena->used += bytes;
  return block;
}

char *arena_string(Context *context, Arena *arena, const char *text, size_t length) {
  char *copy = arena_allocate(context, arena, length + 1, 1);
  return copy ? memcpy(copy, text, length) : NULL;
}

void arena_free(Context *context, Arena *arena) {
  while (arena->last) {
    struct Chunk *previous = arena->last->previous;
    release(context, arena->last);
    arena->last = previous;
  }
}

void arena_clear(Context *context, Arena *arena) {
  if (arena->last && (arena->last->previous || arena->size > CHUNK_SIZE)) arena_free(context, arena);
  if (arena->last) memset(arena->last + 1, 0, arena->used);
  arena->used = 0;
}
