#include "base/arithmetic.h"
#include "expr/syntax.h"

/* An item with its numbers worked out. Its members lie within least..most. */
typedef struct {
  ItemKind kind;
  int64_t argument, least, most;
} Members;

static Members members_of(const Item *item, Machine *machine, int64_t least, int64_t most) {
  const int64_t argument = item->argument ? run_operand(item->argument, machine) : 0;
  if (item->kind == ITEM_LIST) return (Members){ITEM_LIST, argument, least, most};
  if (item->bound) most = minimum(most, run_operand(item->bound, machine));
  if (item->kind == ITEM_ONE) most = minimum(most, argument);
  least = maximum(least, item->kind == ITEM_ONE || item->kind == ITEM_RANGE ? argument : 1);
  if (item->kind == ITEM_POWERS && argument < 1)
    context_fail(machine->context, FAULT_INPUT, "powers(%" PRId64 ") needs a base of 1 or more", argument);
  if (item->kind == ITEM_DIVISORS && argument < 0)
    context_fail(machine->context, FAULT_INPUT, "divisors(%" PRId64 ") needs a number of 0 or more",
                 argument);
  /* Every number divides 0, but a loop over them all is of no use. */
  if (item->kind == ITEM_DIVISORS && argument == 0 && most == INT64_MAX) most = 0;
  return (Members){item->kind == ITEM_DIVISORS && argument == 0 ? ITEM_RANGE : item->kind, argument, least,
                   most};
}

static bool is_in_list(Position items, int64_t number, Context *context) {
  context->work += items.length;
  for (size_t i = 0; i < items.length; i++)
    if (items.words[i] == number) return true;
  return false;
}

static bool is_member(Members members, int64_t number, Context *context) {
  if (number < members.least || number > members.most) return false;
  switch (members.kind) {
  case ITEM_LIST: return is_in_list(list_items(members.argument), number, context);
  case ITEM_SQUARES: return is_square(number);
  case ITEM_FIBONACCI: return is_fibonacci(number);
  case ITEM_PRIMES: return is_prime(number);
  case ITEM_POWERS: return is_power(number, members.argument);
  case ITEM_DIVISORS: return members.argument % number == 0;
  default: return true;
  }
}

bool set_contains(const Set *set, Machine *machine, int64_t number) {
  const PoolMark mark = machine->scope->passing.top;
  bool found = false;
  for (; set && !found && context_work(machine->context, 1); set = set->next)
    found = is_member(members_of(set, machine, number, number), number, machine->context);
  machine->scope->passing.top = mark;
  return found;
}

typedef struct {
  Context *context;
  Members members;
  RunVisitor *visit;
  void *user;
} Visit;

static bool offer(const Visit *visit, int64_t number) {
  if (!context_work(visit->context, 1)) return false;
  return number < visit->members.least || number > visit->members.most ||
         visit->visit(number, number, visit->user);
}

static bool each_square(const Visit *visit) {
  const int64_t last = square_root(visit->members.most);
  for (int64_t root = square_root(visit->members.least); root <= last; root++)
    if (!offer(visit, root * root)) return false;
  return true;
}

static bool each_fibonacci(const Visit *visit) {
  for (uint64_t current = 1, next = 2; current <= (uint64_t)visit->members.most; current = next - current) {
    if (!offer(visit, (int64_t)current)) return false;
    next += current;
  }
  return true;
}

static bool each_prime(const Visit *visit) {
  enum { WORK_OF_A_TEST = 16 };
  for (int64_t below = visit->members.least - 1; below < visit->members.most; below++)
    if (!context_work(visit->context, WORK_OF_A_TEST) || (is_prime(below + 1) && !offer(visit, below + 1)))
      return false;
  return true;
}

static bool each_power(const Visit *visit) {
  for (int64_t power = 1; power <= visit->members.most;) {
    if (!offer(visit, power)) return false;
    if (visit->members.argument == 1 || !checked_multiply(power, visit->members.argument, &power)) break;
  }
  return true;
}

static bool each_divisor(const Visit *visit) {
  Words divisors = {0};
  bool going = list_divisors(visit->context, visit->members.argument, &divisors);
  for (size_t i = 0; going && i < divisors.count; i++) going = offer(visit, divisors.items[i]);
  VECTOR_FREE(visit->context, &divisors);
  return going;
}

static bool each_item(const Visit *visit) {
  const Position items = list_items(visit->members.argument);
  for (size_t i = 0; i < items.length; i++)
    if (!offer(visit, items.words[i])) return false;
  return true;
}

static bool each_member(const Visit *visit) {
  switch (visit->members.kind) {
  case ITEM_LIST: return each_item(visit);
  case ITEM_SQUARES: return each_square(visit);
  case ITEM_FIBONACCI: return each_fibonacci(visit);
  case ITEM_PRIMES: return each_prime(visit);
  case ITEM_POWERS: return each_power(visit);
  case ITEM_DIVISORS: return each_divisor(visit);
  default: return visit->visit(visit->members.least, visit->members.most, visit->user);
  }
}

bool set_each(const Set *set, Machine *machine, int64_t least, int64_t most, RunVisitor *visit, void *user) {
  const PoolMark mark = machine->scope->passing.top;
  bool going = true;
  for (; set && going; set = set->next) {
    const Visit item = {machine->context, members_of(set, machine, least, most), visit, user};
    going =
        context_work(machine->context, 1) && (item.members.least > item.members.most || each_member(&item));
    machine->scope->passing.top = mark;
  }
  return going;
}
