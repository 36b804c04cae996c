#include "check/certificate.h"

/* Lemma 4: let no move take more than t from a heap. If the values of n and n + p agree for all n from s >= 1
 * below s + t or, where moves split heaps, below 2s + p + t, then they agree for all n from s on. */
static bool heaps_repeat(Checker *checker, Instance *owner, EverySize *result) {
  const Claim *claim = &checker->certificate->claim;
  const int64_t count = (owner->structure.heaps.splits ? 2 : 1) * (claim->start + claim->number) +
                        owner->structure.heaps.most_taken;
  Words values = {0};
  bool holds = true;
  for (int64_t heap = 0; holds && heap < count; heap++) {
    parts_clear(&checker->reducer.parts);
    const Step *step =
        parts_add(checker->context, &checker->reducer.parts, owner, &heap, 1) ? cite_value(checker, 0) : NULL;
    holds = step && step->kind == HAS_VALUE && VECTOR_PUSH(checker->context, &values, step->number) &&
            step->number == values.items[claimed_size(claim, heap)];
  }
  for (int64_t heap = result->from;
       holds && values.items && heap < maximum(result->from, claim->start) + claim->number; heap++)
    holds = VECTOR_PUSH(checker->context, &result->entries, values.items[claimed_size(claim, heap)]);
  VECTOR_FREE(checker->context, &values);
  result->of_values = true;
  return holds;
}

static bool applies(const Structure *structure) { return heaps_have_window(&structure->heaps); }

const Lemma HEAP_PERIOD_LEMMA = {CLAIMS_PERIOD, applies, heaps_repeat};
