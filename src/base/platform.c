/* What is the same on every system, or nearly. */
#define _POSIX_C_SOURCE 200809L
#define _DARWIN_C_SOURCE
#define _GNU_SOURCE
#include "base/systems/system.h"

#include <stdint.h>
#include <string.h>
#include <time.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

#ifndef _WIN32
void platform_prepare_streams(void) {}
void platform_show(FILE *stream) { (void)stream; }
int platform_read_byte(FILE *stream) { return getc(stream); }
bool platform_is_separator(char letter) { return letter == '/'; }
bool platform_is_relative(const char *path) { return path[0] != '/'; }

bool platform_lost_reader(FILE *stream, int cause) {
  (void)stream;
  return cause == EPIPE;
}

size_t platform_folder_length(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? (size_t)(slash - path) + 1 : 0;
}

double platform_seconds(void) {
  struct timespec now = {0};
  (void)clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
#endif

size_t platform_cores(void) {
  const long cores = count_cores();
  return cores < 1 ? 1 : cores > MOST_THREADS ? MOST_THREADS : (size_t)cores;
}

void platform_run(size_t count, void (*task)(size_t index, void *user), void *user) {
  Job jobs[MOST_THREADS];
  size_t others = 0;
  for (; others + 1 < count && others + 1 < MOST_THREADS; others++)
    jobs[others] = (Job){task, others + 1, user};
  run_jobs(&(Job){task, 0, user}, jobs, others);
}

bool platform_is_wide(void) {
#if defined __GNUC__ && defined __x86_64__
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

void platform_advise_large(void *block, size_t size) {
  const size_t page = 2 << 20, skipped = page - (uintptr_t)block % page;
  if (size < skipped + page) return;
#ifdef MADV_HUGEPAGE
  (void)madvise((char *)block + skipped, (size - skipped) / page * page, MADV_HUGEPAGE);
#endif
}
