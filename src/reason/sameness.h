/* Games in which no choice matters: every play has one result. */
#ifndef SAMENESS_H
#define SAMENESS_H

#include "games/sum.h"

typedef struct {
  int64_t least, most; /* How many moves a play has. */
  int64_t result;      /* Their parity or, in a game with no nim value, the payoff to the mover. */
  bool has_choice;
} Sameness;

/* False as soon as two plays differ, or where play can go round, or after a fault. */
bool find_sameness(const Sum *sum, bool misere, Sameness *sameness);

/* Appends "every play lasts 47 moves", or the like. */
void say_sameness(const Sum *sum, Sameness sameness, Text *text);

#endif
