#include "base/arithmetic.h"
#include "base/bits.h"
#include "expr/syntax.h"

/* For a function that cannot fail. */
#define TOTAL(name, result)                                                                                  \
  static int64_t name(int64_t x, int64_t y, Context *context) {                                              \
    (void)y;                                                                                                 \
    (void)context;                                                                                           \
    return result;                                                                                           \
  }

TOTAL(least, minimum(x, y))
TOTAL(greatest, maximum(x, y))
TOTAL(bit_and, (x & y))
TOTAL(bit_or, x | y)
TOTAL(nim_sum, x ^ y)
TOTAL(odd, x % 2 != 0)
TOTAL(even, x % 2 == 0)
TOTAL(square, is_square(x))
TOTAL(fibonacci, is_fibonacci(x))
TOTAL(power, is_power(x, y))
TOTAL(divides, x == 0 ? y == 0 : floor_mod(y, x) == 0)

static int64_t outside(Context *context, const char *call, const char *domain) {
  return context_fail(context, FAULT_INPUT, "%s needs %s; guard it with 'if' or 'and'", call, domain);
}

static int64_t gcd(int64_t x, int64_t y, Context *context) {
  const uint64_t divisor = greatest_common_divisor(magnitude(x), magnitude(y));
  return divisor > INT64_MAX ? overflow(context) : (int64_t)divisor;
}

static int64_t absolute(int64_t x, int64_t unused, Context *context) {
  (void)unused;
  return x == INT64_MIN ? overflow(context) : (int64_t)magnitude(x);
}

static int64_t prime(int64_t x, int64_t unused, Context *context) {
  (void)unused;
  return context_work(context, highest_bit((uint64_t)x | 1)) && is_prime(x);
}

static int64_t isqrt(int64_t x, int64_t unused, Context *context) {
  (void)unused;
  return x < 0 ? outside(context, "isqrt(x)", "x >= 0") : square_root(x);
}

static int64_t popcount(int64_t x, int64_t unused, Context *context) {
  (void)unused;
  return x < 0 ? outside(context, "popcount(x)", "x >= 0") : count_bits((uint64_t)x);
}

static int64_t bit(int64_t x, int64_t index, Context *context) {
  if (index < 0) return outside(context, "bit(x,i)", "i >= 0");
  return (int64_t)((uint64_t)x >> minimum(index, 63) & 1);
}

static int64_t valuation(int64_t x, int64_t base, Context *context) {
  if (x == 0 || base < 2) return outside(context, "valuation(x,p)", "x != 0 and p >= 2");
  int64_t times = 0;
  for (; x % base == 0; x /= base) times++;
  return times;
}

/* The least term, where x is a sum of Fibonacci numbers with no two neighbours. Greed finds that sum. */
static int64_t zeckendorf(int64_t x, int64_t unused, Context *context) {
  (void)unused;
  if (x < 0) return outside(context, "zeckendorf(x)", "x >= 0");
  uint64_t rest = (uint64_t)x, term = 1, next = 2;
  for (; next <= rest; term = next - term) next += term;
  for (; rest && term != rest; term = next - term, next -= term)
    if (term < rest) rest -= term;
  return (int64_t)rest;
}

const Function FUNCTIONS[] = {
    {"min", "(x,y,...)", 2, true, least},
    {"max", "(x,y,...)", 2, true, greatest},
    {"gcd", "(x,y,...)", 2, true, gcd},
    {"bitand", "(x,y,...)", 2, true, bit_and},
    {"bitor", "(x,y,...)", 2, true, bit_or},
    {"nimsum", "(x,y,...)", 2, true, nim_sum},
    {"abs", "(x)", 1, false, absolute},
    {"isqrt", "(x)", 1, false, isqrt},
    {"popcount", "(x)", 1, false, popcount},
    {"pow", "(x,n)", 2, false, raise_to},
    {"bit", "(x,i)", 2, false, bit},
    {"valuation", "(x,p)", 2, false, valuation},
    {"zeckendorf", "(x)", 1, false, zeckendorf},
    {"odd", "(x)", 1, false, odd},
    {"even", "(x)", 1, false, even},
    {"prime", "(x)", 1, false, prime},
    {"square", "(x)", 1, false, square},
    {"fibonacci", "(x)", 1, false, fibonacci},
    {"power", "(x,base)", 2, false, power},
    {"divides", "(d,x)", 2, false, divides},
    {0},
};
