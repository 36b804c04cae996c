/* WebAssembly has one thread, and no terminal or signal. Its files have no links, owners or devices. */
#include "base/systems/system.h"

#ifdef __wasi__
#include <string.h>

long count_cores(void) { return 1; }

void run_jobs(const Job *own, Job *jobs, size_t count) {
  (void)jobs, (void)count;
  run_job(own);
}

bool platform_is_terminal(FILE *stream) {
  (void)stream;
  return false;
}

void platform_on_interrupt(void (*handler)(int)) { (void)handler; }

bool platform_is_device(const char *path) {
  (void)path;
  return false;
}

bool platform_same_file(const char *a, const char *b) { return !strcmp(a, b); }
bool platform_follow_links(const char *path, char target[PATH_SIZE]) {
  return write_path(target, PATH_SIZE, path);
}

FILE *platform_open_draft(const char *draft, const char *path) {
  (void)path;
  return fopen(draft, "wbx");
}

bool platform_flush(FILE *stream) { return fflush(stream) == 0; }
bool platform_rename(const char *draft, const char *path) { return rename(draft, path) == 0; }

bool platform_replace(const char *draft, const char *path, const char *bytes, size_t count) {
  (void)bytes, (void)count;
  return platform_rename(draft, path);
}
#endif
