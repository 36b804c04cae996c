/* Fractions over a power of 2, in fixed point, so that they compare and add with no common denominator. */
#ifndef DYADIC_H
#define DYADIC_H

#include "base/text.h"

typedef struct {
  int64_t whole;     /* Rounded down. */
  uint64_t fraction; /* In units of 2^-64. */
} Dyadic;

static inline Dyadic dyadic_of(int64_t whole) { return (Dyadic){whole, 0}; }

static inline int dyadic_compare(Dyadic a, Dyadic b) {
  return a.whole != b.whole ? (a.whole < b.whole ? -1 : 1)
                            : (a.fraction > b.fraction) - (a.fraction < b.fraction);
}

static inline int dyadic_sign(Dyadic a) { return dyadic_compare(a, dyadic_of(0)); }

/* No whole part is INT64_MIN unless it has a fraction, so this cannot overflow. */
static inline Dyadic dyadic_negative(Dyadic a) {
  return a.fraction ? (Dyadic){~a.whole, 0 - a.fraction} : dyadic_of(-a.whole);
}

/* One over the denominator, where that is not 1. */
static inline Dyadic dyadic_unit(Dyadic a) { return (Dyadic){0, a.fraction & (0 - a.fraction)}; }

/* Where a result is past 64 bits, these leave a fault that says so, and give 0. */
Dyadic dyadic_add(Context *context, Dyadic a, Dyadic b);
Dyadic dyadic_subtract(Context *context, Dyadic a, Dyadic b);
Dyadic dyadic_half(Context *context, Dyadic a);

/* Whether the numerator fits in 64 bits, with its sign. Otherwise it leaves that fault. */
bool dyadic_fits(Context *context, Dyadic a);
bool refuse_past_64_bits(Context *context);

/* One end of an interval. */
typedef struct {
  bool exists, is_open;
  Dyadic at;
} End;

/* The integer nearest to 0, or else the fraction of least denominator. False where the interval is empty. */
bool dyadic_simplest(Context *context, End low, End high, Dyadic *simplest);

/* In lowest terms: -3/4. It must fit. */
enum { DYADIC_SIZE = 2 * NUMBER_SIZE + 2 };
const char *dyadic_text(Dyadic a, char buffer[DYADIC_SIZE]);

double dyadic_as_double(Dyadic a);

#endif
