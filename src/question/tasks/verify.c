/* Checks a certificate against its own question, and says what it establishes. */
#include "question/library.h"
#include "question/symbolic/symbolic.h"

#include <string.h>

/* What a certificate establishes. */
typedef struct {
  Text source; /* The certificate points into it. */
  Certificate certificate;
  bool is_certificate; /* A later fault of input is then a rejection. */
  bool misere;
  Text statement;
} Verification;

static void state_position(const Claim *claim, const Sum *sum, bool misere, Text *text) {
  Context *context = sum->context;
  if (sum->has_sides) text_print(context, text, "with %s to move, ", player_name(sum->mover));
  text_print(context, text, "the %s%s", say_winner(claim->winner), misere ? " in mis\xC3\xA8re play" : "");
  if (claim->move) text_print(context, text, ", by %s", claim->move);
  if (claim->kind != CLAIMS_WINNER)
    text_print(context, text, ", and the %s is %" PRId64, claim->kind == CLAIMS_VALUE ? "nim value" : "score",
               claim->number);
}

static bool verify_range(Verification *verification, const Question *question, Sum *sum, int64_t from) {
  Certificate *certificate = &verification->certificate;
  Context *context = certificate->context;
  const char *name = question->variables.items[question->ranges.items[0]].name;
  EverySize sizes = {.from = from};
  Pattern pattern = {0};
  if (!ranges_over_size(question) || verification->misere)
    context_fail(context, FAULT_INPUT,
                 "its range is not the size of one heap or the number of rooms, in normal play");
  else if (check_every_size(certificate, sum, &sizes))
    pattern_set(context, &pattern, from, words_view(&sizes.entries), (size_t)certificate->claim.number);
  if (context_ok(context)) {
    text_print(context, &verification->statement, "for every value of %s from %" PRId64 " on, ", name, from);
    pattern_word(context, &pattern, name, sizes.of_values, &verification->statement);
  }
  VECTOR_FREE(context, &sizes.entries);
  VECTOR_FREE(context, &pattern.entries);
  return context_ok(context);
}

/* Says the law in the question's own names, once it has been shown to reach every row. */
static void state_law(Verification *verification, Question *question, const Sum *sum, int64_t from,
                      const DigitLaw *digits) {
  Context *context = sum->context;
  Text *text = &verification->statement;
  RangeLaw found = {.law = {.scope.context = context, .digits = digits}, .from = from};
  SymbolicRows *rows = symbolic_begin(question, sum, digits->automata.numeration, false);
  if (rows && !symbolic_by_laws(rows, &found.law))
    context_fail(context, FAULT_INPUT, "its law does not reach every row of its range");
  if (rows && context_ok(context)) symbolic_word(rows, &found.law, digits->of_values, &found);
  symbolic_end(rows);
  text_print(context, text, "in the whole range%s, ", verification->misere ? ", in mis\xC3\xA8re play" : "");
  if (context_ok(context) && found.law.winners.period)
    pattern_word(context, digits->of_values ? &found.law.values : &found.law.winners,
                 question->variables.items[question->ranges.items[0]].name, digits->of_values, text);
  else
    text_put(context, text,
             found.needs_automaton ? "its automaton says who wins" : text_string(&found.wording.words));
  range_law_free(&found);
}

/* The axes are the question's, and only their bounds are the certificate's. */
static void verify_law(Verification *verification, Question *question, const Rows *rows) {
  Certificate *certificate = &verification->certificate;
  Context *context = certificate->context;
  const Sum *sum = &rows->sum;
  Instance *instance = sum->terms.items[0].instance;
  const Program *program = sum->terms.count == 1 ? readable_program(context, instance) : NULL;
  if (!program || (question->ranges.count > 0) != (certificate->claim.kind == CLAIMS_LAW)) {
    context_fail(
        context, FAULT_INPUT,
        "a law serves one game that automata can read, and is the claim just where there is a range");
    return;
  }
  SymbolicRows *all = question->ranges.count ? symbolic_begin(question, sum, 2, false) : NULL;
  DigitLaw law = {all ? symbolic_region(all, 0) : program_region(program), .misere = verification->misere};
  symbolic_end(all);
  if (check_law(certificate, instance, &law) && all)
    state_law(verification, question, sum, rows->machine.slots[question->ranges.items[0]], &law);
  if (context_ok(context) && !all && check_by_law(certificate, sum, &law))
    state_position(&certificate->claim, sum, verification->misere, &verification->statement);
  automata_free(&law.automata);
  if (context->fault == FAULT_PROOF) context->fault = FAULT_INPUT;
}

static void verify_question(Verification *verification, Question *question) {
  Certificate *certificate = &verification->certificate;
  Context *context = certificate->context;
  Rows rows;
  if (rows_begin(&rows, question) && !rows_next(&rows))
    context_fail(context, FAULT_INPUT, "its range is empty");
  while (certificate->law.line && question->ranges.count && context_ok(context) && !rows_build(&rows) &&
         context_forgive(context, FAULT_NO_POSITION))
    if (!rows_next(&rows)) context_fail(context, FAULT_INPUT, "its range holds no position");
  if (context_ok(context) && rows_build(&rows)) {
    verification->misere = question_is_misere(question, &rows.sum);
    if (certificate->law.line)
      verify_law(verification, question, &rows);
    else if (question->ranges.count && certificate->argument.name)
      context_fail(context, FAULT_INPUT, "an argument is about one position, and its question has a range");
    else if (question->ranges.count)
      verify_range(verification, question, &rows.sum, rows.machine.slots[question->ranges.items[0]]);
    else if (count_deals(question, &rows.sum))
      context_fail(context, FAULT_INPUT, "its question is about all deals, and not one position");
    else if ((certificate->argument.name ? check_argument : check_position)(certificate, &rows.sum,
                                                                            verification->misere))
      state_position(&certificate->claim, &rows.sum, verification->misere, &verification->statement);
  }
  rows_end(&rows);
}

static char *skip_first_line(Certificate *certificate, const Text *source) {
  Context *context = certificate->context;
  const char *version = source->count ? source->items : "";
  int64_t number = 0;
  const bool has_magic = !strncmp(version, CERTIFICATE_MAGIC, strlen(CERTIFICATE_MAGIC));
  version += has_magic ? strlen(CERTIFICATE_MAGIC) : 0;
  if (!has_magic || !read_number(&version, &number) || version[strspn(version, " \t")] != '\n')
    context_fail(context, FAULT_INPUT, "it is not a certificate; --proof FILE writes one");
  else if (number < VERSION_OF_STEPS || number > VERSION_OF_LAWS)
    context_fail(context, FAULT_INPUT,
                 "it is of version %" PRId64 ", and this solve reads versions up to %d; use a newer one",
                 number, VERSION_OF_LAWS);
  certificate->version = number;
  return context_ok(context) ? strchr(source->items, '\n') + 1 : NULL;
}

static bool verify(solve_solver *solver, const char *path, Verification *verification) {
  Context *context = &solver->context;
  TextFile file = {.context = context};
  char *text =
      open_file(&solver->client, path, &file) && text_file_read(&file, SIZE_MAX, &verification->source)
          ? skip_first_line(&verification->certificate, &verification->source)
          : NULL;
  verification->is_certificate = text;
  if (!text || !certificate_read(&verification->certificate, text)) return false;
  Line line = {0};
  Question question;
  question_init(&question, &solver->catalogue, NULL);
  question.carried = &verification->certificate.files;
  if (line_split(&solver->catalogue, verification->certificate.question, &line) &&
      question_read(&question, &line.words, false) && question_compile(&question)) {
    /* The question is shown as what was established, so it may hold nothing that was not. */
    for (OptionId id = 0; id < OPTION_COUNT; id++)
      if (question_has(&question, id) && id != OPTION_MISERE && id != OPTION_NORMAL && id != OPTION_RIGHT)
        context_fail(context, FAULT_INPUT, "its question may not have --%s", OPTIONS[id].name);
    if (context_ok(context)) verify_question(verification, &question);
  }
  question_free(&question);
  line_free(context, &line);
  return context_ok(context);
}

/* The message is NULL where it is verified. */
static void report_verification(Report *report, const Verification *verification, const char *message) {
  static const char *const NUMBERS[] = {
      [CLAIMS_VALUE] = "value", [CLAIMS_SCORE] = "score", [CLAIMS_PERIOD] = "period"};
  const Certificate *certificate = &verification->certificate;
  report_begin(report, "verification", NULL);
  report_boolean(report, "verified", !message);
  report_string(report, "question", certificate->question);
  report_string(report, message ? "message" : "text",
                message ? message : text_string(&verification->statement))
      ->label = message ? NULL : "Verified";
  if (message) return;
  REPORT_LINE(report, "Question", "%s", certificate->question);
  for (size_t i = 0; i < certificate->files.count; i++)
    REPORT_LINE(report, "File", "%s, as the certificate carries it", certificate->files.items[i].name);
  report_integer(report, "steps", true, (int64_t)certificate->steps.count)->label =
      certificate->law.line || certificate->argument.name ? NULL : "Steps";
  if (certificate->argument.name)
    report_string(report, "argument", certificate->argument.name)->label = "Argument";
  report_string(report, "winner", winner_name(certificate->claim.winner));
  if (certificate->law.line)
    report_integer(report, "states", true, (int64_t)table_states(&certificate->law.table))->label = "States";
  if (certificate->claim.kind != CLAIMS_WINNER && certificate->claim.kind != CLAIMS_LAW)
    report_integer(report, NUMBERS[certificate->claim.kind], true, certificate->claim.number);
}

static const char *read_words(Context *context, const Strings *words, Question *question) {
  Strings options = {0};
  const char *path = separate_file(context, words, &options);
  question_read(question, &options, true);
  VECTOR_FREE(context, &options);
  for (OptionId id = 0; id < OPTION_COUNT; id++)
    if (question_has(question, id) && id != OPTION_JSON && id != OPTION_TIMEOUT && id != OPTION_MEMORY)
      context_fail(context, FAULT_INPUT, "verify takes only --json, --timeout and --memory; leave out --%s",
                   OPTIONS[id].name);
  if (!path) context_fail(context, FAULT_INPUT, "verify needs a certificate, as --proof FILE writes one");
  return context_ok(context) ? path : NULL;
}

solve_status run_verify(solve_solver *solver, const Strings *words) {
  Context *context = &solver->context;
  Verification verification = {.certificate.context = context};
  Question question;
  library_begin(solver, &question, NULL);
  const char *path = read_words(context, words, &question);
  library_limit(solver, &question.options);
  library_announce(solver, &question, words);
  if (path && !verify(solver, path, &verification))
    context_locate(context, "%.200s%s: ", path, verification.is_certificate ? " is rejected" : "");
  const bool is_rejected = verification.is_certificate && !context_ok(context) && !context_ran_out(context);
  if (is_rejected || context_ok(context)) {
    report_verification(&solver->report, &verification, is_rejected ? context->message : NULL);
    library_send(solver);
  }
  certificate_free(&verification.certificate);
  VECTOR_FREE(context, &verification.source);
  VECTOR_FREE(context, &verification.statement);
  return library_finish(solver, &question, is_rejected ? SOLVE_CLAIM_FALSE : SOLVE_ANSWERED);
}
