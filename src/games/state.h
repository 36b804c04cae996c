/* The position that a question is about, as the user gave it: here moves have names, and are played. */
#ifndef STATE_H
#define STATE_H

#include "game_module.h"

/* One of the games that were added with `+`. */
typedef struct {
  Instance *instance;
  size_t first, count; /* Its parts. */
} Term;

/* All zeros but `context` is an empty one. */
typedef struct {
  Context *context;
  Parts parts;
  VECTOR(Term) terms;
  Parts option, left; /* Room for one move, and for the whole term after it. */
  Sink sink;
} State;

void state_clear(State *state);
void state_free(State *state);

/* Adds a game's starting position as a new term. */
bool state_add(State *state, Instance *instance, const Argument *arguments);

/* A move that is being visited: it replaces one part by those in `state->option`. */
typedef struct {
  size_t term, part;
} Place;

/* Gives each move of one part to `take`, in `state->option`. With a `target`, only those that the game's
 * `aim` gives, and then the result says whether it could aim. */
bool state_each_move(State *state, size_t part, const uint64_t *target, bool (*take)(Sink *sink), void *user);

/* From within `take`: replaces the texts by the move's name and its description. */
void state_name_move(State *state, Place place, Text *name, Text *says);

/* Plays a move by its name, or leaves a fault with the reason why it is not legal. */
bool state_play(State *state, const char *move);

#endif
