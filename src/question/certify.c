/* A certificate's head, which names its question and carries its files: writing it, and reading it back. */
#include "base/text_file.h"

#include "question/conclusion.h"

#include <string.h>

static void write_option(Context *context, const char *name, const Strings *arguments, Text *text) {
  for (size_t i = 0; i < arguments->count; i++) {
    text_print(context, text, " --%s ", name);
    quote_word(context, text, arguments->items[i]);
  }
}

static void write_head(const Question *question, bool misere, Text *text) {
  Context *context = question->scope.context;
  text_print(context, text, CERTIFICATE_MAGIC "%d\n", CERTIFICATE_VERSION);
  const size_t start = text->count;
  text_print(context, text, "question: %s", text_string(&question->games));
  write_option(context, "for", &question->options.ranges, text);
  write_option(context, "after", &question->options.after, text);
  if (question_has(question, misere ? OPTION_MISERE : OPTION_NORMAL))
    text_put(context, text, misere ? " --misere" : " --normal");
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

static bool write_certificate(Question *question, Proof *proof) {
  Context *context = proof->context;
  Text text = {0};
  if (context_ok(context)) write_head(question, proof->query.misere, &text);
  if (context_ok(context)) proof_write(proof, &text);
  const char *path = question_path(question, question->options.given[OPTION_PROOF]);
  if (context_ok(context)) text_file_write(context, path, &text);
  VECTOR_FREE(context, &text);
  proof_free(proof);
  if (context->fault == FAULT_TIME || context->fault == FAULT_MEMORY)
    context_explain(context, "no certificate was written: ");
  return context_ok(context);
}

bool certify_answer(Question *question, const Answer *answer) {
  if (answer->deals)
    return context_fail(question->scope.context, FAULT_PROOF,
                        "no certificate can be written for all deals at once; give one deal");
  Proof proof;
  proof_init(&proof, answer->engine, answer->sum, answer->query);
  prove_position(&proof, answer->winner, question_has(question, OPTION_VALUE) ? &answer->value : NULL);
  return write_certificate(question, &proof);
}

bool certify_law(Question *question, Engine *engine, const Law *law) {
  if (law->status != STATUS_PROVED || !law->certifier || !ranges_over_size(question))
    return context_fail(question->scope.context, FAULT_PROOF,
                        "no certificate can be written for this range. One is for a single position, or for "
                        "every size of one heap or of rooms whose period is proved, in normal play");
  Proof proof;
  Rows rows;
  if (rows_begin(&rows, question) && rows_next(&rows) && rows_build(&rows)) {
    proof_init(&proof, engine, &rows.sum, (Query){.method = question->options.method});
    law->certifier->certify(&proof, rows.sum.terms.items[0].instance, law);
    write_certificate(question, &proof);
  }
  rows_end(&rows);
  return context_ok(question->scope.context);
}

static void state_position(const Claim *claim, bool misere, Context *context, Text *text) {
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

static void verify_question(Verification *verification, Question *question) {
  Certificate *certificate = &verification->certificate;
  Context *context = certificate->context;
  Rows rows;
  if (rows_begin(&rows, question) && !rows_next(&rows))
    context_fail(context, FAULT_INPUT, "its range is empty");
  if (context_ok(context) && rows_build(&rows)) {
    verification->misere = question_is_misere(question, &rows.sum);
    if (question->ranges.count)
      verify_range(verification, question, &rows.sum, rows.machine.slots[question->ranges.items[0]]);
    else if (count_deals(question, &rows.sum))
      context_fail(context, FAULT_INPUT, "its question is about all deals, and not one position");
    else if (check_position(certificate, &rows.sum, verification->misere))
      state_position(&certificate->claim, verification->misere, context, &verification->statement);
  }
  rows_end(&rows);
}

static char *skip_first_line(Context *context, const Text *source) {
  const char *version = source->count ? source->items : "";
  int64_t number = 0;
  const bool has_magic = !strncmp(version, CERTIFICATE_MAGIC, strlen(CERTIFICATE_MAGIC));
  version += has_magic ? strlen(CERTIFICATE_MAGIC) : 0;
  if (!has_magic || !read_number(&version, &number) || version[strspn(version, " \t")] != '\n')
    context_fail(context, FAULT_INPUT, "it is not a certificate; --proof FILE writes one");
  else if (number != CERTIFICATE_VERSION)
    context_fail(context, FAULT_INPUT,
                 "it is of version %" PRId64 ", and this solve reads version %d; use a newer one", number,
                 CERTIFICATE_VERSION);
  return context_ok(context) ? strchr(source->items, '\n') + 1 : NULL;
}

bool verify(Catalogue *catalogue, const char *path, Verification *verification) {
  Context *context = verification->certificate.context = catalogue->context;
  char *text = text_file_read(context, path, SIZE_MAX, &verification->source)
                   ? skip_first_line(context, &verification->source)
                   : NULL;
  verification->is_certificate = text;
  if (!text || !certificate_read(&verification->certificate, text)) return false;
  Line line = {0};
  Question question;
  question_init(&question, catalogue, NULL);
  question.carried = &verification->certificate.files;
  if (line_split(catalogue, verification->certificate.question, &line) &&
      question_read(&question, &line.words, false) && question_compile(&question)) {
    /* The question is shown as what was established, so it may hold nothing that was not. */
    for (OptionId id = 0; id < OPTION_COUNT; id++)
      if (question_has(&question, id) && id != OPTION_MISERE && id != OPTION_NORMAL)
        context_fail(context, FAULT_INPUT, "its question may not have --%s", OPTIONS[id].name);
    if (context_ok(context)) verify_question(verification, &question);
  }
  question_free(&question);
  line_free(context, &line);
  return context_ok(context);
}

void verification_free(Verification *verification) {
  Context *context = verification->certificate.context;
  certificate_free(&verification->certificate);
  VECTOR_FREE(context, &verification->source);
  VECTOR_FREE(context, &verification->statement);
}
