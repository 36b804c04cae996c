/* Positions as a certificate speaks of them. This uses a game's move generator, and two lemmas:
 *
 * 1. In a game on cells, groups out of each other's reach are independent, and congruent groups are one game.
 * 2. In normal play, two copies of a game that ends add up to 0.
 *
 * A subject is a sorted list of parts, as one run of words. In normal play a step is about one part. Where
 * values do not add, it is about the whole position. A partisan subject ends in the player to move. */
#ifndef REDUCER_H
#define REDUCER_H

#include "games/sum.h"

/* All zeros but `root` and `is_whole` is an empty one. */
typedef struct {
  Sum *root;
  bool is_whole;
  Sum sum; /* The subject whose moves are wanted. */

  Parts parts;  /* What was last reduced. */
  Player mover; /* There. */
  size_t pairs; /* How many have been cancelled so far. */
  Words subject;
  Text name, says;
  Workspace workspace;
} Reducer;

void reducer_free(Reducer *reducer);

/* Makes `reducer->sum` the subject. */
bool reducer_load(Reducer *reducer, Position subject);

/* These put into `reducer->parts` a sum, or what the move in hand leaves, after the lemmas. */
bool reducer_reduce(Reducer *reducer, const Parts *given);
bool reducer_option(Reducer *reducer, const Sum *sum);

const char *reducer_move_name(Reducer *reducer, Sum *sum);

/* The subject made of some of `reducer->parts`. Valid until the next. */
Position reducer_subject(Reducer *reducer, size_t first, size_t count);

/* Appends it as one word. */
void reducer_describe(const Reducer *reducer, Position subject, Text *text);

/* The eight symmetries of a rectangle of cells. */
enum { FLIPS_ACROSS = 1, FLIPS_UP = 2, TURNS_OVER = 4, ISOMETRIES = 8 };

/* Appends the groups of a part on cells, each as the least of its images. */
bool add_figures(Reducer *reducer, Instance *owner, Position position);

/* Lemma 3: if a self-inverse isometry carries the cells onto themselves, and none to a cell in its own reach,
 * then in a game that `pairs` the value is 0. */
bool is_paired(const Instance *owner, Position position, unsigned isometry);

/* NULL for one that is not a reflection or a half-turn. */
const char *isometry_name(unsigned isometry);

#endif
