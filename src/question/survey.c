#include "question/survey.h"

#include "base/platform.h"
#include "question/conclusion.h"
#include "question/decision.h"
#include "question/row_workers.h"
#include "question/rows.h"
#include "question/why.h"

/* In units of work, so that what is shown does not depend on the machine. */
enum {
  EXTRAS = 3000000,
  EXTRAS_FOR_A_ROW = 2000,
  OPEN_RANGE = 30000000,
  AFTER_A_COUNTEREXAMPLE = 3000000,
  LAW_OF_A_CLOSED_RANGE = 5000000,
  WORTH_A_THREAD = 100000,
  WORK_OF_A_ROW = 100
};

enum { OPEN_SECONDS = 5, MOST_PASSED_OVER = 1000000, MOST_INSTANCES = 4096 };

typedef struct {
  Judge *judge;
  Context *context;
  Question *question;
  Reporter *reporter;
  Rows rows;
  Conclusion conclusion;
  Allowance allowance;
  uint64_t shown;
  Answer counterexample;
  Words counterexample_slots;
  RowWorkers workers;
  Finding finding;
  Decision decision;

  Context spare; /* What is known is reported even when time or memory has run out. */
  Guess guess;
  Text passed_over; /* Why the first row that is no position is none. */
} Survey;

static bool is_range(const Survey *self) { return self->question->ranges.count > 0; }

static bool take_from_worker(Survey *self, const RowJob *job, Answer *answer) {
  const int64_t *slots = answer->slots;
  if (!rows_build(&self->rows, &self->judge->sum)) return false;
  *answer = job->answer;
  answer->slots = slots;
  self->judge->misere = answer->nature.misere;
  self->context->positions += job->positions;
  return true;
}

/* RowWorkers find outcomes only, and know of no ration. */
static bool may_share_rows(const Survey *self) {
  const Question *question = self->question;
  return self->context->threads > 1 && is_range(self) && self->context->work_limit == UINT64_MAX &&
         !question->has_open_range && !question_has(question, OPTION_MOVE) &&
         !question_has(question, OPTION_ALL_MOVES) && !question_has(question, OPTION_OPTIONS) &&
         !question_has(question, OPTION_REMOTENESS);
}

/* What earlier rows memoized must never be the reason why this one is unknown. */
static bool solve_row(Survey *self, const RowJob *job, Answer *answer) {
  const size_t instances = self->question->catalogue->instances.count;
  if (instances > MOST_INSTANCES + self->question->summands.count) judge_forget(self->judge);
  if (job) return take_from_worker(self, job, answer);
  for (bool may_retry = instances > 0;; may_retry = false) {
    const uint64_t before = self->context->work;
    if (rows_build(&self->rows, &self->judge->sum) && answer_outcome(self->judge, answer)) {
      /* Naming the move that a search has found repeats part of that search. */
      self->allowance.move += 2 * (self->context->work - before);
      return true;
    }
    if (self->context->fault != FAULT_MEMORY || !may_retry) return false;
    context_recover(self->context);
    judge_forget(self->judge);
  }
}

static int64_t evaluate_option(Survey *self, OptionId id, const Expression *expression) {
  if (!context_ok(self->context)) return 0;
  const int64_t result = evaluate(expression, &self->rows.machine);
  if (self->context->fault == FAULT_LIMIT) self->context->fault = FAULT_INPUT;
  if (!context_ok(self->context))
    context_locate(self->context, "--%s '%.*s': ", OPTIONS[id].name, QUOTED,
                   self->question->options.given[id]);
  return result;
}

static void refute(Survey *self, const Answer *answer) {
  Answer *example = &self->counterexample;
  if (!words_assign(self->context, &self->counterexample_slots,
                    (Position){answer->slots, self->question->variables.count}))
    return;
  *example = *answer;
  example->slots = self->counterexample_slots.items;
  self->conclusion.claim.counterexample = example;
  answer_extras(self->judge, example, &(Allowance){EXTRAS, EXTRAS + self->allowance.move});
  /* Rows that are neither listed nor added up are only there to show the true pattern. */
  const Question *question = self->question;
  if (question->has_open_range ||
      (is_range(self) && question_has(question, OPTION_SUMMARY) && !question->total && !self->reporter->row))
    context_ration(self->context, AFTER_A_COUNTEREXAMPLE);
}

/* Whether --where keeps the row. If so, it counts towards the claim and the total. */
static bool apply_expressions(Survey *self, const Answer *answer) {
  const Question *question = self->question;
  Conclusion *conclusion = &self->conclusion;
  int64_t *outcomes = self->rows.machine.slots + question->variables.count;
  outcomes[OUTCOME_FIRST] = answer->winner == SOLVE_FIRST;
  outcomes[OUTCOME_SECOND] = answer->winner == SOLVE_SECOND;
  outcomes[OUTCOME_DRAW] = answer->winner == SOLVE_DRAW;
  outcomes[OUTCOME_VALUE] = (int64_t)answer->value;
  outcomes[OUTCOME_REMOTENESS] = answer->has_remoteness ? (int64_t)answer->remoteness : -1;
  outcomes[OUTCOME_SCORE] = answer->score;
  if (question->where && !evaluate_option(self, OPTION_WHERE, question->where)) return false;
  if (question->total && !checked_add(conclusion->total, evaluate_option(self, OPTION_TOTAL, question->total),
                                      &conclusion->total))
    context_fail(self->context, FAULT_INPUT,
                 "--total overflows 64 bits; add up something smaller, such as a remainder");
  if (question->claim && !conclusion->claim.counterexample) {
    const bool holds = evaluate_option(self, OPTION_CLAIM, question->claim);
    if (!context_ok(self->context)) return false;
    conclusion->claim.checked++;
    if (!holds) refute(self, answer);
  }
  conclusion->kept += context_ok(self->context);
  return context_ok(self->context);
}

static void count_row(Survey *self, const Answer *answer) {
  const Question *question = self->question;
  Conclusion *conclusion = &self->conclusion;
  conclusion->rows++;
  conclusion->wins[answer->winner]++;
  if (answer->value > conclusion->max_value) conclusion->max_value = answer->value;
  int64_t row[MOST_GUESSED + 1];
  for (size_t i = 0; i < self->guess.count; i++) row[i] = answer->slots[question->ranges.items[i]];
  row[self->guess.count] = self->guess.of_values ? (int64_t)answer->value : answer->winner;
  if (self->guess.count && !self->finding.status) guess_add(&self->guess, row);
  if (question->ranges.count != 1) return;
  conclusion->checked_to = answer->slots[question->ranges.items[0]];
  pattern_add(self->context, &conclusion->pattern, conclusion->checked_to,
              question_has(question, OPTION_VALUE) ? (int64_t)answer->value : answer->winner);
}

/* Of an open range: the first rows that --where keeps or, without it, the first losing positions. */
static bool is_shown(const Survey *self, const Answer *answer) {
  const Question *question = self->question;
  if (is_range(self) && question_has(question, OPTION_SUMMARY)) return false;
  if (!question->has_open_range) return true;
  return self->shown < OPEN_ROWS_SHOWN && (question->where || answer->winner == SOLVE_SECOND);
}

static void show(Survey *self, Answer *answer) {
  const bool has_room =
      !question_has(self->question, OPTION_WINNER) && (!is_range(self) || self->reporter->shows_extras);
  self->allowance.value += EXTRAS_FOR_A_ROW;
  self->allowance.move += EXTRAS_FOR_A_ROW;
  if (answer_details(self->judge, answer) && has_room) answer_extras(self->judge, answer, &self->allowance);
  if (!is_range(self) && context_ok(self->context) && question_has(self->question, OPTION_EXPLAIN))
    explain_answer(self->judge, self->question, answer);
  if (!is_range(self) && self->reporter->shows_pictures) answer_draw(self->judge, answer);
  if (context_ok(self->context) || context_ran_out(self->context))
    self->reporter->answer(self->reporter, answer);
  self->shown++;
}

static void locate_row(Survey *self) {
  Context scratch;
  context_init(&scratch);
  Text row = {0};
  describe_row(&scratch, self->question, self->rows.machine.slots, &row);
  context_locate(self->context, "at %.200s: ", text_string(&row));
  VECTOR_FREE(&scratch, &row);
}

static void take_row(Survey *self) {
  Context *context = self->context;
  Answer answer = {.question = self->question, .slots = self->rows.machine.slots};
  const RowJob *job = row_workers_next(&self->workers);
  const uint64_t work = context->work;
  const size_t instances = self->question->catalogue->instances.count;
  bool is_worth_threads = false;
  if (solve_row(self, job, &answer)) {
    is_worth_threads = self->conclusion.rows > 0 && instances != self->question->catalogue->instances.count &&
                       (job || context->work > work + WORTH_A_THREAD);
    const bool is_kept = apply_expressions(self, &answer);
    if (context_ok(context)) count_row(self, &answer);
    if (is_kept && self->reporter->row) self->reporter->row(self->reporter, &answer);
    if (is_kept && is_shown(self, &answer)) show(self, &answer);
    if (!is_range(self) && context_ok(context) && question_has(self->question, OPTION_PROOF))
      certify_answer(self->judge, self->question, &answer);
  } else if (context->fault == FAULT_NO_POSITION && is_range(self)) {
    if (self->passed_over.count == 0) text_put(context, &self->passed_over, context->message);
    context_recover(context);
  } else if (context_ran_out(context) && context->fault != FAULT_WORK && !self->question->has_open_range &&
             is_shown(self, &answer))
    self->reporter->answer(self->reporter, &answer);
  if (!context_ok(context) && is_range(self)) locate_row(self);
  answer_free(context, &answer);
  if (is_worth_threads && may_share_rows(self)) row_workers_start(&self->workers, &self->rows);
}

static bool has_more_time(const Options *options) {
  return options->given[OPTION_TIMEOUT] && options->timeout > OPEN_SECONDS;
}

/* An open range has no end but the one that we give it. The first row has all the time there is. */
static void bound_open_range(Survey *self) {
  const Options *options = &self->question->options;
  const bool is_settled = self->finding.status && (!self->question->claim || self->decision.result);
  if (is_settled) context_ration(self->context, AFTER_A_COUNTEREXAMPLE);
  if (has_more_time(options)) return;
  context_ration(self->context, OPEN_RANGE);
  const double soon = platform_seconds() + OPEN_SECONDS;
  if (self->context->deadline == 0 || soon < self->context->deadline) self->context->deadline = soon;
}

/* Once the first row is known. The law may have half of any time that the user gives. */
static void consult_the_law(Survey *self) {
  Context *context = self->context;
  Question *question = self->question;
  Finding *finding = &self->finding;
  const bool is_patient =
      question_has(question, OPTION_PROOF) || (question->has_open_range && has_more_time(&question->options));
  const double deadline = context->deadline;
  if (!context_ok(context)) return;
  if (deadline > 0) context->deadline = (deadline + platform_seconds()) / 2;
  const uint64_t outer =
      context_ration(context, is_patient && deadline > 0               ? UINT64_MAX
                              : question->has_open_range || is_patient ? 10 * OPEN_RANGE
                                                                       : LAW_OF_A_CLOSED_RANGE);
  find_law(self->judge, question, self->rows.machine.slots, finding);
  if (question->claim && question->has_open_range)
    decide_claim(self->judge, question, finding, &self->decision);
  context_end_ration(context, outer);
  context->deadline = deadline;
  self->conclusion.theorem = finding->status ? finding->law.theorem : NULL;
  if (finding->period)
    pattern_set(context, &self->conclusion.pattern, finding->start,
                words_view(self->guess.of_values ? &finding->values : &finding->winners),
                (size_t)finding->period);
}

static void take_rows(Survey *self) {
  Context *context = self->context;
  Conclusion *conclusion = &self->conclusion;
  const bool is_open = self->question->has_open_range;
  const uint64_t outer = context->work_limit;
  for (uint64_t tried = 0;
       (!is_open || conclusion->rows || tried < MOST_PASSED_OVER) && rows_next(&self->rows); tried++) {
    const bool is_first = conclusion->rows == 0;
    take_row(self);
    context->work += WORK_OF_A_ROW;
    if (self->rows.expected > 1) context->share_done = (double)(tried + 1) / self->rows.expected;
    if (is_first && conclusion->rows && is_range(self)) consult_the_law(self);
    if (is_open && is_first && conclusion->rows) bound_open_range(self);
  }
  if (is_open && self->question->ranges.count > 1)
    conclusion->checked_to = self->rows.shell - !context_ok(context);
  const bool ends_here = context_ran_out(context) || (is_open && context->fault == FAULT_LIMIT);
  conclusion->is_complete = context_ok(context) || (is_open && ends_here && conclusion->rows > 0);
  if (conclusion->is_complete || (ends_here && conclusion->claim.counterexample && !self->question->total))
    context_recover(context);
  context_end_ration(context, outer);
}

static void conclude(Survey *self) {
  Context *spare = &self->spare;
  Conclusion *conclusion = &self->conclusion;
  if (is_range(self)) word_pattern(conclusion, &self->finding, &self->guess);
  apply_decision(&self->decision, conclusion);
  if (is_range(self) && question_has(self->question, OPTION_EXPLAIN))
    explain_pattern(spare, self->question, &self->finding, conclusion->status, text_string(&conclusion->text),
                    &conclusion->explanation);
  if (context_ok(spare))
    self->reporter->conclude(self->reporter, conclusion);
  else
    context_fail(self->context, spare->fault, "%s", spare->message);
  VECTOR_FREE(spare, &conclusion->text);
  VECTOR_FREE(spare, &conclusion->as_claim);
  VECTOR_FREE(spare, &conclusion->explanation);
}

bool survey(Judge *judge, Question *question, Reporter *reporter) {
  Context *context = judge->engine.context;
  const double deadline = context->deadline;
  Survey self = {
      judge, context, question, reporter, .conclusion.question = question, .allowance = {EXTRAS, EXTRAS}};
  judge->engine.method = question->options.method;
  context_init(&self.spare);
  begin_guess(&self.guess, &self.spare, question);
  if (rows_begin(&self.rows, question) && rows_check_limits(&self.rows, &judge->sum)) take_rows(&self);
  if (self.conclusion.rows == 0 && question->has_open_range && self.passed_over.count)
    context_fail(context, FAULT_INPUT,
                 "the first million rows of the range hold no position, so start it later: %s",
                 text_string(&self.passed_over));
  if (self.conclusion.rows == 0)
    context_fail(context, FAULT_INPUT, "found no position in the range: %s",
                 self.passed_over.count ? text_string(&self.passed_over)
                                        : "it is empty; write the smaller end first");
  if (context_ok(context) || context_ran_out(context)) conclude(&self);
  context->deadline = deadline;
  if (is_range(&self) && context_ok(context) && question_has(question, OPTION_PROOF))
    certify_pattern(judge, question, &self.finding);
  answer_free(context, &self.counterexample);
  finding_free(context, &self.finding);
  row_workers_free(context, &self.workers);
  guess_free(&self.guess);
  VECTOR_FREE(context, &self.decision.slots);
  VECTOR_FREE(context, &self.counterexample_slots);
  VECTOR_FREE(context, &self.passed_over);
  VECTOR_FREE(context, &self.conclusion.pattern.entries);
  return self.conclusion.claim.counterexample;
}
