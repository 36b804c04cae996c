/* Asking one question after another, and printing what comes of each. */
#ifndef SESSION_H
#define SESSION_H

#include "cli/command.h"
#include "cli/output.h"
#include "question/solver.h"

typedef struct {
  const Console *console;
  solve_solver *solver;
  const Strings *defaults; /* The options of a batch; otherwise NULL. */
  const char *file;
  size_t line;
  bool has_printed, has_csv_header, may_be_title;
} Session;

/* Where the context holds a fault already, reports that in the format that the words ask for. */
solve_status ask(Session *session, const char *label, const Strings *words);

/* Writes the message of the current fault, if any, to standard error. */
solve_status report_fault(const Session *session);

/* Takes out the first word that is neither an option nor an option's value. */
const char *separate_file(Context *context, const Strings *words, Strings *options);

#endif
