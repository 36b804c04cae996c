/* The formulas that a game's own theory states, each with its proof in words. */
#include "reason/law.h"

#include <string.h>

typedef struct {
  const Domain *domain;
  const Expression *test;
  Machine machine;
} Cover;

static bool is_covered(int64_t n, void *user) {
  Cover *cover = user;
  return trends_at(cover->machine.context, cover->domain->trends, cover->domain->count, n,
                   cover->machine.slots) &&
         evaluate(cover->test, &cover->machine);
}

/* Whether the formula holds in all of the domain. */
static bool covers(const Formula *formula, const Domain *domain, Scope *scope) {
  if (formula->misere != domain->misere || !domain->trends) return false;
  if (!formula->domain) return true;
  Periodicity periodicity = {scope->context, domain->trends, 1, {0}};
  Cover cover = {domain, .test = compile_expression(scope, formula->domain)};
  int64_t outside = 0;
  const bool holds = cover.test && is_periodic_test(&periodicity, cover.test) &&
                     machine_begin(&cover.machine, scope, domain->count) &&
                     !find_failure(&periodicity, domain->from, is_covered, &cover, &outside);
  VECTOR_FREE(scope->context, &periodicity.breaks);
  return holds && context_ok(scope->context);
}

/* The texts are copied, since the instance that made them may be forgotten. */
static void adopt(Formula formula, bool has_names, Law *law) {
  Scope *scope = &law->scope;
  const char **const texts[] = {&formula.says, &formula.second, &formula.value};
  for (size_t i = 0; i < COUNT_OF(texts); i++)
    if (*texts[i]) *texts[i] = arena_string(scope->context, &scope->arena, *texts[i], strlen(*texts[i]));
  if (!context_ok(scope->context)) return;
  law->formula = formula;
  law->theorem = formula.theorem;
  if (has_names) law->second = compile_expression(scope, formula.second);
  if (has_names && formula.value) law->value = compile_expression(scope, formula.value);
}

static void prove(const Domain *domain, Law *law) {
  const Theory *theory = &domain->instance->game->theory;
  Formula formula = {.misere = domain->misere};
  if (theory->derive && domain->has_fixed_rules) {
    Sink sink = {.says = &law->proof};
    sink_point(&sink, law->scope.context, domain->instance, NULL)->arguments = domain->arguments;
    theory->derive(&sink, &formula);
    sink_free(law->scope.context, &sink);
    if (formula.domain && !covers(&formula, domain, &law->scope)) {
      formula.theorem = NULL;
      law->proof.count = 0;
    }
  }
  for (const Formula *each = theory->formulas; each && each->second && !formula.theorem; each++)
    if (covers(each, domain, &law->scope)) formula = *each;
  if (formula.theorem) adopt(formula, domain->trends, law);
}

static bool applies(const Instance *instance) {
  return instance->game->theory.formulas || instance->game->theory.derive;
}

const Prover FORMULA_PROVER = {applies, prove, NULL};
