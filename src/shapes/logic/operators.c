/* The operators of arithmetic, on terms. */
#include "shapes/logic/logic.h"

static int64_t operate_on(int64_t x, int64_t y, const void *operation, Context *context) {
  return operate(*(const Operation *)operation, x, y, context);
}

/* A number on a fresh track, which the guard fixes. */
static Quantity fixed_by(Logic *logic, const Automaton *guard, unsigned track, bool is_partial) {
  Quantity term = term_choose(logic, truth_exactly(guard), term_track(logic, track), (Quantity){0});
  term.hidden = track_bit(track);
  term.is_partial = is_partial;
  return term;
}

static Quantity remainder_of(Logic *logic, Quantity term, int64_t modulus) {
  const unsigned rest = logic_track(logic);
  const Truth agrees = term_divisible(logic, term_add(logic, term, -1, term_track(logic, rest)), modulus);
  return fixed_by(
      logic,
      automaton_and(logic->automata, agrees.sure, automaton_between(logic->automata, rest, 0, modulus - 1)),
      rest, term.is_partial);
}

/* A track holds no sign, so the quotient is that track or its negative. */
static Quantity quotient_of(Logic *logic, Quantity term, int64_t divisor) {
  const Quantity zero = term_constant(logic, 0);
  const Truth is_negative = term_compare(logic, term, OP_LESS, zero);
  const unsigned track = logic_track(logic);
  const Quantity size = term_track(logic, track);
  Quantity quotient = term_choose(logic, is_negative, term_add(logic, zero, -1, size), size);
  const Quantity rest = term_add(logic, term, -divisor, quotient);
  const Truth fits = truth_and(logic, term_compare(logic, rest, OP_AT_LEAST, zero),
                               term_compare(logic, rest, OP_LESS, term_constant(logic, divisor)));
  quotient = term_choose(logic, truth_exactly(fits.sure), quotient, (Quantity){0});
  quotient.hidden = track_bit(track);
  quotient.is_partial = term.is_partial;
  return quotient;
}

static Quantity by_constant(Logic *logic, Quantity a, Operation operation, int64_t constant) {
  if (operation != OP_MOD) logic_note_factor(logic, constant);
  if (operation == OP_MULTIPLY) return term_add(logic, term_constant(logic, 0), constant, a);
  if (constant == 0) return (Quantity){.is_partial = true};
  if (constant < 0) return logic_refuse(logic, "divides by a negative number");
  return (operation == OP_MOD ? remainder_of : quotient_of)(logic, a, constant);
}

/* The second term has been spread. */
static Quantity case_by_case(Logic *logic, Quantity a, Operation operation, Quantity b) {
  Quantity result = {0};
  const bool is_partial = a.is_partial || b.is_partial;
  for (const Branch *each = b.cases; each && context_ok(logic->context); each = each->next) {
    const Truth applies = truth_exists(logic, b.hidden, truth_exactly(each->guard));
    result = term_choose(logic, applies, by_constant(logic, a, operation, each->form.constant), result);
  }
  result.is_partial |= is_partial;
  return result;
}

static bool has_only_constants(Quantity term) {
  for (const Branch *each = term.cases; each; each = each->next)
    if (each->form.count) return false;
  return true;
}

Quantity term_operate(Logic *logic, Quantity a, Operation operation, Quantity b) {
  int64_t constant = 0;
  if (operation == OP_ADD || operation == OP_SUBTRACT)
    return term_add(logic, a, operation == OP_ADD ? 1 : -1, b);
  if (has_only_constants(a) && has_only_constants(b))
    return terms_tabulated(logic, a, b, operate_on, &operation);
  if (operation == OP_XOR && logic->automata->numeration == 2) return term_bitwise(logic, a, BITS_XOR, b);
  if (operation == OP_XOR || operation == OP_POWER)
    return term_spread(logic, &a) && term_spread(logic, &b)
               ? terms_tabulated(logic, a, b, operate_on, &operation)
               : logic_refuse(logic,
                              operation == OP_XOR ? "needs xor outside base 2" : "has a power that varies");
  if (term_is_constant(b, &constant)) return by_constant(logic, a, operation, constant);
  if (operation == OP_MULTIPLY && term_spread(logic, &a)) return case_by_case(logic, b, operation, a);
  if (term_spread(logic, &b)) return case_by_case(logic, a, operation, b);
  return logic_refuse(logic, operation == OP_MULTIPLY ? "multiplies two numbers that vary"
                                                      : "divides by a number that varies");
}
