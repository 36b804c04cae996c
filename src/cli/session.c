#include "base/platform.h"
#include "cli/audience.h"

#include <string.h>

solve_status report_fault(const Session *session) {
  const solve_status status = solver_status(session->solver);
  /* The command reports a broken output itself, once. */
  if (status == SOLVE_ANSWERED || ferror(session->console->out)) return status;
  FILE *err = session->console->err;
  (void)fflush(session->console->out);
  print(err, "%ssolve:%s ", style(err, STYLE_RED), style(err, STYLE_PLAIN));
  if (session->line) {
    put_plain(err, session->file);
    print(err, ", line %zu: ", session->line);
  }
  put_plain(err, solve_message(session->solver));
  put(err, "\n");
  const Context *context = &session->solver->context;
  if (*context->excerpt) {
    put(err, "    ");
    put_plain(err, context->excerpt);
    print(err, "\n    %*s^\n", context->caret, "");
  }
  return status;
}

static const Format *named_format(const Strings *words) {
  for (size_t i = 0; words && i < words->count; i++) {
    if (!strcmp(words->items[i], "--json")) return &JSON_FORMAT;
    if (!strcmp(words->items[i], "--csv")) return &CSV_FORMAT;
  }
  return NULL;
}

/* From the bare words, so that a question that cannot be read is still refused in the format asked for. */
static const Format *choose_format(const Session *session, const Strings *words, const Question *question) {
  if (named_format(words)) return named_format(words);
  if (named_format(session->defaults)) return named_format(session->defaults);
  return question_has(question, OPTION_WINNER) ? &WINNER_FORMAT : &TEXT_FORMAT;
}

static void print_stats(const Session *session, double seconds) {
  const Context *context = &session->solver->context;
  (void)fflush(session->console->out);
  print(session->console->err, "positions: %" PRIu64 ", memory: %.1f MB, time: %.3f s\n", context->positions,
        (double)context->memory_peak / (1 << 20), seconds);
}

solve_status ask(Session *session, const char *label, const Strings *words) {
  solve_solver *solver = session->solver;
  const double start = platform_seconds();
  Question question;
  question_init(&question, &solver->catalogue, label);
  question.beside = session->file;
  if (session->defaults) question_read(&question, session->defaults, true);
  const bool is_good = solver_prepare(solver, &question, words);
  if (!is_good && session->may_be_title && !context_ran_out(&solver->context)) {
    const size_t used = strlen(solver->context.message);
    (void)snprintf(solver->context.message + used, MESSAGE_SIZE - used,
                   " (if this line is a title, put # before it)");
  }
  Printer printer = {*choose_format(session, words, &question), session, session->console->out, &question,
                     .rows = 0};
  context_init(&printer.context);
  solve_status status = is_good ? answer_for(&printer, &question) : solver_status(solver);
  printer.format.finish(&printer, status, solve_message(solver));
  if (!context_ok(&printer.context))
    context_fail(&solver->context, FAULT_MEMORY, "%s", printer.context.message);
  if (!context_ok(&solver->context)) status = report_fault(session);
  if (is_good && question_has(&question, OPTION_STATS)) print_stats(session, platform_seconds() - start);
  VECTOR_FREE(&printer.context, &printer.held);
  VECTOR_FREE(&printer.context, &printer.text);
  question_free(&question);
  end_if_interrupted(session->console->out);
  return status;
}

const char *separate_file(Context *context, const Strings *words, Strings *options) {
  const char *file = NULL;
  for (size_t i = 0; i < words->count; i++) {
    const char *word = words->items[i], *before = i > 0 ? words->items[i - 1] : "";
    const OptionId id =
        strncmp(before, "--", 2) == 0 ? option_find(before + 2, strlen(before + 2)) : OPTION_COUNT;
    if (!file && strncmp(word, "--", 2) != 0 && (id == OPTION_COUNT || !OPTIONS[id].argument))
      file = word;
    else
      (void)VECTOR_PUSH(context, options, word);
  }
  return file;
}
