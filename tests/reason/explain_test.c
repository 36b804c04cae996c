#include "harness.h"

TEST(each_kind_of_argument_is_told) {
  EXPECT_ALL(
      0, {"place --piece king --board 9x9 --explain", "a half-turn about the centre"},
      {"place --piece knight --board 6x6 + place --piece knight --board 4x4 --explain",
       "carries it onto itself"},
      {"nim 3 4 5 --explain", "3 xor 4 xor 5 = 2"}, {"chomp --board 9x9 --explain", "does not say which"},
      {"octal 0.77 3 5 6 --explain", "has the value"}, {"cram --board 2x3 --misere --explain", "; answer "},
      {"cram --board 5x5 --explain", "--proof FILE"}, {"octal 0.77 10^18 --explain", "s = 71 and p = 12"},
      {"rooks --board 8x8 --misere --explain", "a2, b1 and"},
      {"wythoff 30 60 --misere --explain", "in a tame game"},
      {"octal 0.77 1000 1001 + piles 3 --explain", "s = 71"},
      {"hotel --cap 4 --rooms 1000 --after 1+1 --explain", "(m; 2) for m mod 8 = 0"},
      {"diagonals 5 + piles 3 --misere --explain", "by 2:3>1,"}, {"chomp --board 2x7 --explain", "plays g2"},
      {"hotel --cap 20 --rooms 10^18 --explain", "too many to list"},
      {"piles 1..99 --take squares --explain", "No argument for all"},
      {"nim 1 --explain --json", "\"explanation\":\"Look at"},
      {"rules examples/rules/coins.rules --explain", "--proof FILE"},
      {"cram --board 4x4 --after a1-b1 --explain", "Answer each move with its"});
}

RUN_TESTS(T(each_kind_of_argument_is_told))
