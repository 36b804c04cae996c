/* The period of a game of heaps whose moves take at most some number. */
#include "reason/law.h"
#include "solvers/heaps/table.h"

#include <string.h>

static void show_values(Context *context, const HeapTable *heaps, Text *text) {
  enum { MOST_SHOWN = 200 };
  text_print(context, text,
             "Here t is %" PRId64
             ". The values of the heaps 0 to %zu were worked out, and they pass this test with s = %" PRId64
             " and p = %" PRId64 ".\n",
             heaps->rule.most_taken, heaps->values.count - 1, heaps->start, heaps->period);
  if (heaps->start + heaps->period > MOST_SHOWN) return;
  text_put(context, text, "From 0 on they are");
  for (int64_t heap = 0; heap < heaps->start + heaps->period; heap++)
    text_print(context, text, "%s %" PRIu64, heap == heaps->start ? ", and then again and again" : "",
               heap_value(heaps, heap));
  text_put(context, text, ".\n");
}

static void keep_values(Context *context, const HeapTable *heaps, Pattern *pattern) {
  enum { MOST_KEPT = 1 << 16 };
  Words values = {0};
  bool is_kept = heaps->start + heaps->period <= MOST_KEPT;
  for (int64_t heap = 0; is_kept && heap < heaps->start + heaps->period; heap++)
    is_kept = VECTOR_PUSH(context, &values, (int64_t)heap_value(heaps, heap));
  if (is_kept) pattern_set(context, pattern, 0, words_view(&values), (size_t)heaps->period);
  VECTOR_FREE(context, &values);
}

static void prove_by(HeapTable *heaps, Law *law) {
  if (!heap_table_fill(law->scope.context, heaps, INT64_MAX)) return;
  law->start = heaps->start;
  law->period = heaps->period;
  law->of_values = true;
  law->certifier = heaps->misere ? NULL : &HEAP_PERIOD_PROVER;
  if (!heaps->misere) keep_values(law->scope.context, heaps, &law->heap);
  if (law->theorem) return;
  law->theorem = heap_theorem(&heaps->rule);
  show_values(law->scope.context, heaps, &law->proof);
}

/* Misère values do not add, but those of one heap that never splits follow from a window all the same. */
static void prove(const Domain *domain, Law *law) {
  HeapTable misere = {domain->instance->structure.heaps, .misere = true};
  const Solving *solving = engine_solving(domain->engine, domain->instance, &HEAP_SOLVER);
  if (!solving || !domain->has_fixed_rules) return;
  if (!domain->misere)
    prove_by(heap_table_of(solving), law);
  else if (domain->piles == 1 && !misere.rule.digits[strspn(misere.rule.digits, "03")])
    prove_by(&misere, law);
  heap_table_free(law->scope.context, &misere);
}

static void certify(Proof *proof, Instance *instance, const Law *law) {
  const int64_t count = heaps_for_period(&instance->structure.heaps, law->start, law->period);
  proof->claim = (Claim){CLAIMS_PERIOD, .number = law->period, .start = law->start};
  for (int64_t heap = 0; heap < count && prove_value(proof, instance, (Position){&heap, 1});) heap++;
}

static bool applies(const Instance *instance) { return heaps_have_window(&instance->structure.heaps); }

const Prover HEAP_PERIOD_PROVER = {applies, prove, certify};
