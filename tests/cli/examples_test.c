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

TEST(the_worksheet_is_answered) {
  static const Case ANSWERS[] = {{"1.1", SECOND},
                                 {"1.2a", SECOND},
                                 {"1.2b", SECOND},
                                 {"1.2c", "= 1,1  2,2  3,3"},
                                 {"1.2c-misere", "= 1,2  2,1  3,3  4,4"},
                                 {"1.3a", FIRST},
                                 {"1.3b", FIRST},
                                 {"1.3c", "= 1,1  1,3  3,1  3,3  1,5"},
                                 {"1.3c-misere", "= 1,2  2,1  3,3  1,4  4,1  3,5"},
                                 {"1.4-counting", "9 . . . # . . . . . #"},
                                 {"1.4-rooks", "2 . # . ."},
                                 {"1.4-kings", "3 # . # ."},
                                 {"1.5", "= 0,0  1,1  2,2  3,3  0,4"},
                                 {"1.6", ",63\n"},
                                 {"1.7", "= 0,0  1,2  2,1  3,5  5,3  4,7"},
                                 {"1.8a", "move:  g2"},
                                 {"1.8b", "move:  b2"},
                                 {"1.8c", "= 1,1\n"},
                                 {"2.1", SECOND},
                                 {"2.2", "move:  e5"},
                                 {"2.3", SECOND},
                                 {"2.4", SECOND},
                                 {"2.5", SECOND},
                                 {"2.6", "move:  3"},
                                 {"2.7a", "move:  36"},
                                 {"2.7a-same", SECOND},
                                 {"2.7a-all", "a = 1\n"},
                                 {"2.7b", FIRST},
                                 {"2.7b-same", SECOND},
                                 {"2.8", FIRST},
                                 {"2.8-all", "= 3  5  7  9"},
                                 {"2.9", "0 of the 252 deals"},
                                 {"2.9-all", "second player always wins"},
                                 {"2.10", FIRST},
                                 {"2.11", "= 2,3  3,2  3,4  4,3  4,5  5,4  4,6"},
                                 {"2.12", "= 1  3  7  9  11  15  19"},
                                 {"2.13", FIRST},
                                 {"2.13-all", "0,3,3  1,2,3"},
                                 {"2.14", "moves: 4 (put a stone on space 4)\nFound"},
                                 {"2.14-all", "first player always wins"}};
  check_batch("worksheet.txt", 0, ANSWERS, COUNT_OF(ANSWERS));
}

TEST(the_claims_are_confirmed_but_for_the_slip) {
  static const Case VERDICTS[] = {
      {"hotel", "true in all 200"},       {"cards", "true in all"},
      {"rooks", "true in all"},           {"values", "true in all"},
      {"opening", "Claim:         true"}, {"slip", "false at rooms = 4: the first player wins"}};
  check_batch("claims.txt", 1, VERDICTS, COUNT_OF(VERDICTS));
}

RUN_TESTS(T(the_tournament_is_answered), T(the_worksheet_is_answered),
          T(the_claims_are_confirmed_but_for_the_slip))
