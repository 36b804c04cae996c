/* One table for a spreadsheet. A lone question has a column for each variable, and its conclusions go to
 * standard error. In a batch or a summary the columns are fixed, and conclusions are rows with a note. */
#include "cli/printer.h"

static bool has_fixed_columns(const Printer *printer) {
  return printer->session->defaults || question_has(printer->question, OPTION_SUMMARY);
}

static void print_header(Printer *printer) {
  const Question *question = printer->question;
  if (printer->session->has_csv_header) return;
  printer->session->has_csv_header = true;
  put(printer->out, has_fixed_columns(printer) ? "kind,label,question,vars," : "");
  for (size_t i = 0; !has_fixed_columns(printer) && i < question->variables.count; i++) {
    put_csv(printer->out, question->variables.items[i].name);
    put(printer->out, question->variables.items[i].name ? "," : "");
  }
  print(printer->out, "winner,value,score,remoteness,moves,options,method%s\n",
        has_fixed_columns(printer) ? ",note" : "");
}

static void begin_row(Printer *printer, const char *kind) {
  print_header(printer);
  if (!has_fixed_columns(printer)) return;
  print(printer->out, "%s,", kind);
  put_csv(printer->out, printer->question->label);
  put(printer->out, ",");
  put_csv(printer->out, text_string(&printer->question->text));
  put(printer->out, ",");
}

static void print_variables(const Printer *printer, const Answer *answer) {
  const char *separator = "";
  for (size_t i = 0; i < answer->question->variables.count; i++) {
    const char *name = answer->question->variables.items[i].name;
    if (!name) continue;
    if (has_fixed_columns(printer))
      print(printer->out, "%s%s=%" PRId64, separator, name, answer->slots[i]);
    else
      print(printer->out, "%" PRId64 ",", answer->slots[i]);
    separator = " ";
  }
  put(printer->out, has_fixed_columns(printer) ? "," : "");
}

static void print_moves(Printer *printer, const MoveList *list, bool with_winners) {
  Text *text = &printer->text;
  text->count = 0;
  for (size_t i = 0; i < list->moves.count; i++) {
    text_print(&printer->context, text, "%s%s", i ? " " : "", list->moves.items[i].name);
    if (with_winners) text_print(&printer->context, text, "=%s", winner_name(list->moves.items[i].winner));
  }
  text_put(&printer->context, text, list->truncated ? " ..." : "");
  put_csv(printer->out, text_string(text));
  put(printer->out, ",");
}

static void csv_answer(Reporter *self, const Answer *answer) {
  Printer *printer = (Printer *)self;
  FILE *out = printer->out;
  begin_row(printer, "answer");
  print_variables(printer, answer);
  print(out, "%s,", answer->winner ? winner_name(answer->winner) : "unknown");
  if (answer->has_value) print(out, "%" PRIu64, answer->value);
  put(out, ",");
  if (answer->winner && answer->traits.has_score) print(out, "%" PRId64, answer->score);
  put(out, ",");
  if (answer->has_remoteness) print(out, "%" PRIu64, answer->remoteness);
  put(out, ",");
  print_moves(printer, &answer->moves, false);
  print_moves(printer, &answer->options, true);
  print(out, "%s%s\n", answer->winner ? answer_method(answer) : "", has_fixed_columns(printer) ? "," : "");
  if (answer->explanation.count) put_prose(printer->session->console->err, answer->explanation.items);
}

static void print_note(Printer *printer, const char *kind, const char *note) {
  FILE *err = printer->session->console->err;
  if (has_fixed_columns(printer)) {
    begin_row(printer, kind);
    put(printer->out, ",,,,,,,,");
    put_csv(printer->out, note);
    put(printer->out, "\n");
    return;
  }
  (void)fflush(printer->out);
  print(err, "%s: ", kind);
  put_plain(err, note);
  put(err, "\n");
}

static void csv_conclude(Reporter *self, const Conclusion *conclusion) {
  Printer *printer = (Printer *)self;
  print_header(printer);
  if (conclusion->question->ranges.count) print_note(printer, "pattern", say_pattern(printer, conclusion));
  if (conclusion->explanation.count) put_prose(printer->session->console->err, conclusion->explanation.items);
  if (conclusion->question->claim) print_note(printer, "claim", say_claim(printer, conclusion));
  if (conclusion->question->total) print_note(printer, "total", say_total(printer, conclusion));
}

static void csv_finish(Printer *printer, solve_status status, const char *message) {
  if (status >= SOLVE_BAD_INPUT && printer->session->defaults) print_note(printer, "error", message);
}

const Format CSV_FORMAT = {{csv_answer, csv_conclude, .shows_extras = true}, csv_finish};
