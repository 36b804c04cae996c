/* The deepest questions, on the 128 KB of stack that musl gives a thread. */
#define _POSIX_C_SOURCE 200809L

#include "harness.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SMALL_STACK = 128 << 10, LEVELS = DEEPEST_EXPRESSION - 1 };

#define RULES SCRATCH "rules"
#define OUTPUT SCRATCH "output"

/* Frames are several times larger under a sanitizer, or without optimisation. */
static void skip_where_frames_are_padded(void) {
#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__ || !defined __OPTIMIZE__
  skip();
#endif
}

static void expect_on_small_stack(const char *words, int exit, const char *text) {
  skip_where_frames_are_padded();
  const pid_t child = fork();
  if (child == 0) {
    const struct rlimit cap = {SMALL_STACK, SMALL_STACK};
    if (setrlimit(RLIMIT_STACK, &cap) == 0)
      execle("/bin/sh", "sh", "-c", format("exec %s %s >%s 2>&1", PROGRAM, words, OUTPUT), (char *)NULL,
             (const char *[]){NULL});
    _exit(127);
  }
  int status = 0;
  assert_int_equal(waitpid(child, &status, 0), child);
  char *output = read_file(OUTPUT);
  if (!WIFEXITED(status) || WEXITSTATUS(status) != exit || !strstr(output, text))
    fail_msg("solve %.200s\nwanted exit %d with: %s\ngot status %d:\n%.500s", words, exit, text, status,
             output);
  free(output);
}

TEST(the_largest_bit_boards_are_searched) {
  static const char *const BOARDS[] = {"cram --board 9x9",
                                       "cram --board 15x17",
                                       "cuts --board 16x16 --notch 1",
                                       "cuts --board 5x50",
                                       "place --piece knight --board 15x17",
                                       "place --piece queen --board 16x16"};
  for (size_t i = 0; i < COUNT_OF(BOARDS); i++)
    expect_on_small_stack(format("%s --value --timeout 0.3", BOARDS[i]), 3, "time ran out");
  expect_on_small_stack("cram --board 1x256 --value --threads 3", 0, "first");
  expect_on_small_stack("cuts --board 2x60 --value --threads 3", 0, "first");
}

TEST(chomp_is_swept) {
  expect_on_small_stack("chomp --board 11x12 --value --threads 3", 0, "first");
  expect_on_small_stack("chomp --board 12x13 --all-moves", 0, "first");
}

static const char *nest(const char *before, const char *core, const char *after, int levels) {
  char text[1 << 14] = "";
  for (int i = 0; i <= 2 * levels; i++) {
    const size_t length = strlen(text);
    (void)snprintf(text + length, sizeof text - length, "%s",
                   i < levels    ? before
                   : i == levels ? core
                                 : after);
  }
  return format("%s", text);
}

/* Each is one level round an expression that is 1, with as many operators as the limit allows. */
static const struct {
  const char *before, *after;
} LEVEL[] = {{"1 == 0 + 1 * (", ")"},
             {"(", ") * 1 + 0 == 1"},
             {"1 in 0 + 1 * [", "][1]"},
             {"1 in {0 + 1 * ", "}"},
             {"1 in 0 + 1 * min(1, ", ")"},
             {"1 in 0 + 1 * divisors(", ")[1]"},
             {"1 in 0 + 1 * if 1 then ", " else 0"}};

/* Finding whether a move has a twin runs all the rules again, from within its own loops. */
static const char *rules_with(const char *expression) {
  write_file(RULES, format("position n\nlet same(x) = x\nmove n - 1 %s gains 1\nmove n - 1 if %s\n",
                           nest("for i in 1..1 if i ", "", "", LEVELS), expression));
  return "rules " RULES " 3 --all-moves";
}

TEST(expressions_are_nested_to_the_limit) {
  for (size_t i = 0; i < COUNT_OF(LEVEL); i++) {
    const char *before = LEVEL[i].before, *after = LEVEL[i].after;
    expect_on_small_stack(rules_with(nest(before, "1", after, LEVELS)), 0, "first");
    expect_on_small_stack(rules_with(nest(before, "1 / 0", after, LEVELS)), 2, "division by zero");
    expect_on_small_stack(rules_with(nest(before, "typo", after, LEVELS)), 2, "unknown name");
    expect_on_small_stack(
        format("piles 1.. --take 1,2 --summary --claim 'first or %s'", nest(before, "1", after, LEVELS)), 0,
        "");
  }
  expect_on_small_stack(rules_with(nest("1 in 0 + 1 * same(", "1", ")", LEVELS - 1)), 0, "first");
  expect_on_small_stack(rules_with(nest("1 in 0 + 1 * len([", "1", "])", LEVELS / 2)), 0, "first");
}

TEST(loops_are_nested_to_the_limit) {
  expect_on_small_stack(rules_with(nest("1 in 0 + 1 * [1 for i in 1..1 if ", "1", "][1]", LEVELS / 2)), 0,
                        "first");
  expect_on_small_stack(rules_with(nest("1 in 0 + 1 * [i for i in ", "1", "][1]", LEVELS / 2)), 0, "first");
  expect_on_small_stack(rules_with(nest("1 in 0 + 1 * [", "1", " for i in 1..1][1]", LEVELS / 2)), 0,
                        "first");
  expect_on_small_stack(rules_with(nest("1 if ", "1", "", 2000)), 0, "first");
}

/* A shorthand is compiled again for the types of a call, and so are all those below it. */
TEST(shorthands_are_chained_to_the_limit) {
  const char *text = "position n\nlet f0(x) = x\n";
  for (int i = 1; i < LEVELS; i++)
    text = format("%slet f%d(x) = 1 in 0 + 1 * f%d(x + 0 == 1)\n", text, i, i - 1);
  write_file(RULES, format("%smove n - f%d(1)\n", text, LEVELS - 1));
  expect_on_small_stack("rules " RULES " 3", 0, "first");
}

/* Each level reads the position, so that it must be made into automata. */
TEST(the_prover_reads_or_refuses_what_is_nested) {
  for (size_t i = 0; i < COUNT_OF(LEVEL); i++)
    for (int levels = 12; levels <= LEVELS; levels += 40) {
      write_file(RULES,
                 format("position n\nmove n - k %s if %s\n", nest("for k in 1..n if k == 1 ", "", "", 8),
                        nest(LEVEL[i].before, "min(n, 1)", LEVEL[i].after, levels - 9)));
      expect_on_small_stack("rules " RULES " 1..2 --explain", 0, "Pattern");
    }
  expect_on_small_stack("rules examples/rules/wythoff.rules 10^18 10^17 --explain --proof " SCRATCH "proof",
                        0, "golden");
}

TEST(operators_are_refused_past_their_limit) {
  expect_on_small_stack(rules_with(nest("0 or 1 and 1 == 0 xor 0 + 1 * (", "1", ")", 50)), 0, "first");
  expect_on_small_stack(rules_with(nest("0 or 1 and 1 == 0 xor 0 + 1 * (", "1", ")", 51)), 2, "300 deep");
  expect_on_small_stack(rules_with(nest("(", "1", ") * 1 + 0 xor 0 == 1 and 1 or 0", 50)), 0, "first");
  expect_on_small_stack(rules_with(nest("(", "1", ") * 1 + 0 xor 0 == 1 and 1 or 0", 51)), 2, "300 deep");
}

TEST(deep_games_have_forms_and_a_genus) {
  expect_on_small_stack("piles 20000 20001 --take 1,3,4 --misere --genus", 0, "Genus");
}

TEST(deep_partisan_games_have_values) {
  expect_on_small_stack("piles 20000 --take-left 1,3 --take-right 2 --value --temperature", 0, "Temperature");
  expect_on_small_stack("piles 200000 --take-left 1,3 --take-right 2,3 --misere", 0, "Outcome");
  expect_on_small_stack(format("game '%s' --value --temperature", nest("{0|", "-1", "}", 3000)), 0, "{0|{0|");
  expect_on_small_stack("domineering --board 16x16 --timeout 0.3", 3, "unknown");
}

static void *ask_deep_questions(void *is_right) {
  solve_solver *solver = solve_open();
  *(bool *)is_right =
      solve_ask(solver, "cram --board 15x17 --value --timeout 0.3", NULL, NULL) == SOLVE_UNKNOWN &&
      solve_ask(solver, rules_with(nest("1 in 0 + 1 * [", "1", "][1]", LEVELS)), NULL, NULL) ==
          SOLVE_ANSWERED;
  solve_close(solver);
  return NULL;
}

TEST(the_library_runs_on_a_small_thread) {
  pthread_attr_t attributes;
  pthread_t thread;
  bool is_right = false;
  skip_where_frames_are_padded();
  assert_true(pthread_attr_init(&attributes) == 0 &&
              pthread_attr_setstacksize(&attributes, SMALL_STACK) == 0);
  assert_true(pthread_create(&thread, &attributes, ask_deep_questions, &is_right) == 0 &&
              pthread_join(thread, NULL) == 0);
  pthread_attr_destroy(&attributes);
  assert_true(is_right);
}

RUN_TESTS(T(the_largest_bit_boards_are_searched), T(chomp_is_swept), T(expressions_are_nested_to_the_limit),
          T(loops_are_nested_to_the_limit), T(shorthands_are_chained_to_the_limit),
          T(the_prover_reads_or_refuses_what_is_nested), T(operators_are_refused_past_their_limit),
          T(deep_games_have_forms_and_a_genus), T(deep_partisan_games_have_values),
          T(the_library_runs_on_a_small_thread))
