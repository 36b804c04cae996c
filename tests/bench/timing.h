/* Runs a program, and measures it from start to exit. This needs POSIX, which the product does not. */
#ifndef TIMING_H
#define TIMING_H

#include <stddef.h>

typedef struct {
  int exit;
  double seconds, megabytes;
} Timing;

/* The words are split at spaces. Standard output and error go to the file. */
Timing time_program(const char *program, const char *words, const char *output);

/* It sorts the runs. */
Timing median_timing(Timing *runs, size_t count);

#endif
