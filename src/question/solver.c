#include "question/solver.h"

#include "base/platform.h"

#include <stdlib.h>

solve_solver *solve_open(void) {
  solve_solver *solver = malloc(sizeof *solver);
  if (!solver) return NULL;
  context_init(&solver->context);
  solver->cores = platform_cores();
  solver->catalogue = (Catalogue){.context = &solver->context};
  solver->engine = engine_open(&solver->catalogue);
  if (solver->engine) return solver;
  free(solver);
  return NULL;
}

void solve_close(solve_solver *solver) {
  if (!solver) return;
  engine_close(solver->engine);
  catalogue_free(&solver->catalogue);
  free(solver);
}

void solver_reset(solve_solver *solver) {
  Context *context = &solver->context;
  context_recover(context);
  context->memory_limit = SIZE_MAX;
  context->work_limit = UINT64_MAX;
  context->deadline = 0;
  context->positions = 0;
  context->share_done = 0;
}

solve_status solver_status(const solve_solver *solver) {
  if (context_ok(&solver->context)) return SOLVE_ANSWERED;
  return context_ran_out(&solver->context) ? SOLVE_UNKNOWN : SOLVE_BAD_INPUT;
}

void solver_limit(solve_solver *solver, const Options *options) {
  Context *context = &solver->context;
  if (context->memory_used > options->memory / 2) engine_forget(solver->engine);
  context->memory_limit = options->memory;
  context->threads = options->threads ? options->threads : solver->cores;
  context->memory_peak = context->memory_used;
  context->deadline = options->timeout > 0 ? platform_seconds() + options->timeout : 0;
}

bool solver_prepare(solve_solver *solver, Question *question, const Strings *words) {
  if (!context_ok(&solver->context) || !question_read(question, words, false)) return false;
  solver_limit(solver, &question->options);
  return question_compile(question);
}

solve_status solver_answer(solve_solver *solver, Question *question, Reporter *reporter) {
  const Context *context = &solver->context;
  const bool is_false = answer_rows(solver->engine, question, reporter);
  return context_ok(context) && is_false ? SOLVE_CLAIM_FALSE : solver_status(solver);
}
