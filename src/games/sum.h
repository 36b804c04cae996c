/* The position that a question is about, as the user gave it: here moves have names, and are played. */
#ifndef SUM_H
#define SUM_H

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
} Sum;

/* A contest stands alone, so the first term speaks for all. */
static inline Nature sum_nature(const Sum *sum) { return sum->terms.items[0].instance->nature; }

void sum_clear(Sum *sum);
void sum_free(Sum *sum);

/* Adds a game's starting position as a new term. */
bool sum_add(Sum *sum, Instance *instance, const Argument *arguments);

/* A move that is being visited: it replaces one part by those in `sum->option`. */
typedef struct {
  size_t term, part;
} Place;

/* These give moves of one part to `take`, in `sum->option`: all, those of the game's `likely`, or those
 * of its `aim`, with that hook's result. */
void sum_each_move(Sum *sum, size_t part, bool (*take)(Sink *sink), void *user);
void sum_each_likely(Sum *sum, size_t part, bool (*take)(Sink *sink), void *user);
bool sum_each_aimed(Sum *sum, size_t part, Aim aim, bool (*take)(Sink *sink), void *user);

/* From within `take`: replaces the texts by the move's name and its description. */
void sum_name_move(Sum *sum, Place place, Text *name, Text *says);

bool sum_copy(Sum *sum, const Sum *other);

/* Draws one term, with a move if one is named. Both that and the moves played so far are as `sum_play`
 * takes them. The picture stays empty where the game has none. */
void sum_draw(Sum *sum, size_t term, const Argument *arguments, Scene scene, Picture *picture);

/* Appends one term in words. */
void sum_describe(const Sum *sum, size_t term, Text *text);

/* Plays a move by its name, or leaves a fault with the reason why it is not legal. */
bool sum_play(Sum *sum, const char *move);

#endif
