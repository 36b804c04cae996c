#include "base/words.h"

#include "base/sort.h"

#include <string.h>

bool words_append_text(Context *context, Words *words, const char *text, size_t length) {
  const size_t count = length / sizeof(int64_t) + 1;
  if (!VECTOR_PUSH(context, words, (int64_t)length) || !VECTOR_RESERVE(context, words, count)) return false;
  words->items[words->count + count - 1] = 0;
  memcpy(words->items + words->count, text, length);
  words->count += count;
  return true;
}

static bool smaller(const int64_t *a, const int64_t *b, const void *unused) {
  (void)unused;
  return *a < *b;
}

DEFINE_SORT(sort_ascending, int64_t, smaller)

bool numbers_sort(Context *context, int64_t *numbers, size_t count) {
  size_t sorted = 1;
  while (sorted < count && numbers[sorted - 1] <= numbers[sorted]) sorted++;
  return sorted >= count || sort_ascending(context, numbers, count, NULL);
}

bool numbers_sort_distinct(Context *context, Words *numbers) {
  if (!numbers_sort(context, numbers->items, numbers->count)) return false;
  size_t kept = 0;
  for (size_t i = 0; i < numbers->count; i++)
    if (kept == 0 || numbers->items[i] != numbers->items[kept - 1])
      numbers->items[kept++] = numbers->items[i];
  numbers->count = kept;
  return true;
}
