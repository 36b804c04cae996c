/* Expressions as automata, held to the machine that evaluates them. */
#include "generator.h"
#include "harness.h"
#include "shapes/logic/logic.h"

#include <string.h>

static const int64_t NUMERATIONS[] = {2, 2, 3, 6, 10, FIBONACCI};

static const char LEAF[] = "<x|y|x|y|<0..9>|-<1..9>|(x - y)|(x - <1..9>)|<1..4> * x|<300..1000>|10^<6..15>>";

static const char *random_number(int depth) {
  static const char *const SHAPES[] = {"(%s + %s)",
                                       "(%s - %s)",
                                       "min(%s, %s)",
                                       "max(%s, %s)",
                                       "(abs(%s) - %s)",
                                       "(%s / <2..5> + %s)",
                                       "(%s mod <2..7> - %s)",
                                       "(%s xor %s)",
                                       "bitand(%s, %s)",
                                       "bitor(%s, %s)",
                                       "(%s mod 3 * %s)",
                                       "(%s / (%s mod 3))",
                                       "(if odd(%s) then %s else 2)",
                                       "([3, 1, 4][%s mod 4] + %s)",
                                       "gcd(%s mod 6, %s mod 4)",
                                       "(-%s + bit(%s, <0..3>))",
                                       "(zeckendorf(%s) - %s)",
                                       "(2^valuation(%s, 2) + %s)",
                                       "(digits(%s, <3|6|10>)[1] + %s)",
                                       "(isqrt(5 * (%s)^2) - %s)",
                                       "max([%s, %s])",
                                       "(valuation(%s, <2|3>) mod <2..3> + popcount(%s) mod 2)"};
  if (depth == 0) return fill_in(LEAF);
  const char *shape = fill_in(SHAPES[random_between(0, COUNT_OF(SHAPES) - 1)]), *first = strstr(shape, "%s"),
             *second = strstr(first + 1, "%s");
  return format("%.*s%s%.*s%s%s", (int)(first - shape), shape, random_number(depth - 1),
                (int)(second - first - 2), first + 2, random_number(random_between(0, 3) ? 0 : depth - 1),
                second + 2);
}

static const char *random_test(void) {
  const char *a = random_number((int)random_between(0, 2));
  if (random_between(0, 1))
    return format("%s %s %s", a, fill_in_rules("<==|!=|$|$=|@|@=>"),
                  random_number((int)random_between(0, 1)));
  return format("(%s in {%s})", a,
                fill_in_rules("<primes|squares|fibonacci|powers(<1..8>)|divisors(y)|divisors(<0..60>)|y..x|<-"
                              "3..3>..|digits(y<|, 2|, 3>)|primes(y)"
                              "|[-2, 5, 1000]|[y, 3..x mod 50]|powers(2, y)><|, <0..9>>"));
}

static const char *random_claim(void) {
  switch (random_between(0, 5)) {
  case 0: return format("%s %s %s", random_test(), fill_in("<and|or|implies|iff>"), random_test());
  case 1:
    return format(
        "not %s",
        fill_in(
            "<prime(x + 1)|square(x - y)|fibonacci(x)|power(x - 1, <1..9>)|divides(<x|3|0>, <y|y - 5>)>"));
  case 2:
    return fill_in_rules("<any|all>([<x|y> <+|-> k <==|@|$> <y|2 * y|7> for k in <-3..3>..<min(x, "
                         "40)|<3..30>><|, 50|, primes(30)><| if k mod 3 != 1>])");
  default: return random_test();
  }
}

static int64_t random_size(void) {
  const int64_t kind = random_between(0, 5), power = INT64_C(1) << random_between(1, 25);
  return kind < 3    ? random_between(0, 12)
         : kind == 3 ? random_between(0, 1100)
         : kind == 4 ? power + random_between(-1, 1)
                     : random_between(0, power);
}

typedef struct {
  Context context;
  Scope scope;
  Automata automata;
  Machine machine;
  Logic logic;
} Bench;

/* Gives the expression, with x on track 0 and y on track 1. */
static const Node *bench_begin(Bench *bench, const char *text, int64_t numeration) {
  context_init(&bench->context);
  bench->scope = (Scope){.context = &bench->context};
  scope_define(&bench->scope, "x", 0);
  scope_define(&bench->scope, "y", 1);
  const Node *node = compile_expression(&bench->scope, text);
  if (!node) fail_msg("%s: %s", text, bench->context.message);
  automata_init(&bench->automata, &bench->context, numeration);
  assert_true(machine_begin(&bench->machine, &bench->scope, 2) &&
              logic_begin(&bench->logic, &bench->automata, &bench->machine, 2));
  for (unsigned i = 0; i < 2; i++) logic_bind(&bench->logic, i, term_track(&bench->logic, i));
  bench->logic.modulus = random_between(1, 12);
  return node;
}

static void bench_end(Bench *bench) {
  machine_end(&bench->machine);
  automata_free(&bench->automata);
  scope_free(&bench->scope);
  assert_int_equal(bench->context.memory_used, 0);
}

TEST(what_is_sure_holds_and_what_holds_may_be) {
  size_t translated = 0, decided = 0;
  for (size_t trial = 0; trial < 2500; trial++) {
    Bench bench;
    const char *text = random_claim();
    const int64_t numeration = NUMERATIONS[trial % COUNT_OF(NUMERATIONS)];
    const Node *node = bench_begin(&bench, text, numeration);
    const Budget budget = budget_begin(&bench.context, (Limit){.work = 40000});
    const Truth truth = logic_truth(&bench.logic, node);
    const bool is_translated = budget_end(&bench.context, budget);
    translated += is_translated;
    for (size_t i = 0; is_translated && i < 100; i++) {
      const int64_t point[TRACKS] = {bench.machine.slots[0] = random_size(),
                                     bench.machine.slots[1] = random_size()};
      const bool holds = evaluate(node, &bench.machine),
                 sure = automaton_has(&bench.automata, truth.sure, point),
                 maybe = automaton_has(&bench.automata, truth.maybe, point);
      if (context_forgive_reach(&bench.context)) continue;
      if (holds ? !maybe : sure)
        fail_msg("%s in %" PRId64 " at %" PRId64 ", %" PRId64, text, numeration, point[0], point[1]);
      decided += sure == maybe;
    }
    bench_end(&bench);
  }
  assert_true(translated > 1200 && decided > 75 * translated);
}

TEST(members_are_found_and_added_up) {
  enum { SIDE = 23 };
  for (size_t trial = 0; trial < 300; trial++) {
    Bench bench;
    const char *text = fill_in_rules(
        "x $ 23 and y $ 23 and <<1..3> * x <+|-> y <$|@|==> <0..30>|(x + <1..3> * y) mod <2..7> == 1>");
    const Node *node = bench_begin(&bench, text, NUMERATIONS[trial % COUNT_OF(NUMERATIONS)]);
    const Automaton *set = logic_truth(&bench.logic, node).sure;
    int64_t total = 0, greatest = 0, least = -1, found = 0, point[TRACKS] = {0}, *x = bench.machine.slots,
            *y = x + 1;
    for (*x = 0; *x < SIDE; ++*x)
      for (*y = 0; *y < SIDE; ++*y) {
        if (!evaluate(node, &bench.machine)) continue;
        total += 5 + 2 * *x - 3 * *y;
        greatest = maximum(greatest, *y);
        least = least < 0 ? *x * SIDE + *y : least;
      }
    assert_true(automaton_total(&bench.automata, set, 3, (Linear){5, 2, {0, 1}, {2, -3}}, &found));
    assert_int_equal(found, total);
    assert_int_equal(automaton_greatest(&bench.automata, set, 1), greatest);
    assert_int_equal(automaton_least(&bench.automata, set, 3, point) ? point[0] * SIDE + point[1] : -1,
                     least);
    bench_end(&bench);
  }
}

TEST(the_ends_of_64_bits_are_kept) {
  for (size_t i = 0; i < COUNT_OF(NUMERATIONS); i++) {
    Bench bench;
    int64_t point[TRACKS] = {0}, total = 0;
    const Node *node = bench_begin(&bench, "x >= 9 * 10^18 and y == 2 * x", NUMERATIONS[i]);
    const Automaton *set = logic_truth(&bench.logic, node).sure;
    assert_true(automaton_least(&bench.automata, set, 1, point) && point[0] == 9 * LARGEST_NUMBER);
    assert_int_equal(automaton_value(&bench.automata, set, 1, point), -1);
    assert_false(automaton_least(&bench.automata, set, 3, point) || is_empty(&bench.automata, set));
    assert_false(automaton_total(&bench.automata, set, 3, linear_constant(1), &total));
    assert_int_equal(automaton_greatest(&bench.automata, set, 0), INT64_MAX);
    bench_end(&bench);
  }
}

TEST(nothing_is_empty_after_a_fault) {
  Bench bench;
  const Node *node = bench_begin(&bench, "x * y == 7", 2);
  assert_false(is_empty(&bench.automata, logic_truth(&bench.logic, node).sure));
  assert_string_equal(bench.context.message, "multiplies two numbers that vary");
  bench_end(&bench);
}

RUN_TESTS(T(what_is_sure_holds_and_what_holds_may_be), T(members_are_found_and_added_up),
          T(the_ends_of_64_bits_are_kept), T(nothing_is_empty_after_a_fault))
