/* The one door to the engine: what is asked of a sum, and what came back. It knows no game by name. After a
 * fault in the context, a result is empty. */
#ifndef ENGINE_H
#define ENGINE_H

#include "games/catalogue.h"
#include "games/sum.h"
#include "solvers/solver.h"

#include <solve/solve.h>

typedef enum { METHOD_AUTO, METHOD_SEARCH, METHOD_PLAIN, METHOD_COUNT } Method;

typedef struct {
  const char *name;
  bool simplifies;  /* It splits, takes canonical forms, cancels and prunes. */
  bool uses_theory; /* It asks the games' theorems, and the solvers. */
} MethodInfo;

extern const MethodInfo METHODS[METHOD_COUNT];

typedef enum {
  WANT_WINNER,
  WANT_TARGET, /* The second player wins exactly if the value is `target`. In misère play that must be 0. */
  WANT_VALUE,
  WANT_KNOWN_VALUE, /* The same, only where no search is needed. */
  WANT_SCORE,       /* What best play pays the player who began: in a game with no score, 1, 0 or -1. */
  WANT_REMOTENESS
} Want;

/* A game with nim values has no WANT_SCORE. Of the three wants of a value, a partisan sum has WANT_VALUE,
 * which gives a Form of the catalogue's, and any other has none. */
typedef struct {
  Method method;
  bool misere;
  Want want;
  uint64_t target;
} Query;

static inline Query query_for(Query query, Want want) { return (Query){query.method, query.misere, want, 0}; }

typedef struct {
  solve_winner winner;
  bool has_number; /* WANT_TARGET gives the value where that took no search. */
  int64_t number;
  const Theorem *theorem; /* The one that gave the winner or a known value. NULL where a search did. */
} Result;

typedef struct Engine Engine;

/* NULL after a fault. engine_close accepts that. */
Engine *engine_open(Catalogue *catalogue);
void engine_close(Engine *engine);

/* Drops all that was memoized, and closes the catalogue's instances. Every sum must then be made anew. */
void engine_forget(Engine *engine);

/* From here on the memo is kept in this file, and begins with what that holds. Nothing may have been memoized
 * yet. A file that has another version or question, or is damaged, is refused. */
bool engine_begin_checkpoint(Engine *engine, const char *path, const char *version, const char *question);

/* Saves once more, after a fault too. Gives the errno where that failed, or else 0. */
int engine_end_checkpoint(Engine *engine);

Result engine_solve(Engine *engine, Sum *sum, Query query);

/* Appends the misère genus of a sum that has a nim value, as 4^146 or 8^(8,10). */
bool engine_genus(Engine *engine, const Sum *sum, Method method, Text *text);

typedef struct {
  const char *name, *says;
  solve_winner winner; /* Who wins if it is played: the first player is the one who plays it. */
  bool is_final;       /* It is known to win at once. */
} NamedMove;

/* All zeros is an empty one. */
typedef struct {
  VECTOR(NamedMove) moves;
  bool truncated;
  Arena arena;
} MoveList;

bool move_list_add(Context *context, MoveList *list, NamedMove move);
void move_list_free(Context *context, MoveList *list);

/* In a drawn position the moves that count as winning hold the draw, and with a score they reach it. */
typedef enum {
  ONE_WINNING_MOVE, /* One that wins at once, if there is one. */
  QUICKEST_WINNING_MOVE,
  ALL_WINNING_MOVES,
  ALL_MOVES,
  LEGAL_MOVES /* With no winners, so nothing is solved. */
} MoveFilter;

/* Appends at most `most` moves. After a fault, those in the list are right, but some may be missing. */
void engine_moves(Engine *engine, Sum *sum, Query query, MoveFilter filter, size_t most, MoveList *list);

/* Writes a few moves of one part that may well leave a loss: those that the game or an argument offers. */
void engine_offer(Engine *engine, Method method, Position position, Sink *sink);

/* Where an argument settles a sum of one game: why the loser loses, after any winning move. It is to be freed
 * either way. */
bool engine_evidence(Engine *engine, Sum *sum, Query query, Evidence *evidence);
void evidence_free(Context *context, Evidence *evidence);

/* Appends the sum as the method memoizes it. Sums that have one key are the same game. */
bool engine_key(Engine *engine, const Sum *sum, Method method, Words *key);

/* Says that this sum will be asked about, so that one sweep may serve it and smaller ones. */
void engine_expect(Engine *engine, const Sum *sum);

/* Says that the instance's structure has grown, so that other solvers may apply. */
void engine_reconsider(Engine *engine, const Instance *instance);

/* For a prover: opens other instances. */
Catalogue *engine_catalogue(const Engine *engine);

/* For a prover. NULL where the solver does not apply, or after a fault. */
const Solving *engine_solving(Engine *engine, Instance *instance, const Solver *solver);

#endif
