/* Words that may come many times: bare numbers and lists, and --set. And the names that a rule file declares.
 */
#include "question/question.h"

#include <string.h>

enum { NAMED_POSITIONALS = 26 };

static int64_t find_declared(const Summand *summand, const char *name, size_t length) {
  for (size_t i = 0; summand->declarer && i < summand->declarer->declared.count; i++)
    if (text_equals(name, length, summand->declarer->declared.items[i].name)) return (int64_t)i;
  return -1;
}

/* The field that this bare word fills. One that is an item of a list, or one heap of several, has none. */
static const char *field_name(const Question *question, Given given, size_t index) {
  const Summand *summand = &question->summands.items[given.summand];
  const Instance *declarer = summand->declarer;
  size_t fields = 0;
  const char *name = NULL;
  for (size_t i = 0; declarer && i < declarer->declared.count && !declarer->declared.items[i].is_constant;
       i++) {
    const Declared field = declarer->declared.items[i];
    if (field.type != TYPE_GRID && fields++ == index && field.type == TYPE_NUMBER) name = field.name;
  }
  return name && fields == 1 && summand->bindings[given.parameter].words > 1 ? NULL : name;
}

/* The instance may be closed while the question lasts, so its names are copied. */
static bool name_by(Question *question, size_t summand, const char *name) {
  name = arena_string(question->scope.context, &question->scope.arena, name, strlen(name));
  return name && name_variable(question, summand, name);
}

static bool name_positional(Question *question, Given given, size_t index) {
  Scope *scope = &question->scope;
  const char letter[] = {(char)('a' + index), '\0'}, *field = field_name(question, given, index);
  if (field) return name_by(question, given.summand, field);
  if (index < NAMED_POSITIONALS && find_declared(&question->summands.items[given.summand], letter, 1) < 0)
    return name_by(question, given.summand, letter);
  if (VECTOR_LAST(&question->variables).range.is_range)
    VECTOR_LAST(&question->variables).name =
        arena_print(scope->context, &scope->arena, "%zu:%zu", given.summand + 1, index + 1);
  return context_ok(scope->context);
}

static int64_t find_given(Context *context, const Summand *summand, const Binding *binding,
                          const char *text) {
  const size_t length = strcspn(text, "= ");
  const int64_t found = find_declared(summand, text, length);
  Nearest nearest = {.word = text, .length = length};
  for (size_t i = 0; i < summand->declarer->declared.count; i++)
    if (summand->declarer->declared.items[i].is_constant)
      nearest_offer(&nearest, summand->declarer->declared.items[i].name);
  if (text[length + strspn(text + length, " ")] != '=')
    context_fail(context, FAULT_INPUT, "write a name, = and a value, as in --set n=7");
  else if (!nearest.best)
    context_fail(context, FAULT_INPUT, "the file has no given; add a line such as 'given %.*s = 1'",
                 (int)length, text);
  else if (found < 0 || !summand->declarer->declared.items[found].is_constant)
    context_fail(context, FAULT_INPUT, "the file has no given of that name; the nearest is '%s'",
                 nearest.best);
  else if (summand->declarer->declared.items[found].type == TYPE_GRID)
    context_fail(context, FAULT_INPUT,
                 "a grid cannot be set; give its cells as a list, and use grid(R, C, xs)");
  for (size_t i = 0; i < binding->entries.count; i++)
    if (binding->entries.items[i].name == found)
      context_fail(context, FAULT_INPUT, "that name is set twice; keep one");
  return found;
}

bool compile_entry(Question *question, Given given) {
  Context *context = question->scope.context;
  Summand *summand = &question->summands.items[given.summand];
  Binding *binding = &summand->bindings[given.parameter];
  const solve_kind kind = summand->game->base.parameters[given.parameter].kind;
  Entry entry = {kind == PARAMETER_SETTINGS ? find_given(context, summand, binding, given.text) : -1,
                 question->variables.count, .list = NULL};
  if (!context_ok(context)) return false;
  const Declared *set = entry.name >= 0 ? &summand->declarer->declared.items[entry.name] : NULL;
  const char *text = set ? strchr(given.text, '=') + 1 : given.text;
  const size_t uses = question->scope.uses;
  if (set ? set->type == TYPE_LIST : kind == PARAMETER_ITEMS && *text == '[')
    entry.list = compile_set(&question->scope, text);
  else if (add_variable(question, text))
    (void)(set ? name_by(question, given.summand, set->name)
               : name_positional(question, given, binding->entries.count));
  entry.varies = question->scope.uses > uses;
  return context_ok(context) && VECTOR_PUSH(context, &binding->entries, entry);
}

bool compile_declared(Question *question, size_t index) {
  Scope *scope = &question->scope;
  Summand *summand = &question->summands.items[index];
  const size_t words = summand->declarer ? summand->bindings[summand->count - 1].entries.count : 0;
  for (size_t i = 0; summand->declarer && i < summand->declarer->declared.count; i++) {
    const Declared declared = summand->declarer->declared.items[i];
    const Symbol *taken = scope_find(scope, declared.name, strlen(declared.name));
    const bool is_given = declared.type == TYPE_NUMBER && !declared.is_constant && words > 0;
    if (is_given || (taken && (question->variables.items[taken->slot].summand == index ||
                               (size_t)taken->slot < question->options.ranges.count)))
      continue;
    if (!VECTOR_PUSH(scope->context, &summand->derived, (Derived){i, question->variables.count}) ||
        !add_variable(question, "0") || !name_by(question, index, declared.name))
      return false;
    if (declared.type == TYPE_NUMBER) continue;
    VECTOR_LAST(&question->variables).name = NULL;
    if (!taken) VECTOR_LAST(&scope->symbols).type = declared.type;
  }
  summand->declarer = NULL;
  return true;
}
