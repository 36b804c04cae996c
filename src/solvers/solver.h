/* A solver is one special way to settle positions in normal play. It is chosen by a game's structure, and
 * engine/plan.c says when it is asked. Positions are canonical. */
#ifndef SOLVER_H
#define SOLVER_H

#include "base/budget.h"
#include "games/sink.h"

typedef struct Solver Solver;

/* One solver at work on one instance. The engine keeps it from question to question. */
typedef struct {
  const Solver *solver;
  Context *context;
  const Structure *structure;
  void *state; /* It begins as zeros. */
} Solving;

/* What an argument says of a position. */
typedef struct {
  bool is_settled, mover_wins;
  const Theorem *theorem;      /* NULL where it was a search. */
  int64_t move[PLACING_WORDS]; /* One that wins, as the detail for the game's `write`. */
} Argued;

/* Why the player to move loses. All zeros is an empty one. */
typedef struct {
  Text opening, says; /* The engine's: the winning move that leaves that position, or nothing. */
  Text words;         /* The winner's strategy, and why it works. */
  Text step;          /* The same, as lines of a certificate. */
  Words pairs;        /* Of vertices, or of squares counted row by row from a1. */
  Square board;       /* The columns and rows by which those are counted, or zeros on a graph. */
  bool are_joined;    /* The two of a pair lie near, so that a line may join them. */
} Evidence;

static inline void evidence_pair(Context *context, Evidence *evidence, int64_t a, int64_t b) {
  words_append(context, &evidence->pairs, (Position){(const int64_t[]){a, b}, 2});
}

struct Solver {
  bool (*applies)(const Structure *structure);
  size_t state_size;

  /* It fills a table from the smallest position up, and loses nothing where it is stopped. It may find that
   * the table repeats, and what it recalls from beyond the end is then a theorem. */
  bool is_table;

  /* It rests on no theorem about the game, so the method `search` asks it too. Every move leaves one part. */
  bool is_sweep;

  /* Whether it will take on this question now. One that only argues has neither this nor `settle`. */
  bool (*accepts)(const Solving *self, Position position, uint64_t target);

  /* Settles whether the position has the value `target` or, for ANY_VALUE, what its value is. Where it gives
   * less than that, the general search goes on. */
  Facts (*settle)(const Solving *self, Position position, uint64_t target);

  /* In place of `settle`, for a partisan game: the payoff of a position as it was given, to the player who
   * moves first. */
  Facts (*play_first)(const Solving *self, Position position, Player mover, bool may_search);

  /* Optional. Frees what the state holds. */
  void (*close)(const Solving *self);

  /* Optional, both or neither, for a checkpoint. It may be saved whenever it counts work. It is loaded before
   * any other call, and must then count none. */
  void (*save)(const Solving *self, Archive *archive);
  void (*load)(const Solving *self, Archive *archive);

  /* Optional. What it has found already. It sets `theorem` where the facts rest on one. */
  Facts (*recall)(const Solving *self, Position position, const Theorem **theorem);

  /* Optional. Is told of a position, not canonical, that will be asked about. */
  void (*expect)(const Solving *self, Position position);

  /* Optional. As a game's own `aim`, for a game that has `leave`. */
  bool (*aim)(const Solving *self, Position position, Aim aim, Sink *sink);

  /* Optional. Settles the winner of a position as it was given, and not canonical, in any kind of game. Where
   * the player to move loses, it fills in any evidence that is asked for. What such a solver recalls is a
   * theorem. */
  Argued (*argue)(const Solving *self, Position position, Evidence *evidence);
};

#define SOLVER(name) extern const Solver name;
#include "solvers/solvers.def"
#undef SOLVER

#endif
