/* Guessing a law from small positions. Nothing rests on a guess being right. */
#ifndef LEARN_H
#define LEARN_H

#include "engine/engine.h"
#include "games/rules/reading.h"

/* What the engine says of the positions of a region whose numbers are below `side`. The caller sets the first
 * three members, and frees the cells. */
typedef struct {
  Engine *engine;
  Instance *instance;
  const DigitLaw *law; /* Its region and its kind. */
  int64_t side;
  size_t count; /* Of the axes that vary. */
  int64_t sides[MOST_AXES];
  Words cells; /* The last axis runs fastest. Each is a value, or 0 for a loss; and -1 for anything else. */
} Samples;

/* False, with no fault, where they would be too many. */
bool samples_grow(Samples *samples);

/* A small period that the cells come to have along every axis, or 0. */
int64_t samples_period(const Samples *samples);

/* How many columns of digits the samples hold whole. */
size_t samples_depth(const Samples *samples, const Automata *automata);

/* False where no small automaton fits them. */
bool guess_automaton(const Samples *samples, const Automata *automata, StateTable *table);

/* measure.c: finds one that every move lowers. Otherwise it appends to `why` a move that stands in the way.
 */
bool find_measure(Reading *reading, Text *measure, Text *why);

/* prove.c: tries to fill in the law, whose region and kind are set. The reading is of that region. */
bool prove_law(Engine *engine, Instance *instance, Reading *first, int64_t numeration, DigitLaw *law,
               Text *why);

#endif
