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

struct Solver {
  bool (*applies)(const Structure *structure);
  size_t state_size;

  /* It fills a table from the smallest position up, and loses nothing where it is stopped. It may find that
   * the table repeats, and what it recalls from beyond the end is then a theorem. */
  bool is_table;

  /* Whether it will take on this question now. */
  bool (*accepts)(const Solving *self, Position position, uint64_t target);

  /* Settles whether the position has the value `target` or, for ANY_VALUE, what its value is. Where it gives
   * less than that, the general search goes on. */
  Facts (*settle)(const Solving *self, Position position, uint64_t target);

  /* Frees what the state holds. */
  void (*close)(const Solving *self);

  /* Optional. What it has found already. It sets `theorem` where the facts rest on one. */
  Facts (*recall)(const Solving *self, Position position, const Theorem **theorem);

  /* Optional. Is told of a position, not canonical, that will be asked about. */
  void (*expect)(const Solving *self, Position position);

  /* Optional. As a game's own `aim`, for a game that has `leave`. */
  bool (*aim)(const Solving *self, Position position, Aim aim, Sink *sink);
};

#define SOLVER(name) extern const Solver name;
#include "solvers/solvers.def"
#undef SOLVER

#endif
