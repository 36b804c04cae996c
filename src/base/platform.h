/* The few things that C11 lacks. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Makes the standard streams carry UTF-8 and colour, byte for byte, until the program ends. It is for `main`,
 * since a library must leave them alone. */
void platform_prepare_streams(void);

bool platform_is_terminal(FILE *stream);

/* Shows what has been written to a prepared terminal, where the C library would not at the end of a line. */
void platform_show(FILE *stream);

/* Whether a write that left this in errno failed because nobody reads the pipe any more. */
bool platform_lost_reader(FILE *stream, int cause);

/* As getc, but what is typed at a prepared terminal comes as UTF-8 on every system. */
int platform_read_byte(FILE *stream);

enum { MOST_THREADS = 256 };

/* Those that this process may use, by its affinity and its CPU quota. */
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

/* The library must run on a stack of 128 KB. An APART function is never inlined, so its locals are not part
 * of every level of a recursion that calls it. */
#ifdef __GNUC__
#define APART __attribute__((noinline))
#define KERNEL static inline __attribute__((always_inline))
#define PREFETCH(address) __builtin_prefetch(address)
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define APART
#define KERNEL static inline
#define PREFETCH(address) (void)(address)
#define UNROLLED
#endif

bool platform_is_wide(void);

/* Windows counts a path in units of UTF-16, each of which may take three bytes. */
#ifdef _WIN32
enum { PATH_SIZE = 3 * FILENAME_MAX };
#else
enum { PATH_SIZE = FILENAME_MAX };
#endif

/* Whether the character may stand between a folder and a name in it. */
bool platform_is_separator(char letter);

/* The length of all that comes before the last name in the path. */
size_t platform_folder_length(const char *path);

/* Whether the path would make sense after that of a folder. */
bool platform_is_relative(const char *path);

/* Whether the path is that of a device or a pipe, which must be written to and never replaced. */
bool platform_is_device(const char *path);

/* Whether the two paths lead to one regular file, which need not exist yet. */
bool platform_same_file(const char *a, const char *b);

/* The three steps of replacing a file. Each leaves the cause of a failure in errno. */

/* Gives the path at the end of any symbolic links, where there need be no file. */
bool platform_follow_links(const char *path, char target[PATH_SIZE]);

/* Creates a new file with the owner and mode of the one at `path`. Fails where that may not be written. */
FILE *platform_open_draft(const char *draft, const char *path);

/* Moves the draft, which holds these bytes, to the path. Where that would lose the file's other names or its
 * owner, it writes the bytes over the file, and removes the draft. */
bool platform_replace(const char *draft, const char *path, const char *bytes, size_t count);

/* For a file that must outlast a loss of power: these wait for the disk, and replace a file in one step. */
bool platform_flush(FILE *stream);
bool platform_rename(const char *draft, const char *path);

/* Calls the handler at every Ctrl-C, after which a read or write goes on. NULL restores the default. It does
 * nothing where Ctrl-C is ignored, as in a background job. */
void platform_on_interrupt(void (*handler)(int));

/* Seconds since some fixed time, from a clock that is never set back where there is one. */
double platform_seconds(void);

#endif
