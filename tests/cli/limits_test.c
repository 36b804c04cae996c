/* Each stated limit is refused in little memory, and what is below them keeps to --memory. */
#define _POSIX_C_SOURCE 200809L

#include "harness.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A file of a head, an item so many times, and a tail; and a question about it, or NULL where it is a batch.
 */
typedef struct {
  const char *head, *item;
  size_t times;
  const char *tail, *question, *text;
} Input;

#define FILE_NAME SCRATCH "input"

static const char *write_input(const Input *input) {
  FILE *file = fopen(FILE_NAME, "wb");
  assert_non_null(file);
  (void)fputs(input->head, file);
  for (size_t i = 0; i < input->times; i++) (void)fputs(input->item, file);
  assert_true(fputs(input->tail, file) >= 0 && fclose(file) == 0);
  return input->question ? input->question : "batch " FILE_NAME;
}

static const Input PAST_A_LIMIT[] = {
    {"piles 10^18+1", "", 0, "", NULL, "10^18"},
    {"cram --board 100001x100001", "", 0, "", NULL, "65,536"},
    {"cram --shape ", "#", 65537, "", NULL, "65,536"},
    {"stones --spaces 10^12", "", 0, "", NULL, "65,536"},
    {"piles", " 7", 8000000, "", NULL, "10^6"},
    {"hotel --cap 3 --guests 1", ",1", 7000000, "", NULL, "10^6"},
    {"hotel --cap 3 --guests 1..10^15", "", 0, "", NULL, "10^6"},
    {"nim 1", " + nim 1", 2000000, "", NULL, "10,000"},
    {"nim ", "0000000000000000", 1 << 20, "1", NULL, "16 MiB"},
    {"position n\n", "# A line that says nothing, but is there a million times over and more.\n", 1 << 20, "",
     "rules " FILE_NAME, "64 MiB"},
    {"nim ", "(", 1000000, "1", NULL, "100"},
    {"nim 1..10^6 1..10^6", "", 0, "", NULL, "10^10"},
};

/* A sanitizer needs far more address space than the cap, and gains nothing from these sizes. */
static void skip_under_a_sanitizer(void) {
#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__
  skip();
#endif
}

static int exit_under_a_cap(const char *words) {
  const pid_t child = fork();
  if (child == 0) {
    const struct rlimit cap = {256 << 20, 256 << 20};
    (void)setrlimit(RLIMIT_AS, &cap);
    _exit(execl("/bin/sh", "sh", "-c", format("exec %s %s >%s 2>&1", PROGRAM, words, SCRATCH "output"),
                (char *)NULL));
  }
  int status = 0;
  assert_int_equal(waitpid(child, &status, 0), child);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

TEST(each_limit_is_refused_within_256_megabytes) {
  skip_under_a_sanitizer();
  for (size_t i = 0; i < COUNT_OF(PAST_A_LIMIT); i++) {
    const int exit = exit_under_a_cap(write_input(&PAST_A_LIMIT[i]));
    char *output = read_file(SCRATCH "output");
    if (exit != 2 || !strstr(output, PAST_A_LIMIT[i].text))
      fail_msg("%s: exit %d, %.300s", PAST_A_LIMIT[i].head, exit, output);
    free(output);
  }
  assert_int_equal(remove(FILE_NAME), 0);
}

/* Without the budget, each of these would pass the cap while it is being read, and blame the machine. */
TEST(reading_a_question_keeps_to_its_budget) {
  static const Input LARGE[] = {
      {"piles 1", "+1", 4000000, " --memory 32M", NULL, ""},
      {"position n\n", "move n-1\n", 1000000, "", "rules " FILE_NAME " 3 --memory 32M", ""}};
  skip_under_a_sanitizer();
  for (size_t i = 0; i < COUNT_OF(LARGE); i++) {
    assert_int_equal(exit_under_a_cap(write_input(&LARGE[i])), 3);
    char *output = read_file(SCRATCH "output");
    assert_non_null(strstr(output, "--memory SIZE"));
    free(output);
  }
}

TEST(a_long_batch_keeps_to_its_budget) {
  solve_solver *solver = solve_open();
  for (int i = 0; i < 6000; i++) {
    assert_int_equal(solve_ask(solver, format("piles 9 --take 1,pile/%d --memory 2M", i + 1), NULL, NULL),
                     SOLVE_ANSWERED);
    assert_true(solver->context.memory_peak <= 2 << 20);
  }
  solve_close(solver);
}

TEST(a_thin_board_takes_work_in_proportion) {
  solve_solver *solver = solve_open();
  Sum sum = {.context = &solver->context};
  assert_true(load(solver, "place --piece rook --board 1x65536", &sum));
  engine_solve(solver->engine, &sum, (Query){METHOD_SEARCH, .want = WANT_KNOWN_VALUE});
  sum_free(&sum);
  assert_true(solver->context.work < (uint64_t)100 * 65536);
  solve_close(solver);
}

RUN_TESTS(T(each_limit_is_refused_within_256_megabytes), T(reading_a_question_keeps_to_its_budget),
          T(a_long_batch_keeps_to_its_budget), T(a_thin_board_takes_work_in_proportion))
