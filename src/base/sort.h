/* Sorting that qsort cannot give: with a user's argument, outside the heap, and stopping at the deadline. */
#ifndef SORT_H
#define SORT_H

#include "base/context.h"

enum { SORT_STEPS_BETWEEN_CHECKS = 4096 };

/* Defines a Shell sort, `bool name(context, items, count, user)`, by `bool before(&a, &b, user)`. */
#define DEFINE_SORT(name, Type, before)                                                                      \
  static bool name(Context *context, Type items[], size_t count, const void *user) {                         \
    for (size_t gap = count; gap > 1;) {                                                                     \
      gap = gap < 12 ? 1 : (gap * 3 / 8) | 1;                                                                \
      for (size_t i = gap; i < count; i++) {                                                                 \
        if (i % SORT_STEPS_BETWEEN_CHECKS == 0 && !context_check(context)) return false;                     \
        const Type item = items[i];                                                                          \
        size_t hole = i;                                                                                     \
        for (; hole >= gap && before(&item, &items[hole - gap], user); hole -= gap)                          \
          items[hole] = items[hole - gap];                                                                   \
        items[hole] = item;                                                                                  \
      }                                                                                                      \
    }                                                                                                        \
    return true;                                                                                             \
  }

#endif
