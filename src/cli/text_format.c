/* Reports for people to read: each field that has a label is one line. */
#include "cli/session.h"

/* In a batch, each question stands above what comes of it. */
static void begin(Session *session) {
  FILE *out = session->console->out;
  if (session->has_begun || !known(session->question, "batch")) return;
  session->has_begun = true;
  put(out, session->has_printed ? "\n" : "");
  session->has_printed = true;
  if (known(session->question, "label")) {
    put_plain(out, text_of(session->question, "label"));
    put(out, ": ");
  }
  put_plain(out, text_of(session->question, "question"));
  put(out, "\n");
}

static void print_line(FILE *out, const solve_field *field) {
  enum { MARGIN = 15 };
  int width = *field->label ? 1 : 0;
  for (const char *byte = field->label; *byte; byte++) width += (*byte & 0xC0) != 0x80;
  print(out, "%s%s%*s", field->label, width ? ":" : "", width < MARGIN ? MARGIN - width : 1, "");
  if (field->text)
    put_plain(out, field->text);
  else if (field->type == SOLVE_INTEGER)
    print(out, "%" PRId64, field->number);
  else
    put(out, field->type == SOLVE_NULL ? "unknown" : field->number ? "yes" : "no");
  put(out, "\n");
}

static void text_report(Session *session, const solve_field *report) {
  FILE *out = session->console->out;
  begin(session);
  if (session->ranges && has_text(report, "kind", "answer")) {
    table_add(session, report);
    return;
  }
  table_end(session);
  if (known(report, "headline")) {
    put(out, style(session->is_coloured, STYLE_BOLD));
    put_plain(out, text_of(report, "headline"));
    print(out, "\n%s", style(session->is_coloured, STYLE_PLAIN));
  }
  for (const solve_field *field = report->first; field; field = field->next)
    if (field->label) print_line(out, field);
  put_picture(out, session->is_coloured, report);
  /* That of a pattern waits for the total and the claim. */
  if (session->ranges && known(report, "explanation"))
    text_put(&session->context, &session->text, text_of(report, "explanation"));
  if (!session->ranges) put_prose(out, text_of(report, "explanation"));
}

static void text_finish(Session *session, solve_status status, const solve_field *error) {
  (void)error;
  if (status != SOLVE_BAD_INPUT) begin(session);
  table_end(session);
  if (session->text.count) put_prose(session->console->out, session->text.items);
}

const Format TEXT_FORMAT = {"text", text_report, text_finish};
