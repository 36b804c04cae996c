/* `for` and `if` clauses. A loop over a few constants is unrolled, since n / k is linear only for a known k.
 */
#include "shapes/logic/logic.h"

typedef struct {
  size_t count;
  int64_t members[MOST_UNROLLED];
} Few;

static bool keep_few(int64_t from, int64_t to, void *user) {
  Few *few = user;
  if ((uint64_t)to - (uint64_t)from >= MOST_UNROLLED - few->count) return false;
  for (int64_t i = 0; i <= to - from; i++) few->members[few->count++] = from + i;
  return true;
}

static void go_on(Logic *logic, const Clause *clause, Quantity term, Way way, WayVisitor *visit, void *user) {
  logic_bind(logic, clause->slot, term);
  logic_each_way(logic, clause->next, way, visit, user);
  logic->terms[clause->slot].is_bound = false;
}

void logic_each_way_with(Logic *logic, const Clause *clause, const Item *item, Quantity term, Way way,
                         WayVisitor *visit, void *user) {
  way.guard = truth_and(logic, way.guard, logic_member(logic, item, term, true));
  go_on(logic, clause, term, way, visit, user);
}

/* A track holds no sign, so the variable is that track, and then its negative. */
static void each_way_in(Logic *logic, const Clause *clause, const Item *item, Way way, WayVisitor *visit,
                        void *user) {
  Few few = {0};
  const Item alone = {item->kind, item->argument, item->bound, NULL};
  if (is_concrete_item(logic, item) &&
      set_each(&alone, logic->machine, INT64_MIN, INT64_MAX, keep_few, &few) &&
      (item->kind != ITEM_RANGE || few.count <= logic->longest_unrolled)) {
    for (size_t i = 0; i < few.count; i++)
      go_on(logic, clause, term_constant(logic, few.members[i]), way, visit, user);
    return;
  }
  if (item->kind == ITEM_ONE) {
    go_on(logic, clause, logic_term(logic, item->argument), way, visit, user);
    return;
  }
  const unsigned track = logic_track(logic);
  way.loops |= track_bit(track);
  logic_each_way_with(logic, clause, item, term_track(logic, track), way, visit, user);
  if (item->kind != ITEM_RANGE && item->kind != ITEM_LIST) return;
  logic_each_way_with(logic, clause, item, term_of(logic, (Linear){-1, 1, {(uint8_t)track}, {-1}}), way,
                      visit, user);
}

void logic_each_way(Logic *logic, const Clause *clauses, Way way, WayVisitor *visit, void *user) {
  const Automaton *assumed = logic->assumed;
  const unsigned track = logic->next_track;
  for (; clauses && !clauses->name && way.guard.maybe != &NOTHING; clauses = clauses->next)
    way.guard = truth_and(logic, way.guard, logic_truth(logic, clauses->expression));
  if (way.guard.maybe->kinds[0] == STATE_DEAD || !context_work(logic->context, 1)) return;
  if (clauses && clauses->generator) logic_refuse(logic, "has a loop over lists");
  if (logic->loops == DEEPEST_LOOP) logic_refuse(logic, "has too many loops");
  logic->assumed = automaton_and(logic->automata, assumed, way.guard.maybe);
  logic->loops++;
  if (!clauses) visit(logic, way, user);
  for (const Item *item = clauses ? clauses->set : NULL; item && context_ok(logic->context);
       item = item->next) {
    each_way_in(logic, clauses, item, way, visit, user);
    logic->next_track = track;
  }
  logic->loops--;
  logic->next_track = track;
  logic->assumed = assumed;
}
