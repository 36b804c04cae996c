/* The plain engine: memoized recursion over every option, on an explicit stack. */
#ifndef WALK_H
#define WALK_H

#include "engine.h"

/* The position's result, which means nothing after a fault. Only NORMAL_VALUE allows a move to leave other
 * than one part. */
uint64_t walk(Engine *engine, Instance *instance, Position position, Measure measure);

void walk_free(Engine *engine);

#endif
