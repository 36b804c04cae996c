/* Sums, negatives and ordinal sums. Each is known in closed form or from the memo, or else follows from those
 * of the options. */
#include "base/arithmetic.h"
#include "shapes/forms/internal.h"

typedef bool Known(Forms *forms, Form a, Form b, Form *result);

static bool recall(const Forms *forms, ResultKind kind, Form a, Form b, Form *result) {
  const uint64_t found = table_get(&forms->results, RESULT_KEY(kind, a, b));
  *result = found ? (Form)(found - 1) : ZERO;
  return found;
}

/* Makes the form of the options that were gathered. Always true. */
static bool keep(Forms *forms, ResultKind kind, Form a, Form b) {
  const Form form = form_of_options(forms, forms->sides);
  if (context_ok(forms->context))
    table_put(forms->context, &forms->results, RESULT_KEY(kind, a, b), form + 1);
  return true;
}

/* Adds to one side the result for each of the player's options in `a`. Gives whether all were known. */
static bool gather(Forms *forms, Known *known, Form a, Form b, Player player, FormList *side) {
  bool has_all = true;
  for (uint64_t i = 0; i < form_option_count(forms, a, player) && context_work(forms->context, 1); i++) {
    const Form option = form_option(forms, a, player, i);
    Form result = ZERO;
    has_all &= known(forms, option, b, &result) ? VECTOR_PUSH(forms->context, side, result)
                                                : forms_ask(forms, option, b);
  }
  return has_all && context_ok(forms->context);
}

static Form work_out(Forms *forms, Known *known, Recurrence *recurrence, Form a, Form b) {
  Form result = ZERO;
  if (known(forms, a, b, &result)) return result;
  forms_recur(forms, recurrence, a, b);
  return context_ok(forms->context) && known(forms, a, b, &result) ? result : ZERO;
}

static bool known_sum(Forms *forms, Form a, Form b, Form *sum) {
  const FormNode *x = form_node(forms, a), *y = form_node(forms, b);
  *sum = a == ZERO ? b : b == ZERO ? a : ZERO;
  if (a == ZERO || b == ZERO || x->negative == b) return true;
  if (!x->is_simple || !y->is_simple) return recall(forms, OF_A_SUM, a < b ? a : b, a < b ? b : a, sum);
  Simple simple = {dyadic_add(forms->context, x->simple.number, y->simple.number), 0,
                   x->simple.nimber ^ y->simple.nimber};
  if (!checked_add(x->simple.ups, y->simple.ups, &simple.ups) || simple.ups == INT64_MIN)
    refuse_past_64_bits(forms->context);
  if (context_ok(forms->context)) *sum = form_of_simple(forms, simple);
  return true;
}

/* A number only shifts the options of a game that is no number. Those of the hotter game come first, as they
 * soon dominate the rest. */
static bool find_sum(Forms *forms, Form a, Form b) {
  const Form terms[] = {form_node(forms, a)->is_simple ? b : a, form_node(forms, a)->is_simple ? a : b};
  bool has_all = true;
  if (known_sum(forms, a, b, &(Form){ZERO})) return true;
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++) {
    forms->sides[player].count = 0;
    for (size_t i = 0; i < 2 && !form_is_number(forms, terms[i]); i++)
      has_all &= gather(forms, known_sum, terms[i], terms[1 - i], player, &forms->sides[player]);
  }
  return has_all && keep(forms, OF_A_SUM, a < b ? a : b, a < b ? b : a);
}

Form form_sum(Forms *forms, Form a, Form b) { return work_out(forms, known_sum, find_sum, a, b); }

static void pair_up(Forms *forms, Form form, Form negative) {
  if (!context_ok(forms->context)) return;
  forms->nodes.items[form].negative = negative;
  forms->nodes.items[negative].negative = form;
}

static bool known_negative(Forms *forms, Form form, Form unused, Form *negative) {
  const FormNode *node = form_node(forms, form);
  (void)unused;
  *negative = node->negative;
  if (*negative || !node->is_simple) return *negative;
  *negative = form_of_simple(
      forms, (Simple){dyadic_negative(node->simple.number), -node->simple.ups, node->simple.nimber});
  pair_up(forms, form, *negative);
  return true;
}

/* The negative of a canonical form is canonical. */
static bool find_negative(Forms *forms, Form form, Form unused) {
  bool has_all = true;
  if (form_node(forms, form)->negative) return true;
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++) {
    forms->sides[opponent(player)].count = 0;
    has_all &= gather(forms, known_negative, form, unused, player, &forms->sides[opponent(player)]);
  }
  if (has_all) pair_up(forms, form, form_intern(forms, forms->sides));
  return has_all;
}

Form form_negative(Forms *forms, Form form) {
  return work_out(forms, known_negative, find_negative, form, ZERO);
}

/* 1:x is (x + p) / 2^(p - 1), for the least p from 1 with x + p at least 1: Berlekamp's rule for a stalk. */
static Dyadic number_on_one(Context *context, Dyadic number) {
  const int64_t below = minimum(number.whole, 0);
  Dyadic result = dyadic_add(context, (Dyadic){number.whole - below, number.fraction}, dyadic_of(1));
  for (int64_t i = below; i < 0 && context_ok(context); i++) result = dyadic_half(context, result);
  return result;
}

static bool known_on_base(Forms *forms, Form form, Form base, Form *result) {
  const FormNode *node = form_node(forms, form);
  const Simple simple = node->is_simple ? node->simple : (Simple){.ups = 1};
  if (base == FOR_EITHER && !dyadic_sign(simple.number) && !simple.ups && simple.nimber < INT64_MAX)
    *result = form_of_nimber(forms, simple.nimber + 1);
  else if (base == FOR_LEFT && form_is_number(forms, form))
    *result = form_of_number(forms, number_on_one(forms->context, simple.number));
  else if (base == FOR_RIGHT && form_is_number(forms, form))
    *result =
        form_of_number(forms, dyadic_negative(number_on_one(forms->context, dyadic_negative(simple.number))));
  else
    return recall(forms, OF_A_BASE, form, base, result);
  return true;
}

/* By the colon principle only the value of what stands on the base matters. */
static bool find_on_base(Forms *forms, Form form, Form base) {
  bool has_all = true;
  if (known_on_base(forms, form, base, &(Form){ZERO})) return true;
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++) {
    forms->sides[player].count = 0;
    if (base >> player & 1) (void)VECTOR_PUSH(forms->context, &forms->sides[player], ZERO);
    has_all &= gather(forms, known_on_base, form, base, player, &forms->sides[player]);
  }
  return has_all && keep(forms, OF_A_BASE, form, base);
}

Form form_on_base(Forms *forms, Base base, Form form) {
  return work_out(forms, known_on_base, find_on_base, form, base);
}
