/* The few things that C11 lacks. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include <stdbool.h>

/* Whether the path is that of a device or a pipe, which must be written to and never replaced. */
bool platform_is_device(const char *path);

/* As rename, but it replaces an existing file everywhere. */
bool platform_rename(const char *from, const char *to);

/* Seconds since some fixed time, from a clock that is never set back where there is one. */
double platform_seconds(void);

#endif
