/* What each kind of system gives to platform.c, besides most of platform.h. One file of this folder has the
 * code for each. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include "base/platform.h"

#include <errno.h>

/* Less than 1 where it is not known. */
long count_cores(void);

typedef struct {
  void (*task)(size_t index, void *user);
  size_t index;
  void *user;
} Job;

/* Starts a thread for each job in turn, until one cannot start, runs `own` on this one, and waits for them
 * all. */
void run_jobs(const Job *own, Job *jobs, size_t count);

static inline void run_job(const Job *job) { job->task(job->index, job->user); }

/* The default may be as little as 128 KB. Only the pages that are used cost memory. */
enum { THREAD_STACK = 8 << 20 };

static inline bool write_path(char *to, size_t room, const char *path) {
  errno = ENAMETOOLONG;
  return (size_t)snprintf(to, room, "%s", path) < room;
}

#endif
