#define _POSIX_C_SOURCE 200809L
#include "platform.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include <windows.h>

bool platform_is_device(const char *path) { return !_stricmp(path, "NUL") || !_stricmp(path, "CON"); }
bool platform_rename(const char *from, const char *to) {
  return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}
#else
#include <sys/stat.h>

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
#ifdef CLOCK_MONOTONIC
  (void)clock_gettime(CLOCK_MONOTONIC, &now);
#else
  (void)timespec_get(&now, TIME_UTC);
#endif
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
