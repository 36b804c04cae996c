/* The position that a question is about, as the user gave it: here moves have names, and are played. */
#ifndef STATE_H
#define STATE_H

#include "games/game_module.h"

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
  int64_t deals;      /* See sink_deal; 0 for one position. */
  int64_t lead;       /* What the player to move has gained so far, less the other. */
  bool turned;        /* The player to move is not the one who began. */
  Parts option, left; /* Room for one move, and for the whole term after it. */
  Sink sink;
} State;

/* A contest stands alone, so the first term speaks for all. */
static inline Nature state_nature(const State *state) { return state->terms.items[0].instance->nature; }

void state_clear(State *state);
void state_free(State *state);

/* Adds a game's starting position as a new term. */
bool state_add(State *state, Instance *instance, const Argument *arguments);

/* A move that is being visited: it replaces one part by those in `state->option`. */
typedef struct {
  size_t term, part;
} Place;

/* These give moves of one part to `take`, in `state->option`: all, those of the game's `likely`, or those
 * of its `aim`, with that hook's result. */
void state_each_move(State *state, size_t part, bool (*take)(Sink *sink), void *user);
void state_each_likely(State *state, size_t part, bool (*take)(Sink *sink), void *user);
bool state_each_aimed(State *state, size_t part, Aim aim, bool (*take)(Sink *sink), void *user);

/* From within `take`: replaces the texts by the move's name and its description. */
void state_name_move(State *state, Place place, Text *name, Text *says);

bool state_copy(State *state, const State *other);

/* Draws one term, with a move if one is named. Both that and the moves played so far are as `state_play`
 * takes them. The picture stays empty where the game has none. */
void state_draw(State *state, size_t term, const Argument *arguments, Scene scene, Picture *picture);

/* Appends one term in words. */
void state_describe(const State *state, size_t term, Text *text);

/* Plays a move by its name, or leaves a fault with the reason why it is not legal. */
bool state_play(State *state, const char *move);

#endif
