#define _POSIX_C_SOURCE 200809L
#define _DARWIN_C_SOURCE
#define _DEFAULT_SOURCE
#include "base/platform.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

typedef struct {
  void (*task)(size_t index, void *user);
  size_t index;
  void *user;
} Job;

static void run_job(const Job *job) { job->task(job->index, job->user); }

#ifdef _WIN32
#include <io.h>
#include <windows.h>

bool platform_is_terminal(FILE *stream) { return _isatty(_fileno(stream)); }

bool platform_is_device(const char *path) { return !_stricmp(path, "NUL") || !_stricmp(path, "CON"); }
bool platform_rename(const char *from, const char *to) {
  return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

static long count_cores(void) { return (long)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS); }

typedef HANDLE Thread;

static DWORD WINAPI enter(void *job) {
  run_job(job);
  return 0;
}

static bool start_thread(Thread *thread, void *job) {
  return (*thread = CreateThread(NULL, 0, enter, job, 0, NULL));
}

static void join_thread(Thread thread) {
  WaitForSingleObject(thread, INFINITE);
  CloseHandle(thread);
}
#else
/* Not C11's threads, which macOS lacks and the sanitizers of gcc 12 do not follow. */
#include <pthread.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool platform_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

static long count_cores(void) { return sysconf(_SC_NPROCESSORS_ONLN); }

typedef pthread_t Thread;

static void *enter(void *job) {
  run_job(job);
  return NULL;
}

static bool start_thread(Thread *thread, void *job) { return pthread_create(thread, NULL, enter, job) == 0; }
static void join_thread(Thread thread) { pthread_join(thread, NULL); }

/* /dev/stdout is a link, which may lead to a plain file. */
bool platform_is_device(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 &&
         (!S_ISREG(status.st_mode) || !strncmp(path, "/dev/std", strlen("/dev/std")) ||
          !strncmp(path, "/dev/fd/", strlen("/dev/fd/")));
}

bool platform_rename(const char *from, const char *to) { return rename(from, to) == 0; }
#endif

double platform_seconds(void) {
  struct timespec now = {0};
#ifdef _WIN32
  return (double)GetTickCount64() / 1e3;
#elif defined CLOCK_MONOTONIC
  (void)clock_gettime(CLOCK_MONOTONIC, &now);
#else
  (void)timespec_get(&now, TIME_UTC);
#endif
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

size_t platform_cores(void) {
  const long cores = count_cores();
  return cores < 1 ? 1 : cores > MOST_THREADS ? MOST_THREADS : (size_t)cores;
}

void platform_run(size_t count, void (*task)(size_t index, void *user), void *user) {
  Thread threads[MOST_THREADS];
  Job jobs[MOST_THREADS];
  size_t started = 1;
  for (; started < count && started < MOST_THREADS; started++) {
    jobs[started] = (Job){task, started, user};
    if (!start_thread(&threads[started], &jobs[started])) break;
  }
  task(0, user);
  while (--started > 0) join_thread(threads[started]);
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
