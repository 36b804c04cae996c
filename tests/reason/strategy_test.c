/* A user's strategy; what smaller sizes suggest; and boards as people write them. */
#include "generator.h"
#include "harness.h"

#include <string.h>

#define GAME "rules '" SCRATCH "game.rules' "
#define EXAMPLE "rules examples/rules/"

static void use_rules(const char *rules) { write_file(SCRATCH "game.rules", format("%s\n", rules)); }

/* The length of its line, or -1 where it holds. The line must be legal, and a strategy that holds must win.
 */
static int64_t judge(solve_solver *solver, const char *position, const char *strategy) {
  const solve_status status = hear(solver, "ask", format("%s %s --winner", position, strategy));
  if (status > SOLVE_CLAIM_FALSE) fail_msg("%s %s: %s", position, strategy, solve_message(solver));
  const char *player = heard("strategy.player"), *after = "", *move = NULL;
  int64_t length = 0;
  assert_string_equal(heard("strategy.holds"), status ? "0" : "1");
  for (; (move = heard(format("strategy.line.%d", (int)length))); length++)
    after = format("%s --after %s", after, move);
  assert_int_equal(hear(solver, "ask", format("%s%s --method plain --winner", position, after)),
                   SOLVE_ANSWERED);
  if (!status && strcmp(heard("answer.winner"), player) != 0) fail_msg("%s %s", position, strategy);
  return status ? length : -1;
}

/* The same by automata alone, or -2 where they do not soon decide. */
static int64_t judge_by_automata(solve_solver *solver, const char *position, const char *test) {
  Sum sum = {.context = &solver->context};
  Keeping keeping = {0};
  Judgement judgement = {0};
  assert_true(load(solver, position, &sum) &&
              keeping_open(&keeping, &solver->catalogue, &sum, test, sum_structure(&sum)->misere));
  const Budget budget = budget_begin(sum.context, (Limit){.work = 150000});
  read_keeping(&keeping, judgement.player = keeping_start(&keeping, &sum));
  judge_by_digits(&keeping, &judgement);
  const int64_t length = !budget_end(sum.context, budget) || !judgement.ruling ? -2
                         : judgement.ruling == STRATEGY_HOLDS                  ? -1
                                                              : (int64_t)judgement.line.count;
  for (int64_t i = 0; i < length; i++) assert_true(sum_play(&sum, judgement.line.items[i]));
  judgement_free(sum.context, &judgement);
  keeping_close(&keeping);
  sum_free(&sum);
  return length;
}

TEST(automata_judge_a_kept_test_as_the_positions_do) {
  solve_solver *solver = solve_open();
  size_t held = 0, long_lines = 0;
  for (size_t trial = 0; trial < 700; trial++) {
    const bool is_pair = trial % 3 == 0;
    use_rules(fill_in_rules(
        is_pair
            ? "position n, b\nmove n - k, b for k in 1..<1|2|n>\nmove n, b - k for k in "
              "1..<1|2|b><|\nmove n - 1, b - 1>"
            : "position n\nmove n - k for k in <(1)..<1..4>|1, <2..5>|(1)..n / 2|1, primes(n)|powers(2, n)>"
              "<|||\nmisere|\nwinner <1|2|turn> if n $= <0..2>|\nend if n == <1..9>>"));
    const char *position = fill_in(is_pair ? GAME "<0..9> <0..9>" : GAME "<0..40>"),
               *keep = fill_in_rules(
                   is_pair ? "<n == b|even(n) and even(b)|n mod 3 == b mod 3|even(n + b)|n $= b>"
                           : "<n mod <2..5> == <0|0|1>|n mod <3..7> in {0, 2}|power(n + 1, 2)|n @ <0..9>>");
    const int64_t length = judge(solver, position, format("--keep '%s' --method search", keep)),
                  by_automata = judge_by_automata(solver, position, keep);
    if (by_automata > -2 && by_automata != length) fail_msg("%s %s", position, keep);
    held += by_automata == -1;
    long_lines += by_automata > 3;
  }
  assert_true(held > 40 && long_lines > 30);
  solve_close(solver);
}

TEST(a_mirror_that_holds_wins) {
  solve_solver *solver = solve_open();
  size_t held = 0;
  for (size_t trial = 0; trial < 600; trial++)
    held +=
        judge(
            solver,
            fill_in("<place --piece <king|knight|bishop|rook|queen|1,3>|cram --tile '<##|###|##/#.|#./.#>'> "
                    "<--board <1..4>x<1..4>|--shape <figure>> <||--torus> <|||--misere>"),
            fill_in("--mirror <half-turn|left-right|up-down>")) < 0;
  assert_true(held > 60 && held < 500);
  solve_close(solver);
}

TEST(a_strategy_is_judged_at_any_size) {
  use_rules("position a, b\nmove a - 1, b\nmove a, b - 1\nmove a - 1, b - 1");
  EXPECT_ALL(0, {GAME "10^18 10^18 --keep 'even(a) and even(b)'", "holds: the second"},
             {EXAMPLE "half.rules 10^18 --keep 'power(n + 1, 2)'", "holds: the first"},
             {EXAMPLE "tokens.rules 0.. --keep 'tokens mod 5 == 0' --summary", "(proved, for every size)"},
             {EXAMPLE "tokens.rules 0..50 --set bite=2..2 --keep 'tokens mod (bite + 1) == 0' --summary",
              "(proved, in this range)"},
             {EXAMPLE "tokens.rules 1..4 --keep 'tokens == 5'", "not tested"},
             {"piles 1.. 1.. 1.. --keep '(a xor b xor c) == 0' --summary", "(proved, for every size)"},
             {"euclid 12 7 --keep 'a * b == 0 or a != b and abs(a * a - b * b) < a * b' --after 5,7",
              "holds: the second"},
             {"place --piece king --board 9x9 --after e5 --mirror half-turn", "holds"},
             {"place --piece king --board 2019x2019 --after alv1010 --after b7 --mirror half-turn",
              "holds: the first"},
             {"place --piece bishop --board 8x8 --mirror left-right --json",
              "\"holds\":true,\"player\":\"second\",\"status\":\"proved\",\"line\":null"});
  EXPECT_ALL(1, {EXAMPLE "tokens.rules 21 --keep 'tokens mod 3 == 0'", "after 20, the strategy has no move"},
             {EXAMPLE "tokens.rules 0.. --keep 'tokens mod 3 == 0' --summary", "at tokens = 3: after 2,"},
             {EXAMPLE "half.rules 10^18 --keep 'power(n, 2)'", "after 576460752303423488 288230376151711744"},
             {EXAMPLE "tokens.rules 10^18 --keep 'tokens mod 5 == 0' --misere", "too long to show"},
             {"wythoff 10^18 10^18 --keep 'a == b' --winner", "after 0,0, the game is over"},
             {"place --piece bishop --board 8x8 --mirror half-turn --json", "\"line\":[\"a1\"]"},
             {"place --piece bishop --board 1000x1000 --mirror half-turn", "has no move"},
             {"place --piece king --board 40x40 --mirror half-turn --memory 20M", "winner is unknown"});
  EXPECT_ALL(
      2, {"cuts --board 3x3 --keep 1", "--keep is for"}, {"piles 3 --mirror half-turn", "--mirror is for"},
      {"cram --board 3x4 --mirror diagonal", "unknown mirror"},
      {"cram --board 3x4 --mirror rising-diagonal", "a square board"},
      {EXAMPLE "tokens.rules 9 --keep 'n == 1'", "--keep 'n == 1'"},
      {EXAMPLE "tokens.rules 9 --keep 'turn == 1'", "no use of the turn"},
      {EXAMPLE "tokens.rules 9 --keep '9 / (tokens - 9)'", "in the position 9"},
      {EXAMPLE "kayles.rules 9 --keep 'n > 0'", "leaves parts"}, {EXAMPLE "coins.rules --keep 1", "a score"});
}

TEST(a_strategy_settles_what_search_cannot_and_must_end) {
  use_rules("position list xs\nmove put(xs, i, xs[i] - 1) for i in 1..len(xs) if xs[i] > 0\nmove [xs[1] * "
            "7919 mod 10007, xs[2]] if xs[1] == xs[2] + 1\nloops");
  expect(GAME "300 300 --keep 'xs[1] == xs[2]' --memory 4M", 0, "the strategy that was given wins");
  use_rules("position n\nmove n - 1\nmove n + 1 if n == 5\nloops");
  expect(GAME "6 --keep 'even(n)'", 1, "after 5 6, play has come back");
}

TEST(smaller_sizes_give_a_conjecture_and_no_more) {
  use_rules("position n\nmove n - 1 if n * n > 0\nmove n - 2");
  EXPECT_ALL(3, {GAME "10^9+2 --memory 1M", "Conjecture:    the second player wins. This is not proved"},
             {GAME "10^9 --memory 1M --json", "\"winner\":null,"},
             {GAME "10^9 --memory 1M --json", "\"conjecture\":{\"winner\":\"first\""});
  assert_null(strstr(run(GAME "10^9 --memory 1M --method search").out, "Conjecture"));
  use_rules("position n\nmove n - k for k in 1, 3 if n * n > 0");
  expect(GAME "10^9 --memory 1M --explain", 3, "No choice matters on the smaller sizes");
}

TEST(an_explanation_names_the_idea) {
  use_rules("position a, b\nmove i, b | a - i, b for i in 1..a - 1\nmove a, j | a, b - j for j in 1..b - 1");
  EXPECT_ALL(0, {GAME "6 8 --explain", "every play lasts 47 moves"},
             {GAME "10^9 10^8 --explain", "No choice matters on the smaller"},
             {"piles 9 --take 1,3 --explain", "an odd number of moves,\nfrom 3 to 9"},
             {EXAMPLE "tokens.rules 7 --explain",
              "  2:\n      if \"take one\", answer \"take one\", leaving 0, which wins\n"});
  use_rules("position n\nmove n - k for k in 1, 4");
  expect(GAME "7 --explain", 0, "if 6, answer 2\n");
  use_rules("position n, sum\nmove n - 1, sum + k for k in 1, 3\nwinner 1 + sum mod 2 if n == 0");
  expect(GAME "5 0 --explain", 0, "every play ends in a win for player 2");
  assert_null(strstr(run("piles 9 --take 1,2 --explain").out, "No choice"));
}

#define NOUGHTS EXAMPLE "noughts-and-crosses.rules "

TEST(a_board_is_read_as_people_write_it) {
  EXPECT_ALL(0, {NOUGHTS "--shape X../.o./... --after c1", "3 X . .\n"},
             {NOUGHTS "--shape X../.O./..X", "add --turn 2"},
             {NOUGHTS "--shape X../.O./..X --turn 2 --after a1 --all-moves", "moves: 101/020/201\n"},
             {NOUGHTS "--board 3x3 --after .../.X./... --after B3 --winner", "first"},
             {EXAMPLE "tokens.rules 10^18 --after 'Take one' --after take4 --json", "\"winner\":\"second\""},
             {EXAMPLE "coins.rules 1 5 --turn 2", "-4, for the player who began"});
  assert_string_equal(run(NOUGHTS "--shape X../.O./..X --turn 1").err, "");
  EXPECT_ALL(2, {NOUGHTS "--board 3x3 --turn 3", "give 1 or 2"},
             {NOUGHTS "--shape X../.O./... --after a3", "the rules allow only"});
  use_rules("position a, b\nmove a - 1, b says \"take\"\nmove a, b - 1 says \"take\"");
  expect(GAME "2 2 --after take", 2, "it could be 1,2 or 2,1");
  use_rules("position n\nmove n - k for k in 1, 2\nwinner 2 if n <= 1");
  expect(GAME "0.. --turn 2 --summary --claim first --proof '" SCRATCH "proof'", 0, "true (proved");
  expect("verify '" SCRATCH "proof'", 0, "first player always wins");
}

TEST(a_strategy_is_beaten_however_far_out) {
  EXPECT_ALL(
      1, {"piles 0.. --take 1..3 --keep 'a mod 4 == 0 and a != 10^12' --summary", "at a = 1000000000004"},
      {"piles 0.. --take 1..3 --keep 'a mod 4 == 0 or a == 10001' --summary", "at a = 10001"},
      {"piles 2*n --for n=0.. --take 1..3 --keep 'a mod 4 == 0 or a == 100001' --summary", "at n = 50002"});
}

TEST(the_winner_is_told_where_the_strategy_runs_out) {
  expect("piles 10^18 --take 1..3 --keep 'a mod 4 == 0 and a != 8' --timeout 1", 3, "The second player wins");
}

RUN_TESTS(T(a_strategy_is_beaten_however_far_out), T(the_winner_is_told_where_the_strategy_runs_out),
          T(automata_judge_a_kept_test_as_the_positions_do), T(a_mirror_that_holds_wins),
          T(a_strategy_is_judged_at_any_size), T(a_strategy_settles_what_search_cannot_and_must_end),
          T(smaller_sizes_give_a_conjecture_and_no_more), T(an_explanation_names_the_idea),
          T(a_board_is_read_as_people_write_it))
