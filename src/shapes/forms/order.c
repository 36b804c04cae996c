/* A <= B unless some Left option of A is at least B, or some Right option of B is at most A. */
#include "base/arithmetic.h"
#include "shapes/forms/internal.h"

#include <string.h>

typedef struct Comparison {
  Form a, b;
  uint64_t next; /* Among A's Left options, and then B's Right ones. */
} Comparison;

typedef enum { NO, YES, OPEN } Verdict;

enum { LEAST_MEMO = 1 << 8, MOST_MEMO = 1 << 24, MEMO_A_FORM = 8 };

/* Up beats every nimber but star, and two ups beat that too. */
static bool is_simple_at_most(Simple a, Simple b) {
  const int order = dyadic_compare(a.number, b.number);
  if (order || a.ups > b.ups) return order < 0;
  const int64_t nimber = a.nimber ^ b.nimber;
  return a.ups == b.ups ? nimber == 0 : a.ups + 1 < b.ups || nimber != 1;
}

/* The memo forgets where two pairs meet. The draft has a new name each time, since its place is used again.
 */
static uint64_t key_of(const Forms *forms, Form a, Form b, Form draft) {
  const uint64_t name = UINT64_C(1) << 31 | forms->drafts;
  return (draft && a == draft ? name : a) << 32 | (draft && b == draft ? name : b);
}

static uint64_t *slot_of(const Forms *forms, uint64_t key) {
  return forms->compared.items + ((key * UINT64_C(0x9E3779B97F4A7C15) >> 32) & (forms->compared.count - 2));
}

/* Deep forms are few, but many pairs of them are compared. So the memo must also hold all the steps of one
 * comparison. */
static bool fit_memo(Forms *forms, size_t steps) {
  enum { MOST_DRAFTS = 1 << 30 };
  size_t size = forms->compared.count ? forms->compared.count : LEAST_MEMO;
  while (size < MOST_MEMO && size < MEMO_A_FORM * (forms->nodes.count + steps) &&
         size < memory_left(forms->context) / 16 / sizeof(uint64_t))
    size *= 4;
  if (size == forms->compared.count && forms->drafts < MOST_DRAFTS) return true;
  if (!VECTOR_RESERVE(forms->context, &forms->compared, size - forms->compared.count)) return false;
  memset(forms->compared.items, 0, (forms->compared.count = size) * sizeof(uint64_t));
  forms->drafts = 0;
  return true;
}

/* Stops keep the order of games, and decide it where they lie apart. */
static Verdict by_stops(const Forms *forms, Form a, Form b) {
  const FormNode *x = form_node(forms, a), *y = form_node(forms, b);
  if (a == b) return YES;
  if (x->is_simple && y->is_simple) return is_simple_at_most(x->simple, y->simple) ? YES : NO;
  if (dyadic_compare(x->stops[SOLVE_LEFT], y->stops[SOLVE_LEFT]) > 0 ||
      dyadic_compare(x->stops[SOLVE_RIGHT], y->stops[SOLVE_RIGHT]) > 0)
    return NO;
  return dyadic_compare(x->stops[SOLVE_LEFT], y->stops[SOLVE_RIGHT]) < 0 ? YES : OPEN;
}

/* A pair of slots holds a key for which the answer is no, and one for which it is yes. */
static Verdict recall(const Forms *forms, Form a, Form b, Form draft) {
  const Verdict verdict = by_stops(forms, a, b);
  if (verdict != OPEN) return verdict;
  const uint64_t key = key_of(forms, a, b, draft), *slot = slot_of(forms, key);
  return slot[NO] == key ? NO : slot[YES] == key ? YES : OPEN;
}

/* Beside a game that is no number, nobody need move in a number. */
static uint64_t moves_worth_trying(const Forms *forms, Form form, Player player) {
  return form_is_number(forms, form) ? 0 : form_option_count(forms, form, player);
}

/* Gives OPEN where it has put another comparison on the stack. That is asked again, and then found in the
 * memo. */
static Verdict advance(Forms *forms, Form draft) {
  Comparison *top = &VECTOR_LAST(&forms->comparisons);
  const uint64_t lefts = moves_worth_trying(forms, top->a, SOLVE_LEFT),
                 all = lefts + moves_worth_trying(forms, top->b, SOLVE_RIGHT);
  for (; top->next < all && context_work(forms->context, 1); top->next++) {
    const Comparison inner =
        top->next < lefts
            ? (Comparison){top->b, form_option(forms, top->a, SOLVE_LEFT, top->next), 0}
            : (Comparison){form_option(forms, top->b, SOLVE_RIGHT, top->next - lefts), top->a, 0};
    const Verdict verdict = recall(forms, inner.a, inner.b, draft);
    if (verdict == YES) return NO;
    if (verdict == NO) continue;
    (void)VECTOR_PUSH(forms->context, &forms->comparisons, inner);
    return OPEN;
  }
  return YES;
}

bool draft_is_at_most(Forms *forms, Form a, Form b, Form draft) {
  Verdict verdict = by_stops(forms, a, b);
  if (verdict != OPEN || !fit_memo(forms, 0) || (verdict = recall(forms, a, b, draft)) != OPEN)
    return verdict == YES;
  forms->comparisons.count = 0;
  (void)VECTOR_PUSH(forms->context, &forms->comparisons, (Comparison){a, b, 0});
  for (size_t steps = 0; forms->comparisons.count && context_ok(forms->context); steps++) {
    verdict = advance(forms, draft);
    if (verdict == OPEN || !context_ok(forms->context) || !fit_memo(forms, steps)) continue;
    const Comparison done = forms->comparisons.items[--forms->comparisons.count];
    const uint64_t key = key_of(forms, done.a, done.b, draft);
    slot_of(forms, key)[verdict] = key;
  }
  return verdict == YES;
}

bool form_is_at_most(Forms *forms, Form a, Form b) { return draft_is_at_most(forms, a, b, ZERO); }
