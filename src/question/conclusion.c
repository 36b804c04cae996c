#include "question/symbolic/symbolic.h"

/* A guess is written as a claim, so it needs names that a claim can use. */
static void begin_guess(Guess *guess, Context *context, const Question *question) {
  *guess = (Guess){.scope.context = context, .of_values = question_has(question, OPTION_VALUE)};
  guess->count =
      question->ranges.count <= MOST_GUESSED && has_free_names(question) ? question->ranges.count : 0;
  for (size_t i = 0; i < guess->count; i++)
    guess->names[i] = question->variables.items[question->ranges.items[i]].name;
}

void conclusion_begin(Conclusion *conclusion, Question *question, Context *spare) {
  *conclusion = (Conclusion){question, .found.law.scope.context = question->scope.context};
  begin_guess(&conclusion->guess, spare, question);
}

static void note_draw(Conclusion *conclusion, const Answer *answer) {
  const Question *question = conclusion->question;
  Context *spare = conclusion->guess.scope.context;
  Text *text = &conclusion->draws;
  const bool is_first = text->count == 0;
  for (size_t i = 0; is_first && i < question->ranges.count; i++)
    text_print(spare, text, "%s%s", i ? "," : "", question->variables.items[question->ranges.items[i]].name);
  text_put(spare, text, is_first ? " = " : question->ranges.count > 1 ? "; " : ", ");
  for (size_t i = 0; i < question->ranges.count; i++)
    text_print(spare, text, "%s%" PRId64, i ? "," : "", answer->slots[question->ranges.items[i]]);
}

/* A form is known by its printed bytes, since the engine may forget it between rows. */
static int64_t number_of_form(Conclusion *conclusion, const Answer *answer) {
  Scope *scope = &conclusion->question->scope;
  Strings *names = &conclusion->pattern.names;
  Text name = {0};
  Words key = {0};
  form_print(&conclusion->question->catalogue->forms, answer->form, &name);
  uint64_t number = words_append_text(scope->context, &key, text_string(&name), name.count)
                        ? table_get(&conclusion->forms, words_view(&key))
                        : 0;
  if (!number && context_ok(scope->context) &&
      VECTOR_PUSH(scope->context, names, arena_string(scope->context, &scope->arena, name.items, name.count)))
    table_put(scope->context, &conclusion->forms, words_view(&key), number = names->count);
  VECTOR_FREE(scope->context, &name);
  VECTOR_FREE(scope->context, &key);
  return (int64_t)number - 1;
}

static void count_row(Conclusion *conclusion, const Answer *answer) {
  const Question *question = conclusion->question;
  Guess *guess = &conclusion->guess;
  conclusion->rows++;
  conclusion->wins[answer->winner]++;
  if (answer->winner == SOLVE_DRAW && conclusion->wins[SOLVE_DRAW] <= MOST_DRAWS_NAMED)
    note_draw(conclusion, answer);
  if (answer->value > conclusion->max_value) conclusion->max_value = answer->value;
  conclusion->has_sides = answer->traits.has_sides;
  conclusion->mover = answer->mover;
  if (guess->of_values && conclusion->has_sides) guess->count = 0;
  int64_t row[MOST_GUESSED + 1];
  for (size_t i = 0; i < guess->count; i++) row[i] = answer->slots[question->ranges.items[i]];
  row[guess->count] = guess->of_values ? (int64_t)answer->value : answer->winner;
  if (guess->count && !conclusion->found.law.status) guess_add(guess, row);
  if (question->ranges.count != 1) return;
  conclusion->checked_to = answer->slots[question->ranges.items[0]];
  const int64_t entry =
      guess->of_values && conclusion->has_sides ? number_of_form(conclusion, answer) : row[guess->count];
  if (!conclusion->has_sides || context_ok(question->scope.context))
    pattern_add(question->scope.context, &conclusion->pattern, conclusion->checked_to, entry);
}

bool conclusion_add(Conclusion *conclusion, const Answer *answer, Machine *machine,
                    const Allowance *allowance) {
  const Question *question = conclusion->question;
  Context *context = machine->context;
  answer_fill_outcomes(answer, machine->slots);
  const bool is_kept = !question->where || evaluate_option(question, OPTION_WHERE, question->where, machine);
  if (is_kept && question->total &&
      !checked_add(conclusion->total, evaluate_option(question, OPTION_TOTAL, question->total, machine),
                   &conclusion->total))
    context_fail(context, FAULT_INPUT,
                 "--total overflows 64 bits; add up something smaller, such as a remainder");
  if (is_kept) check_claim(&conclusion->claim, answer, machine, allowance);
  if (!context_ok(context)) return false;
  conclusion->kept += is_kept;
  count_row(conclusion, answer);
  return is_kept;
}

/* The law may have half of any time that the user gives. */
static Limit limit_of_a_law(const Question *question) {
  const bool is_patient =
      question_has(question, OPTION_PROOF) || (question->has_open_range && has_more_time(question));
  const double until = halfway(question->scope.context);
  const uint64_t work = is_patient && until > 0                  ? ANY_WORK
                        : is_patient || question->has_open_range ? WORK_OF_AN_OPEN_LAW
                                                                 : WORK_OF_A_CLOSED_LAW;
  return (Limit){work, until, .is_optional = true};
}

/* A closed range gives the prover no more than its rows would take, unless it asks why. */
static uint64_t work_for_digits(const Question *question, double rows) {
  const uint64_t most = work_of_a_digit_law(question);
  const double share = rows * WORK_OF_A_LAW_A_ROW;
  if (question->has_open_range || question_has(question, OPTION_EXPLAIN) ||
      question_has(question, OPTION_PROOF) || share >= (double)most)
    return most;
  return share < WORK_OF_THE_LEAST_LAW ? 0 : (uint64_t)share;
}

bool may_be_counted(const Question *question) {
  return question->ranges.count && !question->has_open_range && question_has(question, OPTION_SUMMARY) &&
         !question_has(question, OPTION_SVG) && !question_has(question, OPTION_VALUE) &&
         !has_strategy(question) && METHODS[question->options.method].uses_theory;
}

void conclusion_consult_law(Conclusion *conclusion, const Answer *first, double rows) {
  enum { MANY_ROWS = 100000 };
  Question *question = conclusion->question;
  RangeLaw *found = &conclusion->found;
  const Law *law = &found->law;
  const uint64_t work = may_seek_law(question, first) ? work_for_digits(question, rows) : 0;
  for (size_t i = 0; work && i < first->sum->terms.count; i++)
    study_structure(first->engine, first->sum->terms.items[i].instance);
  find_law(question, first, limit_of_a_law(question), found);
  if (first->traits.has_sides && question->has_open_range)
    text_put(question->scope.context, &found->why_not, "no law is sought for a partisan game");
  if (law->period && law->status && question_has(question, OPTION_EXPLAIN))
    retell_period(question, first, found);
  if (!law->status && work && found->trends.count) find_law_on_digits(question, first, work, found);
  if (question->claim && question->has_open_range) {
    decide_claim(&conclusion->claim, question, found, limit_of_a_law(question));
    if (law->status && !conclusion->claim.is_refuted && !conclusion->claim.by_law)
      decide_by_automata(conclusion, first);
  }
  if (law->status && rows >= MANY_ROWS && may_be_counted(question)) count_by_automata(conclusion, first);
  const Pattern *proved = conclusion->guess.of_values ? &law->values : &law->winners;
  if (law->winners.period)
    pattern_set(question->scope.context, &conclusion->pattern, proved->start, words_view(&proved->entries),
                proved->period);
}

static bool is_constant_test(const char *test) { return (*test == '0' || *test == '1') && !test[1]; }

static void word_formula(Context *context, Conclusion *conclusion) {
  const Formula *formula = &conclusion->found.law.formula;
  const bool of_values = conclusion->guess.of_values;
  text_print(context, &conclusion->text, "%s%s", of_values ? "the value is " : "",
             of_values ? formula->value : formula->says);
  if (!of_values && is_constant_test(formula->second))
    text_put(context, &conclusion->as_claim,
             winner_name(*formula->second == '1' ? SOLVE_SECOND : SOLVE_FIRST));
  else if (conclusion->found.keeps_names)
    text_print(context, &conclusion->as_claim, "%s %s", of_values ? "value ==" : "second iff",
               of_values ? formula->value : formula->second);
  else
    text_put(context, &conclusion->text, ", in the game's own numbers and not the variables of --for");
}

/* From a law, a period, or a guess, in that order. */
static void word_pattern(Context *context, Conclusion *conclusion) {
  const Question *question = conclusion->question;
  const Law *law = &conclusion->found.law;
  Guess *guess = &conclusion->guess;
  const char *variable = question->variables.items[question->ranges.items[0]].name;
  const bool of_values = guess->of_values, is_formula = law->status && !law->winners.period;
  const solve_winner commoner = conclusion->wins[SOLVE_FIRST]    ? SOLVE_FIRST
                                : conclusion->wins[SOLVE_SECOND] ? SOLVE_SECOND
                                                                 : SOLVE_DRAW;
  /* A period that is only observed gives way to a law. One that a row has broken leaves nothing. */
  if (is_formula) conclusion->pattern.period = 0;
  if (!law->status) pattern_fit(context, &conclusion->pattern);
  if (!conclusion->pattern.period) guess_fit(guess);
  conclusion->status = law->status ? law->status : STATUS_OBSERVED;
  if (conclusion->pattern.period) {
    pattern_word(context, &conclusion->pattern, variable, of_values, &conclusion->text);
    if (guess->count)
      pattern_claim(context, &conclusion->pattern, variable, of_values, &conclusion->as_claim);
  } else if (is_formula && conclusion->found.wording.words.count) {
    text_put(context, &conclusion->text, text_string(&conclusion->found.wording.words));
    text_put(context, &conclusion->as_claim, text_string(&conclusion->found.wording.claim));
  } else if (is_formula)
    word_formula(context, conclusion);
  else if (question->ranges.count > 1 && !of_values && conclusion->rows &&
           conclusion->wins[commoner] == conclusion->rows) {
    text_put(context, &conclusion->text, say_always(commoner));
    text_put(context, &conclusion->as_claim, winner_name(commoner));
  } else if (guess->test) {
    text_put(context, &conclusion->text, text_string(&guess->words));
    text_put(context, &conclusion->as_claim, text_string(&guess->claim));
  } else {
    conclusion->status = STATUS_NONE;
    text_put(context, &conclusion->text, "no pattern was found");
  }
}

static bool hides_an_outcome(const Question *question) {
  for (size_t i = 0; i < question->variables.count; i++)
    if (question->variables.items[i].name && is_outcome_name(question->variables.items[i].name)) return true;
  return false;
}

void conclusion_end(Conclusion *conclusion) {
  Context *spare = conclusion->guess.scope.context;

  if (conclusion->question->ranges.count == 0) return;
  word_pattern(spare, conclusion);
  if (hides_an_outcome(conclusion->question)) conclusion->as_claim.count = 0;
  if (question_has(conclusion->question, OPTION_EXPLAIN)) explain_pattern(spare, conclusion);
}

void conclusion_free(Conclusion *conclusion) {
  Context *context = conclusion->question->scope.context, *spare = conclusion->guess.scope.context;
  answer_free(context, &conclusion->claim.counterexample);
  VECTOR_FREE(context, &conclusion->claim.slots);
  VECTOR_FREE(context, &conclusion->pattern.entries);
  VECTOR_FREE(context, &conclusion->pattern.names);
  table_free(context, &conclusion->forms);
  strategy_test_free(context, &conclusion->strategy);
  range_law_free(&conclusion->found);
  guess_free(&conclusion->guess);
  VECTOR_FREE(spare, &conclusion->text);
  VECTOR_FREE(spare, &conclusion->draws);
  VECTOR_FREE(spare, &conclusion->stop);
  VECTOR_FREE(spare, &conclusion->as_claim);
  VECTOR_FREE(spare, &conclusion->explanation);
}
