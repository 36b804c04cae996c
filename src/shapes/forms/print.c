/* The printed form. Each side is sorted by the bytes of its options, which is done without printing them. */
#include "base/arithmetic.h"
#include "base/sort.h"
#include "shapes/forms/internal.h"

#include <stdio.h>
#include <string.h>

enum { SIMPLE_SIZE = DYADIC_SIZE + 2 * NUMBER_SIZE + 4 };

#define LONGEST (UINT64_C(1) << 62)

static const char *count_text(uint64_t count, char buffer[NUMBER_SIZE]) {
  return count > 1 ? write_number((int64_t)count, buffer) : "";
}

/* All of a simple form, with the character after it; and of any other, enough to tell it from those. */
static const char *opening_of(const FormNode *node, char after, char buffer[SIMPLE_SIZE]) {
  if (!node->is_simple) return "{";
  const Simple simple = node->simple;
  char number[DYADIC_SIZE], ups[NUMBER_SIZE], nimber[NUMBER_SIZE];
  (void)snprintf(
      buffer, SIMPLE_SIZE, "%s%s%s%s%s%c",
      dyadic_sign(simple.number) || (!simple.ups && !simple.nimber) ? dyadic_text(simple.number, number) : "",
      simple.ups > 0 ? "^"
      : simple.ups   ? "v"
                     : "",
      count_text(magnitude(simple.ups), ups), simple.nimber ? "*" : "",
      count_text((uint64_t)simple.nimber, nimber), after);
  return buffer;
}

static char after_option(const FormNode *node, size_t index) {
  return (char)(index + 1 == node->counts[SOLVE_LEFT]                               ? '|'
                : index + 1 == node->counts[SOLVE_LEFT] + node->counts[SOLVE_RIGHT] ? '}'
                                                                                    : ',');
}

/* Two forms print alike up to the first options that differ, so it goes down into those. */
static bool prints_earlier(const Form *first, const Form *second, const void *store) {
  const Forms *forms = store;
  const FormNode *a = form_node(forms, *first), *b = form_node(forms, *second);
  char after[] = {'\0', '\0'}, texts[2][SIMPLE_SIZE];
  while (a != b && !a->is_simple && !b->is_simple) {
    const Form *x = forms->options.items + a->first, *y = forms->options.items + b->first;
    size_t i = 0;
    while (x[i] == y[i] && after_option(a, i) == after_option(b, i)) i++;
    after[0] = after_option(a, i);
    after[1] = after_option(b, i);
    a = form_node(forms, x[i]);
    b = form_node(forms, y[i]);
  }
  return a == b ? after[0] < after[1]
                : strcmp(opening_of(a, after[0], texts[0]), opening_of(b, after[1], texts[1])) < 0;
}

DEFINE_SORT(sort_as_printed, Form, prints_earlier)

static uint64_t known_length(const Forms *forms, Form form) {
  const FormNode *node = form_node(forms, form);
  return node->is_simple ? strlen(opening_of(node, '\0', (char[SIMPLE_SIZE]){0})) : node->length;
}

static bool put_in_order(Forms *forms, Form form, Form unused) {
  FormNode *node = &forms->nodes.items[form];
  uint64_t length = 1;
  bool has_all = true;
  (void)unused;
  if (known_length(forms, form)) return true;
  Form *options = forms->options.items + node->first;
  for (size_t i = 0; i < node->counts[SOLVE_LEFT] + node->counts[SOLVE_RIGHT]; i++) {
    const uint64_t own = known_length(forms, options[i]);
    has_all &= own || forms_ask(forms, options[i], ZERO);
    length = length + own < LONGEST ? length + own + 1 : LONGEST;
  }
  if (has_all && sort_as_printed(forms->context, options, node->counts[SOLVE_LEFT], forms) &&
      sort_as_printed(forms->context, options + node->counts[SOLVE_LEFT], node->counts[SOLVE_RIGHT], forms))
    node->length = length;
  return has_all;
}

uint64_t form_length(Forms *forms, Form form) {
  forms_recur(forms, put_in_order, form, ZERO);
  return known_length(forms, form);
}

/* The stack holds what is still to be written: forms, and as negative numbers the characters after them. */
void form_print(Forms *forms, Form form, Text *text) {
  Context *context = forms->context;
  Words *stack = &forms->tasks;
  const uint64_t length = form_length(forms, form);
  if (length >= memory_left(context))
    context_fail(context, FAULT_MEMORY,
                 "the value has %s%" PRIu64 " characters, which is more than --memory allows",
                 length == LONGEST ? "over " : "", length);
  if (!context_ok(context) || !VECTOR_RESERVE(context, text, (size_t)length + 1)) return;
  for ((void)VECTOR_PUSH(context, stack, form); stack->count && context_work(context, 1);) {
    const int64_t next = stack->items[--stack->count];
    const FormNode *node = form_node(forms, next < 0 ? ZERO : (Form)next);
    text_put(context, text,
             next < 0 ? (const char[]){(char)-next, '\0'} : opening_of(node, '\0', (char[SIMPLE_SIZE]){0}));
    for (size_t i = node->is_simple ? 0 : node->counts[SOLVE_LEFT] + node->counts[SOLVE_RIGHT]; i-- > 0;)
      words_append(
          context, stack,
          (Position){(const int64_t[]){-after_option(node, i), forms->options.items[node->first + i]}, 2});
  }
}

static Form only_option(Forms *forms, Form form, Player player) {
  return form_option(forms, form, player, 0);
}

static bool has_two_options(const Forms *forms, Form form) {
  const FormNode *node = form_node(forms, form);
  return !node->is_simple && node->counts[SOLVE_LEFT] + node->counts[SOLVE_RIGHT] == 2;
}

static void print_between(Forms *forms, const char *before, Form form, const char *after, Text *text) {
  text_put(forms->context, text, before);
  form_print(forms, form, text);
  text_put(forms->context, text, after);
}

void form_nickname(Forms *forms, Form form, Text *text) {
  if (!has_two_options(forms, form)) return;
  const Form left = only_option(forms, form, SOLVE_LEFT);
  if (form_node(forms, left)->is_simple && form_negative(forms, form) == form)
    print_between(forms, "+-", left, "", text);
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++) {
    const Form threat = only_option(forms, form, opponent(player));
    if (only_option(forms, form, player) != ZERO || !has_two_options(forms, threat) ||
        only_option(forms, threat, player) != ZERO)
      continue;
    const Form size = only_option(forms, threat, opponent(player));
    if (form_is_number(forms, size))
      print_between(forms, player == SOLVE_LEFT ? "Tiny(" : "Miny(",
                    player == SOLVE_LEFT ? form_negative(forms, size) : size, ")", text);
  }
}
