/* A sum as one game, whose position is the sorted multiset of the parts. Misère values and remoteness do
 * not add, so they are worked out on this game: no XOR, and no cancelling of equal parts. */
#ifndef SUM_GAME_H
#define SUM_GAME_H

#include "engine/engine.h"

/* Replaces parts that are already keys by the one position of this game that holds them all. */
bool sum_game_fuse(Engine *engine, Parts *parts);

void sum_game_free(Engine *engine);

#endif
