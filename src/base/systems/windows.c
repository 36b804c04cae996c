/* Paths are UTF-8 here, even in the functions that end in A, because the program's manifest says so. */
#include "base/systems/system.h"

#ifdef _WIN32
#include "base/bits.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

static HANDLE handle_of(FILE *stream) { return (HANDLE)_get_osfhandle(_fileno(stream)); }

/* _isatty would take NUL for one. */
bool platform_is_terminal(FILE *stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode);
}

static UINT old_code_page;
static FILE *keyboard, *screens[2];

/* One that found UTF-8 may have it from another in its pipeline, which will restore the true one. */
static void restore_console(void) {
  if (old_code_page != CP_UTF8) SetConsoleOutputCP(old_code_page);
}

/* The C library's default would exit with 3, which means that time ran out, and leave the console changed. */
static void end_as_interrupted(int number) {
  (void)number;
  restore_console();
  ExitProcess(STATUS_CONTROL_C_EXIT);
}

/* Gives the stream if it is a console. That needs a buffer, or each byte of a character would go alone.
 * Escape codes stay on after the end, as another in the pipeline may still be printing them. */
static FILE *prepare_output(FILE *stream) {
  DWORD mode = 0;
  (void)_setmode(_fileno(stream), _O_BINARY);
  if (!GetConsoleMode(handle_of(stream), &mode)) return NULL;
  SetConsoleMode(handle_of(stream), mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  (void)setvbuf(stream, NULL, _IOFBF, 1 << 14);
  return stream;
}

void platform_prepare_streams(void) {
  old_code_page = GetConsoleOutputCP();
  (void)atexit(restore_console);
  (void)signal(SIGBREAK, end_as_interrupted);
  SetConsoleOutputCP(CP_UTF8);
  screens[0] = prepare_output(stdout);
  screens[1] = prepare_output(stderr);
  (void)_setmode(_fileno(stdin), _O_BINARY);
  keyboard = platform_is_terminal(stdin) ? stdin : NULL;
}

void platform_show(FILE *stream) {
  if (stream == screens[0] || stream == screens[1]) (void)fflush(stream);
}

/* The C library calls that an invalid argument. */
bool platform_lost_reader(FILE *stream, int cause) {
  return cause == EPIPE || (cause == EINVAL && GetFileType(handle_of(stream)) == FILE_TYPE_PIPE);
}

enum { TYPED_UNITS = 1024, TYPED_BYTES = 3 * TYPED_UNITS, CONTROL_Z = 26 };

/* Gives the number of bytes, or 0 at the end. Ctrl-C gives a read of nothing, after which this goes on. */
static int read_typed(char bytes[TYPED_BYTES]) {
  WCHAR units[TYPED_UNITS];
  DWORD count = 0;
  for (DWORD more = 0; count == 0 || (count < TYPED_UNITS && IS_HIGH_SURROGATE(units[count - 1]));
       count += more)
    if (!ReadConsoleW(handle_of(keyboard), units + count, count ? 1 : TYPED_UNITS - 1, &more, NULL)) return 0;
  if (units[0] == CONTROL_Z) return 0;
  return WideCharToMultiByte(CP_UTF8, 0, units, (int)count, bytes, TYPED_BYTES, NULL, NULL);
}

/* Under the UTF-8 code page, the console of Windows 10 gives a zero for each character that is not ASCII. So
 * it is read as UTF-16. */
int platform_read_byte(FILE *stream) {
  static char bytes[TYPED_BYTES];
  static int next, count;
  if (stream != keyboard) return getc(stream);
  if (next == count) {
    next = 0;
    count = read_typed(bytes);
  }
  return count ? (unsigned char)bytes[next++] : EOF;
}

bool platform_is_separator(char letter) { return letter == '/' || letter == '\\'; }

static size_t drive_length(const char *path) { return path[0] && path[1] == ':' ? 2 : 0; }

size_t platform_folder_length(const char *path) {
  size_t length = strlen(path);
  while (length > drive_length(path) && !platform_is_separator(path[length - 1])) length--;
  return length;
}

bool platform_is_relative(const char *path) {
  return !platform_is_separator(path[0]) && !drive_length(path) && !platform_is_device(path);
}

/* The full path of NUL, CON, COM1 or a pipe is among those of the devices. */
bool platform_is_device(const char *path) {
  static const char DEVICES[] = "\\\\.\\";
  char full[PATH_SIZE];
  return _fullpath(full, path, sizeof full) && !strncmp(full, DEVICES, strlen(DEVICES));
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *identity) {
  HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
  if (file == INVALID_HANDLE_VALUE) return false;
  const bool is_known = GetFileInformationByHandle(file, identity);
  CloseHandle(file);
  return is_known;
}

bool platform_same_file(const char *a, const char *b) {
  BY_HANDLE_FILE_INFORMATION x, y;
  char full_a[PATH_SIZE], full_b[PATH_SIZE];
  if (platform_is_device(a)) return false;
  if (identify(a, &x) && identify(b, &y))
    return x.dwVolumeSerialNumber == y.dwVolumeSerialNumber && x.nFileIndexHigh == y.nFileIndexHigh &&
           x.nFileIndexLow == y.nFileIndexLow;
  return _fullpath(full_a, a, sizeof full_a) && _fullpath(full_b, b, sizeof full_b) &&
         !_stricmp(full_a, full_b);
}

bool platform_follow_links(const char *path, char target[PATH_SIZE]) {
  return write_path(target, PATH_SIZE, path);
}

/* The fopen of msvcrt.dll is older than C11's mode "x". */
FILE *platform_open_draft(const char *draft, const char *path) {
  enum { MAY_WRITE = 2 };
  if (_access(path, MAY_WRITE) != 0 && errno == EACCES) return NULL;
  const int file = _open(draft, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  if (file < 0) return NULL;
  FILE *stream = _fdopen(file, "wb");
  if (stream) return stream;
  _close(file);
  (void)remove(draft);
  return NULL;
}

bool platform_flush(FILE *stream) { return fflush(stream) == 0 && _commit(_fileno(stream)) == 0; }

bool platform_rename(const char *draft, const char *path) {
  errno = EACCES;
  return MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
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
  (void)signal(SIGINT, handler ? handle_interrupt : end_as_interrupted);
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

double platform_seconds(void) {
  LARGE_INTEGER ticks, per_second;
  QueryPerformanceCounter(&ticks);
  QueryPerformanceFrequency(&per_second);
  return (double)ticks.QuadPart / (double)per_second.QuadPart;
}
#endif
