/* Compiles the lines of a rule file, in the order in which moves.c runs them. */
#include "games/rules/compiled/compiler.h"

static void bind_field(Compiler *self, size_t field, const int64_t *word, Register at, bool may_pack) {
  Value *slot = &self->slots[FIRST_FIELD + field];
  const size_t first = self->items.count;
  *slot = in_register(at);
  if (self->program->instance->declared.items[field].type == TYPE_NUMBER) return;
  for (Register i = at + LIST_HEADER; i < at + LIST_HEADER + word[LIST_LENGTH] && is_compiling(self); i++) {
    add_item(self, in_register(i));
    if (may_pack && !self->program->is_bag.items[field] && VECTOR_PUSH(self->context, &self->code->cells, i))
      self->cell_of.items[i] = (int64_t)self->code->cells.count - 1;
  }
  *slot = vector_from(self, first, word[LIST_COLUMNS]);
  slot->address = address_of(self, at);
}

static Value given_value(Compiler *self, size_t given) {
  const int64_t value = self->program->constants.items[given];
  if (self->program->givens.items[given]->type == TYPE_NUMBER) return constant(value);
  const Register address = register_of(self, constant(value));
  const Position items = list_items(value);
  const size_t first = self->items.count;
  if (items.length > LONGEST_COMPILED_LIST) return in_register(address);
  for (size_t i = 0; i < items.length; i++) add_item(self, constant(items.words[i]));
  Value vector = vector_from(self, first, list_of(value)[LIST_COLUMNS]);
  vector.address = address;
  return vector;
}

static void bind_names(Compiler *self, Position position, bool may_pack) {
  const Program *program = self->program;
  new_registers(self, position.length);
  for (size_t i = 0; i < position.length; i++) (void)VECTOR_PUSH(self->context, &self->cell_of, -1);
  for (size_t field = 0, at = 0; field < program->fields && is_compiling(self); field++) {
    bind_field(self, field, position.words + at, (Register)at, may_pack);
    at += program->instance->declared.items[field].type == TYPE_NUMBER
              ? 1
              : LIST_HEADER + (size_t)position.words[at + LIST_LENGTH];
  }
  self->code->packed = new_registers(self, self->code->cells.count / MARKS_IN_A_WORD + 1);
  self->code->turn = program->has_turn ? position.words[position.length - 1] : 1;
  self->slots[TURN_SLOT] = constant(self->code->turn);
  for (size_t i = 0; i < program->constants.count; i++)
    self->slots[FIRST_FIELD + program->fields + i] = given_value(self, i);
}

static void compile_goal(Compiler *self, GoalRule goal) {
  Jumps past = 0;
  jump_if(self, compile(self, goal.condition), false, &past);
  emit(self, goal.winner ? (Instruction){DO_GOAL, .a = register_of(self, compile(self, goal.winner))}
                         : (Instruction){.opcode = DO_DRAW});
  land(self, past);
}

/* What a move leaves. It is all worked out before any is written, since a negative number drops the move. */
typedef struct {
  const MoveRule *rule;
  VECTOR(Value) fields, words;
  Jumps dropped;
} Leaving;

static void add_field(Compiler *self, Leaving *leaving, Value value, Type type) {
  value = settled(self, value);
  if (type == TYPE_NUMBER) jump_if(self, compare(self, OP_LESS, value, constant(0)), true, &leaving->dropped);
  (void)VECTOR_PUSH(self->context, &leaving->fields, value);
}

static void work_out_part(Compiler *self, Leaving *leaving, const PartRule *part) {
  for (const Node *field = part->fields; field && !part->each; field = field->next)
    add_field(self, leaving, compile(self, field), field->type);
  if (!part->each) return;
  const Value heaps = compile(self, part->fields);
  if (heaps.is != IS_VECTOR) give_up(self);
  for (size_t i = 0; i < heaps.b && is_compiling(self); i++)
    add_field(self, leaving, item_of(self, heaps, i), TYPE_NUMBER);
}

static void write_words(Compiler *self, Leaving *leaving) {
  const size_t count = leaving->words.count;
  if (count)
    emit(self,
         (Instruction){DO_WRITE, .a = list_registers(self, leaving->words.items, count), (Register)count});
  leaving->words.count = 0;
}

static void write_field(Compiler *self, Leaving *leaving, size_t field, Value value) {
  if (self->program->instance->declared.items[field].type == TYPE_NUMBER)
    (void)VECTOR_PUSH(self->context, &leaving->words, value);
  else if (value.is == IS_VECTOR) {
    (void)VECTOR_PUSH(self->context, &leaving->words, constant(value.b));
    (void)VECTOR_PUSH(self->context, &leaving->words, constant(value.number));
    for (size_t i = 0; i < value.b; i++)
      (void)VECTOR_PUSH(self->context, &leaving->words, item_of(self, value, i));
  } else {
    write_words(self, leaving);
    emit(self, (Instruction){DO_WRITE_LIST, .a = register_of(self, value)});
  }
  if (!self->program->is_bag.items[field]) return;
  write_words(self, leaving);
  emit(self, (Instruction){DO_SORT, .a = register_of(self, length_value(self, value))});
}

static Value next_turn(Compiler *self, Value again) {
  const int64_t turn = self->code->turn;
  const Value stays = turn == 1 ? negation(self, again) : truth_of(self, again);
  return settled(self, add_values(self, constant(1), stays));
}

static void compile_move(Compiler *self, void *user) {
  Leaving *leaving = user;
  const MoveRule *rule = leaving->rule;
  const size_t fields = self->program->fields;
  leaving->fields.count = leaving->dropped = 0;
  for (const PartRule *part = rule->parts; part; part = part->next) work_out_part(self, leaving, part);
  const Register gain = register_of(self, rule->gain ? compile(self, rule->gain) : constant(0));
  const Value again = settled(self, rule->again ? compile(self, rule->again) : constant(0)),
              turn = next_turn(self, again);
  for (size_t i = 0; i < leaving->fields.count && is_compiling(self); i++) {
    write_field(self, leaving, i % fields, leaving->fields.items[i]);
    if ((i + 1) % fields) continue;
    if (self->program->has_turn) (void)VECTOR_PUSH(self->context, &leaving->words, turn);
    write_words(self, leaving);
    emit(self, (Instruction){.opcode = DO_END_PART});
  }
  emit(self, (Instruction){DO_OFFER, .a = gain, register_of(self, again)});
  land(self, leaving->dropped);
}

static void compile_rules(Compiler *self) {
  const Program *program = self->program;
  Leaving leaving = {0};
  Jumps over = 0;
  for (size_t i = 0; i < program->goals.count; i++) compile_goal(self, program->goals.items[i]);
  for (size_t i = 0; i < program->ends.count; i++)
    jump_if(self, compile(self, program->ends.items[i]), true, &over);
  for (size_t i = 0; i < program->moves.count; i++) {
    leaving.rule = &program->moves.items[i];
    if (!(leaving.rule->barred >> self->code->player & 1))
      compile_clauses(self, leaving.rule->clauses, compile_move, &leaving);
  }
  land(self, over);
  if (program->instance->structure.kind == GAME_SCORE) {
    emit(self, (Instruction){.opcode = DO_STOP_IF_MOVED});
    emit(self, (Instruction){DO_SCORE, .a = register_of(self, program->score ? compile(self, program->score)
                                                                             : constant(0))});
  }
  emit(self, (Instruction){.opcode = DO_STOP});
  VECTOR_FREE(self->context, &leaving.fields);
  VECTOR_FREE(self->context, &leaving.words);
}

static void finish(Compiler *self) {
  int64_t *registers = self->code->registers.items;
  for (size_t i = 0; i < self->addresses.count && is_compiling(self); i += 2)
    registers[self->addresses.items[i]] = list_value(registers + self->addresses.items[i + 1]);
  if (!self->has_packed) self->code->cells.count = 0;
  VECTOR_FREE(self->context, &self->items);
  VECTOR_FREE(self->context, &self->masks);
  VECTOR_FREE(self->context, &self->subroutines);
  VECTOR_FREE(self->context, &self->addresses);
  VECTOR_FREE(self->context, &self->cell_of);
  table_free(self->context, &self->constants);
}

Compilation code_compile(Program *program, Position position, bool may_pack, size_t fuel, Code *code) {
  Context *context = program->scope.context;
  const size_t locals = program->scope.locals;
  Compiler self = {program, context, .code = code, .fuel = fuel};
  context_init(&self.scratch);
  if (position.length > LONGEST_COMPILED_LIST || program->constants.count < program->givens.count)
    give_up(&self);
  Value *slots = burn(&self, locals + program_slots(program))
                     ? allocate(context, locals + program_slots(program), sizeof *slots)
                     : NULL;
  if (slots && VECTOR_RESERVE(context, &self.items, 1) && VECTOR_RESERVE(context, &self.masks, 1)) {
    self.slots = slots + locals;
    bind_names(&self, position, may_pack);
    compile_rules(&self);
  }
  release(context, slots);
  finish(&self);
  return context_ok(context) ? self.result : NEEDS_MORE_FUEL;
}

void code_free(Context *context, Code *code) {
  for (size_t i = 0; i < code->lists.count; i++) VECTOR_FREE(context, &code->lists.items[i]);
  VECTOR_FREE(context, &code->instructions);
  VECTOR_FREE(context, &code->registers);
  VECTOR_FREE(context, &code->listed);
  VECTOR_FREE(context, &code->masks);
  VECTOR_FREE(context, &code->lists);
  VECTOR_FREE(context, &code->cells);
  arena_free(context, &code->nodes);
  *code = (Code){0};
}
