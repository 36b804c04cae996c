/* The tuned engine. It asks only whether a position has the value needed (the "couples" of Lemoine and
 * Viennot), and so leaves most options unseen. */
#ifndef SEARCH_H
#define SEARCH_H

#include "engine/engine.h"

/* Finds out whether a position has the value `target`, or with ANY_VALUE what its value is. The result is
 * left in the memo. */
void search(Engine *engine, Instance *instance, Position position, Measure measure, uint64_t target);

/* Simplifies the parts from `first` on: drops those whose value is known, and gives the XOR of these
 * values; drops equal pairs, which add up to 0; and sorts the rest, the smallest first. */
uint64_t reduce_parts(Engine *engine, Parts *parts, size_t first, Measure measure);

void search_free(Engine *engine);

#endif
