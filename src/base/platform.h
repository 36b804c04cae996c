/* The few things that C11 lacks. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

bool platform_is_terminal(FILE *stream);

enum { MOST_THREADS = 256 };

size_t platform_cores(void);

/* Runs the task once for each index below `count`, side by side, and 0 on this thread. A thread that cannot
 * start is left out, so the tasks must take their work from a common store. */
void platform_run(size_t count, void (*task)(size_t index, void *user), void *user);

/* Asks for large pages under a large block, where the system has them. Random access is then quicker. */
void platform_advise_large(void *block, size_t size);

/* A hot function is written once, as KERNEL, and called from a plain wrapper and from a WIDE one. The
 * compiler may use vector instructions in the second, which is for machines where platform_is_wide. */
#if defined __GNUC__ && defined __x86_64__
#define WIDE __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define WIDE
#endif

#ifdef __GNUC__
#define KERNEL static inline __attribute__((always_inline))
#define PREFETCH(address) __builtin_prefetch(address)
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define KERNEL static inline
#define PREFETCH(address) (void)(address)
#define UNROLLED
#endif

bool platform_is_wide(void);

/* Whether the path is that of a device or a pipe, which must be written to and never replaced. */
bool platform_is_device(const char *path);

/* As rename, but it replaces an existing file everywhere. */
bool platform_rename(const char *from, const char *to);

/* Seconds since some fixed time, from a clock that is never set back where there is one. */
double platform_seconds(void);

#endif
