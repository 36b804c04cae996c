/* Game trees, numbered so that two have one number exactly when they have the same set of options. This
 * uses nothing of a game but its move generator. After a fault, a number means nothing. */
#ifndef TREE_H
#define TREE_H

#include "games/sink.h"

/* All zeros but `context` is an empty one. */
typedef struct {
  Context *context;
  Table by_options, by_position, by_summands;
  Parts options; /* Of each tree. */
} Forest;

int64_t tree_of_sum(Forest *forest, const Parts *sum);
void forest_free(Forest *forest);

#endif
