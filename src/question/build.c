/* From the values of a row's variables to the sum that it asks about. */
#include "base/platform.h"
#include "question/answer.h"

APART static bool refuse_number(Context *context, const Summand *summand, size_t index, int64_t number) {
  const solve_parameter *parameter = &summand->game->base.parameters[index];
  const bool is_bare = parameter->flags & SOLVE_POSITIONAL;
  const char *dashes = is_bare ? "" : "--", *name = is_bare ? summand->game->base.name : parameter->name;
  for (size_t back = 1; back <= 2 && back <= index; back++)
    if (parameter[-(ptrdiff_t)back].kind == SOLVE_BOARD && summand->arguments[index - back].given)
      return context_fail(context, FAULT_NO_POSITION,
                          "--%s %.*s: a side of %" PRId64 " is too small; give %" PRId64 " or more",
                          parameter[-(ptrdiff_t)back].name, QUOTED, summand->arguments[index - back].word,
                          number, parameter->least);
  if (number > LARGEST_NUMBER)
    return context_fail(context, FAULT_LIMIT, "%s%s: %" PRId64 " is past the limit; numbers go up to 10^18",
                        dashes, name, number);
  return context_fail(context, FAULT_NO_POSITION, "%s%s: %" PRId64 " is too small; give %" PRId64 " or more",
                      dashes, name, number, parameter->least);
}

static bool check_number(Context *context, const Summand *summand, size_t index, int64_t number) {
  return (number >= summand->game->base.parameters[index].least && number <= LARGEST_NUMBER) ||
         refuse_number(context, summand, index, number);
}

typedef struct {
  Context *context;
  Words *numbers;
} NumberList;

static bool list_run(int64_t from, int64_t to, void *user) {
  const NumberList *list = user;
  if (list->numbers->count > MOST_NUMBERS ||
      (uint64_t)to - (uint64_t)from >= MOST_NUMBERS - list->numbers->count)
    return context_fail(list->context, FAULT_LIMIT, "a list is past the limit of 10^6 numbers; give fewer");
  for (int64_t i = 0; i <= to - from; i++)
    if (!VECTOR_PUSH(list->context, list->numbers, from + i)) return false;
  return true;
}

static void add_list(Rows *rows, const Summand *summand, size_t index, const Set *list) {
  Context *context = rows->machine.context;
  Words *numbers = &summand->bindings[index].numbers;
  size_t next = numbers->count;
  set_each(list, &rows->machine, INT64_MIN, INT64_MAX, list_run, &(NumberList){context, numbers});
  for (; next < numbers->count; next++) check_number(context, summand, index, numbers->items[next]);
}

static void fill_numbers(Rows *rows, const Summand *summand, size_t index) {
  Context *context = rows->machine.context;
  Binding *binding = &summand->bindings[index];
  Words *numbers = &binding->numbers;
  numbers->count = 0;
  if (binding->list) add_list(rows, summand, index, binding->list);
  for (size_t i = 0; i < binding->entries.count; i++) {
    const Entry entry = binding->entries.items[i];
    if (entry.name >= 0 && !VECTOR_PUSH(context, numbers, entry.name)) return;
    if (!entry.list) {
      const int64_t number = rows->machine.slots[entry.slot];
      if (VECTOR_PUSH(context, numbers, number)) check_number(context, summand, index, number);
      continue;
    }
    if (!words_append(context, numbers, (Position){(const int64_t[]){LIST_FOLLOWS, 0, 0}, 1 + LIST_HEADER}))
      return;
    const size_t first = numbers->count;
    add_list(rows, summand, index, entry.list);
    numbers->items[first - LIST_HEADER + LIST_LENGTH] = (int64_t)(numbers->count - first);
  }
  summand->arguments[index].numbers = words_view(numbers);
}

static void fill_set(Rows *rows, const Summand *summand, size_t index) {
  Scope *scope = &rows->question->scope;
  Binding *binding = &summand->bindings[index];
  if (binding->is_fixed) return;
  const size_t uses = scope->uses;
  binding->word.count = 0;
  substitute(scope, binding->text, rows->machine.slots,
             summand->game->base.parameters[index].kind == PARAMETER_RELATION ? "ab" : "", &binding->word);
  binding->is_fixed = scope->uses == uses && context_ok(scope->context);
  summand->arguments[index].word = text_string(&binding->word);
  context_locate(scope->context, "--%s '%.*s': ", summand->game->base.parameters[index].name, QUOTED,
                 binding->text);
}

/* Notes whether the rules may differ from row to row. A word or a file never does. */
static bool fill_arguments(Rows *rows, Summand *summand) {
  Context *context = rows->machine.context;
  const solve_parameter *parameter = summand->game->base.parameters;
  Argument *argument = summand->arguments;
  for (size_t i = 0, count = summand->count; i < count; i++, parameter++, argument++) {
    if (!argument->given || parameter->kind == SOLVE_WORD || parameter->kind == SOLVE_FILE) continue;
    if (!context_ok(context)) break;
    summand->rules_may_vary |= (parameter->flags & SOLVE_RULE) != 0;
    switch ((int)parameter->kind) {
    case SOLVE_NUMBER:
      argument->number = rows->machine.slots[summand->bindings[i].slot];
      check_number(context, summand, i, argument->number);
      break;
    case PARAMETER_SET:
    case PARAMETER_RELATION: fill_set(rows, summand, i); break;
    default: fill_numbers(rows, summand, i);
    }
  }
  return context_ok(context);
}

bool rows_fill_arguments(Rows *rows) {
  for (size_t i = 0; i < rows->question->summands.count; i++)
    if (!fill_arguments(rows, &rows->question->summands.items[i])) return false;
  return true;
}

static bool add_term(const Summand *summand, Instance *instance, const Argument *arguments, Sum *sum) {
  return instance && sum_add(sum, summand->is_subtracted ? instance->negative : instance, arguments);
}

/* NULL where it cannot be asked this question. */
static Instance *open_game(const Question *question, Catalogue *catalogue, const Game *game,
                           const Argument *arguments, Opened *opened) {
  Instance *instance = catalogue_open(catalogue, game, arguments, opened);
  return opened->instance = instance && check_kind(catalogue->context, question, instance) ? instance : NULL;
}

/* A game with variants picks one by its position too. */
static Instance *instance_of(const Question *question, Summand *summand) {
  return !summand->rules_may_vary && !summand->game->variant &&
                 is_still_open(question->catalogue, &summand->opened)
             ? summand->opened.instance
             : open_game(question, question->catalogue, summand->game, summand->arguments, &summand->opened);
}

static bool play_opening(const Question *question, Sum *sum) {
  sum->mover = question_has(question, OPTION_RIGHT) ? SOLVE_RIGHT : SOLVE_LEFT;
  for (size_t i = 0; i < question->options.after.count; i++)
    if (!sum_play(sum, question->options.after.items[i]))
      return context_locate(sum->context, "--after '%.*s' is not a legal move: ", QUOTED,
                            question->options.after.items[i]);
  return context_work(sum->context, sum->parts.words.count);
}

bool rows_build(Rows *rows) {
  const Question *question = rows->question;
  sum_clear(&rows->sum);
  if (!rows_fill_arguments(rows)) return false;
  for (size_t i = 0; i < question->summands.count; i++) {
    Summand *summand = &question->summands.items[i];
    Instance *instance = instance_of(question, summand);
    if (!add_term(summand, instance, summand->arguments, &rows->sum)) return false;
    for (size_t j = 0; j < summand->derived.count; j++) {
      const Derived derived = summand->derived.items[j];
      rows->machine.slots[derived.slot] = rows->ends[derived.slot] =
          instance->declared.items[derived.name].value;
    }
  }
  return check_deals(question, &rows->sum) && play_opening(question, &rows->sum);
}

bool build_apart(const Question *question, Catalogue *catalogue, Argument *const *arguments, Sum *sum) {
  Opened opened = {0};
  for (size_t i = 0; i < question->summands.count && context_ok(sum->context); i++) {
    opened.instance = NULL;
    const Summand *summand = &question->summands.items[i];
    add_term(summand, open_game(question, catalogue, summand->game, arguments[i], &opened), arguments[i],
             sum);
  }
  VECTOR_FREE(sum->context, &opened.key);
  return context_ok(sum->context) && play_opening(question, sum);
}
