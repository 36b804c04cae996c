/* Runs of 64-bit words: positions, and the keys of tables. */
#ifndef WORDS_H
#define WORDS_H

#include "base/allocate.h"

typedef solve_position Position;
typedef VECTOR(int64_t) Words;

static inline Position words_view(const Words *words) { return (Position){words->items, words->count}; }

/* A total order: the shorter first, then word by word. */
static inline int position_compare(Position a, Position b) {
  if (a.length != b.length) return a.length < b.length ? -1 : 1;
  for (size_t i = 0; i < a.length; i++)
    if (a.words[i] != b.words[i]) return a.words[i] < b.words[i] ? -1 : 1;
  return 0;
}

/* `more` must not lie within `words`. */
static inline bool words_append(Context *context, Words *words, Position more) {
  if (!VECTOR_RESERVE(context, words, more.length)) return false;
  for (size_t i = 0; i < more.length; i++) words->items[words->count + i] = more.words[i];
  words->count += more.length;
  return true;
}

static inline bool words_assign(Context *context, Words *words, Position other) {
  words->count = 0;
  return words_append(context, words, other);
}

/* Appends the text's length and bytes, so that it can be part of a key. */
bool words_append_text(Context *context, Words *words, const char *text, size_t length);

bool numbers_sort(Context *context, int64_t *numbers, size_t count);

/* Sorts them, and keeps one of each. */
bool numbers_sort_distinct(Context *context, Words *numbers);

#endif
