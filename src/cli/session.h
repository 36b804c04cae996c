/* The inside of the command: a client of the library, which prints its reports. */
#ifndef SESSION_H
#define SESSION_H

#include "base/text.h"
#include "base/words.h"
#include "cli/command.h"

#include <solve/solve.h>

/* output.c. A failure stays in the stream's error flag, which the command looks at in the end. */
void print(FILE *out, const char *format, ...) SOLVE_PRINTF(2, 3);
void put(FILE *out, const char *text);

/* These keep a user's text as text: it never steers a terminal, or runs as a formula. */
void put_plain(FILE *out, const char *text);
void put_csv(FILE *out, const char *text);

/* A cell whose only formula is the text itself, which a spreadsheet then reads as no number or date. */
void put_csv_as_text(FILE *out, const char *text);

/* After a blank line. Wraps each line that does not begin with a space. The text may be NULL. */
void put_prose(FILE *out, const char *text);

/* The picture of an object, if it has one, after a blank line. */
void put_picture(FILE *out, bool is_coloured, const solve_field *object);

/* Reading a report. A field that is absent or null gives NULL, or 0. */
static inline const solve_field *known(const solve_field *object, const char *name) {
  const solve_field *field = solve_find(object, name);
  return field && field->type != SOLVE_NULL ? field : NULL;
}

static inline const char *text_of(const solve_field *object, const char *name) {
  const solve_field *field = known(object, name);
  return field ? field->text : NULL;
}

static inline int64_t number_of(const solve_field *object, const char *name) {
  const solve_field *field = known(object, name);
  return field ? field->number : 0;
}

static inline const solve_field *first_of(const solve_field *object, const char *name) {
  const solve_field *field = known(object, name);
  return field ? field->first : NULL;
}

bool has_text(const solve_field *object, const char *name, const char *text);

/* The `winner` of an object, and the names by which it goes. */
solve_winner winner_of(const solve_field *object);
extern const char *const WINNER_NAMES[];

typedef struct Session Session;

typedef struct {
  const char *name;
  void (*print)(Session *session, const solve_field *report);
  /* Ends a question's output. The error may be NULL. */
  void (*finish)(Session *session, solve_status status, const solve_field *error);
} Format;

extern const Format TEXT_FORMAT, WINNER_FORMAT, JSON_FORMAT, CSV_FORMAT;

struct Session {
  const Console *console;
  solve_solver *solver;
  Context context;  /* For the command's own memory and faults. */
  bool is_coloured; /* Standard output is. */
  bool has_printed, has_csv_header;
  double next_progress;
  int progress_width; /* Of the line that is showing. */

  /* For the question in hand. */
  const solve_field *question;
  const Format *format; /* NULL once it has finished. */
  bool has_begun, is_list, has_score, has_sides;
  size_t ranges;
  Words held; /* Rows that wait for a table's line, or a map, to be full. */
  Text text;
};

static inline bool has_option(const Session *session, const char *name) {
  return solve_find(solve_find(session->question, "options"), name);
}

/* A client that prints each report in the format asked for. */
solve_client session_client(Session *session);

/* Writes an error or a note to standard error. */
void print_message_of(const Session *session, const solve_field *error);

/* The same for the command's own fault, if it has one. It is cleared, and gives the status. */
solve_status report_own_fault(Session *session, bool as_json);

/* range_table.c: the rows of a range as a table, a map, or a list of the losing positions. */
void table_add(Session *session, const solve_field *answer);
void table_end(Session *session);

/* terminal.c: a terminal's manners. */
typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_RED } Style;

bool is_smart_terminal(FILE *stream);

/* It has not where it is no terminal, or NO_COLOR is set. */
bool has_colour(FILE *stream);

/* The code for it, or nothing. */
const char *style(bool is_coloured, Style which);

void show_progress(const solve_field *report, void *user);

/* Before any other output. */
void clear_progress(Session *session);

/* From then on, Ctrl-C between the other two cancels the solver's work. NULL ends that. */
void catch_interrupts(solve_solver *solver);
void begin_work(void);

/* Once what is known has been printed: after Ctrl-C, ends the program as that would have. */
void end_work(FILE *out);

/* play.c */
solve_status run_play(Session *session, size_t count, const char **words);

/* help.c and shell.c: each page is made from a report of the kind `catalogue`. */
typedef void Page(FILE *out, const solve_field *catalogue);

Page print_usage, print_options, print_expressions, print_rule_files, print_games, print_game;
Page print_man, print_bash, print_zsh, print_fish;

/* command.c: the names of the commands and of the topics of help, each after a space. */
void print_commands(FILE *out);
void print_topics(FILE *out);

#endif
