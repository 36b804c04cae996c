/* What each game refuses, and the reason that it gives. */
#include "harness.h"

TEST(a_game_with_a_goal_has_no_value) {
  EXPECT_ALL(2, {"discard --n 2 --misere", "no nim value, as a goal decides it"},
             {"discard --n 2 --hand 1,2 + nim 1", "cannot be added"},
             {"digits --length 2 --digits 1 --modulus 3 --value", "leave out --value"},
             {"discard --n 2 --claim 'value == 0'", "in place of value"},
             {"discard --n 2 --after 1", "--after needs one deal"},
             {"discard --n 2 --move", "--move needs one deal"});
  expect("digits --length 2 --digits 1,2 --modulus 3 --after 1", 0, "first player wins");
}

TEST(bad_parameters_are_named) {
  EXPECT_ALL(2, {"octal 0.8 3", "not an octal code"}, {"octal 77 3", "not an octal code"},
             {"octal 2.1 3", "not an octal code"}, {"octal . 3", "not an octal code"},
             {"place --board 3x3", "needs --piece"},
             {"place --piece pawn --board 3x3", "unknown piece 'pawn'"},
             {"place --graph examples/petersen.txt --board 3x3", "leave those out"},
             {"place --graph no-such-file", "cannot open"},
             {"digits --length 2 --digits 10 --modulus 3", "digits from 0 to 9"},
             {"discard --n 2 --hand 1,1", "1 twice"}, {"discard --n 2 --hand 1,5", "from 1 to 4"},
             {"discard --n 2 --hand 1", "needs 2 cards"}, {"counting --from 10000", "at most --target"},
             {"diagonals 2", "give 3 or more"}, {"stones --spaces 10^9", "limit"});
}

TEST(an_illegal_move_gets_its_reason) {
  EXPECT_ALL(
      2, {"grundy 6 --after 3,3", "unequal"}, {"diagonals 5 --after 4", "list all that is left"},
      {"octal 0.77 5 --after 2", "list all"}, {"split-all 4 6 --after 1,1,4,4", "split in two"},
      {"divisors 12 --after 12", "other than itself"}, {"divisors 12 --after 6 --after 3", "named before"},
      {"euclid 5 3 --after 3,3", "positive multiple"}, {"cram --board 2x2 --after a1-b2", "neighbouring"},
      {"place --piece king --board 2x2 --after a1 --after b2", "attacked"},
      {"knights --board 3x3 --after d1", "on the board"});
}

RUN_TESTS(T(a_game_with_a_goal_has_no_value), T(bad_parameters_are_named), T(an_illegal_move_gets_its_reason))
