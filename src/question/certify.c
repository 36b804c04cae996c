/* Writes a certificate, under a head that names its question and carries its files. */

#include "question/symbolic/symbolic.h"

#include <string.h>

static void write_option(Context *context, const char *name, const Strings *arguments, Text *text) {
  for (size_t i = 0; i < arguments->count; i++) {
    text_print(context, text, " --%s ", name);
    quote_word(context, text, arguments->items[i]);
  }
}

static void write_games(const Question *question, const Sum *sum, Text *text) {
  for (size_t i = 0, from = 0; i < question->summands.count; from = question->summands.items[i++].games_end) {
    const char *reading = sum->terms.items[i].instance->reading_words;
    text_add(sum->context, text, question->games.items + from, question->summands.items[i].games_end - from);
    text_put(sum->context, text, reading ? reading : "");
  }
}

static void write_head(const Question *question, const Sum *sum, bool misere, int version, Text *text) {
  Context *context = question->scope.context;
  text_print(context, text, CERTIFICATE_MAGIC "%d\n", version);
  const size_t start = text->count;
  text_put(context, text, "question: ");
  write_games(question, sum, text);
  write_option(context, "for", &question->options.ranges, text);
  write_option(context, "after", &question->options.after, text);
  if (question_has(question, misere ? OPTION_MISERE : OPTION_NORMAL))
    text_put(context, text, misere ? " --misere" : " --normal");
  if (sum->has_sides && question_has(question, OPTION_RIGHT)) text_put(context, text, " --right");
  if (context_ok(context) && strpbrk(text->items + start, "\r\n"))
    context_fail(context, FAULT_INPUT,
                 "a certificate names its question on one line; remove the line break from it");
  text_put(context, text, "\n");
  for (size_t i = 0; i < question->givens.count; i++) {
    const Given given = question->givens.items[i];
    const Argument *argument = &question->summands.items[given.summand].arguments[given.parameter];
    if (argument->file) text_print(context, text, "file: %s\n", given.text);
    for (const char *line = argument->word; argument->file && *line; line = strchr(line, '\n') + 1)
      text_print(context, text, "|%s%.*s\n", *line == '\n' ? "" : " ", (int)strcspn(line, "\n"), line);
  }
}

static bool write_file(Question *question, Text *text) {
  Context *context = question->scope.context;
  write_named_file(question, OPTION_PROOF, text);
  VECTOR_FREE(context, text);
  if (context->fault == FAULT_TIME || context->fault == FAULT_MEMORY)
    context_explain(context, "no certificate was written: ");
  return context_ok(context);
}

static bool write_steps(Question *question, Proof *proof, int version) {
  Text text = {0};
  if (context_ok(proof->context))
    write_head(question, proof->reducer.root, proof->query.misere, version, &text);
  if (context_ok(proof->context)) proof_write(proof, &text);
  proof_free(proof);
  return write_file(question, &text);
}

static void write_law(Context *context, const DigitLaw *law, Text *text) {
  Automata automata;
  StateTable table = {0};
  automata_init(&automata, context, law->automata.numeration);
  text_print(context, text, "law: %s in ", law->of_values ? "values" : "winners");
  text_print(context, text, automata.numeration == FIBONACCI ? "fibonacci\n" : "base %" PRId64 "\n",
             automata.numeration);
  for (const Axis *axis = law->region.axes; axis < law->region.axes + law->region.count; axis++)
    text_print(context, text,
               axis->most == INT64_MAX ? "axis: %s %" PRId64 "..\n" : "axis: %s %" PRId64 "..%" PRId64 "\n",
               axis->name, axis->least, axis->most);
  text_print(context, text, "modulus: %" PRId64 "\nmeasure: %s\n", law->modulus, law->measure);
  automaton_to_table(&automata, law->set, law_tracks(law), &table);
  for (size_t state = 0; context_ok(context) && state < table_states(&table); state++) {
    const int64_t *row = table_row(&table, state);
    text_print(context, text, "state: %zu %s", state, row[0] ? "yes" : "no");
    for (size_t column = 1; column <= table.columns; column++)
      text_print(context, text, row[column] < 0 ? " -" : " %" PRId64, row[column]);
    text_put(context, text, "\n");
  }
  VECTOR_FREE(context, &table.cells);
  automata_free(&automata);
}

/* The answer is NULL for a range. False, with no fault, where no law is found. */
static bool certify_by_digits(Question *question, Engine *engine, const Sum *sum, Region asked,
                              const Answer *answer) {
  Context *context = sum->context;
  const bool misere = question_is_misere(question, sum),
             of_values = question_has(question, OPTION_VALUE) || sum->parts.count > 1;
  const char *why = NULL;
  const DigitLaw *law = study_law(engine, sum->terms.items[0].instance,
                                  (Wish){asked, misere, of_values, 0, work_of_a_digit_law(question)}, &why);
  Text text = {0};
  if (!law) return false;
  write_head(question, sum, misere, VERSION_OF_LAWS, &text);
  if (answer && question_has(question, OPTION_VALUE))
    text_print(context, &text, "claim: value %" PRIu64 "\n", answer->value);
  else
    text_print(context, &text, "claim: %s\n", answer ? winner_name(answer->winner) : "law");
  write_law(context, law, &text);
  write_file(question, &text);
  return true;
}

static bool write_argument(Question *question, const Answer *answer) {
  const Evidence *evidence = &answer->evidence;
  Text text = {0};
  write_head(question, answer->sum, false, VERSION_OF_LAWS, &text);
  text_print(answer->sum->context, &text, "claim: %s%s\n%s", evidence->opening.count ? "first by " : "second",
             text_string(&evidence->opening), evidence->step.items);
  return write_file(question, &text);
}

/* Steps serve until they would be very many. They have their own mirrors, for pieces and dominoes. */
bool certify_answer(Question *question, Answer *answer) {
  Context *context = question->scope.context;
  const Sum *sum = answer->sum;
  if (answer->deals)
    return context_fail(context, FAULT_PROOF,
                        "no certificate can be written for all deals at once; give one deal");
  const bool needs_value = question_has(question, OPTION_VALUE) && answer->winner == SOLVE_FIRST;
  if (!needs_value && !sum_structure(sum)->cells.pairs && answer_argue(answer))
    return write_argument(question, answer);
  const bool is_large = METHODS[answer->query.method].uses_theory && sum->terms.count == 1 &&
                        (is_huge(sum) || answer->theorem == &INDUCTION_ON_DIGITS);
  const Program *program = is_large ? readable_program(context, sum->terms.items[0].instance) : NULL;
  if (program && certify_by_digits(question, answer->engine, sum, region_of_term(program, sum, 0), answer))
    return context_ok(context);
  Proof proof;
  proof_init(&proof, answer->engine, answer->sum, answer->query);
  prove_position(&proof, answer->winner, question_has(question, OPTION_VALUE) ? &answer->value : NULL);
  return write_steps(question, &proof, VERSION_OF_STEPS);
}

static bool certify_range(Question *question, Engine *engine, Sum *sum, const Law *law) {
  Instance *instance = sum->terms.items[0].instance;
  if (law->certifier && ranges_over_size(question)) {
    Proof proof;
    proof_init(&proof, engine, sum, (Query){.method = question->options.method});
    study_structure(engine, instance);
    law->certifier->certify(&proof, instance, law);
    write_steps(question, &proof, instance->declared.count ? VERSION_OF_LAWS : VERSION_OF_STEPS);
    return true;
  }
  SymbolicRows *rows = sum->terms.count == 1 && readable_program(sum->context, instance)
                           ? symbolic_begin(question, sum, 2, false)
                           : NULL;
  const Region asked = rows ? symbolic_region(rows, 0) : (Region){0};
  symbolic_end(rows);
  return !context_forgive_reach(sum->context) && rows &&
         certify_by_digits(question, engine, sum, asked, NULL);
}

bool certify_law(Question *question, Engine *engine, const Law *law) {
  Context *context = question->scope.context;
  Rows rows;
  bool has_row = rows_begin(&rows, question) && law->status == STATUS_PROVED;
  while (has_row && (has_row = rows_next(&rows)) && !rows_build(&rows))
    has_row = context_forgive(context, FAULT_NO_POSITION);
  if (!has_row || !certify_range(question, engine, &rows.sum, law))
    context_fail(context, FAULT_PROOF,
                 "no certificate can be written for this range. One is for a single position, or for every "
                 "size of one game whose pattern is proved");
  rows_end(&rows);
  return context_ok(context);
}
