/* Checking a strategy that a user states. It is the second player's where the start is a position that it
 * keeps, and otherwise the first's. Every move of the opponent is followed, and every answer that the
 * strategy allows. */
#ifndef STRATEGY_H
#define STRATEGY_H

#include "games/rules/reading.h"
#include "games/sum.h"
#include "shapes/pairing.h"

#include <solve/solve.h>

typedef enum {
  STRATEGY_UNDECIDED,
  STRATEGY_HOLDS,
  HAS_NO_ANSWER,
  ENDS_BADLY,
  NEVER_ENDS,
  IS_ON_THE_LOSING_SIDE
} Ruling;

/* All zeros is one that has not been judged. */
typedef struct {
  Ruling ruling;
  solve_winner player;
  Strings line; /* The moves that beat it; or, where the first player's holds, its first move. */
  Arena arena;
} Judgement;

void judgement_free(Context *context, Judgement *judgement);
void judgement_add(Context *context, Judgement *judgement, const Text *move);

typedef struct Strategy {
  Context *context;
  Instance *instance; /* Whose positions it is about. Each is one part. */
  bool misere;
  bool (*keeps)(const struct Strategy *self, Position position);

  /* Optional. Writes the one answer to a move, if it is legal. Without it, any move that is kept answers. */
  void (*answer)(const struct Strategy *self, Position position, const int64_t *move, Sink *sink);

  /* Optional. Whether a position that it keeps is known to be won by it. */
  bool (*is_safe)(const struct Strategy *self, Position position);

  const Expression *test; /* Of --keep. */
  MirrorKind mirror;
} Strategy;

/* follow.c: visits the positions that the strategy can reach. `won` holds those from which it has been seen
 * to win, and gains more. */
void follow_strategy(const Strategy *strategy, Position start, Table *won, Judgement *judgement);

/* mirror.c. These leave a fault where the game has no such mirror. */
void judge_mirror(Sum *sum, const char *name, bool misere, Judgement *judgement);

/* keep.c: "I always leave a position where this holds", for one instance. All zeros is one that is not open.
 */
typedef struct {
  Strategy strategy;
  Words start;
  Table won;

  /* Where automata can read it: the positions from which it is beaten within 0, 1, 2 ... moves, with the
   * opponent to move and with its own player. */
  Reading reading;
  VECTOR(const Automaton *) beaten[2];
  bool is_read, is_exact;
  bool is_complete; /* No more moves would add a position, and every play ends. */
} Keeping;

/* For a sum of one game, which is a rule file or can be written as one. */
bool keeping_open(Keeping *keeping, Catalogue *catalogue, const Sum *sum, const char *test, bool misere);
void keeping_close(Keeping *keeping);

/* Makes the sum the start, and says whose strategy it then is. */
solve_winner keeping_start(Keeping *keeping, const Sum *sum);

/* keep_by_digits.c. The first fills in the sets: for the start, whose strategy it is; or, with no player, for
 * every start that it keeps. */
void read_keeping(Keeping *keeping, solve_winner player);
void judge_by_digits(Keeping *keeping, Judgement *judgement);

/* Positions that it keeps, and from which it is sure to be beaten; or NULL. */
const Automaton *keeping_beaten(const Keeping *keeping);

/* Whether it wins from every position that it keeps. */
bool keeping_always_holds(const Keeping *keeping);

#endif
