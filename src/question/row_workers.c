#include "question/answer.h"

#include "base/platform.h"

#include <stdatomic.h>
#include <string.h>

enum { ROWS_FOR_A_THREAD = 16 };

typedef struct {
  RowWorkers *workers;
  const Question *question;
  Context blank;
  atomic_size_t next;
} SharedJobs;

static void run_jobs(size_t index, void *user) {
  SharedJobs *shared = user;
  (void)index;
  for (size_t next; (next = atomic_fetch_add(&shared->next, 1)) < shared->workers->jobs.count;) {
    RowJob *job = &shared->workers->jobs.items[next];
    Context context = shared->blank;
    Catalogue catalogue = {.context = &context};
    Sum sum = {.context = &context};
    job->answer = (Answer){shared->question, engine_open(&catalogue), .sum = &sum};
    if (!job->arguments || !job->answer.engine ||
        !build_apart(shared->question, &catalogue, job->arguments, &sum) || !answer_outcome(&job->answer))
      job->answer.winner = SOLVE_WINNER_UNKNOWN;
    job->positions = context.positions;
    sum_free(&sum);
    engine_close(job->answer.engine);
    catalogue_free(&catalogue);
  }
}

static Argument **copy_arguments(Context *context, Arena *arena, const Question *question) {
  Argument **all = arena_allocate(context, arena, question->summands.count, sizeof(Argument *));
  for (size_t i = 0; all && i < question->summands.count; i++) {
    const Summand *summand = &question->summands.items[i];
    all[i] = arena_allocate(context, arena, summand->count, sizeof(Argument));
    for (size_t j = 0; all[i] && j < summand->count; j++)
      all[i][j] = argument_copy(context, arena, summand->arguments[j],
                                is_substituted(summand->game->base.parameters[j].kind));
  }
  return context_ok(context) ? all : NULL;
}

static void list_jobs(RowWorkers *workers, const Rows *rows) {
  Context *context = rows->machine.context;
  Rows ahead;
  if (!rows_begin(&ahead, rows->question)) return;
  memcpy(ahead.machine.slots, rows->machine.slots,
         (2 * rows->question->variables.count + OUTCOMES) * sizeof(int64_t));
  ahead.depth = rows->depth;
  ahead.started = true;
  while (workers->jobs.count < ROWS_FOR_A_THREAD * context->threads && rows_next(&ahead)) {
    const RowJob job = {.arguments = rows_fill_arguments(&ahead)
                                         ? copy_arguments(context, &workers->arena, rows->question)
                                         : NULL};
    context_forgive(context, FAULT_NO_POSITION);
    if (context_ok(context)) (void)VECTOR_PUSH(context, &workers->jobs, job);
  }
  rows_end(&ahead);
}

void row_workers_start(RowWorkers *workers, const Rows *rows) {
  Context *context = rows->machine.context;
  if (workers->next < workers->jobs.count || !context_ok(context)) return;
  row_workers_free(context, workers);
  list_jobs(workers, rows);
  context_recover(context);
  SharedJobs shared = {workers, rows->question, .next = 0};
  context_init(&shared.blank);
  shared.blank.memory_limit = memory_left(context) / context->threads;
  shared.blank.interrupt = context->interrupt;
  shared.blank.is_wide = context->is_wide;
  /* The other half of the time is for the rows in order, should these be too hard. */
  shared.blank.deadline = halfway(context);
  platform_run(context->threads, run_jobs, &shared);
}

const RowJob *row_workers_next(RowWorkers *workers) {
  const RowJob *job = workers->next < workers->jobs.count ? &workers->jobs.items[workers->next++] : NULL;
  return job && job->answer.winner ? job : NULL;
}

bool row_job_take(const RowJob *job, Answer *answer) {
  const Answer own = *answer;
  *answer = job->answer;
  answer->engine = own.engine;
  answer->sum = own.sum;
  answer->slots = own.slots;
  own.sum->context->positions += job->positions;
  return true;
}

void row_workers_free(Context *context, RowWorkers *workers) {
  VECTOR_FREE(context, &workers->jobs);
  arena_free(context, &workers->arena);
  workers->next = 0;
}
