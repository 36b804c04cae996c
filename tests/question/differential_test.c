/* Generated questions: every method, thread count and budget against the plain engine, with certificates.
 * `differential_test COUNT [SEED]` runs as many as asked; tests/differential builds and starts it so. */
#include "base/platform.h"
#include "generator.h"

#include "record.h"

#include <stdlib.h>
#include <string.h>

/* Solvers are kept for a while, so that what one question memoizes is tested by the next. */
enum { QUICK_SLICE = 1500, QUESTIONS_FOR_A_SOLVER = 500 };

static size_t wanted = QUICK_SLICE;
static const char *seed = "";
static struct { size_t compared, unknown, verified, refused; } counts;

static void ask_plain(solve_solver *plain, const char *question, const char *options, Record *result) {
  record(plain, format("%s %s --method plain --threads 1 --winner", question, options), result);
  if (result->status == SOLVE_UNKNOWN) fail_msg("%s: %s", question, solve_message(plain));
}

static const char *after(const char *question, const char *move) {
  return format("%s --after='%s'", question, move);
}

static const char *after_some_moves(solve_solver *plain, const char *question) {
  for (int64_t left = random_between(-3, 3); left > 0; left--) {
    Record options;
    ask_plain(plain, question, "--options", &options);
    if (options.count != 1 || !*options.rows[0].legal) break;
    question = after(question, options.rows[0].legal);
  }
  return question;
}

/* The move must leave what it promises. A move that gains, or moves again, is judged by the score. */
static void check_move(solve_solver *plain, const char *question, const Row *row) {
  Record next;
  ask_plain(plain, after(question, row->move), "", &next);

  const solve_winner left = row->winner == SOLVE_DRAW ? SOLVE_DRAW : SOLVE_SECOND;
  if (next.status || (row->has_score ? next.rows[0].score != row->score : next.rows[0].winner != left))
    fail_msg("%s: %s does not win", question, row->move);
}

static void check_certificate(solve_solver *solver, const char *question, const Row *truth) {
  const char *path = format(SCRATCH "%s.proof", seed);
  const char *asked =
      format("%s --proof %s %s", question, path, truth->value < 0 ? "" : fill_in("<|--value>"));
  if (solve_ask(solver, asked, NULL, NULL) != SOLVE_ANSWERED) {
    if (solver->context.fault != FAULT_PROOF) fail_msg("%s: %s", asked, solve_message(solver));
    return;
  }
  if (hear(solver, "verify", path) != SOLVE_ANSWERED) fail_msg("%s: %s", asked, solve_message(solver));
  /* A range may have one row, but its certificate is for every size. */
  const char *value = heard("verification.value");
  if (!heard("verification.period") &&
      (strcmp(heard("verification.winner"), winner_name(truth->winner)) != 0 ||
       (value && strtoll(value, NULL, 10) != truth->value)))
    fail_msg("%s: the certificate establishes another answer", asked);
  counts.verified++;
}

/* An explanation names the move that its own argument plays. */
static void check_explanation(solve_solver *plain, const char *question, Row truth) {
  static const char BEFORE[] = "\"moves\":[{\"move\":\"";
  const Run result = run(format("%s --explain --json", question));
  const char *move = strstr(result.out, BEFORE);
  if (result.exit) fail_msg("%s --explain: %s", question, result.err);
  if (!move) return;
  move += strlen(BEFORE);
  (void)snprintf(truth.move, sizeof truth.move, "%.*s", (int)strcspn(move, "\""), move);
  check_move(plain, question, &truth);
}

static void check_a_question(solve_solver *plain, solve_solver *tuned) {
  const char *question = random_question();
  if (!strstr(question, "--normal")) question = format("%s %s", question, fill_in("<||--misere>"));
  question = after_some_moves(plain, question);
  const char *asked = fill_in("<|--value> <|--all-moves> <|||--remoteness>");
  if (strstr(question, "--normal")) asked = fill_in("<|--value> <|--all-moves>");
  const char *budget = fill_in("<|||||||--memory <8..200>K>");
  const char *means = fill_in("--method <auto|auto|search> --threads <1..3> <|--winner|--move>");
  Record truth, result;
  ask_plain(plain, question, asked, &truth);
  tuned->context.is_wide = platform_is_wide() && random_between(0, 1);
  record(tuned, format("%s %s %s %s", question, asked, means, budget), &result);
  /* All the deals at once have no move. */
  if (result.status == SOLVE_BAD_INPUT && strstr(solve_message(tuned), "one deal")) return;
  if (!is_faithful(&result, &truth) || (result.status == SOLVE_UNKNOWN && !*budget))
    fail_msg("%s %s %s %s differs from plain. %s", question, asked, means, budget, solve_message(tuned));
  ++*(result.status == SOLVE_UNKNOWN ? &counts.unknown : truth.status ? &counts.refused : &counts.compared);
  if (result.status || result.count != 1) return;
  if (*result.rows[0].move) check_move(plain, question, &result.rows[0]);
  if (random_between(0, 9) == 0) check_certificate(tuned, question, &truth.rows[0]);
  if (random_between(0, 39) == 0) check_explanation(plain, question, truth.rows[0]);
}

TEST(every_game_is_generated) {
  for (const Game *const *game = BUILT_IN_GAMES; *game; game++) {
    const char *const *template = GAME_TEMPLATES, *name = format("%s ", (*game)->base.name);
    while (*template && strncmp(*template, name, strlen(name)) != 0) template ++;
    if (!*template) fail_msg("tests/support/generator.c has no template for %s", name);
  }
}

TEST(generated_questions_agree_with_plain) {
  solve_solver *plain = solve_open();
  random_seed(seed);
  while (counts.compared < wanted) {
    solve_solver *tuned = solve_open();
    for (int64_t i = random_between(1, QUESTIONS_FOR_A_SOLVER); i > 0 && counts.compared < wanted; i--)
      check_a_question(plain, tuned);
    solve_close(tuned);
  }
  solve_close(plain);
  print_message(
      "%zu agree, %zu of them with a certificate; %zu more ran out of memory, and %zu are refused alike\n",
      counts.compared, counts.verified, counts.unknown, counts.refused);
  assert_true(counts.refused < counts.compared / 4);
}

int main(int count, char **words) {
  if (count > 1) wanted = strtoul(words[1], NULL, 10);
  if (count > 2) seed = words[2];
  const struct CMUnitTest tests[] = {T(every_game_is_generated), T(generated_questions_agree_with_plain)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
