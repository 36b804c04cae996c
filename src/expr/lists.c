/* The functions of lists and grids. None changes its arguments. */
#include "base/arithmetic.h"
#include "expr/syntax.h"

#include <string.h>

int64_t empty_list(void) {
  static const int64_t EMPTY[LIST_HEADER] = {0};
  return list_value(EMPTY);
}

int64_t *new_list(Machine *machine, size_t length, int64_t columns) {
  int64_t *list = context_ok(machine->context)
                      ? pool_take(machine->context, &machine->scope->passing, LIST_HEADER + length)
                      : NULL;
  if (!list || !context_work(machine->context, length)) return NULL;
  list[LIST_LENGTH] = (int64_t)length;
  list[LIST_COLUMNS] = columns;
  return list;
}

void write_value(Context *context, Text *text, Type type, int64_t value) {
  if (type == TYPE_NUMBER) {
    text_number(context, text, value);
    return;
  }
  const Position items = list_items(value);
  const size_t columns = (size_t)list_of(value)[LIST_COLUMNS];
  text_put(context, text, columns ? "" : "[");
  for (size_t i = 0; i < items.length; i++) {
    const bool is_bracketed = columns && (items.words[i] < 0 || items.words[i] > 9);
    text_put(context, text, i == 0 ? "" : !columns ? "," : i % columns ? "" : "/");
    text_print(context, text, is_bracketed ? "(%" PRId64 ")" : "%" PRId64, items.words[i]);
  }
  text_put(context, text, columns ? "" : "]");
}

int64_t no_such_item(Context *context, const int64_t *list, int64_t index) {
  return context_fail(context, FAULT_INPUT,
                      "index %" PRId64 " is out of range, as the list has %" PRId64
                      " items, counted from 1; guard it with 'if' or 'and'",
                      index, list[LIST_LENGTH]);
}

static int64_t or_empty(const int64_t *list) { return list ? list_value(list) : empty_list(); }

static int64_t *copy_of(Position items, int64_t columns, Machine *machine) {
  int64_t *list = new_list(machine, items.length, columns);
  if (list) memcpy(list + LIST_HEADER, items.words, items.length * sizeof *list);
  return list;
}

/* The items of the first argument, which are about to be gone through. */
static Position first_items(Position arguments, Machine *machine) {
  machine->context->work += list_items(arguments.words[0]).length;
  return list_items(arguments.words[0]);
}

static int64_t length_of(Position arguments, Machine *unused) {
  (void)unused;
  return list_of(arguments.words[0])[LIST_LENGTH];
}

static int64_t cols_of(Position arguments, Machine *unused) {
  (void)unused;
  return list_of(arguments.words[0])[LIST_COLUMNS];
}

static int64_t rows_of(Position arguments, Machine *unused) {
  return length_of(arguments, unused) / maximum(cols_of(arguments, unused), 1);
}

static int64_t sum_of(Position arguments, Machine *machine) {
  const Position items = first_items(arguments, machine);
  int64_t sum = 0;
  for (size_t i = 0; i < items.length; i++)
    if (!checked_add(sum, items.words[i], &sum)) return overflow(machine->context);
  return sum;
}

static int64_t count_of(Position arguments, Machine *machine) {
  const Position items = first_items(arguments, machine);
  const int64_t sought = arguments.length > 1 ? arguments.words[1] : 0;
  int64_t count = 0;
  for (size_t i = 0; i < items.length; i++) count += items.words[i] == sought;
  return count;
}

static int64_t all_of(Position arguments, Machine *machine) { return count_of(arguments, machine) == 0; }
static int64_t any_of(Position arguments, Machine *machine) {
  return count_of(arguments, machine) < length_of(arguments, machine);
}

static int64_t index_of(Position arguments, Machine *machine) {
  const Position items = first_items(arguments, machine);
  for (size_t i = 0; i < items.length; i++)
    if (items.words[i] == arguments.words[1]) return (int64_t)i + 1;
  return 0;
}

static int64_t *sorted_copy(Position arguments, Machine *machine) {
  int64_t *list = copy_of(list_items(arguments.words[0]), 0, machine);
  return list && numbers_sort(machine->context, list + LIST_HEADER, (size_t)list[LIST_LENGTH]) ? list : NULL;
}

static int64_t sort(Position arguments, Machine *machine) {
  return or_empty(sorted_copy(arguments, machine));
}

static int64_t unique(Position arguments, Machine *machine) {
  int64_t *list = sorted_copy(arguments, machine), kept = 0;
  if (!list) return empty_list();
  int64_t *items = list + LIST_HEADER;
  for (int64_t i = 0; i < list[LIST_LENGTH]; i++)
    if (i == 0 || items[i] != items[kept - 1]) items[kept++] = items[i];
  list[LIST_LENGTH] = kept;
  return list_value(list);
}

static int64_t reverse(Position arguments, Machine *machine) {
  const Position items = list_items(arguments.words[0]);
  int64_t *list = new_list(machine, items.length, 0);
  for (size_t i = 0; list && i < items.length; i++) list[LIST_HEADER + i] = items.words[items.length - 1 - i];
  return or_empty(list);
}

static int64_t slice(Position arguments, Machine *machine) {
  const Position items = list_items(arguments.words[0]);
  const int64_t from = maximum(arguments.words[1], 1),
                to = minimum(arguments.words[2], (int64_t)items.length);
  return from > to
             ? empty_list()
             : or_empty(copy_of((Position){items.words + from - 1, (size_t)(to - from + 1)}, 0, machine));
}

static int64_t put(Position arguments, Machine *machine) {
  const int64_t *old = list_of(arguments.words[0]), *at = arguments.words + 1;
  const int64_t *place = arguments.length == 3 ? item_at(old, at[0]) : cell_at(old, at[0], at[1]);
  if (!place && arguments.length == 3) no_such_item(machine->context, old, at[0]);
  if (!place)
    context_fail(machine->context, FAULT_INPUT,
                 "row %" PRId64 ", column %" PRId64 " is off the grid; guard it with 'if'", at[0], at[1]);
  int64_t *list = place ? copy_of(list_items(arguments.words[0]), old[LIST_COLUMNS], machine) : NULL;
  if (list) list[place - old] = arguments.words[arguments.length - 1];
  return or_empty(list);
}

static int64_t drop(Position arguments, Machine *machine) {
  const Position items = list_items(arguments.words[0]);
  int64_t *list = new_list(machine, items.length, 0), kept = 0;
  if (!list) return empty_list();
  int64_t *is_dropped = memset(list + LIST_HEADER, 0, items.length * sizeof *list);
  for (size_t i = 1; i < arguments.length; i++)
    if (item_at(list, arguments.words[i]))
      is_dropped[arguments.words[i] - 1] = true;
    else
      no_such_item(machine->context, list, arguments.words[i]);
  for (size_t i = 0; i < items.length; i++)
    if (!is_dropped[i]) list[LIST_HEADER + kept++] = items.words[i];
  list[LIST_LENGTH] = kept;
  return list_value(list);
}

static int64_t remove_items(Position arguments, Machine *machine) {
  int64_t *list = copy_of(list_items(arguments.words[0]), 0, machine);
  for (size_t i = 1; list && i < arguments.length; i++) {
    const int64_t index =
        index_of((Position){(const int64_t[]){list_value(list), arguments.words[i]}, 2}, machine);
    if (index == 0)
      context_fail(machine->context, FAULT_INPUT, "the list has no %" PRId64 " to remove; guard it with 'if'",
                   arguments.words[i]);
    else
      memmove(list + LIST_HEADER + index - 1, list + LIST_HEADER + index,
              (size_t)(list[LIST_LENGTH]-- - index) * sizeof *list);
  }
  return or_empty(list);
}

static int64_t digits(Position arguments, Machine *machine) {
  const int64_t base = arguments.length > 1 ? arguments.words[1] : 10;
  int64_t rest = arguments.words[0], found[64];
  size_t first = COUNT_OF(found);
  if (rest < 0 || base < 2)
    context_fail(machine->context, FAULT_INPUT,
                 "digits(x,base) needs x >= 0 and base >= 2; guard it with 'if'");
  else
    for (; rest > 0 || first == COUNT_OF(found); rest /= base) found[--first] = rest % base;
  return or_empty(copy_of((Position){found + first, COUNT_OF(found) - first}, 0, machine));
}

static int64_t number_of(Position arguments, Machine *machine) {
  const Position items = first_items(arguments, machine);
  int64_t number = 0;
  for (size_t i = 0; i < items.length; i++)
    if (!checked_multiply(number, arguments.length > 1 ? arguments.words[1] : 10, &number) ||
        !checked_add(number, items.words[i], &number))
      return overflow(machine->context);
  return number;
}

static int64_t grid(Position arguments, Machine *machine) {
  const int64_t rows = arguments.words[0], cols = arguments.words[1];
  const Position items = arguments.length > 2 ? list_items(arguments.words[2]) : (Position){0};
  if (rows < 1 || cols < 1 || cols > MOST_CELLS / rows)
    context_fail(machine->context, FAULT_INPUT,
                 "a grid cannot be %" PRId64 "x%" PRId64 "; give it from 1 to 65,536 cells", rows, cols);
  else if (items.words && (int64_t)items.length != rows * cols)
    context_fail(machine->context, FAULT_INPUT, "this grid needs %" PRId64 " items, and the list has %zu",
                 rows * cols, items.length);
  int64_t *list = context_ok(machine->context) ? new_list(machine, (size_t)(rows * cols), cols) : NULL;
  for (int64_t i = 0; list && i < rows * cols; i++) list[LIST_HEADER + i] = items.words ? items.words[i] : 0;
  return or_empty(list);
}

/* Union and find, on items that point at a lower one or at themselves, from 1. */
static int64_t root_of(int64_t *labels, int64_t item) {
  while (labels[item] != item) item = labels[item] = labels[labels[item]];
  return item;
}

static void unite(int64_t *labels, int64_t a, int64_t b) {
  a = root_of(labels, a);
  b = root_of(labels, b);
  labels[maximum(a, b)] = minimum(a, b);
}

static int64_t *new_labels(Machine *machine, int64_t count, int64_t columns) {
  int64_t *list = new_list(machine, (size_t)count, columns);
  for (int64_t i = 0; list && i < count; i++) list[LIST_HEADER + i] = i + 1;
  return list;
}

static int64_t finish_labels(int64_t *list) {
  for (int64_t i = 0; i < list[LIST_LENGTH]; i++)
    list[LIST_HEADER + i] = root_of(list + LIST_HEADER - 1, i + 1);
  return list_value(list);
}

static int64_t groups(Position arguments, Machine *machine) {
  static const int64_t STEPS[][2] = {{0, 1}, {1, 0}, {1, -1}, {1, 1}};
  const int64_t *cells = list_of(arguments.words[0]), neighbours = arguments.words[1],
                rows = rows_of(arguments, machine);
  if (neighbours != 4 && neighbours != 6 && neighbours != 8)
    context_fail(machine->context, FAULT_INPUT, "groups(g,n) needs 4, 6 or 8 neighbours");
  int64_t *list = new_labels(machine, cells[LIST_LENGTH], cells[LIST_COLUMNS]);
  if (!list) return empty_list();
  for (int64_t row = 1; row <= rows; row++)
    for (int64_t column = 1; column <= cells[LIST_COLUMNS]; column++)
      for (size_t i = 0; i < COUNT_OF(STEPS) && (int64_t)i < neighbours / 2; i++) {
        const int64_t *here = cell_at(cells, row, column),
                      *there = cell_at(cells, row + STEPS[i][0], column + STEPS[i][1]);
        if (here && there && *here == *there)
          unite(list + LIST_HEADER - 1, here - cells - LIST_HEADER + 1, there - cells - LIST_HEADER + 1);
      }
  return finish_labels(list);
}

static int64_t components(Position arguments, Machine *machine) {
  const Position us = list_items(arguments.words[1]), vs = list_items(arguments.words[2]);
  if (us.length != vs.length)
    context_fail(machine->context, FAULT_INPUT, "components(n,us,vs) needs two lists of one length");
  int64_t *list = new_labels(machine, maximum(arguments.words[0], 0), 0);
  if (!list) return empty_list();
  for (size_t i = 0; i < us.length && context_work(machine->context, 1); i++)
    if (item_at(list, us.words[i]) && item_at(list, vs.words[i]))
      unite(list + LIST_HEADER - 1, us.words[i], vs.words[i]);
    else
      context_fail(machine->context, FAULT_INPUT, "components(n,us,vs) needs vertices from 1 to n");
  return finish_labels(list);
}

const ListFunction LIST_FUNCTIONS[] = {
    {"len", "(xs)", "c", TYPE_NUMBER, length_of},
    {"sum", "(xs)", "c", TYPE_NUMBER, sum_of},
    {"any", "(xs)", "c", TYPE_NUMBER, any_of},
    {"all", "(xs)", "c", TYPE_NUMBER, all_of},
    {"count", "(xs,x)", "cn", TYPE_NUMBER, count_of},
    {"index", "(xs,x)", "ln", TYPE_NUMBER, index_of},
    {"sort", "(xs)", "c", TYPE_LIST, sort},
    {"unique", "(xs)", "c", TYPE_LIST, unique},
    {"reverse", "(xs)", "l", TYPE_LIST, reverse},
    {"slice", "(xs,i,j)", "lnn", TYPE_LIST, slice},
    {"put", "(xs,i,x)", "lnn", TYPE_LIST, put},
    {"put", "(g,r,c,x)", "gnnn", TYPE_GRID, put},
    {"drop", "(xs,i,...)", "ln+", TYPE_LIST, drop},
    {"remove", "(xs,x,...)", "ln+", TYPE_LIST, remove_items},
    {"digits", "(x)", "n", TYPE_LIST, digits},
    {"digits", "(x,base)", "nn", TYPE_LIST, digits},
    {"number", "(xs)", "l", TYPE_NUMBER, number_of},
    {"number", "(xs,base)", "ln", TYPE_NUMBER, number_of},
    {"grid", "(R,C)", "nn", TYPE_GRID, grid},
    {"grid", "(R,C,xs)", "nnl", TYPE_GRID, grid},
    {"rows", "(g)", "g", TYPE_NUMBER, rows_of},
    {"cols", "(g)", "g", TYPE_NUMBER, cols_of},
    {"groups", "(g,n)", "gn", TYPE_GRID, groups},
    {"components", "(n,us,vs)", "nll", TYPE_LIST, components},
    {0},
};
