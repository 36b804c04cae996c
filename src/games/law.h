/* What a game knows in general, in words and as claims. */
#ifndef LAW_H
#define LAW_H

#include "base/context.h"

typedef struct {
  const char *name;
  const char *proof; /* With its statement. A line that begins with a space is not to be wrapped. */
  bool gives_no_move;
} Theorem;

/* The answer for all values of the game's number parameters. Its expressions use their names. */
typedef struct {
  const Theorem *theorem;
  bool misere;
  const char *domain; /* Where it holds; NULL for everywhere. */
  const char *says;   /* Who wins, in words. */
  const char *second; /* True where the second player wins. NULL ends a table. */
  const char *value;  /* Or NULL. */

  /* A law that was proved in this run: from `start` on, the winner repeats as the last number given grows. */
  int64_t start, period;
  bool of_values; /* So does the value of each part. */
} Law;

#endif
