/* The value of a part is the canonical form of the values of its options. The stack is explicit, as a game
 * may be millions of moves deep. */
#include "base/sort.h"
#include "engine/partisan/partisan.h"

typedef struct {
  Item part;
  bool is_listed;
  size_t options[2]; /* Where each player's begin. */
} Wanted;

typedef struct Valuing {
  VECTOR(Wanted) stack;
  Items options;
  FormList sides[2];
} Valuing;

static bool is_larger(const Wanted *a, const Wanted *b, const void *self) {
  return part_of(self, a->part)->effort > part_of(self, b->part)->effort;
}

DEFINE_SORT(sort_largest_first, Wanted, is_larger)

static void refuse_cycle(Partisan *self, Item again) {
  const Valuing *valuing = self->valuing;
  Parts parts = {0};
  Words line = {0};
  for (size_t i = 0; i <= valuing->stack.count; i++) {
    if (i < valuing->stack.count && !valuing->stack.items[i].is_listed) continue;
    const MetPart *part = part_of(self, i < valuing->stack.count ? valuing->stack.items[i].part : again);
    if (parts_add(self->context, &parts, part->owner, words_of(self, part).words, part->length))
      (void)VECTOR_PUSH(self->context, &line, (int64_t)parts.count - 1);
  }
  check_line_of_play(self->context, &parts, &line);
  parts_free(self->context, &parts);
}

/* The smallest is worked out first. The larger then find most of their options known, and the stack stays
 * low. */
static void open_part(Partisan *self) {
  Valuing *valuing = self->valuing;
  Items *options = &valuing->options;
  Wanted *top = &VECTOR_LAST(&valuing->stack);
  const size_t height = valuing->stack.count, first = options->count;
  top->is_listed = part_of(self, top->part)->is_open = true;
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++) {
    top->options[player] = options->count;
    list_options(self, top->part, player, options);
  }
  for (size_t at = first; at < options->count && context_ok(self->context); at += 1 + options->items[at])
    for (const Item *item = options->items + at + 1; item <= options->items + at + options->items[at]; item++)
      if (!is_valued(self, *item) && part_of(self, *item)->is_open)
        refuse_cycle(self, *item);
      else if (!is_valued(self, *item))
        (void)VECTOR_PUSH(self->context, &valuing->stack, (Wanted){.part = *item});
  sort_largest_first(self->context, valuing->stack.items + height, valuing->stack.count - height, self);
}

static void close_part(Partisan *self, Wanted wanted) {
  Valuing *valuing = self->valuing;
  const Item *options = valuing->options.items;
  valuing->sides[SOLVE_LEFT].count = valuing->sides[SOLVE_RIGHT].count = 0;
  for (size_t at = wanted.options[SOLVE_LEFT]; at < valuing->options.count; at += 1 + options[at]) {
    Form sum = ZERO;
    for (size_t i = 1; i <= options[at]; i++)
      sum = form_sum(self->forms, sum, value_of_item(self, options[at + i]));
    (void)VECTOR_PUSH(self->context, &valuing->sides[at >= wanted.options[SOLVE_RIGHT]], sum);
  }
  MetPart *part = part_of(self, wanted.part);
  part->value = form_of_options(self->forms, valuing->sides);
  part->has_value = context_ok(self->context);
  valuing->options.count = wanted.options[SOLVE_LEFT];
}

bool find_value(Partisan *self, Item part) {
  if (is_valued(self, part)) return true;
  if (!self->valuing) self->valuing = allocate(self->context, 1, sizeof(Valuing));
  Valuing *valuing = self->valuing;
  if (!valuing || !VECTOR_PUSH(self->context, &valuing->stack, (Wanted){.part = part})) return false;
  valuing->options.count = 0;
  while (valuing->stack.count) {
    const Wanted top = VECTOR_LAST(&valuing->stack);
    const bool is_due =
        !is_valued(self, top.part) && context_work(self->context, 1) && context_ok(self->context);
    if (is_due && !top.is_listed) {
      open_part(self);
      continue;
    }
    if (is_due) close_part(self, top);
    part_of(self, top.part)->is_open = false;
    valuing->stack.count--;
  }
  return context_ok(self->context);
}

bool try_value(Partisan *self, Item part, uint64_t work) {
  if (!context_ok(self->context)) return false;
  const Budget budget = budget_begin(self->context, (Limit){work, .is_optional = true});
  find_value(self, part);
  budget_end(self->context, budget);
  context_forgive(self->context, FAULT_LIMIT);
  return is_valued(self, part);
}

void valuing_free(Partisan *self) {
  Valuing *valuing = self->valuing;
  if (!valuing) return;
  VECTOR_FREE(self->context, &valuing->stack);
  VECTOR_FREE(self->context, &valuing->options);
  for (size_t side = 0; side < 2; side++) VECTOR_FREE(self->context, &valuing->sides[side]);
  release(self->context, valuing);
}
