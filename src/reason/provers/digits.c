/* The law of a game whose rules automata can read. The method is in reason/digits. */
#include "reason/law.h"

/* A formula or a period for each part says more, and more cheaply. */
static void prove(const Domain *domain, Law *law) {
  if (!domain->wish || law->value || law->heap.period) return;
  law->digits = study_law(domain->engine, domain->instance, *domain->wish, &law->why_not);
  if (law->digits) law->theorem = &INDUCTION_ON_DIGITS;
}

static bool applies(const Instance *instance) { return instance->game->theory.program; }

const Prover DIGIT_PROVER = {applies, prove, NULL};
