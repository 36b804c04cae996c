/* The shortcuts for partisan games against slower ways, and what a partisan question says and refuses. */
#include "generator.h"
#include "harness.h"
#include "shapes/planes.h"

#include <string.h>

static const char *random_shape(int64_t rows, int64_t cols, const char *letters) {
  char shape[400] = "";
  for (int64_t i = 0; i + 1 < rows * (cols + 1); i++)
    shape[i] =
        (char)(i % (cols + 1) == cols ? '/' : letters[random_between(0, (int64_t)strlen(letters) - 1)]);
  return format("%s", shape);
}

static const char *field_of(solve_solver *solver, const char *question, const char *name) {
  if (hear(solver, "ask", format("%s --timeout 0", question)))
    fail_msg("%s: %s", question, solve_message(solver));
  return format("%s", heard(format("answer.%s", name)));
}

static void expect_same(solve_solver *solver, const char *question, const char *reference, const char *name) {
  if (strcmp(field_of(solver, question, name),
             field_of(solver, format("%s %s", question, reference), name)) != 0)
    fail_msg("%s: the %s differs with %s", question, name, reference);
}

/* The differential test holds `search` to `plain`, on boards too small for the bounds to be tried hard. */
TEST(domineering_by_strips_agrees_with_the_search) {
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < 150; i++) {
    const int64_t rows = random_between(1, 16), cols = random_between(1, minimum(16, 34 / rows));
    const char *question = format("domineering --shape '%s' --winner %s", random_shape(rows, cols, "#####."),
                                  i % 2 ? "--right" : "");
    expect_same(solver, question, "--method search", "winner");
  }
  solve_close(solver);
}

/* These are too large for a value within the first turn, so they are searched. */
TEST(searched_winners_agree_with_values_and_with_plain) {
  for (size_t i = 0; i < 60; i++) {
    solve_solver *solver = solve_open();
    const char *games[] = {format("clobber --shape '%s'", random_shape(2, 7, "LRLRLR.")),
                           format("clobber --shape '%s'", random_shape(1, 19, "LRLRLRLRLR.")),
                           format("snort --shape '%s'", random_shape(3, 4, "#########L")),
                           format("domineering --shape '%s'", random_shape(4, 5, "#######."))};
    const char *question = format("%s %s", games[i % COUNT_OF(games)],
                                  fill_in("<|+ hackenbush <E|LR|EL>|- toads T.F.|- clobber --shape LLR>"));
    const char *searched = field_of(solver, format("%s --winner", question), "winner");
    assert_string_equal(searched, field_of(solver, format("%s --winner --method plain", question), "winner"));
    const char *value = field_of(solver, format("%s --value --method search", question), "game");
    if (strlen(value) < 2000)
      assert_string_equal(searched, field_of(solver, format("game '%s' --winner", value), "winner"));
    solve_close(solver);
  }
}

TEST(hackenbush_in_closed_form_agrees_with_plain) {
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < 150; i++) {
    const char *edges = "";
    for (int64_t v = 1, count = random_between(1, 7); v <= count; v++)
      for (int64_t more = random_between(0, 5) ? 1 : 2; more > 0; more--) {
        const int64_t below = random_between(0, more > 1 ? v : v - 1);
        edges = format("%s%s v%" PRId64 " %s\n", edges, below ? format("v%" PRId64, below) : "ground", v,
                       fill_in("<L|R|L|R|E>"));
      }
    expect_same(solver, format("hackenbush --graph %s --value", write_file(SCRATCH "edges", edges)),
                "--method plain", "game");
    expect_same(
        solver,
        format("hackenbush %s --value", random_shape(1, random_between(1, 9), i % 2 ? "LR" : "LLRRE")),
        "--method plain", "game");
  }
  solve_close(solver);
}

TEST(both_ways_of_splitting_planes_agree) {
  const Symmetry symmetries[] = {{&BY_SIDES, 1, .turns = true},
                                 {&BY_SIDES, 2, .needs_both = true},
                                 {&BY_SIDES, .kept = 2},
                                 {&BY_SIDES_AND_CORNERS, .kept = 3}};
  Context context;
  Workspace workspace = {0};
  Words words = {0};
  Parts parts[2] = {0};
  Instance owners[2];
  context_init(&context);
  for (size_t i = 0; i < 20000; i++) {
    const Symmetry *symmetry = &symmetries[i % COUNT_OF(symmetries)];
    const int64_t one = random_between(1, 8), other = random_between(1, 64 / one),
                  rows = i / 4 % 2 ? one : other, cols = one + other - rows, gaps = random_between(1, 9);
    assert_true(planes_empty(&context, &words, rows, cols, symmetry->kept));
    const Planes planes = planes_view(words_view(&words));
    for (int64_t cell = 0; cell < rows * cols; cell++)
      if (random_between(0, gaps))
        plane_put(planes, (size_t)random_between(0, (int64_t)symmetry->kept - 1), cell);
    for (size_t way = 0; way < 2; way++) {
      parts_clear(&parts[way]);
      (way ? planes_split_in_one_word : planes_split_cell_by_cell)(
          &(SignedSplitter){&context, &workspace, &parts[way], {owners, owners + 1}, i / 8 % 2}, symmetry,
          planes);
    }
    assert_int_equal(parts[0].count, parts[1].count);
    for (size_t j = 0; j < parts[0].count; j++)
      assert_true(parts[0].items[j].owner == parts[1].items[j].owner &&
                  !position_compare(parts_at(&parts[0], j), parts_at(&parts[1], j)));
  }
  for (size_t way = 0; way < 2; way++) parts_free(&context, &parts[way]);
  workspace_free(&context, &workspace);
  VECTOR_FREE(&context, &words);
}

/* Its form has few nodes, but each comparison meets many pairs of them. */
TEST(a_deep_form_takes_no_exponential_time) {
  expect("piles 1000 --take-left 1,3 --take-right 2,3 --temperature", 0, "Mean: ");
}

TEST(a_part_cancels_its_negative_unseen) {
  EXPECT_ALL(0, {"clobber --board 9x9 - clobber --board 9x9 --value --winner", "second"},
             {"domineering --board 20x30 + domineering --board 30x20 + game 1/2 --value", "1/2"},
             {"amazons --shape L#######/########/#######R - amazons --shape L#######/########/#######R",
              "equal to the second"});
}

TEST(a_winner_needs_no_large_sum_and_no_large_table) {
  expect(format("hackenbush L%s LL --winner", random_shape(1, 62, "R")), 0, "first");
  EXPECT_ALL(
      0, {"game '{4611686018427387904|0}' + game '{4611686018427387904|1}' + game '{3|0}' --winner", "first"},
      {"domineering --board 2x2 --memory 1M", "N: whoever"},
      {"col --shape 'L#.##R' --explain", "col L).#(R"});
}

TEST(the_question_says_who_moves) {
  EXPECT_ALL(
      0, {"hackenbush LR --winner", "first"}, {"hackenbush BRB g --after BR,g --value", "1/2*"},
      {"hackenbush LR --right --winner", "second"},
      {"domineering --board 2x2 --right --after a1-b1 --json",
       "\"mover\":\"left\",\"outcome\":\"R\",\"value\":null,\"game\":\"-1\""},
      {"piles 3 --right --json", "\"outcome\":\"N\",\"value\":3,\"game\":\"*3\""},
      {"piles 3 --temperature --json", "\"stops\":[\"0\",\"0\"],\"mean\":\"0\",\"temperature\":\"0\""},
      {"game '{2|-1/2}' --temperature --json",
       "\"right\":[[\"-1\",\"-1\"],[\"-1/2\",\"-1\"],[\"5/4\",\"3/4\"]]"},
      {"domineering --rows 1 --cols 2..9 --claim 'right and not left'", "true in all 8 rows"},
      {"piles 1.. --take 1,2 --claim 'left iff a mod 3 != 0'", "true (proved"},
      {"piles 1..5 --claim 'all([left > 0 for left in 1..a])'", "true in all 5 rows"},
      {"piles 0..40 --take-left 1,2 --take-right 1,2 --value --summary", "period 3 from a = 0 on: 0 * *2"},
      {"piles 3 4 - piles 7", "equal to the second"},
      {"domineering --board 1x2 --temperature --csv", ",R,-1,-1,-1,-1,-1\n"},
      {"col --board 1x1 --value --csv", "method,outcome,game\n1,1,first,,,,a1,,search,N,*\n"});
  expect("domineering --rows 2 --cols 1..4 --claim left", 1, "the outcome is R");
}

TEST(what_has_no_meaning_is_refused) {
  EXPECT_ALL(
      2, {"col --board 2x2 + piles 1 --genus", "only an impartial game has a genus"},
      {"piles 2 --misere --temperature", "only in normal play"}, {"game 1 --misere", "says nothing of"},
      {"col --board 2x2 --misere --value", "only in normal play"},
      {"col --board 2x2 --claim 'value == 0'", "need not be a number"},
      {"rules examples/rules/hex.rules --temperature", "leave out --temperature"},
      {"rules examples/rules/hex.rules - col --board 1x1", "cannot be added"}, {"game 1/3", "power of 2"},
      {"game '{1|2|3}'", "bar"}, {"game '9000000000000000000 + 9000000000000000000'", "64 bits"},
      {"domineering --board 2x2 --after a1-b1", "allow Left only"},
      {"col --board 2x2 --left --right", "exclude each other"});
  expect(format("hackenbush L%s --value", random_shape(1, 70, "R")), 2, "64 bits");
  expect(format("hackenbush L%s", random_shape(1, 70, "R")), 0, "L: Left wins");
  expect(format("rules %s 3",
                write_file(SCRATCH "rules", "position n\nleft move n - 1\nright move (n + 1) mod 4\n")),
         2, "cycle: ");
  expect(format("rules %s 3", write_file(SCRATCH "rules", "position n\nleft move n - turn\n")), 2,
         "decided by the last move");
  expect(format("rules %s 3 1", write_file(SCRATCH "rules", "position left, right\nmove left - 1, right\n")),
         0, "first");
}

TEST(a_certificate_holds_only_for_its_player) {
  expect("hackenbush LR --proof " SCRATCH "proof", 0, "wins");
  expect("verify " SCRATCH "proof", 0, "with Left to move, the first player wins");
  const char *steps = "claim: first\nLeft+LR gets-at-least 1 by 0\nRight+none gets-at-most -1\n";
  expect(format("verify %s", write_file(SCRATCH "forged",
                                        format("solve certificate 1\nquestion: hackenbush LR\n%s", steps))),
         0, "Verified");
  expect(format("verify %s",
                write_file(SCRATCH "forged",
                           format("solve certificate 1\nquestion: hackenbush LR --right\n%s", steps))),
         1, "rejected");
}

RUN_TESTS(T(domineering_by_strips_agrees_with_the_search),
          T(searched_winners_agree_with_values_and_with_plain),
          T(hackenbush_in_closed_form_agrees_with_plain), T(both_ways_of_splitting_planes_agree),
          T(a_deep_form_takes_no_exponential_time), T(a_part_cancels_its_negative_unseen),
          T(a_winner_needs_no_large_sum_and_no_large_table), T(the_question_says_who_moves),
          T(what_has_no_meaning_is_refused), T(a_certificate_holds_only_for_its_player))
