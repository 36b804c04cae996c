/* Comparisons, and `and` and `or` of them. A test of packed marks is a list of masks, of which one must fit.
 */
#include "games/rules/compiled/compiler.h"

enum { MOST_MASKS = 256 };

static Value test_of(Opcode opcode, Register a, Register b, bool flips) {
  return (Value){IS_TEST, (uint8_t)opcode, flips, .a = a, b};
}

static Value masks_from(const Compiler *self, size_t first) {
  return first == self->masks.count
             ? constant(false)
             : test_of(DO_MATCH, (Register)first, (Register)(self->masks.count - first), false);
}

Value negation(Compiler *self, Value value) {
  value = truth_of(self, value);
  if (value.is == IS_CONSTANT) return constant(!value.number);
  value.flips = !value.flips;
  return value;
}

Value truth_of(Compiler *self, Value value) {
  if (value.is == IS_TEST) return value;
  return value.is == IS_REGISTER ? compare(self, OP_UNEQUAL, value, constant(0))
                                 : constant(value.number != 0);
}

static Value is_equal(Compiler *self, Value x, Value y) {
  const int64_t cell =
      x.is == IS_REGISTER && y.is == IS_CONSTANT && x.a < self->cell_of.count ? self->cell_of.items[x.a] : -1;
  if (cell < 0) {
    const Register a = register_of(self, x);
    return test_of(DO_EQUAL, a, register_of(self, y), false);
  }
  const size_t first = self->masks.count;
  const unsigned shift = (unsigned)(cell % MARKS_IN_A_WORD * MARK_BITS);
  self->has_packed = true;
  if (y.number >= 0 && y.number < MARKS)
    (void)VECTOR_PUSH(self->context, &self->masks,
                      (Mask){(uint64_t)(MARKS - 1) << shift, (uint64_t)y.number << shift,
                             self->code->packed + (Register)(cell / MARKS_IN_A_WORD)});
  return masks_from(self, first);
}

Value compare(Compiler *self, Operation operation, Value x, Value y) {
  if (x.is == IS_CONSTANT && y.is == IS_CONSTANT)
    return constant(operate(operation, x.number, y.number, &self->scratch));
  if (operation == OP_UNEQUAL) return negation(self, compare(self, OP_EQUAL, x, y));
  if (operation == OP_EQUAL) return x.is == IS_CONSTANT ? is_equal(self, y, x) : is_equal(self, x, y);
  const Register a = register_of(self, x), b = register_of(self, y);
  const bool is_turned = operation == OP_GREATER || operation == OP_AT_MOST;
  return test_of(DO_LESS, is_turned ? b : a, is_turned ? a : b,
                 operation == OP_AT_MOST || operation == OP_AT_LEAST);
}

Instruction test_instruction(Compiler *self, Value test, Register to) {
  if (test.is == IS_CONSTANT) test = test_of(DO_EQUAL, 0, 0, !test.number);
  Instruction instruction = {test.opcode, test.flips, NEVER_JUMPS, .to = to, test.a, test.b};
  if (test.opcode != DO_MATCH) return instruction;
  instruction.a = (Register)self->code->masks.count;
  for (size_t i = 0; i < test.b && burn(self, 1); i++)
    (void)VECTOR_PUSH(self->context, &self->code->masks, self->masks.items[test.a + i]);
  return instruction;
}

static void add_mask(Compiler *self, size_t first, Mask mask) {
  for (const Mask *old = self->masks.items + first; old < VECTOR_END(&self->masks); old++)
    if (old->cells == mask.cells && old->marks == mask.marks && old->packed == mask.packed) return;
  (void)VECTOR_PUSH(self->context, &self->masks, mask);
}

static Value either_fits(Compiler *self, Value x, Value y) {
  const size_t first = self->masks.count;
  for (size_t i = 0; i < x.b && VECTOR_RESERVE(self->context, &self->masks, 1); i++)
    self->masks.items[self->masks.count++] = self->masks.items[x.a + i];
  for (size_t i = 0; i < y.b; i++) add_mask(self, first, self->masks.items[y.a + i]);
  return masks_from(self, first);
}

static Value both_fit(Compiler *self, Value x, Value y) {
  const size_t first = self->masks.count;
  for (size_t i = 0; i < (size_t)x.b * y.b; i++) {
    const Mask a = self->masks.items[x.a + i / y.b], b = self->masks.items[y.a + i % y.b];
    if (!((a.marks ^ b.marks) & a.cells & b.cells))
      add_mask(self, first, (Mask){a.cells | b.cells, a.marks | b.marks, a.packed});
  }
  return masks_from(self, first);
}

static bool is_in_one_word(const Compiler *self, Value x, Value y) {
  for (size_t i = 0; i < (size_t)x.b + y.b; i++)
    if (self->masks.items[i < x.b ? x.a + i : y.a + i - x.b].packed != self->masks.items[x.a].packed)
      return false;
  return true;
}

/* Two tests that are both flipped merge by De Morgan's laws. */
static bool merge(Compiler *self, bool is_or, Value *x, Value y) {
  if (y.is == IS_CONSTANT || x->is == IS_CONSTANT) {
    if (y.is == IS_CONSTANT ? y.number == is_or : x->number != is_or) *x = y;
    return true;
  }
  if (x->opcode != DO_MATCH || y.opcode != DO_MATCH || x->flips != y.flips) return false;
  const bool is_union = is_or != y.flips;
  const size_t count = is_union ? (size_t)x->b + y.b : (size_t)x->b * y.b;
  if (count > MOST_MASKS || (!is_union && !is_in_one_word(self, *x, y)) || !burn(self, 1 + count / 4))
    return false;
  *x = is_union ? either_fits(self, *x, y) : both_fit(self, *x, y);
  if (y.flips) *x = negation(self, *x);
  return true;
}

static Instruction exit_test(Compiler *self, Junction *junction, size_t place) {
  if (!junction->exits) junction->result = new_registers(self, 1);
  Instruction test = test_instruction(self, junction->pending, junction->result);
  test.jumps_on = junction->is_or;
  test.target = junction->exits;
  junction->exits = place + 1;
  junction->pending = constant(!junction->is_or);
  return test;
}

void junction_flush(Compiler *self, Junction *junction) {
  if (junction->pending.is == IS_TEST || junction->pending.number == junction->is_or)
    emit(self, exit_test(self, junction, here(self)));
}

bool junction_open(Compiler *self, Junction *junction) {
  junction->gap = here(self);
  if (junction->pending.is == IS_TEST) emit(self, (Instruction){.opcode = DO_BAIL});
  return is_compiling(self) &&
         (junction->pending.is == IS_TEST || junction->pending.number != junction->is_or);
}

/* A term's code might fail, so it must not run where the terms before it decide. */
void junction_add(Compiler *self, Junction *junction, Value term) {
  term = truth_of(self, term);
  if (!is_compiling(self)) return;
  if (junction->pending.is == IS_TEST && here(self) == junction->gap + 1)
    self->code->instructions.count--;
  else if (junction->pending.is == IS_TEST) {
    const Instruction test = exit_test(self, junction, junction->gap);
    self->code->instructions.items[junction->gap] = test;
  }
  if (merge(self, junction->is_or, &junction->pending, term)) return;
  junction_flush(self, junction);
  junction->pending = term;
}

Value junction_end(Compiler *self, Junction *junction) {
  if (!junction->exits) return junction->pending;
  emit(self, test_instruction(self, junction->pending, junction->result));
  land(self, junction->exits);
  return in_register(junction->result);
}
