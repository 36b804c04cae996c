#include "harness.h"

static bool repeats(const int64_t *entries, size_t count, size_t from, size_t period) {
  for (size_t i = from; i + period < count; i++)
    if (entries[i] != entries[i + period]) return false;
  return true;
}

TEST(the_period_and_its_start_are_the_least) {
  enum { ROWS = 120 };
  Context context;
  context_init(&context);
  for (size_t trial = 0; trial < 2000; trial++) {
    const size_t from = (size_t)random_between(0, 20), period = (size_t)random_between(1, 20);
    int64_t entries[ROWS];
    Pattern pattern = {0};
    for (size_t i = 0; i < ROWS; i++) {
      entries[i] = i < from + period ? random_between(1, 2) : entries[i - period];
      pattern_add(&context, &pattern, (int64_t)i, entries[i]);
    }
    pattern_fit(&context, &pattern);
    assert_true(pattern.period && repeats(entries, ROWS, pattern.preperiod, pattern.period));
    assert_true(pattern.preperiod == 0 || !repeats(entries, ROWS, pattern.preperiod - 1, pattern.period));
    for (size_t less = 1; less < pattern.period; less++) assert_false(repeats(entries, ROWS, from, less));
    VECTOR_FREE(&context, &pattern.entries);
  }
}

TEST(a_pattern_is_said_as_a_person_would) {
  EXPECT_ALL(0, {"hotel --cap 4 --rooms 1..60", "first player wins exactly when rooms mod 8 is 2, 4, 5 or 7"},
             {"cards --upper 2 --lower 3..40", "except that the second player wins when lower is 4"},
             {"piles 0..50 --take 1,3,4 --value", "period 7 from a = 0 on: 0 1 0 1 2 3 2"},
             {"piles 0..300 --take squares --json --summary", "\"status\":\"none\""});
}

RUN_TESTS(T(the_period_and_its_start_are_the_least), T(a_pattern_is_said_as_a_person_would))
