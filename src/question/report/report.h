/* Making a report: all that leaves the library. A field that is added to one reaches the C API and JSON, and
 * with a label the text too. */
#ifndef REPORT_H
#define REPORT_H

#include "question/conclusion.h"

enum { FIELDS_IN_PLACE = 48, DEEPEST_REPORT = 6 };

/* Strings are not copied, but for those that it prints. A small report allocates nothing, so that running out
 * of memory can itself be reported. All zeros but `context` is room for one. */
typedef struct {
  Context *context;
  bool for_people; /* Otherwise the lines and pictures that only they read are left out. */
  solve_field fields[FIELDS_IN_PLACE];
  size_t count, depth;
  const solve_field **links[DEEPEST_REPORT]; /* For each open level, where its next field goes. */
  Arena arena;
} Report;

/* The label is that of the question, or NULL. */
void report_begin(Report *report, const char *kind, const char *label);
void report_free(Report *report);

/* The rest give the field, to be changed at once. After a fault that is one that nobody reads. */
solve_field *report_add(Report *report, solve_field field);

static inline solve_field *report_integer(Report *report, const char *name, bool is_known, int64_t number) {
  return report_add(
      report, (solve_field){name, is_known ? SOLVE_INTEGER : SOLVE_NULL, .in_json = true, .number = number});
}

static inline solve_field *report_boolean(Report *report, const char *name, bool truth) {
  return report_add(report, (solve_field){name, SOLVE_BOOLEAN, .in_json = true, .number = truth});
}

/* The text may be NULL. */
static inline solve_field *report_string(Report *report, const char *name, const char *text) {
  return report_add(report,
                    (solve_field){name, text ? SOLVE_STRING : SOLVE_NULL, .text = text, .in_json = true});
}

/* For a field that only the other formats need. */
static inline void not_in_json(solve_field *field) { field->in_json = false; }

/* Fields go into an array or an object until it is closed. */
solve_field *report_open(Report *report, const char *name, solve_type type);
static inline void report_close(Report *report) { report->depth--; }

/* A text that lasts as long as the report. */
#define REPORT_TEXT(report, ...) arena_print((report)->context, &(report)->arena, __VA_ARGS__)

/* A line for people. The label "" goes on from the line above. */
#define REPORT_LINE(report, heading, ...)                                                                    \
  ((report)->for_people ? (void)report_add(report, (solve_field){NULL, SOLVE_STRING,                         \
                                                                 .text = REPORT_TEXT(report, __VA_ARGS__),   \
                                                                 .label = (heading)})                        \
                        : (void)0)

/* The kinds of report, and the pieces that they share. Each begins the report, but for the first four. */
void report_variables(Report *report, const char *name, const Answer *answer);
void report_mover(Report *report, const Answer *answer);
void report_outcome(Report *report, const Answer *answer);
void report_moves(Report *report, const char *name, const MoveList *list, bool with_winners);
void report_answer(Report *report, const Answer *answer);
void report_pattern(Report *report, const Conclusion *conclusion);
void report_claim(Report *report, const Conclusion *conclusion);
void report_strategy(Report *report, const Conclusion *conclusion);
void report_total(Report *report, const Conclusion *conclusion);

/* form_report.c. The first two add data, and the others lines for people. */
void report_form(Report *report, const Answer *answer);
void report_temperature(Report *report, const Answer *answer);
void tell_outcome_and_form(Report *report, const Answer *answer);
void tell_temperature(Report *report, const Portrait *portrait);

/* The pattern with its status, as one sentence. It lasts as long as the report. */
const char *say_pattern(Report *report, const Conclusion *conclusion);

/* Adds the picture as text, where it fits a terminal. */
void report_picture(Report *report, const Picture *picture);

#endif
