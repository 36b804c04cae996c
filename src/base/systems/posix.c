#define _POSIX_C_SOURCE 200809L
#define _DARWIN_C_SOURCE
#define _GNU_SOURCE
#include "base/systems/system.h"

#if !defined _WIN32 && !defined __wasi__
#include "base/cpu_quota.h"

/* Not C11's threads, which macOS lacks and the sanitizers of gcc 12 do not follow. */
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool platform_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

long count_cores(void) {
#ifdef __linux__
  cpu_set_t allowed[8]; /* Linux has at most 8,192 processors, and a set holds 1,024. */
  const long cores = sched_getaffinity(0, sizeof allowed, allowed) == 0 ? CPU_COUNT_S(sizeof allowed, allowed)
                                                                        : sysconf(_SC_NPROCESSORS_ONLN);
  return cores_within_quota(cores, "/proc/self/cgroup", "/sys/fs/cgroup");
#else
  return sysconf(_SC_NPROCESSORS_ONLN);
#endif
}

static void *enter(void *job) {
  run_job(job);
  return NULL;
}

static bool start_thread(pthread_t *thread, void *job) {
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes) != 0) return false;
  (void)pthread_attr_setstacksize(&attributes, THREAD_STACK);
  const bool has_started = pthread_create(thread, &attributes, enter, job) == 0;
  pthread_attr_destroy(&attributes);
  return has_started;
}

void run_jobs(const Job *own, Job *jobs, size_t count) {
  pthread_t threads[MOST_THREADS];
  size_t started = 0;
  while (started < count && start_thread(&threads[started], &jobs[started])) started++;
  run_job(own);
  while (started-- > 0) pthread_join(threads[started], NULL);
}

static bool begins_with(const char *path, const char *start) { return !strncmp(path, start, strlen(start)); }

/* /dev/stdout is a link, which may lead to a plain file. */
bool platform_is_device(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && (!S_ISREG(status.st_mode) || begins_with(path, "/dev/std") ||
                                      begins_with(path, "/dev/fd/") || begins_with(path, "/proc/self/fd/"));
}

/* stat goes first at each step, since it refuses a loop, and a stranger's link where the system forbids that.
 */
bool platform_follow_links(const char *path, char target[PATH_SIZE]) {
  char link[PATH_SIZE];
  struct stat status;
  if (!write_path(target, PATH_SIZE, path)) return false;
  while (stat(target, &status) == 0 || errno == ENOENT) {
    const ssize_t length = platform_is_device(target) ? -1 : readlink(target, link, sizeof link - 1);
    if (length < 0) return true;
    link[length] = '\0';
    const size_t kept = link[0] == '/' ? 0 : platform_folder_length(target);
    if (!write_path(target + kept, PATH_SIZE - kept, link)) break;
  }
  return false;
}

static bool is_same(const struct stat *a, const struct stat *b) {
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Where a file would be made: its folder, and its name in that. */
static bool find_place(const char *path, struct stat *folder, char name[PATH_SIZE]) {
  char target[PATH_SIZE];
  if (!platform_follow_links(path, target)) return false;
  const size_t length = platform_folder_length(target);
  write_path(name, PATH_SIZE, target + length);
  target[length] = '\0';
  return *name && stat(length ? target : ".", folder) == 0;
}

bool platform_same_file(const char *a, const char *b) {
  struct stat x, y;
  char name_a[PATH_SIZE], name_b[PATH_SIZE];
  if (stat(a, &x) == 0) return S_ISREG(x.st_mode) && stat(b, &y) == 0 && is_same(&x, &y);
  return find_place(a, &x, name_a) && find_place(b, &y, name_b) && is_same(&x, &y) && !strcmp(name_a, name_b);
}

/* The draft is private until it has the old file's group, as the same mode would let in another group. */
FILE *platform_open_draft(const char *draft, const char *path) {
  struct stat old;
  if (stat(path, &old) != 0) return fopen(draft, "wbx");
  if (faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0) return NULL;
  const int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old.st_mode & S_IRWXU);
  if (file < 0) return NULL;
  if (fchown(file, old.st_uid, old.st_gid) == 0)
    (void)fchmod(file, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
  FILE *stream = fdopen(file, "wb");
  if (stream) return stream;
  close(file);
  (void)remove(draft);
  return NULL;
}

static bool write_span(int file, const char *bytes, off_t from, off_t end) {
  for (ssize_t written = 0; from < end; from += written)
    if ((written = pwrite(file, bytes + from, (size_t)(end - from), from)) <= 0) return false;
  return true;
}

/* What lies past the old end goes first, so that a full disk is met before any old byte is changed. */
static bool overwrite(const char *path, off_t old_size, const char *bytes, off_t size) {
  const int file = open(path, O_WRONLY | O_CLOEXEC);
  if (file < 0) return false;
  const bool is_written = write_span(file, bytes, old_size, size) &&
                          write_span(file, bytes, 0, size < old_size ? size : old_size);
  const bool is_cut = ftruncate(file, is_written ? size : old_size) == 0;
  return close(file) == 0 && is_written && is_cut;
}

bool platform_replace(const char *draft, const char *path, const char *bytes, size_t count) {
  struct stat old, made;
  if (stat(path, &old) == 0 && stat(draft, &made) == 0 &&
      (old.st_nlink > 1 || old.st_uid != made.st_uid || old.st_gid != made.st_gid))
    return remove(draft) == 0 && overwrite(path, old.st_size, bytes, (off_t)count);
  return platform_rename(draft, path);
}

bool platform_flush(FILE *stream) { return fflush(stream) == 0 && fsync(fileno(stream)) == 0; }
bool platform_rename(const char *draft, const char *path) { return rename(draft, path) == 0; }

void platform_on_interrupt(void (*handler)(int)) {
  struct sigaction action;
  if (sigaction(SIGINT, NULL, &action) != 0 || action.sa_handler == SIG_IGN) return;
  action.sa_handler = handler ? handler : SIG_DFL;
  action.sa_flags = SA_RESTART;
  sigemptyset(&action.sa_mask);
  (void)sigaction(SIGINT, &action, NULL);
}
#endif
