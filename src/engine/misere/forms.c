#include "engine/misere/forms.h"

#include "base/arithmetic.h"
#include "engine/internal.h"

static bool has_option(const MisereForms *self, int64_t form, int64_t option) {
  const Position options = misere_options(self, form);
  size_t low = 0;
  for (size_t high = options.length; low < high;) {
    const size_t middle = (low + high) / 2;
    if (options.words[middle] < option)
      low = middle + 1;
    else
      high = middle;
  }
  return low < options.length && options.words[low] == option;
}

/* Conway's rule: G equals H if it has all the options of H, and each of its others has a move back to H.
 * Where H is the endgame, which the mover has won, the mover must win G too. An option that can move to H has
 * a greater number than any option of H, so those come first. */
static bool simplifies_to(Context *context, const MisereForms *self, Position options, int64_t form) {
  const Position kept = misere_options(self, form);
  if (kept.length >= options.length || options.words[kept.length] <= form ||
      !context_work(context, options.length / 4) ||
      position_compare(kept, (Position){options.words, kept.length}) != 0)
    return false;
  bool meets_proviso = form != ENDGAME;
  for (size_t i = kept.length; i < options.length; i++) {
    if (!has_option(self, options.words[i], form)) return false;
    meets_proviso |= self->forms.items[options.words[i]].misere_value == 0;
  }
  return meets_proviso;
}

static int64_t least_missing(Context *context, MisereForms *self, Position options, bool misere) {
  self->values.count = 0;
  for (size_t i = 0; i < options.length; i++) {
    const MisereForm *option = &self->forms.items[options.words[i]];
    (void)VECTOR_PUSH(context, &self->values, misere ? option->misere_value : option->value);
  }
  return misere && options.length == 0 ? 1 : (int64_t)mex((uint64_t *)self->values.items, self->values.count);
}

/* A game is tame if it, and all that can follow it, has the two values of some position of Nim. */
static MisereForm describe(Context *context, MisereForms *self, Position options) {
  MisereForm form = {self->options.count, options.length,
                     .value = least_missing(context, self, options, false)};
  form.misere_value = least_missing(context, self, options, true);
  form.tameness = form.value == form.misere_value       ? FIRM
                  : form.value + form.misere_value == 1 ? FICKLE
                                                        : WILD;
  for (size_t i = 0; i < options.length; i++) {
    const MisereForm *option = &self->forms.items[options.words[i]];
    form.height = maximum(form.height, option->height + 1);
    if (option->tameness == WILD) form.tameness = WILD;
  }
  return form;
}

/* Room is made first, so that a fault leaves no form that the table lacks. */
static int64_t intern(Context *context, MisereForms *self, Position options) {
  const MisereForm form = describe(context, self, options);
  if (!context_ok(context) || !VECTOR_RESERVE(context, &self->forms, 1) ||
      !VECTOR_RESERVE(context, &self->options, options.length) ||
      (options.length > 0 && !table_put(context, &self->by_options, options, self->forms.count + 1)))
    return NO_FORM;
  words_append(context, &self->options, options);
  self->forms.items[self->forms.count] = form;
  return (int64_t)self->forms.count++;
}

int64_t misere_form(Context *context, MisereForms *self, Words *options) {
  if (!context_work(context, options->count) || !numbers_sort_distinct(context, options)) return NO_FORM;
  if (options->count == 0) return ENDGAME;
  const uint64_t known = table_get(&self->by_options, words_view(options));
  if (known) return (int64_t)known - 1;
  /* The last option is one of those that would move back. */
  const Position candidates = misere_options(self, VECTOR_LAST(options));
  for (size_t i = 0; i < candidates.length; i++)
    if (simplifies_to(context, self, words_view(options), candidates.words[i])) return candidates.words[i];
  return intern(context, self, words_view(options));
}

/* In misère play too, an odd heap is the even one below it plus a star. */
int64_t misere_heap(Context *context, MisereForms *self, int64_t size) {
  while (self->heaps.count <= (size_t)size) {
    const size_t next = self->heaps.count;
    const int64_t form = words_assign(context, &self->scratch, words_view(&self->heaps))
                             ? misere_form(context, self, &self->scratch)
                             : NO_FORM;
    if (form == NO_FORM || !VECTOR_PUSH(context, &self->heaps, form)) return NO_FORM;
    if (next == 1 || next % 2 == 0) continue;
    self->forms.items[form].summands[0] = STAR;
    self->forms.items[form].summands[1] = self->heaps.items[next - 1];
  }
  return self->heaps.items[size];
}

bool misere_forms_begin(Context *context, MisereForms *self) {
  return (self->forms.count > 0 || intern(context, self, (Position){0}) == ENDGAME) &&
         misere_heap(context, self, 1) == STAR;
}

static int64_t recall_sum(const MisereForms *self, int64_t a, int64_t b) {
  const int64_t pair[] = {minimum(a, b), maximum(a, b)};
  return pair[0] == ENDGAME ? pair[1] : (int64_t)table_get(&self->sums, (Position){pair, 2}) - 1;
}

/* Lists the sums that a move in one form leaves. Those that are not known go on the stack. */
static void list_sums(Context *context, MisereForms *self, int64_t moving, int64_t other) {
  const Position options = misere_options(self, moving);
  for (size_t i = 0; i < options.length && context_work(context, 2); i++) {
    const int64_t pair[] = {options.words[i], other}, sum = recall_sum(self, pair[0], other);
    if (sum == NO_FORM)
      words_append(context, &self->pairs, (Position){pair, 2});
    else
      (void)VECTOR_PUSH(context, &self->scratch, sum);
  }
}

/* False where other sums must come first. */
static bool try_sum(Context *context, MisereForms *self, int64_t a, int64_t b) {
  const size_t height = self->pairs.count, known = self->forms.count;
  self->scratch.count = 0;
  list_sums(context, self, a, b);
  list_sums(context, self, b, a);
  const int64_t sum = self->pairs.count == height ? misere_form(context, self, &self->scratch) : NO_FORM;
  if (sum == NO_FORM) return false;
  if (self->forms.count > known) {
    self->forms.items[sum].summands[0] = a;
    self->forms.items[sum].summands[1] = b;
  }
  const int64_t pair[] = {minimum(a, b), maximum(a, b)};
  return table_put(context, &self->sums, (Position){pair, 2}, (uint64_t)sum + 1);
}

int64_t misere_add(Context *context, MisereForms *self, int64_t a, int64_t b) {
  Words *pairs = &self->pairs;
  words_assign(context, pairs, (Position){(const int64_t[]){a, b}, 2});
  while (context_ok(context) && pairs->count > 0) {
    const int64_t x = pairs->items[pairs->count - 2], y = VECTOR_LAST(pairs);
    if (recall_sum(self, x, y) != NO_FORM || try_sum(context, self, x, y)) pairs->count -= 2;
  }
  return context_ok(context) ? recall_sum(self, a, b) : NO_FORM;
}

void misere_forms_free(Context *context, MisereForms *self) {
  Words *const lists[] = {&self->options, &self->heaps, &self->pairs, &self->scratch, &self->values};
  for (size_t i = 0; i < COUNT_OF(lists); i++) VECTOR_FREE(context, lists[i]);
  VECTOR_FREE(context, &self->forms);
  table_free(context, &self->by_options);
  table_free(context, &self->sums);
}
