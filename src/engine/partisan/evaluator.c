/* Sums that hold a partisan game. In normal play a winner comes from values or from a search, whichever is
 * sooner. In misère play, under `plain` and for remoteness, the sum is one game whose position says who is to
 * move. */
#include "engine/partisan/partisan.h"

static const Theorem CLOSED_FORMS = {.name = "the sum of values that are known in closed form"};

static Facts facts_of_whole(Engine *engine, const Parts *parts, Player mover, Measure measure,
                            bool may_search) {
  Parts *keys = &engine->all.parts;
  parts_clear(keys);
  add_as_keys(engine, keys, parts, 0, parts->count);
  if (!context_ok(engine->context) || !whole_sum_fuse_with_mover(engine, keys, mover)) return NO_FACTS;
  return may_search ? plan_settle(engine, keys->items[0].owner, parts_at(keys, 0), measure, ANY_VALUE)
                    : plan_recall(engine, keys->items[0].owner, parts_at(keys, 0), measure);
}

static uint64_t remoteness_of(Engine *engine, const Parts *parts, Player mover, bool misere) {
  return ending_remoteness(value_of(facts_of_whole(engine, parts, mover, ending_measure(misere), true)));
}

/* NULL where no solver takes the position, which must be the whole sum. */
static const Solving *solver_for(Engine *engine, const Parts *parts) {
  Instance *owner = engine->uses.uses_theory && parts->count == 1 ? parts->items[0].owner : NULL;
  const Memo *memo = owner ? memo_of(engine, unnegated(owner)) : NULL;
  for (size_t i = 0; memo && i < memo->count; i++)
    if (memo->solvers[i].solver->play_first &&
        memo->solvers[i].solver->accepts(&memo->solvers[i], parts_at(parts, 0), 0))
      return &memo->solvers[i];
  return NULL;
}

static solve_winner ask_solver(const Solving *solving, const Parts *parts, Player mover, bool may_search) {
  const Facts facts = solving->solver->play_first(
      solving, parts_at(parts, 0), parts->items[0].owner->is_negated ? opponent(mover) : mover, may_search);
  return facts && context_ok(solving->context) ? winner_by_payoff(to_payoff(value_of(facts)))
                                               : SOLVE_WINNER_UNKNOWN;
}

/* Once every part has a value, however large, nothing else is searched. */
static void seek_values(Partisan *self, uint64_t work) {
  const uint64_t start = self->context->work;
  bool has_all = true;
  for (const Item *item = self->sum.items; item < VECTOR_END(&self->sum); item++) {
    const uint64_t spent = self->context->work - start;
    has_all &= is_valued(self, *item) || (spent < work && try_value(self, *item, work - spent));
  }
  for (Item *item = self->sum.items; has_all && item < VECTOR_END(&self->sum); item++)
    *item = item_of_form(value_of_item(self, *item));
}

/* Neither loses what it has found, so they take turns, each longer than the last. A search may pass a cycle
 * by, so a game that may have one begins with a long turn for its value. */
static solve_winner take_turns(Partisan *self, Player mover) {
  enum { SHARE_OF_VALUES = 8 };
  uint64_t work = WORK_OF_A_FIRST_TURN;
  for (const Item *item = self->sum.items; item < VECTOR_END(&self->sum); item++)
    if (!is_valued(self, *item) && may_be_endless(&part_of(self, *item)->owner->structure)) {
      Memo *memo = memo_of(self->engine, part_of(self, *item)->owner);
      if (memo && !memo->is_large) memo->is_large = !try_value(self, *item, WORK_OF_A_SMALL_GAME);
    }
  solve_winner winner = SOLVE_WINNER_UNKNOWN;
  for (; !winner && context_ok(self->context); work += work < ANY_WORK / 64 ? work : 0) {
    seek_values(self, work);
    winner = find_winner_of_sum(self, mover, SHARE_OF_VALUES * work);
  }
  return winner;
}

static bool is_all_by_theorems(const Partisan *self) {
  for (const Item *item = self->sum.items; item < VECTOR_END(&self->sum); item++)
    if (*item & IS_PART && !part_of(self, *item)->is_by_theorem) return false;
  return true;
}

static solve_winner winner_of(Engine *engine, const Parts *parts, Player mover, bool misere,
                              bool may_search) {
  if (misere || !engine->uses.simplifies) {
    const Facts facts = engine->theorems_only
                            ? NO_FACTS
                            : facts_of_whole(engine, parts, mover, payoff_measure(misere), may_search);
    return is_exact(facts) && context_ok(engine->context) ? winner_by_payoff(to_payoff(value_of(facts)))
                                                          : SOLVE_WINNER_UNKNOWN;
  }
  Partisan *self = partisan_of(engine);
  if (!self || !load_sum(self, parts, may_search)) return SOLVE_WINNER_UNKNOWN;
  if (engine->theorems_only) {
    engine->theorem = &CLOSED_FORMS;
    return is_all_by_theorems(self) ? take_turns(self, mover) : SOLVE_WINNER_UNKNOWN;
  }
  const Solving *solving = solver_for(engine, parts);
  const solve_winner known = find_winner_of_sum(self, mover, 0);
  if (known || !context_ok(engine->context)) return known;
  return solving      ? ask_solver(solving, parts, mover, may_search)
         : may_search ? take_turns(self, mover)
                      : known;
}

static solve_winner find_winner(Engine *engine, Sum *sum, bool misere, bool may_search) {
  return winner_of(engine, &sum->parts, sum->mover, misere, may_search);
}

static Form value_of_sum(Engine *engine, const Parts *parts) {
  Partisan *self = partisan_of(engine);
  Form value = ZERO;
  for (size_t i = 0, count = self && load_sum(self, parts, true) ? self->sum.count : 0; i < count; i++) {
    /* A part need not be valued to cancel its negative. */
    const Item item = self->sum.items[i];
    size_t twin = engine->uses.simplifies && !is_valued(self, item) && may_cancel(self, item) ? i + 1 : count;
    const Item negative = twin < count && is_own_negative(self, item) ? item : item ^ IS_NEGATED;
    while (twin < count && self->sum.items[twin] != negative) twin++;
    if (twin < count)
      self->sum.items[twin] = item_of_form(ZERO);
    else if (find_value(self, item))
      value = form_sum(self->forms, value, value_of_item(self, item));
  }
  return value;
}

static Result solve(Engine *engine, Sum *sum, Query query) {
  if (query.want == WANT_REMOTENESS)
    return (Result){.has_number = true,
                    (int64_t)remoteness_of(engine, &sum->parts, sum->mover, query.misere)};
  if (query.want != WANT_SCORE) return (Result){.has_number = true, value_of_sum(engine, &sum->parts)};
  const solve_winner winner = find_winner(engine, sum, query.misere, true);
  return (Result){winner, true, (winner == SOLVE_FIRST) != sum->turned ? WIN : LOSS, NULL};
}

static bool has_no_move(Engine *engine, const Parts *parts, Player player) {
  size_t i = 0;
  engine->ply.sink.mover = player;
  while (i < parts->count && is_over(engine, parts->items[i].owner, parts_at(parts, i), false, &(int64_t){0}))
    i++;
  return i == parts->count;
}

static bool take_move(const Move *move, void *user) {
  MoveSearch *self = user;
  Engine *engine = self->engine;
  const Player next = opponent(self->sum->mover);
  solve_winner winner = SOLVE_WINNER_UNKNOWN;
  if (!gather_option(self, move)) return false;
  if (self->pass == PASS_FINAL)
    return has_no_move(engine, &self->option, next) ? record_move(self, SOLVE_FIRST) : --self->tries > 0;
  if (self->filter != QUICKEST_WINNING_MOVE)
    winner = winner_of(engine, &self->option, next, self->misere, self->pass == PASS_SEARCH);
  else if (remoteness_of(engine, &self->option, next, self->misere) + 1 == self->remoteness &&
           context_ok(engine->context))
    winner = SOLVE_SECOND;
  if (winner == SOLVE_SECOND) return record_move(self, SOLVE_FIRST);
  return winner && self->filter == ALL_MOVES ? record_move(self, SOLVE_SECOND) : context_ok(engine->context);
}

/* A heap may have too many moves to look at all of them for one that is known to win. */
static bool take_early_move(const Move *move, void *user) {
  return take_move(move, user) && --((MoveSearch *)user)->tries > 0;
}

static void find_moves(MoveSearch *self) {
  if (self->pass == PASS_LIKELY || (self->pass == PASS_FINAL && self->misere)) return;
  self->tries = TOO_LARGE_TO_LIST;
  sum_each_move(self->sum, self->pass == PASS_KNOWN ? take_early_move : take_move, self);
}

const Evaluator BY_FORMS = {find_winner, solve, find_moves};
