/* Each kind of work that threads share, at a size where they start. */
#include "record.h"

TEST(threads_change_no_answer) {
  static const char *const QUESTIONS[] = {"cram --board 3x13 --value", "cuts --board 7x9 --value",
                                          "chomp --board 11x12 --value",
                                          "rules examples/rules/tokens.rules 30000 --set bite=1..60 --value",
                                          "hotel --cap 0..14 --rooms 34 --value --method search"};
  for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++)
    assert_int_equal(digest_of(QUESTIONS[i], "--threads 3", true),
                     digest_of(QUESTIONS[i], "--threads 1", true));
  /* Printed by Piotr Beling's igsolve. */
  expect("chomp --board 12x12 --value --threads 2", 0, "value:     41");
}

RUN_TESTS(T(threads_change_no_answer))
