#include "base/arithmetic.h"

#include <ctype.h>

bool checked_multiply(int64_t a, int64_t b, int64_t *result) {
  const uint64_t x = magnitude(a), y = magnitude(b);
  const uint64_t most = (uint64_t)INT64_MAX + ((a < 0) != (b < 0));
  if ((x | y) > INT32_MAX && y != 0 && x > most / y) return false;
  *result = a * b;
  return true;
}

bool checked_power(int64_t base, int64_t exponent, int64_t *result) {
  *result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 && !checked_multiply(*result, base, result)) return false;
    if (exponent > 1 && !checked_multiply(base, base, &base)) return false;
  }
  return true;
}

uint64_t greatest_common_divisor(uint64_t a, uint64_t b) {
  while (b) {
    const uint64_t rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

/* Both factors lie below the modulus, and that below 2^63, so no sum here overflows. */
uint64_t multiply_mod(uint64_t a, uint64_t b, uint64_t modulus) {
  if ((a | b) <= UINT32_MAX) return a * b % modulus;
  uint64_t product = 0;
  for (; b; b /= 2) {
    product += b % 2 ? a : 0;
    product -= product >= modulus ? modulus : 0;
    a = 2 * a >= modulus ? 2 * a - modulus : 2 * a;
  }
  return product;
}

int64_t square_root(int64_t n) {
  uint64_t root = 0;
  for (uint64_t bit = UINT64_C(1) << 31; bit; bit /= 2)
    if ((root | bit) * (root | bit) <= (uint64_t)n) root |= bit;
  return (int64_t)root;
}

typedef struct {
  uint64_t high, low;
} Wide;

static Wide wide_product(uint64_t a, uint64_t b) {
  const uint64_t a0 = a & UINT32_MAX, a1 = a >> 32, b0 = b & UINT32_MAX, b1 = b >> 32;
  const uint64_t inner = a1 * b0 + (a0 * b0 >> 32), outer = a0 * b1 + (inner & UINT32_MAX);
  return (Wide){a1 * b1 + (inner >> 32) + (outer >> 32), a * b};
}

/* Since φ(φ - 1) = 1, a number m >= n is at most nφ exactly when m(m - n) <= n². */
static bool within_golden(int64_t m, int64_t n) {
  const Wide left = wide_product((uint64_t)m, (uint64_t)(m - n)),
             right = wide_product((uint64_t)n, (uint64_t)n);
  return left.high != right.high ? left.high < right.high : left.low <= right.low;
}

/* Floating point only gives the first guess. The exact test settles the result. */
int64_t times_golden_ratio(int64_t n) {
  int64_t m = (int64_t)((double)n * 1.618033988749895);
  while (!within_golden(m, n)) m--;
  while (within_golden(m + 1, n)) m++;
  return m;
}

bool is_square(int64_t n) { return n >= 0 && square_root(n) * square_root(n) == n; }

bool is_fibonacci(int64_t n) {
  uint64_t current = 0, next = 1;
  while (n > 0 && current < (uint64_t)n) {
    next += current;
    current = next - current;
  }
  return n >= 0 && current == (uint64_t)n;
}

bool is_power(int64_t n, int64_t base) {
  if (magnitude(base) < 2) return n == 1 || n == base;
  while (n != 0 && n % base == 0) n /= base;
  return n == 1;
}

static const int64_t SMALL_PRIMES[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

static bool passes_miller_rabin(uint64_t n, uint64_t base) {
  uint64_t odd = n - 1, power = 1;
  while (odd % 2 == 0) odd /= 2;
  for (uint64_t exponent = odd; exponent; exponent /= 2, base = multiply_mod(base, base, n))
    if (exponent % 2) power = multiply_mod(power, base, n);
  if (power == 1) return true;
  for (; odd < n - 1; odd *= 2, power = multiply_mod(power, power, n))
    if (power == n - 1) return true;
  return false;
}

/* No composite below 2^64 passes Miller and Rabin's test for all of the first twelve primes. */
bool is_prime(int64_t n) {
  if (n < 2) return false;
  for (size_t i = 0; i < COUNT_OF(SMALL_PRIMES); i++)
    if (n % SMALL_PRIMES[i] == 0) return n == SMALL_PRIMES[i];
  for (size_t i = 0; i < COUNT_OF(SMALL_PRIMES); i++)
    if (!passes_miller_rabin((uint64_t)n, (uint64_t)SMALL_PRIMES[i])) return false;
  return true;
}

/* A proper factor of a composite, by trial and then by Pollard's rho. */
static uint64_t proper_factor(uint64_t n) {
  for (size_t i = 0; i < COUNT_OF(SMALL_PRIMES); i++)
    if (n % (uint64_t)SMALL_PRIMES[i] == 0) return (uint64_t)SMALL_PRIMES[i];
  for (uint64_t shift = 1;; shift++) {
    uint64_t slow = 2, fast = 2, factor = 1;
    while (factor == 1) {
      slow = (multiply_mod(slow, slow, n) + shift) % n;
      for (int step = 0; step < 2; step++) fast = (multiply_mod(fast, fast, n) + shift) % n;
      factor = greatest_common_divisor(slow > fast ? slow - fast : fast - slow, n);
    }
    if (factor != n) return factor;
  }
}

size_t factorize(int64_t n, int64_t primes[MOST_PRIME_FACTORS]) {
  size_t count = 0;
  while (n > 1) {
    int64_t prime = n;
    while (!is_prime(prime)) prime = (int64_t)proper_factor((uint64_t)prime);
    n /= prime;
    size_t hole = count++;
    for (; hole > 0 && primes[hole - 1] > prime; hole--) primes[hole] = primes[hole - 1];
    primes[hole] = prime;
  }
  return count;
}

bool list_divisors(Context *context, int64_t n, Words *divisors) {
  int64_t primes[MOST_PRIME_FACTORS];
  const size_t factors = factorize(n, primes), first = divisors->count;
  if (!VECTOR_PUSH(context, divisors, 1)) return false;
  for (size_t i = 0, newest = first; i < factors; i++) {
    /* A repeated prime multiplies only the divisors that its last copy made. */
    const size_t from = i > 0 && primes[i] == primes[i - 1] ? newest : first;
    newest = divisors->count;
    for (size_t j = from; j < newest; j++)
      if (!VECTOR_PUSH(context, divisors, divisors->items[j] * primes[i])) return false;
  }
  return context_check(context) && numbers_sort(context, divisors->items + first, divisors->count - first);
}

bool read_number(const char **text, int64_t *number) {
  const char *cursor = *text;
  uint64_t value = 0;
  for (; isdigit((unsigned char)*cursor); cursor++) {
    value = value * 10 + (uint64_t)(*cursor - '0');
    if (value > (uint64_t)LARGEST_NUMBER) return false;
  }
  if (cursor == *text) return false;
  *text = cursor;
  *number = (int64_t)value;
  return true;
}

bool parse_numbers(Context *context, const char *text, Words *numbers) {
  numbers->count = 0;
  for (int64_t number = 0; read_number(&text, &number) && VECTOR_PUSH(context, numbers, number); text++)
    if (*text != ',') return !*text;
  return false;
}
