#include "generator.h"
#include "harness.h"

#include <string.h>

#define FILE_NAME SCRATCH "game.rules"

/* A file's text, the rest of the question, and what the output must hold. */
typedef struct {
  const char *rules, *words, *text;
} RuleCase;

#define EXPECT_RULES(exit, ...)                                                                              \
  do {                                                                                                       \
    static const RuleCase CASES[] = {__VA_ARGS__};                                                           \
    for (size_t each = 0; each < COUNT_OF(CASES); each++)                                                    \
      expect(format("rules '%s' %s", write_file(FILE_NAME, CASES[each].rules), CASES[each].words), exit,     \
             CASES[each].text);                                                                              \
  } while (0)

static void keep_value(const solve_answer *answer, void *user) {
  int64_t value = 0;
  assert_true(solve_answer_number(answer, "value", &value));
  int64_t *hash = user;
  hash[0]++;
  hash[1] = (hash[1] * 1009 + value) % 1000000007;
}

TEST(files_agree_with_the_built_in_games) {
  static const char *const PAIRS[][2] = {
      {"wythoff 0..45 0..45", "rules examples/rules/wythoff.rules 0..45 0..45"},
      {"octal 0.77 0..12 0..12 0..6", "rules examples/rules/kayles.rules 0..12 0..12 0..6"},
      {"hotel --cap 1..10 --rooms 0..22", "rules examples/rules/hotel.rules --set cap=1..10 --set n=0..22"},
      {"chomp --lengths p,q,r,s --for p=1..11 --for q=0..p --for r=0..q --for s=0..r",
       "rules examples/rules/chomp.rules p q r s --for p=1..11 --for q=0..p --for r=0..q --for s=0..r"}};
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < 2 * COUNT_OF(PAIRS); i++) {
    int64_t hashes[2][2] = {{0}};
    for (size_t side = 0; side < 2; side++)
      assert_int_equal(
          solve_ask(solver, format("%s --value --winner %s", PAIRS[i / 2][side], i % 2 ? "--misere" : ""),
                    keep_value, hashes[side]),
          0);
    assert_true(hashes[0][0] > 200);
    assert_memory_equal(hashes[0], hashes[1], sizeof hashes[0]);
  }
  solve_close(solver);
}

static int64_t best_of_row(const int64_t *coins, size_t count) {
  return count ? maximum(coins[0] - best_of_row(coins + 1, count - 1),
                         coins[count - 1] - best_of_row(coins, count - 1))
               : 0;
}

static int64_t length_of_play(int64_t heap, bool hurries) {
  int64_t length = heap ? 1 + length_of_play(heap - 1, !hurries) : 0;
  for (int64_t taken = 2; taken <= minimum(heap, 3); taken++)
    length = (hurries ? minimum : maximum)(length, 1 + length_of_play(heap - taken, !hurries));
  return length;
}

TEST(with_a_score_the_winner_hurries_and_the_loser_stalls) {
  for (int64_t i = 0; i < 28; i++)
    expect(format("rules '%s' %" PRId64 " --remoteness",
                  write_file(FILE_NAME,
                             format("position n\nmove n - k for k in 3, 2, 1\nscore %d", i % 2 ? 1 : -1)),
                  i / 2),
           0, format("Remoteness:    %" PRId64 "\n", length_of_play(i / 2, i % 2)));
}

TEST(scores_are_those_of_minimax) {
  for (size_t i = 0; i < 100; i++) {
    int64_t coins[10];
    const size_t count = (size_t)random_between(1, COUNT_OF(coins));
    const char *row = "";
    for (size_t j = 0; j < count; j++) row = format("%s %" PRId64, row, coins[j] = random_between(-9, 30));
    expect(format("rules examples/rules/coins.rules %s --json", row), 0,
           format("\"score\":%" PRId64 ",", best_of_row(coins, count)));
  }
  EXPECT_ALL(
      0,
      {"rules examples/rules/coins.rules --after [15,3,7]",
       "\"first\" is whoever moves next).\nScore:         -3,"},
      {"rules examples/rules/coins.rules --after [8,15,3]", "second player wins"},
      {"rules examples/rules/dots-and-boxes.rules --json --remoteness", "\"score\":2,\"remoteness\":12"});
  EXPECT_RULES(
      0, {"position n\nmove n - 1 gains 1\nmove n - 1 gains 2 again 1", "3 --options", "loses  2@1"},
      {"position n\nmove n - 1 gains 1\nmove n - 1 gains 2 again 1", "3 --after '2@2!'", "Score:         6"},
      {"position n\nmove n - k for k in 1, 2\nscore 1", "6 --remoteness", "Remoteness:    4"});
}

/* Where no play loops, solving backwards must give what the walk gives. */
TEST(retrograde_analysis_agrees_with_the_walk) {
  static const char *const ENDS[] = {"", "misere", "winner 1 + n mod 2 if n < 3\ndraw if n == 7",
                                     "score n * n mod 7 - 3"};
  for (size_t i = 0; i < 80; i++) {
    const char *rules = format(
        "position n\nend if n < %" PRId64 "\nmove n - %" PRId64
        " - turn again n mod 5 == 0\nmove n - k for k in %" PRId64 ", %" PRId64 "\n%s\n",
        random_between(1, 6), random_between(0, 3), random_between(1, 4), random_between(2, 7), ENDS[i % 4]);
    const char *words =
        format("rules '" FILE_NAME "' 0..40 --all-moves %s", i % 4 == 3 ? "" : "--remoteness");
    write_file(FILE_NAME, rules);
    const char *walked = format("%s", run(words).out);
    write_file(FILE_NAME, format("%sloops", rules));
    assert_true(strlen(walked) > 500);
    assert_string_equal(run(words).out, walked);
  }
  EXPECT_RULES(0,
               {"position n\nloops\nend if n == 0\nmove n + 1 if n == 1\nmove 1 if n == 2\nmove 0 if n == 1",
                "1", "move:  0"},
               {"position n\nloops\nmove 1 - n", "0 --remoteness", "draw.\nRemoteness:    none"},
               {"position n\nloops\nmove 1 - n", "0", "Drawing move:  1"});
}

TEST(public_problems_get_their_published_answers) {
  EXPECT_RULES(
      0,
      /* Project Euler 306, 310, 509, 560 and 629. */
      {"position n\nmove i | n - 2 - i for i in 0..n - 2", "1..50 --where first --total 1",
       "Total:         40,"},
      {"position n\nmove n - k for k in squares(n)",
       "x y z --for x=0..29 --for y=x..29 --for z=y..29 --where second --total 1 --summary", " 1160,"},
      {"position n\nmove n - d for d in divisors(n) if d < n",
       "1..10 1..10 1..10 --where first --total 1 --summary", " 692,"},
      {"position n\nmove n - k for k in 1..n if gcd(n, k) == 1",
       "1..9 1..9 1..9 1..9 1..9 --where second --total 1 --summary", " 9964,"},
      {"position n\ngiven k = 2\nmove each p for p in partitions(n) if len(p) in 2..k",
       "p q r s t --for p=1..5 --for q=0..p --for r=0..q --for s=0..r --for t=0..s --set k=2..3 --where "
       "'first "
       "and p+q+r+s+t == 5' --total 1 --summary",
       "Total:         8,"},
      /* Project Euler 477: 4284990 of 4287060. */
      {"position list s\nmove drop(s, i) for i in 1, len(s) if s != [] gains s[i]", "0 45 2070 4284945",
       "Score:         4282920"},
      /* LeetCode 1140 (104 of 115), 1406 and 1690. */
      {"position m, list p\nmove max(m, x), slice(p, x + 1, len(p)) for x in 1..min(2 * m, len(p)) gains "
       "sum(slice(p, 1, x))",
       "1 1 2 3 4 5 100", "Score:         93"},
      {"position list p\nmove slice(p, x + 1, len(p)) for x in 1..min(3, len(p)) gains sum(slice(p, 1, x))",
       "1 2 3 -9", "first player wins"},
      {"position list s\nmove drop(s, i) for i in 1, len(s) if s != [] gains sum(s) - s[i]",
       "7 90 5 1 100 10 10 2", "Score:         122"},
      /* Codeforces 87C. */
      {"position n\nmove each [a..a + k - 1] for k in 2..n for a in 1..n if k * (2 * a + k - 1) == 2 * n "
       "says \"{k} piles\"",
       "100 --all-moves", "9|10|11|12|13|14|15|16 (8 piles)\nFound"});
  expect("rules examples/rules/hex.rules --all-moves", 0,
         "moves: 000/000/001\n               000/100/000\n               000/010/000");
}

TEST(lists_and_grids_are_right) {
  static const char *const TRUE[] = {
      "[1, 2] + [3..5] + [] == [1..5]",
      "[x * y for x in 1, 2 for y in [3, 3] if x > 1] == [6, 6]",
      "sum([]) == 0 and all([]) and not any([])",
      "any([1 / x for x in 1, 0])",
      "min([4, 2]) == 2 and max(1, 5) == 5 and nimsum([1, 3]) == 2",
      "sort([3, 1, 3]) == [1, 3, 3] and unique([3, 1, 3]) == [1, 3]",
      "reverse([1, 2]) == [2, 1] and [5, 6][2] == 6",
      "slice([1..5], -3, 2) == [1, 2] and slice([1], 4, 9) == []",
      "drop([7..10], 3, 1, 3) == [8, 10]",
      "remove([1, 2, 1], 1) == [2, 1] and index([4, 5], 5) == 2 and count([1, 1], 1) == 2",
      "digits(0) == [0] and digits(6, 2) == [1, 1, 0] and number([1, 2]) == 12",
      "grid(2, 2, [1..4])[1, 2] == 4 and grid(1, 1)[0, 1] == -1 and grid(1, 1)[1, 2] == -1",
      "put(grid(2, 3), 2, 1, 7) == grid(2, 3, [7, 0, 0, 0, 0, 0]) and grid(2, 3) != grid(3, 2)",
      "rows(grid(2, 3)) == 2 and 4 in [4] and len(primes(20)) == 8",
      "[len(p) for p in partitions(4)] == [1, 2, 2, 3, 4]",
      "[sum(s) for s in subsets([1, 2, 4])] == [0..7]",
      "[len(unique(groups(grid(2, 2, [1, 0, 0, 1]), n))) for n in 4, 6, 8] == [4, 3, 2]",
      "components(4, [4, 2], [2, 3]) == [1, 2, 2, 2]"};
  for (size_t i = 0; i < COUNT_OF(TRUE); i++) expect(format("nim 1 --claim '%s'", TRUE[i]), 0, "true");
  EXPECT_RULES(
      0,
      {"position n\nlet twice(x) = x + x\nlet k = 1\nlet f(x) = x + k\nmove n - f(0) for k in 5 says "
       "\"{twice([k])} {twice(twice(k))}\"",
       "1", "0 ([5,5] 20)"},
      {"  position n # c\r\n  move n - k\r\n\r\n  \t for k in 1, 2 says \"#{k}\" # c", "2", "0 (#2)"},
      {"position bag p\ngiven k = [1]\nmove drop(p, 1) if p != []",
       "3 1 2 --set k=[4,5] --claim 'p == [1..3] and k[2] == 5'", "true"},
      {"position x, grid g\nstart 4, grid(1, 1)\nmove x - 1, g", "--shape '1(-12)/00' --options",
       "3,1(-12)/00"});
}

/* Only the first position of a file is started by its expressions. */
TEST(a_later_start_is_the_same_as_a_first) {
  static const char *const FILES[][2] = {
      {"position n, m\ngiven g = 2\nmove n - g, m\nmove n, m - 1", "n * 100 + m * 10 + g"},
      {"position list xs\nmove drop(xs, 1) if len(xs) > 0", "number(xs)"},
      {"position bag xs\nmove drop(xs, 1) if len(xs) > 0", "number(xs)"},
      {"position n, list xs\nmove n - 1, xs", "n * 1000 + number(xs)"},
      {"position n\nmove n - 2", "n"}};
  for (size_t i = 0; i < COUNT_OF(FILES); i++) {
    solve_solver *kept = solve_open();
    const char *path = write_file(SCRATCH "start.rules", FILES[i][0]);
    for (size_t round = 0; round < 20; round++) {
      const char *question = format("rules %s %s --total '%s' --options", path,
                                    fill_in("<-1..5> <|<0..5>|<0..5>|<0..5> <0..5>>"), FILES[i][1]);
      const Run fresh = run(format("%s --json", question));
      assert_int_equal(hear(kept, "ask", question), fresh.exit);
      if (fresh.exit) continue;
      assert_non_null(strstr(fresh.out, format("\"total\":%s}", heard("total.total"))));
      if (heard("answer.options.0.move"))
        assert_non_null(
            strstr(fresh.out, format("\"options\":[{\"move\":\"%s\"", heard("answer.options.0.move"))));
    }
    solve_close(kept);
  }
}

TEST(faults_are_located) {
  EXPECT_RULES(
      2,
      {"position n\nmove n - kk for k in 1, 2", "1",
       "game.rules:2:10: unknown name 'kk'; did you mean 'k'?\n    move n - kk for k in 1, 2\n             "
       "^\n"},
      {"position list xs\nlet f(j) = xs[j + 1]\nmove drop(xs, i) for i in 1..len(xs)\n  if f(i) > 0", "1 2 3",
       ":2:12: in the position [1,2,3], j = 3, i = 3: index 4"},
      {"position n\nmove n * 2", "1", ":2:8: in the position 4611686018427387904: a result overflows"},
      {"position n\nmov n", "1", "did you mean 'move'"},
      {"position n, list x\nmove x, n", "1", "expected a number here, and this is a list"},
      {"position a, b\nmove a", "1 1", "the new 'b'"}, {"position n\nmove 1, 2", "1", "only 1 field"},
      {"position n\nmove k for k in primes", "1", "endless"},
      {"position n\nmove [[1]][1]", "1", "do not nest"},
      {"position n\ngiven k = n\nmove 0", "1", "cannot depend"},
      {"position n\nmove 0 | 0\nloops", "1", "independent parts"}, {"", "1", "no position"},
      {"position n\nmove n - 1\nwinner n if 1", "5", "comes out as 5"},
      {"position n\nmove n - 1", "", "has no start"}, {"position a, b\nmove 0, 0", "1", "too few"},
      {"position n\nmove n - 1 gains 1", "1 2", "only one may be given"},
      {"position n\nmove n - 1 gains 1", "1 --misere", "leave out --misere"},
      {"position n\nmove n - 1\nmisere", "1 + nim 1", "add --misere"},
      {"position n\ngiven top = 1\nmove 0", "1 --set tpo=2", "nearest is 'top'"});
}

TEST(endless_play_is_shown_or_stopped) {
  EXPECT_RULES(2, {"position n\nmove (n + 1) mod 3", "0", "cycle: "},
               {"position n\nmove 0 if n == 1\nmove n if n == 1", "1 --winner", "1 -> 1"},
               {"position n\nmove n", "3 3", "3 -> 3"}, {"position n\nmove n", "3 --misere", "3 -> 3"},
               {"position n\nmove turn", "1", "cycle: "},
               {"position n\nmove (n + 1) mod 900000", "0 --winner", " -> ... -> "});
  EXPECT_RULES(
      3, {"position n\nmove n + 1", "0 --memory 2M", "memory ran out"},
      {"position n\nmove len([1..10^15])", "0", "memory ran out"},
      {"position n\nmove 0 for k in 1..10^18 if 0", "0 --timeout 0.05 --method search", "time ran out"});
}

TEST(slips_in_a_file_or_its_position_name_the_mend) {
  EXPECT_RULES(2, {"position n\nmove n - 1", "3 --set k=1", "has no given"},
               {"position n\nmove n - 1 gains 1 if n > 2", "3", "goes before gains"},
               {"position n\ngiven k = 1\nmove n - k", "3 --set k", "write a name, ="},
               {"position n\ngiven k = 1\nmove n - k", "3 --set k=1 --set k=2", "set twice"},
               {"position n\ngiven k = 1, 2\nmove n - 1", "3", "square brackets"},
               {"position n, n\nmove 0, 0", "3 3", "is taken"},
               {"position heap n\nmove 0", "3", "a field is NAME"},
               {"position n\nwinner 3 if n == 0\nmove n - 1", "3", "player 1 or 2"},
               {"position n\nwinner 1 if n == 0\nmove n - 1 gains 1", "3", "score"},
               {"position n\nmisere\nmove n - 1 gains 1", "3", "remove 'misere'"},
               {"position n\nloops\nmove n - 1 gains 1", "3", "grow for ever"},
               {"position n\nstart -1\nmove n - 1", "", "negative number"},
               {"position n\nmove n - 1", "-1", "0 or more"},
               {"position grid g\nmove g if 0", "", "no position is given"},
               {"position grid g\nmove g if 0", "--shape 1y/00", "is digits"},
               {"position grid g\nmove g if 0", "--shape 10/0", "one length"},
               {"position grid g\nmove put(g, 3, 3, 1)", "--board 2x2", "off the grid"},
               {"position bag b\nstart [2, 1]\nmove remove(b, 7)", "", "no 7 to remove"});
  EXPECT_ALL(2, {"nim 1 --claim 'len(digits(5, 1)) > 0'", "base >= 2"},
             {"nim 1 --claim 'rows(grid(0, 2))'", "from 1 to 65,536"},
             {"nim 1 --claim 'rows(grid(2, 2, [1]))'", "needs 4 items"},
             {"nim 1 --claim 'rows(groups(grid(2, 2), 5))'", "4, 6 or 8"},
             {"nim 1 --claim 'len(components(2, [1], [1, 2]))'", "one length"},
             {"nim 1 --claim 'len(components(2, [1], [3]))'", "from 1 to n"});
}

RUN_TESTS(T(with_a_score_the_winner_hurries_and_the_loser_stalls),
          T(slips_in_a_file_or_its_position_name_the_mend), T(files_agree_with_the_built_in_games),
          T(scores_are_those_of_minimax), T(retrograde_analysis_agrees_with_the_walk),
          T(public_problems_get_their_published_answers), T(lists_and_grids_are_right),
          T(a_later_start_is_the_same_as_a_first), T(faults_are_located), T(endless_play_is_shown_or_stopped))
