/* Contests that loop are solved backwards from their ends. What is never reached so is a draw. */
#ifndef RETROGRADE_H
#define RETROGRADE_H

#include "engine/engine.h"

/* Puts into the memo the payoff and the ending of the position, and of all that can follow it. */
void retrograde(Engine *engine, Instance *instance, Position position, bool misere);

#endif
