/* The plain engine: memoized recursion over every option, on an explicit stack. */
#ifndef WALK_H
#define WALK_H

#include "engine/engine.h"

/* The position's result, which means nothing after a fault. Only NORMAL_VALUE allows a move to leave other
 * than one part. */
uint64_t walk(Engine *engine, Instance *instance, Position position, Measure measure);

/* Pruning may pass a cycle by. What it finds is true all the same, but a slip in the rules should be shown.
 * So a game that may recur is walked whole, until it proves too large for that. Otherwise this gives nothing.
 */
Facts walk_if_small(Engine *engine, Instance *instance, Position position, Measure measure);

void walk_free(Engine *engine);

#endif
