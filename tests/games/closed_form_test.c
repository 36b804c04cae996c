/* Closed forms: against the plain engine on whole ranges, and near 10^18 by their own invariants. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

static void agrees_with_plain(const char *question) {
  char *outputs[2];
  for (size_t i = 0; i < COUNT_OF(outputs); i++) {
    const Run result = run(format("%s --method %s", question, i ? "plain" : "auto"));
    if (result.exit != 0) fail_msg("%s: %s", question, result.err);
    outputs[i] = read_file(write_file(SCRATCH "output", result.out));
  }
  if (strcmp(outputs[0], outputs[1]) != 0) fail_msg("%s: auto differs from plain", question);
  free(outputs[0]);
  free(outputs[1]);
}

TEST(theorems_agree_with_plain_on_ranges) {
  static const char *const RANGES[] = {
      "rooks --rows 1..30 --cols 1..30",
      "kings --rows 1..30 --cols 1..30",
      "wythoff 0..50 0..50",
      "cards --upper 1..40 --lower 2..41",
      "chomp --rows 1..5 --cols 1..6",
      "piles 0..7 0..7 0..7",
      "piles 0..15 0..15 --take 1..k --for k=1..4",
      "wythoff 0..5 0..5 + kings --rows 1..3 --cols 2 + cards --upper 1..3 --lower 4",
  };
  for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
    agrees_with_plain(format("%s --winner", RANGES[i]));
    agrees_with_plain(format("%s --winner --misere", RANGES[i]));
    agrees_with_plain(format("%s --value", RANGES[i]));
    agrees_with_plain(format("%s --value --misere", RANGES[i]));
  }
}

typedef struct {
  solve_winner winner;
  char move[256];
} Reply;

static void keep(const solve_answer *answer, void *user) {
  Reply *reply = user;
  const char *move = solve_answer_move(answer, 0);
  reply->winner = solve_answer_winner(answer);
  (void)snprintf(reply->move, sizeof reply->move, "%s", move ? move : "");
}

static Reply reply_to(const char *question) {
  solve_solver *solver = solve_open();
  Reply reply = {0};
  if (solve_ask(solver, format("%s --move --winner", question), keep, &reply) != SOLVE_ANSWERED)
    fail_msg("%s: %s", question, solve_message(solver));
  solve_close(solver);
  return reply;
}

TEST(a_winning_move_near_the_limit_leaves_a_loss) {
  for (size_t i = 0; i < 200; i++) {
    const int64_t a = random_between(LARGEST_NUMBER / 4, LARGEST_NUMBER / 2), b = a + random_between(3, a);
    const char *const convention = i % 2 ? "--misere" : "";
    const char *const questions[] = {
        format("wythoff %" PRId64 " %" PRId64 " %s", a, b, convention),
        format("rooks --board %" PRId64 "x%" PRId64 " %s", a, b, convention),
        format("kings --board %" PRId64 "x%" PRId64 " %s", a * 2, b, convention),
        format("cards --upper %" PRId64 " --lower %" PRId64 " %s", a, b, convention),
        format("piles %" PRId64 " %" PRId64 " 1 %s", a, b, convention)};
    for (size_t j = 0; j < COUNT_OF(questions); j++) {
      const Reply reply = reply_to(questions[j]);
      assert_int_equal(reply.winner, SOLVE_FIRST);
      assert_int_equal(reply_to(format("%s --after %s", questions[j], reply.move)).winner, SOLVE_SECOND);
    }
  }
}

/* Consecutive Fibonacci numbers are the pairs that come nearest to φ, from either side in turn. */
TEST(wythoff_is_exact_where_floating_point_is_not) {
  for (int64_t a = 1, b = 2; a + 2 * b <= LARGEST_NUMBER; a += b, b += a) {
    assert_int_equal(reply_to(format("wythoff %" PRId64 " %" PRId64, a, b)).winner, SOLVE_SECOND);
    assert_int_equal(reply_to(format("wythoff %" PRId64 " %" PRId64, b, a + b)).winner, SOLVE_FIRST);
  }
}

RUN_TESTS(T(theorems_agree_with_plain_on_ranges), T(a_winning_move_near_the_limit_leaves_a_loss),
          T(wythoff_is_exact_where_floating_point_is_not))
