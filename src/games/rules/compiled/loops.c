/* Compiles sets and loops. One whose members are few and known in number is unrolled, and any other stays a
 * loop. Loops over primes, divisors, partitions and the like are left to the tree, with the rest of their
 * file. */
#include "games/rules/compiled/compiler.h"

enum { MOST_UNROLLED = 64 };

/* One item of a set: the numbers from..to or, where there is a list, its items at those places. */
typedef struct {
  Value from, to, list;
  bool has_list, is_unrolled;
} Span;

static Span span_of(Compiler *self, const Item *item) {
  Span span = {constant(1), constant(1), .has_list = item->kind != ITEM_RANGE};
  if (item->kind > ITEM_LIST || (item->kind == ITEM_RANGE) != (item->bound != NULL))
    return give_up(self), span;
  const Value argument = settled(self, compile(self, item->argument));
  if (item->kind == ITEM_ONE) {
    const size_t first = self->items.count;
    add_item(self, argument);
    span.list = vector_from(self, first, 0);
  } else if (item->kind == ITEM_LIST)
    span.to = length_value(self, span.list = argument);
  else {
    span.from = argument;
    span.to = settled(self, compile(self, item->bound));
  }
  span.is_unrolled = span.from.is == IS_CONSTANT && span.to.is == IS_CONSTANT &&
                     (span.to.number < span.from.number ||
                      (uint64_t)span.to.number - (uint64_t)span.from.number < MOST_UNROLLED);
  return span;
}

/* Is given each member, and says whether more could matter. */
typedef bool MemberBody(Compiler *self, Value member, bool is_unrolled, void *user);

static Value member_at(Compiler *self, const Span *span, Value place) {
  return span->has_list ? item_value(self, span->list, place) : place;
}

static void compile_span(Compiler *self, const Span *span, MemberBody *body, void *user) {
  if (span->is_unrolled) {
    for (int64_t place = span->from.number; place <= span->to.number && burn(self, 1); place++)
      if (!body(self, member_at(self, span, constant(place)), true, user) || place == span->to.number) break;
    return;
  }
  const Register place = new_registers(self, 1), last = register_of(self, span->to);
  Jumps empty = 0;
  jump_if(self, compare(self, OP_LESS, span->to, span->from), true, &empty);
  emit(self, (Instruction){DO_COPY, .to = place, register_of(self, span->from)});
  const size_t top = here(self);
  if (is_compiling(self)) body(self, member_at(self, span, in_register(place)), false, user);
  emit(self, (Instruction){DO_NEXT, .to = place, last, .target = top});
  land(self, empty);
}

static void compile_members(Compiler *self, const Set *set, MemberBody *body, void *user) {
  if (!set) give_up(self);
  for (; set && is_compiling(self); set = set->next) {
    const Span span = span_of(self, set);
    compile_span(self, &span, body, user);
  }
}

typedef struct {
  const Clause *clause;
  LoopBody *body;
  void *user;
} Binder;

static bool bind(Compiler *self, Value member, bool is_unrolled, void *user) {
  const Binder *binder = user;
  self->slots[binder->clause->slot] = member;
  self->branches += !is_unrolled;
  compile_clauses(self, binder->clause->next, binder->body, binder->user);
  self->branches -= !is_unrolled;
  return true;
}

static void compile_condition(Compiler *self, const Clause *clause, LoopBody *body, void *user) {
  const Value condition = truth_of(self, compile(self, clause->expression));
  Jumps past = 0;
  if (condition.is == IS_CONSTANT && !condition.number) return;
  jump_if(self, condition, false, &past);
  self->branches += past != 0;
  compile_clauses(self, clause->next, body, user);
  self->branches -= past != 0;
  land(self, past);
}

void compile_clauses(Compiler *self, const Clause *clauses, LoopBody *body, void *user) {
  if (descend(self)) {
    if (!clauses)
      body(self, user);
    else if (clauses->name)
      compile_members(self, clauses->set, bind, &(Binder){clauses, body, user});
    else
      compile_condition(self, clauses, body, user);
  }
  self->depth--;
}

/* `any` and `all`: each `for` is a junction of its members, and each `if` one of itself and the rest. */
typedef struct {
  const Node *node;
  const Clause *clause;
  Junction junction;
} Quantifier;

static Value quantify(Compiler *self, const Node *node, const Clause *clause);

static bool add_member(Compiler *self, Value member, bool is_unrolled, void *user) {
  Quantifier *quantifier = user;
  if (!junction_open(self, &quantifier->junction)) return false;
  self->slots[quantifier->clause->slot] = member;
  junction_add(self, &quantifier->junction, quantify(self, quantifier->node, quantifier->clause->next));
  if (!is_unrolled) junction_flush(self, &quantifier->junction);
  return true;
}

static Value quantify_clause(Compiler *self, const Node *node, const Clause *clause) {
  const bool is_any = node->operation == OP_ANY;
  Junction outer = junction_of(clause->name ? is_any : !is_any);
  if (!clause->name && junction_open(self, &outer)) {
    const Value condition = compile(self, clause->expression);
    junction_add(self, &outer, is_any ? condition : negation(self, condition));
    if (junction_open(self, &outer)) junction_add(self, &outer, quantify(self, node, clause->next));
  }
  if (clause->generator) give_up(self);
  for (const Item *item = clause->set; item && junction_open(self, &outer); item = item->next) {
    Quantifier inner = {node, clause, junction_of(is_any)};
    const Span span = span_of(self, item);
    compile_span(self, &span, add_member, &inner);
    junction_add(self, &outer, junction_end(self, &inner.junction));
  }
  return junction_end(self, &outer);
}

static Value quantify(Compiler *self, const Node *node, const Clause *clause) {
  if (!clause) return compile(self, node->left);
  const Value value = descend(self) ? quantify_clause(self, node, clause) : constant(0);
  self->depth--;
  return value;
}

/* A list is first tried as a vector. Where its length proves unknown, it is compiled again, to grow as it
 * runs. */
typedef struct {
  const Node *node;
  bool grows, has_failed;
  size_t branches;
  VECTOR(Value) items;
  Register address, list;
} Collector;

static bool collect_member(Compiler *self, Value member, bool is_unrolled, void *user) {
  Collector *collector = user;
  collector->has_failed |= !collector->grows && (!is_unrolled || self->branches != collector->branches);
  member = settled(self, member);
  if (collector->grows)
    emit(self,
         (Instruction){DO_APPEND, .to = collector->address, register_of(self, member), collector->list});
  else
    (void)VECTOR_PUSH(self->context, &collector->items, member);
  return true;
}

static void collect_value(Compiler *self, void *user) {
  Collector *collector = user;
  if (!collector->has_failed) collect_member(self, compile(self, collector->node->left), true, user);
}

static void collect(Compiler *self, Collector *collector) {
  if (collector->node->operation == OP_COLLECT)
    compile_clauses(self, collector->node->clauses, collect_value, collector);
  else if (collector->node->set)
    compile_members(self, collector->node->set, collect_member, collector);
}

Value compile_loop(Compiler *self, const Node *node) {
  if (node->operation == OP_ANY || node->operation == OP_ALL) return quantify(self, node, node->clauses);
  Collector collector = {node, .branches = self->branches};
  const size_t start = here(self);
  collect(self, &collector);
  const size_t first = self->items.count;
  for (size_t i = 0; i < collector.items.count; i++) add_item(self, collector.items.items[i]);
  VECTOR_FREE(self->context, &collector.items);
  if (!collector.has_failed || !is_compiling(self)) return vector_from(self, first, 0);
  take_back(self, start);
  collector = (Collector){node, true, .address = new_registers(self, 1), (Register)self->code->lists.count};
  (void)VECTOR_PUSH(self->context, &self->code->lists, (Words){0});
  emit(self, (Instruction){DO_CLEAR, .to = collector.address, .b = collector.list});
  collect(self, &collector);
  return in_register(collector.address);
}

static Value is_in_item(Compiler *self, Value number, const Item *item) {
  const Value argument = item->argument ? compile(self, item->argument) : constant(0),
              bound = item->bound ? compile(self, item->bound) : constant(INT64_MAX);
  Junction junction = junction_of(item->kind == ITEM_LIST);
  if (item->kind == ITEM_ONE && !item->bound) return compare(self, OP_EQUAL, number, argument);
  if (item->kind == ITEM_RANGE) {
    if (junction_open(self, &junction))
      junction_add(self, &junction, compare(self, OP_AT_LEAST, number, argument));
    if (junction_open(self, &junction))
      junction_add(self, &junction, compare(self, OP_AT_MOST, number, bound));
    return junction_end(self, &junction);
  }
  if (item->kind == ITEM_LIST && argument.is == IS_VECTOR && argument.b <= MARKS) {
    for (size_t i = 0; i < argument.b && junction_open(self, &junction); i++)
      junction_add(self, &junction, compare(self, OP_EQUAL, number, item_of(self, argument, i)));
    return junction_end(self, &junction);
  }
  Item *copy = arena_allocate(self->context, &self->code->nodes, 1, sizeof *copy);
  if (!copy) return constant(0);
  *copy = (Item){item->kind, .argument = operand_node(self, argument, NULL)};
  copy->bound = operand_node(self, bound, NULL);
  return delegate(self, (Node){OP_IN, TYPE_NUMBER, .left = operand_node(self, number, NULL), .set = copy});
}

Value compile_membership(Compiler *self, const Node *node) {
  const Value number = settled(self, compile(self, node->left));
  Junction any = junction_of(true);
  for (const Item *item = node->set; item && junction_open(self, &any); item = item->next)
    junction_add(self, &any, is_in_item(self, number, item));
  return junction_end(self, &any);
}
