#include "harness.h"

#include <string.h>

static void holds(const char *claim) { expect(format("nim 3 --claim '%s'", claim), 0, "true"); }

TEST(operators_bind_and_round_as_documented) {
  static const char *const TRUE[] = {"1 + 2 * 3 == 7",
                                     "2 ^ 3 ^ 2 == 512",
                                     "-2 ^ 2 == -4",
                                     "-7 / 2 == -4",
                                     "-7 mod 3 == 2",
                                     "7 % -3 = -2",
                                     "10 - 3 - 2 == 5",
                                     "1 + 2 xor 3 == 0",
                                     "not 1 == 2",
                                     "1 or 0 and 0",
                                     "0 implies 0 implies 0",
                                     "(0 iff 0) and not (2 iff 0)",
                                     "(if a > 2 then 5 else 6) == 5",
                                     "1 or 1/0",
                                     "not (0 and 1/0)",
                                     "0 implies 1/0",
                                     "if 1 then 1 else 1/0",
                                     "(2 and 3) == 1",
                                     "a <= 3 and a >= 3 and a != 4"};
  for (size_t i = 0; i < COUNT_OF(TRUE); i++) holds(TRUE[i]);
}

TEST(functions_and_sets_are_right) {
  static const char *const TRUE[] = {"min(4,a,9) == 3 and max(1,a) == 3",
                                     "abs(-4) == 4",
                                     "gcd(12,-18) == 6",
                                     "isqrt(10^18-1) == 10^9-1",
                                     "pow(a,a) == 27",
                                     "popcount(255) == 8",
                                     "bitand(6,3) == 2 and bitor(6,3) == 7",
                                     "bit(4,2) and not bit(4,99)",
                                     "valuation(48,2) == 4",
                                     "odd(-3) and even(0)",
                                     "prime(97) and not prime(1)",
                                     "square(49) and fibonacci(55) and not fibonacci(4)",
                                     "power(81,3) and power(1,3) and not power(6,2)",
                                     "divides(a,12) and not divides(0,1)",
                                     "a in {1, 3..5}",
                                     "not a in {5..3}",
                                     "a in {primes}",
                                     "16 in {squares} and 16 in {powers(2)} and not 0 in {squares}",
                                     "a in {divisors(12)} and 8 in {fibonacci}"};
  for (size_t i = 0; i < COUNT_OF(TRUE); i++) holds(TRUE[i]);
}

TEST(a_slip_is_named_with_its_mend) {
  EXPECT_ALL(2, {"nim 3 --claim '1 < a < 5'", "do not chain"}, {"nim 3 --claim 'a/0'", "division by zero"},
             {"nim 3 --claim '10^18*10'", "overflows"}, {"nim 3 --claim frist", "did you mean 'first'"},
             {"nim 3 --claim 'a && 1'", "written 'and'"}, {"nim 3 --claim '(a'", "add ')'"},
             {"nim 3 --claim 2a", "2*n"}, {"nim 3 4 --claim 'a^b'", "xor"}, {"nim 1.5", "two dots"},
             {"nim 3 --claim 'gcd(a)'", "gcd(x,y,...)"}, {"nim 3 --take prime", "did you mean 'primes'"});
}

static const char *nested(int depth) {
  char open[200] = {0}, close[200] = {0};
  memset(open, '(', (size_t)depth);
  memset(close, ')', (size_t)depth);
  return format("nim %s3%s --winner", open, close);
}

TEST(nesting_is_refused_past_its_limit) {
  expect(nested(DEEPEST_EXPRESSION), 0, "first");
  expect(nested(DEEPEST_EXPRESSION + 1), 2, "100 deep");
}

RUN_TESTS(T(operators_bind_and_round_as_documented), T(functions_and_sets_are_right),
          T(a_slip_is_named_with_its_mend), T(nesting_is_refused_past_its_limit))
