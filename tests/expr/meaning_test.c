#include "expr/meaning.h"
#include "generator.h"
#include "harness.h"

#define NUMBER                                                                                               \
  "<a|b|a|b|<0..2>|(a + b)|(b + a)|(a - b)|(b - a)|(a xor b)|nimsum(b, a)|min(a, b)|min([b, a])|abs(b - "    \
  "a)|abs(a - b)|(a * b)|(b * a)|(2 * a)|(a + a)|(a mod 2)|(a / 2)|-a|(a - b)^2|pow(b - a, 2)|(a == b)|(if " \
  "a then b else 1)>"

static const char *random_test(int depth) {
  static const char *const COMPARISONS[] = {"==", "==", "!=", "<", "<=", ">", ">="};
  const int64_t kind = random_between(depth ? 0 : 4, 7);
  if (kind < 3)
    return format("(%s %s %s)", random_test(depth - 1), fill_in("<and|or|iff|iff|implies|xor|==>"),
                  random_test(depth - 1));
  if (kind == 3) return format("(not %s)", random_test(depth - 1));
  if (kind == 4) return fill_in("<<odd|even>(<a|b>)|" NUMBER ">");
  return format("(%s %s %s)", fill_in(NUMBER), COMPARISONS[random_between(0, COUNT_OF(COMPARISONS) - 1)],
                fill_in(NUMBER));
}

/* It is held to every small a and b. */
static bool follows(const char *text) {
  Context context;
  context_init(&context);
  Scope scope = {.context = &context};
  Machine machine = {0};
  assert_true(scope_define(&scope, "a", 0) && scope_define(&scope, "b", 1));
  const Expression *claim = compile_expression(&scope, text);
  if (!claim || !machine_begin(&machine, &scope, 2)) fail_msg("%s: %s", text, context.message);
  const bool does_follow = follows_by_meaning(&context, (const Meaning[2]){0}, NULL, claim);
  for (int64_t i = 0; does_follow && machine.slots && i < 81; i++) {
    machine.slots[0] = i % 9 - 4;
    machine.slots[1] = i / 9 - 4;
    if (!evaluate(claim, &machine))
      fail_msg("%s is false at %" PRId64 ", %" PRId64, text, i % 9 - 4, i / 9 - 4);
  }
  scope_free(&scope);
  return does_follow;
}

TEST(other_spellings_mean_the_same) {
  static const char *const SAME[] = {"a == b iff not b != a",
                                     "a < b iff b >= a + 1",
                                     "a xor b == 0 iff a - b == 0",
                                     "odd(a) iff a mod 2 == 1",
                                     "2 * (a + b) == b + a + a + b",
                                     "max([a, b, 1]) == max(1, b, a)",
                                     "(if a then odd(b) else 0) implies not even(b)",
                                     "abs(a - b)^2 == pow(abs(b - a), 2)"};
  for (size_t i = 0; i < COUNT_OF(SAME); i++)
    if (!follows(SAME[i])) fail_msg("%s", SAME[i]);
  assert_false(follows("a * 10^18 * 10^18 == 0") || follows("a in {1} iff a in {2}") ||
               follows("a / 2 * 2 == a"));
}

TEST(nothing_false_follows) {
  size_t count = 0;
  for (size_t i = 0; i < 40000; i++) count += follows(random_test(2));
  assert_true(count > 1000);
}

RUN_TESTS(T(other_spellings_mean_the_same), T(nothing_false_follows))
