#include "shapes/forms/dyadic.h"

#include "base/arithmetic.h"
#include "base/bits.h"

#include <stdio.h>

bool refuse_past_64_bits(Context *context) {
  return context_fail(context, FAULT_LIMIT,
                      "a number in the value is past the limit of 64 bits; ask about a smaller game");
}

Dyadic dyadic_add(Context *context, Dyadic a, Dyadic b) {
  Dyadic sum = {0, a.fraction + b.fraction};
  const int64_t carry = sum.fraction < a.fraction, less = minimum(a.whole, b.whole),
                more = maximum(a.whole, b.whole);
  if (checked_add(less, carry, &sum.whole) && checked_add(sum.whole, more, &sum.whole) &&
      (sum.whole > INT64_MIN || sum.fraction))
    return sum;
  refuse_past_64_bits(context);
  return dyadic_of(0);
}

Dyadic dyadic_subtract(Context *context, Dyadic a, Dyadic b) {
  return dyadic_add(context, a, dyadic_negative(b));
}

Dyadic dyadic_half(Context *context, Dyadic a) {
  const int64_t odd = floor_mod(a.whole, 2);
  if (a.fraction % 2 == 0) return (Dyadic){(a.whole - odd) / 2, (uint64_t)odd << 63 | a.fraction >> 1};
  refuse_past_64_bits(context);
  return dyadic_of(0);
}

static unsigned exponent_of(Dyadic a) { return a.fraction ? 64 - lowest_bit(a.fraction) : 0; }
static Dyadic size_of(Dyadic a) { return a.whole < 0 ? dyadic_negative(a) : a; }

bool dyadic_fits(Context *context, Dyadic a) {
  const unsigned exponent = exponent_of(a);
  return (exponent < 64 && size_of(a).whole <= INT64_MAX >> exponent) || refuse_past_64_bits(context);
}

static bool is_past(Dyadic a, End end, int side) {
  return end.exists && side * dyadic_compare(a, end.at) + end.is_open > 0;
}

/* For an interval above 0. Past the integers it halves its step, as on a ruler. */
static Dyadic simplest_above(Context *context, End low, End high) {
  Dyadic at = dyadic_of(low.at.whole);
  if (is_past(at, low, -1)) at = dyadic_add(context, at, dyadic_of(1));
  for (Dyadic step = dyadic_of(1); context_ok(context) && (is_past(at, low, -1) || is_past(at, high, 1));) {
    step = dyadic_half(context, step);
    at = (is_past(at, low, -1) ? dyadic_add : dyadic_subtract)(context, at, step);
  }
  return at;
}

static End negative_end(End end) { return (End){end.exists, end.is_open, dyadic_negative(end.at)}; }

bool dyadic_simplest(Context *context, End low, End high, Dyadic *simplest) {
  const Dyadic zero = dyadic_of(0);
  if (low.exists && high.exists && dyadic_compare(low.at, high.at) + (low.is_open || high.is_open) > 0)
    return false;
  *simplest = is_past(zero, low, -1) ? simplest_above(context, low, high)
              : is_past(zero, high, 1)
                  ? dyadic_negative(simplest_above(context, negative_end(high), negative_end(low)))
                  : zero;
  return true;
}

const char *dyadic_text(Dyadic a, char buffer[DYADIC_SIZE]) {
  const Dyadic size = size_of(a);
  const unsigned exponent = exponent_of(a) % 64;
  if (exponent)
    (void)snprintf(buffer, DYADIC_SIZE, "%s%" PRIu64 "/%" PRIu64, a.whole < 0 ? "-" : "",
                   (uint64_t)size.whole << exponent | size.fraction >> (64 - exponent),
                   UINT64_C(1) << exponent);
  else
    (void)snprintf(buffer, DYADIC_SIZE, "%" PRId64, a.whole);
  return buffer;
}

double dyadic_as_double(Dyadic a) { return (double)a.whole + (double)a.fraction / 0x1p64; }
