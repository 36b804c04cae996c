#include "base/arithmetic.h"
#include "expr/syntax.h"

#include <string.h>

int64_t overflow(Context *context) {
  return context_fail(context, FAULT_LIMIT, "a result overflows 64 bits; use smaller numbers");
}

int64_t raise_to(int64_t base, int64_t exponent, Context *context) {
  int64_t result = 0;
  if (exponent < 0)
    return context_fail(context, FAULT_INPUT, "an exponent is negative; numbers here are whole");
  return checked_power(base, exponent, &result) ? result : overflow(context);
}

static int64_t divide(Operation operation, int64_t x, int64_t y, Context *context) {
  if (y == 0) return context_fail(context, FAULT_INPUT, "division by zero; guard it with 'if' or 'and'");
  if (operation == OP_MOD) return floor_mod(x, y);
  if (x == INT64_MIN && y == -1) return overflow(context);
  return x / y - (x % y != 0 && (x < 0) != (y < 0));
}

static inline int64_t combine(Operation operation, int64_t x, int64_t y, Context *context) {
  int64_t result = 0;
  switch (operation) {
  case OP_IFF: return !x == !y;
  case OP_EQUAL: return x == y;
  case OP_UNEQUAL: return x != y;
  case OP_LESS: return x < y;
  case OP_AT_MOST: return x <= y;
  case OP_GREATER: return x > y;
  case OP_AT_LEAST: return x >= y;
  case OP_XOR: return x ^ y;
  case OP_ADD: return checked_add(x, y, &result) ? result : overflow(context);
  case OP_SUBTRACT: return checked_subtract(x, y, &result) ? result : overflow(context);
  case OP_MULTIPLY: return checked_multiply(x, y, &result) ? result : overflow(context);
  case OP_DIVIDE:
  case OP_MOD: return divide(operation, x, y, context);
  case OP_POWER: return raise_to(x, y, context);
  default: return y != 0; /* `and`, `or` and `implies`, where the left side did not decide. */
  }
}

int64_t operate(Operation operation, int64_t x, int64_t y, Context *context) {
  if (operation == OP_AND && !x) return 0;
  if ((operation == OP_OR && x) || (operation == OP_IMPLIES && !x)) return 1;
  return combine(operation, x, y, context);
}

/* The innermost node to fail is the first to be blamed. */
static inline int64_t blame(const Node *node, Machine *machine, int64_t result) {
  if (!context_ok(machine->context) && !machine->scope->culprit) machine->scope->culprit = node->source;
  return result;
}

APART static int64_t run_chain(const Node *chain, Machine *machine) {
  int64_t result = run_operand(chain->left, machine);
  for (const Node *step = chain->right; step; step = step->next) {
    if (step->operation == OP_AND && !result) return 0;
    if ((step->operation == OP_OR && result) || (step->operation == OP_IMPLIES && !result)) return 1;
    result = blame(step, machine,
                   combine(step->operation, result, run_operand(step->left, machine), machine->context));
  }
  machine->context->work += (uint64_t)chain->number;
  return result;
}

static int64_t run_call(const Node *call, Machine *machine) {
  int64_t result = run_operand(call->left, machine);
  if (call->function->arity == 1) return call->function->apply(result, 0, machine->context);
  for (const Node *argument = call->left->next; argument; argument = argument->next)
    result = call->function->apply(result, run_operand(argument, machine), machine->context);
  return result;
}

static int64_t run_fold(const Node *call, Machine *machine) {
  const Position items = list_items(run_operand(call->left, machine));
  if (items.length == 0)
    return context_fail(machine->context, FAULT_INPUT, "an empty list has no %s; guard it with 'if' or 'and'",
                        call->function->name);
  int64_t result = items.words[0];
  for (size_t i = 1; i < items.length; i++)
    result = call->function->apply(result, items.words[i], machine->context);
  machine->context->work += items.length;
  return result;
}

static int64_t run_list_call(const Node *call, Machine *machine) {
  int64_t *arguments = pool_take(machine->context, &machine->scope->passing, (size_t)call->number);
  size_t count = 0;
  for (const Node *argument = call->left; arguments && argument; argument = argument->next)
    arguments[count++] = run_operand(argument, machine);
  if (!context_ok(machine->context)) return call->type == TYPE_NUMBER ? 0 : empty_list();
  return call->list_function->apply((Position){arguments, count}, machine);
}

/* A list outlives the loop in which it was first needed. */
static int64_t run_once(const Body *body, Machine *machine) {
  int64_t *slots = machine->slots + body->slot;
  if (slots[0]) return slots[1];
  slots[0] = true;
  slots[1] = run_operand(body->node, machine);
  if (body->node->type == TYPE_NUMBER) return slots[1];
  const size_t length = LIST_HEADER + list_items(slots[1]).length;
  int64_t *copy = pool_take(machine->context, &machine->scope->lasting, length);
  return slots[1] = copy ? list_value(memcpy(copy, list_of(slots[1]), length * sizeof *copy)) : empty_list();
}

/* A shorthand cannot call itself, so it needs only one set of slots. Its arguments can call it. */
APART static int64_t run_shorthand(const Node *call, Machine *machine) {
  const Body *body = call->body;
  if (!call->left) return run_once(body, machine);
  int64_t arguments[MOST_ARGUMENTS];
  size_t count = 0;
  for (const Node *argument = call->left; argument; argument = argument->next)
    arguments[count++] = run_operand(argument, machine);
  if (!context_work(machine->context, 1)) return call->type == TYPE_NUMBER ? 0 : empty_list();
  for (size_t i = 0; i < count; i++) machine->slots[body->slot + (int64_t)i] = arguments[i];
  const int64_t result = run_operand(body->node, machine);
  while (!context_ok(machine->context) && count-- > 0)
    note_binding(machine, body->shorthand->arguments[count], body->types[count], arguments[count]);
  return result;
}

static int64_t run_item(const Node *node, Machine *machine) {
  const int64_t *list = list_of(run_operand(node->left, machine)), index = run_operand(node->right, machine);
  return item_at(list, index) ? *item_at(list, index)
                              : blame(node, machine, no_such_item(machine->context, list, index));
}

static int64_t run_cell(const Node *node, Machine *machine) {
  const int64_t *grid = list_of(run_operand(node->left, machine)), row = run_operand(node->right, machine);
  const int64_t *cell = cell_at(grid, row, run_operand(node->right->next, machine));
  return cell ? *cell : -1;
}

static int64_t run_join(const Node *chain, Machine *machine) {
  int64_t result = run_operand(chain->left, machine);
  for (const Node *step = chain->right; step; step = step->next) {
    const Position a = list_items(result), b = list_items(run_operand(step->left, machine));
    int64_t *list = new_list(machine, a.length + b.length, 0);
    if (!list) return empty_list();
    memcpy(list + LIST_HEADER, a.words, a.length * sizeof *list);
    memcpy(list + LIST_HEADER + a.length, b.words, b.length * sizeof *list);
    result = list_value(list);
  }
  return result;
}

static int64_t run_same(const Node *chain, Machine *machine) {
  const int64_t a = run_operand(chain->left, machine), b = run_operand(chain->right->left, machine);
  machine->context->work += list_items(a).length;
  return (chain->right->operation == OP_EQUAL) == (list_of(a)[LIST_COLUMNS] == list_of(b)[LIST_COLUMNS] &&
                                                   !position_compare(list_items(a), list_items(b)));
}

APART static int64_t run_other(const Node *node, Machine *machine) {
  switch (node->operation) {
  case OP_CALL: return blame(node, machine, run_call(node, machine));
  case OP_FOLD: return blame(node, machine, run_fold(node, machine));
  case OP_LIST_CALL: return blame(node, machine, run_list_call(node, machine));
  case OP_SHORTHAND: return run_shorthand(node, machine);
  case OP_ITEM: return run_item(node, machine);
  case OP_CELL: return run_cell(node, machine);
  case OP_JOIN: return run_join(node, machine);
  case OP_SAME: return run_same(node, machine);
  case OP_MEMBERS: return run_members(node->set, machine);
  case OP_NEGATE:
    return blame(node, machine, combine(OP_SUBTRACT, 0, run_operand(node->left, machine), machine->context));
  case OP_NOT: return !run_operand(node->left, machine);
  case OP_IF: return run_operand(run_operand(node->left, machine) ? node->right : node->right->next, machine);
  case OP_IN: return set_contains(node->set, machine, run_operand(node->left, machine));
  default: return run_loop(node, machine);
  }
}

/* One level of nesting may hold a chain for each level of operator, so chains must take little stack. */
int64_t run_node(const Node *node, Machine *machine) {
  return node->operation == OP_CHAIN ? run_chain(node, machine) : run_other(node, machine);
}

int64_t evaluate(const Expression *expression, Machine *machine) {
  const PoolMark mark = machine->scope->passing.top;
  const int64_t result = run_operand(expression, machine);
  machine->scope->passing.top = mark;
  return result;
}
