/* Who is asked about a position, and in what order:
 *
 * 0. an argument about the position as it was given (argue.c);
 * 1. the game's theorem, what the solvers recall, and the memo;
 * 2. a solver that fills a table, for a short while;
 * 3. the general search, for its first ply, unless the game can be swept;
 * 4. each solver that accepts, for as long as it takes;
 * 5. the general search, which comes back to 1 for each position that it needs.
 *
 * Equal parts have cancelled before 2. The method says which of these may be asked at all. */
#include "engine/internal.h"

const MethodInfo METHODS[METHOD_COUNT] = {[METHOD_AUTO] = {"auto", .simplifies = true, .uses_theory = true},
                                          [METHOD_SEARCH] = {"search", .simplifies = true},
                                          [METHOD_PLAIN] = {.name = "plain"}};

void plan_begin(Engine *engine, Method method) {
  engine->method = method;
  engine->uses = METHODS[method];
  engine->theorem = NULL;
}

static bool may_ask(const Engine *engine, const Solving *solving) {
  return engine->uses.uses_theory || solving->solver->is_sweep;
}

Facts plan_theory(Engine *engine, Instance *instance, const Memo *memo, Position position) {
  Facts facts = NO_FACTS;
  if (instance->game->theory.known && engine->uses.uses_theory)
    facts = instance->game->theory.known(position,
                                         sink_point(&engine->theory_sink, engine->context, instance, NULL));
  if (facts) engine->theorem = instance->theorem;
  for (const Solving *each = memo->solvers; each < memo->solvers + memo->count && !is_exact(facts); each++)
    if (each->solver->recall && may_ask(engine, each) &&
        (each->solver->is_table || each->solver->argue || !engine->theorems_only))
      facts = facts_together(facts, each->solver->recall(each, position, &engine->theorem));
  return facts;
}

Facts plan_by_law(Engine *engine, const Instance *instance, Position position, Measure measure) {
  const bool misere = measure == MISERE_VALUE || measure == MISERE_PAYOFF;
  const Facts facts =
      engine->uses.uses_theory && (misere || measure == NORMAL_VALUE || measure == NORMAL_PAYOFF)
          ? digit_law_recall(instance, position, misere)
          : NO_FACTS;
  if (facts) engine->theorem = &INDUCTION_ON_DIGITS;
  return facts;
}

typedef struct {
  Engine *engine;
  uint64_t target;
  Facts facts;
} FirstPly;

static bool take_option(const Move *move, void *user) {
  FirstPly *ply = user;
  Parts *keys = &ply->engine->ply_keys;
  parts_clear(keys);
  add_as_keys(ply->engine, keys, move->parts, 0, move->parts->count);
  const uint64_t known = reduce_parts(ply->engine, keys, 0, NORMAL_VALUE);
  if (keys->count == 0) ply->facts |= anything_but(known);
  return !rules_out(ply->facts, ply->target);
}

/* One move may leave parts that cancel, which a solver with a canonical form of its own could take for ever
 * to see. Nothing is kept of the options, so this costs no memory. */
static Facts first_ply(Engine *engine, Instance *instance, Position position, uint64_t target) {
  const Game *game = instance->game;
  void (*const moves)(Position, Sink *) =
      position_effort(game, position) < TOO_LARGE_TO_LIST ? game->base.moves : game->hints.likely;
  FirstPly ply = {engine, target, NO_FACTS};
  if (target != ANY_VALUE && moves)
    moves(position, sink_for_moves(&engine->ply, engine->context, instance, take_option, &ply));
  return ply.facts;
}

static bool takes_on(const Engine *engine, const Solving *solving, Position position, uint64_t target) {
  return may_ask(engine, solving) && solving->solver->accepts &&
         solving->solver->accepts(solving, position, target);
}

static Facts ask_solvers(const Engine *engine, const Memo *memo, Position position, uint64_t target,
                         Facts facts, bool only_tables) {
  for (const Solving *each = memo->solvers; each < memo->solvers + memo->count; each++)
    if (!settles(facts, target) && (each->solver->is_table || !only_tables) && context_ok(each->context) &&
        takes_on(engine, each, position, target))
      facts = facts_together(facts, each->solver->settle(each, position, target));
  return facts;
}

static bool is_accepted(const Engine *engine, const Memo *memo, Position position, uint64_t target) {
  for (const Solving *each = memo->solvers; each < memo->solvers + memo->count; each++)
    if (takes_on(engine, each, position, target)) return true;
  return false;
}

Facts plan_consult(Engine *engine, Instance *instance, Position position, uint64_t target, Facts facts) {
  const Memo *memo = memo_of(engine, instance);
  if (!memo || !has_help(engine, memo) || !is_accepted(engine, memo, position, target)) return facts;
  /* A sweep keeps what it finds, and has no move to parts that cancel. */
  if (memo->has_sweep) return ask_solvers(engine, memo, position, target, facts, false);
  const Budget budget = budget_begin(engine->context, (Limit){.work = WORK_BEFORE_A_PLY});
  facts = ask_solvers(engine, memo, position, target, facts, true);
  budget_end(engine->context, budget);
  /* A table needs no second copy in the memo. */
  if (settles(facts, target)) return facts;
  facts |= first_ply(engine, instance, position, target);
  facts = ask_solvers(engine, memo, position, target, facts, false);
  if (settles(facts, target)) memoize(engine, instance, position, NORMAL_VALUE, facts);
  return facts;
}

/* Pruning may pass a cycle by. What it finds is true all the same, but a slip in the rules should be shown.
 * So a game that may recur is walked whole, until it proves too large for that. What a solver takes on has a
 * structure that leaves no room for a cycle. */
static Facts walk_if_small(Engine *engine, Instance *instance, Position position, Measure measure,
                           uint64_t target) {
  Memo *memo = may_be_endless(&instance->structure) ? memo_of(engine, instance) : NULL;
  if (!memo || memo->is_large || (measure == NORMAL_VALUE && is_accepted(engine, memo, position, target)))
    return NO_FACTS;
  const Budget budget = budget_begin(engine->context, (Limit){.work = WORK_OF_A_SMALL_GAME});
  const uint64_t result = walk(engine, instance, position, measure);
  if (budget_end(engine->context, budget)) return exactly(result);
  memo->is_large = context_ok(engine->context);
  return NO_FACTS;
}

static Facts settle_vast(Engine *engine, Instance *instance, Position position, Measure measure,
                         uint64_t target) {
  const Argued argued = measure == NORMAL_VALUE ? plan_argue(engine, instance, position) : (Argued){0};
  const Facts facts = !argued.is_settled ? NO_FACTS : argued.mover_wins ? NOT_ZERO : exactly(0);
  if (!settles(facts, target))
    context_fail(
        engine->context, FAULT_MEMORY,
        "that needs a search, and the board is past the limit of 65,536 cells for one; use a smaller board");
  return facts;
}

Facts plan_settle(Engine *engine, Instance *instance, Position position, Measure measure, uint64_t target) {
  const Structure *structure = &instance->structure;
  const bool is_value = measure == NORMAL_VALUE || measure == MISERE_VALUE;
  const bool prunes =
      is_value || (is_payoff(measure) && (structure->has_cells || !traits_of(structure)->has_score));
  const Facts by_law = instance->laws ? plan_by_law(engine, instance, position, measure) : NO_FACTS;
  if (settles(by_law, target)) return by_law;
  if (structure->is_vast) return settle_vast(engine, instance, position, measure, target);
  const Argued argued = measure == NORMAL_PAYOFF ? plan_argue(engine, instance, position) : (Argued){0};
  if (argued.is_settled) return exactly(from_payoff(argued.mover_wins ? WIN : LOSS));
  const Facts known = is_value ? plan_recall(engine, instance, position, measure) : NO_FACTS;
  if (settles(known, target)) return known;
  const Facts whole = prunes && engine->uses.simplifies
                          ? walk_if_small(engine, instance, position, measure, target)
                          : NO_FACTS;
  if (whole) return whole;
  const Facts pruned = is_payoff(measure) && engine->uses.simplifies && !structure->loops
                           ? prune(engine, instance, position, measure == MISERE_PAYOFF)
                           : NO_FACTS;
  if (pruned) return pruned;
  if (measure == LENGTHS && engine->uses.simplifies) walk(engine, instance, position, NORMAL_PAYOFF);
  if (structure->loops)
    retrograde(engine, instance, position, measure == MISERE_PAYOFF || measure == MISERE_ENDING);
  else if (!engine->uses.simplifies)
    plain(engine, instance, position, measure);
  else if (is_value)
    search(engine, instance, position, measure, target);
  else
    walk(engine, instance, position, measure);
  return plan_recall(engine, instance, position, measure);
}

/* A rule file finds one move no faster than it lists a few thousand. */
bool plan_may_aim(const Engine *engine, const Instance *instance, Position position) {
  const Game *game = instance->game;
  return engine->uses.uses_theory &&
         (game->theory.aim ||
          (game->hints.leave && instance->structure.heaps.digits &&
           (!game->theory.program || position_effort(game, position) >= TOO_LARGE_TO_LIST)));
}

bool plan_may_aim_by_law(const Engine *engine, const Instance *instance, Position position, bool misere) {
  return instance->laws && engine->uses.uses_theory &&
         position_effort(instance->game, position) >= TOO_LARGE_TO_LIST &&
         digit_law_for(instance, position, misere);
}

bool plan_aim_by_law(const Engine *engine, Position position, bool misere, uint64_t value, Sink *sink) {
  return plan_may_aim_by_law(engine, sink->instance, position, misere) &&
         digit_law_aim(position, misere, value, sink);
}

bool plan_aim(Engine *engine, Position position, Aim aim, Sink *sink) {
  if (sink->instance->game->theory.aim) return sink->instance->game->theory.aim(position, aim, sink);
  const Memo *memo = memo_of(engine, sink->instance);
  for (size_t i = 0; memo && i < memo->count; i++)
    if (memo->solvers[i].solver->aim && memo->solvers[i].solver->aim(&memo->solvers[i], position, aim, sink))
      return true;
  return false;
}

static const Theorem TAME = {
    .name = "in a tame game, mis\xC3\xA8re play exchanges the values 0 and 1 near the end"};
static const Theorem SUM_OF_THEOREMS = {.name = "the XOR of values that are known without search"};

static Result winner_by_theorems(Engine *engine, Sum *sum, bool misere) {
  engine->theorem = NULL;
  engine->theorems_only = true;
  Result result = {.winner = evaluator_of(sum)->winner(engine, sum, misere, false)};
  engine->theorems_only = false;
  if (result.winner) result.theorem = engine->theorem;
  if (result.theorem && sum_traits(sum)->has_value &&
      (misere ? result.theorem != &INDUCTION_ON_DIGITS : sum->terms.count > 1))
    result.theorem = misere ? &TAME : &SUM_OF_THEOREMS;
  return result;
}

/* Theorems are asked alone first, so that the answer can name them. A table may become one on the way. */
static Result find_winner(Engine *engine, Sum *sum, bool misere) {
  const Argued argued = plan_argue_sum(engine, sum, misere);
  if (argued.is_settled)
    return (Result){argued.mover_wins ? SOLVE_FIRST : SOLVE_SECOND, .theorem = argued.theorem};
  bool has_theorem = false, has_table = false, has_solver = false;
  for (size_t i = 0; engine->uses.uses_theory && i < sum->terms.count; i++) {
    const Memo *memo = memo_of(engine, sum->terms.items[i].instance);
    has_theorem |= sum->terms.items[i].instance->game->theory.known || sum->terms.items[i].instance->laws;
    has_theorem |= sum->terms.items[i].instance->game->theory.form || (memo && memo->has_argument);
    has_table |= memo && memo->has_table;
    has_solver |= memo && memo->count;
  }
  if (has_solver) engine_expect(engine, sum);
  if (has_theorem || has_table) {
    const Result result = winner_by_theorems(engine, sum, misere);
    if (result.winner) return result;
  }
  const solve_winner winner = evaluator_of(sum)->winner(engine, sum, misere, true);
  return (Result){winner,
                  .theorem = has_table && winner ? winner_by_theorems(engine, sum, misere).theorem : NULL};
}

Result engine_solve(Engine *engine, Sum *sum, Query query) {
  plan_begin(engine, query.method);
  if (query.want == WANT_WINNER) {
    const Result result = find_winner(engine, sum, query.misere);
    return context_ok(engine->context) ? (Result){result.winner, .theorem = result.theorem} : (Result){0};
  }
  const Result result = evaluator_of(sum)->solve(engine, sum, query);
  return context_ok(engine->context) ? result : (Result){0};
}
