/* Exact integer arithmetic. A function with a `result` gives false on overflow. */
#ifndef ARITHMETIC_H
#define ARITHMETIC_H

#include "base/words.h"

/* The largest number that a question may give a game. Nine of them add up without overflow. */
#define LARGEST_NUMBER INT64_C(1000000000000000000)

/* The most that a board of cells may have. */
enum { MOST_CELLS = 65536 };

static inline int64_t minimum(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t maximum(int64_t a, int64_t b) { return a > b ? a : b; }
static inline uint64_t magnitude(int64_t a) { return a < 0 ? 0 - (uint64_t)a : (uint64_t)a; }

static inline bool checked_add(int64_t a, int64_t b, int64_t *result) {
  if (b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b) return false;
  *result = a + b;
  return true;
}

static inline bool checked_subtract(int64_t a, int64_t b, int64_t *result) {
  if (b > 0 ? a < INT64_MIN + b : a > INT64_MAX + b) return false;
  *result = a - b;
  return true;
}

bool checked_multiply(int64_t a, int64_t b, int64_t *result);
bool checked_power(int64_t base, int64_t exponent, int64_t *result);

/* The remainder of division rounded down. The divisor must not be 0. */
static inline int64_t floor_mod(int64_t a, int64_t divisor) {
  const int64_t rest = divisor == -1 ? 0 : a % divisor;
  return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

uint64_t greatest_common_divisor(uint64_t a, uint64_t b);
uint64_t multiply_mod(uint64_t a, uint64_t b, uint64_t modulus);

/* These take n >= 0, and round down. */
int64_t square_root(int64_t n);
int64_t times_golden_ratio(int64_t n);

bool is_square(int64_t n);
bool is_fibonacci(int64_t n);
bool is_power(int64_t n, int64_t base);
bool is_prime(int64_t n);

enum { MOST_PRIME_FACTORS = 63 };

/* The prime factors of n >= 1, ascending and with repeats. Gives their number. */
size_t factorize(int64_t n, int64_t primes[MOST_PRIME_FACTORS]);

/* Appends the divisors of n >= 1, ascending. */
bool list_divisors(Context *context, int64_t n, Words *divisors);

/* Reads the digits at *text, up to LARGEST_NUMBER, and moves past them. False if there are none. */
bool read_number(const char **text, int64_t *number);

/* Whether the text is a comma list of numbers, which then replace `numbers`. */
bool parse_numbers(Context *context, const char *text, Words *numbers);

#endif
