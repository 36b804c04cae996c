/* `split`, a batch and `join` give what the question alone gives. */
#include "generator.h"
#include "harness.h"

#include <string.h>

#define PARTS SCRATCH "parts"
#define ANSWERS SCRATCH "answers"
#define JOIN "join " PARTS " " ANSWERS

static bool split_and_answer(const char *question) {
  const Run split = run(format("split %s", question));
  if (split.exit) return false;
  write_file(PARTS, split.out);
  const Run batch = run("batch " PARTS " --json");
  if (batch.exit) fail_msg("%s: %s", question, batch.err);
  write_file(ANSWERS, batch.out);
  return true;
}

static const char *copy_of(const char *path) { return format("%s", heard(path) ? heard(path) : "none"); }

static void hold_to_whole(solve_solver *solver, const char *question, int64_t depth) {
  if (hear(solver, "ask", format("%s --all-moves", question)) != SOLVE_ANSWERED) return;
  const char *winner = copy_of("answer.winner"), *value = copy_of("answer.value"),
             *score = copy_of("answer.score");
  const bool has_move = heard("answer.moves.0.move");
  if (!split_and_answer(format("%s --depth %" PRId64, question, depth))) return;
  assert_int_equal(hear(solver, "join", PARTS " " ANSWERS), SOLVE_ANSWERED);
  if (strcmp(winner, copy_of("answer.winner")) != 0 || strcmp(score, copy_of("answer.score")) != 0 ||
      (strstr(question, "--value") && strcmp(value, copy_of("answer.value")) != 0) ||
      has_move != (heard("answer.moves.0.move") != NULL))
    fail_msg("%s, to depth %" PRId64, question, depth);
  const char *move = format("\"move\":\"%s\"", copy_of("answer.moves.0.move"));
  if (has_move) expect(format("%s --all-moves --json", question), 0, move);
}

TEST(the_parts_give_the_whole) {
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < 200; i++) {
    const char *question = random_question();
    if (!strstr(question, "examples/"))
      hold_to_whole(solver, format("%s%s", question, fill_in("<| --misere><| --value>")),
                    random_between(1, 2));
  }
  solve_close(solver);
}

TEST(so_do_those_of_scores_draws_and_cycles) {
  static const char *const RULES[] = {
      "position n\nmove n - k for k in 1..3 gains k * k mod <3..7> again n mod <2..4> == 0",
      "position n\nmove n - k for k in 1, <2..4>\ndraw if n == <1..3>\nwinner <1|2|turn> if n == 0",
      "position n\nloops\nmove n - k for k in 2, <3..5>\nmove n + 1 if n mod <3..4> == 1"};
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < 120; i++) {
    const char *file = write_file(SCRATCH "game", fill_in(RULES[i % COUNT_OF(RULES)]));
    hold_to_whole(solver, format("rules %s %s", file, fill_in("<0..12><|| --turn 2>")), random_between(1, 4));
  }
  solve_close(solver);
}

TEST(equal_parts_come_once) {
  expect("split cram --board 2x2 --json", 0, "part-1");
  assert_null(strstr(run("split cram --board 2x2").out, "part-2"));
  assert_null(strstr(run("split piles 9 --take 1,2 --depth 3").out, "part-5"));
}

TEST(join_says_what_is_still_needed) {
  assert_true(split_and_answer("piles 3"));
  write_file(ANSWERS, run("piles 3 --after 2 --json").out);
  expect(JOIN, 3, "2 of the 3 parts are still needed");
  assert_null(strstr(run(JOIN).out, "--after 2"));
  write_file(SCRATCH "more", run("piles 3 --timeout 9 --after 0 --json").out);
  expect(JOIN " " SCRATCH "more --winner", 0, "first");
  write_file(ANSWERS, run("piles 3 --misere --after 1 --json").out);
  expect(JOIN, 3, "3 of the 3");
}

TEST(bad_input_is_named) {
  EXPECT_ALL(2, {"split piles 1..9", "only one position"}, {"split piles 3 --depth 0", "--depth takes"},
             {"split piles 3 --explain", "leave out --explain"}, {"split piles 0", "no move is left"},
             {"join", "needs the file"}, {"join README.md README.md", "does not begin as a split"});
  assert_true(split_and_answer(format("rules %s 1", write_file(SCRATCH "game", "position n\nmove n - 1"))));
  const char *answer = format("%s", run("batch " PARTS " --json").out), *winner = strstr(answer, "second");
  write_file(ANSWERS,
             format("%s%.*sfirst%s", answer, (int)(winner - answer), answer, winner + strlen("second")));
  expect(JOIN, 2, "line 2: it contradicts");
  write_file(ANSWERS, format("%.60s", answer));
  expect(JOIN, 2, "line 1: it is no whole JSON object");
  write_file(ANSWERS, run("batch " PARTS " --json --misere").out);
  expect(JOIN, 2, "for the whole batch");
  write_file(ANSWERS, answer);
  write_file(SCRATCH "game", "position n\nmove n - 1\nmisere");
  expect(JOIN, 2, "has changed since the split");
  write_file(PARTS, run("split rules " SCRATCH "game 1").out);
  expect(JOIN, 2, "another version of a file");
}

RUN_TESTS(T(the_parts_give_the_whole), T(so_do_those_of_scores_draws_and_cycles), T(equal_parts_come_once),
          T(join_says_what_is_still_needed), T(bad_input_is_named))
