#include "question/every_n.h"

#include "question/rows.h"

#include <string.h>

enum { MOST_PROVED_ROWS = 1 << 21 };

typedef struct {
  Judge *judge;
  Context *context;
  Question *question;
  Finding *finding;
  Scope scope; /* The names of one game's parameters. */
  Machine machine;
  const Expression *test;
} Seeker;

void finding_free(Context *context, Finding *finding) {
  arena_free(context, &finding->arena);
  VECTOR_FREE(context, &finding->proof);
  VECTOR_FREE(context, &finding->forms);
  VECTOR_FREE(context, &finding->winners);
  VECTOR_FREE(context, &finding->values);
}

static bool find_forms(const Question *question, Finding *finding) {
  Context *context = question->scope.context;
  if (!VECTOR_RESERVE(context, &finding->forms, question->variables.count + OUTCOMES)) return false;
  finding->forms.count = question->variables.count + OUTCOMES;
  Form *forms = memset(finding->forms.items, 0, finding->forms.count * sizeof *forms);
  for (size_t i = 0; i < question->variables.count; i++) {
    Periodicity periodicity = {context, forms, 1, {0}};
    const Range range = question->variables.items[i].range;
    const Form form = !range.is_range ? form_of(&periodicity, range.from)
                                      : (Form){question->ranges.count == 1 ? FORM_LINEAR : FORM_OTHER, 1, 0};
    if (form.kind == FORM_LINEAR) forms[i] = form;
    VECTOR_FREE(context, &periodicity.breaks);
  }
  return context_ok(context);
}

bool set_variables(const Question *question, const Finding *finding, int64_t n, int64_t *slots) {
  for (size_t i = 0; i < question->variables.count; i++)
    if (!checked_multiply(finding->forms.items[i].slope, n, &slots[i]) ||
        !checked_add(slots[i], finding->forms.items[i].offset, &slots[i]))
      return context_fail(question->scope.context, FAULT_LIMIT, "a number overflows");
  return true;
}

static void define(Seeker *seeker, const char *name, size_t slot) {
  const Symbol *own = scope_find(&seeker->question->scope, name, strlen(name));
  const Form *forms = seeker->finding->forms.items;
  seeker->finding->keeps_names &=
      own && (own->slot == (int64_t)slot ||
              (forms[slot].kind == FORM_LINEAR &&
               !memcmp(&forms[slot].slope, &forms[own->slot].slope, 2 * sizeof(int64_t))));
  scope_define(&seeker->scope, arena_string(seeker->context, &seeker->scope.arena, name, strlen(name)),
               (int64_t)slot);
}

/* False where a word, such as a shape, says more of the position than the numbers do. */
static bool define_parameters(Seeker *seeker, const Summand *summand, bool *has_fixed_rules) {
  for (size_t i = 0; i < summand->count; i++) {
    const solve_parameter *parameter = &summand->game->base.parameters[i];
    const Binding *binding = &summand->bindings[i];
    const bool is_given = summand->arguments[i].given, is_rule = parameter->flags & SOLVE_RULE;
    if (parameter->kind == SOLVE_NUMBER && (is_given || parameter->fallback >= parameter->least)) {
      define(seeker, parameter->name, binding->slot);
      *has_fixed_rules &= !is_rule || is_constant(seeker->finding->forms.items[binding->slot]);
    } else if (parameter->kind == SOLVE_NUMBERS)
      for (size_t j = 0; j < binding->entries.count && j <= 'z' - 'a'; j++)
        define(seeker, (const char[]){(char)('a' + j), '\0'}, binding->entries.items[j].slot);
    else if (is_given && parameter->kind == PARAMETER_SET)
      *has_fixed_rules &= binding->is_fixed;
    else if (is_given && !is_rule && parameter->kind != SOLVE_BOARD)
      return false;
  }
  return true;
}

static bool is_in_domain(int64_t n, void *user) {
  Seeker *seeker = user;
  return set_variables(seeker->question, seeker->finding, n, seeker->machine.slots) &&
         evaluate(seeker->test, &seeker->machine);
}

static bool covers(Seeker *seeker, const char *domain) {
  if (!domain) return true;
  Periodicity periodicity = {seeker->context, seeker->finding->forms.items, 1, {0}};
  int64_t outside = 0;
  seeker->test = compile_expression(&seeker->scope, domain);
  const bool holds = seeker->test && is_periodic_test(&periodicity, seeker->test) &&
                     machine_begin(&seeker->machine, &seeker->scope, seeker->question->variables.count) &&
                     !find_failure(&periodicity, seeker->finding->start, is_in_domain, seeker, &outside);
  VECTOR_FREE(seeker->context, &periodicity.breaks);
  return holds && context_ok(seeker->context);
}

static Law law_of(Seeker *seeker, size_t index) {
  const Summand *summand = &seeker->question->summands.items[index];
  Instance *instance = seeker->judge->sum.terms.items[index].instance;
  Law law = {.misere = seeker->judge->misere};
  Text more = {0};
  bool has_fixed_rules = true;
  if (!define_parameters(seeker, summand, &has_fixed_rules)) return law;
  if (instance->game->derive && has_fixed_rules) {
    Sink sink = {
        .context = seeker->context, .instance = instance, .arguments = summand->arguments, .says = &more};
    instance->game->derive(&sink, &law);
    sink_free(&sink);
  }
  for (const Law *each = instance->game->laws; each && each->second && !law.theorem; each++)
    if (each->misere == law.misere && covers(seeker, each->domain)) law = *each;
  if (law.theorem)
    text_print(seeker->context, &seeker->finding->proof, "%s%s%s%s", index ? "\n" : "", law.theorem->proof,
               more.count ? "\n" : "", text_string(&more));
  VECTOR_FREE(seeker->context, &more);
  return law;
}

/* A size that grows by the same each row passes the law's start at some row, and then keeps its period. */
static bool size_repeats(Periodicity *periodicity, Form size, const Law *law) {
  if (size.kind != FORM_LINEAR || magnitude(size.offset) > LARGEST_NUMBER) return false;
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
    for (size_t j = 0; j < binding->entries.count; j++)
      repeats &= size_repeats(periodicity, periodicity->slots[binding->entries.items[j].slot], law);
  }
  return repeats;
}

/* Whether the law makes the values, or else the winners, periodic in the question's one variable. */
static bool law_repeats(Seeker *seeker, Periodicity *periodicity, size_t index, const Law *law,
                        bool of_values) {
  if (law->period)
    return (law->of_values || !of_values) &&
           sizes_repeat(periodicity, &seeker->question->summands.items[index], law);
  const char *text = of_values ? law->value : law->second;
  const Expression *expression = text ? compile_expression(&seeker->scope, text) : NULL;
  if (!expression || !of_values) return expression && is_periodic_test(periodicity, expression);
  const Form form = form_of(periodicity, expression);
  return form.kind == FORM_PERIODIC || is_constant(form);
}

/* The law says where the answers repeat. The answers themselves come from the engine. */
static void tabulate(Seeker *seeker, const Periodicity *periodicity, bool of_values) {
  Finding *finding = seeker->finding;
  int64_t from = finding->start;
  for (size_t i = 0; i < periodicity->breaks.count; i++)
    from = maximum(from, periodicity->breaks.items[i] + 1);
  Rows rows;
  if (from - finding->start > MOST_PROVED_ROWS || !rows_begin(&rows, seeker->question)) return;
  for (int64_t n = finding->start; n < from + periodicity->period && context_ok(seeker->context); n++) {
    Answer answer = {.question = seeker->question};
    if (set_variables(seeker->question, finding, n, rows.machine.slots) &&
        rows_build(&rows, &seeker->judge->sum) && answer_outcome(seeker->judge, &answer) &&
        VECTOR_PUSH(seeker->context, &finding->winners, answer.winner) && of_values)
      (void)VECTOR_PUSH(seeker->context, &finding->values, (int64_t)answer.value);
  }
  machine_end(&rows.machine);
  if (!context_ok(seeker->context)) return;
  finding->period = periodicity->period;
  for (size_t i = 0; i <= (of_values ? OUTCOME_VALUE : OUTCOME_DRAW); i++)
    finding->forms.items[seeker->question->variables.count + i].kind = FORM_PERIODIC;
}

static void keep_law(Context *context, Finding *finding, Law law) {
  const char **const texts[] = {&law.says, &law.second, &law.value};
  for (size_t i = 0; i < COUNT_OF(texts); i++)
    if (*texts[i]) *texts[i] = arena_string(context, &finding->arena, *texts[i], strlen(*texts[i]));
  if (context_ok(context)) finding->law = law;
}

static void seek(Seeker *seeker) {
  const Question *question = seeker->question;
  Finding *finding = seeker->finding;
  const bool is_sum = question->summands.count > 1, wants_values = question_has(question, OPTION_VALUE);
  Periodicity periodicity = {seeker->context, finding->forms.items, 1, {0}};
  bool of_values = wants_values || question->uses[OUTCOME_VALUE], is_proved = true;
  bool repeats = question->ranges.count == 1 && !(is_sum && seeker->judge->misere);
  /* A number that shrinks soon makes no position, and then nothing repeats. */
  for (size_t i = 0; i < question->variables.count; i++)
    repeats &= finding->forms.items[i].kind == FORM_LINEAR && finding->forms.items[i].slope >= 0;
  for (size_t i = 0; i < question->summands.count && (i == 0 || repeats); i++) {
    scope_leave(&seeker->scope, 0);
    const Law law = law_of(seeker, i);
    if (i == 0) keep_law(seeker->context, finding, law);
    if (!wants_values && !is_sum && !law.value && !law.of_values) of_values = false;
    repeats = repeats && law.theorem && law_repeats(seeker, &periodicity, i, &law, of_values || is_sum);
    is_proved &= law.period > 0;
  }
  if (context_ok(seeker->context) && !is_sum && (wants_values ? finding->law.value : finding->law.second))
    finding->status = STATUS_THEOREM;
  if (repeats && context_ok(seeker->context)) tabulate(seeker, &periodicity, of_values);
  if (finding->period) finding->status = is_proved ? STATUS_PROVED : STATUS_THEOREM;
  VECTOR_FREE(seeker->context, &periodicity.breaks);
}

void find_law(Judge *judge, Question *question, const int64_t *slots, Finding *finding) {
  Context *context = judge->engine.context;
  Seeker seeker = {judge, context, question, finding, .scope.context = context};
  bool has_laws =
      judge->engine.method == METHOD_AUTO && question->options.after.count == 0 && context_ok(context);
  for (size_t i = 0; i < question->summands.count; i++)
    has_laws &= question->summands.items[i].game->laws || question->summands.items[i].game->derive;
  if (!has_laws) return;
  finding->keeps_names = true;
  finding->start = question->ranges.count ? slots[question->ranges.items[0]] : 0;
  if (magnitude(finding->start) <= LARGEST_NUMBER && find_forms(question, finding)) seek(&seeker);
  scope_free(&seeker.scope);
  context_recover(context);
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
    const bool is_size =
        (parameter->kind == SOLVE_NUMBER || binding->entries.count == 1) && slot == question->ranges.items[0];
    const bool is_fixed =
        parameter->kind == SOLVE_WORD || binding->is_fixed ||
        (parameter->kind == SOLVE_NUMBER && !is_size && !question->variables.items[slot].varies);
    if (parameter->flags & SOLVE_RULE ? !is_fixed : !is_size) return false;
    sizes += is_size;
  }
  return sizes == 1;
}
