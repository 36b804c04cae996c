#include "engine/internal.h"

static const Evaluator *const EVALUATORS[GAME_KINDS] = {[GAME_IMPARTIAL] = &BY_VALUES,
                                                        [GAME_LAST_MOVE] = &BY_MINIMAX,
                                                        [GAME_GOAL] = &BY_MINIMAX,
                                                        [GAME_SCORE] = &BY_MINIMAX,
                                                        [GAME_PARTISAN] = &BY_FORMS};

static const Solver *const SOLVERS[] = {
#define SOLVER(name) &(name),
#include "solvers/solvers.def"
#undef SOLVER
};

const Evaluator *evaluator_of(const Sum *sum) { return EVALUATORS[sum_structure(sum)->kind]; }

Engine *engine_open(Catalogue *catalogue) {
  Engine *engine = allocate(catalogue->context, 1, sizeof *engine);
  if (engine) *engine = (Engine){catalogue->context, .catalogue = catalogue};
  return engine;
}

size_t solver_number(const Solver *solver) {
  size_t number = 0;
  while (SOLVERS[number] != solver) number++;
  return number;
}

static void close_solvers(Context *context, Memo *memo) {
  for (size_t i = 0; i < memo->count; i++) {
    if (memo->solvers[i].solver->close) memo->solvers[i].solver->close(&memo->solvers[i]);
    release(context, memo->solvers[i].state);
  }
  memo->count = 0;
  memo->has_sweep = memo->has_table = memo->has_argument = false;
}

static void memo_close(Context *context, Memo *memo) {
  if (!memo) return;
  for (size_t method = 0; method < METHOD_COUNT; method++)
    for (size_t measure = 0; measure < MEASURES; measure++)
      table_free(context, &memo->tables[method][measure]);
  close_solvers(context, memo);
  release(context, memo);
}

/* Opens the solvers that apply. Where it fails, the instance is left with no memo. */
static Memo *equip(Engine *engine, const Instance *instance, Memo *memo) {
  Context *context = engine->context;
  for (size_t i = 0; i < SOLVER_COUNT; i++) {
    if (!SOLVERS[i]->applies(&instance->structure)) continue;
    void *state = allocate(context, SOLVERS[i]->state_size, 1);
    if (!state) break;
    memo->solvers[memo->count++] = (Solving){SOLVERS[i], context, &instance->structure, state};
    memo->has_sweep |= SOLVERS[i]->is_sweep;
    memo->has_table |= SOLVERS[i]->is_table;
    memo->has_argument |= SOLVERS[i]->argue != NULL;
  }
  memo->has_theory = memo->count || instance->game->theory.known;
  checkpoint_recall(engine, instance, memo);
  if (!context_ok(context)) memo_close(context, memo);
  return engine->memos.items[instance->number] = context_ok(context) ? memo : NULL;
}

Memo *memo_open(Engine *engine, Instance *instance) {
  while (engine->memos.count <= instance->number)
    if (!VECTOR_PUSH(engine->context, &engine->memos, NULL)) return NULL;
  Memo *memo = allocate(engine->context, 1, sizeof *memo);
  return memo ? equip(engine, instance, memo) : NULL;
}

void memoize(Engine *engine, Instance *instance, Position position, Measure measure, Facts facts) {
  Memo *memo = memo_of(engine, instance);
  if (memo && context_ok(engine->context))
    table_put(engine->context, &memo->tables[engine->method][measure], position, facts);
}

void engine_forget(Engine *engine) {
  Context *context = engine->context;
  checkpoint_put_away(engine);
  for (size_t i = 0; i < engine->memos.count; i++) memo_close(context, engine->memos.items[i]);
  VECTOR_FREE(context, &engine->memos);
  VECTOR_FREE(context, &engine->argued_position);
  engine->argued_owner = NULL;
  sink_free(context, &engine->theory_sink);
  sink_free(context, &engine->splitter);
  move_room_free(context, &engine->ply);
  Parts *const rooms[] = {&engine->ply_keys, &engine->all.parts, &engine->rest.parts, &engine->after.parts};
  for (size_t i = 0; i < COUNT_OF(rooms); i++) parts_free(context, rooms[i]);
  walk_free(engine);
  search_free(engine);
  prune_free(engine);
  whole_sum_free(engine);
  misere_free(engine);
  partisan_free(engine);
  catalogue_forget(engine->catalogue);
}

void engine_close(Engine *engine) {
  if (!engine) return;
  engine_forget(engine);
  release(engine->context, engine);
}

void engine_reconsider(Engine *engine, const Instance *instance) {
  Memo *memo = instance->number < engine->memos.count ? engine->memos.items[instance->number] : NULL;
  if (!memo) return;
  close_solvers(engine->context, memo);
  equip(engine, instance, memo);
}

Catalogue *engine_catalogue(const Engine *engine) { return engine->catalogue; }

const Solving *engine_solving(Engine *engine, Instance *instance, const Solver *solver) {
  const Memo *memo = memo_of(engine, instance);
  for (size_t i = 0; memo && i < memo->count; i++)
    if (memo->solvers[i].solver == solver) return &memo->solvers[i];
  return NULL;
}

bool engine_key(Engine *engine, const Sum *sum, Method method, Words *key) {
  Parts *parts = &engine->after.parts;
  plan_begin(engine, method);
  parts_clear(parts);
  add_as_keys(engine, parts, &sum->parts, 0, sum->parts.count);
  return context_ok(engine->context) && append_sorted(engine->context, parts, key);
}

void engine_expect(Engine *engine, const Sum *sum) {
  for (size_t part = 0; part < sum->parts.count; part++) {
    const Memo *memo = memo_of(engine, sum->parts.items[part].owner);
    for (size_t i = 0; memo && i < memo->count; i++)
      if (memo->solvers[i].solver->expect)
        memo->solvers[i].solver->expect(&memo->solvers[i], parts_at(&sum->parts, part));
  }
}
