/* Files as users have stored them. They must open in every later release, so add new ones and edit none. */
#include "harness.h"

TEST(a_stored_batch_with_its_rule_files_and_edges_gives_its_answers) {
  const Run result = run("batch tests/stored/batch.txt --winner");
  assert_int_equal(result.exit, 0);
  assert_string_equal(result.out,
                      "one: first\nfirst\nafter: first\nrange: first\nrange: second\nrange: first\n"
                      "file: first\nparts: second\ngraph: first\n");
}

#define VERIFY(number) "verify tests/stored/version-1-" #number ".proof"
#define VERIFY_2(number) "verify tests/stored/version-2-" #number ".proof"

TEST(stored_certificates_verify) {
  EXPECT_ALL(0, {VERIFY(1), "first player wins, by a1-NE"}, {VERIFY(2), "first player wins, by b2-c2"},
             {VERIFY(3), "the score is 8"}, {VERIFY(4), "rooms mod 8 is 2, 4, 5 or 7"},
             {VERIFY(5), "0 1 0 1 2 3 2"}, {VERIFY(6), "second player wins in mis"},
             {VERIFY(7), "the nim value is 3"});
  EXPECT_ALL(0, {VERIFY_2(1), "n + 1 is a power of 2"}, {VERIFY_2(2), "first player wins in mis"},
             {VERIFY_2(3), "the nim value is 0"}, {VERIFY_2(4), "period 12 from n = 71"},
             {VERIFY_2(5), "a mod 4 is 0"}, {VERIFY_2(6), "a Fibonacci number"}, {VERIFY_2(7), "half-turn"},
             {VERIFY_2(8), "symmetry"}, {VERIFY_2(9), "matching"}, {VERIFY_2(10), "paving"},
             {VERIFY_2(11), "threats"});
}

RUN_TESTS(T(a_stored_batch_with_its_rule_files_and_edges_gives_its_answers), T(stored_certificates_verify))
