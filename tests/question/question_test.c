#include "harness.h"

#include <string.h>

TEST(ranges_give_every_combination_that_is_a_position) {
  assert_string_equal(run("nim 1..2 n --for n=1..2 --winner").out, "second\nfirst\nfirst\nsecond\n");
  EXPECT_ALL(
      0, {"cards --upper 1..4 --lower 2..4 --total 1", "6, over 6 rows"},
      {"nim 1..4 a..3 --total 1", "6, over 6 rows"},
      {"piles 1..2024 --take 1,4 --where second --total 1 --summary --json", "\"rows\":809,\"total\":809"},
      {"piles 0..30 --take 1..k --for k=1..3 --claim 'value == a mod (k+1)'", "true in all 93 rows"},
      {"nim 0..5 --total remoteness", "5, over 6 rows"});
}

TEST(a_false_claim_names_its_first_counterexample) {
  expect("hotel --cap 3 --rooms 1..200 --claim 'first iff rooms mod 3 == 2'", 0, "true in all 200 rows");
  EXPECT_ALL(1,
             {"hotel --cap 3 --rooms 1..200 --claim 'first iff rooms mod 3 == 1' --json",
              "\"holds\":false,\"checked\":1,\"counterexample\":{\"cap\":3,\"rooms\":1}"},
             {"wythoff 0.. 0.. --claim 'second iff a == 2*b or b == 2*a'",
              "false at a = 2, b = 4: the first player wins, by 2,1"},
             {"hotel --cap 3 --rooms 17 --claim second", "by 1+1"});
}

TEST(a_row_that_is_no_position_refutes_nothing) {
  EXPECT_ALL(0, {"piles 100-n 100-n --for n=0.. --claim 'n < 1000' --timeout 0.3", "true (theorem"},
             {"kings --rows 100-n --cols 1 --for n=1.. --claim 'n < 1000' --timeout 0.3", "true (theorem"},
             {"cram --rows 2 --cols 2*n --for n=1.. --claim 'n < 10^18' --timeout 0.3", "not proved"},
             {"piles 1.. --take 1,2 --claim 'a < 2 * 10^18' --timeout 0.3", "not proved"});
}

TEST(a_periodic_claim_may_use_if_and_lists) {
  EXPECT_ALL(
      0, {"piles 0.. --take 1,2 --summary --claim 'if a mod 3 == 0 then second else first'", "true (proved"},
      {"piles 0.. --take 1,2 --summary --claim 'value == [0, 1, 2][a mod 3 + 1]'", "true (proved"});
  expect("piles 0.. --take 1,2 --summary --claim 'if a < 10^15 then value == a mod 3 else first'", 1,
         "a = 1000000000000002");
}

TEST(a_false_claim_leaves_no_row_out) {
  expect("piles 1..40000 --take 1,3,4 --claim 'a < 3' --csv", 1, "\n40000,");
}

TEST(moves_are_played_first_or_refused_with_the_reason) {
  EXPECT_ALL(0, {"chomp --board 3x3 --after b2", "After b2, the second player wins"},
             {"counting --target 999 --steps 27 --carry --after 999 --winner", "second"},
             {"nim 3 + chomp --board 2x2 --after 1:2 --winner", "second"},
             {"rooks --board 1000000000000x5 --after e5 --winner", "second"});
  EXPECT_ALL(2, {"chomp --board 3x3 --after a1", "poisoned"},
             {"chomp --board 3x3 --after b2 --after c3", "no chocolate"},
             {"hotel --cap 2 --guests 1,2 --after 1+2", "at most 2"},
             {"nim 3 + nim 4 --after 2", "as in 2:b3"},
             {"piles 9 --take 1,4 --after 7", "does not allow taking 2"},
             {"kings --board 8x8 --after a1", "one step"});
}

TEST(bad_input_names_the_word_and_the_mend) {
  EXPECT_ALL(2, {"hotle", "did you mean 'hotel'"}, {"hotel --cpa 3", "did you mean '--cap'"},
             {"hotel --rooms 3", "needs --cap"}, {"hotel -cap 3", "two dashes"},
             {"hotel --cap", "needs a value"}, {"bacth x", "did you mean 'batch'"}, {"nim 5..3", "3..5"},
             {"nim -1", "0 or more"}, {"nim 1 wythoff 1 2", "wythoff"}, {"chomp --board 3", "as in 4x7"},
             {"chomp --rows 3", "--cols too"}, {"cuts --shape '###/#.#/###'", "hole at b2"},
             {"cuts --shape '##/#'", "fill short rows"}, {"cards --upper 5 --lower 3", "less than"},
             {"nim 1 --misere --normal", "keep one"}, {"nim 1 --method fast", "auto, search or plain"},
             {"nim 1 --memory 500", "unit"}, {"nim 1 + nim 2 --claim a==1", "--for"},
             {"nim 1.. --total 1", "give the range an end"},
             {"nim 1 --for n=9*10^18 --claim n+1000000000000000000", "overflows"});
  expect("cuts --shape '###/#.#/##.' --winner", 0, "second");
}

TEST(a_limit_is_refused_at_once) {
  EXPECT_ALL(2, {"nim 10^18+1", "10^18"}, {"nim 99999999999999999999", "10^18"},
             {"cuts --board 257x256", "65,536"}, {"cuts --rows 1..300 --cols 256", "65,536"},
             {"nim 0..10^10", "10^10"}, {"nim 1..10^6 1..a", "10^10"},
             {"hotel --cap 2 --guests 1..10^7", "10^6"});
}

static void start_at_three(solve_sink *sink) { solve_part(sink, (const int64_t[]){3}, 1); }

static void count_down(solve_position position, solve_sink *sink) {
  if (position.words[0] > 0) solve_move_to(sink, (const int64_t[]){position.words[0] - 1}, 1);
}

TEST(a_game_of_the_users_own_joins_the_rest) {
  solve_solver *solver = solve_open();
  solve_game game = {.size = sizeof game, .name = "three", .start = start_at_three};
  assert_int_equal(solve_add_game(solver, &game), SOLVE_BAD_INPUT);
  game.moves = count_down;
  assert_int_equal(solve_add_game(solver, &game), SOLVE_ANSWERED);
  assert_int_equal(solve_ask(solver, "three + nim 1 --claim second", NULL, NULL), SOLVE_ANSWERED);
  assert_int_equal(solve_ask(solver, "three --after 2 --claim first", NULL, NULL), SOLVE_CLAIM_FALSE);
  assert_int_equal(solve_ask(solver, "three --after 1", NULL, NULL), SOLVE_BAD_INPUT);
  solve_close(solver);
}

static void count_down_by(solve_position position, solve_sink *sink) {
  const int64_t step = solve_number(sink, 0);
  if (step > 3) solve_refuse(sink, "too long a step");
  if (position.words[0] >= step) solve_move_to(sink, (const int64_t[]){position.words[0] - step}, 1);
}

static void is_refused(const solve_game *game, const char *question, const char *why) {
  solve_solver *solver = solve_open();
  const solve_status added = solve_add_game(solver, game);
  assert_int_equal(added ? added : solve_ask(solver, question, NULL, NULL), SOLVE_BAD_INPUT);
  if (!strstr(solve_message(solver), why)) fail_msg("%s: %s", question, solve_message(solver));
  solve_close(solver);
}

TEST(a_misuse_of_the_library_gets_no_answer) {
  solve_parameter table[] = {{"step", NULL, SOLVE_NUMBER, 0, 1, 0}, {0}};
  struct {
    solve_game game;
    int64_t later_field;
  } newer = {{sizeof newer, "by", .parameters = table, .start = start_at_three, .moves = count_down_by}, 0};
  is_refused(&newer.game, "by --step 2", "SOLVE_RULE");
  table->flags = SOLVE_RULE;
  is_refused(&newer.game, "by --step 4", "too long a step");

  table->flags = 1 << 9;
  is_refused(&newer.game, "", "flags");
  newer.later_field = 1;
  is_refused(&newer.game, "", "newer library");
}

RUN_TESTS(T(a_periodic_claim_may_use_if_and_lists), T(a_misuse_of_the_library_gets_no_answer),
          T(a_row_that_is_no_position_refutes_nothing), T(a_false_claim_leaves_no_row_out),
          T(ranges_give_every_combination_that_is_a_position),
          T(a_false_claim_names_its_first_counterexample),
          T(moves_are_played_first_or_refused_with_the_reason), T(bad_input_names_the_word_and_the_mend),
          T(a_limit_is_refused_at_once), T(a_game_of_the_users_own_joins_the_rest))
