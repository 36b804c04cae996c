#include "games/rules/guide.h"

#include "games/digit_law.h"

size_t rule_results(const Program *program, const MoveRule *rule, Logic *logic, Quantity *fields,
                    Truth *guard) {
  size_t parts = 0;
  for (const PartRule *part = rule->parts; part; part = part->next, parts++) {
    if (part->each || parts == MOST_PARTS || program->fields > MOST_AXES) {
      logic_refuse(logic, "may leave too many parts");
      return 0;
    }
    for (const Node *field = part->fields; field; field = field->next) {
      *fields = logic_term(logic, field);
      *guard = truth_and(logic, *guard, term_compare(logic, *fields++, OP_AT_LEAST, term_constant(logic, 0)));
    }
  }
  return parts;
}

typedef struct {
  const Program *program;
  const MoveRule *rule;
  const Guide *guide;
  Machine *machine;
  bool (*body)(void *user);
  void *user;
} Guided;

/* One item of one loop. */
typedef struct {
  const Guided *guided;
  const Clause *clause;
  Item item;
  bool is_negative;
  Truth wanted; /* Of the size of the variable, on track 0. */
} GuidedLoop;

static bool walk_clauses(const Guided *guided, const Clause *clauses);

static bool bind_run(int64_t from, int64_t to, void *user) {
  const GuidedLoop *loop = user;
  Machine *machine = loop->guided->machine;
  for (; context_work(machine->context, 1); from++) {
    machine->slots[loop->clause->slot] = from;
    if (!walk_clauses(loop->guided, loop->clause->next)) return false;
    if (from == to) return true;
  }
  return false;
}

static bool bind_if_member(const int64_t *point, void *user) {
  GuidedLoop *loop = user;
  const int64_t number = loop->is_negative ? -point[0] : point[0];
  return (loop->is_negative && number == 0) || !set_contains(&loop->item, loop->guided->machine, number) ||
         bind_run(number, number, loop);
}

static void add_wanted(Logic *logic, Way way, void *user) {
  GuidedLoop *loop = user;
  const Guided *guided = loop->guided;
  Quantity fields[MOST_PARTS * MOST_AXES];
  const size_t parts = rule_results(guided->program, guided->rule, logic, fields, &way.guard);
  if (!context_ok(logic->context)) return;
  const Truth wanted =
      truth_and(logic, way.guard, guided->guide->wants(logic, fields, parts, guided->guide->user));
  loop->wanted = truth_or(logic, loop->wanted, truth_exists(logic, way.loops, wanted));
}

/* False, with no fault, where the automata cannot say. */
static bool find_wanted(Automata *automata, GuidedLoop *loop) {
  const Guided *guided = loop->guided;
  Logic logic;
  loop->wanted = truth_exactly(&NOTHING);
  if (!logic_begin(&logic, automata, guided->machine, program_slots(guided->program))) return false;
  logic.modulus = guided->guide->modulus;
  logic_each_way_with(&logic, loop->clause, &loop->item,
                      term_of(&logic, (Linear){0, 1, {0}, {loop->is_negative ? -1 : 1}}),
                      (Way){truth_exactly(&EVERYTHING), 0}, add_wanted, loop);
  const bool is_found = context_ok(logic.context);
  if (context_forgive_reach(logic.context)) guided->machine->scope->culprit = NULL;
  return is_found;
}

/* The sure ones come first, since the doubtful may be very many. */
APART static bool bind_wanted(GuidedLoop *loop) {
  Context *context = loop->guided->machine->context;
  Automata automata;
  automata_init(&automata, context, loop->guided->guide->numeration);
  GuidedLoop signs[] = {*loop, *loop};
  signs[1].is_negative = true;
  const bool is_guided = find_wanted(&automata, &signs[0]) && find_wanted(&automata, &signs[1]);
  bool going =
      is_guided || set_each(&loop->item, loop->guided->machine, INT64_MIN, INT64_MAX, bind_run, loop);
  for (size_t pass = 0; is_guided && going && pass < 2 * COUNT_OF(signs); pass++) {
    const Truth wanted = signs[pass % 2].wanted;
    going = automaton_each(&automata,
                           pass < 2 ? wanted.sure : automaton_without(&automata, wanted.maybe, wanted.sure),
                           (Tour){track_bit(0), MOST_PLACES, 0, bind_if_member, &signs[pass % 2]});
  }
  automata_free(&automata);
  return going && context_ok(context);
}

/* A loop with another inside it is long much sooner, as each of its bindings may need automata. */
static bool is_long(const Clause *clause, const Item *item, Machine *machine) {
  enum { LONG = 4096, LONG_OUTSIDE = 16 };
  const Clause *inner = clause->next;
  while (inner && !inner->name) inner = inner->next;
  if (item->kind != ITEM_RANGE && item->kind != ITEM_PRIMES && item->kind != ITEM_SQUARES) return false;
  const int64_t from = item->argument ? run_operand(item->argument, machine) : 0,
                to = run_operand(item->bound, machine);
  return to > from && (uint64_t)to - (uint64_t)from > (inner ? LONG_OUTSIDE : LONG);
}

static bool walk_clauses(const Guided *guided, const Clause *clauses) {
  for (; clauses && !clauses->name; clauses = clauses->next)
    if (!run_operand(clauses->expression, guided->machine)) return true;
  if (!clauses || clauses->generator)
    return each_binding(clauses, guided->machine, guided->body, guided->user);
  bool going = true;
  for (const Item *item = clauses->set; item && going; item = item->next) {
    GuidedLoop loop = {guided, clauses, .item = {item->kind, item->argument, item->bound, NULL}};
    going = is_long(clauses, item, guided->machine)
                ? bind_wanted(&loop)
                : set_each(&loop.item, guided->machine, INT64_MIN, INT64_MAX, bind_run, &loop);
  }
  return going;
}

bool each_guided_binding(const Program *program, const MoveRule *rule, const Guide *guide, Machine *machine,
                         bool (*body)(void *user), void *user) {
  size_t loops = 0;
  for (const Clause *clause = rule->clauses; clause; clause = clause->next) loops += clause->name != NULL;
  if (loops > DEEPEST_LOOP) return each_binding(rule->clauses, machine, body, user);
  return walk_clauses(&(Guided){program, rule, guide, machine, body, user}, rule->clauses);
}

typedef struct {
  Position numbers;
  size_t fields;
} Named;

static Truth leaves_numbers(Logic *logic, const Quantity *fields, size_t parts, const void *user) {
  const Named *named = user;
  Truth truth = truth_exactly(parts * named->fields == named->numbers.length ? &EVERYTHING : &NOTHING);
  for (size_t i = 0; truth.maybe != &NOTHING && i < named->numbers.length; i++)
    truth =
        truth_and(logic, truth,
                  term_compare(logic, fields[i], OP_EQUAL, term_constant(logic, named->numbers.words[i])));
  return truth;
}

void rules_seek(Position from, size_t before, size_t after, const char *move, Sink *sink) {
  Program *program = sink->instance->data;
  Words numbers = {0};
  for (int64_t number = 0;
       read_number(&move, &number) && VECTOR_PUSH(sink->context, &numbers, number) && *move;)
    move++;
  const size_t skipped = before * program->fields, others = skipped + after * program->fields;
  const Named named = {{numbers.count > others ? numbers.items + skipped : NULL,
                        numbers.count > others ? numbers.count - others : 0},
                       program->fields};
  program_moves(program, from, sink,
                program_obstacle(program) ? NULL : &(Guide){2, 2, leaves_numbers, &named});
  VECTOR_FREE(sink->context, &numbers);
}

/* The heaps may come in either order, and one of nothing may be left out. */
static Truth leaves_heaps(Logic *logic, const Quantity *fields, size_t parts, const void *user) {
  const int64_t *heaps = user;
  return truth_or(logic, leaves_numbers(logic, fields, parts, &(Named){{heaps + (parts == 1), parts}, 1}),
                  leaves_numbers(logic, fields, parts, &(Named){{heaps + 1, parts}, 1}));
}

bool rules_leave(Position from, int64_t smaller, int64_t larger, Sink *sink) {
  program_moves(sink->instance->data, from, sink,
                &(Guide){2, 2, leaves_heaps, (const int64_t[]){smaller, larger, smaller}});
  return !sink->is_stopped && context_ok(sink->context);
}
