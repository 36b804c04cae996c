/* Closed forms: against the plain engine on whole ranges, and near 10^18 by their own invariants. */
#include "generator.h"
#include "record.h"
#include "shapes/pairing.h"

#include <stdlib.h>
#include <string.h>

static void agrees_with_plain(const char *question) {
  char *outputs[2];
  for (size_t i = 0; i < COUNT_OF(outputs); i++) {
    const Run result = run(format("%s --method %s", question, i ? "plain" : "auto"));
    if (result.exit != 0) fail_msg("%s: %s", question, result.err);
    outputs[i] = read_file(write_file(SCRATCH "output", result.out));
    /* Theorems may know more of the pattern. */
    char *pattern = strstr(outputs[i], "Pattern:");
    if (pattern) *pattern = '\0';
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
      "queens --rows 1..12 --cols 1..12",
      "euclid 0..60 0..60",
      "split-all 1..12 1..6",
      "split-all 1..8 + euclid 1..5 3 + diagonals 3..5",
      "divisors 1..150",
      "diagonals 3..12 3..5",
      "grundy 0..16",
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

/* Beside a Nim heap, a game must aim at every value and not only at 0. */
TEST(aimed_moves_are_all_the_winning_moves) {
  static const char *const GAMES[] = {
      "euclid <1..5> <1..40>",          "euclid <5|6|10|15> <31|61>",
      "rooks --board <1..9>x<1..9>",    "split-all <1..14>",
      "wythoff <0..9> <0..9>",          "cards --upper <1..5> --lower <6..12>",
      "piles <0..20> --take 1..<1..7>", "octal 0.77 <0..14>"};
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < 30 * COUNT_OF(GAMES); i++) {
    const char *question =
        format("%s + nim 0..8 --all-moves %s", fill_in(GAMES[i % COUNT_OF(GAMES)]), i % 3 ? "" : "--misere");
    Record result, truth;
    record(solver, question, &result);
    record(solver, format("%s --method plain", question), &truth);
    if (result.status || !is_faithful(&result, &truth)) fail_msg("%s: auto differs from plain", question);
  }
  solve_close(solver);
}

TEST(proved_periods_agree_with_plain) {
  for (unsigned code = 0; code < 1024; code += 5) {
    const char *game = format("octal %u.%03o", code / 512 * 4, code % 512);
    agrees_with_plain(format("%s 0..120 --value", game));
    agrees_with_plain(format("%s 100..110 7 --all-moves", game));
  }
  expect("octal 0.77 10^18", 0, "Guy and Smith");
}

TEST(discard_agrees_with_plain_on_all_deals) {
  agrees_with_plain("discard --n 1..5");
  EXPECT_ALL(0, {"discard --n 5 --json --method plain", "\"deals\":252,\"first_wins\":0"},
             {"discard --n 33 --json", "\"deals\":\"7219428434016265740\""},
             {"discard --n 34", "wins no deal"});
}

/* A figure that one mirror carries onto itself, but for a cell or two at times. */
static const char *nearly_symmetric_shape(void) {
  static char shape[32];
  const int64_t rows = random_between(2, 4), cols = random_between(0, 1) ? rows : random_between(2, 5);
  Mirror mirror = {.box = {{0, 0}, {cols - 1, rows - 1}}};
  mirror.kind = (MirrorKind)random_between(0, rows == cols ? FALLING_DIAGONAL : UP_DOWN);
  memset(shape, '/', sizeof shape);
  for (Square at = {0}; at.row < rows; at.row++)
    for (at.column = 0; at.column < cols; at.column++) {
      const Square image = mirror_image(mirror, at);
      shape[at.row * (cols + 1) + at.column] = shape[image.row * (cols + 1) + image.column] =
          random_between(0, 3) ? '#' : '.';
    }
  for (int64_t i = random_between(-1, 2); i > 0; i--)
    shape[random_between(0, rows - 1) * (cols + 1) + random_between(0, cols - 1)] = '#';
  shape[rows * (cols + 1) - 1] = '\0';
  return shape;
}

TEST(pairing_agrees_with_plain) {
  static const char *const GAMES[] = {"cram",
                                      "place --piece king",
                                      "place --piece knight",
                                      "place --piece bishop",
                                      "place --piece rook",
                                      "place --piece queen",
                                      "place --piece wazir"};
  size_t paired = 0;
  for (size_t i = 0; i < 700; i++) {
    const char *question = format("%s --shape %s", GAMES[i % COUNT_OF(GAMES)], nearly_symmetric_shape());
    agrees_with_plain(format("%s --winner", question));
    paired += strstr(run(question).out, "pairing") != NULL;
  }
  assert_true(paired > 100);
  EXPECT_ALL(0, {"place --piece knight --board 100x100", "second player wins"},
             {"place --piece king --board 99x99", "ax50"}, {"cram --board 50x51", "z25-z26"},
             {"place --piece knight --board 20x20 --after c7", "move:  r14"});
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
        format("euclid %" PRId64 " %" PRId64 " %s", a / 3, b, convention),
        format("split-all %" PRId64 " %" PRId64 " %s", a, b, convention),
        format("octal 0.77 %" PRId64, a),
        format("diagonals %" PRId64 " %s", a * 2 + (int64_t)(i % 2), convention),
        format("piles %" PRId64 " %" PRId64 " 1 %s", a, b, convention)};
    for (size_t j = 0; j < COUNT_OF(questions); j++) {
      const Reply reply = reply_to(questions[j]);
      assert_int_equal(reply.winner, SOLVE_FIRST);
      assert_int_equal(reply_to(format("%s --after %s", questions[j], reply.move)).winner, SOLVE_SECOND);
    }
  }
}

static const char *pair(int64_t a, int64_t b) { return format("%" PRId64 ",%" PRId64, a, b); }

/* Short steps are the likeliest to join two losing positions. */
static int64_t random_step(int64_t most) {
  return random_between(1, random_between(0, 1) ? minimum(most, 5) : most);
}

/* From the position that a winning move leaves, with its two numbers. */
static const char *random_reply(const char *game, int64_t a, int64_t b) {
  const int64_t step = random_step(minimum(a, b) - 1), kind = random_between(0, 2);
  if (!strcmp(game, "wythoff")) return pair(a - (kind != 0) * step, b - (kind != 1) * step);
  if (!strcmp(game, "piles")) return kind ? pair(a - step, b) : pair(a, b - step);
  if (!strcmp(game, "euclid")) return a < b ? pair(a, b - a) : pair(a - b, b);
  return kind ? pair(a - step, kind == 1 ? b : a + 1) : pair(a, a + 1);
}

TEST(a_move_from_a_loss_near_the_limit_leaves_a_win) {
  static const char *const GAMES[] = {"wythoff", "piles", "euclid", "cards"};
  for (size_t i = 0; i < 800; i++) {
    const int64_t a = random_between(LARGEST_NUMBER / 4, LARGEST_NUMBER / 2),
                  b = a + random_between(a / 4 * 3, a);
    const char *game = GAMES[i % COUNT_OF(GAMES)], *convention = random_between(0, 1) ? "--misere" : "";
    const char *won = format(*game == 'c' ? "%s --upper %" PRId64 " --lower %" PRId64 " %s"
                                          : "%s %" PRId64 " %" PRId64 " %s",
                             game, a, b, convention);
    const Reply reply = reply_to(won);
    char *rest = NULL;
    const int64_t x = strtoll(reply.move, &rest, 10), y = strtoll(rest + 1, NULL, 10);
    assert_int_equal(
        reply_to(format("%s --after %s --after %s", won, reply.move, random_reply(game, x, y))).winner,
        SOLVE_FIRST);
    const char *const others[] = {
        format("rooks --board %" PRId64 "x%" PRId64 " --after %s %s", a, a,
               square_name((Square){a - 1 - random_step(a - 1), a - 1}).text, convention),
        format("kings --board %" PRId64 "x%" PRId64 " --after %s %s", a | 1, b | 1,
               square_name((Square){(b | 1) - 1 - (int64_t)(i % 3 > 0), (a | 1) - 1 - (i % 3 < 2)}).text,
               convention),
        format("split-all 2^59-1 --after %s", pair(a, (INT64_C(1) << 59) - 1 - a)),
        format("diagonals %" PRId64 " --after %s", b | 1, pair(a, (b | 1) + 2 - a))};
    for (size_t j = 0; j < COUNT_OF(others); j++) assert_int_equal(reply_to(others[j]).winner, SOLVE_FIRST);
  }
}

/* Consecutive Fibonacci numbers are the pairs that come nearest to φ, from either side in turn. */
TEST(wythoff_is_exact_where_floating_point_is_not) {
  for (int64_t a = 1, b = 2; a + 2 * b <= LARGEST_NUMBER; a += b, b += a) {
    assert_int_equal(reply_to(format("wythoff %" PRId64 " %" PRId64, a, b)).winner, SOLVE_SECOND);
    assert_int_equal(reply_to(format("wythoff %" PRId64 " %" PRId64, b, a + b)).winner, SOLVE_FIRST);
  }
}

RUN_TESTS(T(aimed_moves_are_all_the_winning_moves), T(a_move_from_a_loss_near_the_limit_leaves_a_win),
          T(proved_periods_agree_with_plain), T(discard_agrees_with_plain_on_all_deals),
          T(pairing_agrees_with_plain), T(theorems_agree_with_plain_on_ranges),
          T(a_winning_move_near_the_limit_leaves_a_loss), T(wythoff_is_exact_where_floating_point_is_not))
