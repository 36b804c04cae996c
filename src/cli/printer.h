/* The formats in which a question's answers are printed. */
#ifndef PRINTER_H
#define PRINTER_H

#include "cli/session.h"
#include "cli/terminal.h"

typedef struct Printer Printer;

typedef struct {
  Reporter reporter;
  /* Ends the output, whether or not there were conclusions, and gives a fault its place in it. */
  void (*finish)(Printer *printer, solve_status status, const char *message);
} Format;

struct Printer {
  Format format;
  Session *session;
  FILE *out;
  const Question *question;
  Context context; /* The solver's may hold a fault, and must not be given one. */
  uint64_t rows;   /* How many have been given to the format. */
  bool has_begun;
  Words held; /* Rows that wait for a table's line, or a map, to be full. */
  bool is_list, has_score;
  Text text;
};

extern const Format TEXT_FORMAT, WINNER_FORMAT, JSON_FORMAT, CSV_FORMAT;

/* Sentences that several formats use. Each is valid until the next is made. */
const char *say_pattern(Printer *printer, const Conclusion *conclusion);
const char *say_claim(Printer *printer, const Conclusion *conclusion);
const char *say_total(Printer *printer, const Conclusion *conclusion);

/* The rows of a range as text: a table, a map, or a list of the losing positions. */
void table_add(Printer *printer, const Answer *answer);
void table_end(Printer *printer);

#endif
