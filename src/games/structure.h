/* Plain facts about a game's rules. Solvers and provers are chosen by them, and never by a game's name. They
 * are all that the checker may read besides the moves, so each must be true. All zeros is an impartial game
 * that ends, of which nothing more is known. */
#ifndef STRUCTURE_H
#define STRUCTURE_H

#include "shapes/adjacency.h"
#include "shapes/pieces.h"

typedef enum {
  GAME_IMPARTIAL,
  GAME_LAST_MOVE, /* The last move decides it, but the turn matters, or play may loop. */
  GAME_GOAL,
  GAME_SCORE,
  GAME_PARTISAN,
  GAME_KINDS
} GameKind;

typedef struct {
  bool has_value; /* Positions have nim values. Otherwise they are worth a payoff to the player who moves
                     next. */
  bool has_misere;
  bool has_score; /* Payoffs are any numbers, and moves may gain. */
  bool adds; /* Positions have values in normal play, and an outcome. Otherwise a position is one part. */
  bool has_sides; /* Left and Right have different moves, and it is no part of a position whose turn it is. */
} Traits;

extern const Traits TRAITS[GAME_KINDS];

/* The bits of a take-and-break game's digit: what taking that many may leave. */
enum { LEAVES_NONE = 1, LEAVES_ONE = 2, LEAVES_TWO = 4 };

enum { WIDEST_WINDOW = 4096 }; /* The most that may be taken, where a rule is found from other words. */

/* A part is one word, a heap. A move takes from it, and may split what is left. */
typedef struct {
  const char *digits; /* One for each number taken, from 0. NULL where the game is not of this kind. */
  bool unequal;       /* The two heaps left must differ. */
  int64_t empty;      /* The word for a heap of nothing. If it is not 0, every move leaves two parts. */
  int64_t most_taken;
  bool splits;
} HeapRule;

typedef enum {
  TAKES_REACH,  /* A move takes a cell and all in its reach. */
  TAKES_PAIR,   /* A move takes two neighbours. */
  TAKES_CORNER, /* A move takes a cell, and the run beyond it across and up or down. */
  TAKES_TILE    /* A move takes cells that are joined by their sides. */
} Taking;

/* A part is a grid. Cells out of each other's reach are independent, and congruent groups are one game. */
typedef struct {
  const Reach *reach; /* NULL where the game is not of this kind. */
  Taking taking;
  bool pairs; /* Two cells meet in a move only where they are in each other's reach. */
} CellRule;

typedef enum {
  NOT_ON_A_GRAPH,
  TAKES_VERTEX, /* A part is as in shapes/graph.h. A move takes a vertex with its neighbours. */
  TAKES_EDGE    /* The same, where it takes both ends of an edge. */
} GraphRule;

/* A part is the vertex of a token, or NO_VERTEX, and then a bit for each vertex where it has never been. A
 * move takes it to one of those: along an edge, if it is anywhere yet. */
typedef struct {
  const Adjacency *graph; /* NULL where the game is not of this kind. */
  bool is_directed;
  Square board; /* Its size, where the vertices are its squares, counted row by row from a1. */
} WalkRule;

enum { WALK_TOKEN, WALK_HEADER };

static inline bool walk_is_free(Position position, int64_t vertex) {
  return (uint64_t)position.words[WALK_HEADER + vertex / 64] >> vertex % 64 & 1;
}

enum { MOST_PILES_OF_RAYS = 4 };

/* A part of `first + count` words ends in `count` piles. Every move takes any number, the same from each of
 * some of them. A set of piles is a number, with a bit for each. */
typedef struct {
  /* A bit for each set from which a move may take. 0 where the game is not of this kind. */
  unsigned directions;
  size_t first, count;
  unsigned only_if_equal; /* Those of the directions that are open only while their piles are equal. */
  int64_t empty[MOST_PILES_OF_RAYS]; /* The word for each pile when it holds nothing. */
} Rays;

enum { EITHER_PILE = 1 << 1 | 1 << 2, BOTH_PILES = 1 << 3, QUEEN_DIRECTIONS = EITHER_PILE | BOTH_PILES };

typedef struct {
  GameKind kind;
  const char *why_no_value; /* Completes "it has no nim value, as ...". */
  bool loops;               /* Endless play is a draw. */
  bool may_recur;           /* Nobody has shown that every play ends. */
  bool has_measure;         /* That has been shown since it was opened. The checker does not rely on it. */
  bool misere;              /* The convention, unless the question names one. */

  bool has_cells;  /* A position holds a grid or a list whose order matters. */
  bool is_a_value; /* A part is only a canonical form, and no game tree that anybody gave. */
  bool is_local;   /* What follows holds for numbers up to 10^18, but not for every size. */

  bool has_dominoes; /* A part is one plane of free cells. Left covers two in a column, and Right two in a
                        row. */
  HeapRule heaps;
  CellRule cells;
  const Pieces *pieces; /* If not NULL, a move puts one where it clashes with no other. A part is the grid of
                           the cells that are free. */
  bool is_vast;         /* Such a part is a VastBoard instead, which only an argument can settle. */
  GraphRule graph;
  WalkRule walk;
  const struct BuildRule *build; /* If not NULL, the game is that of shapes/claims.h. */
  int64_t
      room_cap; /* If not 0, a part is rooms, as runs of head counts. A move joins two, up to this many. */
  bool is_staircase; /* A part is rows, as runs. A move takes a cell but the first, with all above and right.
                      */
  Rays rays;
} Structure;

static inline const Traits *traits_of(const Structure *structure) { return &TRAITS[structure->kind]; }

static inline bool may_be_endless(const Structure *structure) {
  return structure->may_recur && !structure->has_measure;
}

/* Fills in what follows from the digits. */
HeapRule heap_rule_complete(HeapRule rule);

static inline unsigned heap_digit(const HeapRule *rule, int64_t taken) {
  return taken >= 0 && taken <= rule->most_taken ? (unsigned)(rule->digits[taken] - '0') : 0;
}

/* The most that the smaller of two heaps may have. */
static inline int64_t heap_half(const HeapRule *rule, int64_t rest) { return (rest - rule->unequal) / 2; }

/* The same, where taking this many from the heap may split it at all. Otherwise 0. */
static inline int64_t heap_last_split(const HeapRule *rule, int64_t heap, int64_t taken) {
  return heap_digit(rule, taken) & LEAVES_TWO ? heap_half(rule, heap - taken) : 0;
}

static inline bool heap_may_leave(const HeapRule *rule, int64_t heap, int64_t smaller, int64_t larger) {
  const unsigned needed = smaller ? LEAVES_TWO : larger ? LEAVES_ONE : LEAVES_NONE;
  return heap_digit(rule, heap - smaller - larger) & needed && !(rule->unequal && smaller == larger);
}

/* Whether the rule is the same for a heap and for one that is some whole periods smaller. It is not where
 * equal heaps are barred, as shortening one may make them equal. */
static inline bool heaps_have_window(const HeapRule *rule) {
  return rule->digits && !rule->unequal && !rule->empty;
}

#endif
