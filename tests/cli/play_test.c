#include "harness.h"

#include <string.h>

static bool has(const char *path, const char *text) { return heard(path) && !strcmp(heard(path), text); }

/* The program has the side that does not lose, and the other moves at random. */
static void play_at_random(solve_solver *solver, const char *text) {
  static char words[1 << 14];
  size_t length = (size_t)snprintf(words, sizeof words, "%s", text);
  if (hear(solver, "position", format("%s --winner", words)))
    fail_msg("%s: %s", words, solve_message(solver));
  const bool is_draw = has("position.winner", "draw");
  const char *own_turn = has("position.winner", "second") ? "1" : "0";
  while (hear(solver, "position", format("%s --max-moves 200", words)) == 0 && has("position.over", "0")) {
    const char *move = NULL;
    if (has("position.turned", own_turn)) {
      assert_true(hear(solver, "choose", words) == 0 && has("choice.perfect", "1"));
      move = heard("choice.move");
    }
    for (int64_t index = 199; !move; index = maximum(index - 1, 0))
      move = heard(format("position.moves.%" PRId64 ".move", index = random_between(0, index)));
    length += (size_t)snprintf(words + length, sizeof words - length, " '--after=%s'", move);
  }
  if (!has("position.winner", has("position.turned", own_turn) ? "first" : "second") &&
      !(is_draw && has("position.winner", "draw")))
    fail_msg("%s: the program lost. %s", words, solve_message(solver));
}

TEST(a_won_position_is_never_lost) {
  static const char *const MORE[] = {"chomp --board 3x3 + nim 2 5 --misere",
                                     "cram --board 4x4 + grundy 9",
                                     "rules examples/rules/dots-and-boxes.rules --set high=1 --set wide=3",
                                     "rules examples/rules/noughts-and-crosses.rules",
                                     "rules examples/rules/put-or-take.rules 101 --set ceiling=900",
                                     "place --graph examples/petersen.txt",
                                     "clobber --board 2x4 - domineering --board 3x4 --right",
                                     "nim 10^18 77 5"};
  solve_solver *solver = solve_open();
  for (size_t round = 0; round < 5; round++) {
    for (const Game *const *game = BUILT_IN_GAMES; *game; game++)
      play_at_random(solver,
                     format("%s %s", (*game)->base.example,
                            round == 0 && (*game)->structure.kind == GAME_IMPARTIAL &&
                                    !(*game)->structure.is_a_value && strcmp((*game)->base.name, "cuts") != 0
                                ? "--misere"
                                : ""));
    for (size_t i = 0; i < COUNT_OF(MORE); i++) play_at_random(solver, MORE[i]);
  }
  solve_close(solver);
}

static void talk(const char *words, const char *input, const char *text) {
  const Run result = run_with_input(format("play %s", words), input, strlen(input));
  if (result.exit != 0 || !strstr(result.out, text))
    fail_msg("play %s lacks: %s\n%s%s", words, text, result.out, result.err);
}

TEST(it_holds_a_conversation_over_a_pipe) {
  talk("chomp --board 2x2", "first\nb1\n",
       "I win.\nYou threw the win away with your move 1, b1. b2 would have won.");
  talk("chomp --board 2x2", "B2\n", "I play");
  talk("chomp --board 2x2", "second\n", "I play b2.\n\n  2 #\n  1 P #\n    a b");
  talk("chomp --board 2x3 --first", "a1\nhint\nmoves\n",
       "poisoned, and eating it is not a move\nYour move: hint\nYou can win, by c2.\nYour move: moves\nYou "
       "may play: b1 c1 a2");
  talk("nim 3 3 --first", "3, 1\nundo\nundo\nquit\n", "  3 3\nYour move: undo\nYou have made no move");
  talk("nim 5 5 --second", "", "I play 4,5.");
  talk("nim 1 --first", "0\n", "You win.");
  talk("cram --board 9x9 --second --timeout 0.05", "", "too hard for perfect play");
  talk("cuts --board 3x3 + nim 2 --first", "1:a1-NE\n", "Game 2, piles:");
  EXPECT_ALL(2, {"play nim 1..3", "one position"}, {"play discard --n 3", "one deal"},
             {"play", "name is missing"});
}

RUN_TESTS(T(a_won_position_is_never_lost), T(it_holds_a_conversation_over_a_pipe))
