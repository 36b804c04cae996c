/* One JSON object a line. */
#include "cli/printer.h"

static void key(FILE *out, const char *name) { print(out, ",\"%s\":", name); }

static void string_key(FILE *out, const char *name, const char *text) {
  key(out, name);
  put_json(out, text);
}

static void integer_key(FILE *out, const char *name, bool is_known, int64_t number) {
  key(out, name);
  if (is_known)
    put_json_integer(out, number);
  else
    put(out, "null");
}

static void open_object(const Printer *printer, const char *kind) {
  print(printer->out, "{\"kind\":\"%s\"", kind);
  if (printer->question->label) string_key(printer->out, "label", printer->question->label);
}

static void variables_key(FILE *out, const char *name, const Answer *answer) {
  const char *separator = "";
  key(out, name);
  put(out, "{");
  for (size_t i = 0; i < answer->question->variables.count; i++) {
    if (!answer->question->variables.items[i].name) continue;
    put(out, separator);
    put_json(out, answer->question->variables.items[i].name);
    put(out, ":");
    put_json_integer(out, answer->slots[i]);
    separator = ",";
  }
  put(out, "}");
}

static void moves_key(FILE *out, const char *name, bool is_known, const MoveList *list, bool with_winners) {
  key(out, name);
  put(out, is_known ? "[" : "null");
  for (size_t i = 0; is_known && i < list->moves.count; i++) {
    const NamedMove *move = &list->moves.items[i];
    put(out, i ? ",{\"move\":" : "{\"move\":");
    put_json(out, move->name);
    string_key(out, "says", *move->says ? move->says : NULL);
    if (with_winners) string_key(out, "winner", winner_name(move->winner));
    put(out, "}");
  }
  put(out, is_known ? "]" : "");
}

static void outcome_keys(FILE *out, const Answer *answer) {
  if (answer->deals) {
    integer_key(out, "deals", answer->deals > 0, answer->deals);
    integer_key(out, "first_wins", true, (int64_t)answer->first_wins);
    return;
  }
  string_key(out, "winner", winner_name(answer->winner));
  integer_key(out, "value", answer->has_value, (int64_t)answer->value);
  moves_key(out, "moves", answer->has_moves, &answer->moves, false);
  if (answer->traits.has_score) integer_key(out, "score", answer->winner, answer->score);
  if (answer->has_remoteness) integer_key(out, "remoteness", true, (int64_t)answer->remoteness);
}

static void json_answer(Reporter *self, const Answer *answer) {
  const Printer *printer = (const Printer *)self;
  FILE *out = printer->out;
  open_object(printer, "answer");
  string_key(out, "question", text_string(&answer->question->text));
  variables_key(out, "vars", answer);
  outcome_keys(out, answer);
  if (question_has(answer->question, OPTION_OPTIONS))
    moves_key(out, "options", answer->has_options, &answer->options, true);
  if (answer->moves.truncated || answer->options.truncated) put(out, ",\"truncated\":true");
  string_key(out, "method", answer->winner ? answer_method(answer) : NULL);
  if (answer->explanation.count) string_key(out, "explanation", answer->explanation.items);
  if (answer->theorem) string_key(out, "theorem", answer->theorem->name);
  put(out, "}\n");
}

static void entries_key(FILE *out, const char *name, const Conclusion *conclusion, size_t first,
                        size_t count) {
  const Pattern *pattern = &conclusion->pattern;
  key(out, name);
  put(out, pattern->period ? "[" : "null");
  for (size_t i = first; pattern->period && i < first + count; i++) {
    put(out, i > first ? "," : "");
    if (question_has(conclusion->question, OPTION_VALUE))
      put_json_integer(out, pattern->entries.items[i]);
    else
      put_json(out, winner_name((solve_winner)pattern->entries.items[i]));
  }
  put(out, pattern->period ? "]" : "");
}

static void print_pattern(Printer *printer, const Conclusion *conclusion) {
  const Question *question = conclusion->question;
  const Pattern *pattern = &conclusion->pattern;
  const bool has_counts = conclusion->is_complete && !question->has_open_range;
  FILE *out = printer->out;
  open_object(printer, "pattern");
  string_key(out, "variable",
             question->ranges.count == 1 ? question->variables.items[question->ranges.items[0]].name : NULL);
  string_key(out, "status", status_name(conclusion->status));
  entries_key(out, "before", conclusion, 0, pattern->preperiod);
  integer_key(out, "from", pattern->period, pattern->start + (int64_t)pattern->preperiod);
  integer_key(out, "period", pattern->period, (int64_t)pattern->period);
  entries_key(out, "cycle", conclusion, pattern->preperiod, pattern->period);
  integer_key(out, "checked_to", has_checked_to(conclusion), conclusion->checked_to);
  integer_key(out, "first", has_counts, (int64_t)conclusion->wins[SOLVE_FIRST]);
  integer_key(out, "second", has_counts, (int64_t)conclusion->wins[SOLVE_SECOND]);
  if (conclusion->wins[SOLVE_DRAW])
    integer_key(out, "draw", has_counts, (int64_t)conclusion->wins[SOLVE_DRAW]);
  if (question_has(question, OPTION_VALUE))
    integer_key(out, "max_value", conclusion->rows, (int64_t)conclusion->max_value);
  string_key(out, "text", say_pattern(printer, conclusion));
  if (conclusion->as_claim.count) string_key(out, "as_claim", conclusion->as_claim.items);
  if (conclusion->explanation.count) string_key(out, "explanation", conclusion->explanation.items);
  put(out, "}\n");
}

static void print_claim(Printer *printer, const Conclusion *conclusion) {
  const Answer *example = is_refuted(conclusion) ? &conclusion->claim.counterexample : NULL;
  FILE *out = printer->out;
  open_object(printer, "claim");
  key(out, "holds");
  put(out, example ? "false" : conclusion->is_complete ? "true" : "null");
  integer_key(out, "checked", true, (int64_t)conclusion->claim.checked);
  if (example) {
    variables_key(out, "counterexample", example);
    outcome_keys(out, example);
  } else if (conclusion->question->has_open_range && conclusion->is_complete) {
    string_key(
        out, "status",
        status_name((conclusion->claim.by_law == CLAIM_FOLLOWS ? conclusion->status : STATUS_OBSERVED)));
    integer_key(out, "checked_to", true, conclusion->checked_to);
  }
  string_key(out, "text", say_claim(printer, conclusion));
  put(out, "}\n");
}

static void json_conclude(Reporter *self, const Conclusion *conclusion) {
  Printer *printer = (Printer *)self;
  if (conclusion->question->ranges.count) print_pattern(printer, conclusion);
  if (conclusion->question->claim) print_claim(printer, conclusion);
  if (!conclusion->question->total) return;
  open_object(printer, "total");
  integer_key(printer->out, "rows", conclusion->is_complete, (int64_t)conclusion->kept);
  integer_key(printer->out, "total", conclusion->is_complete, conclusion->total);
  put(printer->out, "}\n");
}

static void json_finish(Printer *printer, solve_status status, const char *message) {
  if (status < SOLVE_BAD_INPUT) return;
  open_object(printer, "error");
  integer_key(printer->out, "line", printer->session->line, (int64_t)printer->session->line);
  integer_key(printer->out, "exit", true, status);
  string_key(printer->out, "message", message);
  put(printer->out, "}\n");
}

const Format JSON_FORMAT = {{json_answer, json_conclude, .shows_extras = true}, json_finish};
