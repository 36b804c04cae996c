/* Keeps each form once, and gives its options. */
#include "base/arithmetic.h"
#include "base/sort.h"
#include "shapes/forms/internal.h"

bool forms_open(Forms *forms) {
  return forms->nodes.count || VECTOR_PUSH(forms->context, &forms->nodes, (FormNode){.is_simple = true});
}

void forms_free(Forms *forms) {
  Context *context = forms->context;
  VECTOR_FREE(context, &forms->nodes);
  VECTOR_FREE(context, &forms->options);
  table_free(context, &forms->by_key);
  table_free(context, &forms->results);
  VECTOR_FREE(context, &forms->corners);
  VECTOR_FREE(context, &forms->key);
  VECTOR_FREE(context, &forms->tasks);
  for (size_t side = 0; side < 2; side++) VECTOR_FREE(context, &forms->sides[side]);
  VECTOR_FREE(context, &forms->comparisons);
  VECTOR_FREE(context, &forms->compared);
  forms->drafts = 0;
}

/* The top bit of a Form is kept for the memo of comparisons. */
static Form add_node(Forms *forms, FormNode node) {
  if (forms->nodes.count == INT32_MAX) out_of_memory(forms->context);
  return context_ok(forms->context) && VECTOR_PUSH(forms->context, &forms->nodes, node)
             ? (Form)forms->nodes.count - 1
             : ZERO;
}

static Form keep(Forms *forms, Position key, Form form) {
  return form && table_put(forms->context, &forms->by_key, key, form) ? form : ZERO;
}

/* No other key begins with 0. */
Form form_of_simple(Forms *forms, Simple simple) {
  const Dyadic number = simple.number;
  if (!dyadic_sign(number) && !simple.ups && !simple.nimber) return ZERO;
  const Position key = {
      (const int64_t[]){0, number.whole, (int64_t)number.fraction, simple.ups, simple.nimber}, 5};
  const Form found = (Form)table_get(&forms->by_key, key);
  if (found || !dyadic_fits(forms->context, number)) return found;
  return keep(forms, key, add_node(forms, (FormNode){{number, number}, .simple = simple, .is_simple = true}));
}

Form form_draft(Forms *forms, const FormList sides[2]) {
  FormNode node = {.first = forms->options.count};
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++)
    for (size_t i = 0;
         i < sides[player].count && VECTOR_PUSH(forms->context, &forms->options, sides[player].items[i]);
         i++) {
      const Dyadic stop = form_node(forms, sides[player].items[i])->stops[opponent(player)];
      if (node.counts[player]++ == 0 || sign_of(player) * dyadic_compare(stop, node.stops[player]) > 0)
        node.stops[player] = stop;
    }
  return add_node(forms, node);
}

void form_drop_draft(Forms *forms, Form draft) {
  if (!draft) return;
  forms->options.count = form_node(forms, draft)->first;
  forms->nodes.count -= draft + 1 == forms->nodes.count;
}

static bool is_older(const Form *a, const Form *b, const void *unused) {
  (void)unused;
  return *a < *b;
}

DEFINE_SORT(sort_by_age, Form, is_older)

Form form_intern(Forms *forms, FormList sides[2]) {
  Words *key = &forms->key;
  key->count = 0;
  if (!VECTOR_RESERVE(forms->context, key, 1 + sides[0].count + sides[1].count)) return ZERO;
  key->items[key->count++] = (int64_t)sides[SOLVE_LEFT].count;
  for (size_t side = 0; side < 2; side++) {
    sort_by_age(forms->context, sides[side].items, sides[side].count, NULL);
    for (size_t i = 0; i < sides[side].count; i++) key->items[key->count++] = sides[side].items[i];
  }
  if (!context_ok(forms->context)) return ZERO;
  const Form found = (Form)table_get(&forms->by_key, words_view(key));
  return found ? found : keep(forms, words_view(key), form_draft(forms, sides));
}

/* The canonical options of simple forms, after Winning Ways. With the number x left out, *n is {0, ...,
 * *(n-1)} for both, up-star is {0, * | 0}, and any other k ups and *n is {0 | k - 1 ups and *(n xor 1)}. */
uint64_t form_option_count(const Forms *forms, Form form, Player player) {
  const FormNode *node = form_node(forms, form);
  if (!node->is_simple) return node->counts[player];
  const Simple simple = node->simple;
  if (simple.ups) return simple.ups == sign_of(player) && simple.nimber == 1 ? 2 : 1;
  if (simple.nimber) return (uint64_t)simple.nimber;
  return simple.number.fraction || dyadic_sign(simple.number) == sign_of(player);
}

Form form_option(Forms *forms, Form form, Player player, uint64_t index) {
  const FormNode *node = form_node(forms, form);
  if (!node->is_simple) return forms->options.items[node->first + player * node->counts[SOLVE_LEFT] + index];
  const Simple simple = node->simple;
  if (simple.ups * sign_of(player) < 0)
    return form_of_simple(forms, (Simple){simple.number, simple.ups + sign_of(player), simple.nimber ^ 1});
  if (simple.ups || simple.nimber) return form_of_simple(forms, (Simple){simple.number, 0, (int64_t)index});
  const Dyadic step = simple.number.fraction ? dyadic_unit(simple.number) : dyadic_of(1);
  return form_of_number(
      forms, (player == SOLVE_LEFT ? dyadic_subtract : dyadic_add)(forms->context, simple.number, step));
}

/* Among the options of a nimber, each stands at its own place. */
bool form_has_option(Forms *forms, Form form, Player player, Form option) {
  const uint64_t count = form_option_count(forms, form, player);
  const bool is_simple = form_node(forms, form)->is_simple && form_node(forms, option)->is_simple;
  const uint64_t place = is_simple ? (uint64_t)form_node(forms, option)->simple.nimber : count;
  bool has = place < count && form_option(forms, form, player, place) == option;
  for (uint64_t i = 0; i < count && (i == 0 || !form_node(forms, form)->is_simple); i++)
    has |= form_option(forms, form, player, i) == option;
  return has;
}

void forms_recur(Forms *forms, Recurrence *recurrence, Form a, Form b) {
  Words *tasks = &forms->tasks;
  tasks->count = 0;
  for (forms_ask(forms, a, b); tasks->count && context_work(forms->context, 1);) {
    const int64_t task = VECTOR_LAST(tasks);
    if (recurrence(forms, (Form)(task >> 32), (Form)(task & UINT32_MAX))) tasks->count--;
  }
}
