/* A user's claim: tested row by row and, for an open range, held to the law for every N. */
#include "question/conclusion.h"

#include "expr/meaning.h"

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

bool keep_counterexample(Verdict *verdict, Context *context, const Answer *answer) {
  if (!words_assign(context, &verdict->slots, (Position){answer->slots, answer->question->variables.count}))
    return false;
  verdict->counterexample = *answer;
  verdict->counterexample.slots = verdict->slots.items;
  return true;
}

void check_claim(Verdict *verdict, const Answer *answer, Machine *machine, const Allowance *allowance) {
  const Question *question = answer->question;
  if (!question->claim || verdict->is_refuted) return;
  const bool holds = evaluate_option(question, OPTION_CLAIM, question->claim, machine);
  if (!context_ok(machine->context)) return;
  verdict->checked++;
  verdict->is_refuted = !holds && keep_counterexample(verdict, machine->context, answer);
  if (verdict->is_refuted)
    answer_extras(&verdict->counterexample,
                  &(Allowance){WORK_OF_EXTRAS, allowance->move + WORK_OF_EXTRAS, allowance->seconds});
}

/* The row last tried, with the answer that the law gives it. */
typedef struct {
  RangeLaw *found;
  Rows rows;
  Answer answer;
  bool has_kept; /* --where has kept some row. */
} ClaimTrial;

static bool claim_holds(int64_t n, void *user) {
  ClaimTrial *trial = user;
  const Question *question = trial->rows.question;
  Machine *machine = &trial->rows.machine;
  int64_t value = 0;
  if (!trends_at(machine->context, trial->found->trends.items, question->variables.count, n, machine->slots))
    return false;
  trial->answer.winner =
      law_at(&trial->found->law, n, (Position){machine->slots, question->variables.count}, &value);
  trial->answer.has_value = value >= 0;
  trial->answer.value = (uint64_t)maximum(value, 0);
  answer_fill_outcomes(&trial->answer, machine->slots);
  if (question->where && !evaluate(question->where, machine)) return true;
  trial->has_kept = true;
  return evaluate(question->claim, machine);
}

/* Each answer before the period is a piece of its own. */
static bool add_pieces(Periodicity *periodicity, const Pattern *answers) {
  const int64_t once = (int64_t)answers->preperiod;
  for (int64_t row = 0; row < once; row += periodicity->period)
    if (!VECTOR_PUSH(periodicity->context, &periodicity->breaks, answers->start + row)) return false;
  return VECTOR_PUSH(periodicity->context, &periodicity->breaks, answers->start + once);
}

/* Gives how many of the outcomes the law makes periodic. */
static size_t add_pieces_of_law(Periodicity *periodicity, const Question *question, const Law *law) {
  const Pattern *answers = law->values.period ? &law->values : &law->winners;
  if (law->winners.period)
    return !include_period(periodicity, (int64_t)answers->period) || !add_pieces(periodicity, answers) ? 0
           : law->values.period ? OUTCOME_VALUE + 1
                                : OUTCOME_VALUE;
  for (size_t i = 0; i < question->variables.count; i++)
    if (periodicity->slots[i].kind != TREND_LINEAR) return 0;
  if (question->summands.count > 1 || !law->second || !is_periodic_test(periodicity, law->second)) return 0;
  return formula_values_repeat(periodicity, law) ? OUTCOME_VALUE + 1 : OUTCOME_VALUE;
}

static bool find_pieces(Periodicity *periodicity, const Question *question, RangeLaw *found) {
  const size_t outcomes = add_pieces_of_law(periodicity, question, &found->law);
  for (size_t i = 0; i < outcomes; i++)
    found->trends.items[question->variables.count + i].kind = TREND_PERIODIC;
  for (size_t i = OUTCOME_LEFT; outcomes && i <= OUTCOME_RIGHT; i++)
    found->trends.items[question->variables.count + i].kind = TREND_PERIODIC;
  return outcomes && is_periodic_test(periodicity, question->claim) &&
         (!question->where || is_periodic_test(periodicity, question->where));
}

static void decide_by_pieces(Verdict *verdict, Question *question, RangeLaw *found) {
  Context *context = question->scope.context;
  Periodicity periodicity = {context, found->trends.items, 1, {0}};
  ClaimTrial trial = {.found = found};
  int64_t failure = 0;
  if (rows_begin(&trial.rows, question) && find_pieces(&periodicity, question, found)) {
    trial.answer = answer_begin(&trial.rows, NULL);
    const bool fails = find_failure(&periodicity, found->from, claim_holds, &trial, &failure);
    /* A row that is no position, or is past a limit, refutes nothing: building it leaves a fault. */
    if (fails && rows_build(&trial.rows)) keep_counterexample(verdict, context, &trial.answer);
    if (context_ok(context))
      verdict->by_law = fails ? CLAIM_FAILS : trial.has_kept ? CLAIM_FOLLOWS : CLAIM_IS_IDLE;
  }
  rows_end(&trial.rows);
  VECTOR_FREE(context, &periodicity.breaks);
}

/* Only a question about one game has a formula for its answers. */
static void decide_by_meaning(Verdict *verdict, const Question *question, const Law *law) {
  Context *context = question->scope.context;
  const size_t count = question->variables.count;
  Meaning *slots = question->summands.count == 1 ? allocate(context, count + OUTCOMES, sizeof *slots) : NULL;
  if (!slots) return;
  /* A name that a game declares gets its value only once a row is built. */
  for (size_t i = 0; i < count && question->summands.items[0].derived.count == 0; i++)
    if (!question->variables.items[i].range.is_range)
      slots[i] = (Meaning){STANDS_FOR_NUMBER, question->variables.items[i].range.from};
  slots[count + OUTCOME_FIRST] = slots[count + OUTCOME_LEFT] = slots[count + OUTCOME_RIGHT] =
      (Meaning){STANDS_FOR_FALSITY, law->second};
  slots[count + OUTCOME_SECOND] = (Meaning){STANDS_FOR_TRUTH, law->second};
  slots[count + OUTCOME_DRAW].how = STANDS_FOR_ZERO;
  if (law->value) slots[count + OUTCOME_VALUE] = (Meaning){STANDS_FOR_NUMBER, law->value};
  if (follows_by_meaning(context, slots, question->where, question->claim))
    verdict->by_law = CLAIM_MEANS_THE_LAW;
  release(context, slots);
}

void decide_claim(Verdict *verdict, Question *question, RangeLaw *found, Limit limit) {
  Context *context = question->scope.context;
  if (!found->law.status || verdict->is_refuted || !context_ok(context)) return;
  const Budget budget = budget_begin(context, limit);
  decide_by_pieces(verdict, question, found);
  if (!verdict->by_law && found->law.second && context_ok(context))
    decide_by_meaning(verdict, question, &found->law);
  budget_end(context, budget);
  /* The claim or the row may make no sense far out. The rows report that, should they get so far. */
  if (!context_ran_out(context)) context_recover(context);
}
