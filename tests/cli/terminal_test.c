/* The program itself, on a pseudo-terminal. */
#define _XOPEN_SOURCE 700
#include "harness.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
  int terminal;
  pid_t child;
  char seen[1 << 16];
  size_t length;
} Child;

static Child *start(const char *command) {
  static Child child;
  child = (Child){.terminal = posix_openpt(O_RDWR | O_NOCTTY)};
  assert_true(child.terminal >= 0 && grantpt(child.terminal) == 0 && unlockpt(child.terminal) == 0);
  const char *name = ptsname(child.terminal);
  child.child = fork();
  if (child.child > 0) return &child;
  setsid();
  const int own = open(name, O_RDWR);
  for (int stream = 0; stream < 3; stream++) dup2(own, stream);
  (void)signal(SIGINT, SIG_DFL);
  execle("/bin/sh", "sh", "-c", command, PROGRAM, (char *)NULL,
         (const char *[]){"TERM=xterm", "PATH=/usr/bin:/bin", NULL});
  _exit(127);
}

/* With no text, reads to the end. */
static void wait_for(Child *child, const char *text) {
  for (ssize_t count = 1; count > 0 && !(text && strstr(child->seen, text));) {
    count = read(child->terminal, child->seen + child->length, sizeof child->seen - 1 - child->length);
    child->length += count > 0 ? (size_t)count : 0;
  }
  if (text && !strstr(child->seen, text)) fail_msg("wanted %s in:\n%s", text, child->seen);
}

static void type(const Child *child, const char *keys) {
  assert_int_equal(write(child->terminal, keys, strlen(keys)), strlen(keys));
}

static int finish(Child *child) {
  int status = 0;
  wait_for(child, NULL);
  assert_int_equal(waitpid(child->child, &status, 0), child->child);
  close(child->terminal);
  return status;
}

TEST(a_game_is_played_at_the_keyboard) {
  Child *child = start("exec \"$0\" play chomp --board 2x2");
  wait_for(child, "first or second?");
  type(child, "first\n");
  wait_for(child, "Your move: ");
  type(child, "b1\n");
  wait_for(child, "\033[1mI win.");
  assert_int_equal(finish(child), 0);
  child = start("exec \"$0\" play nim 3 --first");
  wait_for(child, "Your move: ");
  type(child, "\004");
  assert_int_equal(finish(child), 0);
}

TEST(colour_is_for_terminals_that_want_it) {
  static const char *const COMMANDS[] = {"\"$0\" chomp --board 2x2", "NO_COLOR=1 \"$0\" chomp --board 2x2",
                                         "\"$0\" chomp --board 2x2 | cat"};
  for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
    Child *child = start(COMMANDS[i]);
    assert_int_equal(finish(child), 0);
    assert_int_equal(strchr(child->seen, '\033') != NULL, i == 0);
  }
}

TEST(long_work_shows_progress_and_can_be_interrupted) {
  Child *child = start("exec \"$0\" cram --rows 9 --cols 1..9 --value --timeout 0");
  wait_for(child, "s left");
  type(child, "\003");
  const int status = finish(child);
  assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
  assert_true(strstr(child->seen, "winner") && strstr(child->seen, "interrupted"));
}

/* The pipe fills while its reader sleeps, and the signal comes twice, as from `timeout`. */
TEST(an_interrupt_on_a_full_pipe_loses_and_splices_nothing) {
  Child *child = start("timeout -s INT 0.5 \"$0\" nim 1..10^9 --json 2>/dev/null | (sleep 1; cat) | "
                       "awk '!/^[{]\"kind\":.*[}]$/ || /.[{]\"kind\"/ { print } END { print $0 }'");
  assert_int_equal(finish(child), 0);
  assert_string_equal(child->seen,
                      "{\"kind\":\"error\",\"line\":null,\"exit\":3,\"message\":\"interrupted\"}\r\n");
}

TEST(a_reader_that_has_seen_enough_is_no_fault) {
  Child *child = start("trap '' PIPE; \"$0\" nim 1..10^9 --winner | head -n 1");
  assert_int_equal(finish(child), 0);
  assert_string_equal(child->seen, "first\r\n");
}

RUN_TESTS(T(an_interrupt_on_a_full_pipe_loses_and_splices_nothing), T(a_game_is_played_at_the_keyboard),
          T(colour_is_for_terminals_that_want_it), T(long_work_shows_progress_and_can_be_interrupted),
          T(a_reader_that_has_seen_enough_is_no_fault))
