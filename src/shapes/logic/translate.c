/* The walk over an expression. What depends on no track is left to the machine, and so means the same. */
#include "shapes/logic/logic.h"

/* Far less than the machine allows, as these frames are larger. */
enum { DEEPEST_TRANSLATION = 60 };

bool is_concrete_item(Logic *logic, const Item *item) {
  return is_concrete(logic, item->argument) && is_concrete(logic, item->bound);
}

static bool is_concrete_set(Logic *logic, const Set *set) {
  while (set && is_concrete_item(logic, set)) set = set->next;
  return !set;
}

static bool are_concrete(Logic *logic, const Node *nodes) {
  while (nodes && is_concrete(logic, nodes)) nodes = nodes->next;
  return !nodes;
}

static bool are_concrete_clauses(Logic *logic, const Clause *clauses) {
  while (clauses && is_concrete_set(logic, clauses->set) && is_concrete(logic, clauses->expression))
    clauses = clauses->next;
  return !clauses;
}

bool is_concrete(Logic *logic, const Node *node) {
  if (!node) return true;
  if (!context_work(logic->context, 1)) return false;
  switch (node->operation) {
  case OP_SLOT: return !logic->terms[node->number].is_bound;
  case OP_IN:
  case OP_MEMBERS: return is_concrete(logic, node->left) && is_concrete_set(logic, node->set);
  case OP_SHORTHAND: return are_concrete(logic, node->left) && is_concrete(logic, node->body->node);
  case OP_CALL:
  case OP_LIST_CALL: return are_concrete(logic, node->left);
  case OP_COLLECT:
  case OP_ANY:
  case OP_ALL: return is_concrete(logic, node->left) && are_concrete_clauses(logic, node->clauses);
  default: return is_concrete(logic, node->left) && are_concrete(logic, node->right);
  }
}

static bool is_test(const Node *node) {
  const Operation operation = node->operation == OP_CHAIN ? node->right->operation : node->operation;
  return operation == OP_NOT || operation == OP_IN || operation == OP_ANY || operation == OP_ALL ||
         (operation >= OP_IFF && operation <= OP_AT_LEAST);
}

static Quantity term_of_chain(Logic *logic, const Node *chain) {
  const Node *step = chain->right;
  const bool is_remainder = step->operation == OP_MOD && is_concrete(logic, step->left);
  Quantity term = is_remainder ? logic_remainder(logic, chain->left, run_operand(step->left, logic->machine))
                               : logic_term(logic, chain->left);
  for (step = is_remainder ? step->next : step; step; step = step->next)
    term = term_operate(logic, term, step->operation, logic_term(logic, step->left));
  return term;
}

static Quantity term_of_conditional(Logic *logic, const Node *node) {
  if (is_concrete(logic, node->left))
    return logic_term(logic, run_operand(node->left, logic->machine) ? node->right : node->right->next);
  const Truth test = logic_truth(logic, node->left);
  const Quantity then = logic_term(logic, node->right);
  return term_choose(logic, test, then, logic_term(logic, node->right->next));
}

APART static Quantity term_of_shorthand(Logic *logic, const Node *call) {
  Quantity arguments[MOST_ARGUMENTS];
  int64_t count = 0;
  for (const Node *argument = call->left; argument; argument = argument->next)
    arguments[count++] = logic_term(logic, argument);
  for (int64_t i = 0; i < count; i++) logic_bind(logic, call->body->slot + i, arguments[i]);
  const Quantity term = logic_term(logic, call->body->node);
  for (int64_t i = 0; i < count; i++) logic->terms[call->body->slot + i].is_bound = false;
  return term;
}

static int64_t item_of(int64_t list, int64_t index, const void *unused, Context *context) {
  (void)unused;
  return item_at(list_of(list), index) ? *item_at(list_of(list), index)
                                       : no_such_item(context, list_of(list), index);
}

static Quantity term_of_item(Logic *logic, const Node *node) {
  Quantity index = logic_term(logic, node->right);
  if (!is_concrete(logic, node->left) || !term_spread(logic, &index))
    return logic_refuse(logic, "looks into a list that varies");
  return terms_tabulated(logic, logic_term(logic, node->left), index, item_of, NULL);
}

static Quantity term_of_node(Logic *logic, const Node *node) {
  Quantity term = {0};
  if (is_test(node)) return term_of_truth(logic, logic_truth(logic, node));
  if (logic_of_digits(logic, node, &term)) return term;
  switch (node->type == TYPE_NUMBER ? node->operation : OP_MEMBERS) {
  case OP_SLOT: return logic->terms[node->number];
  case OP_NEGATE: return term_add(logic, term_constant(logic, 0), -1, logic_term(logic, node->left));
  case OP_IF: return term_of_conditional(logic, node);
  case OP_CHAIN: return term_of_chain(logic, node);
  case OP_SHORTHAND: return term_of_shorthand(logic, node);
  case OP_ITEM: return term_of_item(logic, node);
  case OP_FOLD:
  case OP_CALL: return logic_call(logic, node);
  default: return logic_refuse(logic, "uses a list that varies");
  }
}

static bool descend(Logic *logic) {
  if (++logic->depth > DEEPEST_TRANSLATION) logic_refuse(logic, "is nested too deeply");
  return context_ok(logic->context);
}

/* The innermost node to fail is the first to be blamed. */
static void ascend(Logic *logic, const Node *node, bool was_ok, const char *was_bounded) {
  Findings *findings = &logic->findings;
  logic->depth--;
  if (was_ok && (!context_ok(logic->context) || findings->bounded != was_bounded) && !findings->place)
    findings->place = node->source;
}

Quantity logic_term(Logic *logic, const Node *node) {
  const char *was_bounded = logic->findings.bounded;
  const bool was_ok = context_ok(logic->context);
  const Quantity term = !descend(logic)            ? (Quantity){0}
                        : is_concrete(logic, node) ? term_constant(logic, run_operand(node, logic->machine))
                                                   : term_of_node(logic, node);
  ascend(logic, node, was_ok, was_bounded);
  return term;
}

/* What the left side has decided is not looked at, as the machine would not look. */
static Truth truth_of_chain(Logic *logic, const Node *chain) {
  if (chain->right->operation >= OP_EQUAL) {
    const Quantity left = logic_term(logic, chain->left);
    return term_compare(logic, left, chain->right->operation, logic_term(logic, chain->right->left));
  }
  Truth truth = logic_truth(logic, chain->left);
  for (const Node *step = chain->right; step; step = step->next) {
    if (step->operation == OP_IMPLIES) truth = truth_not(logic, truth);
    if (step->operation == OP_AND ? truth.maybe == &NOTHING
                                  : step->operation != OP_IFF && truth.sure == &EVERYTHING)
      break;
    const Truth other = logic_truth(logic, step->left);
    if (step->operation == OP_IFF)
      truth =
          truth_or(logic, truth_and(logic, truth, other), truth_not(logic, truth_or(logic, truth, other)));
    else
      truth = (step->operation == OP_AND ? truth_and : truth_or)(logic, truth, other);
  }
  return truth;
}

static Truth truth_of_membership(Logic *logic, const Node *node) {
  const Quantity term = logic_term(logic, node->left);
  Truth truth = truth_exactly(&NOTHING);
  for (const Item *item = node->set; item && context_ok(logic->context); item = item->next)
    truth = truth_or(logic, truth, logic_member(logic, item, term, false));
  return truth;
}

/* `all` holds where there is no exception. */
typedef struct {
  const Node *node;
  Truth found;
} Quantifier;

static void add_witnesses(Logic *logic, Way way, void *user) {
  Quantifier *self = user;
  Truth body = logic_truth(logic, self->node->left);
  if (self->node->operation == OP_ALL) body = truth_not(logic, body);
  self->found =
      truth_or(logic, self->found, truth_exists(logic, way.loops, truth_and(logic, way.guard, body)));
}

static Truth truth_of_node(Logic *logic, const Node *node) {
  if (!is_test(node))
    return term_compare(logic, logic_term(logic, node), OP_UNEQUAL, term_constant(logic, 0));
  if (node->operation == OP_NOT) return truth_not(logic, logic_truth(logic, node->left));
  if (node->operation == OP_IN) return truth_of_membership(logic, node);
  if (node->operation == OP_CHAIN) return truth_of_chain(logic, node);
  Quantifier quantifier = {node, truth_exactly(&NOTHING)};
  logic_each_way(logic, node->clauses, (Way){truth_exactly(&EVERYTHING), 0}, add_witnesses, &quantifier);
  return node->operation == OP_ALL ? truth_not(logic, quantifier.found) : quantifier.found;
}

Truth logic_truth(Logic *logic, const Node *node) {
  const char *was_bounded = logic->findings.bounded;
  const bool was_ok = context_ok(logic->context);
  const unsigned track = logic->next_track;
  const Truth truth = !descend(logic) ? truth_exactly(&NOTHING)
                      : is_concrete(logic, node)
                          ? truth_exactly(run_operand(node, logic->machine) ? &EVERYTHING : &NOTHING)
                          : truth_of_node(logic, node);
  logic->next_track = track;
  ascend(logic, node, was_ok, was_bounded);
  return truth;
}
