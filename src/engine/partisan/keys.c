#include "engine/partisan/keys.h"

/* It was tuned on Clobber, Col and Snort, and is not critical. */
enum { MOST_HANDY_OPTIONS = 16 };

/* A form with many options is harder to search than the position, which may still fall apart. */
static bool is_handy(const Partisan *self, const MetPart *part) {
  const FormNode *node = form_node(self->forms, part->value);
  return node->is_simple || part->is_by_theorem ||
         node->counts[SOLVE_LEFT] + node->counts[SOLVE_RIGHT] <= MOST_HANDY_OPTIONS;
}

/* One whose sum with the rest is past 64 bits stays an item of its own. */
static bool absorb(Partisan *self, Words *key, Form form) {
  if (!form_node(self->forms, form)->is_simple) return false;
  if (!context_ok(self->context)) return true;
  const Form sum = form_sum(self->forms, (Form)key->items[0], form);
  if (context_forgive(self->context, FAULT_LIMIT)) return false;
  key->items[0] = sum;
  return true;
}

void add_to_key(Partisan *self, Words *key, Item item) {
  const MetPart *part = item & IS_PART ? part_of(self, item) : NULL;
  if (part && part->has_value && is_handy(self, part))
    item = item_of_form(value_of_item(self, item));
  else if (part && part->is_own_negative)
    item &= ~(Item)IS_NEGATED;
  if (!(item & IS_PART) && absorb(self, key, form_in(item))) return;
  const bool cancels = may_cancel(self, item);
  const Item negative = negative_of(self, item);
  size_t at = 1;
  while (at < key->count && (key->items[at] != negative || !cancels)) at++;
  if (at < key->count) {
    for (key->count--; at < key->count; at++) key->items[at] = key->items[at + 1];
    return;
  }
  for (key->count++; at > 1 && key->items[at - 1] > item; at--) key->items[at] = key->items[at - 1];
  key->items[at] = item;
}

bool begin_key(Partisan *self, Words *key, size_t room) {
  key->count = 0;
  if (!VECTOR_RESERVE(self->context, key, 1 + room)) return false;
  key->items[key->count++] = ZERO;
  return true;
}

/* Left's stop of a sum is at most the sum of Left's stops. It is at least Left's stop of one term and Right's
 * of all the rest. */
static Ruling judge_by_stops(Partisan *self, Position key) {
  Dyadic most = {0}, least = {0}, gain = {0};
  for (size_t i = 0; i < key.length; i++) {
    const Form form = value_of_item(self, item_at(key, i));
    const Dyadic *stops = form_node(self->forms, form)->stops,
                 gap = dyadic_subtract(self->context, stops[SOLVE_LEFT], stops[SOLVE_RIGHT]);
    most = dyadic_add(self->context, most, stops[SOLVE_LEFT]);
    least = dyadic_add(self->context, least, stops[SOLVE_RIGHT]);
    if (dyadic_compare(gap, gain) > 0) gain = gap;
  }
  least = dyadic_add(self->context, least, gain);
  if (context_forgive(self->context, FAULT_LIMIT)) return OPEN;
  return dyadic_sign(most) < 0 ? LEFT_LOSES : dyadic_sign(least) > 0 ? LEFT_WINS : OPEN;
}

/* Left, moving first, loses A + B exactly where A is at most -B. */
Ruling judge_by_values(Partisan *self, Position key) {
  for (size_t i = 1; i < key.length; i++)
    if (!is_valued(self, item_at(key, i))) return OPEN;
  const size_t first = key.words[0] == ZERO && key.length > 2;
  if (!context_ok(self->context)) return OPEN;
  if (key.length > first + 2) return judge_by_stops(self, key);
  const Form a = value_of_item(self, item_at(key, first)),
             b = key.length > 1 ? value_of_item(self, item_at(key, first + 1)) : ZERO;
  return form_is_at_most(self->forms, a, form_negative(self->forms, b)) ? LEFT_LOSES : LEFT_WINS;
}

void rewrite_key(Partisan *self, Position key, bool negates, Words *result) {
  for (size_t i = 0, count = begin_key(self, result, key.length) ? key.length : 0; i < count; i++)
    add_to_key(self, result, negates ? negative_of(self, item_at(key, i)) : item_at(key, i));
}
