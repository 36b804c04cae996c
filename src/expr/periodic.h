/* Which expressions in one variable n are periodic, piece by piece. Such an expression is known for every n
 * once it has been evaluated over one period from the start and from each break. */
#ifndef PERIODIC_H
#define PERIODIC_H

#include "expr/expression.h"

typedef enum { TREND_OTHER, TREND_LINEAR, TREND_PERIODIC } TrendKind;

/* A linear trend is slope * n + offset. */
typedef struct {
  TrendKind kind;
  int64_t slope, offset;
} Trend;

static inline bool is_constant(Trend trend) { return trend.kind == TREND_LINEAR && trend.slope == 0; }

/* Gives each of so many linear trends its value at n. An overflow leaves a fault. */
bool trends_at(Context *context, const Trend *trends, size_t count, int64_t n, int64_t *slots);

enum { LONGEST_PERIOD = 1 << 20 };

/* The period and the breaks serve all that has been analysed. The caller frees the breaks. */
typedef struct {
  Context *context;
  const Trend *slots;
  int64_t period; /* Begin with 1. */
  Words breaks;   /* A new piece may begin at each, and at the number after. */
} Periodicity;

Trend trend_of(Periodicity *periodicity, const Expression *expression);

/* Whether it is true or false periodically. */
bool is_periodic_test(Periodicity *periodicity, const Expression *expression);

/* Makes the period a multiple of this one too. False where it would be too long. */
bool include_period(Periodicity *periodicity, int64_t period);

/* The least n from `start` on at which the test fails, if it has been analysed and there is one. */
bool find_failure(Periodicity *periodicity, int64_t start, bool (*test)(int64_t n, void *user), void *user,
                  int64_t *failure);

#endif
