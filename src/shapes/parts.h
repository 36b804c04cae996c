/* A sum of independent positions, laid end to end. It grows and shrinks like a stack. */
#ifndef PARTS_H
#define PARTS_H

#include "base/words.h"

typedef struct Instance Instance;

typedef struct {
  Instance *owner; /* The rules by which it is played. */
  size_t start, length;
} Part;

/* All zeros is the empty sum. */
typedef struct {
  Part *items;
  size_t count, capacity;
  Words words;
} Parts;

/* A height of the stack, to go back to. */
typedef struct {
  size_t parts, words;
} Mark;

/* Valid until a part is added. */
static inline Position parts_at(const Parts *parts, size_t index) {
  return (Position){parts->words.items + parts->items[index].start, parts->items[index].length};
}

static inline Mark parts_mark(const Parts *parts) { return (Mark){parts->count, parts->words.count}; }

static inline void parts_rewind(Parts *parts, Mark mark) {
  parts->count = mark.parts;
  parts->words.count = mark.words;
}

static inline void parts_clear(Parts *parts) { parts_rewind(parts, (Mark){0}); }

/* Gives the new part's words: a copy of `words`, which must lie elsewhere, or zeros for NULL. */
static inline int64_t *parts_add(Context *context, Parts *parts, Instance *owner, const int64_t *words,
                                 size_t length) {
  const size_t start = parts->words.count;
  if (!VECTOR_RESERVE(context, &parts->words, length) ||
      !VECTOR_PUSH(context, parts, (Part){owner, start, length}))
    return NULL;
  int64_t *copy = parts->words.items + start;
  for (size_t i = 0; i < length; i++) copy[i] = words ? words[i] : 0;
  parts->words.count += length;
  return copy;
}

/* Appends `count` parts of another sum. */
bool parts_copy(Context *context, Parts *parts, const Parts *other, size_t first, size_t count);

void parts_free(Context *context, Parts *parts);

#endif
