/* Who wins in each row, and its value, by the laws of its games. */
#include "question/symbolic/symbolic.h"

static void add_value(SymbolicRows *self, Quantity value) {
  self->value = self->has_value ? term_operate(&self->logic, self->value, OP_XOR, value) : value;
  self->has_value = true;
}

/* The formula has a scope of its own, with the question's slots. */
static void by_formula(SymbolicRows *self, Law *law, bool is_alone) {
  const size_t slots = self->question->variables.count;
  Machine machine;
  Logic own;
  if (machine_begin(&machine, &law->scope, slots) && logic_begin(&own, &self->automata, &machine, slots)) {
    own.assumed = self->rows;
    own.next_track = self->logic.next_track;
    for (size_t i = 0; i < slots; i++) {
      own.terms[i] = self->logic.terms[i];
      machine.slots[i] = self->machine.slots[i];
    }
    if (is_alone) self->second = logic_truth(&own, law->second);
    const Quantity value = law->value && (!is_alone || self->question->uses[OUTCOME_VALUE])
                               ? logic_term(&own, law->value)
                               : (Quantity){0};
    self->logic.next_track = own.next_track;
    self->logic.findings.factors |= own.findings.factors;
    if (value.cases) add_value(self, value);
    if (!value.cases && !is_alone) logic_refuse(&self->logic, "adds a game whose values no law gives");
  }
  machine_end(&machine);
}

/* The numbers of one part on the axes that vary. Rows in which it lies outside the law's region are dropped.
 */
static void place_part(SymbolicRows *self, const Region *region, const Quantity *givens,
                       const Quantity *fields, size_t count, Quantity *terms) {
  Logic *logic = &self->logic;
  for (size_t i = 0; i < region->count; i++) {
    const Axis *axis = &region->axes[i];
    const Quantity number = i < count                 ? fields[i]
                            : axis->slot == TURN_SLOT ? term_constant(logic, 1 + self->sum->turned)
                                                      : *givens++;
    self->rows =
        automaton_and(&self->automata, self->rows,
                      term_compare(logic, number, OP_AT_LEAST, term_constant(logic, axis->least)).sure);
    if (axis->most < INT64_MAX)
      self->rows =
          automaton_and(&self->automata, self->rows,
                        term_compare(logic, number, OP_AT_MOST, term_constant(logic, axis->most)).sure);
    if (axis_varies(axis)) *terms++ = number;
  }
  logic->assumed = self->rows;
}

static void by_digits(SymbolicRows *self, size_t game, const DigitLaw *law, bool is_alone) {
  const Program *program = program_of(self->context, self->sum->terms.items[game].instance);
  if (!program) return;
  const size_t fields = program->fields;
  const Quantity *givens = self->numbers.items + self->firsts.items[game],
                 *end = self->numbers.items + self->firsts.items[game + 1],
                 *first = givens + (law->region.count - fields - program->has_turn);
  if (law->automata.numeration != self->automata.numeration)
    logic_refuse(&self->logic, "adds games whose laws are in different bases");
  if (!law->of_values && (!is_alone || first + fields != end))
    logic_refuse(&self->logic, "adds games whose values no law gives");
  for (const Quantity *part = first; part < end && context_ok(self->context); part += fields) {
    Quantity terms[MOST_AXES];
    place_part(self, &law->region, givens, part, fields, terms);
    if (law->of_values)
      add_value(self, terms_mapped(&self->logic, law->set, law_tracks(law), terms));
    else
      self->second = terms_among(&self->logic, law->set, law_tracks(law), terms);
  }
}

/* A claim may read nothing that the law leaves unsaid. */
static bool bind_outcomes(SymbolicRows *self, const Automaton *all) {
  const Question *question = self->question;
  Logic *logic = &self->logic;
  const int64_t slot = (int64_t)question->variables.count;
  if (!self->second.sure && !self->has_value) logic_refuse(logic, "has a game with no law");
  if (!context_ok(self->context)) return false;
  if (!self->second.sure) self->second = term_compare(logic, self->value, OP_EQUAL, term_constant(logic, 0));
  const Quantity unknown = {.is_partial = true};
  for (int64_t i = 0; i < OUTCOMES; i++) logic_bind(logic, slot + i, unknown);
  const Quantity first = term_of_truth(logic, truth_not(logic, self->second));
  logic_bind(logic, slot + OUTCOME_FIRST, first);
  logic_bind(logic, slot + OUTCOME_LEFT, first);
  logic_bind(logic, slot + OUTCOME_RIGHT, first);
  logic_bind(logic, slot + OUTCOME_SECOND, term_of_truth(logic, self->second));
  logic_bind(logic, slot + OUTCOME_DRAW, term_constant(logic, 0));
  if (self->has_value) logic_bind(logic, slot + OUTCOME_VALUE, self->value);
  return is_empty(&self->automata, automaton_without(&self->automata, all, self->rows));
}

bool symbolic_by_laws(SymbolicRows *self, Law *laws) {
  const Automaton *all = self->rows;
  const size_t games = self->question->summands.count;
  if (games > 1 && question_is_misere(self->question, self->sum))
    logic_refuse(&self->logic, "adds games in mis\xC3\xA8re play");
  for (size_t game = 0; game < games && context_ok(self->context); game++) {
    Law *law = &laws[game];
    if (law->digits)
      by_digits(self, game, law->digits, games == 1);
    else if (law->second)
      by_formula(self, law, games == 1);
    else if (!law->heap.period)
      logic_refuse(&self->logic, "has a game with no law");
    for (size_t i = self->firsts.items[game];
         !law->digits && !law->second && context_ok(self->context) && i < self->firsts.items[game + 1]; i++)
      add_value(self, pattern_term(&self->logic, &law->heap, self->numbers.items[i]));
  }
  return bind_outcomes(self, all);
}

bool symbolic_by_period(SymbolicRows *self, const Law *law) {
  Logic *logic = &self->logic;
  const Quantity n = term_track(logic, 0);
  self->second = term_compare(logic, pattern_term(logic, &law->winners, n), OP_EQUAL,
                              term_constant(logic, SOLVE_SECOND));
  if (law->values.period && self->question->uses[OUTCOME_VALUE])
    add_value(self, pattern_term(logic, &law->values, n));
  return bind_outcomes(self, self->rows);
}
