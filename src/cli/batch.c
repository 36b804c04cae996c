#include "cli/batch.h"

#include "base/text_file.h"

#include <string.h>

/* Bad input outranks unknown, which outranks a false claim. */
static solve_status worse(solve_status a, solve_status b) {
  if (a == SOLVE_BAD_INPUT || b == SOLVE_BAD_INPUT) return SOLVE_BAD_INPUT;
  return a > b ? a : b;
}

static solve_status answer_line(Session *session, const char *text) {
  Context *context = &session->solver->context;
  Line line = {0};
  if (context_ok(context)) line_split(&session->solver->catalogue, text, &line);
  line_mend_dashes(&session->solver->catalogue, &line);
  session->may_be_title = !strstr(text, " -");
  const bool is_blank = context_ok(context) && !line.label && line.words.count == 0;
  const solve_status status = is_blank ? SOLVE_ANSWERED : ask(session, line.label, &line.words);
  line_free(context, &line);
  solver_reset(session->solver);
  return status;
}

static solve_status answer_lines(Session *session, FILE *stream) {
  TextFile file = {.context = &session->solver->context, .stream = stream};
  solve_status status = SOLVE_ANSWERED;
  while (fflush(session->console->out) == 0 && text_file_next(&file)) {
    session->line = file.number;
    status = worse(status, answer_line(session, text_string(&file.line)));
  }
  session->line = 0;
  context_locate(file.context, "cannot read '%.200s': ", session->file);
  VECTOR_FREE(file.context, &file.line);
  return worse(status, report_fault(session));
}

static FILE *open_batch(Session *session, const Strings *words, Strings *options) {
  Context *context = &session->solver->context;
  const char *name = separate_file(context, words, options);
  Question trial;
  question_init(&trial, &session->solver->catalogue, NULL);
  question_read(&trial, options, true);
  question_free(&trial);
  if (!name) context_fail(context, FAULT_INPUT, "batch needs a file of questions, or - for standard input");
  if (!name || !context_ok(context)) return NULL;
  session->file = strcmp(name, "-") == 0 ? "standard input" : name;
  return strcmp(name, "-") == 0 ? session->console->in : text_file_open(context, name);
}

solve_status run_batch(Session *session, const Strings *words) {
  Strings options = {0};
  FILE *stream = open_batch(session, words, &options);
  session->defaults = stream ? &options : NULL;
  const solve_status status = stream ? answer_lines(session, stream) : ask(session, NULL, words);
  if (stream && stream != session->console->in) (void)fclose(stream);
  session->defaults = NULL;
  VECTOR_FREE(&session->solver->context, &options);
  return status;
}
