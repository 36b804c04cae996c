/* Laws on digits as a user meets them: patterns, claims, totals, moves and reasons. */
#include "generator.h"
#include "harness.h"

#include <stdlib.h>
#include <string.h>

#define GAME "rules '" SCRATCH "game.rules' "
#define EXAMPLE "rules examples/rules/"

typedef struct {
  const char *rules, *words, *text;
} RuleCase;

static void use_rules(const char *rules) { write_file(SCRATCH "game.rules", format("%s\n", rules)); }

#define EXPECT_RULES(exit, ...)                                                                              \
  do {                                                                                                       \
    static const RuleCase CASES[] = {__VA_ARGS__};                                                           \
    for (size_t each = 0; each < COUNT_OF(CASES); each++) {                                                  \
      use_rules(CASES[each].rules);                                                                          \
      expect(format(GAME "%s", CASES[each].words), exit, CASES[each].text);                                  \
    }                                                                                                        \
  } while (0)

#define HALF "position n\nmove n - k for k in 1..n / 2"
#define NIM                                                                                                  \
  "position a, b, c\nmove a - k, b, c for k in 1..a\nmove a, b - k, c for k in 1..b\nmove a, b, c - k for "  \
  "k in 1..c"
#define LASKER "position n\nmove n - k for k in 1..n\nmove k | n - k for k in 1..n - 1"
#define NINE                                                                                                 \
  "position left, sum\nmove left - 1, (sum + d) mod 9 for d in 0..9\nwinner (if sum == 0 then 2 else 1) if " \
  "left == 0"
#define COUNTING                                                                                             \
  "position n\ngiven top = 21\ngiven last = top - 1\nstart 0\nmove n + k for k in 1..3 if n + k <= last + 1"

/* Each claim that is printed must then be proved, and must hold in a plain search. */
TEST(a_law_is_put_in_words_and_its_claim_is_true) {
  static const RuleCase CASES[] = {
      {HALF, "0..%s", "n + 1 is a power of 2"},
      {HALF, "1..%s --misere", "n + 1 is 3 times a power of 2"},
      {NIM, "0..%s n 2*n --for n=3", "a is 5"},
      {LASKER, "0..%s --value", "rise by 4"},
      {NINE, "0..%s 0..8", "left is even"},
      {COUNTING, "--set top=1..%s", "top mod 4 is 0"},
      {"position n\nmove n - 1\nmove n / 2 if n > 0", "0..%s", "odd number of zeros in base 2"},
      {"position n\nmove n / 2 if even(n)\nmove n - 1 if odd(n) and n > 1", "1..%s --summary",
       "second player wins"},
      {"position n\nend if n <= 1\nmove (n + k - 1) / k for k in 2, 3", "2..%s", "first digit of"},
      {"position n\nmove n - d for d in divisors(n) if d < n", "1..%s", "n mod 2 is"},
      {"position n, most\nmove n - k, 2 * k for k in 1..min(n, most)", "k k-1 --for k=2..%s",
       "Fibonacci number"},
      {"position n, k\nmove n - j, k for j in 1..k", "0..%s 6", "n mod 7 is 0"},
      {"position a, b\nmove i, b | a - i, b for i in 1..a - 1\nmove a, j | a, b - j for j in 1..b - 1",
       "1..%s 3 --value", "period 2"}};
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    const char *words = CASES[i].words, *end = strstr(words, "%s"),
               *open = format(GAME "%.*s%s --summary", (int)(end - words), words, end + 2);
    use_rules(CASES[i].rules);
    assert_int_equal(hear(solver, "ask", open), SOLVE_ANSWERED);
    if (strcmp(heard("pattern.status"), "proved") != 0 || !strstr(heard("pattern.text"), CASES[i].text))
      fail_msg("%s: %s", open, heard("pattern.text"));
    if (!heard("pattern.as_claim")) continue;
    const char *claim = format("%s", heard("pattern.as_claim"));
    expect(format("%s --claim '%s'", open, claim), 0, "true (proved");
    expect(format(GAME "%.*s60%s --method plain --claim '%s'", (int)(end - words), words, end + 2, claim), 0,
           "true in all");
  }
  solve_close(solver);
}

TEST(piles_have_laws_for_any_set) {
  EXPECT_ALL(0, {"piles 1.. --take 1..pile/2 --summary", "a + 1 is a power of 2 (proved"},
             {"piles 1.. --take 'powers(2)' --summary", "a mod 3 is 0 (proved"},
             {"piles 1.. --take '{primes,1}' --summary", "a mod 4 is 0 (proved"},
             {"piles 1.. --take 'powers(2),powers(3)' --summary", "a mod 5 is 0 (proved"},
             {"piles 0.. 0.. --take 1,3,4 --summary",
              "equal values; those repeat with period 7 from 0 on: 0 1 0 1 2 3 2 (proved"},
             {"piles 10^18 10^18-1 --take 'powers(2)' --value", "value:     1\n"},
             {"piles 10^18 --take 1..pile/2", "576460752303423487 (take 423539247696576513 from"},
             {"piles 10^18 --take 1,3,4 --misere --winner", "second"},
             {"piles 1.. --take 'powers(2)' + nim 1 --summary", "mod 3 is 1 (theorem"});
}

TEST(a_huge_position_has_its_moves) {
  EXPECT_RULES(
      0, {HALF, "10^18 --all-moves", "Winning moves: 576460752303423487\nFound"},
      {HALF, "10^18 --after 576460752303423487 --winner", "second"},
      {HALF, "10^18 --misere --move", "864691128455135231"},
      {NIM, "10^18 10^17 10^16 --all-moves --max-moves 5", "Winning moves: 90286990864089088,"},
      {LASKER, "10^18 5 --after '7|999999999999999993|5' --value", "value:     999999999999999988"},
      {"position n\nmove n - k for k in 1..n if odd(k)", "10^18-1 --all-moves --max-moves 3", "and more"},
      {NINE, "10^18+1-2 4 --move --after 999999999999999998,5", "second player wins"},
      {"position n\nmove n + k for k in -n..-1 if odd(k)", "10^18-1", "Winning move:  999999999999999998"},
      {"position n\nmove n - k for k in squares(n)", "10^18 10^18 --winner", "second"});
  EXPECT_RULES(2, {HALF, "10^18 --after 5", "the rules allow only 999999999999999999 "},
               {HALF, "10^18 --after x", "the rules allow only"});
  static const char MOVES[] = "999999999999999999\nhint\nquit\n";
  use_rules(HALF);
  assert_non_null(strstr(run_with_input("play " GAME "10^18 --first", MOVES, strlen(MOVES)).out,
                         "I play 576460752303423487."));
}

/* Just past the size from which moves are aimed at, and no longer listed. */
TEST(aimed_moves_are_those_of_the_search) {
  static const char *const RULES[] = {
      HALF, "position n\nmove n - k for k in 1, primes(n)",
      "position n\nmove k for k in 0..n - 1 if odd(n - k) and k mod 1000 < 3 or k == n - 1"};
  for (size_t i = 0; i < COUNT_OF(RULES); i++) {
    use_rules(RULES[i]);
    const char *batch = format(GAME "0.. --summary --winner\n" GAME "9002 --all-moves\n");
    const char *found = strstr(run_with_input("batch -", batch, strlen(batch)).out, "Winning moves");
    assert_non_null(found);
    const char *aimed = format("%.*s", (int)(strstr(found, "Found by:      theorem") - found), found);
    expect(GAME "9002 --all-moves --method search", 0, aimed);
  }
}

TEST(claims_are_decided_however_far_out) {
  EXPECT_ALL(
      1, {"piles 1.. 10^12 --claim first --summary", "false at a = 1000000000000: the second"},
      {"piles 1.. 1.. --summary --claim 'first iff b != a or a == 10^12'",
       "at a = 1000000000000, b = 1000000000000"},
      {"nim 1.. 1.. --where 'a > 10^6' --claim second --summary", "at a = 1000001, b = 1:"},
      {"wythoff 1.. 1.. --summary --claim 'first or a < 10^15'",
       "at a = 1000000000000002, b = 618033988749896"},
      {"rooks --rows 1.. --cols 1.. --summary --claim 'value < 2^40'", "rows = 1, cols = 1099511627777"},
      {"octal 0.77 1.. 1.. --summary --claim 'first or a == b or b < 10^9'", "a = 1, b = 1000000000"},
      {EXAMPLE "half.rules 1.. --summary --claim 'first or n < 10^17 or prime(n)'",
       "n = 144115188075855871"});
  EXPECT_ALL(
      0,
      {"wythoff 1.. 1.. --summary --claim 'second implies a != b and max(a, b) <= 2 * min(a, b)'",
       "true (theorem"},
      {"piles 0.. 0.. 0.. --summary --claim 'second implies a + b >= c and even(a + b + c)'",
       "true (theorem"},
      {"piles 1.. --take 1,2 --summary --claim 'power(a, 3) and a > 1 implies second'", "true (proved"},
      {EXAMPLE "half.rules 1.. --summary --claim 'remoteness >= 0' --timeout 0.3", "not proved"},
      {EXAMPLE "tokens.rules 1.. --summary --claim 'bite == 4'", "true (proved"});
}

static const char *counts_of(solve_solver *solver, const char *question) {
  static const char *const FIELDS[] = {"pattern.first",         "pattern.second", "pattern.kept",
                                       "total.total",           "claim.holds",    "claim.checked",
                                       "claim.counterexample.n"};
  const char *counts = format("%d", hear(solver, "ask", question));
  for (size_t i = 0; i < COUNT_OF(FIELDS); i++)
    counts = format("%s %s", counts, heard(FIELDS[i]) ? heard(FIELDS[i]) : "-");
  return counts;
}

/* --value needs every row, and so keeps them from being counted. */
TEST(rows_are_counted_as_they_would_be_answered) {
  solve_solver *solver = solve_open();
  for (size_t trial = 0; trial < 8; trial++) {
    const char *question =
        fill_in_rules("<" EXAMPLE "tokens.rules n-<0..9> --for n=<0..9>..100200|piles n m --take 1,3,4 --for "
                      "n=0..450 --for m=n..451|piles n 2*n 3*n --for n=1..100100"
                      "|wythoff n m --for n=0..330 --for m=1..330> --summary --where '<second|first and "
                      "odd(n)|n mod 7 $ 3>' "
                      "--total '<1|n|3 * n - 7 * first|n / 3 + n mod 5|max(n, 100)>' --claim '<n $ 77|n @= "
                      "0|first or n $ 301>'");
    const char *counted = counts_of(solver, question);
    assert_string_equal(counted, counts_of(solver, format("%s --value", question)));
  }
  solve_close(solver);
  EXPECT_ALL(0, {"piles n 2*n 3*n --for n=1..2^30 --where second --total 1 --summary", "2178309, over"},
             {EXAMPLE "tokens.rules 1..10^18 --summary", "the second 400000000000000000"});
  EXPECT_ALL(2, {EXAMPLE "tokens.rules 1..10^18 --summary --total tokens", "limit of 10^10 rows"},
             {EXAMPLE "tokens.rules 2*n --for n=1..10^18 --summary", "limit"});
}

#define HUGE_ONE "10^18 --winner --memory 4M"

TEST(what_is_out_of_reach_says_why) {
  EXPECT_RULES(3,
               {"position a, b\nmove a - 1, b\n\nmove a, b - 1 if a * b > 5",
                "10^9 10^9 --winner --memory 4M",
                "No law was proved: line 4 multiplies two numbers that vary"},
               {"position n\nmove n - 1\nmove n - isqrt(n) if n > 0", HUGE_ONE, "line 3 uses isqrt"},
               {"position n\nmove n - 1\nmove n + 1 if n == 10^9", HUGE_ONE, "no measure was found"},
               {"position n\nmove n - 1\nmove n - 2 if n mod 1000003 == 0", HUGE_ONE, "line 3 has a factor"},
               {"position n\nmove n - 1 if n mod (if n == 10^6 then 0 else 1) == 0", HUGE_ONE,
                "line 2 may divide by 0"},
               {"position n\nmove n - 1\nmove 0 if n == 10^12", HUGE_ONE, "fails at n = 1000000000000"},
               {"position n\nmove n - 1\nmove n - 2 if n * 4000 > 9 * 10^18", "10^15 --winner --memory 4M",
                "grow too large"});
  EXPECT_RULES(
      0,
      {"position n\nmove n - 1\ndraw if n == 3", "0..99 --explain", "line 3 may end the game with no winner"},
      {"position list xs\nmove drop(xs, i) for i in 1..len(xs)", "1.. 2 --summary --timeout 0.3",
       "has a list"},
      {"position n\nmove n - 1 if n * n > 0", "0..99 --explain", "line 2 multiplies"});
  expect(EXAMPLE "tokens.rules 0..30", 0, "(observed");
}

TEST(an_automaton_without_words_is_shown) {
  solve_solver *solver = solve_open();
  use_rules(NIM);
  assert_int_equal(hear(solver, "ask", GAME "n 4*n 5*n --for n=0.. --summary --svg '" SCRATCH "law.svg'"),
                   SOLVE_ANSWERED);
  assert_non_null(strstr(heard("pattern.text"), "the automaton accepts the digits of n in base 2"));
  assert_string_equal(heard("pattern.automaton.base"), "2");
  for (int64_t n = 0; n < 64; n++) {
    const char *state = "0";
    for (int bit = 5; state && bit >= 0; bit--)
      state = heard(format("pattern.automaton.next.%s.%d", format("%s", state), (int)(n >> bit & 1)));
    assert_int_equal(state &&
                         !strcmp(heard(format("pattern.automaton.accepts.%s", format("%s", state))), "1"),
                     (n ^ 4 * n) == 5 * n);
  }
  char *picture = read_file(SCRATCH "law.svg");
  assert_non_null(strstr(picture, "A double ring accepts"));
  free(picture);
  solve_close(solver);
  expect(GAME "n 4*n 5*n --for n=0.. --summary", 0, "0 yes  0>0");
}

TEST(a_solution_has_its_three_steps) {
  EXPECT_RULES(0, {HALF, "0.. --explain", "the next is 2m + 1"},
               {NIM, "10^18 5 6 --explain", "with k = a - (b xor c)"},
               {"position n, m\nmove n - k, 2 * k for k in 1..min(n, m)", "0.. 0.. --explain",
                "to a losing one.\n\nThis step is too long"},
               {LASKER, "10^18 7 --explain", "lowers n in each part"},
               {NINE, "0.. 0..8 --explain", "the player to move has won"},
               {COUNTING, "--set top=1.. --explain", "Every move lowers top - n"},
               {"position n\nmove n - k for k in powers(2, n)", "0.. --explain", "k mod 3 is not 0"});
}

RUN_TESTS(T(a_law_is_put_in_words_and_its_claim_is_true), T(piles_have_laws_for_any_set),
          T(a_huge_position_has_its_moves), T(aimed_moves_are_those_of_the_search),
          T(claims_are_decided_however_far_out), T(rows_are_counted_as_they_would_be_answered),
          T(what_is_out_of_reach_says_why), T(an_automaton_without_words_is_shown),
          T(a_solution_has_its_three_steps))
