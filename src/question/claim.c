/* A user's claim: tested row by row and, for an open range, held to the law for every N. */
#include "question/conclusion.h"

#include <string.h>

int64_t evaluate_option(const Question *question, OptionId id, const Expression *expression,
                        Machine *machine) {
  Context *context = machine->context;
  if (!context_ok(context)) return 0;
  const int64_t result = evaluate(expression, machine);
  if (context->fault == FAULT_LIMIT) context->fault = FAULT_INPUT;
  if (!context_ok(context))
    context_locate(context, "--%s '%.*s': ", OPTIONS[id].name, QUOTED, question->options.given[id]);
  return result;
}

static bool keep_counterexample(Verdict *verdict, Context *context, const Answer *answer) {
  if (!words_assign(context, &verdict->slots, (Position){answer->slots, answer->question->variables.count}))
    return false;
  verdict->counterexample = *answer;
  verdict->counterexample.slots = verdict->slots.items;
  return true;
}

void check_claim(Verdict *verdict, const Answer *answer, Machine *machine, Allowance allowance) {
  const Question *question = answer->question;
  if (!question->claim || verdict->is_refuted) return;
  const bool holds = evaluate_option(question, OPTION_CLAIM, question->claim, machine);
  if (!context_ok(machine->context)) return;
  verdict->checked++;
  verdict->is_refuted = !holds && keep_counterexample(verdict, machine->context, answer);
  if (verdict->is_refuted) answer_extras(&verdict->counterexample, &allowance);
}

/* The row last tried, with the answer that the law gives it. */
typedef struct {
  RangeLaw *found;
  Rows rows;
  Answer answer;
} ClaimTrial;

static bool claim_holds(int64_t n, void *user) {
  ClaimTrial *trial = user;
  const Question *question = trial->rows.question;
  Machine *machine = &trial->rows.machine;
  int64_t value = 0;
  if (!forms_at(machine->context, trial->found->forms.items, question->variables.count, n, machine->slots))
    return false;
  trial->answer.winner =
      law_at(&trial->found->law, n, (Position){machine->slots, question->variables.count}, &value);
  trial->answer.has_value = value >= 0;
  trial->answer.value = (uint64_t)maximum(value, 0);
  answer_fill_outcomes(&trial->answer, machine->slots);
  return (question->where && !evaluate(question->where, machine)) || evaluate(question->claim, machine);
}

/* Each answer before the period is a piece of its own. */
static bool add_pieces(Periodicity *periodicity, const Pattern *answers) {
  const int64_t once = (int64_t)answers->preperiod;
  for (int64_t row = 0; row < once; row += periodicity->period)
    if (!VECTOR_PUSH(periodicity->context, &periodicity->breaks, answers->start + row)) return false;
  return VECTOR_PUSH(periodicity->context, &periodicity->breaks, answers->start + once);
}

static bool find_pieces(Periodicity *periodicity, const Question *question, RangeLaw *found) {
  const Law *law = &found->law;
  const Pattern *answers = law->values.period ? &law->values : &law->winners;
  if (!law->winners.period || !include_period(periodicity, (int64_t)answers->period)) return false;
  for (size_t i = 0; i <= (law->values.period ? OUTCOME_VALUE : OUTCOME_DRAW); i++)
    found->forms.items[question->variables.count + i].kind = FORM_PERIODIC;
  return is_periodic_test(periodicity, question->claim) &&
         (!question->where || is_periodic_test(periodicity, question->where)) &&
         add_pieces(periodicity, answers);
}

static void decide_by_pieces(Verdict *verdict, Question *question, RangeLaw *found) {
  Context *context = question->scope.context;
  Periodicity periodicity = {context, found->forms.items, 1, {0}};
  ClaimTrial trial = {.found = found};
  int64_t failure = 0;
  if (rows_begin(&trial.rows, question) && find_pieces(&periodicity, question, found)) {
    trial.answer = answer_begin(&trial.rows, NULL);
    const bool fails = find_failure(&periodicity, found->from, claim_holds, &trial, &failure);
    /* A row that is no position, or is past a limit, refutes nothing: building it leaves a fault. */
    if (fails && rows_build(&trial.rows)) keep_counterexample(verdict, context, &trial.answer);
    if (context_ok(context)) verdict->by_law = fails ? CLAIM_FAILS : CLAIM_FOLLOWS;
  }
  rows_end(&trial.rows);
  VECTOR_FREE(context, &periodicity.breaks);
}

void decide_claim(Verdict *verdict, Question *question, RangeLaw *found, Limit limit) {
  Context *context = question->scope.context;
  if (!found->law.status || verdict->is_refuted || !context_ok(context)) return;
  const Budget budget = budget_begin(context, limit);
  decide_by_pieces(verdict, question, found);
  budget_end(context, budget);
  /* The claim or the row may make no sense far out. The rows report that, should they get so far. */
  if (!context_ran_out(context)) context_recover(context);
}
