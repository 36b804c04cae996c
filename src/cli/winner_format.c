/* One word for each answer, for shell scripts. A line of a batch never goes without one. */
#include "cli/session.h"

static void print_line(FILE *out, const char *label, const char *text) {
  if (label) {
    put_plain(out, label);
    put(out, ": ");
  }
  put_plain(out, text ? text : "unknown");
  put(out, "\n");
}

static void winner_report(Session *session, const solve_field *report) {
  FILE *out = session->console->out, *err = session->console->err;
  const char *label = text_of(report, "label");
  const bool is_open = number_of(session->question, "open"),
             is_false = known(report, "holds") && !number_of(report, "holds");
  if (has_text(report, "kind", "answer") && !is_open) print_line(out, label, text_of(report, "winner"));
  if (has_text(report, "kind", "pattern") && (is_open || has_option(session, "summary")))
    print_line(out, label, number_of(report, "complete") ? text_of(report, "text") : NULL);
  if (has_text(report, "kind", "total") || has_text(report, "kind", "strategy") ||
      (has_text(report, "kind", "claim") && (is_false || is_open)))
    print_line(err, known(report, "text")->label, text_of(report, "text"));
  if (known(report, "conjecture"))
    print_line(err, "Conjecture", text_of(known(report, "conjecture"), "text"));
  if (known(report, "stopped")) print_line(err, "Stopped", text_of(report, "stopped"));
  put_prose(err, text_of(report, "explanation"));
}

static void winner_finish(Session *session, solve_status status, const solve_field *error) {
  if (status == SOLVE_BAD_INPUT && known(session->question, "batch"))
    print_line(session->console->out, text_of(error, "label"), "error");
}

const Format WINNER_FORMAT = {"winner", winner_report, winner_finish};
