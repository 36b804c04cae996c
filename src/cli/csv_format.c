/* One table for a spreadsheet. A lone question has a column for each variable, and its conclusions go to
 * standard error. In a batch or a summary the columns are fixed, and conclusions are rows with a note. */
#include "base/arithmetic.h"
#include "cli/session.h"

#include <string.h>

/* Programs count on these places, so a new field of a report adds no column. */
static const char *const COLUMNS[] = {"winner", "value", "score", "remoteness", "moves", "options", "method"};

/* No question had these before it could be partisan, or have the option that asks for them. So they may
 * follow the others, or in fixed columns be the note. */
static const struct {
  const char *name, *option;
} EXTRAS[] = {{"outcome", NULL},
              {"game", NULL},
              {"left_stop", "temperature"},
              {"right_stop", "temperature"},
              {"mean", "temperature"},
              {"temperature", "temperature"},
              {"genus", "genus"}};

static bool has_extra(const Session *session, size_t index) {
  return EXTRAS[index].option ? has_option(session, EXTRAS[index].option) : session->has_sides;
}

static bool has_fixed_columns(const Session *session) {
  return known(session->question, "batch") || has_option(session, "summary");
}

static void print_cell(const Session *session, const char *text, const char *after) {
  const bool could_be_a_number = text && strpbrk(text, "0123456789") && has_option(session, "spreadsheet");
  (could_be_a_number ? put_csv_as_text : put_csv)(session->console->out, text);
  put(session->console->out, after);
}

static void print_header(Session *session) {
  if (session->has_csv_header) return;
  const bool is_fixed = has_fixed_columns(session);
  session->has_csv_header = true;
  put(session->console->out, is_fixed ? "kind,label,question,vars," : "");
  for (const solve_field *name = first_of(session->question, "variables"); name && !is_fixed;
       name = name->next)
    print_cell(session, name->text, ",");
  for (size_t i = 0; i < COUNT_OF(COLUMNS); i++)
    print(session->console->out, "%s%s", i ? "," : "", COLUMNS[i]);
  for (size_t i = 0; !is_fixed && i < COUNT_OF(EXTRAS); i++)
    if (has_extra(session, i)) print(session->console->out, ",%s", EXTRAS[i].name);
  put(session->console->out, is_fixed ? ",note\n" : "\n");
}

static void begin_row(Session *session, const solve_field *report) {
  print_header(session);
  if (!has_fixed_columns(session)) return;
  print_cell(session, text_of(report, "kind"), ",");
  print_cell(session, text_of(report, "label"), ",");
  print_cell(session, text_of(session->question, "question"), ",");
}

/* The variables or the moves, as one text. */
static const char *join_members(Session *session, const solve_field *field) {
  Context *context = &session->context;
  Text *text = &session->text;
  text->count = 0;
  for (const solve_field *each = field->first; each; each = each->next) {
    text_put(context, text, each == field->first ? "" : " ");
    text_put(context, text, each->name ? each->name : text_of(each, "move"));
    text_put(context, text, each->name || known(each, "winner") ? "=" : "");
    if (each->name) text_number(context, text, each->number);
    if (known(each, "winner")) text_put(context, text, text_of(each, "winner"));
  }
  text_put(context, text, field->number ? " ..." : "");
  return text_string(text);
}

static void print_field(Session *session, const solve_field *field, const char *after) {
  /* A spreadsheet keeps fifteen digits. */
  const uint64_t rounded = UINT64_C(1000000000000000);
  char digits[NUMBER_SIZE];
  if (!field || field->type != SOLVE_INTEGER) {
    print_cell(session, !field ? NULL : field->text ? field->text : join_members(session, field), after);
    return;
  }
  const bool is_text = magnitude(field->number) >= rounded && has_option(session, "spreadsheet");
  (is_text ? put_csv_as_text : put)(session->console->out, write_number(field->number, digits));
  put(session->console->out, after);
}

static void print_extras(Session *session, const solve_field *answer) {
  const bool is_fixed = has_fixed_columns(session);
  Text *note = &session->text;
  note->count = 0;
  for (size_t i = 0; i < COUNT_OF(EXTRAS); i++) {
    const char *text =
        has_extra(session, i) && known(answer, EXTRAS[i].name) ? text_of(answer, EXTRAS[i].name) : NULL;
    if (is_fixed && text)
      text_print(&session->context, note, "%s%s=%s", note->count ? " " : "", EXTRAS[i].name, text);
    if (is_fixed || !has_extra(session, i)) continue;
    put(session->console->out, ",");
    /* A negative value is our own text, and has no comma. A program wants it as it is. */
    if (text && *text == '-' && !has_option(session, "spreadsheet"))
      put(session->console->out, text);
    else
      print_cell(session, text, "");
  }
  put(session->console->out, is_fixed ? "," : "");
  print_cell(session, note->count ? note->items : NULL, "\n");
}

static void print_answer(Session *session, const solve_field *answer) {
  const bool is_fixed = has_fixed_columns(session);
  session->has_sides = known(answer, "mover");
  begin_row(session, answer);
  if (is_fixed) print_field(session, known(answer, "vars"), ",");
  for (const solve_field *each = first_of(answer, "vars"); each && !is_fixed; each = each->next)
    print_field(session, each, ",");
  put(session->console->out, known(answer, "winner") ? "" : "unknown");
  for (size_t i = 0; i < COUNT_OF(COLUMNS); i++)
    print_field(session, known(answer, COLUMNS[i]), i + 1 < COUNT_OF(COLUMNS) ? "," : "");
  print_extras(session, answer);
}

static void print_note(Session *session, const solve_field *report, const char *note) {
  FILE *out = session->console->out, *err = session->console->err;
  begin_row(session, report);
  if (has_fixed_columns(session)) {
    for (size_t i = 0; i <= COUNT_OF(COLUMNS); i++) put(out, ",");
    print_cell(session, note, "\n");
    return;
  }
  (void)fflush(out);
  print(err, "%s: ", text_of(report, "kind"));
  put_plain(err, note);
  put(err, "\n");
}

static void csv_report(Session *session, const solve_field *report) {
  if (has_text(report, "kind", "answer"))
    print_answer(session, report);
  else
    print_note(session, report, text_of(report, "text"));
  if (known(report, "stopped")) {
    put(session->console->err, "stopped: ");
    put_plain(session->console->err, text_of(report, "stopped"));
    put(session->console->err, "\n");
  }
  put_prose(session->console->err, text_of(report, "explanation"));
}

static void csv_finish(Session *session, solve_status status, const solve_field *error) {
  if (status != SOLVE_BAD_INPUT) print_header(session);
  if (error && known(session->question, "batch")) print_note(session, error, text_of(error, "message"));
}

const Format CSV_FORMAT = {"csv", csv_report, csv_finish};
