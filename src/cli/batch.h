/* `solve batch FILE`: one question a line. */
#ifndef BATCH_H
#define BATCH_H

#include "cli/session.h"

/* The words are the file's name, and options for every line. */
solve_status run_batch(Session *session, const Strings *words);

#endif
