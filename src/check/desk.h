/* Positions as a certificate speaks of them. This uses a game's move generator, and two lemmas:
 *
 * 1. In a game on cells, groups out of each other's reach are independent, and congruent groups are one game.
 * 2. In normal play, two copies of a game that ends add up to 0.
 *
 * A subject is a sorted list of parts, as one run of words. In normal play a step is about one part. Where
 * values do not add, it is about the whole position. */
#ifndef DESK_H
#define DESK_H

#include "games/state.h"

/* All zeros but `root` and `is_whole` is an empty one. */
typedef struct {
  State *root;
  bool is_whole;
  State state;  /* The subject whose moves are wanted. */
  Place place;  /* Of the move in hand. */
  Parts parts;  /* What was last reduced. */
  size_t pairs; /* How many have been cancelled so far. */
  Words subject;
  Text name, says;
  Workspace workspace;
} Desk;

void desk_free(Desk *desk);

/* Makes `desk->state` the subject. */
bool desk_load(Desk *desk, Position subject);

/* Gives each move of the state to `take`. Where there is none, the result is what that pays the mover. */
int64_t desk_each_move(Desk *desk, State *state, bool misere, bool (*take)(Sink *sink), void *user);

/* These put into `desk->parts` a sum, or what the move in hand leaves, after the lemmas. */
bool desk_reduce(Desk *desk, const Parts *sum);
bool desk_option(Desk *desk, const State *state);

const char *desk_move_name(Desk *desk, State *state);

/* The subject made of some of `desk->parts`. Valid until the next. */
Position desk_subject(Desk *desk, size_t first, size_t count);

/* Appends it as one word. */
void desk_describe(const Desk *desk, Position subject, Text *text);

/* The eight symmetries of a rectangle of cells. */
enum { FLIPS_ACROSS = 1, FLIPS_UP = 2, TURNS_OVER = 4, ISOMETRIES = 8 };

/* Appends the groups of a part on cells, each as the least of its images. */
bool add_figures(Desk *desk, Instance *owner, Position position);

/* Lemma 3: if a self-inverse isometry carries the cells onto themselves, and none to a cell in its own reach,
 * then in a game that `pairs` the value is 0. */
bool is_paired(const Instance *owner, Position position, unsigned isometry);

/* NULL for one that is not a reflection or a half-turn. */
const char *isometry_name(unsigned isometry);

#endif
