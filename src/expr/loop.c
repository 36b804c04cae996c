/* Running `for` and `if` clauses, and gathering lists. */
#include "expr/syntax.h"

void note_binding(Machine *machine, const char *name, Type type, int64_t value) {
  enum { LONGEST_SHOWN = 40 };
  Text *text = &machine->scope->bindings;
  if (context_ran_out(machine->context)) return;
  text_print(machine->context, text, ", %s = ", name);
  if (type != TYPE_NUMBER && list_items(value).length > LONGEST_SHOWN)
    text_put(machine->context, text, "[...]");
  else
    write_value(machine->context, text, type, value);
}

typedef struct {
  const Clause *clause;
  Machine *machine;
  bool (*body)(void *user);
  void *user;
} Loop;

static inline bool bind(const Loop *loop, int64_t value) {
  Machine *machine = loop->machine;
  const Clause *clause = loop->clause;
  if (!context_work(machine->context, 1)) return false;
  const PoolMark mark = machine->scope->passing.top;
  machine->slots[clause->slot] = value;
  const bool going =
      clause->next ? each_binding(clause->next, machine, loop->body, loop->user) : loop->body(loop->user);
  machine->scope->passing.top = mark;
  if (context_ok(machine->context)) return going;
  note_binding(machine, clause->name, clause->generator ? TYPE_LIST : TYPE_NUMBER, value);
  return false;
}

static bool bind_run(int64_t from, int64_t to, void *user) {
  for (; bind(user, from); from++)
    if (from == to) return true;
  return false;
}

bool each_binding(const Clause *clauses, Machine *machine, bool (*body)(void *user), void *user) {
  for (; clauses && !clauses->name; clauses = clauses->next)
    if (!run_operand(clauses->expression, machine)) return true;
  if (!clauses) return body(user);
  Loop loop = {clauses, machine, body, user};
  if (!clauses->generator) return set_each(clauses->set, machine, INT64_MIN, INT64_MAX, bind_run, &loop);
  const int64_t argument = run_operand(clauses->expression, machine);
  for (int64_t *list = NULL; (list = clauses->generator->next(argument, list, machine));)
    if (!bind(&loop, list_value(list))) return false;
  return context_ok(machine->context);
}

/* Makes a list of the pending items from `first` on. */
static int64_t finish_list(Machine *machine, size_t first) {
  Words *pending = &machine->scope->pending;
  int64_t *list = new_list(machine, pending->count - first, 0);
  for (size_t i = first; list && i < pending->count; i++) list[LIST_HEADER + i - first] = pending->items[i];
  pending->count = first;
  return list ? list_value(list) : empty_list();
}

typedef struct {
  const Node *node;
  Machine *machine;
} Gatherer;

static bool gather(void *user) {
  const Gatherer *gatherer = user;
  const int64_t item = run_operand(gatherer->node->left, gatherer->machine);
  if (gatherer->node->operation != OP_COLLECT) return !item == (gatherer->node->operation == OP_ANY);
  return VECTOR_PUSH(gatherer->machine->context, &gatherer->machine->scope->pending, item);
}

/* The commonest list, made from the items of one other, needs no visitor and no second copy. */
static int64_t map_list(const Node *node, Machine *machine) {
  const Clause *clause = node->clauses;
  const Position items = list_items(run_operand(clause->set->argument, machine));
  int64_t *list = new_list(machine, items.length, 0);
  const PoolMark mark = machine->scope->passing.top;
  for (size_t i = 0; list && i < items.length; i++) {
    machine->slots[clause->slot] = items.words[i];
    list[LIST_HEADER + i] = run_operand(node->left, machine);
    machine->scope->passing.top = mark;
    if (context_work(machine->context, 1)) continue;
    note_binding(machine, clause->name, TYPE_NUMBER, items.words[i]);
    return empty_list();
  }
  return list ? list_value(list) : empty_list();
}

int64_t run_loop(const Node *node, Machine *machine) {
  const Set *set = node->clauses->set;
  if (node->operation == OP_COLLECT && !node->clauses->next && set && set->kind == ITEM_LIST && !set->next)
    return map_list(node, machine);
  const size_t first = machine->scope->pending.count;
  const bool is_whole = each_binding(node->clauses, machine, gather, &(Gatherer){node, machine});
  return node->operation == OP_COLLECT ? finish_list(machine, first)
                                       : is_whole == (node->operation == OP_ALL);
}

static bool gather_run(int64_t from, int64_t to, void *user) {
  const Machine *machine = user;
  Words *pending = &machine->scope->pending;
  const uint64_t apart = (uint64_t)to - (uint64_t)from;
  if (!VECTOR_RESERVE(machine->context, pending, apart < SIZE_MAX / 2 ? (size_t)apart + 1 : SIZE_MAX / 2))
    return false;
  for (int64_t i = 0; i <= (int64_t)apart && context_work(machine->context, 1); i++)
    pending->items[pending->count++] = from + i;
  return context_ok(machine->context);
}

int64_t run_members(const Set *set, Machine *machine) {
  const size_t first = machine->scope->pending.count;
  set_each(set, machine, INT64_MIN, INT64_MAX, gather_run, machine);
  return finish_list(machine, first);
}

/* The generators keep their list between calls, in room for the longest. */

/* Each partition is in descending order. The next lowers its last part above 1, and refills greedily. */
static int64_t *next_partition(int64_t number, int64_t *list, Machine *machine) {
  int64_t rest = number, part = number;
  if (!list) {
    list = number >= 0 ? new_list(machine, (size_t)number, 0) : NULL;
    if (!list) return NULL;
    list[LIST_LENGTH] = 0;
  } else {
    for (rest = 0, part = 0; part == 0 && list[LIST_LENGTH] > 0; rest += part + 1)
      part = list[LIST_HEADER + --list[LIST_LENGTH]] - 1;
    if (part == 0) return NULL;
  }
  for (; rest > 0; rest -= part) list[LIST_HEADER + list[LIST_LENGTH]++] = rest < part ? rest : part;
  return list;
}

/* A flag for each item follows the list, and the flags count in binary. */
static int64_t *next_subset(int64_t argument, int64_t *list, Machine *machine) {
  const Position items = list_items(argument);
  const bool is_first = !list;
  if (is_first) list = new_list(machine, 2 * items.length, 0);
  if (!list) return NULL;
  int64_t *chosen = list + LIST_HEADER + items.length;
  size_t carry = 0;
  while (carry < items.length && (is_first || chosen[carry])) chosen[carry++] = false;
  if (carry == items.length && !is_first) return NULL;
  if (!is_first) chosen[carry] = true;
  list[LIST_LENGTH] = 0;
  for (size_t i = 0; i < items.length; i++)
    if (chosen[i]) list[LIST_HEADER + list[LIST_LENGTH]++] = items.words[i];
  machine->context->work += items.length;
  return list;
}

const Generator GENERATORS[] = {
    {"partitions", TYPE_NUMBER, next_partition}, {"subsets", TYPE_LIST, next_subset}, {0}};
