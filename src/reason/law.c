#include "reason/law.h"

static const Prover *const PROVERS[] = {
#define PROVER(name) &(name),
#include "reason/provers.def"
    NULL};

bool may_have_law(const Instance *instance) {
  const Prover *const *prover = PROVERS;
  while (*prover && !(*prover)->applies(instance)) prover++;
  return *prover;
}

void law_prove(const Domain *domain, Law *law) {
  for (const Prover *const *prover = PROVERS; *prover && context_ok(law->scope.context); prover++)
    if ((*prover)->applies(domain->instance)) (*prover)->prove(domain, law);
}

solve_winner law_at(Law *law, int64_t n, Position slots, int64_t *value) {
  if (law->winners.period) {
    const uint64_t row = (uint64_t)n - (uint64_t)law->winners.start;
    *value = law->values.period ? pattern_entry(&law->values, row) : -1;
    return (solve_winner)pattern_entry(&law->winners, row);
  }
  Machine machine;
  if (!law->second || !machine_begin(&machine, &law->scope, slots.length)) return SOLVE_WINNER_UNKNOWN;
  for (size_t i = 0; i < slots.length; i++) machine.slots[i] = slots.words[i];
  const bool is_second = evaluate(law->second, &machine);
  *value = law->value ? evaluate(law->value, &machine) : -1;
  machine_end(&machine);
  return !context_ok(machine.context) ? SOLVE_WINNER_UNKNOWN : is_second ? SOLVE_SECOND : SOLVE_FIRST;
}

void law_free(Law *law) {
  Context *context = law->scope.context;
  VECTOR_FREE(context, &law->proof);
  VECTOR_FREE(context, &law->winners.entries);
  VECTOR_FREE(context, &law->values.entries);
  VECTOR_FREE(context, &law->heap.entries);
  scope_free(&law->scope);
}
