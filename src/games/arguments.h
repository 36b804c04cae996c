/* The theorems behind the arguments on boards and graphs. Games state laws by them, and solvers apply them.
 */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include "games/theory.h"

extern const Theorem PAIRING, LARGEST_MATCHING, DISJOINT_PAIRS, SMALLER_BOARD;

#endif
