#include "question/decision.h"

#include "question/rows.h"

#include <string.h>

typedef struct {
  const Finding *finding;
  Rows rows;
} Decider;

static bool claim_holds(int64_t n, void *user) {
  Decider *decider = user;
  const Question *question = decider->rows.question;
  const Finding *finding = decider->finding;
  Machine *machine = &decider->rows.machine;
  const int64_t once = (int64_t)finding->winners.count - finding->period, past = n - finding->start;
  const int64_t row = past < once ? past : once + (past - once) % finding->period;
  int64_t *outcomes = machine->slots + question->variables.count;
  for (int64_t i = OUTCOME_FIRST; i <= OUTCOME_DRAW; i++)
    outcomes[i] = finding->winners.items[row] == SOLVE_FIRST + i;
  outcomes[OUTCOME_VALUE] = finding->values.count ? finding->values.items[row] : 0;
  return set_variables(question, finding, n, machine->slots) &&
         ((question->where && !evaluate(question->where, machine)) || evaluate(question->claim, machine));
}

static bool find_breaks(Periodicity *periodicity, const Question *question, const Finding *finding) {
  const int64_t once = (int64_t)finding->winners.count - finding->period;
  bool is_periodic = is_periodic_test(periodicity, question->claim) &&
                     (!question->where || is_periodic_test(periodicity, question->where));
  /* Each answer before the period is a piece of its own. */
  for (int64_t row = 0; is_periodic && row <= once; row += periodicity->period)
    is_periodic = VECTOR_PUSH(periodicity->context, &periodicity->breaks, finding->start + row);
  return is_periodic && VECTOR_PUSH(periodicity->context, &periodicity->breaks, finding->start + once);
}

/* A row that is no position, or is past a limit, refutes nothing: building it leaves a fault. */
static void keep_failure(Judge *judge, Decider *decider, Decision *decision) {
  const Question *question = decider->rows.question;
  const Position slots = {decider->rows.machine.slots, decider->finding->forms.count};
  if (!words_assign(judge->engine.context, &decision->slots, slots) ||
      !rows_build(&decider->rows, &judge->sum))
    return;
  const int64_t *outcomes = slots.words + question->variables.count;
  decision->failure =
      (Answer){question, decision->slots.items, outcomes[OUTCOME_FIRST] ? SOLVE_FIRST : SOLVE_SECOND,
               .has_value = decider->finding->values.count > 0, .value = (uint64_t)outcomes[OUTCOME_VALUE]};
}

void decide_claim(Judge *judge, Question *question, const Finding *finding, Decision *decision) {
  Context *context = judge->engine.context;
  Periodicity periodicity = {context, finding->forms.items, finding->period, {0}};
  Decider decider = {.finding = finding};
  int64_t failure = 0;
  if (!finding->period || !context_ok(context)) return;
  if (find_breaks(&periodicity, question, finding) && rows_begin(&decider.rows, question)) {
    const bool fails = find_failure(&periodicity, finding->start, claim_holds, &decider, &failure);
    if (fails) keep_failure(judge, &decider, decision);
    if (context_ok(context)) decision->result = fails ? CLAIM_FAILS : CLAIM_HOLDS;
    machine_end(&decider.rows.machine);
  }
  VECTOR_FREE(context, &periodicity.breaks);
  context_recover(context);
}

void apply_decision(const Decision *decision, Conclusion *conclusion) {
  const char *claim = conclusion->question->options.given[OPTION_CLAIM];
  const bool is_the_law = claim && !strcmp(claim, text_string(&conclusion->as_claim)) && conclusion->status &&
                          !conclusion->pattern.period;
  conclusion->claim.status =
      decision->result == CLAIM_HOLDS || is_the_law ? conclusion->status : STATUS_OBSERVED;
  if (decision->result == CLAIM_FAILS && !conclusion->claim.counterexample)
    conclusion->claim.counterexample = &decision->failure;
}
