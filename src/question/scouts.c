#include "question/scouts.h"

#include "base/platform.h"

#include <stdatomic.h>
#include <string.h>

enum { ROWS_FOR_A_THREAD = 16 };

typedef struct {
  Scouts *scouts;
  const Question *question;
  Context blank;
  atomic_size_t next;
} Mission;

static bool play_row(Judge *judge, const Question *question, Argument *const *arguments) {
  Context *context = judge->engine.context;
  for (size_t i = 0; i < question->summands.count && context_ok(context); i++) {
    Opened opened = {0};
    Instance *instance =
        catalogue_open(judge->engine.catalogue, question->summands.items[i].game, arguments[i], &opened);
    VECTOR_FREE(context, &opened.key);
    if (instance) state_add(&judge->state, instance, arguments[i]);
  }
  for (size_t i = 0; i < question->options.after.count && context_ok(context); i++)
    state_play(&judge->state, question->options.after.items[i]);
  return context_ok(context);
}

static void run_errands(size_t index, void *user) {
  Mission *mission = user;
  (void)index;
  for (size_t next; (next = atomic_fetch_add(&mission->next, 1)) < mission->scouts->errands.count;) {
    Errand *errand = &mission->scouts->errands.items[next];
    Context context = mission->blank;
    Catalogue catalogue = {.context = &context};
    Judge judge;
    judge_init(&judge, &catalogue);
    judge.engine.method = mission->question->options.method;
    errand->answer.question = mission->question;
    if (!errand->arguments || !play_row(&judge, mission->question, errand->arguments) ||
        !answer_outcome(&judge, &errand->answer))
      errand->answer.winner = SOLVE_WINNER_UNKNOWN;
    errand->positions = context.positions;
    judge_free(&judge);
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
                                summand->game->base.parameters[j].kind == KIND_SET);
  }
  return context_ok(context) ? all : NULL;
}

static void list_errands(Scouts *scouts, const Rows *rows) {
  Context *context = rows->machine.context;
  Rows ahead;
  if (!rows_begin(&ahead, rows->question)) return;
  memcpy(ahead.machine.slots, rows->machine.slots,
         (2 * rows->question->variables.count + OUTCOMES) * sizeof(int64_t));
  ahead.depth = rows->depth;
  ahead.started = true;
  while (scouts->errands.count < ROWS_FOR_A_THREAD * context->threads && rows_next(&ahead)) {
    const Errand errand = {.arguments = rows_fill_arguments(&ahead)
                                            ? copy_arguments(context, &scouts->arena, rows->question)
                                            : NULL};
    if (context->fault == FAULT_NO_POSITION) context_recover(context);
    if (context_ok(context)) (void)VECTOR_PUSH(context, &scouts->errands, errand);
  }
  machine_end(&ahead.machine);
}

void scouts_send(Scouts *scouts, const Rows *rows) {
  Context *context = rows->machine.context;
  if (scouts->next < scouts->errands.count || !context_ok(context)) return;
  scouts_free(context, scouts);
  list_errands(scouts, rows);
  context_recover(context);
  Mission mission = {scouts, rows->question, .next = 0};
  context_init(&mission.blank);
  mission.blank.memory_limit = memory_left(context) / context->threads;
  mission.blank.interrupt = context->interrupt;
  mission.blank.is_wide = context->is_wide;
  /* The other half of the time is for the rows in order, should these be too hard. */
  mission.blank.deadline = context->deadline > 0 ? (context->deadline + platform_seconds()) / 2 : 0;
  platform_run(context->threads, run_errands, &mission);
}

const Errand *scouts_next(Scouts *scouts) {
  const Errand *errand = scouts->next < scouts->errands.count ? &scouts->errands.items[scouts->next++] : NULL;
  return errand && errand->answer.winner ? errand : NULL;
}

void scouts_free(Context *context, Scouts *scouts) {
  VECTOR_FREE(context, &scouts->errands);
  arena_free(context, &scouts->arena);
  scouts->next = 0;
}
