/* From any options to the canonical form: no dominated option, and no reversible one. */
#include "base/arithmetic.h"
#include "shapes/forms/internal.h"

/* Whether the player likes b at least as much as a. */
static bool is_no_better(Forms *forms, Player player, Form a, Form b, Form draft) {
  return player == SOLVE_LEFT ? draft_is_at_most(forms, a, b, draft) : draft_is_at_most(forms, b, a, draft);
}

static void drop_dominated(Forms *forms, Player player, FormList *list) {
  size_t kept = 0;
  for (size_t next = 0; next < list->count && context_work(forms->context, 1 + kept); next++) {
    const Form option = list->items[next];
    size_t i = 0;
    while (i < kept && !is_no_better(forms, player, option, list->items[i], ZERO)) i++;
    if (i < kept) continue;
    while (i-- > 0)
      if (is_no_better(forms, player, list->items[i], option, ZERO)) list->items[i] = list->items[--kept];
    list->items[kept++] = option;
  }
  list->count = kept;
}

/* Where the numbers end that are better for the player than each option, or confused with it. */
static End end_of(Forms *forms, Player player, const FormList *list) {
  End end = {0};
  for (size_t i = 0; i < list->count; i++) {
    const Dyadic stop = form_node(forms, list->items[i])->stops[opponent(player)];
    if (!end.exists || sign_of(player) * dyadic_compare(stop, end.at) > 0) end = (End){true, false, stop};
  }
  return end;
}

/* The simplicity theorem: the game is the simplest number that no option reaches, if there is any. */
static bool find_number(Forms *forms, const FormList sides[2], Dyadic *number) {
  End ends[] = {end_of(forms, SOLVE_LEFT, &sides[SOLVE_LEFT]),
                end_of(forms, SOLVE_RIGHT, &sides[SOLVE_RIGHT])};
  if (ends[0].exists && ends[1].exists && dyadic_compare(ends[SOLVE_LEFT].at, ends[SOLVE_RIGHT].at) > 0)
    return false;
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++) {
    const Form end = form_of_number(forms, ends[player].at);
    for (size_t i = 0; i < sides[player].count; i++)
      ends[player].is_open |= is_no_better(forms, player, end, sides[player].items[i], ZERO);
  }
  return dyadic_simplest(forms->context, ends[SOLVE_LEFT], ends[SOLVE_RIGHT], number);
}

/* Where the opponent has an answer that is no worse for them than the game, the option gives way to the
 * player's options from there. The game keeps its value, so the draft serves throughout. */
static void bypass_reversible(Forms *forms, Player player, FormList *list, Form draft) {
  const Player other = opponent(player);
  for (size_t next = 0; next < list->count && context_ok(forms->context);) {
    const Form option = list->items[next];
    const uint64_t count = form_option_count(forms, option, other);
    uint64_t i = 0;
    while (i < count && context_work(forms->context, 1) &&
           !is_no_better(forms, player, form_option(forms, option, other, i), draft, draft))
      i++;
    next += i == count;
    if (i == count) continue;
    const Form answer = form_option(forms, option, other, i);
    list->items[next] = list->items[--list->count];
    for (uint64_t j = 0; j < form_option_count(forms, answer, player) && context_work(forms->context, 1);
         j++) {
      const Form further = form_option(forms, answer, player, j);
      size_t place = 0;
      while (place < list->count && list->items[place] != further) place++;
      if (place == list->count) (void)VECTOR_PUSH(forms->context, list, further);
    }
  }
}

/* The least n such that the number plus *n is not among the options. -1 where some option is not of that
 * kind. */
static int64_t mex_of(Forms *forms, const FormList *list, Dyadic number) {
  Words *is_met = &forms->key; /* No key is in hand. */
  if (!VECTOR_RESERVE(forms->context, is_met, list->count + 1)) return -1;
  for (size_t i = 0; i <= list->count; i++) is_met->items[i] = false;
  for (size_t i = 0; i < list->count; i++) {
    const FormNode *node = form_node(forms, list->items[i]);
    if (!node->is_simple || node->simple.ups || dyadic_compare(node->simple.number, number)) return -1;
    is_met->items[minimum(node->simple.nimber, (int64_t)list->count)] |=
        node->simple.nimber < (int64_t)list->count;
  }
  int64_t least = 0;
  while (is_met->items[least]) least++;
  return least;
}

/* Larger nimbers are reversible, so the mex rule needs only that both sides have the same mex. */
static bool find_nimber(Forms *forms, const FormList sides[2], Simple *simple) {
  if (!sides[SOLVE_LEFT].count || !sides[SOLVE_RIGHT].count) return false;
  const Dyadic number = form_node(forms, sides[SOLVE_LEFT].items[0])->stops[SOLVE_LEFT];
  *simple = (Simple){number, 0, mex_of(forms, &sides[SOLVE_LEFT], number)};
  return simple->nimber > 0 && simple->nimber == mex_of(forms, &sides[SOLVE_RIGHT], number);
}

/* For canonical options: whether they are those of ups that favour the player. */
static bool find_ups(Forms *forms, const FormList sides[2], Player player, Simple *simple) {
  const FormList *own = &sides[player], *others = &sides[opponent(player)];
  if (others->count != 1 || !form_node(forms, others->items[0])->is_simple) return false;
  const Simple answer = form_node(forms, others->items[0])->simple;
  const bool is_number = form_is_number(forms, others->items[0]);
  if (answer.ups * sign_of(player) < 0 || own->count != (is_number ? 2U : 1U) ||
      mex_of(forms, own, answer.number) != (int64_t)own->count)
    return false;
  *simple = (Simple){answer.number, 0, answer.nimber ^ 1};
  return (checked_add(answer.ups, sign_of(player), &simple->ups) && simple->ups > INT64_MIN) ||
         refuse_past_64_bits(forms->context);
}

Form form_of_options(Forms *forms, FormList sides[2]) {
  Simple simple = {{0}, 0, 0};
  if (!context_ok(forms->context)) return ZERO;
  if (find_nimber(forms, sides, &simple)) return form_of_simple(forms, simple);
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++)
    drop_dominated(forms, player, &sides[player]);
  if (find_number(forms, sides, &simple.number))
    return context_ok(forms->context) ? form_of_number(forms, simple.number) : ZERO;
  const Form draft = form_draft(forms, sides);
  forms->drafts++;
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++) {
    bypass_reversible(forms, player, &sides[player], draft);
    drop_dominated(forms, player, &sides[player]);
  }
  form_drop_draft(forms, draft);
  if (!context_ok(forms->context)) return ZERO;
  return find_nimber(forms, sides, &simple) || find_ups(forms, sides, SOLVE_LEFT, &simple) ||
                 find_ups(forms, sides, SOLVE_RIGHT, &simple)
             ? form_of_simple(forms, simple)
             : form_intern(forms, sides);
}
