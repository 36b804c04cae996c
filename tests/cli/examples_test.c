/* The batch files in examples/. A case here is a label, and a text that its answer must hold. */
#include "harness.h"

#include <string.h>

static void check_batch(const char *file, int exit, const Case *cases, size_t count) {
  const Run result = run(format("batch examples/%s", file));
  assert_int_equal(result.exit, exit);
  const char *cursor = result.out;
  for (size_t i = 0; i < count; i++) {
    const char *start = strstr(cursor, format("%s: ", cases[i].words));
    const char *found = start ? strstr(start, cases[i].text) : NULL;
    const char *next = start && i + 1 < count ? strstr(start, format("\n%s: ", cases[i + 1].words)) : NULL;
    if (!found || (next && found > next)) fail_msg("%s lacks: %s", cases[i].words, cases[i].text);
    cursor = next ? next : cursor;
  }
}

static const char FIRST[] = "The first player wins", SECOND[] = "The second player wins";

TEST(the_tournament_is_answered) {
  static const Case ANSWERS[] = {
      {"cuts-a", SECOND},
      {"cuts-b", FIRST},
      {"cuts-c", "first player always wins, except that the second player wins when cols is 1 ("},
      {"cuts-d", FIRST},
      {"cuts-e", FIRST},
      {"cuts-f", "first player always wins ("},
      {"cuts-g", FIRST},
      {"cards-a", "first player always wins, except that the second player wins when lower is 4 ("},
      {"cards-b", "first player always wins ("},
      {"cards-c", "first player always wins, except that the second player wins when lower is 6 ("},
      {"cards-d", "= 1,2  2,4  4,6  6,8  8,10  10,12"},
      {"hotel-a", SECOND},
      {"hotel-b", SECOND},
      {"hotel-c", FIRST},
      {"hotel-d", "first player wins exactly when rooms mod 3 is 2 ("},
      {"hotel-e", "first player wins exactly when rooms mod 8 is 2, 4, 5 or 7 ("}};
  check_batch("tournament.txt", 0, ANSWERS, COUNT_OF(ANSWERS));
}

TEST(the_claims_are_confirmed_but_for_the_slip) {
  static const Case VERDICTS[] = {
      {"hotel", "true in all 200"},       {"cards", "true in all"},
      {"rooks", "true in all"},           {"values", "true in all"},
      {"opening", "Claim:         true"}, {"slip", "false at rooms = 4: the first player wins"}};
  check_batch("claims.txt", 1, VERDICTS, COUNT_OF(VERDICTS));
}

RUN_TESTS(T(the_tournament_is_answered), T(the_claims_are_confirmed_but_for_the_slip))
