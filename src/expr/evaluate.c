#include "arithmetic.h"
#include "syntax.h"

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

/* Most operands are leaves, and need no call. */
static inline int64_t operand(const Node *node, Machine *machine) {
  if (node->operation == OP_SLOT) return machine->slots[node->number];
  return node->operation == OP_CONSTANT ? node->number : evaluate(node, machine);
}

static int64_t evaluate_chain(const Node *chain, Machine *machine) {
  int64_t result = operand(chain->left, machine);
  for (const Node *step = chain->right; step; step = step->next) {
    if (step->operation == OP_AND && !result) return 0;
    if ((step->operation == OP_OR && result) || (step->operation == OP_IMPLIES && !result)) return 1;
    result = combine(step->operation, result, operand(step->left, machine), machine->context);
    machine->context->work++;
  }
  return result;
}

static int64_t evaluate_call(const Node *call, Machine *machine) {
  int64_t result = operand(call->left, machine);
  if (call->function->arity == 1) return call->function->apply(result, 0, machine->context);
  for (const Node *argument = call->left->next; argument; argument = argument->next)
    result = call->function->apply(result, operand(argument, machine), machine->context);
  return result;
}

int64_t evaluate(const Expression *expression, Machine *machine) {
  const Node *left = expression->left;
  switch (expression->operation) {
  case OP_CHAIN: return evaluate_chain(expression, machine);
  case OP_CALL: return evaluate_call(expression, machine);
  case OP_NEGATE: return combine(OP_SUBTRACT, 0, operand(left, machine), machine->context);
  case OP_NOT: return !operand(left, machine);
  case OP_IF: return operand(operand(left, machine) ? expression->right : expression->right->next, machine);
  case OP_IN: return set_contains(expression->set, machine, operand(left, machine));
  case OP_SLOT: return machine->slots[expression->number];
  default: return expression->number;
  }
}
