/* Threads for the rows of a range. Rows that have rules of their own share nothing, so other threads can work
 * out the next few side by side. They are still taken in order, and any that failed is redone. */
#ifndef ROW_WORKERS_H
#define ROW_WORKERS_H

#include "question/answer.h"

typedef struct {
  Argument **arguments; /* For each game; NULL for a row that is no position. */
  Answer answer;
  uint64_t positions;
} RowJob;

/* All zeros is one with nothing ahead. */
typedef struct {
  VECTOR(RowJob) jobs;
  size_t next;
  Arena arena;
} RowWorkers;

/* Works out some rows after the current one, unless some are still ahead. It leaves no fault. */
void row_workers_start(RowWorkers *workers, const Rows *rows);

/* Is called once for each row. Gives its outcome, or NULL. */
const RowJob *row_workers_next(RowWorkers *workers);

/* Gives the outcome to the answer of its row. Always true. */
bool row_job_take(const RowJob *job, Answer *answer);

void row_workers_free(Context *context, RowWorkers *workers);

#endif
