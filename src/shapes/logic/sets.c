/* Membership of the language's sets. No automaton reads primes or divisors, but two can stand on either side:
 * one holds only members, and the other holds them all. */
#include "shapes/logic/logic.h"

#include <string.h>

/* Members up to here are listed. It is past every modulus, so a greater prime shares no factor with one. */
enum { LISTED = 2 * LARGEST_MODULUS_OF_BOUNDS, MOST_CONCRETE = 1 << 16 };

static Truth compare_with(Logic *logic, Quantity term, Operation operation, int64_t number) {
  return term_compare(logic, term, operation, term_constant(logic, number));
}

static bool is_sparse_member(ItemKind kind, int64_t base, int64_t number) {
  return kind == ITEM_PRIMES      ? is_prime(number)
         : kind == ITEM_SQUARES   ? is_square(number)
         : kind == ITEM_FIBONACCI ? is_fibonacci(number)
                                  : is_power(number, base);
}

/* Bit r is set where a member that is not listed may leave the remainder r. Remainders of powers repeat
 * within m steps, and those of Fibonacci numbers within 6m. */
static uint64_t far_remainders(ItemKind kind, int64_t base, int64_t modulus) {
  uint64_t remainders = 0;
  int64_t current = 1, next = 1;
  while (kind == ITEM_POWERS && current <= LISTED) current *= base;
  for (int64_t i = 0; i <= 6 * modulus; i++) {
    const int64_t number = kind == ITEM_PRIMES    ? i
                           : kind == ITEM_SQUARES ? i * i
                                                  : current,
                  sum = current % modulus + next;
    if (kind != ITEM_PRIMES || greatest_common_divisor((uint64_t)i, (uint64_t)modulus) == 1)
      remainders |= UINT64_C(1) << number % modulus;
    current = kind == ITEM_POWERS ? current % modulus * (base % modulus) : next;
    next = sum % modulus;
  }
  return remainders;
}

static Truth bound_sparse(Logic *logic, ItemKind kind, int64_t base, Quantity term) {
  static const char *const NAMES[] = {[ITEM_SQUARES] = "squares",
                                      [ITEM_FIBONACCI] = "Fibonacci numbers",
                                      [ITEM_PRIMES] = "primes",
                                      [ITEM_POWERS] = "powers in another base"};
  Automata *automata = logic->automata;
  int64_t listed[LISTED];
  size_t count = 0;
  for (int64_t number = 1; number <= LISTED; number++)
    if (is_sparse_member(kind, base, number)) listed[count++] = number;
  const Automaton *near = automaton_listed(automata, 0, (Position){listed, count}), *far = &NOTHING;
  for (uint64_t rest = far_remainders(kind, base, logic->modulus); rest; rest &= rest - 1)
    far = automaton_or(
        automata, far,
        automaton_divisible(automata, (Linear){-(int64_t)lowest_bit(rest), 1, {0}, {1}}, logic->modulus));
  far = automaton_and(automata, far, automaton_between(automata, 0, LISTED + 1, INT64_MAX));
  logic->findings.bounded = NAMES[kind];
  return (Truth){terms_among(logic, near, 1, &term).sure,
                 terms_among(logic, automaton_or(automata, near, far), 1, &term).maybe};
}

Truth logic_sparse(Logic *logic, ItemKind kind, int64_t base, Quantity term) {
  const Automata *automata = logic->automata;
  if (kind == ITEM_POWERS && base == 1) return compare_with(logic, term, OP_EQUAL, 1);
  if (kind == ITEM_FIBONACCI && automata->numeration == FIBONACCI)
    return digits_one_and_zeros(logic, term, 1);
  logic_note_factor(logic, base);
  for (size_t step = 1; kind == ITEM_POWERS && automata->numeration != FIBONACCI && step < automata->length;
       step++)
    if (automata->places[step] == base) return digits_one_and_zeros(logic, term, (int64_t)step);
  return bound_sparse(logic, kind, base, term);
}

/* For a number from 1, and a divisor from 1. The sure ones are the factors q of the modulus, and the number
 * over each of those. Any other is at most half of the number, and hands on each such factor that it has. */
static Truth bound_divisors(Logic *logic, Quantity divisor, Quantity number) {
  const Quantity zero = term_constant(logic, 0);
  Truth sure = truth_exactly(&NOTHING),
        maybe = term_compare(logic, term_add(logic, divisor, 1, divisor), OP_AT_MOST, number);
  for (int64_t q = 1; q <= logic->modulus; q++) {
    if (logic->modulus % q) continue;
    const Truth has_factor = term_divisible(logic, number, q);
    sure = truth_or(logic, sure, truth_and(logic, has_factor, compare_with(logic, divisor, OP_EQUAL, q)));
    sure = truth_or(logic, sure, term_compare(logic, term_add(logic, zero, q, divisor), OP_EQUAL, number));
    maybe = truth_and(logic, maybe,
                      truth_or(logic, has_factor, truth_not(logic, term_divisible(logic, divisor, q))));
  }
  logic->findings.bounded = "divisors";
  return (Truth){sure.sure, automaton_or(logic->automata, sure.maybe, maybe.maybe)};
}

/* Nothing is said of a negative number. */
Truth logic_divides(Logic *logic, Quantity divisor, Quantity number) {
  int64_t constant = 0;
  if (term_is_constant(divisor, &constant) && constant > 0) return term_divisible(logic, number, constant);
  const Truth is_negative =
      truth_or(logic, compare_with(logic, divisor, OP_LESS, 0), compare_with(logic, number, OP_LESS, 0));
  Truth truth =
      truth_and(logic, compare_with(logic, divisor, OP_GREATER, 0), bound_divisors(logic, divisor, number));
  truth = truth_and(logic, truth, compare_with(logic, number, OP_GREATER, 0));
  truth = truth_or(logic, truth, compare_with(logic, number, OP_EQUAL, 0));
  return truth_or(logic, truth, (Truth){&NOTHING, is_negative.maybe});
}

/* In another base, the last digit is sure. Any other is a digit, and no more than what comes before the last.
 */
static Truth among_digits(Logic *logic, const Node *call, Quantity digit) {
  const Node *argument = call->left->next;
  const int64_t base = !argument                      ? 10
                       : is_concrete(logic, argument) ? run_operand(argument, logic->machine)
                                                      : 0;
  const Quantity number = logic_term(logic, call->left);
  if (base < 2) logic_refuse(logic, "has digits in a base that varies");
  logic_note_factor(logic, base);
  if (base == logic->automata->numeration) return digits_include(logic, number, digit);
  const Truth is_last =
      term_compare(logic, term_operate(logic, number, OP_MOD, term_constant(logic, base)), OP_EQUAL, digit);
  Truth other =
      truth_and(logic, compare_with(logic, digit, OP_AT_LEAST, 0), compare_with(logic, digit, OP_LESS, base));
  other = truth_and(logic, other, compare_with(logic, number, OP_AT_LEAST, base));
  const Truth is_negative = compare_with(logic, number, OP_LESS, 0);
  logic->findings.bounded = "digits in another base";
  return truth_or(logic, truth_and(logic, is_last, truth_not(logic, is_negative)),
                  (Truth){&NOTHING, truth_or(logic, other, is_negative).maybe});
}

static Truth among_items(Logic *logic, const Node *list, Quantity term) {
  const char *name = list->operation == OP_LIST_CALL ? list->list_function->name : "";
  if (!strcmp(name, "unique") || !strcmp(name, "sort")) return among_items(logic, list->left, term);
  if (!strcmp(name, "digits")) return among_digits(logic, list, term);
  if (list->operation == OP_SHORTHAND && !list->left) return among_items(logic, list->body->node, term);
  Truth truth = truth_exactly(&NOTHING);
  if (list->operation != OP_MEMBERS) logic_refuse(logic, "uses a list that varies");
  for (const Item *item = list->operation == OP_MEMBERS ? list->set : NULL; item; item = item->next)
    truth = truth_or(logic, truth, logic_member(logic, item, term, true));
  return truth;
}

typedef struct {
  Context *context;
  Words signs[2]; /* The sizes of those from 0, and of the negative ones. */
} Listing;

static bool keep_member(int64_t from, int64_t to, void *user) {
  Listing *listing = user;
  return from == to && from != INT64_MIN && listing->signs[from < 0].count < MOST_CONCRETE &&
         VECTOR_PUSH(listing->context, &listing->signs[from < 0], from < 0 ? -from : from);
}

/* False where they are too many to list, or are a run. */
static bool among_concrete(Logic *logic, const Item *item, Quantity term, Truth *truth) {
  const bool is_finite = item->kind == ITEM_LIST ||
                         (item->kind == ITEM_DIVISORS && run_operand(item->argument, logic->machine)) ||
                         (item->bound && (item->kind != ITEM_PRIMES ||
                                          run_operand(item->bound, logic->machine) < MOST_CONCRETE));
  Listing listing = {.context = logic->context};
  const Item alone = {item->kind, item->argument, item->bound, NULL};
  const bool is_listed =
      is_finite && set_each(&alone, logic->machine, INT64_MIN, INT64_MAX, keep_member, &listing);
  for (size_t sign = 0; sign < 2; sign++) {
    Words *sizes = &listing.signs[sign];
    const Quantity size = term_add(logic, term_constant(logic, 0), sign ? -1 : 1, term);
    if (is_listed && sizes->count && numbers_sort(logic->context, sizes->items, sizes->count))
      *truth =
          truth_or(logic, *truth,
                   terms_among(logic, automaton_listed(logic->automata, 0, words_view(sizes)), 1, &size));
    VECTOR_FREE(logic->context, sizes);
  }
  return is_listed;
}

static Truth among_divisors(Logic *logic, const Item *item, Quantity term, bool is_loop) {
  const Quantity number = logic_term(logic, item->argument);
  const Truth truth =
      truth_and(logic, compare_with(logic, term, OP_GREATER, 0), logic_divides(logic, term, number));
  if (!is_loop) return truth;
  /* With a bound, a loop runs up to that for 0, unless it is the greatest of all numbers. */
  const Truth is_zero = compare_with(logic, number, OP_EQUAL, 0),
              is_endless = item->bound
                               ? compare_with(logic, logic_term(logic, item->bound), OP_AT_LEAST, INT64_MAX)
                               : truth_exactly(&EVERYTHING);
  return truth_and(logic, truth, truth_not(logic, truth_and(logic, is_zero, is_endless)));
}

static Truth among_unbounded(Logic *logic, const Item *item, Quantity term, bool is_loop) {
  int64_t base = 0;
  switch (item->kind) {
  case ITEM_ONE: return term_compare(logic, term, OP_EQUAL, logic_term(logic, item->argument));
  case ITEM_RANGE: return term_compare(logic, term, OP_AT_LEAST, logic_term(logic, item->argument));
  case ITEM_LIST: return among_items(logic, item->argument, term);
  case ITEM_DIVISORS: return among_divisors(logic, item, term, is_loop);
  case ITEM_POWERS:
    if (term_is_constant(logic_term(logic, item->argument), &base) && base > 0)
      return logic_sparse(logic, ITEM_POWERS, base, term);
    logic_refuse(logic, "has powers of a base that varies");
    return truth_exactly(&NOTHING);
  default: return logic_sparse(logic, item->kind, 0, term);
  }
}

Truth logic_member(Logic *logic, const Item *item, Quantity term, bool is_loop) {
  const unsigned track = logic->next_track;
  Truth truth = truth_exactly(&NOTHING);
  if (item->kind == ITEM_RANGE || !is_concrete_item(logic, item) ||
      !among_concrete(logic, item, term, &truth)) {
    truth = among_unbounded(logic, item, term, is_loop);
    if (item->bound)
      truth = truth_and(logic, truth, term_compare(logic, term, OP_AT_MOST, logic_term(logic, item->bound)));
  }
  logic->next_track = track;
  return truth;
}
