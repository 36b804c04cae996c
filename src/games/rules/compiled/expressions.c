/* Compiles numbers: operators, calls, shorthands and `if`. */
#include "games/rules/compiled/compiler.h"

#include <string.h>

/* It bounds the C stack. */
enum { DEEPEST_COMPILED = 64 };

static Value folded(Compiler *self, int64_t result) {
  if (context_ok(&self->scratch)) return constant(result);
  context_recover(&self->scratch);
  return emit_bail(self, TYPE_NUMBER);
}

static Value combine(Compiler *self, Operation operation, Value x, Value y) {
  if (x.is == IS_CONSTANT && y.is == IS_CONSTANT)
    return folded(self, operate(operation, x.number, y.number, &self->scratch));
  if (operation >= OP_EQUAL && operation <= OP_AT_LEAST) return compare(self, operation, x, y);
  if (operation == OP_ADD && x.is == IS_CONSTANT && x.number == 0) return y;
  if (operation == OP_ADD || operation == OP_SUBTRACT)
    return y.is == IS_CONSTANT && y.number == 0
               ? x
               : emit_value(self, operation == OP_ADD ? DO_ADD : DO_SUBTRACT, x, y);
  const Node *left = operand_node(self, x, NULL);
  return delegate(self, (Node){OP_CHAIN, TYPE_NUMBER, .left = left, .right = step_node(self, operation, y)});
}

Value add_values(Compiler *self, Value x, Value y) { return combine(self, OP_ADD, x, y); }

/* `a implies b` is `not a or b`. */
static Value compile_junction(Compiler *self, const Node *chain) {
  const Operation operation = chain->right->operation;
  Junction junction = junction_of(operation != OP_AND);
  const Node *term = chain->left;
  for (const Node *step = chain->right; term && junction_open(self, &junction);
       step = step ? step->next : NULL) {
    if (step && step->operation != operation) return give_up(self);
    const Value value = compile(self, term);
    junction_add(self, &junction, operation == OP_IMPLIES && step ? negation(self, value) : value);
    term = step ? step->left : NULL;
  }
  return junction_end(self, &junction);
}

static bool may_stop_early(const Node *step) {
  return step->operation >= OP_IMPLIES && step->operation <= OP_AND;
}

static Value compile_chain(Compiler *self, const Node *chain) {
  if (may_stop_early(chain->right)) return compile_junction(self, chain);
  Value result = compile(self, chain->left);
  for (const Node *step = chain->right; step && is_compiling(self); step = step->next)
    result = may_stop_early(step) ? give_up(self)
                                  : combine(self, step->operation, result, compile(self, step->left));
  return result;
}

Value apply_function(Compiler *self, const Function *function, Value x, Value y) {
  if (x.is == IS_CONSTANT && y.is == IS_CONSTANT)
    return folded(self, function->apply(x.number, y.number, &self->scratch));
  if (!strcmp(function->name, "min")) return emit_value(self, DO_LEAST, x, y);
  if (!strcmp(function->name, "max")) return emit_value(self, DO_GREATEST, x, y);
  const Node *second = operand_node(self, y, NULL);
  return delegate(self,
                  (Node){OP_CALL, TYPE_NUMBER, .left = operand_node(self, x, second), .function = function});
}

static Value compile_call(Compiler *self, const Node *call) {
  Value result = compile(self, call->left);
  if (call->function->arity == 1) return apply_function(self, call->function, result, constant(0));
  for (const Node *argument = call->left->next; argument && is_compiling(self); argument = argument->next)
    result = apply_function(self, call->function, result, compile(self, argument));
  return result;
}

static Value compile_if(Compiler *self, const Node *node) {
  const Value condition = truth_of(self, compile(self, node->left));
  if (condition.is == IS_CONSTANT) return compile(self, condition.number ? node->right : node->right->next);
  const Register result = new_registers(self, 1);
  Jumps otherwise = 0, done = 0;
  jump_if(self, condition, false, &otherwise);
  emit(self, (Instruction){DO_COPY, .to = result, register_of(self, compile(self, node->right))});
  jump(self, &done);
  land(self, otherwise);
  emit(self, (Instruction){DO_COPY, .to = result, register_of(self, compile(self, node->right->next))});
  land(self, done);
  return in_register(result);
}

static Subroutine define(Compiler *self, const Body *body) {
  Jumps over = 0;
  jump(self, &over);
  Subroutine subroutine = {body, here(self), .mark = new_registers(self, 2)};
  subroutine.value = compile(self, body->node);
  if (is_compiling(self) && here(self) == subroutine.entry) {
    take_back(self, subroutine.entry - 1);
    subroutine.entry = 0;
  } else {
    emit(self, (Instruction){DO_RETURN, .to = subroutine.mark});
    land(self, over);
  }
  (void)VECTOR_PUSH(self->context, &self->subroutines, subroutine);
  return subroutine;
}

static Value compile_once(Compiler *self, const Body *body) {
  size_t index = 0;
  while (index < self->subroutines.count && self->subroutines.items[index].body != body) index++;
  burn(self, index / 8);
  const Subroutine subroutine =
      index < self->subroutines.count ? self->subroutines.items[index] : define(self, body);
  if (subroutine.entry)
    emit(self, (Instruction){DO_ENTER, .to = subroutine.mark, .target = subroutine.entry});
  return subroutine.value;
}

APART static Value compile_shorthand(Compiler *self, const Node *call) {
  if (!call->left) return compile_once(self, call->body);
  Value arguments[MOST_ARGUMENTS];
  size_t count = 0;
  for (const Node *argument = call->left; argument; argument = argument->next)
    arguments[count++] = compile(self, argument);
  for (size_t i = 0; i < count; i++) self->slots[call->body->slot + (int64_t)i] = arguments[i];
  return compile(self, call->body->node);
}

static Value compile_node(Compiler *self, const Node *node) {
  switch (node->operation) {
  case OP_CONSTANT: return constant(node->number);
  case OP_SLOT: return self->slots[node->number];
  case OP_NEGATE: return combine(self, OP_SUBTRACT, constant(0), compile(self, node->left));
  case OP_NOT: return negation(self, compile(self, node->left));
  case OP_IF: return compile_if(self, node);
  case OP_IN: return compile_membership(self, node);
  case OP_CALL: return compile_call(self, node);
  case OP_SHORTHAND: return compile_shorthand(self, node);
  case OP_CHAIN: return compile_chain(self, node);
  case OP_MEMBERS:
  case OP_COLLECT:
  case OP_ANY:
  case OP_ALL: return compile_loop(self, node);
  default: return compile_list_node(self, node);
  }
}

bool descend(Compiler *self) {
  if (++self->depth > DEEPEST_COMPILED) give_up(self);
  return burn(self, 1);
}

Value compile(Compiler *self, const Node *node) {
  const Value value = descend(self) ? compile_node(self, node) : constant(0);
  self->depth--;
  return is_compiling(self) ? value : constant(0);
}
