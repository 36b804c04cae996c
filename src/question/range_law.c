/* Asks the provers about each game of a question, and makes of their laws one for its rows. */
#include "games/rules/program.h"
#include "question/conclusion.h"

#include <string.h>

enum { MOST_PROVED_ROWS = 1 << 21 };

typedef struct {
  Context *context;
  Question *question;
  const Answer *first;
  RangeLaw *found;
} LawSearch;

void range_law_free(RangeLaw *found) {
  Context *context = found->law.scope.context;
  VECTOR_FREE(context, &found->proof);
  VECTOR_FREE(context, &found->trends);
  VECTOR_FREE(context, &found->automaton.cells);
  VECTOR_FREE(context, &found->why_not);
  wording_free(context, &found->wording);
  for (size_t i = 0; i < found->game_count; i++) law_free(&found->games[i]);
  release(context, found->games);
  law_free(&found->law);
}

/* Whether a rule file's givens are the same in every row. */
static bool has_fixed_settings(const Question *question, const Binding *settings) {
  bool are_fixed = true;
  for (const Entry *entry = settings->entries.items; entry < VECTOR_END(&settings->entries); entry++)
    are_fixed &= entry->list ? !entry->varies
                             : !question->variables.items[entry->slot].range.is_range &&
                                   !question->variables.items[entry->slot].varies;
  return are_fixed;
}

bool has_fixed_rules(const Question *question) {
  const Summand *summand = &question->summands.items[0];
  bool is_fixed = true;
  for (size_t i = 0; i < summand->count; i++) {
    const solve_kind kind = summand->game->base.parameters[i].kind;
    is_fixed &= !summand->arguments[i].given ||
                (kind == PARAMETER_SETTINGS ? has_fixed_settings(question, &summand->bindings[i])
                                            : !is_substituted(kind) || summand->bindings[i].is_fixed);
  }
  return is_fixed;
}

/* A name that a file declares is known only once a row is built. */
static void find_derived_trends(const Question *question, const Answer *first, Trend *trends) {
  for (const Summand *summand = question->summands.items; summand < VECTOR_END(&question->summands);
       summand++)
    for (size_t i = 0; i < summand->derived.count; i++) {
      const size_t slot = summand->derived.items[i].slot;
      trends[slot] = (Trend){has_fixed_settings(question, &summand->bindings[RULES_SET]) &&
                                     question->variables.items[slot].name
                                 ? TREND_LINEAR
                                 : TREND_OTHER,
                             0, first->slots[slot]};
    }
}

static bool find_trends(const Question *question, const Answer *first, RangeLaw *found) {
  Context *context = question->scope.context;
  if (!VECTOR_RESERVE(context, &found->trends, question->variables.count + OUTCOMES)) return false;
  found->trends.count = question->variables.count + OUTCOMES;
  Trend *trends = memset(found->trends.items, 0, found->trends.count * sizeof *trends);
  for (size_t i = 0; i < question->variables.count; i++) {
    Periodicity periodicity = {context, trends, 1, {0}};
    const Range range = question->variables.items[i].range;
    const Trend trend = !range.is_range
                            ? trend_of(&periodicity, range.from)
                            : (Trend){question->ranges.count == 1 ? TREND_LINEAR : TREND_OTHER, 1, 0};
    if (trend.kind == TREND_LINEAR) trends[i] = trend;
    VECTOR_FREE(context, &periodicity.breaks);
  }
  find_derived_trends(question, first, trends);
  return context_ok(context);
}

static void define(const LawSearch *self, Scope *scope, const char *name, size_t slot) {
  const Symbol *own = scope_find(&self->question->scope, name, strlen(name));
  const Trend *trends = self->found->trends.items;
  const Range range = self->question->variables.items[slot].range;
  self->found->keeps_names &=
      own && (own->slot == (int64_t)slot || (!range.is_range && is_slot(range.from, own->slot)) ||
              (trends[slot].kind == TREND_LINEAR &&
               !memcmp(&trends[slot].slope, &trends[own->slot].slope, 2 * sizeof(int64_t))));
  scope_define(scope, arena_string(self->context, &scope->arena, name, strlen(name)), (int64_t)slot);
}

/* False where a word, such as a shape, says more of the position than the numbers do. */
static bool define_parameters(const LawSearch *self, const Summand *summand, Domain *domain, Scope *scope) {
  for (size_t i = 0; i < summand->count; i++) {
    const solve_parameter *parameter = &summand->game->base.parameters[i];
    const Binding *binding = &summand->bindings[i];
    const bool is_given = summand->arguments[i].given, is_rule = parameter->flags & SOLVE_RULE;
    if (parameter->kind == SOLVE_NUMBERS || parameter->kind == PARAMETER_ITEMS)
      domain->piles = binding->entries.count;
    if (parameter->kind == SOLVE_NUMBER && (is_given || parameter->fallback >= parameter->least)) {
      define(self, scope, parameter->name, binding->slot);
      domain->has_fixed_rules &= !is_rule || is_constant(self->found->trends.items[binding->slot]);
    } else if (parameter->kind == SOLVE_NUMBERS)
      for (size_t j = 0; j < domain->piles && j <= 'z' - 'a'; j++)
        define(self, scope, (const char[]){(char)('a' + j), '\0'}, binding->entries.items[j].slot);
    else if (is_given && is_substituted(parameter->kind))
      domain->has_fixed_rules &= binding->is_fixed;
    else if (parameter->kind == PARAMETER_SETTINGS)
      domain->has_fixed_rules &= has_fixed_settings(self->question, binding);
    else if (is_given && !is_rule && parameter->kind != SOLVE_BOARD && parameter->kind != PARAMETER_ITEMS)
      return false;
  }
  return true;
}

void tell_law(const Law *law, Text *text) {
  if (law->theorem)
    text_print(law->scope.context, text, "%s%s%s", law->theorem->proof, law->proof.count ? "\n" : "",
               text_string(&law->proof));
}

void prove_game(Question *question, const Answer *first, size_t index, const Wish *wish, RangeLaw *found,
                Law *law) {
  const LawSearch *self = &(LawSearch){question->scope.context, question, first, found};
  const Summand *summand = &question->summands.items[index];
  Domain domain = {self->first->engine,
                   self->first->sum->terms.items[index].instance,
                   summand->arguments,
                   self->first->query.misere,
                   .has_fixed_rules = true,
                   .trends = found->trends.items,
                   .count = self->question->variables.count,
                   .from = found->from,
                   .wish = wish};
  if (define_parameters(self, summand, &domain, &law->scope)) law_prove(&domain, law);
}

/* A size that grows by the same each row passes the law's start at some row, and then keeps its period. */
static bool size_repeats(Periodicity *periodicity, Trend size, const Law *law) {
  if (size.kind != TREND_LINEAR || magnitude(size.offset) > LARGEST_NUMBER) return false;
  return size.slope == 0 ||
         (include_period(periodicity, law->period) &&
          VECTOR_PUSH(periodicity->context, &periodicity->breaks, (law->start - size.offset) / size.slope));
}

static bool sizes_repeat(Periodicity *periodicity, const Summand *summand, const Law *law) {
  bool repeats = true;
  for (size_t i = 0; i < summand->count; i++) {
    const Binding *binding = &summand->bindings[i];
    if (summand->game->base.parameters[i].kind == SOLVE_NUMBER && summand->arguments[i].given)
      repeats &= size_repeats(periodicity, periodicity->slots[binding->slot], law);
    for (size_t j = 0;
         summand->game->base.parameters[i].kind != PARAMETER_SETTINGS && j < binding->entries.count; j++)
      repeats &= size_repeats(periodicity, periodicity->slots[binding->entries.items[j].slot], law);
  }
  return repeats;
}

bool formula_values_repeat(Periodicity *periodicity, const Law *law) {
  if (!law->value) return false;
  const Trend trend = trend_of(periodicity, law->value);
  return trend.kind == TREND_PERIODIC || is_constant(trend);
}

/* Whether the law makes the values, or else the winners, periodic in the question's one variable. */
static bool law_repeats(Periodicity *periodicity, const Summand *summand, const Law *law, bool of_values) {
  if (law->period) return (law->of_values || !of_values) && sizes_repeat(periodicity, summand, law);
  if (!of_values) return law->second && is_periodic_test(periodicity, law->second);
  return formula_values_repeat(periodicity, law);
}

/* The law says where the answers repeat. The answers themselves come from the engine. */
static void tabulate(const LawSearch *self, const Periodicity *periodicity, bool of_values) {
  Context *context = self->context;
  RangeLaw *found = self->found;
  int64_t last = found->from;
  for (size_t i = 0; i < periodicity->breaks.count; i++)
    last = maximum(last, periodicity->breaks.items[i] + 1);
  if (last - found->from > MOST_PROVED_ROWS) return;
  Words winners = {0}, values = {0};
  Rows rows;
  rows_begin(&rows, self->question);
  for (int64_t n = found->from; n < last + periodicity->period && context_ok(context); n++) {
    Answer answer = answer_begin(&rows, self->first->engine);
    if (trends_at(context, found->trends.items, self->question->variables.count, n, rows.machine.slots) &&
        rows_build(&rows) && answer_outcome(&answer) && VECTOR_PUSH(context, &winners, answer.winner) &&
        of_values)
      (void)VECTOR_PUSH(context, &values, (int64_t)answer.value);
  }
  rows_end(&rows);
  const size_t period = (size_t)periodicity->period;
  if (context_ok(context) && of_values)
    pattern_set(context, &found->law.values, found->from, words_view(&values), period);
  if (context_ok(context))
    pattern_set(context, &found->law.winners, found->from, words_view(&winners), period);
  VECTOR_FREE(context, &winners);
  VECTOR_FREE(context, &values);
}

static void seek(const LawSearch *self) {
  const Question *question = self->question;
  const Trend *trends = self->found->trends.items;
  Law *first = &self->found->law;
  const bool is_sum = question->summands.count > 1, wants_values = question_has(question, OPTION_VALUE);
  Periodicity periodicity = {self->context, trends, 1, {0}};
  bool of_values = wants_values || question->uses[OUTCOME_VALUE], is_proved = true;
  bool repeats = question->ranges.count == 1 && !(is_sum && self->first->query.misere);
  /* A number that shrinks soon makes no position, and then nothing repeats. */
  for (size_t i = 0; i < question->variables.count; i++)
    repeats &= trends[i].kind == TREND_LINEAR && trends[i].slope >= 0;
  for (size_t i = 0; i < question->summands.count && (i == 0 || repeats); i++) {
    Law later = {.scope.context = self->context}, *law = i ? &later : first;
    prove_game(self->question, self->first, i, NULL, self->found, law);
    text_put(self->context, &self->found->proof, i && law->theorem ? "\n" : "");
    tell_law(law, &self->found->proof);
    if (!wants_values && !is_sum && !law->value && !law->of_values) of_values = false;
    repeats = repeats && law->theorem &&
              law_repeats(&periodicity, &question->summands.items[i], law, of_values || is_sum);
    is_proved &= law->period > 0 || law->formula.is_worked_out;
    law_free(&later);
  }
  if (context_ok(self->context) && !is_sum && (wants_values ? first->value : first->second))
    first->status = first->formula.is_worked_out ? STATUS_PROVED : STATUS_THEOREM;
  if (repeats && context_ok(self->context)) tabulate(self, &periodicity, of_values);
  if (first->winners.period) first->status = is_proved ? STATUS_PROVED : STATUS_THEOREM;
  VECTOR_FREE(self->context, &periodicity.breaks);
}

bool may_seek_law(const Question *question, const Answer *first) {
  bool may_have = METHODS[first->query.method].uses_theory && question->options.after.count == 0 &&
                  !first->traits.has_sides && context_ok(question->scope.context);
  for (size_t i = 0; i < first->sum->terms.count; i++) {
    const Instance *instance = first->sum->terms.items[i].instance;
    may_have &= may_have_law(instance) && !(question->ranges.count && instance->structure.is_local);
  }
  return may_have;
}

void find_law(Question *question, const Answer *first, Limit limit, RangeLaw *found) {
  Context *context = question->scope.context;
  found->keeps_names = true;
  found->from = question->ranges.count ? first->slots[question->ranges.items[0]] : 0;
  if (!may_seek_law(question, first) || magnitude(found->from) > LARGEST_NUMBER) return;
  const Budget budget = budget_begin(context, limit);
  if (find_trends(question, first, found)) seek(&(LawSearch){context, question, first, found});
  budget_end(context, budget);
  /* The law would have to speak of rows that are no position, or are past a limit. */
  context_forgive(context, FAULT_NO_POSITION);
  context_forgive(context, FAULT_LIMIT);
}

bool ranges_over_size(const Question *question) {
  const Summand *summand = &question->summands.items[0];
  if (question->summands.count > 1 || question->ranges.count != 1 || question->options.after.count ||
      question->options.ranges.count)
    return false;
  size_t sizes = 0;
  for (size_t i = 0; i < summand->count; i++) {
    const solve_parameter *parameter = &summand->game->base.parameters[i];
    const Binding *binding = &summand->bindings[i];
    if (!summand->arguments[i].given) continue;
    const size_t slot = binding->entries.count ? binding->entries.items[0].slot : binding->slot;
    const bool is_size = (parameter->kind == SOLVE_NUMBER ||
                          (binding->entries.count == 1 && parameter->kind != PARAMETER_SETTINGS)) &&
                         slot == question->ranges.items[0];
    const bool is_fixed =
        parameter->kind == SOLVE_WORD || parameter->kind == SOLVE_FILE || binding->is_fixed ||
        (parameter->kind == PARAMETER_SETTINGS && has_fixed_settings(question, binding)) ||
        (parameter->kind == SOLVE_NUMBER && !is_size && !question->variables.items[slot].varies);
    if (parameter->flags & SOLVE_RULE ? !is_fixed : !is_size) return false;
    sizes += is_size;
  }
  return sizes == 1;
}
