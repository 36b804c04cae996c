/* From a question's variables to terms, and from those to the numbers of its positions. */
#include "question/symbolic/symbolic.h"

static Quantity slot_term(Logic *logic, int64_t slot) {
  return logic->terms[slot].is_bound ? logic->terms[slot] : term_constant(logic, logic->machine->slots[slot]);
}

/* A row in which the test makes no sense would stop the question, so nothing may be said of the rest. */
static void keep_rows(SymbolicRows *self, Truth truth) {
  if (!truth_is_exact(&self->logic, truth))
    logic_refuse(&self->logic, "has rows that automata can only bound");
  self->logic.assumed = self->rows = automaton_and(&self->automata, self->rows, truth.sure);
}

static void refuse_if_negative(SymbolicRows *self, Quantity term) {
  const Truth is_negative = term_compare(&self->logic, term, OP_LESS, term_constant(&self->logic, 0));
  if (!is_empty(&self->automata, automaton_and(&self->automata, self->rows, is_negative.maybe)))
    logic_refuse(&self->logic, "has a range that goes below 0");
}

static void bind_variables(SymbolicRows *self, bool is_opened) {
  Logic *logic = &self->logic;
  for (size_t slot = 0; slot < self->question->variables.count && context_ok(self->context); slot++) {
    const Range range = self->question->variables.items[slot].range;
    const Quantity from = logic_term(logic, range.from),
                   own = range.is_range ? term_track(logic, count_bits(self->tracks)) : from;
    logic_bind(logic, (int64_t)slot, own);
    if (own.is_partial) keep_rows(self, term_compare(logic, own, OP_EQUAL, own));
    if (!range.is_range) continue;
    self->tracks = self->tracks << 1 | 1;
    refuse_if_negative(self, from);
    keep_rows(self, term_compare(logic, own, OP_AT_LEAST, from));
    if (range.to && !is_opened)
      keep_rows(self, term_compare(logic, own, OP_AT_MOST, logic_term(logic, range.to)));
  }
}

static void keep_from(SymbolicRows *self, Quantity term, int64_t least) {
  keep_rows(self, term_compare(&self->logic, term, OP_AT_LEAST, term_constant(&self->logic, least)));
}

/* The binding of a game's parameter of this kind, or one with no entries. */
static const Binding *binding_of(const Summand *summand, solve_kind kind) {
  static const Binding NONE = {0};
  for (size_t i = 0; i < summand->count; i++)
    if (summand->game->base.parameters[i].kind == kind) return &summand->bindings[i];
  return &NONE;
}

static bool setting_varies(SymbolicRows *self, Entry entry) {
  for (const Item *item = entry.list; item; item = item->next)
    if (!is_concrete_item(&self->logic, item)) logic_refuse(&self->logic, "sets a list that varies");
  return !entry.list && self->logic.terms[entry.slot].is_bound;
}

static void add_start(SymbolicRows *self, const Program *program, Logic *own) {
  for (const PartRule *part = program->start; part; part = part->next)
    for (const Node *field = part->fields; field; field = field->next) {
      const Quantity number =
          part->each ? logic_refuse(own, "starts from a list of parts") : logic_term(own, field);
      keep_from(self, number, 0);
      (void)VECTOR_PUSH(self->context, &self->numbers, number);
    }
}

/* The givens and the start of a rule file are expressions of its own, in the question's settings. */
static void add_declared(SymbolicRows *self, const Summand *summand, Program *program) {
  const Binding *settings = binding_of(summand, PARAMETER_SETTINGS);
  Machine machine;
  Logic own;
  if (program_begin(program, &machine) &&
      logic_begin(&own, &self->automata, &machine, program_slots(program))) {
    own.assumed = self->rows;
    own.next_track = self->logic.next_track;
    for (const Entry *entry = settings->entries.items; entry < VECTOR_END(&settings->entries); entry++) {
      if (!setting_varies(self, *entry)) continue;
      refuse_if_negative(self, self->logic.terms[entry->slot]);
      logic_bind(&own, FIRST_FIELD + entry->name, self->logic.terms[entry->slot]);
      (void)VECTOR_PUSH(self->context, &self->numbers, self->logic.terms[entry->slot]);
    }
    bind_other_givens(program, &own);
    const size_t first = self->numbers.count;
    if (binding_of(summand, PARAMETER_ITEMS)->entries.count == 0) add_start(self, program, &own);
    for (const Derived *each = summand->derived.items; each < VECTOR_END(&summand->derived); each++)
      logic_bind(&self->logic, (int64_t)each->slot,
                 each->name < program->fields && first + each->name < self->numbers.count
                     ? self->numbers.items[first + each->name]
                     : slot_term(&own, FIRST_FIELD + (int64_t)each->name));
    self->logic.next_track = own.next_track;
  }
  machine_end(&machine);
}

static void add_game(SymbolicRows *self, size_t game) {
  const Summand *summand = &self->question->summands.items[game];
  Instance *instance = self->sum->terms.items[game].instance;
  Program *program = instance->declared.count ? readable_program(self->context, instance) : NULL;
  if (instance->declared.count && !program) logic_refuse(&self->logic, "has rules that automata cannot read");
  if (program) add_declared(self, summand, program);
  for (size_t i = 0; i < summand->count && context_ok(self->context); i++) {
    const solve_parameter *parameter = &summand->game->base.parameters[i];
    const Binding *binding = &summand->bindings[i];
    if (!summand->arguments[i].given) continue;
    if (parameter->kind == SOLVE_NUMBER)
      keep_from(self, slot_term(&self->logic, (int64_t)binding->slot), parameter->least);
    if (is_substituted(parameter->kind) && !binding->is_fixed)
      logic_refuse(&self->logic, "has a set that varies from row to row");
    for (size_t j = 0;
         parameter->kind != PARAMETER_SETTINGS && j < binding->entries.count && context_ok(self->context);
         j++) {
      const Quantity number = slot_term(&self->logic, (int64_t)binding->entries.items[j].slot);
      keep_from(self, number, maximum(parameter->least, 0));
      (void)VECTOR_PUSH(self->context, &self->numbers, number);
    }
  }
}

SymbolicRows *symbolic_begin(Question *question, const Sum *sum, int64_t numeration, bool is_opened) {
  Context *context = question->scope.context;
  const size_t slots = question->variables.count + OUTCOMES;
  if (question->ranges.count > MOST_SYMBOLIC_RANGES || question->options.after.count)
    context_fail(context, FAULT_PROOF, "has too many ranges, or --after");
  SymbolicRows *self = context_ok(context) ? allocate(context, 1, sizeof *self) : NULL;
  if (!self) return NULL;
  *self = (SymbolicRows){question, context, sum, .rows = &EVERYTHING};
  automata_init(&self->automata, context, numeration);
  if (machine_begin(&self->machine, &question->scope, slots) &&
      logic_begin(&self->logic, &self->automata, &self->machine, slots))
    bind_variables(self, is_opened);
  for (size_t game = 0; context_ok(context) && VECTOR_PUSH(context, &self->firsts, self->numbers.count) &&
                        game < question->summands.count;
       game++)
    add_game(self, game);
  if (context_ok(context)) return self;
  symbolic_end(self);
  return NULL;
}

void symbolic_end(SymbolicRows *self) {
  if (!self) return;
  machine_end(&self->machine);
  VECTOR_FREE(self->context, &self->numbers);
  VECTOR_FREE(self->context, &self->firsts);
  automata_free(&self->automata);
  release(self->context, self);
}

static void include_term(SymbolicRows *self, Quantity term, Axis *axis) {
  int64_t point[TRACKS] = {0}, *least = &point[ROW_VALUE_TRACK];
  const bool is_constant = term_is_constant(term, least);
  const Automaton *values =
      is_constant
          ? &NOTHING
          : automaton_and(
                &self->automata, self->rows,
                term_compare(&self->logic, term, OP_EQUAL, term_track(&self->logic, ROW_VALUE_TRACK)).sure);
  if (!is_constant) automaton_least(&self->automata, values, track_bit(ROW_VALUE_TRACK), point);
  axis->least = minimum(axis->least, *least);
  axis->most = maximum(axis->most,
                       is_constant ? *least : automaton_greatest(&self->automata, values, ROW_VALUE_TRACK));
}

Region symbolic_region(SymbolicRows *self, size_t game) {
  Instance *instance = self->sum->terms.items[game].instance;
  const Program *program = program_of(self->context, instance);
  const Binding *settings = binding_of(&self->question->summands.items[game], PARAMETER_SETTINGS);
  const Quantity *number = self->numbers.items + self->firsts.items[game],
                 *end = self->numbers.items + self->firsts.items[game + 1];
  if (!program) return (Region){0};
  Region region = program_region(program);
  for (const Entry *entry = settings->entries.items; entry < VECTOR_END(&settings->entries); entry++) {
    if (!setting_varies(self, *entry)) continue;
    if (region.count == MOST_AXES) logic_refuse(&self->logic, "has too many numbers");
    if (region.count == MOST_AXES) return region;
    region.axes[region.count] =
        (Axis){instance->declared.items[entry->name].name, FIRST_FIELD + entry->name, INT64_MAX, 0};
    include_term(self, *number++, &region.axes[region.count++]);
  }
  for (size_t i = 0; i < program->fields; i++)
    region.axes[i] = (Axis){region.axes[i].name, region.axes[i].slot, INT64_MAX, 0};
  for (; number < end; number += program->fields)
    for (size_t i = 0; i < program->fields; i++) include_term(self, number[i], &region.axes[i]);
  return region;
}
