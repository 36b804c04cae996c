/* Turns the words that were read into variables and expressions. */

#include "question/question.h"

#include <string.h>

static const char *const OUTCOME_NAMES[OUTCOMES] = {"first",      "second", "draw", "value",
                                                    "remoteness", "score",  "left", "right"};

bool is_outcome_name(const char *name) {
  for (size_t i = 0; i <= OUTCOME_VALUE; i++)
    if (!strcmp(name, OUTCOME_NAMES[i])) return true;
  return false;
}

static Range compile_number(Scope *scope, const char *text) {
  const char *end = text;
  int64_t number = 0;
  if (read_number(&end, &number) && !*end) return (Range){.from = compile_constant(scope, number)};
  return compile_range(scope, text);
}

/* A range that is empty whatever the other variables are is a slip. */
static bool check_order(Scope *scope, Range range) {
  Context *context = scope->context;
  Machine machine;
  if (!machine_begin(&machine, scope, 0)) return false;
  const int64_t from = evaluate(range.from, &machine), to = range.to ? evaluate(range.to, &machine) : from;
  machine_end(&machine);
  return context_ok(context) &&
         (from <= to ||
          context_fail(context, FAULT_INPUT,
                       "it is empty; write the smaller end first: %" PRId64 "..%" PRId64, to, from));
}

bool add_variable(Question *question, const char *text) {
  Scope *scope = &question->scope;
  const size_t uses = scope->uses;
  const Range range = compile_number(scope, text);
  const Variable variable = {.range = range, .varies = scope->uses > uses && question->ranges.count > 0};
  if (!context_ok(scope->context) || (scope->uses == uses && !check_order(scope, range))) return false;
  question->has_open_range |= is_open(&variable);
  return (!range.is_range || VECTOR_PUSH(scope->context, &question->ranges, question->variables.count)) &&
         VECTOR_PUSH(scope->context, &question->variables, variable);
}

static bool compile_for(Question *question, const char *text) {
  Scope *scope = &question->scope;
  const char *start = text + strspn(text, " ");
  const size_t length = strcspn(start, "= ");
  const char *name = arena_string(scope->context, &scope->arena, start, length);
  const char *equals = start + length + strspn(start + length, " ");
  if (name && (*equals != '=' || !is_free_name(name)))
    context_fail(scope->context, FAULT_INPUT, "write a name, = and a range, as in --for n=1..10");
  else if (name && scope_find(scope, name, length))
    context_fail(scope->context, FAULT_INPUT, "that name is taken by an earlier --for; choose another");
  else if (name && add_variable(question, equals + 1) &&
           scope_define(scope, name, (int64_t)question->variables.count - 1))
    VECTOR_LAST(&question->variables).name = name;
  return context_ok(scope->context) || context_locate(scope->context, "--for '%.*s': ", QUOTED, text);
}

/* Names the newest variable. A --for hides the name, and two games of a sum that share it both lose it. */
bool name_variable(Question *question, size_t summand, const char *name) {
  Scope *scope = &question->scope;
  Variable *variable = &VECTOR_LAST(&question->variables);
  Symbol *taken = scope_find(scope, name, strlen(name));
  variable->summand = summand;
  if (!taken) {
    variable->name = name;
    return scope_define(scope, name, (int64_t)question->variables.count - 1);
  }
  const bool is_hidden = (size_t)taken->slot < question->options.ranges.count;
  if (!is_hidden || variable->range.is_range)
    variable->name = arena_print(scope->context, &scope->arena, "%zu:%s", summand + 1, name);
  if (!is_hidden && !taken->refusal) {
    if (taken->type == TYPE_NUMBER)
      question->variables.items[taken->slot].name = arena_print(
          scope->context, &scope->arena, "%zu:%s", question->variables.items[taken->slot].summand + 1, name);
    taken->refusal = arena_print(scope->context, &scope->arena,
                                 "two games of the sum have a number called '%s'; name the one you mean with "
                                 "--for, as in --for x=1..9",
                                 name);
  }
  return context_ok(scope->context);
}

static bool compile_parameter(Question *question, Given given) {
  const Summand *summand = &question->summands.items[given.summand];
  const solve_parameter *parameter = &summand->game->base.parameters[given.parameter];
  Binding *binding = &summand->bindings[given.parameter];
  if (parameter_repeats(parameter->kind)) return compile_entry(question, given);
  switch ((int)parameter->kind) {
  case SOLVE_NUMBER:
    binding->slot = question->variables.count;
    return add_variable(question, given.text) && name_variable(question, given.summand, parameter->name);
  case SOLVE_LIST: return (binding->list = compile_set(&question->scope, given.text)) != NULL;
  case PARAMETER_SET:
  case PARAMETER_RELATION: binding->text = given.text; return true;
  case PARAMETER_WORDS:
    text_print(question->scope.context, &binding->word, "%s%s", binding->word.count ? " " : "", given.text);
    summand->arguments[given.parameter].word = text_string(&binding->word);
    return !strchr(given.text, ' ') ||
           context_fail(question->scope.context, FAULT_INPUT,
                        "it holds a space; write one word, and repeat the option for another");
  case SOLVE_FILE:
    return read_named_file(question, given.text, &binding->word, &summand->arguments[given.parameter]);
  default: summand->arguments[given.parameter].word = given.text; return true;
  }
}

static bool compile_given(Question *question, Given given) {
  const solve_game *game = &question->summands.items[given.summand].game->base;
  const solve_parameter *parameter = &game->parameters[given.parameter];
  const bool is_bare = parameter->flags & SOLVE_POSITIONAL;
  return compile_parameter(question, given) ||
         context_locate(question->scope.context, "%s%s '%.*s': ", is_bare ? "" : "--",
                        is_bare ? game->name : parameter->name, QUOTED, given.text);
}

/* Files come first, since one may declare the names that other words fill. */
static bool compile_givens(Question *question, bool of_files) {
  for (size_t i = 0; i < question->givens.count && context_work(question->scope.context, 1); i++) {
    const Given given = question->givens.items[i];
    Summand *summand = &question->summands.items[given.summand];
    const solve_parameter *parameters = summand->game->base.parameters;
    if ((parameters[given.parameter].kind == SOLVE_FILE) != of_files) continue;
    if (!compile_given(question, given)) return false;
    if (!of_files || parameters[summand->count - 1].kind != PARAMETER_ITEMS) continue;
    summand->declarer =
        catalogue_open(question->catalogue, summand->game, summand->arguments, &summand->opened);
    summand->opened.instance = NULL; /* Rows must open their own, as some arguments are still to come. */
  }
  return context_ok(question->scope.context);
}

static bool check_whole(Context *context, const Summand *summand) {
  const solve_game *game = &summand->game->base;
  for (size_t i = 0; i < summand->count; i++) {
    const solve_parameter *parameter = &game->parameters[i];
    if (summand->arguments[i].given || parameter->flags & SOLVE_OPTIONAL || parameter->kind == SOLVE_FLAG)
      continue;
    const char *help = parameter->help ? parameter->help : parameter->name;
    const char *example = game->example ? game->example : game->name;
    if (parameter->flags & SOLVE_POSITIONAL)
      return context_fail(context, FAULT_INPUT, "%s needs %s, as in: solve %s", game->name, help, example);
    return context_fail(context, FAULT_INPUT, "%s needs --%s (%s), as in: solve %s", game->name,
                        parameter->name, help, example);
  }
  return true;
}

static bool compile_implied_range(Question *question, Given given) {
  const Summand *summand = &question->summands.items[given.summand];
  const int64_t last = summand->game->implied_range
                           ? summand->game->implied_range(summand->game, summand->arguments, given.parameter)
                           : 0;
  given.text =
      last ? arena_print(question->scope.context, &question->scope.arena, "1..%" PRId64, last) : NULL;
  return summand->arguments[given.parameter].given = given.text && compile_parameter(question, given);
}

/* A number that was left out is a variable too, if its fallback is one that could have been given. */
static bool compile_fallbacks(Question *question, size_t index) {
  Scope *scope = &question->scope;
  const Summand *summand = &question->summands.items[index];
  for (size_t i = 0; i < summand->count; i++) {
    const solve_parameter *parameter = &summand->game->base.parameters[i];
    if (summand->arguments[i].given || parameter->kind != SOLVE_NUMBER ||
        compile_implied_range(question, (Given){index, i, NULL}))
      continue;
    summand->arguments[i].number = parameter->fallback;
    if (parameter->fallback < parameter->least) continue;
    summand->bindings[i].slot = question->variables.count;
    if (!VECTOR_PUSH(scope->context, &question->variables,
                     (Variable){.range.from = compile_constant(scope, parameter->fallback)}) ||
        !name_variable(question, index, parameter->name))
      return false;
  }
  return true;
}

static const Expression *compile_option(Question *question, OptionId id) {
  const char *text = question->options.given[id];
  if (!text || !context_ok(question->scope.context)) return NULL;
  question->scope.guards_powers = id == OPTION_CLAIM;
  const Expression *expression = compile_expression(&question->scope, text);
  if (!expression) context_locate(question->scope.context, "--%s '%.*s': ", OPTIONS[id].name, QUOTED, text);
  return expression;
}

static void define_outcomes(Question *question, Scope *scope) {
  for (size_t i = 0; i < OUTCOMES; i++)
    if (!scope_find(scope, OUTCOME_NAMES[i], strlen(OUTCOME_NAMES[i])))
      scope_define(scope, OUTCOME_NAMES[i], (int64_t)(question->variables.count + i));
}

static bool compile_claims(Question *question) {
  Scope *scope = &question->scope;
  const size_t own_names = scope->symbols.count;
  for (size_t i = 0; i < question->summands.count; i++)
    if (!compile_declared(question, i)) return false;
  const size_t declared_names = scope->symbols.count;
  if (question_has(question, OPTION_CLAIM) || question_has(question, OPTION_WHERE) ||
      question_has(question, OPTION_TOTAL))
    define_outcomes(question, scope);
  question->claim = compile_option(question, OPTION_CLAIM);
  question->where = compile_option(question, OPTION_WHERE);
  question->total = compile_option(question, OPTION_TOTAL);
  for (size_t i = declared_names; i < scope->symbols.count; i++)
    if (scope->symbols.items[i].used)
      question->uses[(size_t)scope->symbols.items[i].slot - question->variables.count] = true;
  /* A set is filled in before its row is solved, so it must not see these names. */
  for (size_t i = own_names; i < scope->symbols.count; i++)
    scope->symbols.items[i].refusal = "a set cannot depend on the answer; use numbers and variables only";
  if (question_has(question, OPTION_SVG) && question->ranges.count > 2)
    context_fail(scope->context, FAULT_INPUT, "--svg draws one range or two; give the others one value each");
  if (question->total && question->has_open_range)
    context_fail(scope->context, FAULT_INPUT,
                 "--total cannot add up an open range; give the range an end, as in 1..100");
  return context_ok(scope->context);
}

bool question_compile(Question *question) {
  for (size_t i = 0; i < question->summands.count; i++)
    if (!check_whole(question->scope.context, &question->summands.items[i])) return false;
  for (size_t i = 0; i < question->options.ranges.count; i++)
    if (!compile_for(question, question->options.ranges.items[i])) return false;
  if (!compile_givens(question, true) || !compile_givens(question, false)) return false;
  for (size_t i = 0; i < question->summands.count; i++)
    if (!compile_fallbacks(question, i)) return false;
  return compile_claims(question) && check_outputs(question);
}
