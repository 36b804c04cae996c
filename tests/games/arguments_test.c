/* The arguments on boards and graphs, held to the plain engine, and their certificates to forgeries. */
#include "generator.h"
#include "harness.h"
#include "shapes/pairing.h"

#include <stdlib.h>
#include <string.h>

#define EDGES SCRATCH "edges.txt"
#define PROOF SCRATCH "proof.txt"
#define PIECE "--piece <king|knight|bishop|rook|queen|wazir|<0..3>,<1..4>>"
#define TILE "--tile '<#|##|###|##/#.|##/##|#./.#|#.#|###/.#.|##./.##|####|###/#..>'"
#define TILES TILE " <|||" TILE ">"

/* Half of them are two copies with edges across, and perhaps a vertex or an edge more: so nearly symmetric.
 */
static const char *random_graph(int64_t most) {
  const bool is_double = random_between(0, 1);
  const int64_t order = is_double ? 2 * random_between(1, most / 2) : random_between(1, most),
                extra = order + random_between(-1, 2);
  char text[2000] = "";
  for (int64_t v = 0; v < order; v++) (void)sprintf(text + strlen(text), "%d\n", (int)v);
  for (int64_t edges = random_between(0, is_double ? order : 2 * order); edges > 0; edges--) {
    const int u = (int)random_between(0, edges > 2 ? order - 1 : maximum(extra, order) - 1),
              v = (int)random_between(0, order - 1);
    if (u != v) (void)sprintf(text + strlen(text), "%d %d\n", u, v);
    if (u != v && is_double) (void)sprintf(text + strlen(text), "%d %d\n", u < order ? u ^ 1 : u, v ^ 1);
  }
  return format("--graph '%s' --format plain", write_file(EDGES, text));
}

static const char *random_position(size_t kind) {
  switch (kind % 8) {
  case 0: return format("place %s", random_graph(12));
  case 1: return format("cram %s", random_graph(10));
  case 2: return format("walk %s %s", random_graph(10), fill_in("<|--from 0>"));
  case 3: return fill_in("walk " PIECE " --board <<1..3>x<1..3>|2x<4..5>> <|--torus> <|--from a1>");
  case 4: return fill_in("place " PIECE " <--board <1..4>x<1..5>|--shape <figure>> <|--torus>");
  case 5: return fill_in("cram " TILES " <--board <1..3>x<1..4>|--board 4x<3..4>> <|--torus>");
  default:
    return fill_in(
        "build " TILES
        " <--board <1..3>x<1..3>|--board 2x4|--shape '<#|.>##<#|.>/####/<.##.|#...>'> <||--torus>");
  }
}

static const char *after_some_moves(solve_solver *solver, const char *question) {
  for (int64_t moves = random_between(-2, 3); moves > 0; moves--) {
    assert_int_equal(hear(solver, "position", question), SOLVE_ANSWERED);
    const char *move = heard(format("position.moves.%d.move", (int)random_between(0, 5)));
    if (move) question = format("%s --after %s", question, move);
  }
  return question;
}

static bool first_wins(solve_solver *solver, const char *question, const char *options) {
  if (hear(solver, "ask", format("%s --winner %s", question, options)) != SOLVE_ANSWERED)
    fail_msg("%s: %s", question, solve_message(solver));
  return !strcmp(heard("answer.winner"), "first");
}

TEST(an_argument_names_the_winner_and_a_winning_move) {
  solve_solver *solver = solve_open();
  size_t argued[8] = {0};
  for (size_t trial = 0; trial < 8000; trial++) {
    const char *question = after_some_moves(solver, random_position(trial));
    const bool is_first = first_wins(solver, question, "--move");
    const char *move = heard("answer.moves.0.move");
    argued[trial % 8] += heard("answer.theorem") != NULL;
    if (is_first != first_wins(solver, question, "--method plain") ||
        (move && first_wins(solver, question, format("--method plain --after %s", move))))
      fail_msg("%s: %s", question, move);
  }
  for (size_t i = 0; i < COUNT_OF(argued); i++) assert_true(argued[i] > 300);
  solve_close(solver);
}

/* A blossom within a blossom needs more vertices than the plain engine can take. The checker needs no search.
 */
TEST(large_matchings_are_largest) {
  for (size_t trial = 0; trial < 150; trial++) {
    expect(fill_in("walk --vertices 1..<20..90> --edge '(a * a * <3..99> + b * b * b + a * b * <1..50>) mod "
                   "<41|53|67|97> == <0..9>' <|--from <1..20>> --proof '" PROOF "'"),
           0, "matching");
    expect("verify '" PROOF "'", 0, "matching");
  }
}

TEST(what_needs_no_cells_is_true_of_boards_that_have_them) {
  solve_solver *solver = solve_open();
  Sum sum = {.context = &solver->context};
  size_t paired = 0;
  for (size_t trial = 0; trial < 1500; trial++) {
    const char *question = random_position(4 + trial % 2);
    if (strstr(question, "shape") || !load(solver, question, &sum)) continue;
    const VastBoard board =
        vast_view(sum_structure(&sum)->pieces, (Position){parts_at(&sum.parts, 0).words, VAST_HEADER});
    bool is_second = false, is_first = false;
    for (MirrorKind kind = 0; kind < MIRRORS; kind++) {
      is_second |= vast_is_paired(board, kind);
      is_first |= vast_pair_up(sum.context, board, kind, &(Placing){{0}, 0});
    }
    paired += is_first || is_second;
    if (first_wins(solver, question, "--method plain") ? is_second : is_first) fail_msg("%s", question);
  }
  assert_true(paired > 500);
  sum_free(&sum);
  solve_close(solver);
}

TEST(a_law_of_parities_holds_row_by_row) {
  solve_solver *solver = solve_open();
  size_t proved = 0;
  for (size_t trial = 0; trial < 150; trial++) {
    const char *game =
        fill_in("<place " PIECE "|cram " TILES "> <||--torus> --rows <1..4> --cols 2*n+<0..3>");
    assert_int_equal(hear(solver, "ask", format("%s --for n=1..2 --summary", game)), SOLVE_ANSWERED);
    if (strcmp(heard("pattern.status"), "proved") != 0 || strstr(game, "--rows 4 --cols 2*n+3")) continue;
    expect(format("%s --for n=1..2 --summary --method search --claim '%s'", game, heard("pattern.as_claim")),
           0, "true");
    proved++;
  }
  assert_true(proved > 40);
  solve_close(solver);
  EXPECT_ALL(0,
             {"place --piece bishop --rows 2*n --cols 2*n --for n=1.. --summary",
              "second player always wins (proved"},
             {"place --piece knight --rows 1.. --cols 1.. --summary", "a side is even (proved"},
             {"build --tile '##/##' --rows 1.. --cols 1.. --summary", "claim:    second\n"},
             {"cram --rows 2 --cols 1.. --summary", "(theorem"});
}

#define VAST " --rows 10^18-1 --cols 10^18-1"

TEST(a_vast_board_is_answered_and_played) {
  EXPECT_ALL(0, {"place --piece queen" VAST, "500000000000000000 (put"},
             {"cram --tile '###' --board 2019x2019", "alu1010-alv1010-alw1010"},
             {"place --piece king --board 2019x2019 --after alv1010 --after a1", "Winning move:  byq2019"},
             {"place --piece 1,3 --board 1000x1001 --torus --after c5", "Winning move:  c505"},
             {"place --piece bishop --board 1000x1000 + nim 3 --move", "2:0"},
             {"build --tile '###/#..'" VAST, "first player wins"},
             {"build --tile '#####'" VAST " --after a1", "first player wins"},
             {"build --tile '###/#..' --board 50x50 --after a1 --after z9 --after a2 --after z8 --after a3 "
              "--after b1",
              "move:  b3"});
  EXPECT_ALL(2, {"place --piece king --board 2020x2020", "65,536 cells"},
             {"cram --board 2020x2020 --misere", "65,536 cells"},
             {"cram --board 2020x2020 --after a1-a2 --after a2-a3", "rules it out"});
  EXPECT_ALL(3, {"place --piece king --board 2019x2019 --value", "needs a search"},
             {"place --piece king --board 2019x2019 --after a1", "needs a search"});
  static const char MOVES[] = "a1\nc3\nquit\n";
  assert_non_null(
      strstr(run_with_input("play place --piece rook --board 1000x1000 --first", MOVES, strlen(MOVES)).out,
             "I play alj998."));
}

/* The second player's replies are random. */
TEST(the_builder_goes_on_to_win_a_large_board) {
  solve_solver *solver = solve_open();
  for (size_t trial = 0; trial < 20; trial++) {
    const char *question = fill_in("build --tile '<###/#..|###/.#.|####|##./.##>' --board 20x20");
    for (size_t moves = 0; first_wins(solver, question, "--move"); moves++) {
      Square at = {0};
      assert_true(moves < 15 && parse_square(heard("answer.moves.0.move"), &at));
      question = format("%s --after %s", question, square_name(at).text);
      assert_int_equal(hear(solver, "position", format("%s --max-moves 1", question)), SOLVE_ANSWERED);
      if (!strcmp(heard("position.over"), "1")) break;
      do
        at = (Square){floor_mod(at.column + random_between(-1, 1), 20),
                      floor_mod(at.row + random_between(-1, 1), 20)};
      while (strstr(format("%s ", question), format(" %s ", square_name(at).text)));
      question = format("%s --after %s", question, square_name(at).text);
    }
    assert_false(first_wins(solver, question, ""));
    assert_string_equal(heard("answer.moves.0.move") ? "a move" : "none", "none");
  }
  solve_close(solver);
}

/* Changes a number, drops a line, or puts the argument under another question. */
static const char *forge(const char *text, const char *other) {
  const char *claim = strstr(text, "claim:"), *at = claim + random_between(0, (int64_t)strlen(claim) - 1),
             *digit = strpbrk(at, "0123456789"), *end = strchr(at, '\n'), *next = strchr(end + 1, '\n');
  const int64_t kind = random_between(0, 3);
  if (kind == 0 && digit)
    return format("%.*s%d%s", (int)(digit - text), text, (int)random_between(0, 9), digit + 1);
  if (kind == 1 && next) return format("%.*s%s", (int)(end - text), text, next);
  return format("%.*s%s%s", (int)(strstr(other, "claim:") - other), other, kind == 2 ? "claim: second" : "",
                kind == 2 ? strchr(claim, '\n') : claim);
}

/* NULL unless it has an argument. */
static char *certify(solve_solver *solver, const char *question) {
  if (hear(solver, "ask", format("%s --winner --explain", question)) != SOLVE_ANSWERED ||
      !strstr(heard("answer.explanation"), "as follows"))
    return NULL;
  assert_int_equal(hear(solver, "ask", format("%s --winner --proof '" PROOF "'", question)), SOLVE_ANSWERED);
  if (hear(solver, "verify", "'" PROOF "'") != SOLVE_ANSWERED)
    fail_msg("%s: %s", question, solve_message(solver));
  return heard("verification.argument") ? read_file(PROOF) : NULL;
}

TEST(no_forged_argument_proves_a_falsehood) {
  solve_solver *solver = solve_open();
  char *last[8] = {0};
  size_t accepted = 0, rejected = 0;
  for (size_t trial = 0; trial < 1600; trial++) {
    const char *question = after_some_moves(solver, random_position(trial));
    char *text = certify(solver, question);
    const bool is_first = first_wins(solver, question, "--method plain");
    for (size_t i = 0; text && last[trial % 8] && i < 6; i++) {
      const char *forged = forge(i % 2 ? text : last[trial % 8], text);
      if (strncmp(forged, text, (size_t)(strstr(text, "claim:") + 1 - text)) != 0) continue;
      write_file(PROOF, forged);
      const bool is_accepted = hear(solver, "verify", "'" PROOF "'") == SOLVE_ANSWERED;
      *(is_accepted ? &accepted : &rejected) += 1;
      if (is_accepted && is_first != !strcmp(heard("verification.winner"), "first")) fail_msg("%s", forged);
    }
    if (text) free(last[trial % 8]);
    if (text) last[trial % 8] = text;
  }
  for (size_t i = 0; i < COUNT_OF(last); i++) free(last[i]);
  assert_true(accepted > 100 && rejected > 1500);
  solve_close(solver);
}

TEST(each_lemma_rejects_what_it_must) {
  static const Case FORGED[] = {
      {"place --piece bishop --board 2x2", "second\nargument: rising-diagonal"},
      {"place --piece queen --board 4x4 --torus", "second\nargument: shift-both"},
      {"cram --tile '###' --board 3x4", "second\nargument: shift-across"},
      {"place --piece queen --board 999x999", "second\nargument: half-turn"},
      {"place --vertices 1..2 --edge 1", "second\nargument: symmetry\npair: 0 1"},
      {"place --vertices 1..3 --edge 0", "second\nargument: symmetry\npair: 0 1"},
      {"cram --vertices 1..4 --edge 'a + b == 3'", "second\nargument: symmetry\npair: 0 2\npair: 1 3"},
      {"walk --vertices 1..4 --edge 'b == a + 1' --from 1", "second\nargument: matching\npair: 1 2"},
      {"walk --vertices 1..3 --edge 'b == a + 1'", "second\nargument: matching\npair: 1 2\nbarrier: 1"},
      {"walk --vertices 1..2 --edge 'b == a + 1' --directed", "second\nargument: matching\npair: 0 1"},
      {"build --tile '##/#.' --board 3x3", "second\nargument: paving\nperiod: 2 1\npair: 0 0 1 0"},
      {"build --tile '##/##' --board 4x4 --after a1 --after d4",
       "second\nargument: paving\nperiod: 2 2\npair: 0 0 1 0\npair: 1 1 1 0"},
      {"build --tile '##' --board 1x3",
       "first by a1\nargument: threats\nwindow: 0 0 3 1\ncopy: 0 1\nthreat: 1 0\nthreats: 1"}};
  for (size_t i = 0; i < COUNT_OF(FORGED); i++)
    expect(format("verify '%s'", write_file(PROOF, format("solve certificate 2\nquestion: %s\nclaim: %s\n",
                                                          FORGED[i].words, FORGED[i].text))),
           1, "does not follow");
}

TEST(the_words_of_a_ground_are_checked) {
  EXPECT_ALL(2, {"place --piece 0,0 --board 3x3", "a leap goes from 1"},
             {"place --piece 1,2,3 --board 3x3", "unknown piece"}, {"cram --tile .. --board 3x3", "no cell"},
             {"cram --tile '#x' --board 3x3", "--tile cannot hold 'x'"},
             {"cram --tile '## #' --board 3x3", "repeat the option"}, {"build --board 3x3", "needs --tile"},
             {"place --vertices 1..9", "both --vertices and --edge"},
             {"place --vertices 1..10^9 --edge 1", "limit of 100000"},
             {"place --vertices 0..3 --edge 'a mod b == 0'", "where a = 1 and b = 0"},
             {"cram --vertices 1..3 --edge 1 --torus", "leave those out"},
             {"walk --piece king --board 3x3 --from d1", "no square"},
             {"walk --piece king --board 3x3 --directed", "no direction"},
             {"walk --piece king --board 300x300", "65,536 cells"},
             {"build --tile '##' --board 3x3 --misere", "no nim value"});
  EXPECT_ALL(0, {"piles 5 + cram --vertices 1..3 --edge 'b == a + 1' --value", "value:     4\n"},
             {"walk --vertices 1..n --edge 'b == a + 1' --for n=1..12 --summary", "n mod 2 is 1"},
             {"walk --piece knight --board 4x4 --explain", "2 |  3  4  1  2\n"},
             {"cram --vertices -2..1 --edge 'b == a + 1' --after -2--1", "0-1"});
}

RUN_TESTS(T(an_argument_names_the_winner_and_a_winning_move), T(large_matchings_are_largest),
          T(what_needs_no_cells_is_true_of_boards_that_have_them), T(a_law_of_parities_holds_row_by_row),
          T(a_vast_board_is_answered_and_played), T(the_builder_goes_on_to_win_a_large_board),
          T(no_forged_argument_proves_a_falsehood), T(each_lemma_rejects_what_it_must),
          T(the_words_of_a_ground_are_checked))
