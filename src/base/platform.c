#define _POSIX_C_SOURCE 200809L
#include "platform.h"

#include <time.h>

double platform_seconds(void) {
  struct timespec now = {0};
#ifdef CLOCK_MONOTONIC
  (void)clock_gettime(CLOCK_MONOTONIC, &now);
#else
  (void)timespec_get(&now, TIME_UTC);
#endif
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
