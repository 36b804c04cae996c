/* Stands between the survey and a format: it keeps the progress line out of the output's way, stops work
 * whose output cannot be written, and draws what --svg asks for. */
#ifndef AUDIENCE_H
#define AUDIENCE_H

#include "cli/printer.h"

/* Answers the printer's question. */
solve_status answer_for(Printer *printer, Question *question);

#endif
