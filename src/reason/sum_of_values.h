#ifndef SUM_OF_VALUES_H
#define SUM_OF_VALUES_H

#include "engine/engine.h"

/* Tells a partisan sum in normal play: its parts, their values, the sum of those, and why that decides it.
 * The winning move may be NULL. False where some value is too long to be of any help. */
bool tell_sum_of_values(Engine *engine, const Sum *sum, Method method, const char *move, Text *text);

#endif
