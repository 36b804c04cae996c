#include "scaling.h"

#include "timing.h"

#include <stdio.h>
#include <string.h>

enum { FACTOR = 10, MOST_GROWTH = 12, RUNS = 7, LONGEST = 200 };

#define OUTPUT "build-bench/output.txt"

/* The input is a head, and then an item for each number up to the size. In all these texts, # stands for that
 * number or for the size, and @ for the input's file. */
typedef struct {
  const char *name;
  long size;
  const char *words, *head, *item;
  const char *preparation; /* A question that writes the input instead, or NULL. */
} Job;

static const Job JOBS[] = {
    {"scaling: batch lines", 20000, "batch @ --threads 1", "", "line#: piles # 7 --take 1,3,4\n", NULL},
    {"scaling: rows of a range", 100000, "piles 1..# --take 1,3,4 --csv --threads 1", "", "", NULL},
    {"scaling: piles", 100000, "batch @ --move", "piles", " #", NULL},
    {"scaling: edges", 3000, "place --graph @ --winner", "", "u# v#\n", NULL},
    {"scaling: rule-file lines", 20000, "rules @ 3 --winner", "position n\n",
     "let step# = #\nmove n - step#\n", NULL},
    {"scaling: certificate steps", 50000, "verify @", "", "", "piles # --take 1,3,4 --value --proof @"},
};

static const char *fill_in(const char *text, long number, const char *file, char filled[LONGEST]) {
  char *to = filled;
  for (*to = '\0'; *text; text++)
    to += *text == '#'   ? sprintf(to, "%ld", number)
          : *text == '@' ? sprintf(to, "%s", file)
                         : sprintf(to, "%c", *text);
  return filled;
}

static bool write_input(const char *solve, const Job *job, long size, const char *path) {
  char text[LONGEST];
  if (job->preparation)
    return time_program(solve, fill_in(job->preparation, size, path, text), OUTPUT).exit == 0;
  FILE *file = fopen(path, "w");
  if (!file) return false;
  (void)fputs(job->head, file);
  for (long i = 1; i <= size; i++) (void)fputs(fill_in(job->item, i, path, text), file);
  return fclose(file) == 0;
}

static bool run_job(const char *solve, const Job *job) {
  static const char *const PATHS[] = {"build-bench/small-input.txt", "build-bench/large-input.txt"};
  const long sizes[] = {job->size, FACTOR * job->size};
  Timing runs[2][RUNS];
  char words[LONGEST];
  bool is_right = write_input(solve, job, sizes[0], PATHS[0]) && write_input(solve, job, sizes[1], PATHS[1]);
  for (size_t i = 0; i < (size_t)2 * RUNS; i++) {
    runs[i % 2][i / 2] = time_program(solve, fill_in(job->words, sizes[i % 2], PATHS[i % 2], words), OUTPUT);
    is_right &= runs[i % 2][i / 2].exit == 0;
  }
  const Timing small = median_timing(runs[0], RUNS), large = median_timing(runs[1], RUNS);
  const bool is_met = large.seconds <= MOST_GROWTH * small.seconds;
  (void)printf("%8.4f s %6.1f MB | %8.4f s %6.1f MB | %s, %ld and %ld: %.1f times%s\n", small.seconds,
               small.megabytes, large.seconds, large.megabytes, job->name, sizes[0], sizes[1],
               large.seconds / small.seconds,
               !is_right ? "  FAILED"
               : is_met  ? ""
                         : "  GOAL MISSED");
  (void)fflush(stdout);
  return is_right && is_met;
}

bool run_scaling(const char *solve, const char *word) {
  bool is_good = true;
  (void)printf("%20s | %20s |\n", "one size", "ten times that");
  for (size_t i = 0; i < sizeof JOBS / sizeof *JOBS; i++)
    if (strstr(JOBS[i].name, word)) is_good &= run_job(solve, &JOBS[i]);
  return is_good;
}
