/* Hands each report to the format that its question asks for. */
#include "cli/session.h"

#include <string.h>

bool has_text(const solve_field *object, const char *name, const char *text) {
  const char *own = text_of(object, name);
  return own && !strcmp(own, text);
}

const char *const WINNER_NAMES[] = {"?", "first", "second", "draw"};

solve_winner winner_of(const solve_field *object) {
  solve_winner winner = SOLVE_DRAW;
  while (winner && !has_text(object, "winner", WINNER_NAMES[winner])) winner--;
  return winner;
}

static void json_print(Session *session, const solve_field *report) {
  Text *text = &session->text;
  const size_t length = solve_json(report, text->items, text->capacity);
  if (length >= text->capacity) {
    if (!VECTOR_RESERVE(&session->context, text, length + 1)) return;
    solve_json(report, text->items, text->capacity);
  }
  put(session->console->out, text->items);
  put(session->console->out, "\n");
}

static void json_finish(Session *session, solve_status status, const solve_field *error) {
  if (error && status >= SOLVE_BAD_INPUT) json_print(session, error);
}

const Format JSON_FORMAT = {"json", json_print, json_finish};

void print_message_of(const Session *session, const solve_field *error) {
  FILE *err = session->console->err;
  /* The command reports a broken output itself, once. */
  if (fflush(session->console->out) != 0 || ferror(session->console->out)) return;
  print(err, "%ssolve:%s ", style(has_colour(err), STYLE_RED), style(has_colour(err), STYLE_PLAIN));
  if (known(error, "line")) {
    put_plain(err, text_of(session->question, "batch"));
    print(err, ", line %" PRId64 ": ", number_of(error, "line"));
  }
  put_plain(err, text_of(error, "message"));
  put(err, "\n");
  if (!known(error, "excerpt")) return;
  put(err, "    ");
  put_plain(err, text_of(error, "excerpt"));
  print(err, "\n    %*s^\n", (int)number_of(error, "caret"), "");
}

solve_status report_own_fault(Session *session, bool as_json) {
  if (context_ok(&session->context)) return SOLVE_ANSWERED;
  const solve_status status = context_ran_out(&session->context) ? SOLVE_UNKNOWN : SOLVE_BAD_INPUT;
  const solve_field fields[] = {
      {.type = SOLVE_OBJECT, .first = &fields[1]},
      {"kind", SOLVE_STRING, .text = "error", .in_json = true, .next = &fields[2]},
      {"line", SOLVE_NULL, .in_json = true, .next = &fields[3]},
      {"exit", SOLVE_INTEGER, .in_json = true, .number = status, .next = &fields[4]},
      {"message", SOLVE_STRING, .text = session->context.message, .in_json = true}};
  if (as_json) json_print(session, fields);
  print_message_of(session, fields);
  context_recover(&session->context);
  return status;
}

static void begin_question(Session *session, const solve_field *question) {
  static const Format *const FORMATS[] = {&TEXT_FORMAT, &WINNER_FORMAT, &JSON_FORMAT, &CSV_FORMAT};
  session->question = question;
  for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
    if (has_text(question, "format", FORMATS[i]->name)) session->format = FORMATS[i];
  session->has_begun = session->is_list = session->has_score = session->has_sides = false;
  session->ranges = session->text.count = 0;
  for (const solve_field *range = first_of(question, "ranges"); range; range = range->next) session->ranges++;
  begin_work();
}

static void finish(Session *session, const solve_field *report, bool is_error) {
  if (session->format)
    session->format->finish(session, (solve_status)number_of(report, "exit"), is_error ? report : NULL);
  session->format = NULL;
  if (is_error && context_ok(&session->context)) print_message_of(session, report);
  if (is_error) return;
  (void)fflush(session->console->out);
  if (has_option(session, "stats") && known(session->question, "variables"))
    print(session->console->err, "positions: %" PRId64 ", memory: %.1f MB, time: %.3f s\n",
          number_of(report, "positions"), (double)number_of(report, "memory") / (1 << 20),
          (double)number_of(report, "microseconds") / 1e6);
  end_work(session->console->out);
}

static void take_report(const solve_field *report, void *user) {
  Session *session = user;
  const char *kind = report->first->text;
  clear_progress(session);
  if (!strcmp(kind, "question"))
    begin_question(session, report);
  else if (!strcmp(kind, "error") || !strcmp(kind, "end"))
    finish(session, report, !strcmp(kind, "error"));
  else if (!strcmp(kind, "note"))
    print_message_of(session, report);
  else
    session->format->print(session, report);
  /* Work is of no use where its output cannot be written. */
  if (ferror(session->console->out) || !context_ok(&session->context)) solve_cancel(session->solver);
}

solve_client session_client(Session *session) {
  return (solve_client){sizeof(solve_client), session, take_report,
                        is_smart_terminal(session->console->err) ? show_progress : NULL,
                        .input = session->console->in};
}
