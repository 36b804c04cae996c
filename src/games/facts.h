/* What is known of a position's value: all of it, or some small values that it is not. */
#ifndef FACTS_H
#define FACTS_H

#include <stdbool.h>
#include <stdint.h>

/* With the top bit set, the other bits are the value. Otherwise bit k says that the value is not k. */
typedef uint64_t Facts;

enum { NO_FACTS = 0, NOT_ZERO = 1, SMALL_VALUES = 62 };

#define ANY_VALUE UINT64_MAX
#define EXACT_BIT (UINT64_C(1) << 63)

static inline Facts exactly(uint64_t value) { return EXACT_BIT | value; }
static inline bool is_exact(Facts facts) { return facts & EXACT_BIT; }
static inline uint64_t value_of(Facts facts) { return facts & ~EXACT_BIT; }

static inline Facts facts_together(Facts a, Facts b) { return is_exact(a) ? a : is_exact(b) ? b : a | b; }

/* Says nothing of a value that is not small. */
static inline Facts anything_but(uint64_t value) {
  return value < SMALL_VALUES ? UINT64_C(1) << value : NO_FACTS;
}

static inline bool rules_out(Facts facts, uint64_t value) {
  return is_exact(facts) ? value_of(facts) != value : (facts & anything_but(value)) != 0;
}

/* Whether the facts say, one way or the other, if the position has this value. */
static inline bool settles(Facts facts, uint64_t value) { return is_exact(facts) || rules_out(facts, value); }

/* In a game with no nim value, a payoff stands where a value would: 1 for a win, 0 for a draw and -1 for a
 * loss. */
enum { LOSS = -1, DRAW = 0, WIN = 1 };

#define EVEN_PAYOFF (INT64_C(1) << 62)

static inline uint64_t from_payoff(int64_t payoff) { return (uint64_t)(EVEN_PAYOFF + payoff); }
static inline int64_t to_payoff(uint64_t value) { return (int64_t)value - EVEN_PAYOFF; }

#endif
