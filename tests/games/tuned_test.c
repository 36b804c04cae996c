/* The tuned paths, with and without vectors, against the general engines. */
#include "record.h"

#include <string.h>

static void agrees(const char *question, const char *method) {
  const uint64_t truth = digest_of(question, format("--method %s --threads 1", method), false);
  if (digest_of(question, "--threads 1", false) != truth || digest_of(question, "--threads 1", true) != truth)
    fail_msg("%s differs from %s", question, method);
}

static char *random_shape(int64_t rows, int64_t cols, int64_t gaps_in_ten) {
  static char shape[300];
  for (int64_t i = 0; i < rows * (cols + 1); i++)
    shape[i] = (char)(i % (cols + 1) == cols ? '/' : random_between(0, 9) < gaps_in_ten ? '.' : '#');
  shape[rows * (cols + 1) - 1] = '\0';
  return shape;
}

TEST(bit_boards_agree_with_plain) {
  static const char *const GAMES[] = {"cram",
                                      "place --piece king",
                                      "place --piece knight",
                                      "place --piece bishop",
                                      "place --piece queen",
                                      "place --piece wazir"};
  for (size_t i = 0; i < 90; i++) {
    const int64_t rows = random_between(2, 4);
    agrees(format("%s --shape %s --value", GAMES[i % COUNT_OF(GAMES)], random_shape(rows, 21 / rows, 1)),
           "plain");
  }
  agrees("cuts --rows 5 --cols 5 --value", "plain");
  agrees("cram --rows 1 --cols 60..140 --value", "search");
}

/* Larger figures, which need two and four words. Plain cannot do them, and the search is held to it
 * elsewhere. */
TEST(bit_boards_agree_with_the_search) {
  for (size_t i = 0; i < 12; i++) {
    agrees(format("cram --shape %s --value", random_shape(2 + (int64_t)i, 13 - (int64_t)i, 4)), "search");
    agrees(format("place --piece queen --shape %s --value", random_shape(5 + (int64_t)i, 5 + (int64_t)i,
                                                                         i < 4   ? 2
                                                                         : i < 9 ? 8
                                                                                 : 9)),
           "search");
    agrees(format("place --piece bishop --shape %s --value", random_shape(12, 12, 7)), "search");
    agrees(format("place --piece king --shape %s --value", random_shape(3, 10 + 2 * (int64_t)i, 3)),
           "search");
  }
  agrees("cuts --rows 2..6 --cols 2..7 --notch 0..2 --value", "search");
  agrees("cuts --rows 2..3 --cols 34 --value", "search");
  agrees("place --piece queen --rows 7..9 --cols 9 --value", "search");
}

/* Holes make leaves and facing corners, a heap beside the board asks for rare values, and a board with its
 * own half turn added is paired, or just fails to be. */
TEST(marks_and_tiles_agree_with_plain) {
  static const char *const TILES[] = {
      "##", "##", "##", "###", "##/#.", "##/## --tile ###", "# --tile ##/.#", ".#./###"};
  for (size_t i = 0; i < 96; i++) {
    const int64_t rows = random_between(3, 6), cols = 28 / rows;
    char *shape = random_shape(rows, cols, 3);
    const size_t last = strlen(shape) - 1;
    for (size_t at = 0; i % 3 == 0 && at < last - at; at++) shape[last - at] = shape[at];
    if (i % COUNT_OF(TILES) == 6) shape[3 * (cols + 1) - 1] = '\0';
    agrees(format("cram --tile %s --shape %s --value", TILES[i % COUNT_OF(TILES)], shape), "search");
    agrees(format("cram --shape %s + nim 2..6 --winner", shape), "search");
  }
  agrees("cram --rows 2..4 --cols 4..5 --value", "plain");
  agrees("cram --tile ##/#. --rows 3..4 --cols 5..6 --value", "plain");
  agrees("cram --tile #### --rows 1..2 --cols 33 --value", "search");
  agrees("cram --tile ##/## --rows 2 --cols 70 --value", "search");
}

TEST(sweeps_agree_with_plain) {
  agrees("chomp --lengths p,q,r,s,t --for p=1..8 --for q=0..p --for r=0..q --for s=0..r --for t=0..s --value",
         "plain");
  agrees("chomp --lengths p,q,r,s,t,t,t --for p=1..6 --for q=0..p --for r=0..q --for s=0..r --for t=0..s",
         "plain");
  agrees("chomp --rows 1..2 --cols 1..140 --value", "plain");
  agrees("wythoff 0..70 0..90 --value", "plain");
  agrees("cards --upper u --lower l --for u=1..90 --for l=u+1..110 --value", "plain");
  agrees("cards --upper 1..3 --lower 400 + nim 0..2 --winner", "plain");
  agrees("queens --rows 3 --cols 300 --value", "plain");
  agrees("grundy 0..1500 --value", "plain");
  static const char *const CODES[] = {"0.6",   "0.007", "0.106", "0.16",     "0.454",
                                      "4.045", "0.644", "0.356", "0.7777777"};
  for (size_t i = 0; i < COUNT_OF(CODES); i++)
    agrees(format("octal %s 0..%d --value", CODES[i], i < 4 ? 2500 : 800), "plain");
}

TEST(a_full_table_drops_entries_and_goes_on) {
  assert_int_equal(digest_of("cram --board 5x6 --value", "--memory 1500K", true),
                   digest_of("cram --board 5x6 --value", "", true));
  assert_int_equal(digest_of("cuts --board 7x8 --value", "--method search --memory 600K", true),
                   digest_of("cuts --board 7x8 --value", "", true));
}

RUN_TESTS(T(bit_boards_agree_with_plain), T(bit_boards_agree_with_the_search),
          T(marks_and_tiles_agree_with_plain), T(sweeps_agree_with_plain),
          T(a_full_table_drops_entries_and_goes_on))
