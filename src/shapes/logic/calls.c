/* The language's functions, on terms. */
#include "shapes/logic/logic.h"

#include <string.h>

static Quantity least_of(Logic *logic, Quantity x, Quantity y) {
  return term_choose(logic, term_compare(logic, x, OP_AT_MOST, y), x, y);
}

static Quantity greatest_of(Logic *logic, Quantity x, Quantity y) {
  return term_choose(logic, term_compare(logic, x, OP_AT_MOST, y), y, x);
}

static Quantity size_of(Logic *logic, Quantity x, Quantity zero) {
  return greatest_of(logic, x, term_add(logic, zero, -1, x));
}
static Quantity nim_sum(Logic *logic, Quantity x, Quantity y) { return term_operate(logic, x, OP_XOR, y); }
static Quantity bit_and(Logic *logic, Quantity x, Quantity y) { return term_bitwise(logic, x, BITS_AND, y); }
static Quantity bit_or(Logic *logic, Quantity x, Quantity y) { return term_bitwise(logic, x, BITS_OR, y); }
static Quantity divides(Logic *logic, Quantity x, Quantity y) {
  return term_of_truth(logic, logic_divides(logic, x, y));
}

static Quantity prime(Logic *logic, Quantity x, Quantity zero) {
  (void)zero;
  return term_of_truth(logic, logic_sparse(logic, ITEM_PRIMES, 0, x));
}

/* As tests, these two also hold of 0. */
static Quantity square(Logic *logic, Quantity x, Quantity zero) {
  return term_of_truth(logic, truth_or(logic, term_compare(logic, x, OP_EQUAL, zero),
                                       logic_sparse(logic, ITEM_SQUARES, 0, x)));
}

static Quantity fibonacci(Logic *logic, Quantity x, Quantity zero) {
  return term_of_truth(logic, truth_or(logic, term_compare(logic, x, OP_EQUAL, zero),
                                       logic_sparse(logic, ITEM_FIBONACCI, 0, x)));
}

static Quantity power(Logic *logic, Quantity x, Quantity y) {
  int64_t base = 0;
  if (!term_is_constant(y, &base) || base < 1) return logic_refuse(logic, "has powers of a base that varies");
  return term_of_truth(logic, logic_sparse(logic, ITEM_POWERS, base, x));
}

static Quantity zeckendorf(Logic *logic, Quantity x, Quantity zero) {
  (void)zero;
  return logic->automata->numeration == FIBONACCI ? digits_last_place(logic, x)
                                                  : logic_refuse(logic, "needs Fibonacci numeration");
}

static Quantity bit(Logic *logic, Quantity x, Quantity y) {
  int64_t index = 0;
  if (!term_is_constant(y, &index) || index < 0 || index > 62)
    return logic_refuse(logic, "has a bit that varies");
  return term_operate(logic, term_operate(logic, x, OP_DIVIDE, term_constant(logic, INT64_C(1) << index)),
                      OP_MOD, term_constant(logic, 2));
}

/* One of a single number is given 0 as its second. */
static const struct Translation {
  const char *name;
  Quantity (*apply)(Logic *logic, Quantity x, Quantity y);
} TRANSLATIONS[] = {{"min", least_of},         {"max", greatest_of},     {"abs", size_of},
                    {"nimsum", nim_sum},       {"bitand", bit_and},      {"bitor", bit_or},
                    {"divides", divides},      {"prime", prime},         {"square", square},
                    {"power", power},          {"fibonacci", fibonacci}, {"bit", bit},
                    {"zeckendorf", zeckendorf}};

static int64_t apply_function(int64_t x, int64_t y, const void *function, Context *context) {
  return ((const Function *)function)->apply(x, y, context);
}

/* Any function can be worked out for terms that take only a few values. */
static Quantity apply(Logic *logic, const Function *function, Quantity x, Quantity y) {
  for (size_t i = 0; i < COUNT_OF(TRANSLATIONS); i++)
    if (!strcmp(function->name, TRANSLATIONS[i].name)) return TRANSLATIONS[i].apply(logic, x, y);
  if (term_spread(logic, &x) && term_spread(logic, &y))
    return terms_tabulated(logic, x, y, apply_function, function);
  context_fail(logic->context, FAULT_PROOF, "uses %s of a number that varies", function->name);
  return x;
}

static bool is_call(const Node *node, const char *name) {
  return node->operation == OP_CALL
             ? !strcmp(node->function->name, name)
             : node->operation == OP_LIST_CALL && !strcmp(node->list_function->name, name);
}

/* The list must be written out, as in max([a, b]). */
static Quantity fold(Logic *logic, const Node *call) {
  const Item *first = call->left->operation == OP_MEMBERS ? call->left->set : NULL;
  Quantity term = {0};
  for (const Item *item = first; item; item = item->next) {
    if (item->kind != ITEM_ONE) return logic_refuse(logic, "uses a list that varies");
    const Quantity next = logic_term(logic, item->argument);
    term = item == first ? next : apply(logic, call->function, term, next);
  }
  return first ? term : logic_refuse(logic, "uses a list that varies");
}

Quantity logic_call(Logic *logic, const Node *call) {
  if (call->operation == OP_FOLD) return fold(logic, call);
  if (is_call(call, "odd") || is_call(call, "even"))
    return term_of_truth(logic, term_compare(logic, logic_remainder(logic, call->left, 2), OP_EQUAL,
                                             term_constant(logic, is_call(call, "odd"))));
  Quantity term = logic_term(logic, call->left);
  if (call->function->arity == 1) return apply(logic, call->function, term, term_constant(logic, 0));
  for (const Node *argument = call->left->next; argument; argument = argument->next)
    term = apply(logic, call->function, term, logic_term(logic, argument));
  return term;
}

static bool is_number(Logic *logic, const Node *node, int64_t number) {
  return is_concrete(logic, node) && run_operand(node, logic->machine) == number;
}

/* Whether it is such a call, whose second argument is the base in which the automata count. */
static bool is_in_own_base(Logic *logic, const Node *node, const char *name) {
  const Node *base = is_call(node, name) ? node->left->next : NULL;
  if (!is_call(node, name) || !is_concrete(logic, base)) return false;
  const int64_t number = base ? run_operand(base, logic->machine) : 10;
  logic_note_factor(logic, number);
  return number > FIBONACCI && number == logic->automata->numeration;
}

/* A count of digits is no term, but its remainder is. */
Quantity logic_remainder(Logic *logic, const Node *node, int64_t modulus) {
  const bool are_zeros = is_in_own_base(logic, node, "valuation"),
             are_ones = is_call(node, "popcount") && logic->automata->numeration == 2;
  if (!(are_zeros || are_ones) || modulus < 1 || modulus > LARGEST_MODULUS_OF_BOUNDS)
    return term_operate(logic, logic_term(logic, node), OP_MOD, term_constant(logic, modulus));
  const Quantity counted = logic_term(logic, node->left);
  Quantity term = {.is_partial = true};
  for (int64_t rest = 0; rest < modulus; rest++)
    term = term_choose(logic, truth_exactly(digits_counted(logic, counted, are_zeros, modulus, rest).sure),
                       term_constant(logic, rest), term);
  return term;
}

/* The operand on the right, where the node is this one operation. Otherwise NULL. */
static const Node *right_of(const Node *node, Operation operation) {
  return node->operation == OP_CHAIN && node->right->operation == operation && !node->right->next
             ? node->right->left
             : NULL;
}

/* The square root of 5 is twice the golden ratio, less 1. */
static bool is_root_of_five(Logic *logic, const Node *node, Quantity *term) {
  const Node *squared = is_call(node, "isqrt") ? right_of(node->left, OP_MULTIPLY) : NULL,
             *two = squared ? right_of(squared, OP_POWER) : NULL;
  if (!two || logic->automata->numeration != FIBONACCI || !is_number(logic, two, 2) ||
      !is_number(logic, node->left->left, 5))
    return false;
  const Quantity zero = term_constant(logic, 0),
                 size = size_of(logic, logic_term(logic, squared->left), zero);
  *term = term_add(logic, digits_golden(logic, term_add(logic, size, 1, size)), -1, size);
  return true;
}

/* These are b^valuation(x, b), digits(x, b)[1] and isqrt(5 * x^2). */
bool logic_of_digits(Logic *logic, const Node *node, Quantity *term) {
  const Node *exponent = right_of(node, OP_POWER);
  if (exponent && is_in_own_base(logic, exponent, "valuation") &&
      is_number(logic, node->left, logic->automata->numeration)) {
    const Quantity number = logic_term(logic, exponent->left);
    *term = term_choose(logic, term_compare(logic, number, OP_UNEQUAL, term_constant(logic, 0)),
                        digits_last_place(logic, number), (Quantity){.is_partial = true});
    return true;
  }
  if (node->operation != OP_ITEM || !is_in_own_base(logic, node->left, "digits") ||
      !is_number(logic, node->right, 1))
    return is_root_of_five(logic, node, term);
  *term = digits_first(logic, logic_term(logic, node->left->left));
  return true;
}
