#define _DEFAULT_SOURCE
#include "timing.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

enum { MOST_WORDS = 64 };

static double now(void) {
  struct timespec time = {0};
  (void)clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

Timing time_program(const char *program, const char *words, const char *output) {
  char line[4096], *arguments[MOST_WORDS] = {(char *)program};
  (void)snprintf(line, sizeof line, "%s", words);
  size_t count = 1;
  for (char *word = strtok(line, " "); word && count + 1 < MOST_WORDS; word = strtok(NULL, " "))
    arguments[count++] = word;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 1, output, O_WRONLY | O_CREAT | O_TRUNC, 0644);
  posix_spawn_file_actions_adddup2(&actions, 1, 2);
  const double start = now();
  pid_t child = 0;
  int status = 0;
  struct rusage usage = {0};
  const int has_run = posix_spawn(&child, program, &actions, NULL, arguments, (char *[]){NULL}) == 0 &&
                      wait4(child, &status, 0, &usage) == child && WIFEXITED(status);
  posix_spawn_file_actions_destroy(&actions);
  return (Timing){has_run ? WEXITSTATUS(status) : -1, now() - start, (double)usage.ru_maxrss / 1024};
}

static int by_seconds(const void *a, const void *b) {
  const double x = ((const Timing *)a)->seconds, y = ((const Timing *)b)->seconds;
  return (x > y) - (x < y);
}

Timing median_timing(Timing *runs, size_t count) {
  qsort(runs, count, sizeof *runs, by_seconds);
  return runs[count / 2];
}
