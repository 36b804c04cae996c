/* Threads for the rows of a range. Rows that have rules of their own share nothing, so other threads can work
 * out the next few side by side. The survey still takes them in order, and redoes any that failed. */
#ifndef SCOUTS_H
#define SCOUTS_H

#include "question/answer.h"
#include "question/rows.h"

typedef struct {
  Argument **arguments; /* For each game; NULL for a row that is no position. */
  Answer answer;
  uint64_t positions;
} Errand;

/* All zeros is one with nothing ahead. */
typedef struct {
  VECTOR(Errand) errands;
  size_t next;
  Arena arena;
} Scouts;

/* Works out some rows after the current one, unless some are still ahead. It leaves no fault. */
void scouts_send(Scouts *scouts, const Rows *rows);

/* Is called once for each row. Gives its outcome, or NULL. */
const Errand *scouts_next(Scouts *scouts);

void scouts_free(Context *context, Scouts *scouts);

#endif
