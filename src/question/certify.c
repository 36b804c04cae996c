/* Writes a certificate, under a head that names its question and carries its files. */

#include "question/conclusion.h"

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

static void write_head(const Question *question, const Sum *sum, bool misere, Text *text) {
  Context *context = question->scope.context;
  text_print(context, text, CERTIFICATE_MAGIC "%d\n", CERTIFICATE_VERSION);
  const size_t start = text->count;
  text_put(context, text, "question: ");
  write_games(question, sum, text);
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
  if (context_ok(context)) write_head(question, proof->reducer.root, proof->query.misere, &text);
  if (context_ok(context)) proof_write(proof, &text);
  write_named_file(question, OPTION_PROOF, &text);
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
