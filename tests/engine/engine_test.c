#include "harness.h"

TEST(a_mirror_move_is_found_on_boards_far_beyond_search) {
  EXPECT_ALL(0, {"cuts --board 13x25 --move", "l1-NE"}, {"cuts --board 25x13", "first"},
             {"cuts --board 17x33", "first"}, {"cuts --board 12x12 + cuts --board 12x12", "second"});
}

TEST(a_deep_game_does_not_use_the_c_stack) {
  EXPECT_ALL(0, {"piles 300000 --take 1,3,4 --method plain --value", "value:     1"},
             {"piles 100000 --take 1 --method search --misere --remoteness", "Remoteness:    100000"});
}

TEST(misere_sums_do_not_add_or_cancel) {
  EXPECT_ALL(0, {"nim 1 1 --misere --method search --winner", "first"},
             {"nim 2 2 --misere --method search --winner", "second"},
             {"nim 0 --misere --json", "\"value\":1"});
}

/* A strip two wide is a Nim heap, and the facts of a search hold only values below 62. */
TEST(a_search_may_ask_for_a_large_value) {
  for (int heap = 61; heap < 66; heap += 2)
    expect(format("cuts --rows 2 --cols 58..70 + nim %d --method search %s", heap,
                  "--summary --claim 'value == (cols - 1) xor a'"),
           0, "true in all");
}

TEST(running_out_gives_unknown) {
  EXPECT_ALL(3, {"cuts --board 12x12 --value --timeout 0.05", "unknown"},
             {"cuts --board 12x12 --value --memory 300K --json", "\"winner\":null"},
             {"chomp --board 30x30 --value --memory 1M --json",
              "\"winner\":\"first\",\"outcome\":\"N\",\"value\":null"},
             {"chomp --rows 9 --cols 1..30 --claim 'value>0' --memory 300K --json", "\"holds\":null"});
}

static void keep_value(const solve_answer *answer, void *user) { solve_answer_number(answer, "value", user); }

/* Each budget fails at a different allocation. */
TEST(any_budget_gives_the_right_value_or_none_and_spoils_nothing) {
  static const struct {
    const char *question;
    int64_t value;
  } QUESTIONS[] = {{"cuts --board 4x4 + piles 5 --take 1,3,4", 1},
                   {"chomp --board 2x4 --method plain", 5},
                   {"nim 1 1 2 --misere --method search", 2}};
  for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++)
    for (int bytes = 4096; bytes < 40000; bytes += 128) {
      solve_solver *solver = solve_open();
      int64_t value = -1;
      const solve_status status =
          solve_ask(solver, format("%s --value --all-moves --memory %d", QUESTIONS[i].question, bytes),
                    keep_value, &value);
      assert_true(value == QUESTIONS[i].value || (status == SOLVE_UNKNOWN && value == -1));
      assert_int_equal(solve_ask(solver, format("%s --value", QUESTIONS[i].question), keep_value, &value), 0);
      assert_int_equal(value, QUESTIONS[i].value);
      solve_close(solver);
    }
}

RUN_TESTS(T(a_search_may_ask_for_a_large_value), T(a_mirror_move_is_found_on_boards_far_beyond_search),
          T(a_deep_game_does_not_use_the_c_stack), T(misere_sums_do_not_add_or_cancel),
          T(running_out_gives_unknown), T(any_budget_gives_the_right_value_or_none_and_spoils_nothing))
