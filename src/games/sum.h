/* The position that a question is about, as the user gave it: here moves have names, and are played. */
#ifndef SUM_H
#define SUM_H

#include "games/sink.h"

#include <solve/solve.h>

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
  int64_t lead;   /* What the player to move has gained so far, less the other. */
  bool turned;    /* The player to move is not the one who began. */
  bool has_sides; /* Some game of it is partisan, or it is what is left of such a sum. */
  Player mover;

  Sizes sizes; /* Before any move. */

  size_t moving; /* The part in which the move in hand is made. */
  MoveRoom room;
  Parts left; /* The whole term after that move. */
} Sum;

/* A game that does not add stands alone, so the first term speaks for all, unless it is an impartial one in a
 * partisan sum. */
static inline const Structure *sum_structure(const Sum *sum) {
  static const Structure IMPARTIAL = {.kind = GAME_IMPARTIAL}, PARTISAN = {.kind = GAME_PARTISAN};
  const Structure *first = sum->terms.count ? &sum->terms.items[0].instance->structure : NULL;
  return first && (!sum->has_sides || first->kind == GAME_PARTISAN) ? first
         : sum->has_sides                                           ? &PARTISAN
                                                                    : &IMPARTIAL;
}

static inline const Traits *sum_traits(const Sum *sum) { return traits_of(sum_structure(sum)); }

/* The payoff is to the player who moves next. */
static inline solve_winner winner_by_payoff(int64_t payoff) {
  return payoff > 0 ? SOLVE_FIRST : payoff < 0 ? SOLVE_SECOND : SOLVE_DRAW;
}

void sum_clear(Sum *sum);
void sum_free(Sum *sum);

/* Adds a game's starting position as a new term. */
bool sum_add(Sum *sum, Instance *instance, const Argument *arguments);

/* Adds one part as a new term. */
bool sum_add_part(Sum *sum, Instance *owner, Position part);

/* Gives each move to `take`. Where there is none, `room.sink` has the payoff. */
void sum_each_move(Sum *sum, MoveTaker *take, void *user);

/* Gives the sink for a callback that writes moves of one part. */
Sink *sum_moves_in(Sum *sum, size_t part, MoveTaker *take, void *user);

/* From within `take`: replaces the texts by the move's name and its description. */
void sum_name_move(Sum *sum, Text *name, Text *says);

bool sum_copy(Sum *sum, const Sum *other);

/* Draws one term, with a move if one is named. Both that and the moves played so far are as `sum_play`
 * takes them. The picture stays empty where the game has none. */
void sum_draw(Sum *sum, size_t term, const Argument *arguments, Scene scene, Picture *picture);

/* Appends one term in words. */
void sum_describe(const Sum *sum, size_t term, Text *text);

/* Plays a move by its name, or leaves a fault with the reason why it is not legal. */
bool sum_play(Sum *sum, const char *move);

#endif
