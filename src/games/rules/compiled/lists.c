/* Compiles what is done to lists and grids. Where lengths and places are known, most of it only picks
 * registers. */
#include "games/rules/compiled/compiler.h"

#include <string.h>

static void add_items(Compiler *self, Value vector, size_t from, size_t end) {
  for (size_t i = from; i < end && is_compiling(self); i++) add_item(self, item_of(self, vector, i));
}

/* Where an item or a cell lies, as item_at and cell_at say; or -1. */
static int64_t place_of(Value vector, const Value *at, size_t count) {
  const int64_t length = vector.b, columns = vector.number;
  if (count == 1) return at[0].number >= 1 && at[0].number <= length ? at[0].number - 1 : -1;
  if (at[1].number < 1 || at[1].number > columns || at[0].number < 1 || at[0].number > length / columns)
    return -1;
  return length - at[0].number * columns + at[1].number - 1;
}

static bool are_known(const Value *values, size_t count) {
  for (size_t i = 1; i < count; i++)
    if (values[i].is != IS_CONSTANT) return false;
  return values[0].is == IS_VECTOR;
}

Value length_value(Compiler *self, Value list) {
  return list.is == IS_VECTOR ? constant(list.b) : emit_value(self, DO_LENGTH, list, constant(0));
}

Value item_value(Compiler *self, Value list, Value index) {
  if (are_known((const Value[]){list, index}, 2))
    return place_of(list, &index, 1) < 0 ? emit_bail(self, TYPE_NUMBER)
                                         : item_of(self, list, (size_t)index.number - 1);
  const Node *left = operand_node(self, list, NULL);
  return delegate(self, (Node){OP_ITEM, TYPE_NUMBER, .left = left, .right = operand_node(self, index, NULL)});
}

static Value compile_cell(Compiler *self, const Node *node) {
  Value values[3] = {compile(self, node->left)};
  values[1] = compile(self, node->right);
  values[2] = compile(self, node->right->next);
  if (are_known(values, 3)) {
    const int64_t place = place_of(values[0], values + 1, 2);
    return place < 0 ? constant(-1) : item_of(self, values[0], (size_t)place);
  }
  const Node *grid = operand_node(self, values[0], NULL), *column = operand_node(self, values[2], NULL);
  return delegate(self,
                  (Node){OP_CELL, TYPE_NUMBER, .left = grid, .right = operand_node(self, values[1], column)});
}

static Value length_of(Compiler *self, const Value *arguments, size_t count) {
  (void)count;
  return length_value(self, arguments[0]);
}

static Value cols_of(Compiler *self, const Value *arguments, size_t count) {
  (void)self;
  (void)count;
  return constant(arguments[0].number);
}

static Value rows_of(Compiler *self, const Value *arguments, size_t count) {
  return constant(arguments[0].b / maximum(cols_of(self, arguments, count).number, 1));
}

static Value sum_of(Compiler *self, const Value *arguments, size_t count) {
  Value sum = constant(0);
  (void)count;
  for (size_t i = 0; i < arguments[0].b && burn(self, 1); i++)
    sum = add_values(self, sum, item_of(self, arguments[0], i));
  return sum;
}

static Value slice(Compiler *self, const Value *arguments, size_t count) {
  const size_t first = self->items.count;
  const int64_t from = maximum(arguments[1].number, 1),
                to = minimum(arguments[count - 1].number, arguments[0].b);
  if (from <= to) add_items(self, arguments[0], (size_t)from - 1, (size_t)to);
  return vector_from(self, first, 0);
}

static Value put(Compiler *self, const Value *arguments, size_t count) {
  const Value old = arguments[0], item = settled(self, arguments[count - 1]);
  const int64_t place = place_of(old, arguments + 1, count - 2);
  const size_t first = self->items.count;
  if (place < 0) return emit_bail(self, TYPE_LIST);
  add_items(self, old, 0, (size_t)place);
  add_item(self, item);
  add_items(self, old, (size_t)place + 1, old.b);
  return vector_from(self, first, old.number);
}

/* For a vector, and constants for all the other arguments but the last few. */
static const struct {
  const char *name;
  size_t unknowns;
  Value (*compile)(Compiler *self, const Value *arguments, size_t count);
} KNOWN[] = {{"len", 0, length_of}, {"cols", 0, cols_of}, {"rows", 0, rows_of},
             {"sum", 0, sum_of},    {"slice", 0, slice},  {"put", 1, put}};

APART static Value compile_list_call(Compiler *self, const Node *call) {
  Value arguments[MOST_ARGUMENTS] = {0};
  size_t count = 0;
  if (call->number > MOST_ARGUMENTS) return give_up(self);
  for (const Node *argument = call->left; argument; argument = argument->next)
    arguments[count++] = compile(self, argument);
  for (size_t i = 0; i < COUNT_OF(KNOWN); i++)
    if (!strcmp(call->list_function->name, KNOWN[i].name) && are_known(arguments, count - KNOWN[i].unknowns))
      return KNOWN[i].compile(self, arguments, count);
  Node node = {OP_LIST_CALL, call->type, call->number, .list_function = call->list_function};
  while (count > 0) node.left = operand_node(self, arguments[--count], node.left);
  return delegate(self, node);
}

static Value compile_fold(Compiler *self, const Node *call) {
  const Value list = compile(self, call->left);
  if (list.is != IS_VECTOR || list.b == 0)
    return delegate(self, (Node){OP_FOLD, TYPE_NUMBER, .left = operand_node(self, list, NULL),
                                 .function = call->function});
  Value result = item_of(self, list, 0);
  for (size_t i = 1; i < list.b && burn(self, 1); i++)
    result = apply_function(self, call->function, result, item_of(self, list, i));
  return result;
}

static Value delegate_pair(Compiler *self, const Node *chain, Operation operation, Value a, Value b) {
  const Node *left = operand_node(self, a, NULL);
  return delegate(
      self, (Node){chain->operation, chain->type, .left = left, .right = step_node(self, operation, b)});
}

static Value compile_join(Compiler *self, const Node *chain) {
  Value result = compile(self, chain->left);
  for (const Node *step = chain->right; step && is_compiling(self); step = step->next) {
    const Value more = compile(self, step->left);
    const size_t first = self->items.count;
    if (result.is != IS_VECTOR || more.is != IS_VECTOR) {
      result = delegate_pair(self, chain, OP_ADD, result, more);
      continue;
    }
    add_items(self, result, 0, result.b);
    add_items(self, more, 0, more.b);
    result = vector_from(self, first, 0);
  }
  return result;
}

static Value compile_same(Compiler *self, const Node *chain) {
  const Value a = compile(self, chain->left), b = compile(self, chain->right->left);
  if (a.is != IS_VECTOR || b.is != IS_VECTOR)
    return delegate_pair(self, chain, chain->right->operation, a, b);
  Junction all = junction_of(false);
  all.pending = constant(a.b == b.b && a.number == b.number);
  for (size_t i = 0; i < a.b && junction_open(self, &all); i++)
    junction_add(self, &all, compare(self, OP_EQUAL, item_of(self, a, i), item_of(self, b, i)));
  const Value same = junction_end(self, &all);
  return chain->right->operation == OP_EQUAL ? same : negation(self, same);
}

Value compile_list_node(Compiler *self, const Node *node) {
  switch (node->operation) {
  case OP_ITEM: {
    const Value list = compile(self, node->left);
    return item_value(self, list, compile(self, node->right));
  }
  case OP_CELL: return compile_cell(self, node);
  case OP_LIST_CALL: return compile_list_call(self, node);
  case OP_FOLD: return compile_fold(self, node);
  case OP_JOIN: return compile_join(self, node);
  case OP_SAME: return compile_same(self, node);
  default: return give_up(self);
  }
}
