/* Answers each row of a question in turn, and says how far an open range is followed. */
#include "question/library.h"
#include "question/report/drawing.h"

enum {

  WORTH_A_THREAD = 100000,
  WORK_OF_A_ROW = 100,
  MOST_PASSED_OVER = 1000000,
  MOST_INSTANCES = 4096
};

typedef struct {
  Engine *engine;
  Context *context;
  Question *question;
  solve_solver *solver;
  Rows rows;
  Conclusion conclusion;
  Allowance allowance;
  uint64_t tried, shown;
  uint64_t work_at_start, work_at_row; /* The context's, when the range and its last row were begun. */
  bool has_built;
  RowWorkers workers;
  Text passed_over; /* Why the first row that is no position is none. */
  Words plot;       /* These two are for --svg, in the spare context. */
  Text drawing;
} RowLoop;

static bool is_range(const RowLoop *self) { return self->question->ranges.count > 0; }

/* Workers find outcomes only, and know of no budget or checkpoint. */
static bool may_share_rows(const RowLoop *self) {
  const Question *question = self->question;
  return self->context->threads > 1 && is_range(self) && self->context->work_limit == ANY_WORK &&
         !self->rows.sum.has_sides && !question->has_open_range && !question_has(question, OPTION_MOVE) &&
         !question_has(question, OPTION_ALL_MOVES) && !question_has(question, OPTION_OPTIONS) &&
         !question_has(question, OPTION_REMOTENESS) && !question_has(question, OPTION_CHECKPOINT);
}

/* A doubt about a file comes before the work, which may be long. */
static bool build_row(RowLoop *self) {
  if (!rows_build(&self->rows)) return false;
  if (!self->has_built) library_send_doubts(self->solver, self->question, &self->rows.sum);
  return self->has_built = true;
}

/* A position that has a size leaves a little of its time for smaller ones. */
static bool find_outcome(RowLoop *self, Answer *answer) {
  enum { SHARE = 10 };
  Context *context = self->context;

  if (!is_range(self) && has_strategy(self->question))
    return answer_with_strategy(&self->conclusion.strategy, answer);
  const double deadline = context->deadline, share = self->question->options.timeout / SHARE;
  if (deadline > 0 && has_a_size(self->question, answer->slots))
    context->deadline -= share < SECONDS_OF_A_CONJECTURE ? share : SECONDS_OF_A_CONJECTURE;
  answer_outcome(answer);
  context->deadline = deadline;
  return context_ok(context);
}

/* What earlier rows memoized must never be the reason why this one is unknown. */
static bool solve_row(RowLoop *self, const RowJob *job, Answer *answer) {
  const size_t instances = self->question->catalogue->instances.count;
  if (instances > MOST_INSTANCES + self->question->summands.count) engine_forget(self->engine);
  if (job) return rows_build(&self->rows) && row_job_take(job, answer);
  for (bool may_retry = instances > 0 && !question_has(self->question, OPTION_CHECKPOINT);;
       may_retry = false) {
    const uint64_t before = self->context->work;
    if (build_row(self) && find_outcome(self, answer)) {
      /* Naming the move that a search has found repeats part of that search. */
      self->allowance.move += 2 * (self->context->work - before);
      return true;
    }
    if (!may_retry || !context_forgive(self->context, FAULT_MEMORY)) return false;
    engine_forget(self->engine);
    *answer = answer_begin(&self->rows, self->engine);
  }
}

/* Of an open range: the first rows that --where keeps or, without it, the first losing positions. */
static bool is_shown(const RowLoop *self, const Answer *answer) {
  const Question *question = self->question;
  if (is_range(self) && question_has(question, OPTION_SUMMARY)) return false;
  if (!question->has_open_range) return true;
  return self->shown < OPEN_ROWS_SHOWN && (question->where || answer->winner == SOLVE_SECOND);
}

static bool is_drawn(const RowLoop *self) { return question_has(self->question, OPTION_SVG); }

static void send_answer(RowLoop *self, const Answer *answer) {
  report_answer(&self->solver->report, answer);
  library_send(self->solver);
  if (is_drawn(self) && !is_range(self) && answer->winner)
    svg_answer(&self->solver->spare, answer, &self->drawing);
}

static void send_unknown(RowLoop *self, Answer *answer) {
  Context *spare = &self->solver->spare;
  if (!answer->winner && self->has_built && !has_strategy(self->question) &&
      !context_is_cancelled(self->context) && has_a_size(self->question, answer->slots))
    look_at_smaller_sizes(self->question, spare, answer);
  send_answer(self, answer);
  VECTOR_FREE(spare, &answer->conjecture.text);
}

/* A table for people has no room for what nobody asked for. */
static void show(RowLoop *self, Answer *answer) {
  const bool is_table = is_range(self) && self->solver->report.for_people && !self->solver->is_listening;
  const bool has_room = !question_has(self->question, OPTION_WINNER) && !is_table;
  self->allowance.value += WORK_OF_EXTRAS_A_ROW;
  self->allowance.move += WORK_OF_EXTRAS_A_ROW;
  if (answer_details(answer) && has_room) answer_extras(answer, &self->allowance);
  if (!is_range(self) && context_ok(self->context) && question_has(self->question, OPTION_EXPLAIN))
    explain_answer(self->question, answer);
  if (!is_range(self) && is_drawn(self)) answer_argue(answer);
  if (!is_range(self) && (self->solver->report.for_people || is_drawn(self))) answer_draw(answer);
  if (context_ok(self->context) || context_ran_out(self->context)) send_answer(self, answer);
  self->shown++;
}

/* False where --where has passed it over. */
static bool use_answer(RowLoop *self, Answer *answer) {
  const bool is_kept = conclusion_add(&self->conclusion, answer, &self->rows.machine, &self->allowance);
  if (is_kept && is_range(self) && has_strategy(self->question))
    test_strategy(&self->conclusion.strategy, answer);
  if (is_kept && is_range(self) && is_drawn(self)) plot_add(&self->solver->spare, &self->plot, answer);
  if (is_kept && is_shown(self, answer)) show(self, answer);
  if (!context_ok(self->context)) return true;
  if (!is_range(self) && question_has(self->question, OPTION_PROOF)) certify_answer(self->question, answer);
  if (is_range(self) && self->conclusion.rows == 1)
    conclusion_consult_law(&self->conclusion, answer, self->rows.at_least);
  return is_kept;
}

static void locate_row(RowLoop *self) {
  Context *spare = &self->solver->spare;
  Text row = {0};
  describe_row(spare, self->question, self->rows.machine.slots, &row);
  context_locate(self->context, "at %.200s: ", text_string(&row));
  VECTOR_FREE(spare, &row);
}

static void take_row(RowLoop *self) {
  Context *context = self->context;
  Answer answer = answer_begin(&self->rows, self->engine);
  const RowJob *job = row_workers_next(&self->workers);
  self->work_at_row = context->work;
  const size_t instances = self->question->catalogue->instances.count;
  bool is_worth_threads = false, is_used = true;
  if (solve_row(self, job, &answer)) {
    is_worth_threads = self->conclusion.rows > 0 && instances != self->question->catalogue->instances.count &&
                       (job || context->work > self->work_at_row + WORTH_A_THREAD);
    is_used = use_answer(self, &answer) || !is_range(self);
  } else if (context->fault == FAULT_NO_POSITION && is_range(self)) {
    if (self->passed_over.count == 0) text_put(context, &self->passed_over, context->message);
    context_recover(context);
  } else if (context_ran_out(context) && context->fault != FAULT_WORK && !self->question->has_open_range &&
             is_shown(self, &answer))
    send_unknown(self, &answer);
  if (!context_ok(context) && is_range(self)) locate_row(self);
  /* An outcome alone holds no memory. */
  if (is_used) answer_free(context, &answer);
  if (is_worth_threads && may_share_rows(self)) row_workers_start(&self->workers, &self->rows);
}

/* False where there is no further row. */
static bool take_next_row(RowLoop *self) {
  const bool is_hopeless =
      self->question->has_open_range && self->conclusion.rows == 0 && self->tried == MOST_PASSED_OVER;
  if (is_hopeless || !rows_next(&self->rows)) return false;
  take_row(self);
  self->context->work += WORK_OF_A_ROW;
  self->tried++;
  if (self->rows.expected > 1) self->context->share_done = (double)self->tried / self->rows.expected;
  return context_ok(self->context);
}

/* Rows that are neither listed nor added up are then only there to show the true pattern. */
static bool is_settled(const RowLoop *self) {
  const Question *question = self->question;
  const Conclusion *conclusion = &self->conclusion;
  if (question->has_open_range)
    return conclusion->claim.is_refuted || is_beaten(&conclusion->strategy) ||
           (conclusion->found.law.status && (!question->claim || conclusion->claim.by_law) &&
            (!has_strategy(question) ||
             (conclusion->strategy.holds_in_every_row && conclusion->strategy.checked)));
  return conclusion->claim.is_refuted && is_range(self) && question_has(question, OPTION_SUMMARY) &&
         !question->total && !is_drawn(self);
}

/* Where the last of many rows took little of the work, it was not too hard: the range has just been followed
 * as far as it is. */
static void note_stop(RowLoop *self) {
  enum { MANY_ROWS = 1000, LITTLE = 10 };
  const Context *context = self->context;
  Context *spare = &self->solver->spare;
  Text *stop = &self->conclusion.stop;
  const bool is_ours =
      context->fault == FAULT_WORK || (context->fault == FAULT_TIME && !has_more_time(self->question));
  const bool was_easy = self->tried >= MANY_ROWS &&
                        context->work - self->work_at_row < (context->work - self->work_at_start) / LITTLE;
  if (is_settled(self) || context_is_cancelled(context) || (is_ours && was_easy)) return;
  /* The message of a limit names its row already. */
  if (context->fault != FAULT_LIMIT) {
    text_put(spare, stop, "at ");
    describe_row(spare, self->question, self->rows.machine.slots, stop);
  }
  text_print(spare, stop, "%s%s", stop->count ? ": " : "",
             is_ours ? "it needs more time than an open range is given; allow more with --timeout 60"
                     : context->message);
}

/* An open range has no end but the one that we give it, so running out is no fault there. Nor is it after a
 * counterexample. */
static void end_rows(RowLoop *self) {
  Context *context = self->context;
  Conclusion *conclusion = &self->conclusion;
  const bool is_open = self->question->has_open_range;
  if (is_open && self->question->ranges.count > 1)
    conclusion->checked_to = self->rows.shell - !context_ok(context);
  const bool ends_here = context_ran_out(context) || (is_open && context->fault == FAULT_LIMIT);
  conclusion->is_complete = context_ok(context) || (is_open && ends_here && conclusion->rows > 0);
  if (conclusion->is_complete && !context_ok(context)) note_stop(self);
  if (conclusion->is_complete ||
      (ends_here && (conclusion->claim.is_refuted || is_beaten(&conclusion->strategy)) &&
       !self->question->total))
    context_recover(context);
}

/* The first row has all the time there is. */
static void take_rows(RowLoop *self) {
  bool has_more = true;
  self->work_at_start = self->context->work;
  while (has_more && self->conclusion.rows == 0) has_more = take_next_row(self);
  has_more = has_more && !self->conclusion.is_counted && rows_check_count(&self->rows);
  const bool is_bounded = self->question->has_open_range && !has_more_time(self->question);
  const Budget open =
      budget_begin(self->context,
                   is_bounded ? (Limit){WORK_OF_AN_OPEN_RANGE, .until = in_seconds(SECONDS_OF_AN_OPEN_RANGE)}
                              : (Limit){.work = ANY_WORK});
  while (has_more && !is_settled(self)) has_more = take_next_row(self);
  const Budget settled = budget_begin(self->context, (Limit){.work = WORK_ONCE_SETTLED});
  while (has_more) has_more = take_next_row(self);
  end_rows(self);
  budget_end(self->context, settled);
  budget_end(self->context, open);
}

static void refuse_no_rows(const RowLoop *self) {
  if (self->question->has_open_range && self->passed_over.count)
    context_fail(self->context, FAULT_INPUT,
                 "the first million rows of the range hold no position, so start it later: %s",
                 text_string(&self->passed_over));
  context_fail(self->context, FAULT_INPUT, "found no position in the range: %s",
               self->passed_over.count ? text_string(&self->passed_over)
                                       : "it is empty; write the smaller end first");
}

/* People are told the verdict last, and programs the total. */
static void conclude(RowLoop *self) {
  enum { LONGEST_CAPTION = 70 };
  const Question *question = self->question;
  const Conclusion *conclusion = &self->conclusion;
  Report *report = &self->solver->report;
  const bool is_data = question_has(question, OPTION_JSON) || question_has(question, OPTION_CSV) ||
                       question_has(question, OPTION_SPREADSHEET);
  const struct {
    bool is_wanted;
    void (*make)(Report *report, const Conclusion *conclusion);
  } reports[] = {{is_range(self), report_pattern},
                 {question->total && !is_data, report_total},
                 {question->claim, report_claim},
                 {has_strategy(question), report_strategy},
                 {question->total && is_data, report_total}};
  conclusion_end(&self->conclusion);
  for (size_t i = 0; i < COUNT_OF(reports); i++) {
    if (!reports[i].is_wanted) continue;
    reports[i].make(report, conclusion);
    library_send(self->solver);
  }
  if (!is_range(self) || !is_drawn(self) || !conclusion->is_complete) return;
  const char *caption = conclusion->status > STATUS_NONE && conclusion->text.count < LONGEST_CAPTION
                            ? say_pattern(report, conclusion)
                            : "";
  if (caption) svg_plot(report->context, conclusion, words_view(&self->plot), caption, &self->drawing);
}

/* A law may count rows that are too many to answer. */
static bool may_count(const RowLoop *self) {
  bool may = may_be_counted(self->question);
  for (size_t i = 0; i < self->question->summands.count; i++)
    may &= self->question->summands.items[i].game->theory.has_every_size;
  return may;
}

bool answer_rows(solve_solver *solver, Question *question) {
  Context *context = &solver->context, *spare = &solver->spare;
  RowLoop self = {
      solver->engine, context, question, solver,
      .allowance = {WORK_OF_EXTRAS, WORK_OF_EXTRAS,
                    (question->options.timeout > 0 ? question->options.timeout : SECONDS_OF_AN_OPEN_RANGE) /
                        2}};
  conclusion_begin(&self.conclusion, question, spare);
  if (rows_begin(&self.rows, question) && rows_check_limits(&self.rows, self.engine) &&
      (may_count(&self) || rows_check_count(&self.rows)))
    take_rows(&self);
  if (question->has_open_range && context_ok(context) &&
      self.conclusion.strategy.age == question->catalogue->age)
    seek_beaten_row(&self.conclusion, &self.rows.sum, self.engine);
  if (self.conclusion.rows == 0 && !is_beaten(&self.conclusion.strategy) && !self.conclusion.claim.is_refuted)
    refuse_no_rows(&self);
  if (context_ok(context) || context_ran_out(context)) conclude(&self);
  if (is_range(&self) && context_ok(context) && question_has(question, OPTION_PROOF))
    certify_law(question, self.engine, &self.conclusion.found.law);
  if (self.drawing.count && context_ok(spare)) write_named_file(question, OPTION_SVG, &self.drawing);
  const bool is_false = is_refuted(&self.conclusion) || is_beaten(&self.conclusion.strategy);
  conclusion_free(&self.conclusion);
  row_workers_free(context, &self.workers);
  VECTOR_FREE(context, &self.passed_over);
  VECTOR_FREE(spare, &self.plot);
  VECTOR_FREE(spare, &self.drawing);
  rows_end(&self.rows);
  return is_false;
}
