/* Jobs that are linear: ten times the size should cost at most about twelve times the time. */
#ifndef SCALING_H
#define SCALING_H

#include <stdbool.h>

/* Runs those whose names hold the word. False where one fails, or grows too fast. */
bool run_scaling(const char *solve, const char *word);

#endif
