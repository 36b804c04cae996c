#include "base/systems/system.h"

#ifdef _WIN32
#include "base/bits.h"

#include <io.h>
#include <signal.h>
#include <string.h>
#include <windows.h>

bool platform_is_terminal(FILE *stream) { return _isatty(_fileno(stream)); }

bool platform_is_device(const char *path) { return !_stricmp(path, "NUL") || !_stricmp(path, "CON"); }

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *identity) {
  HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
  if (file == INVALID_HANDLE_VALUE) return false;
  const bool is_known = GetFileInformationByHandle(file, identity);
  CloseHandle(file);
  return is_known;
}

bool platform_same_file(const char *a, const char *b) {
  BY_HANDLE_FILE_INFORMATION x, y;
  char full_a[FILENAME_MAX], full_b[FILENAME_MAX];
  if (platform_is_device(a)) return false;
  if (identify(a, &x) && identify(b, &y))
    return x.dwVolumeSerialNumber == y.dwVolumeSerialNumber && x.nFileIndexHigh == y.nFileIndexHigh &&
           x.nFileIndexLow == y.nFileIndexLow;
  return _fullpath(full_a, a, sizeof full_a) && _fullpath(full_b, b, sizeof full_b) &&
         !_stricmp(full_a, full_b);
}

bool platform_follow_links(const char *path, char target[FILENAME_MAX]) {
  return write_path(target, FILENAME_MAX, path);
}

FILE *platform_open_draft(const char *draft, const char *path) {
  (void)path;
  return fopen(draft, "wbx");
}

bool platform_flush(FILE *stream) { return fflush(stream) == 0 && _commit(_fileno(stream)) == 0; }

bool platform_rename(const char *draft, const char *path) {
  errno = EACCES;
  return MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING);
}

bool platform_replace(const char *draft, const char *path, const char *bytes, size_t count) {
  (void)bytes;
  (void)count;
  return platform_rename(draft, path);
}

static void (*volatile interrupt_handler)(int);

/* Windows restores the default before each call. */
static void handle_interrupt(int number) {
  (void)signal(SIGINT, handle_interrupt);
  interrupt_handler(number);
}

void platform_on_interrupt(void (*handler)(int)) {
  if (signal(SIGINT, SIG_IGN) == SIG_IGN) return;
  if (handler) interrupt_handler = handler;
  (void)signal(SIGINT, handler ? handle_interrupt : SIG_DFL);
}

/* A mask covers only one group of 64 processors, so it counts only where it leaves some out. */
long count_cores(void) {
  DWORD_PTR allowed = 0, all = 0;
  if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed != all)
    return (long)count_bits(allowed);
  return (long)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

static DWORD WINAPI enter(void *job) {
  run_job(job);
  return 0;
}

void run_jobs(const Job *own, Job *jobs, size_t count) {
  HANDLE threads[MOST_THREADS];
  size_t started = 0;
  while (started < count && (threads[started] = CreateThread(NULL, THREAD_STACK, enter, &jobs[started],
                                                             STACK_SIZE_PARAM_IS_A_RESERVATION, NULL)))
    started++;
  run_job(own);
  while (started-- > 0) {
    WaitForSingleObject(threads[started], INFINITE);
    CloseHandle(threads[started]);
  }
}

double platform_seconds(void) { return (double)GetTickCount64() / 1e3; }
#endif
