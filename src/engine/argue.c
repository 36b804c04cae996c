/* Arguments, which settle a position as it stands, before it is split or searched. */
#include "engine/internal.h"

static Argued ask_solvers(const Memo *memo, Position position, Evidence *evidence) {
  Argued argued = {0};
  for (const Solving *each = memo->solvers; each < memo->solvers + memo->count && !argued.is_settled; each++)
    if (each->solver->argue && context_ok(each->context))
      argued = each->solver->argue(each, position, evidence);
  return argued;
}

/* The winner, the move and the picture of one position all ask, so the last answer is kept. */
Argued plan_argue(Engine *engine, Instance *instance, Position position) {
  const Memo *memo = engine->uses.uses_theory ? memo_of(engine, instance) : NULL;
  if (!memo || !memo->has_argument) return (Argued){0};
  if (instance == engine->argued_owner && !position_compare(position, words_view(&engine->argued_position)))
    return engine->argued;
  engine->argued_owner = NULL;
  engine->argued = ask_solvers(memo, position, NULL);
  if (!context_ok(engine->context) || !words_assign(engine->context, &engine->argued_position, position))
    return (Argued){0};
  engine->argued_owner = instance;
  return engine->argued;
}

Argued plan_argue_sum(Engine *engine, const Sum *sum, bool misere) {
  return sum->parts.count == 1 && !misere
             ? plan_argue(engine, sum->parts.items[0].owner, parts_at(&sum->parts, 0))
             : (Argued){0};
}

void plan_offer(Engine *engine, Position position, Sink *sink) {
  const Game *game = sink->instance->game;
  const Argued argued = plan_argue(engine, sink->instance, position);
  if (game->hints.likely) game->hints.likely(position, sink);
  if (argued.is_settled && argued.mover_wins) game->hints.write(position, argued.move, sink);
}

void engine_offer(Engine *engine, Method method, Position position, Sink *sink) {
  plan_begin(engine, method);
  plan_offer(engine, position, sink);
}

typedef struct {
  Sum *sum;
  Evidence *evidence;
  Words *left;
} Opening;

static bool take_opening(const Move *move, void *user) {
  const Opening *opening = user;
  sum_name_move(opening->sum, &opening->evidence->opening, &opening->evidence->says);
  words_assign(opening->sum->context, opening->left, parts_at(move->parts, 0));
  return false;
}

bool engine_evidence(Engine *engine, Sum *sum, Query query, Evidence *evidence) {
  plan_begin(engine, query.method);
  const Argued argued = sum->terms.count == 1 ? plan_argue_sum(engine, sum, query.misere) : (Argued){0};
  if (!argued.is_settled || !argued.theorem) return false;
  Words left = {0};
  if (argued.mover_wins)
    plan_offer(engine, parts_at(&sum->parts, 0),
               sum_moves_in(sum, 0, take_opening, &(Opening){sum, evidence, &left}));
  const Memo *memo = memo_of(engine, sum->parts.items[0].owner);
  const Argued after =
      memo ? ask_solvers(memo, argued.mover_wins ? words_view(&left) : parts_at(&sum->parts, 0), evidence)
           : (Argued){0};
  VECTOR_FREE(engine->context, &left);
  return after.is_settled && evidence->step.count && context_ok(engine->context);
}

void evidence_free(Context *context, Evidence *evidence) {
  Text *const texts[] = {&evidence->opening, &evidence->says, &evidence->words, &evidence->step};
  for (size_t i = 0; i < COUNT_OF(texts); i++) VECTOR_FREE(context, texts[i]);
  VECTOR_FREE(context, &evidence->pairs);
}
