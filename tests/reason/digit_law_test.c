/* Laws that are proved from generated rule files, held to the plain engine and to the move generator. */
#include "games/rules/reading.h"
#include "generator.h"
#include "harness.h"

#include <string.h>

#define FILE_NAME SCRATCH "game.rules"

static const char *const ONE_NUMBER[] = {
    "move n - <1..6>\n",
    "move n - <1..4> if n mod <2..4> <==|!=> <0..1>\n",
    "move n - k for k in <1..3>, <2..6>\n",
    "move n - k for k in 1..<<1..5>|n / <2|2|3>|n - 1|min(n, 4)><|| if k mod <2..4> != 0| if odd(n + k)>\n",
    "move <n / <2..3>|(n + 1) / 2|(n - 1) / 2|n mod <2..5>|n - n / 2> if n @ <1..5>\n",
    "move n - k for k in <powers(<2..4>, n)|primes(n)|1, primes(n)|fibonacci(n)|squares(n)>\n",
    "move n - d for d in <divisors(n) if d $ n|digits(n<|, 2|, 3|, 4>) if d @ 0>\n",
    "move n + k for k in -<2..20>..-<1..2>\n",
    "move n - 1\nend if n <$ <1..5>|== <3..9>>\n",
    "move k ~ n - k - <0..2> for k in 1..n - <1..3>\n"};

static const char *const TWO_NUMBERS[] = {"move n - <1..2>, b\n",
                                          "move n, b - <1..3>\n",
                                          "move n - <1..2>, b - <1..2>\n",
                                          "move n - <1..2>, b + 1\n",
                                          "move n - k, b for k in 1..n\n",
                                          "move n, b - k for k in 1..b\n",
                                          "move b, n - 1<| if odd(n + b)>\n",
                                          "move n - k, k for k in 1..<2..3><| if k != b>\n",
                                          "move n - 1, (b + <1..2>) mod 3\n"};

static const char *const PLANTED[] = {"move <0|1|n - 2|n / 2>%s if n == %" PRId64 "\n",
                                      "%.0send if n == %" PRId64 "\n", "move n - 2%s if n @ %" PRId64 "\n"};

typedef struct {
  solve_solver *solver;
  Sum sum;
  Instance *instance;
  const DigitLaw *law;
  const char *text;
  size_t fields;
  uint64_t seen; /* The small values of the options of one position. */
} Check;

static void set_position(Check *check, const int64_t *words) {
  sum_clear(&check->sum);
  assert_true(sum_add_part(&check->sum, check->instance, (Position){words, check->law->region.count}));
}

static int64_t law_says(const Check *check) {
  return digit_law_at(check->law, parts_at(&check->sum.parts, 0));
}

static void hold_to_plain(Check *check, int64_t n, int64_t b) {
  const DigitLaw *law = check->law;
  set_position(check,
               check->fields == 1 ? (const int64_t[]){n, 1 + n % 2} : (const int64_t[]){n, b, 1 + n % 2});
  const Result result =
      engine_solve(check->solver->engine, &check->sum,
                   (Query){METHOD_PLAIN, law->misere, .want = law->of_values ? WANT_VALUE : WANT_WINNER});
  if (!context_ok(check->sum.context) ||
      law_says(check) != (law->of_values ? result.number : result.winner == SOLVE_FIRST))
    fail_msg("%sat %" PRId64 ", %" PRId64 ". %s", check->text, n, b, check->sum.context->message);
}

static bool note_option(const Move *move, void *user) {
  Check *check = user;
  int64_t value = 0;
  for (size_t i = 0; i < move->parts->count; i++) value ^= digit_law_at(check->law, parts_at(move->parts, i));
  check->seen |= value < 64 ? UINT64_C(1) << value : 0;
  return true;
}

/* Where a position is too far out to solve, the law must still follow from its options. */
static void hold_to_options(Check *check, int64_t n) {
  set_position(check, (const int64_t[]){n, 1, 1});
  check->seen = 0;
  sum_each_move(&check->sum, note_option, check);
  const int64_t mex = lowest_bit(~check->seen), expected = check->law->of_values ? mex
                                                           : check->seen         ? mex > 0
                                                                                 : check->law->misere;
  if (!check->sum.room.sink.has_payoff && law_says(check) != expected)
    fail_msg("%sat %" PRId64, check->text, n);
}

static const char *random_rules(size_t fields, int64_t planted, bool has_cycle) {
  const char *text = fields == 1 ? "position n\n" : "position n, b\n", *rest = fields == 1 ? "" : ", b";
  for (int64_t lines = random_between(1, 3); lines > 0; lines--)
    text = format("%s%s", text,
                  fill_in_rules(fields == 1 ? ONE_NUMBER[random_between(0, COUNT_OF(ONE_NUMBER) - 1)]
                                            : TWO_NUMBERS[random_between(0, COUNT_OF(TWO_NUMBERS) - 1)]));
  if (!strchr(text, '|') && random_between(0, 5) == 0)
    text = format("%s%s", text, fill_in_rules("winner <1|2|turn|3 - turn|1 + n mod 2> if n $= <0..3>\n"));
  if (has_cycle)
    return format("%smove n + 1%s if n == %" PRId64 "\nmove n - 1%s if n == %" PRId64 " + 1\n", text, rest,
                  planted, rest, planted);
  if (!planted) return text;
  const char *line = fill_in_rules(PLANTED[random_between(0, COUNT_OF(PLANTED) - 1)]),
             *slot = strchr(line, '%'), *number = strrchr(line, '%');
  return format("%s%.*s%s%.*s%" PRId64 "\n", text, (int)(slot - line), line, slot[1] == 's' ? rest : "",
                (int)(number - strchr(slot, 's') - 1), strchr(slot, 's') + 1, planted);
}

static void hold_everywhere(Check *check, int64_t planted) {
  const int64_t side = check->law->sampled_to, near = planted < 1000 ? planted + 20 : 0;
  const bool has_long_loop =
      strstr(check->text, "..n") || strstr(check->text, "..b") || strstr(check->text, "(n)");
  for (int64_t n = 0; n < maximum(check->fields == 1 ? maximum(3 * side, 100) : 2 * side, near); n++)
    for (int64_t b = 0; b < (check->fields == 1 ? 1 : n < 2 * side ? 2 * side : 2); b++)
      hold_to_plain(check, n, b);
  for (int64_t n = planted - 2; planted && !has_long_loop && n <= planted + 8; n++) hold_to_options(check, n);
}

TEST(a_proved_law_is_true_far_past_its_samples_and_at_what_was_planted) {
  static const int64_t PLANTED_AT[] = {0, 0, 0, 0, 40, 300, 1000003, LARGEST_NUMBER / 1000000};
  Check check = {.solver = solve_open()};
  size_t proved = 0, proved_planted = 0;
  check.sum.context = &check.solver->context;
  for (size_t trial = 0; trial < 2400; trial++) {
    const int64_t planted = PLANTED_AT[trial % COUNT_OF(PLANTED_AT)];
    const bool has_cycle = planted && random_between(0, 3) == 0;
    const char *why = NULL;
    check.fields = random_between(0, 4) ? 1 : 2;
    check.text = random_rules(check.fields, planted, has_cycle);
    engine_forget(check.solver->engine);
    assert_true(
        load(check.solver,
             format("rules '%s' 1 %s", write_file(FILE_NAME, check.text), check.fields == 2 ? "1" : ""),
             &check.sum));
    check.instance = check.sum.terms.items[0].instance;
    const bool is_impartial = check.instance->structure.kind == GAME_IMPARTIAL,
               misere = is_impartial && random_between(0, 3) == 0;
    const Wish wish = {program_region(check.instance->data), misere,
                       is_impartial && !misere && random_between(0, 3) == 0, .work = 120000};
    check.law = study_law(check.solver->engine, check.instance, wish, &why);
    assert_true(context_ok(check.sum.context) && (check.law || why) && !(check.law && has_cycle));
    if (check.law) hold_everywhere(&check, planted);
    proved += check.law != NULL;
    proved_planted += check.law && planted;
  }
  assert_true(proved > 800 && proved_planted > 100);
  sum_free(&check.sum);
  solve_close(check.solver);
}

/* However its digits are spelt, it has the values of the octal game. One that differs far out has no such
 * period. */
TEST(a_game_of_heaps_is_known_however_it_is_spelt) {
  static const char *const SPELLINGS[][2] = {
      {"move i | n - k - i for k in 1, 2 for i in 0..n - k", "octal 0.77"},
      {"move n - i - 2 | i for i in 0..n if 2 * i + 2 <= n", "octal 0.07"},
      {"move n - 1 if n != 1\nmove 0 if n == 2\nmove n - 3", "octal 0.213"},
      {"given t = 4\nlet rest(k) = n - k\nmove rest(k) for k in 1..n if k == 1 or k == t",
       "piles --take 1,4"}};
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
    write_file(FILE_NAME, format("position n\n%s\n", SPELLINGS[i][0]));
    const char *size = format("10^18-%d --value --move", (int)i);
    assert_int_equal(hear(solver, "ask", format("%s %s", SPELLINGS[i][1], size)), SOLVE_ANSWERED);
    const char *value = format("%s", heard("answer.value"));
    assert_int_equal(hear(solver, "ask", format("rules '" FILE_NAME "' %s", size)), SOLVE_ANSWERED);
    assert_string_equal(heard("answer.value"), value);
    assert_non_null(strstr(heard("answer.theorem"), "period"));
  }
  solve_close(solver);
  write_file(FILE_NAME, "position n\nmove i | n - k - i for k in 1, 2 for i in 0..n - k if i != 10^9 or "
                        "odd(n)\nend if n == 10^12\n");
  expect("rules '" FILE_NAME "' 0..99 --summary --value --explain", 0, "Not proved");
}

RUN_TESTS(T(a_proved_law_is_true_far_past_its_samples_and_at_what_was_planted),
          T(a_game_of_heaps_is_known_however_it_is_spelt))
