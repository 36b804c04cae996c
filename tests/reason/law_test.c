/* Laws, the claims that they decide, and patterns that are only guessed. */
#include "harness.h"

#include <string.h>

static const char *json_string(const char *json, const char *key) {
  const char *found = strstr(json, format("\"%s\":\"", key));
  if (!found) fail_msg("no %s in %s", key, json);
  found = found ? found + strlen(key) + strlen("\"\":\"") : "";
  return format("%.*s", (int)strcspn(found, "\""), found);
}

/* The pattern has this status, and its claim holds for the plain engine. */
static void check_pattern(const char *question, const char *status) {
  const char *json = format("%s", run(format("%s --summary --json", question)).out);
  if (strcmp(json_string(json, "status"), status) != 0) fail_msg("%s: %s", question, json);
  expect(format("%s --summary --method plain --claim '%s'", question, json_string(json, "as_claim")), 0,
         "true in all");
}

TEST(theorems_agree_with_plain) {
  static const char *const QUESTIONS[] = {"cuts --rows 4 --cols 1..6 --notch 1",
                                          "cuts --rows 1..6 --cols 4 --notch 1",
                                          "cuts --rows n+4 --cols n+4 --notch n --for n=0..1",
                                          "cards --upper 1..30 --lower 2..30",
                                          "cards --upper 4 --lower 5..40",
                                          "rooks --rows 1..20 --cols 1..20",
                                          "rooks --rows 1..20 --cols 1..20 --misere",
                                          "rooks --rows 1..20 --cols 1..20 --value",
                                          "kings --rows 1..20 --cols 1..20",
                                          "kings --rows 1..20 --cols 1..20 --misere",
                                          "kings --rows 1..20 --cols 1..20 --value",
                                          "kings --rows 6 --cols 1..30 --value",
                                          "wythoff 0..40 0..40",
                                          "queens --rows 1..30 --cols 1..30",
                                          "chomp --rows 1..5 --cols 1..5",
                                          "divisors 1..100",
                                          "euclid 0..50 0..50",
                                          "split-all 1..9 1..5",
                                          "diagonals 3..9 3..7",
                                          "diagonals 3..9 3..7 --misere --value",
                                          "discard --n 1..4",
                                          "cram --rows 2 --cols 1..8",
                                          "piles 0..7 0..7 0..7",
                                          "piles 0..5 0..5 0..5 --misere",
                                          "piles 0..20 0..20 --take 1..3",
                                          "piles 0..9 0..9 0..5 --take 1..2 --value",
                                          "nim 0..30 --value",
                                          "piles 2*n --take 1,4 + kings --rows 3 --cols n --for n=1..40"};
  for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++) check_pattern(QUESTIONS[i], "theorem");
  expect("cuts --rows 3 --cols 1..5 --notch 1 --json --summary", 0, "\"status\":\"observed\"");
}

TEST(proved_periods_agree_with_plain) {
  for (int cap = 2; cap <= 20; cap++) {
    check_pattern(format("hotel --cap %d --rooms 0..%d", cap, cap < 6 ? 50 : 24), "proved");
    expect(format("hotel --cap %d --rooms 1.. --json", cap), 0,
           format("\"period\":%d,", cap % 2 ? cap : 2 * cap));
    expect(format("hotel --cap %d --rooms 10^18 --move", cap), 0, "player wins");
  }
  for (size_t i = 0; i < 60; i++)
    check_pattern(format("piles %d*n+%d --for n=0..150 --take %d,%d,%d %s %s", (int)random_between(1, 3),
                         (int)random_between(0, 9), (int)random_between(1, 5), (int)random_between(2, 9),
                         (int)random_between(3, 14), i % 2 ? "--misere" : "", i % 3 ? "--value" : ""),
                  "proved");
  check_pattern("octal 0.77 0..300 --value", "proved");
  check_pattern("octal .137 5 0..300", "proved");
  EXPECT_ALL(0, {"piles 10.. --take 2,4,7", "is 0 (proved, for a from 10 on)"},
             {"octal 0.77 0.. --value --json", "\"from\":71,\"period\":12"},
             {"piles 10^18 --take 1,3,4", "repeated window"},
             {"hotel --cap 3 --rooms 1..60 --method search", "observed"},
             {"hotel --cap 3 --rooms 1..60 --misere", "observed"});
}

TEST(a_claim_is_proved_only_if_it_holds_for_ever) {
  static const struct {
    const char *claim;
    int exit;
    const char *text;
  } CLAIMS[] = {{"first iff a mod 4 != 0", 0, "true (proved"},
                {"first iff a mod 4 != 0 or a == 10^12", 1, "false at a = 1000000000000:"},
                {"a < 10^9 iff (first iff a mod 4 != 0)", 1, "false at a = 1000000000:"},
                {"second iff divides(4, a) and not a in {10^15..10^15 + 3}", 1, "a = 1000000000000000:"},
                {"second implies 3 * a + 1 != 12 * 10^10 + 1", 1, "a = 40000000000:"},
                {"second iff (2 * a) mod 8 == 0 and a > 0", 0, "true (proved"},
                {"value == a mod 4", 0, "true (proved"},
                {"a mod 10^12 != 0", 0, "but not proved"},
                {"a * a != 10^16", 0, "but not proved"},
                {"a mod 99991 != 0 or even(a)", 1, "a = 99991:"},
                {"a / 10^9 == 0", 0, "but not proved"},
                {"remoteness < 10^9", 0, "but not proved"}};
  for (size_t i = 0; i < COUNT_OF(CLAIMS); i++)
    expect(format("piles 1.. --take 1..3 --claim '%s'", CLAIMS[i].claim), CLAIMS[i].exit, CLAIMS[i].text);
  EXPECT_ALL(0,
             {"cards --upper 2 --lower 3.. --claim 'second iff lower == 4' --json",
              "\"status\":\"theorem\",\"checked_to"},
             {"piles 1.. --take squares --claim 'a >= 1'", "but not proved"},
             {"piles 1.. --take 1..3 --where 'even(a)' --claim 'first iff a mod 4 == 2'", "true (proved"});
}

TEST(shapes_that_are_no_period_are_guessed) {
  static const char *const QUESTIONS[] = {"piles 1..300 --take 1,pile/2 --misere",
                                          "piles 1..300 --take 1..pile/2",
                                          "rules examples/rules/wythoff.rules 0..30 0..30",
                                          "counting --from 9900+10*t+u --for t=0..9 --for u=0..9",
                                          "piles 0..9 0..9 0..9 --take 1..pile",
                                          "piles 1..100 --take 1..pile --value",
                                          "piles 0..20 0..20 --take 1..2,0*pile --value"};
  for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++) check_pattern(QUESTIONS[i], "observed");
  EXPECT_ALL(0, {"rules examples/rules/kayles.rules 0..60 --value --summary", "no pattern"},
             {"grundy 1..60 --summary", "no pattern"},
             {"rooks --rows 1..30 --cols 1..30 --misere --method search",
              "except at (1,1), (1,2), (2,1) and (2,2)"});
}

RUN_TESTS(T(theorems_agree_with_plain), T(proved_periods_agree_with_plain),
          T(a_claim_is_proved_only_if_it_holds_for_ever), T(shapes_that_are_no_period_are_guessed))
