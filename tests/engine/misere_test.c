/* Misère forms and the genus, against the plain engine. */
#include "base/budget.h"
#include "engine/misere/misere.h"
#include "generator.h"
#include "record.h"

#include <stdlib.h>
#include <string.h>

/* The counts of games born by each day are Conway's. One too few would be a wrong rule, and one too many a
 * game that is met twice. */
TEST(the_forms_of_each_day_are_counted) {
  static const size_t BORN_BY[] = {2, 3, 5, 22};
  Context context;
  MisereForms forms = {0};
  Words options = {0};
  context_init(&context);
  assert_true(misere_forms_begin(&context, &forms));
  for (size_t day = 1; day < COUNT_OF(BORN_BY); day++) {
    for (size_t set = 0; set < (size_t)1 << BORN_BY[day - 1]; set++) {
      options.count = 0;
      for (size_t form = 0; form < BORN_BY[day - 1]; form++)
        if (set >> form & 1) assert_true(VECTOR_PUSH(&context, &options, (int64_t)form));
      misere_form(&context, &forms, &options);
    }
    assert_int_equal(forms.forms.count, BORN_BY[day]);
  }
  assert_int_equal(misere_add(&context, &forms, STAR, STAR), ENDGAME);
  assert_int_equal(misere_add(&context, &forms, STAR, misere_heap(&context, &forms, 6)),
                   misere_heap(&context, &forms, 7));
  for (size_t i = 0; i < 50; i++) {
    const int64_t a = random_between(0, 21), b = random_between(0, 21), c = random_between(0, 21);
    assert_int_equal(misere_add(&context, &forms, misere_add(&context, &forms, a, b), c),
                     misere_add(&context, &forms, a, misere_add(&context, &forms, b, c)));
  }
  VECTOR_FREE(&context, &options);
  misere_forms_free(&context, &forms);
  assert_int_equal(context.memory_used, 0);
}

static const char *random_rules(void) {
  static const char MOVES[] = "position n\n"
                              "move n - k for k in <1..2>, <3..5> if k $= n <|and (n + k) mod <3..5> != 1>\n"
                              "<|move k ~ n - k - <0..3> for k in 1..n / 2 - 1 <|if k mod <2..3> == 1>\n>"
                              "<|move n / <2..3> if n @ 2\n>"
                              "<|||move 1 ~ 2 ~ n - <4..6> if n @ 6\n>";
  /* Moves with no pattern make wild games with long genera. */
  static const char TANGLE[] = "position n\nmove k for k in max(0, n - <4..9>)..n - 1 if (<1..99> * n * n + "
                               "<1..99> * k * k * k + n * k) "
                               "mod 101 $ <35..65>\n";
  if (random_between(0, 2))
    return format("rules %s %s", write_file(SCRATCH "game", fill_in_rules(TANGLE)), fill_in("<15..45>"));
  const char *file = write_file(SCRATCH "game", fill_in_rules(MOVES));
  return format("rules %s %s", file, fill_in("<4..12>"));
}

static const char *random_sum(void) {
  static const char PART[] =
      "<octal <0|4>.<0..7><0..7><|<0..7>> <3..10>|octal 0.<77|07|137> <4..12>|grundy <5..14>"
      "|piles <0..6> <|<0..4>>|piles <5..20> --take <1..2>,<3..7>|cram --board <2..3>x<2..3>"
      "|wythoff <1..3> <2..4>|chomp --board 2x<2..4>|knights --board <2..5>x<2..5>|diagonals <4..9>>";
  const char *first = random_between(0, 1) ? fill_in(PART) : random_rules();
  return random_between(0, 3) ? format("%s + %s", first, fill_in(PART)) : first;
}

/* Small games are settled before forms have a turn, so they are sought here: at times all, at times a few. */
static void seek_some_forms(Engine *engine, const Sum *sum) {
  Parts keys = {0};
  plan_begin(engine, METHOD_AUTO);
  add_as_keys(engine, &keys, &sum->parts, 0, sum->parts.count);
  for (size_t i = 0; i < keys.count; i++) {
    const Limit limit = {.work = random_between(0, 1) ? 100000 : (uint64_t)random_between(0, 600)};
    const Budget budget = budget_begin(engine->context, limit);
    find_form(engine, keys.items[i].owner, parts_at(&keys, i));
    budget_end(engine->context, budget);
  }
  parts_free(engine->context, &keys);
}

static solve_solver *open_with_forms(const char *question) {
  solve_solver *solver = solve_open();
  Sum sum = {.context = &solver->context};
  assert_true(load(solver, question, &sum));
  seek_some_forms(solver->engine, &sum);
  sum_free(&sum);
  return solver;
}

TEST(forms_change_no_answer) {
  static Record truth, result;
  for (size_t i = 0; i < 200; i++) {
    const char *question = format("%s --misere %s --all-moves", random_sum(), fill_in("<|--value>"));
    solve_solver *solver = open_with_forms(question);
    record(solver, question, &result);
    record(solver, format("%s --method plain", question), &truth);
    assert_int_equal(result.status, SOLVE_ANSWERED);
    if (!is_faithful(&result, &truth)) fail_msg("%s differs from plain", question);
    solve_close(solver);
  }
}

/* These are large enough for the search and the forms to take turns by themselves. */
TEST(turns_change_no_answer) {
  static Record truth, result;
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < 12; i++) {
    const char *question =
        fill_in("octal <0.77|0.07|0.137|0.<1..7><4..7>|4.<1..7>> <18..21> <|<1..3>> --misere "
                "--value --all-moves");
    record(solver, question, &result);
    record(solver, format("%s --method plain", question), &truth);
    if (result.status || !is_faithful(&result, &truth)) fail_msg("%s differs from plain", question);
  }
  solve_close(solver);
}

static int64_t plain_value(solve_solver *solver, const char *question) {
  static Record result;
  record(solver, format("%s --value --method plain --winner", question), &result);
  assert_int_equal(result.status, SOLVE_ANSWERED);
  return result.rows[0].value;
}

enum { LONGEST_LIST = 32 };

static size_t read_list(const char *text, int64_t *list) {
  size_t count = 0;
  if (*text != '(')
    for (; text[count]; count++) list[count] = text[count] - '0';
  else
    for (char *end = NULL; *text != ')'; text = end) list[count++] = strtoll(text + 1, &end, 10);
  return count;
}

/* It is held to its definition, until its last two have come again. */
static void check_genus(solve_solver *solver, const char *sum, const char *genus) {
  int64_t list[LONGEST_LIST] = {0};
  const size_t count = read_list(strchr(genus, '^') + 1, list);
  if (count < 2 || (count > 2 && list[count - 1] == list[count - 3])) fail_msg("%s: %s", sum, genus);
  assert_int_equal(strtoll(genus, NULL, 10), plain_value(solver, format("%s --normal", sum)));
  const char *twos = "";
  for (size_t i = 0; i < count + 2; i++, twos = format("%s 2", twos))
    if (plain_value(solver, format("%s + piles 0%s --misere", sum, twos)) != list[i < count ? i : i - 2])
      fail_msg("%s: %s is wrong with %zu heaps of 2", sum, genus, i);
}

TEST(the_genus_is_what_plain_finds) {
  for (size_t i = 0; i < 60; i++) {
    const char *sum = random_sum();
    solve_solver *solver = open_with_forms(sum);
    assert_int_equal(hear(solver, "ask", format("%s --genus", sum)), SOLVE_ANSWERED);
    const char *genus = format("%s", heard("answer.genus"));
    hear(solver, "ask", format("%s --genus %s", sum, fill_in("<--misere|> --method <search|plain>")));
    assert_string_equal(heard("answer.genus"), genus);
    check_genus(solver, sum, genus);
    solve_close(solver);
  }
}

/* It begins 0 2 0, like a list that has settled. */
TEST(an_early_repeat_does_not_end_the_genus) {
  solve_solver *solver = solve_open();
  expect("octal 0.260 15 --genus", 0, "2^020420\n");
  check_genus(solver, "octal 0.260 15", "2^020420");
  solve_close(solver);
}

TEST(the_genus_is_printed_or_refused) {
  EXPECT_ALL(0, {"octal 0.77 5 --genus", "Genus:         4^146\n"}, {"piles 0 --genus --json", "\"0^120\""},
             {"piles 2 2 --genus --misere", "0^02\n"}, {"piles 8 --genus", "8^(8,10)\n"},
             {"piles 10^18 1 --genus", "^(1000000000000000001,1000000000000000003)\n"},
             {"grundy 1..18 --genus --json", "\"genus\":\"4^0564\""});
  EXPECT_ALL(2, {"rules examples/rules/hex.rules --genus", "leave out --genus"},
             {"place --piece king --board 999x999 --genus", "past the limit"});
  expect("octal 0.77 3000 --genus --memory 200K --json", 3, "\"genus\":null");
}

TEST(a_cycle_is_still_refused) {
  const char *file = write_file(SCRATCH "cycle", "position n\nmove (n + 1) mod 9000\nmove n - 2 if n > 1");
  expect(format("rules %s 5 + octal 0.77 9 --misere", file), 2, "cycle");
  expect(format("rules %s 5 --genus", file), 2, "cycle");
}

TEST(a_checkpoint_keeps_no_genus) {
  (void)remove(SCRATCH "kept");
  for (size_t i = 0; i < 2; i++) expect("octal 0.77 25 --genus --checkpoint " SCRATCH "kept", 0, "1^731\n");
}

RUN_TESTS(T(the_forms_of_each_day_are_counted), T(forms_change_no_answer), T(turns_change_no_answer),
          T(the_genus_is_what_plain_finds), T(an_early_repeat_does_not_end_the_genus),
          T(the_genus_is_printed_or_refused), T(a_cycle_is_still_refused), T(a_checkpoint_keeps_no_genus))
