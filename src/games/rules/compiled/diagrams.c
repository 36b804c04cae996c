#include "games/rules/compiled/diagrams.h"

static Diagram fail(Diagrams *self) {
  self->has_failed = true;
  return NEVER;
}

static Diagram number_of(Diagrams *self, Fork fork) {
  const Position key = {(const int64_t[]){fork.variable, fork.no, fork.yes}, 3};
  const uint64_t found = table_get(&self->numbers, key);
  if (found) return (Diagram)(found - 1);
  return VECTOR_PUSH(self->context, &self->forks, fork) &&
                 table_put(self->context, &self->numbers, key, self->forks.count)
             ? (Diagram)(self->forks.count - 1)
             : fail(self);
}

Diagram diagram_constant(Diagrams *self, int64_t number) {
  return number_of(self, (Fork){NO_VARIABLE, number, 0});
}

Diagram diagram_variable(Diagrams *self, size_t variable) {
  return number_of(self, (Fork){(int64_t)variable, NEVER, ALWAYS});
}

bool diagrams_begin(Diagrams *self, Context *context, size_t fuel) {
  *self = (Diagrams){context, .fuel = fuel};
  context_init(&self->scratch);
  diagram_constant(self, NEVER);
  diagram_constant(self, ALWAYS);
  return diagrams_ok(self);
}

void diagrams_free(Diagrams *self) {
  VECTOR_FREE(self->context, &self->forks);
  table_free(self->context, &self->numbers);
  table_free(self->context, &self->results);
}

/* A rule is an operation or, below 0, a function. */
static Diagram apply_to_leaves(Diagrams *self, int64_t rule, int64_t x, int64_t y) {
  const int64_t result = rule < 0 ? FUNCTIONS[-1 - rule].apply(x, y, &self->scratch)
                                  : operate((Operation)rule, x, y, &self->scratch);
  return context_ok(&self->scratch) ? diagram_constant(self, result) : fail(self);
}

static Diagram branch_of(const Diagrams *self, Diagram diagram, int64_t variable, bool truth) {
  const Fork *fork = &self->forks.items[diagram];
  return fork->variable != variable ? diagram : (Diagram)(truth ? fork->yes : fork->no);
}

static Diagram apply(Diagrams *self, int64_t rule, Diagram x, Diagram y) {
  if (rule == OP_MULTIPLY && (x == NEVER || y == ALWAYS)) return x;
  if (rule == OP_MULTIPLY && (y == NEVER || x == ALWAYS)) return y;
  if (rule == OP_ADD && (x == NEVER || y == NEVER)) return x == NEVER ? y : x;
  const Position key = {(const int64_t[]){rule + INT16_MAX, x, y}, 3};
  const uint64_t found = table_get(&self->results, key);
  if (found) return (Diagram)(found - 1);
  if (self->fuel == 0 || !diagrams_ok(self)) return fail(self);
  self->fuel--;
  const int64_t top = minimum(self->forks.items[x].variable, self->forks.items[y].variable);
  if (top == NO_VARIABLE)
    return apply_to_leaves(self, rule, self->forks.items[x].no, self->forks.items[y].no);
  const Diagram no = apply(self, rule, branch_of(self, x, top, false), branch_of(self, y, top, false));
  const Diagram yes = apply(self, rule, branch_of(self, x, top, true), branch_of(self, y, top, true));
  const Diagram result = no == yes ? no : number_of(self, (Fork){top, no, yes});
  table_put(self->context, &self->results, key, (uint64_t)result + 1);
  return result;
}

Diagram diagram_operate(Diagrams *self, Operation operation, Diagram x, Diagram y) {
  return apply(self, operation, x, y);
}

Diagram diagram_call(Diagrams *self, const Function *function, Diagram x, Diagram y) {
  return apply(self, -1 - (function - FUNCTIONS), x, y);
}

Diagram diagram_if(Diagrams *self, Diagram condition, Diagram then, Diagram otherwise) {
  const Diagram first = diagram_where(self, condition, then);
  return apply(self, OP_ADD, first, diagram_where(self, diagram_not(self, condition), otherwise));
}
