/* A file of questions, one a line. The words are the file's name, and options for every line. */
#include "question/library.h"

#include <string.h>

/* Bad input outranks unknown, which outranks a false claim. */
static solve_status worse(solve_status a, solve_status b) {
  if (a == SOLVE_BAD_INPUT || b == SOLVE_BAD_INPUT) return SOLVE_BAD_INPUT;
  return a > b ? a : b;
}

static solve_status answer_line(solve_solver *solver, const char *text) {
  Context *context = &solver->context;
  Line line = {0};
  if (context_ok(context)) line_split(&solver->catalogue, text, &line);
  line_mend_dashes(&solver->catalogue, &line);
  const bool is_blank = context_ok(context) && !line.label && line.words.count == 0;
  const char *hint = strstr(text, " -") ? "" : " (if this line is a title, put # before it)";
  const solve_status status =
      is_blank ? SOLVE_ANSWERED : library_answer(solver, line.label, &line.words, hint);
  line_free(context, &line);
  library_reset(solver);
  return status;
}

static solve_status answer_lines(solve_solver *solver, TextFile *file) {
  solve_status status = SOLVE_ANSWERED;
  while (!context_is_cancelled(file->context) && text_file_next(file)) {
    solver->batch.line = file->number;
    status = worse(status, answer_line(solver, text_string(&file->line)));
  }
  context_locate(file->context, "cannot read '%.200s': ", solver->batch.name);
  if (context_is_cancelled(file->context)) context_check(file->context);
  return status;
}

/* Gives the file's name. The client's text is copied, since each line may ask it for another. */
static const char *open_batch(solve_solver *solver, const Strings *words, Strings *options, TextFile *file,
                              Arena *arena) {
  Context *context = &solver->context;
  const char *name = separate_file(context, words, options);
  Question trial;
  question_init(&trial, &solver->catalogue, NULL);
  question_read(&trial, options, true);
  question_free(&trial);
  if (!name) context_fail(context, FAULT_INPUT, "batch needs a file of questions, or - for standard input");
  if (!name || !context_ok(context)) return NULL;
  file->stream = strcmp(name, "-") == 0 ? solver->client.input : NULL;
  if (file->stream) return "standard input";
  if (open_file(&solver->client, name, file) && file->bytes)
    file->bytes = arena_string(context, arena, file->bytes, strlen(file->bytes));
  return context_ok(context) ? name : NULL;
}

solve_status run_batch(solve_solver *solver, const Strings *words) {
  Context *context = &solver->context;
  TextFile file = {.context = context};
  Strings options = {0};
  Arena arena = {0};
  const char *name = open_batch(solver, words, &options, &file, &arena);
  if (name) solver->batch = (Batch){name, options, 0};
  const solve_status status = name ? answer_lines(solver, &file) : SOLVE_ANSWERED;
  solver->batch = (Batch){0};
  if (file.stream == solver->client.input) file.stream = NULL;
  text_file_close(&file);
  VECTOR_FREE(context, &options);
  arena_free(context, &arena);
  return context_ok(context) ? status : worse(status, library_answer(solver, NULL, words, ""));
}
