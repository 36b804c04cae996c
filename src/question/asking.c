/* The course of one question, whatever the task: its limits, and the reports that begin and end it. */
#include "base/platform.h"
#include "question/library.h"

#include <string.h>

void library_reset(solve_solver *solver) {
  Context *context = &solver->context;
  context_recover(context);
  context_recover(&solver->spare);
  context->memory_limit = SIZE_MAX;
  context->work_limit = ANY_WORK;
  context->deadline = 0;
  context->positions = 0;
  context->share_done = 0;
}

void library_limit(solve_solver *solver, const Options *options) {
  Context *context = &solver->context;
  if (context->memory_used > options->memory / 2 || options->given[OPTION_CHECKPOINT])
    engine_forget(solver->engine);
  context->memory_limit = options->memory;
  context->threads = options->threads ? options->threads : solver->cores;
  context->memory_peak = context->memory_used;
  context->deadline = in_seconds(options->timeout);
}

void library_begin(solve_solver *solver, Question *question, const char *label) {
  solver->start = platform_seconds();
  question_init(question, &solver->catalogue, label);
  question->client = &solver->client;
  question->batch = solver->batch.name;
  question_read(question, &solver->batch.defaults, true);
}

bool library_prepare(solve_solver *solver, Question *question, const Strings *words) {
  if (!context_ok(&solver->context) || !question_read(question, words, false)) return false;
  library_limit(solver, &question->options);
  return question_compile(question);
}

static const char *named_format(const Strings *words) {
  for (size_t i = 0; i < words->count; i++) {
    if (!strcmp(words->items[i], "--json")) return "json";
    if (!strcmp(words->items[i], "--csv") || !strcmp(words->items[i], "--spreadsheet")) return "csv";
  }
  return NULL;
}

/* From the bare words, so that a question that cannot be read is still refused in the format asked for. */
static const char *choose_format(const solve_solver *solver, const Question *question, const Strings *words) {
  const char *named = named_format(words);
  if (!named) named = named_format(&solver->batch.defaults);
  return named ? named : question_has(question, OPTION_WINNER) ? "winner" : "text";
}

static void report_names(Report *report, const Question *question) {
  report_open(report, "variables", SOLVE_ARRAY);
  for (size_t i = 0; i < question->variables.count; i++)
    if (question->variables.items[i].name) report_string(report, NULL, question->variables.items[i].name);
  report_close(report);
  report_open(report, "ranges", SOLVE_ARRAY);
  for (size_t i = 0; i < question->ranges.count; i++)
    report_string(report, NULL, question->variables.items[question->ranges.items[i]].name);
  report_close(report);
}

static void send(const solve_solver *solver, const Report *report) {
  if (solver->client.report) solver->client.report(report->fields, solver->client.user);
}

void library_announce(solve_solver *solver, const Question *question, const Strings *words) {
  Report *report = &solver->heading;
  const char *format = choose_format(solver, question, words);
  solver->report.for_people = solver->client.report && !strcmp(format, "text");
  report_begin(report, "question", question->label);
  report_string(report, "question", text_string(&question->text));
  report_string(report, "format", format);
  report_string(report, "batch", solver->batch.name);
  report_boolean(report, "open", question->has_open_range);
  report_boolean(report, "values", question_has(question, OPTION_VALUE) || question->uses[OUTCOME_VALUE]);
  report_open(report, "options", SOLVE_OBJECT);
  for (OptionId id = 0; id < OPTION_COUNT; id++)
    if (question_has(question, id)) report_string(report, OPTIONS[id].name, question->options.given[id]);
  report_close(report);
  if (context_ok(&solver->context)) report_names(report, question);
  send(solver, report);
}

/* A report that lacks anything must not be sent, so the question ends there. */
static bool is_whole(solve_solver *solver) {
  return context_ok(&solver->spare) ||
         context_fail(&solver->context, solver->spare.fault, "%s", solver->spare.message);
}

void library_send(solve_solver *solver) {
  const solve_field *report = solver->report.fields;
  if (!is_whole(solver)) return;
  if (solver->listener && !strcmp(report->first->text, "answer"))
    solver->listener((const solve_answer *)report, solver->user);
  send(solver, &solver->report);
}

static void send_note(solve_solver *solver, const Question *question, const char *file, const char *doubt) {
  Report *report = &solver->report;
  report_begin(report, "note", question->label);
  report_integer(report, "line", solver->batch.line, (int64_t)solver->batch.line);
  report_string(report, "message", REPORT_TEXT(report, "%.200s%s%s", file, *file ? ": " : "", doubt));
  library_send(solver);
}

void library_send_doubts(solve_solver *solver, const Question *question, const Sum *sum) {
  for (size_t i = 0; i < sum->terms.count; i++) {
    const Summand *summand = &question->summands.items[i];
    const char *doubt = sum->terms.items[i].instance->doubt, *file = "";
    for (size_t j = 0; doubt && j < summand->count; j++)
      file = summand->arguments[j].file ? summand->arguments[j].file : file;
    if (doubt) send_note(solver, question, file, doubt);
  }
  if (sum->sizes.doubt) send_note(solver, question, "", sum->sizes.doubt);
}

static void send_error(solve_solver *solver, const Question *question, solve_status status) {
  const Context *context = &solver->context;
  Report *report = &solver->report;
  report_begin(report, "error", question->label);
  report_integer(report, "line", solver->batch.line, (int64_t)solver->batch.line);
  report_integer(report, "exit", true, status);
  report_string(report, "message", context->message);
  not_in_json(report_string(report, "excerpt", *context->excerpt ? context->excerpt : NULL));
  not_in_json(report_integer(report, "excerpt_line", *context->excerpt, (int64_t)context->excerpt_line));
  not_in_json(report_integer(report, "caret", *context->excerpt, context->caret));
  send(solver, report);
}

solve_status library_finish(solve_solver *solver, Question *question, solve_status status) {
  const Context *context = &solver->context;
  Report *report = &solver->report;
  is_whole(solver);
  if (context_ran_out(context)) status = SOLVE_UNKNOWN;
  if (!context_ok(context) && status == SOLVE_ANSWERED) status = SOLVE_BAD_INPUT;
  if (!context_ok(context)) send_error(solver, question, status);
  report_begin(report, "end", question->label);
  report_integer(report, "exit", true, status);
  report_integer(report, "positions", true, (int64_t)context->positions);
  report_integer(report, "memory", true, (int64_t)context->memory_peak);
  report_integer(report, "microseconds", true, (int64_t)(1e6 * (platform_seconds() - solver->start)));
  send(solver, report);

  question_free(question);
  return status;
}

/* A checkpoint that could not be saved spoils no answer. */
static void end_checkpoint(solve_solver *solver, const Question *question) {
  const int cause = engine_end_checkpoint(solver->engine);
  char note[MESSAGE_SIZE];
  if (!cause) return;
  (void)snprintf(note, sizeof note, "the last save failed, so it holds earlier work: %s", strerror(cause));
  send_note(solver, question, question->options.given[OPTION_CHECKPOINT], note);
}

solve_status library_answer(solve_solver *solver, const char *label, const Strings *words, const char *hint) {
  Context *context = &solver->context;
  Question question;
  library_begin(solver, &question, label);
  const bool is_good = library_prepare(solver, &question, words);
  if (!is_good && !context_ran_out(context))
    (void)strncat(context->message, hint, MESSAGE_SIZE - 1 - strlen(context->message));
  library_announce(solver, &question, words);
  const bool is_false = is_good && is_whole(solver) && context_check(context) &&
                        begin_checkpoint(&question, solver->engine) && answer_rows(solver, &question);
  end_checkpoint(solver, &question);
  return library_finish(solver, &question,
                        is_false && context_ok(context) ? SOLVE_CLAIM_FALSE : SOLVE_ANSWERED);
}
