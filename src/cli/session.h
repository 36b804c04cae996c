/* Asking one question after another, and printing what comes of each. */
#ifndef SESSION_H
#define SESSION_H

#include "command.h"
#include "output.h"
#include "solver.h"

typedef struct {
  const Console *console;
  solve_solver *solver;
  const Strings *defaults; /* The options of a batch; otherwise NULL. */
  const char *file;
  size_t line;
  bool has_printed, has_csv_header;
} Session;

/* Where the context holds a fault already, reports that in the format that the words ask for. */
solve_status ask(Session *session, const char *label, const Strings *words);

/* Writes the message of the current fault, if any, to standard error. */
solve_status report_fault(const Session *session);

#endif
