#define _GNU_SOURCE
#include "base/cpu_quota.h"
#include "base/platform.h"
#include "base/text_file.h"
#include "harness.h"

#include <ftw.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
  return status && kind >= 0 && place ? remove(path) : -1;
}

/* It holds only an empty folder, "in". */
static void enter_new_folder(void) {
  (void)nftw(SCRATCH "folder", remove_entry, 8, FTW_DEPTH | FTW_PHYS);
  assert_true(mkdir(SCRATCH "folder", 0777) == 0 && chdir(SCRATCH "folder") == 0 && mkdir("in", 0777) == 0);
}

static bool writes(const char *path, const char *string) {
  Context context;
  context_init(&context);
  return text_file_write(&context, path, &(Text){(char *)string, strlen(string), 0});
}

static void assert_holds(const char *path, const char *string) {
  char *text = read_file(path);
  assert_string_equal(text, string);
  free(text);
  assert_int_equal(access(format("%s.0.part", path), F_OK), -1);
}

static struct stat status_of(const char *path) {
  struct stat status;
  assert_int_equal(lstat(path, &status), 0);
  return status;
}

TEST(writing_keeps_a_symbolic_link) {
  enter_new_folder();
  assert_true(symlink("in/second", "first") == 0 && symlink("../file", "in/second") == 0);
  assert_true(writes("first", "dangling"));
  assert_holds("file", "dangling");
  assert_true(writes("first", "new"));
  assert_holds("file", "new");
  assert_true(S_ISLNK(status_of("first").st_mode) && S_ISLNK(status_of("in/second").st_mode));
  assert_true(symlink(SCRATCH "folder/file", "in/absolute") == 0 && writes("in/absolute", "newer"));
  assert_holds("file", "newer");
  assert_true(symlink("loop", "loop") == 0 && !writes("loop", "") && S_ISLNK(status_of("loop").st_mode));
  assert_true(symlink("/dev/null", "null") == 0 && writes("null", "lost") &&
              S_ISLNK(status_of("null").st_mode));
}

TEST(writing_keeps_the_mode) {
  static const mode_t MODES[] = {0600, 0666, 0750};
  enter_new_folder();
  umask(022);
  assert_true(writes("file", "old"));
  assert_int_equal(status_of("file").st_mode & 0777, 0644);
  for (size_t i = 0; i < COUNT_OF(MODES); i++) {
    assert_true(chmod("file", MODES[i]) == 0 && writes("file", "new"));
    assert_int_equal(status_of("file").st_mode & 0777, MODES[i]);
    FILE *draft = platform_open_draft("draft", "file");
    assert_int_equal(status_of("draft").st_mode & 0777, MODES[i]);
    assert_true(fclose(draft) == 0 && remove("draft") == 0);
  }
}

TEST(writing_keeps_a_hard_link) {
  enter_new_folder();
  assert_true(link(write_file("file", "old"), "twin") == 0 && writes("file", "longer"));
  assert_holds("twin", "longer");
  assert_true(writes("twin", "new"));
  assert_holds("file", "new");
}

TEST(a_failure_leaves_the_old_file_whole) {
  struct rlimit usual;
  enter_new_folder();
  write_file("file", "the old text");
  assert_true(link(write_file("linked", "the old text"), "twin") == 0 && symlink("file", "link") == 0);
  assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR && getrlimit(RLIMIT_FSIZE, &usual) == 0);
  assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
  const bool has_written = writes("link", "shorter") || writes("twin", "shorter") ||
                           platform_replace(write_file("draft", ""), "twin", "longer than the old text", 24);
  assert_true(setrlimit(RLIMIT_FSIZE, &usual) == 0 && !has_written);
  assert_holds("file", "the old text");
  assert_holds("twin", "the old text");
}

/* Root may write anything, so it acts as another user for a while. */
TEST(a_read_only_file_is_refused_and_an_owner_is_kept) {
  const uid_t self = geteuid();
  enter_new_folder();
  assert_true(chmod(".", 0777) == 0 && chmod(write_file("locked", "old"), 0444) == 0 &&
              chmod(write_file("open", "old"), 0666) == 0);
  assert_true(self != 0 || seteuid(NOBODY) == 0);
  const bool is_right = !writes("locked", "new") && writes("open", "new") && writes("theirs", "old");
  const uid_t other = geteuid();
  assert_true(seteuid(self) == 0 && is_right && writes("theirs", "new"));
  assert_holds("locked", "old");
  assert_holds("open", "new");
  assert_true(status_of("open").st_uid == self && status_of("theirs").st_uid == other);
}

TEST(one_file_is_known_by_any_path) {
  static const char *const SAME[][2] = {
      {"file", "./file"},  {"file", "in/../file"}, {"file", "link"},
      {"file", "twin"},    {"new", "new"},         {"new", "./in/../new"},
      {"new", "dangling"}, {"in/new", "door/new"}, {"new", SCRATCH "folder/new"}};
  static const char *const OTHER[][2] = {{"file", "other"},          {"file", "new"}, {"new", "newer"},
                                         {"new", "in/new"},          {"in", "in"},    {"pipe", "pipe"},
                                         {"/dev/null", "/dev/null"}, {"", ""}};
  enter_new_folder();
  write_file("other", "");
  assert_true(link(write_file("file", ""), "twin") == 0 && symlink("file", "link") == 0 &&
              symlink("new", "dangling") == 0 && symlink("in", "door") == 0 && mkfifo("pipe", 0600) == 0);
  for (size_t i = 0; i < COUNT_OF(SAME); i++)
    assert_true(platform_same_file(SAME[i][0], SAME[i][1]) && platform_same_file(SAME[i][1], SAME[i][0]));
  for (size_t i = 0; i < COUNT_OF(OTHER); i++)
    assert_false(platform_same_file(OTHER[i][0], OTHER[i][1]) ||
                 platform_same_file(OTHER[i][1], OTHER[i][0]));
}

static atomic_int interrupts;
static void count_interrupt(int number) { atomic_fetch_add(&interrupts, number == SIGINT); }

TEST(an_interrupt_handler_stays_and_a_read_goes_on) {
  int ends[2] = {0};
  char byte = 0;
  assert_true(signal(SIGINT, SIG_DFL) != SIG_ERR && pipe(ends) == 0);
  platform_on_interrupt(count_interrupt);
  const pid_t child = fork();
  if (child == 0)
    _exit(usleep(50000) || kill(getppid(), SIGINT) || usleep(50000) || write(ends[1], "x", 1) != 1);
  assert_int_equal(read(ends[0], &byte, 1), 1);
  assert_true(waitpid(child, NULL, 0) == child && close(ends[0]) == 0 && close(ends[1]) == 0);
  assert_true(raise(SIGINT) == 0 && atomic_load(&interrupts) == 2);
  platform_on_interrupt(NULL);
  assert_true(signal(SIGINT, SIG_IGN) == SIG_DFL);
  platform_on_interrupt(count_interrupt);
  platform_on_interrupt(NULL);
  assert_true(signal(SIGINT, SIG_DFL) == SIG_IGN);
}

TEST(the_cores_are_those_of_the_affinity) {
#ifdef __linux__
  cpu_set_t usual, one;
  CPU_ZERO(&one);
  CPU_SET((size_t)sched_getcpu(), &one);
  assert_true(sched_getaffinity(0, sizeof usual, &usual) == 0 && sched_setaffinity(0, sizeof one, &one) == 0);
  assert_int_equal(platform_cores(), 1);
  assert_int_equal(sched_setaffinity(0, sizeof usual, &usual), 0);
#endif
}

static long of_eight_cores(const char *listing) {
  return cores_within_quota(8, write_file("listing", listing), ".");
}

TEST(the_cores_are_within_the_quota) {
  enter_new_folder();
  assert_true(mkdir("in/job", 0777) == 0 && mkdir("cpu", 0777) == 0);
  write_file("in/job/cpu.max", "max 100000\n");
  assert_int_equal(of_eight_cores("0::/in/job\n"), 8);
  write_file("in/cpu.max", "250000 100000\n");
  assert_int_equal(of_eight_cores("0::/in/job\n"), 3);
  write_file("in/job/cpu.max", "1000 100000\n");
  assert_int_equal(of_eight_cores("0::/in/job\n"), 1);
  write_file("cpu.max", "900000 100000\n");
  assert_int_equal(of_eight_cores("0::/\n"), 8);
  write_file("cpu.max", "400000 100000\n");
  assert_int_equal(of_eight_cores("0::/\n"), 4);
  write_file("cpu/cpu.cfs_period_us", "50000\n");
  write_file("cpu/cpu.cfs_quota_us", "-1\n");
  assert_int_equal(of_eight_cores("4:cpu,cpuacct:/\n"), 8);
  write_file("cpu/cpu.cfs_quota_us", "100000\n");
  assert_int_equal(of_eight_cores("5:memory:/in\n4:cpu,cpuacct:/docker/1f\n"), 2);
  assert_int_equal(of_eight_cores("3:cpuset:/\nnonsense\n"), 8);
  assert_int_equal(cores_within_quota(8, "missing", "."), 8);
}

static void use_a_megabyte(size_t index, void *pages) {
  volatile char room[1 << 20];
  for (size_t i = 0; index > 0 && i < sizeof room; i += 4096) {
    room[i] = 1;
    *(int *)pages += room[i];
  }
}

TEST(our_threads_have_room_whatever_the_default) {
  int pages = 0;
  platform_run(2, use_a_megabyte, &pages);
  assert_int_equal(pages, 256);
}

RUN_TESTS(T(writing_keeps_a_symbolic_link), T(writing_keeps_the_mode), T(writing_keeps_a_hard_link),
          T(a_failure_leaves_the_old_file_whole), T(a_read_only_file_is_refused_and_an_owner_is_kept),
          T(one_file_is_known_by_any_path), T(an_interrupt_handler_stays_and_a_read_goes_on),
          T(the_cores_are_those_of_the_affinity), T(the_cores_are_within_the_quota),
          T(our_threads_have_room_whatever_the_default))
