/* The solvers must never be much slower than the search that they stand in for. Work is counted, and not
 * timed. */
#include "generator.h"
#include "harness.h"

#include <string.h>

/* The slack is what a table may take before the first ply, and the setting up of a solver. */
enum { MULTIPLE = 4, SLACK = 3 * WORK_BEFORE_A_PLY, MOST_FOR_A_SEARCH = 1000000 };

/* Large ones, of which a search settles some at once. */
static const char *const LARGE[] = {"cuts --rows n --cols 2*n-1 --for n=<5..13>",
                                    "cuts --board <5..12>x<5..22>",
                                    "cram --board <1..2>x<17..120>",
                                    "place --piece <king|wazir|knight|bishop> --board <1..3>x<17..80>",
                                    "octal <0.6|0.007|0.4|0.106|0.77|4.045> n n <|<0..9>> --for n=10^<3..18>",
                                    "octal <0.6|0.4|0.007|0.77|4.045> <1000..200000>",
                                    "grundy n n <|<0..9>> --for n=10^<3..18>",
                                    "piles n n <0..9> --take <1..9>,<10..4000> --for n=10^<3..18>",
                                    "hotel --cap <2..1000> --rooms <0..34>",
                                    "chomp --lengths <1..40>,<1..1>,<0..1>",
                                    "wythoff <0..3> <0..9000> + nim <0..3>"};

static void cancel_past(const solve_field *progress, void *solver) {
  (void)progress;
  if (((solve_solver *)solver)->context.work > (uint64_t)MOST_FOR_A_SEARCH * (MULTIPLE + 1))
    solve_cancel(solver);
}

static void stop_search(const solve_field *progress, void *solver) {
  (void)progress;
  if (((solve_solver *)solver)->context.work > MOST_FOR_A_SEARCH) solve_cancel(solver);
}

/* For a range `auto` also looks for a law, which `search` never gives. */
static void cancel_a_range(const solve_field *report, void *solver) {
  if (solve_find(report, "ranges") && solve_find(report, "ranges")->first) solve_cancel(solver);
}

/* UINT64_MAX where it was not answered. */
static uint64_t work_of(solve_solver *solver, const char *question, const char *method) {
  solve_attach(solver, &(solve_client){sizeof(solve_client), solver, cancel_a_range,
                                       .progress = !strcmp(method, "auto") ? cancel_past : stop_search});
  solver->context.work = solver->context.next_check = 0;
  const solve_status status = solve_ask(
      solver, format("%s --winner --threads 1 --timeout 0 --method %s", question, method), NULL, NULL);
  return status == SOLVE_ANSWERED ? solver->context.work : UINT64_MAX;
}

/* `auto` is asked of a new solver, and of one that has answered all before. */
static bool compare(solve_solver *used, const char *question) {
  solve_solver *fresh = solve_open();
  const uint64_t search = work_of(fresh, question, "search");
  for (size_t i = 0; i < 2 && search != UINT64_MAX; i++) {
    const uint64_t work = work_of(i ? used : fresh, question, "auto");
    if (work > MULTIPLE * search + SLACK)
      fail_msg("%s: auto takes %" PRIu64 " and search %" PRIu64, question, work, search);
  }
  solve_close(fresh);
  return search != UINT64_MAX;
}

TEST(auto_does_little_more_work_than_search_in_any_game) {
  solve_solver *used = solve_open();
  for (const char *const *template = GAME_TEMPLATES; *template; template ++) {
    size_t compared = 0;
    for (size_t i = 0; i < 12; i++)
      compared += compare(used, format("%s %s", fill_in(*template), fill_in("<|||--misere>")));
    if (compared == 0) fail_msg("%s: none was compared", *template);
  }
  for (size_t i = 0; i < 400; i++) compare(used, random_question());
  solve_close(used);
}

TEST(nor_in_large_positions_and_their_sums) {
  solve_solver *used = solve_open();
  size_t compared = 0;
  for (size_t i = 0; i < 10 * COUNT_OF(LARGE); i++) {
    const char *game = fill_in(LARGE[i % COUNT_OF(LARGE)]), *range = strstr(game, " --for");
    const char *own = range ? format("%.*s", (int)(range - game), game) : game;
    compared += compare(used, game);
    compared += compare(used, format("%s + %s %s", game, own, fill_in("<|+ nim <1..3>|+ cram --board 2x3>")));
  }
  assert_true(compared > 120);
  solve_close(used);
}

TEST(twins_that_are_transposes_cancel_whatever_was_asked_before) {
  solve_solver *used = solve_open();
  for (int rows = 8; rows <= 12; rows++) {
    (void)solve_ask(used, "cuts --board 9x20 --value --memory 1M", NULL, NULL);
    assert_true(compare(used, format("cuts --board %dx%d", rows, 2 * rows - 1)));
  }
  assert_true(work_of(used, "octal 0.6 10^9 10^9", "auto") < 1000);
  solve_close(used);
}

TEST(a_range_of_rays_is_swept_and_not_searched) {
  solve_solver *solver = solve_open();
  const uint64_t rows = UINT64_C(61) * 61 * 61;
  assert_int_equal(
      solve_ask(solver,
                "rules tests/bench/rules/three-piles.rules 0..60 0..60 0..60 --summary --method search", NULL,
                NULL),
      SOLVE_ANSWERED);
  assert_true(solver->context.work < 150 * rows);
  solve_close(solver);
}

RUN_TESTS(T(a_range_of_rays_is_swept_and_not_searched), T(auto_does_little_more_work_than_search_in_any_game),
          T(nor_in_large_positions_and_their_sums),
          T(twins_that_are_transposes_cancel_whatever_was_asked_before))
