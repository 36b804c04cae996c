#include "harness.h"
#include "question/match.h"

#include <string.h>

/* The program has the side that does not lose, and the other moves at random. */
static void play_at_random(solve_solver *solver, const char *text) {
  Line line = {0};
  Question question;
  Match match;
  Answer start, end;
  solver_reset(solver);
  question_init(&question, &solver->catalogue, NULL);
  assert_true(line_split(&solver->catalogue, text, &line) && question_read(&question, &line.words, false) &&
              question_compile(&question));
  assert_true(match_begin(&match, solver, &question));
  match_assess(&match, &start);
  for (bool is_over = false; !is_over;) {
    MoveList list = {0};
    bool is_perfect = true;
    match_list(&match, 1000, &list);
    is_over = list.moves.count == 0;
    if (!is_over && match_first_moves(&match) == (start.winner != SOLVE_SECOND))
      assert_true(match_play(&match, match_choose(&match, &is_perfect)) && is_perfect);
    else if (!is_over)
      assert_true(
          match_play(&match, list.moves.items[random_between(0, (int64_t)list.moves.count - 1)].name));
    move_list_free(&solver->context, &list);
  }
  match_assess(&match, &end);
  const bool has_won =
      end.winner != SOLVE_DRAW &&
      (end.winner == SOLVE_FIRST) == (match_first_moves(&match) == (start.winner != SOLVE_SECOND));
  if (!has_won && !(start.winner == SOLVE_DRAW && end.winner == SOLVE_DRAW))
    fail_msg("%s: the program lost", text);
  match_free(&match);
  question_free(&question);
  line_free(&solver->context, &line);
}

TEST(a_won_position_is_never_lost) {
  static const char *const MORE[] = {"chomp --board 3x3 + nim 2 5 --misere",
                                     "cram --board 4x4 + grundy 9",
                                     "rules examples/rules/dots-and-boxes.rules --set high=1 --set wide=3",
                                     "rules examples/rules/noughts-and-crosses.rules",
                                     "rules examples/rules/put-or-take.rules 101 --set ceiling=900",
                                     "place --graph examples/petersen.txt",
                                     "nim 10^18 77 5"};
  solve_solver *solver = solve_open();
  for (size_t round = 0; round < 5; round++) {
    for (const Game *const *game = BUILT_IN_GAMES; *game; game++)
      play_at_random(solver, format("%s %s", (*game)->base.example,
                                    round == 0 && (*game)->structure.kind == GAME_IMPARTIAL &&
                                            strcmp((*game)->base.name, "cuts") != 0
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
