#include "expr/periodic.h"

#include "base/arithmetic.h"
#include "expr/syntax.h"

#include <string.h>

enum { DEEPEST_ANALYSED = DEEPEST_EXPRESSION + 10 };

static const Trend OTHER = {TREND_OTHER, 0, 0}, PERIODIC = {TREND_PERIODIC, 0, 0};

static Trend constant(int64_t number) { return (Trend){TREND_LINEAR, 0, number}; }
static bool is_bounded(Trend trend) { return trend.kind == TREND_PERIODIC || is_constant(trend); }

bool trends_at(Context *context, const Trend *trends, size_t count, int64_t n, int64_t *slots) {
  for (size_t i = 0; i < count; i++)
    if (!checked_multiply(trends[i].slope, n, &slots[i]) ||
        !checked_add(slots[i], trends[i].offset, &slots[i]))
      return overflow(context);
  return true;
}

bool include_period(Periodicity *periodicity, int64_t period) {
  if (period == 0 || magnitude(period) > LONGEST_PERIOD) return false;
  const int64_t common = periodicity->period /
                         (int64_t)greatest_common_divisor((uint64_t)periodicity->period, magnitude(period)) *
                         (int64_t)magnitude(period);
  if (common <= LONGEST_PERIOD) periodicity->period = common;
  return common <= LONGEST_PERIOD;
}

/* The sign of a linear trend changes only at its root. */
static Trend sign_of(Periodicity *periodicity, Trend trend) {
  if (trend.kind != TREND_LINEAR || trend.slope == 0) return trend;
  if (magnitude(trend.offset) > 4 * LARGEST_NUMBER) return OTHER;
  const int64_t root = (-trend.offset - floor_mod(-trend.offset, trend.slope)) / trend.slope;
  return VECTOR_PUSH(periodicity->context, &periodicity->breaks, root) ? PERIODIC : OTHER;
}

/* a * times + b. */
static Trend linear(Trend a, int64_t times, Trend b) {
  Trend sum = {TREND_LINEAR, 0, 0};
  return a.kind == TREND_LINEAR && b.kind == TREND_LINEAR && checked_multiply(a.slope, times, &sum.slope) &&
                 checked_multiply(a.offset, times, &sum.offset) &&
                 checked_add(sum.slope, b.slope, &sum.slope) && checked_add(sum.offset, b.offset, &sum.offset)
             ? sum
             : OTHER;
}

static Trend remainder_of(Periodicity *periodicity, Trend trend, Trend divisor) {
  return trend.kind == TREND_LINEAR && is_constant(divisor) && include_period(periodicity, divisor.offset)
             ? PERIODIC
             : OTHER;
}

APART static Trend trend_of_step(Periodicity *periodicity, Operation operation, Trend a, Trend b) {
  if (is_constant(a) && is_constant(b)) {
    Context spare;
    context_init(&spare);
    const int64_t result = operate(operation, a.offset, b.offset, &spare);
    return context_ok(&spare) ? constant(result) : OTHER;
  }
  if (operation <= OP_AND) {
    a = sign_of(periodicity, a);
    b = sign_of(periodicity, b);
  }
  if (is_bounded(a) && is_bounded(b)) return PERIODIC;
  if (operation >= OP_EQUAL && operation <= OP_AT_LEAST) {
    const Trend difference = linear(b, -1, a);
    return is_constant(difference) ? trend_of_step(periodicity, operation, difference, constant(0))
                                   : sign_of(periodicity, difference);
  }
  if (operation == OP_ADD || operation == OP_SUBTRACT) return linear(b, operation == OP_ADD ? 1 : -1, a);
  if (operation == OP_MULTIPLY && is_constant(a)) return linear(b, a.offset, constant(0));
  if (operation == OP_MULTIPLY && is_constant(b)) return linear(a, b.offset, constant(0));
  return operation == OP_MOD ? remainder_of(periodicity, a, b) : OTHER;
}

APART static Trend trend_of_result(const Function *function, int64_t x, int64_t y) {
  Context spare;
  context_init(&spare);
  const int64_t result = function->apply(x, y, &spare);
  return context_ok(&spare) ? constant(result) : OTHER;
}

static Trend trend_at(Periodicity *periodicity, const Node *node, size_t depth);

APART static Trend trend_of_call(Periodicity *periodicity, const Node *call, size_t depth) {
  const char *name = call->function->name;
  Trend result = trend_at(periodicity, call->left, depth);
  if (!is_bounded(result) && (!strcmp(name, "odd") || !strcmp(name, "even")))
    return remainder_of(periodicity, result, constant(2));
  const Node *argument = call->left->next;
  do {
    const Trend next = argument ? trend_at(periodicity, argument, depth) : constant(0);
    if (is_constant(result) && is_constant(next))
      result = trend_of_result(call->function, result.offset, next.offset);
    else if (is_bounded(result) && is_bounded(next))
      result = PERIODIC;
    else
      result = !strcmp(name, "divides") ? remainder_of(periodicity, next, result) : OTHER;
  } while (argument && (argument = argument->next));
  return result;
}

/* A number is in a set of numbers and ranges according to how it compares with their ends. */
APART static Trend trend_of_membership(Periodicity *periodicity, Trend member, const Item *item,
                                       size_t depth) {
  for (; item; item = item->next) {
    if (item->kind != ITEM_ONE && item->kind != ITEM_RANGE) return OTHER;
    const Node *const ends[] = {item->argument, item->bound};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
      if (ends[i] &&
          !is_bounded(trend_of_step(periodicity, OP_LESS, member, trend_at(periodicity, ends[i], depth))))
        return OTHER;
  }
  return PERIODIC;
}

/* What lies very deep is not looked at, which spares the stack, and is sound. */
static Trend trend_at(Periodicity *periodicity, const Node *node, size_t depth) {
  if (++depth > DEEPEST_ANALYSED) return OTHER;
  const Node *left = node->left, *right = node->right;
  switch (node->operation) {
  case OP_CONSTANT: return constant(node->number);
  case OP_SLOT: return periodicity->slots[node->number];
  case OP_NEGATE:
    return trend_of_step(periodicity, OP_SUBTRACT, constant(0), trend_at(periodicity, left, depth));
  case OP_NOT: return trend_of_step(periodicity, OP_EQUAL, constant(0), trend_at(periodicity, left, depth));
  case OP_CALL: return trend_of_call(periodicity, node, depth);
  case OP_IN: return trend_of_membership(periodicity, trend_at(periodicity, left, depth), node->set, depth);
  case OP_IF:
    return is_bounded(sign_of(periodicity, trend_at(periodicity, left, depth))) &&
                   is_bounded(trend_at(periodicity, right, depth)) &&
                   is_bounded(trend_at(periodicity, right->next, depth))
               ? PERIODIC
               : OTHER;
  case OP_ITEM:
    if (left->operation != OP_MEMBERS || !is_bounded(trend_at(periodicity, right, depth))) return OTHER;
    return trend_of_membership(periodicity, PERIODIC, left->set, depth);
  case OP_CHAIN: break;
  default: return OTHER;
  }
  Trend result = trend_at(periodicity, left, depth);
  for (; right; right = right->next)
    result = trend_of_step(periodicity, right->operation, result, trend_at(periodicity, right->left, depth));
  return result;
}

Trend trend_of(Periodicity *periodicity, const Expression *expression) {
  return trend_at(periodicity, expression, 0);
}

bool is_periodic_test(Periodicity *periodicity, const Expression *expression) {
  return is_bounded(sign_of(periodicity, trend_of(periodicity, expression)));
}

bool find_failure(Periodicity *periodicity, int64_t start, bool (*test)(int64_t n, void *user), void *user,
                  int64_t *failure) {
  Words *breaks = &periodicity->breaks;
  if (!VECTOR_PUSH(periodicity->context, breaks, start) ||
      !numbers_sort(periodicity->context, breaks->items, breaks->count))
    return false;
  *failure = start;
  for (size_t i = 0; i < breaks->count; i++)
    for (*failure = maximum(*failure, breaks->items[i]); *failure <= breaks->items[i] + periodicity->period;
         ++*failure)
      if (!context_work(periodicity->context, 1) || !test(*failure, user))
        return context_ok(periodicity->context);
  return false;
}
