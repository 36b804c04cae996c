/* What is said of a range, and which move is named, must never mislead. */
#include "generator.h"
#include "record.h"

#include <string.h>

#define RULES "rules '" SCRATCH "game.rules' "

static void write_rules(const char *text) { write_file(SCRATCH "game.rules", text); }

TEST(the_largest_value_covers_a_law_or_says_how_far_it_looked) {
  EXPECT_ALL(0, {"octal .16 1.. --value --summary", "Largest value: 23\n"},
             {"octal .16 1.. --value --summary --json", "\"max_value\":23,\"text\""},
             {"octal .77 1..20 --value", "Largest value: 7, up to a = 20, and 8 further on\n"},
             {"grundy 1..20 --value --json", "\"max_value\":4,\"max_value_to\":20"},
             {"nim 0..3 0..3 --value", "Largest value: 3, in these 16 rows"});
}

TEST(claims_are_compared_by_meaning) {
  expect("piles 1.. 10^12 --for second=0 --summary --claim 'second iff a == b'", 1,
         "false at a = 1000000000000");
  assert_null(strstr(run("piles 1.. 1.. --for second=0 --summary").out, "As a claim"));
  EXPECT_ALL(
      0, {"piles 1.. 1.. --summary --claim 'first iff b != a'", "true (theorem"},
      {"piles 1.. 1.. --summary --claim 'value == b xor a and not draw'", "true (theorem"},
      {"piles n m --for n=1.. --for m=1.. --summary --claim 'second' --where 'n == m'", "true (theorem"},
      {"piles 1.. 1.. --summary --claim 'first iff b != a or a * b == 10^12' --timeout 0.3", "not proved"},
      {"piles 1.. 1.. --for second=1 --summary --claim 'second iff a == b' --where 'a == b or a * b > 10^12' "
       " "
       "--timeout 0.3",
       "not proved"});
}

TEST(a_formula_says_whose_names_it_uses) {
  EXPECT_ALL(0, {"nim a+1 --for a=1..4 --value", "the value is a, in the game's own numbers and not"},
             {"nim a a+b --for a=1..3 --for b=1..3 --value", "a xor b, in the game's own numbers"},
             {"nim a b --for a=1..3 --for b=1..3 --value", "a xor b (theorem"},
             {"piles 0..7 0..7 0..7 --take 1..4 --summary", "the XOR of the piles' remainders mod 5 is 0"},
             {"piles 3*n+2 --for n=1..30 --value --method search", "on the value is 3 * n + 2 (observed"});
}

TEST(a_verdict_names_its_where) {
  EXPECT_ALL(0,
             {"nim 1.. 1.. --where 'a * b > 10^12' --claim second --summary --timeout 0.3",
              "keeps no row for open variables up to"},
             {"piles 1.. --take 1..3 --where 'a < 0' --claim second --summary", "keeps no row\n"});
  EXPECT_ALL(0, {"piles 1.. --take 1..3 --where 'a<0' --summary --claim 'first and second'", "not tested"},
             {"piles 1.. 1.. --where 'a<0' --summary --claim 'first iff a != b' --json",
              "\"checked\":0,\"status\":\"none\""},
             {"piles 1.. --take 1..3 --where 'a>10^12' --summary --claim 'first or second'",
              "true (proved, for a from 1 on), where a>10^12"},
             {"piles 1..99 --take 1..3 --where 'a < 9' --claim a", "true in all 8 rows, where a < 9"},
             {"piles 1..99 --take 1..3 --where 'a < 9'", "the second 24; --where keeps 8"});
}

TEST(a_set_that_reaches_past_the_limit_has_no_law) {
  EXPECT_ALL(0, {"piles 0..50 --take 1,2,10^18+2 --value --summary", "(observed"},
             {"piles 0..50 --take 1..10^18 --summary", "(observed"},
             {"piles 0..50 --take 1.. --summary", "(theorem"},
             {"piles 10^18 --take 1,2,10^18+2 --value", "value:     1"});
  expect("piles 0..9 --take 1,2,10^18+2 --proof '" SCRATCH "proof'", 3, "no certificate");
  for (int is_false = 0; is_false < 2; is_false++) {
    write_file(SCRATCH "proof", format("solve certificate 1\nquestion: piles 0.. --take 1%s\nclaim: period 2 "
                                       "from 1\n3 has-value 1\n2 has-value 0\n1 has-value 1\n0 has-value 0\n",
                                       is_false ? ",10^18+2" : ""));
    expect("verify '" SCRATCH "proof'", is_false, is_false ? "does not follow" : "Verified");
  }
}

TEST(exceptions_that_keep_coming_make_no_pattern) {
  write_rules("given n = 2\nposition k\nstart 1\nmove k + 1 if k < n\nmove 2 * k if 2 * k <= n\n");
  for (int last = 110; last < 2048; last = 4 * last + 5)
    expect(format(RULES "--set n=1..%d --summary", last), 0, "no pattern");
  expect("piles 0..300 --take 2,4,7 --method search --summary", 0, "(observed");
}

TEST(draws_are_named_and_guesses_are_short) {
  write_rules("position n\nmove n - 1\ndraw if power(n, 2)\nwinner 2 if n > 0\n");
  expect(RULES "1..40 --summary", 0, "the game is a draw at n = 1, 2, 4, 8, 16, 32\n");
  write_rules("position ones, twos\nmove ones - 1, twos\n");
  EXPECT_ALL(0, {RULES "0..20 0..20 --summary", "exactly when ones is even"},
             {RULES "0..20 0..20 --summary --value", "the value is ones mod 2"});
  write_rules("position a, b\nmove a - k, b for k in 1, 2 if b mod 3 != 1\nmove a - 1, b if a mod 3 == "
              "1\nend if b mod 3 == 2\n");
  expect(RULES "0..30 0..30 --summary", 0, "(a, b) mod 3 is ");
}

TEST(an_open_range_says_where_it_stopped) {
  EXPECT_ALL(0,
             {"cram --rows 2*n+1 --cols 2*n+1 --for n=1.. --memory 1M --timeout 60",
              "Stopped:       at n = 3: memory ran out; allow more with --memory"},
             {"cram --rows 2*n+1 --cols 2*n+1 --for n=1.. --threads 1 --json",
              "\"stopped\":\"at n = 3: it needs more time"});
  assert_null(strstr(run("hotel --cap 4 --guests 1,1,n --for n=1.. --summary").out, "Stopped"));
}

TEST(an_extra_never_costs_the_answer) {
  expect("cram --board 2x101 --timeout 0.2", 0, "The first player wins");
}

/* With --remoteness any move must lower it by one, and without it a win in one must be taken. */
TEST(the_move_named_is_a_quickest_or_a_win_in_one) {
  solve_solver *solver = solve_open();
  size_t at_once = 0;
  for (size_t i = 0; i < 1200; i++) {
    const char *question = random_question();
    Record asked, plain, next;
    if (strstr(question, "--normal")) continue;
    question = format("%s %s", question, fill_in("<|||--misere>"));
    record(solver, format("%s --remoteness --method %s", question, fill_in("<auto|search>")), &asked);
    if (asked.status || asked.count != 1 || asked.rows[0].winner != SOLVE_FIRST || !*asked.rows[0].move)
      continue;
    record(solver, format("%s --move", question), &plain);
    at_once += asked.rows[0].remoteness == 1;
    const char *move = asked.rows[0].remoteness == 1 ? plain.rows[0].move : asked.rows[0].move;
    record(solver, format("%s --after='%s' --remoteness --method plain", question, move), &next);
    if (next.rows[0].remoteness != asked.rows[0].remoteness - 1) fail_msg("%s: %s is slow", question, move);
  }
  assert_true(at_once > 20);
  solve_close(solver);
  EXPECT_ALL(0, {"wythoff 7 7 --remoteness", "move:  0,0"}, {"wythoff 10^18 10^18", "move:  0,0"},
             {"wythoff 7 7 --explain", "move:  0,0"});
  assert_non_null(strstr(run_with_input("play wythoff 7 7 --first", "hint\n", 5).out, "by 0,0"));
  expect("play wythoff 7 7 --second", 0, "I play 0,0");
}

TEST(explanations_say_who_won_and_give_no_advice_that_fails) {
  write_rules("position n\nmove n - 1\nwinner 2 if n == 0\n");
  EXPECT_ALL(0,
             {RULES "1 --explain", "where the second player has won, as the rules say 'winner 2 if n == 0'"},
             {"digits --length 1 --digits 5 --modulus 5 --explain",
              "the first player has won, as 5 divides the number"},
             {"rules examples/rules/hex.rules --shape 000/021/200 --explain", "which wins"});
  write_rules("position n\nmove n\nloops\n");
  assert_null(strstr(run(RULES "1 --explain").out, "--proof"));
  assert_null(strstr(run("discard --n 2 --method search --explain").out, "--proof"));
}

TEST(a_message_names_what_was_typed) {
  EXPECT_ALL(2, {"chomp --board 0x5", "--board 0x5: a side of 0"}, {"kings --board 5x0", "--board 5x0"},
             {"chomp --rows 0 --cols 5", "--rows: 0"}, {"nim 1 --claim 'floor(a/2)'", "write a / b"},
             {"nim 1 --claim 'sqrt(a)'", "isqrt(x)"},
             {"nim 1 --claim 'totient(a)'", "solve help expressions"});
}

RUN_TESTS(T(the_largest_value_covers_a_law_or_says_how_far_it_looked), T(claims_are_compared_by_meaning),
          T(a_formula_says_whose_names_it_uses), T(a_verdict_names_its_where),
          T(a_set_that_reaches_past_the_limit_has_no_law), T(exceptions_that_keep_coming_make_no_pattern),
          T(draws_are_named_and_guesses_are_short), T(an_open_range_says_where_it_stopped),
          T(an_extra_never_costs_the_answer), T(the_move_named_is_a_quickest_or_a_win_in_one),
          T(explanations_say_who_won_and_give_no_advice_that_fails), T(a_message_names_what_was_typed))
