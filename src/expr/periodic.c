#include "expr/periodic.h"

#include "base/arithmetic.h"
#include "expr/syntax.h"

#include <string.h>

enum { DEEPEST_ANALYSED = DEEPEST_EXPRESSION + 10 };

static const Form OTHER = {FORM_OTHER, 0, 0}, PERIODIC = {FORM_PERIODIC, 0, 0};

static Form constant(int64_t number) { return (Form){FORM_LINEAR, 0, number}; }
static bool is_bounded(Form form) { return form.kind == FORM_PERIODIC || is_constant(form); }

bool forms_at(Context *context, const Form *forms, size_t count, int64_t n, int64_t *slots) {
  for (size_t i = 0; i < count; i++)
    if (!checked_multiply(forms[i].slope, n, &slots[i]) || !checked_add(slots[i], forms[i].offset, &slots[i]))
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

/* The sign of a linear form changes only at its root. */
static Form sign_of(Periodicity *periodicity, Form form) {
  if (form.kind != FORM_LINEAR || form.slope == 0) return form;
  if (magnitude(form.offset) > 4 * LARGEST_NUMBER) return OTHER;
  const int64_t root = (-form.offset - floor_mod(-form.offset, form.slope)) / form.slope;
  return VECTOR_PUSH(periodicity->context, &periodicity->breaks, root) ? PERIODIC : OTHER;
}

/* a * times + b. */
static Form linear(Form a, int64_t times, Form b) {
  Form sum = {FORM_LINEAR, 0, 0};
  return a.kind == FORM_LINEAR && b.kind == FORM_LINEAR && checked_multiply(a.slope, times, &sum.slope) &&
                 checked_multiply(a.offset, times, &sum.offset) &&
                 checked_add(sum.slope, b.slope, &sum.slope) && checked_add(sum.offset, b.offset, &sum.offset)
             ? sum
             : OTHER;
}

static Form remainder_of(Periodicity *periodicity, Form form, Form divisor) {
  return form.kind == FORM_LINEAR && is_constant(divisor) && include_period(periodicity, divisor.offset)
             ? PERIODIC
             : OTHER;
}

APART static Form form_of_step(Periodicity *periodicity, Operation operation, Form a, Form b) {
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
    const Form difference = linear(b, -1, a);
    return is_constant(difference) ? form_of_step(periodicity, operation, difference, constant(0))
                                   : sign_of(periodicity, difference);
  }
  if (operation == OP_ADD || operation == OP_SUBTRACT) return linear(b, operation == OP_ADD ? 1 : -1, a);
  if (operation == OP_MULTIPLY && is_constant(a)) return linear(b, a.offset, constant(0));
  if (operation == OP_MULTIPLY && is_constant(b)) return linear(a, b.offset, constant(0));
  return operation == OP_MOD ? remainder_of(periodicity, a, b) : OTHER;
}

APART static Form form_of_result(const Function *function, int64_t x, int64_t y) {
  Context spare;
  context_init(&spare);
  const int64_t result = function->apply(x, y, &spare);
  return context_ok(&spare) ? constant(result) : OTHER;
}

static Form form_at(Periodicity *periodicity, const Node *node, size_t depth);

APART static Form form_of_call(Periodicity *periodicity, const Node *call, size_t depth) {
  const char *name = call->function->name;
  Form result = form_at(periodicity, call->left, depth);
  if (!is_bounded(result) && (!strcmp(name, "odd") || !strcmp(name, "even")))
    return remainder_of(periodicity, result, constant(2));
  const Node *argument = call->left->next;
  do {
    const Form next = argument ? form_at(periodicity, argument, depth) : constant(0);
    if (is_constant(result) && is_constant(next))
      result = form_of_result(call->function, result.offset, next.offset);
    else if (is_bounded(result) && is_bounded(next))
      result = PERIODIC;
    else
      result = !strcmp(name, "divides") ? remainder_of(periodicity, next, result) : OTHER;
  } while (argument && (argument = argument->next));
  return result;
}

/* A number is in a set of numbers and ranges according to how it compares with their ends. */
APART static Form form_of_membership(Periodicity *periodicity, Form member, const Item *item, size_t depth) {
  for (; item; item = item->next) {
    if (item->kind != ITEM_ONE && item->kind != ITEM_RANGE) return OTHER;
    const Node *const ends[] = {item->argument, item->bound};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
      if (ends[i] &&
          !is_bounded(form_of_step(periodicity, OP_LESS, member, form_at(periodicity, ends[i], depth))))
        return OTHER;
  }
  return PERIODIC;
}

/* What lies very deep is not looked at, which spares the stack, and is sound. */
static Form form_at(Periodicity *periodicity, const Node *node, size_t depth) {
  if (++depth > DEEPEST_ANALYSED) return OTHER;
  const Node *left = node->left, *right = node->right;
  switch (node->operation) {
  case OP_CONSTANT: return constant(node->number);
  case OP_SLOT: return periodicity->slots[node->number];
  case OP_NEGATE:
    return form_of_step(periodicity, OP_SUBTRACT, constant(0), form_at(periodicity, left, depth));
  case OP_NOT: return form_of_step(periodicity, OP_EQUAL, constant(0), form_at(periodicity, left, depth));
  case OP_CALL: return form_of_call(periodicity, node, depth);
  case OP_IN: return form_of_membership(periodicity, form_at(periodicity, left, depth), node->set, depth);
  case OP_IF:
    return is_bounded(sign_of(periodicity, form_at(periodicity, left, depth))) &&
                   is_bounded(form_at(periodicity, right, depth)) &&
                   is_bounded(form_at(periodicity, right->next, depth))
               ? PERIODIC
               : OTHER;
  case OP_ITEM:
    if (left->operation != OP_MEMBERS || !is_bounded(form_at(periodicity, right, depth))) return OTHER;
    return form_of_membership(periodicity, PERIODIC, left->set, depth);
  case OP_CHAIN: break;
  default: return OTHER;
  }
  Form result = form_at(periodicity, left, depth);
  for (; right; right = right->next)
    result = form_of_step(periodicity, right->operation, result, form_at(periodicity, right->left, depth));
  return result;
}

Form form_of(Periodicity *periodicity, const Expression *expression) {
  return form_at(periodicity, expression, 0);
}

bool is_periodic_test(Periodicity *periodicity, const Expression *expression) {
  return is_bounded(sign_of(periodicity, form_of(periodicity, expression)));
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
