/* Registers, instructions and jumps. */
#include "games/rules/compiled/compiler.h"

bool burn(Compiler *self, size_t fuel) {
  if (fuel > self->fuel && !self->result) self->result = NEEDS_MORE_FUEL;
  self->fuel -= fuel < self->fuel ? fuel : self->fuel;
  return is_compiling(self);
}

Value give_up(Compiler *self) {
  if (!self->result) self->result = CANNOT_BE_COMPILED;
  return constant(0);
}

Register new_registers(Compiler *self, size_t count) {
  Words *registers = &self->code->registers;
  if (!burn(self, count) || !VECTOR_RESERVE(self->context, registers, count)) return 0;
  for (size_t i = 0; i < count; i++) registers->items[registers->count++] = 0;
  return (Register)(registers->count - count);
}

Register address_of(Compiler *self, Register first) {
  const Register address = new_registers(self, 1);
  words_append(self->context, &self->addresses, (Position){(const int64_t[]){address, first}, 2});
  return address;
}

static Register constant_register(Compiler *self, int64_t number) {
  const Position key = {&number, 1};
  const uint64_t found = table_get(&self->constants, key);
  if (found) return (Register)(found - 1);
  const Register where = new_registers(self, 1);
  if (is_compiling(self) && table_put(self->context, &self->constants, key, (uint64_t)where + 1))
    self->code->registers.items[where] = number;
  return where;
}

Register list_registers(Compiler *self, const Value *values, size_t count) {
  const size_t first = self->code->listed.count;
  for (size_t i = 0; i < count && burn(self, 1); i++) {
    const Register where = register_of(self, values[i]);
    (void)VECTOR_PUSH(self->context, &self->code->listed, where);
  }
  return (Register)first;
}

static Register gather(Compiler *self, Value vector) {
  const Register first = new_registers(self, LIST_HEADER + vector.b);
  if (!is_compiling(self)) return 0;
  self->code->registers.items[first + LIST_LENGTH] = vector.b;
  self->code->registers.items[first + LIST_COLUMNS] = vector.number;
  emit(self, (Instruction){DO_GATHER, .to = first + LIST_HEADER,
                           list_registers(self, self->items.items + vector.a, vector.b), vector.b});
  return address_of(self, first);
}

Register register_of(Compiler *self, Value value) {
  if (value.is == IS_CONSTANT) return constant_register(self, value.number);
  if (value.is == IS_REGISTER) return value.a;
  if (value.is == IS_VECTOR) return value.address ? value.address : gather(self, value);
  const Register to = new_registers(self, 1);
  emit(self, test_instruction(self, value, to));
  return to;
}

Value settled(Compiler *self, Value value) {
  return value.is == IS_TEST ? in_register(register_of(self, value)) : value;
}

Value vector_from(const Compiler *self, size_t first, int64_t columns) {
  return (Value){IS_VECTOR, .a = (Register)first, (Register)(self->items.count - first), .number = columns};
}

void add_item(Compiler *self, Value item) {
  if (burn(self, 1)) (void)VECTOR_PUSH(self->context, &self->items, item);
}

void emit(Compiler *self, Instruction instruction) {
  if (burn(self, 1)) (void)VECTOR_PUSH(self->context, &self->code->instructions, instruction);
}

static bool is_arithmetic(Opcode opcode) { return opcode >= DO_ADD && opcode <= DO_GREATEST; }

/* Arithmetic fills only new registers. So in a run of it that no jump enters, what has been worked out still
 * holds. */
Value emit_value(Compiler *self, Opcode opcode, Value a, Value b) {
  enum { FARTHEST_BACK = 64 };
  const Register x = register_of(self, a), y = register_of(self, b);
  for (size_t i = here(self); i > self->landing && here(self) - i < FARTHEST_BACK; i--) {
    const Instruction *old = &self->code->instructions.items[i - 1];
    if (!is_arithmetic(old->opcode)) break;
    if (old->opcode == opcode && old->a == x && old->b == y) return in_register(old->to);
  }
  const Register to = new_registers(self, 1);
  emit(self, (Instruction){(uint8_t)opcode, .to = to, x, y});
  return in_register(to);
}

Value emit_bail(Compiler *self, Type type) {
  emit(self, (Instruction){.opcode = DO_BAIL});
  return type == TYPE_NUMBER ? constant(0) : vector_from(self, self->items.count, 0);
}

static const Node *keep_node(Compiler *self, Node node) {
  enum { FUEL_OF_A_NODE = 4 };
  Node *kept =
      burn(self, FUEL_OF_A_NODE) ? arena_allocate(self->context, &self->code->nodes, 1, sizeof node) : NULL;
  if (kept) *kept = node;
  return kept;
}

const Node *operand_node(Compiler *self, Value value, const Node *next) {
  return keep_node(self, (Node){OP_SLOT, .number = register_of(self, value), .next = next});
}

const Node *step_node(Compiler *self, Operation operation, Value value) {
  return keep_node(self, (Node){operation, .left = operand_node(self, value, NULL)});
}

Value delegate(Compiler *self, Node node) {
  const Register to = new_registers(self, 1), list = (Register)self->code->lists.count;
  if (node.type != TYPE_NUMBER) (void)VECTOR_PUSH(self->context, &self->code->lists, (Words){0});
  emit(self, (Instruction){node.type == TYPE_NUMBER ? DO_NODE : DO_LIST_NODE, .to = to, .b = list,
                           .node = keep_node(self, node)});
  return in_register(to);
}

void take_back(Compiler *self, size_t place) {
  size_t kept = 0;
  for (size_t i = 0; i < self->subroutines.count; i++)
    if (self->subroutines.items[i].entry <= place)
      self->subroutines.items[kept++] = self->subroutines.items[i];
  self->subroutines.count = kept;
  self->code->instructions.count = place;
}

void jump(Compiler *self, Jumps *jumps) {
  emit(self, (Instruction){DO_JUMP, .target = *jumps});
  *jumps = here(self);
}

void jump_if(Compiler *self, Value value, bool truth, Jumps *jumps) {
  value = truth_of(self, value);
  if (value.is == IS_CONSTANT) {
    if (value.number == truth) jump(self, jumps);
    return;
  }
  Instruction test = test_instruction(self, value, new_registers(self, 1));
  test.jumps_on = truth;
  test.target = *jumps;
  emit(self, test);
  *jumps = here(self);
}

void land(Compiler *self, Jumps jumps) {
  while (jumps && is_compiling(self)) {
    Instruction *from = &self->code->instructions.items[jumps - 1];
    jumps = from->target;
    self->landing = from->target = here(self);
  }
}
