/* Inputs on which the fuzzers have made the program hang or crash. */
#include "harness.h"

static void expect_file(const char *command, const char *text, int exit, const char *output) {
  expect(format("%s %s", command, write_file(SCRATCH "input", text)), exit, output);
}

TEST(a_parser_stops_at_its_first_fault) {
  expect_file("rules", "position n\nmove n - 1 sayz \"one\"\n", 2, "'sayz' is not expected");
  expect_file("rules", "position n\nmove n - 1 gains 1 gains 2\n", 2, "'gains' is not expected");
}

RUN_TESTS(T(a_parser_stops_at_its_first_fault))
