/* What the suites share: cmocka, seeded numbers, and ways to ask a question. */
#ifndef HARNESS_H
#define HARNESS_H

#include "question/library.h"

#include <setjmp.h>
#include <stdio.h>

#include <cmocka.h>

#define TEST(name)                                                                                           \
  static void name##_body(void);                                                                             \
  static void name(void **unused) {                                                                          \
    (void)unused;                                                                                            \
    random_seed(#name);                                                                                      \
    name##_body();                                                                                           \
  }                                                                                                          \
  static void name##_body(void)

#define RUN_TESTS(...)                                                                                       \
  int main(void) {                                                                                           \
    const struct CMUnitTest tests[] = {__VA_ARGS__};                                                         \
    return cmocka_run_group_tests(tests, NULL, NULL);                                                        \
  }

#define T(name) cmocka_unit_test(name)

void random_seed(const char *name);
int64_t random_between(int64_t least, int64_t most);

/* Valid for the next 255 calls. */
const char *format(const char *pattern, ...) SOLVE_PRINTF(1, 2);

/* Valid until the next command is run. */
typedef struct {
  int exit;
  const char *out, *err;
} Run;

/* Runs `solve` with words quoted as in a shell. */
Run run(const char *words);
Run run_with_input(const char *words, const char *input, size_t length);

/* Runs it, and fails unless the exit code is this and standard output or error holds the text. */
void expect(const char *words, int exit, const char *text);

typedef struct {
  const char *words, *text;
} Case;

#define EXPECT_ALL(exit, ...)                                                                                \
  do {                                                                                                       \
    static const Case CASES[] = {__VA_ARGS__};                                                               \
    for (size_t each = 0; each < COUNT_OF(CASES); each++) expect(CASES[each].words, exit, CASES[each].text); \
  } while (0)

/* Gives the path. */
const char *write_file(const char *path, const char *text);

/* The caller frees it. */
char *read_file(const char *path);

/* Makes the sum, whose context is the solver's, the position of a question that has no range. False where it
 * is refused. */
bool load(solve_solver *solver, const char *question, Sum *sum);

/* Runs a task of the library, and keeps what it reports. */
solve_status hear(solve_solver *solver, const char *task, const char *words);

/* A field of the last report of its kind, as text: "answer.moves.0.move". NULL where it is absent or null. */
const char *heard(const char *path);

#endif
