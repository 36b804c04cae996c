/* The solver of solve.h: opening it, and the calls that start work. */
#include "question/library.h"

#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

const char *solve_version(void) { return SOLVE_VERSION; }

const char *solve_message(const solve_solver *solver) { return solver->context.message; }

solve_solver *solve_open(void) {
  solve_solver *solver = calloc(1, sizeof *solver);
  if (!solver) return NULL;
  context_init(&solver->context);
  context_init(&solver->spare);
  atomic_init(&solver->is_cancelled, false);
  solver->context.interrupt = &solver->is_cancelled;
  solver->heading.context = solver->report.context = solver->progress.context = &solver->spare;
  solver->cores = platform_cores();
  solver->catalogue.context = &solver->context;
  solver->engine = engine_open(&solver->catalogue);
  if (solver->engine) return solver;
  free(solver);
  return NULL;
}

void solve_close(solve_solver *solver) {
  if (!solver) return;
  engine_close(solver->engine);
  catalogue_free(&solver->catalogue);
  report_free(&solver->heading);
  report_free(&solver->report);
  free(solver);
}

void solve_cancel(solve_solver *solver) { atomic_store(&solver->is_cancelled, true); }

static void send_progress(const Context *context, void *user) {
  solve_solver *solver = user;
  Report *report = &solver->progress;
  const double now = platform_seconds();
  report_begin(report, "progress", NULL);
  report_integer(report, "memory", true, (int64_t)context->memory_used);
  report_integer(report, "milliseconds", true, (int64_t)(1e3 * (now - solver->start)));
  report_integer(report, "milliseconds_left", context->deadline > 0,
                 (int64_t)(1e3 * (context->deadline - now > 1e9 ? 1e9 : context->deadline - now)));
  report_integer(report, "millionths_done", context->share_done > 0, (int64_t)(1e6 * context->share_done));
  solver->client.progress(report->fields, solver->client.user);
}

void solve_attach(solve_solver *solver, const solve_client *client) {
  solver->client = (solve_client){0};
  if (client) memcpy(&solver->client, client, client->size < sizeof *client ? client->size : sizeof *client);
  solver->context.watch = solver->client.progress ? send_progress : NULL;
  solver->context.watcher = solver;
}

static void begin_call(solve_solver *solver, solve_listener *listener, void *user, bool is_listening) {
  atomic_store(&solver->is_cancelled, false);
  solver->listener = listener;
  solver->user = user;
  solver->is_listening = is_listening;
  library_reset(solver);
}

solve_status solve_add_game(solve_solver *solver, const solve_game *game) {
  library_reset(solver);
  if (catalogue_add(&solver->catalogue, game)) return SOLVE_ANSWERED;
  return context_ran_out(&solver->context) ? SOLVE_UNKNOWN : SOLVE_BAD_INPUT;
}

solve_status solve_ask(solve_solver *solver, const char *question, solve_listener *listener, void *user) {
  Line line = {0};
  begin_call(solver, listener, user, true);
  line_split(&solver->catalogue, question, &line);
  const solve_status status = library_answer(solver, line.label, &line.words, "");
  line_free(&solver->context, &line);
  return status;
}

static solve_status run_question(solve_solver *solver, const Strings *words) {
  return library_answer(solver, NULL, words, "");
}

static const struct {
  const char *name;
  solve_status (*run)(solve_solver *solver, const Strings *words);
} TASKS[] = {{"ask", run_question},      {"batch", run_batch},   {"verify", run_verify}, {"list", run_list},
             {"position", run_position}, {"choose", run_choose}, {"split", run_split},   {"join", run_join}};

static solve_status run_task(solve_solver *solver, const char *task, const Strings *words) {
  for (size_t i = 0; i < COUNT_OF(TASKS); i++)
    if (!strcmp(task, TASKS[i].name)) return TASKS[i].run(solver, words);
  context_fail(&solver->context, FAULT_INPUT, "there is no task '%.*s'; use a newer library, or \"ask\"",
               QUOTED, task);
  return run_question(solver, words);
}

solve_status solve_run(solve_solver *solver, const char *task, size_t count, const char *const *words) {
  begin_call(solver, NULL, NULL, false);
  return run_task(solver, task, &(Strings){(const char **)words, count, 0});
}

solve_status solve_run_line(solve_solver *solver, const char *task, const char *line, size_t count,
                            const char *const *words) {
  Line split = {0};
  begin_call(solver, NULL, NULL, false);
  line_split(&solver->catalogue, line, &split);
  for (size_t i = 0; i < count; i++) (void)VECTOR_PUSH(&solver->context, &split.words, words[i]);
  const solve_status status = context_ok(&solver->context) ? run_task(solver, task, &split.words)
                                                           : run_question(solver, &split.words);
  line_free(&solver->context, &split);
  return status;
}
