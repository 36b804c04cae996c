/* The engines' front door: who wins a sum, its value, and its moves by name. After a fault in the
 * context, a result means nothing. */
#ifndef JUDGE_H
#define JUDGE_H

#include "engine/tally.h"
#include "games/sum.h"

typedef struct {
  const char *name, *says;
  solve_winner winner; /* Who wins if it is played: the first player is the one who plays it. */
} NamedMove;

/* All zeros is an empty one. */
typedef struct {
  VECTOR(NamedMove) moves;
  bool truncated;
  Arena arena;
} MoveList;

void move_list_free(Context *context, MoveList *list);

typedef struct {
  Engine engine;
  Sum sum;
  bool misere;
  Tally all, rest, after;
} Judge;

void judge_init(Judge *judge, Catalogue *catalogue);

/* Frees the room to work in, and the sum. The judge may be used again. */
void judge_free(Judge *judge);

/* Also drops all that was memoized. */
void judge_forget(Judge *judge);

/* Sets `theorem` to one that settled it without search, or else to NULL. */
solve_winner judge_winner(Judge *judge, const Theorem **theorem);

/* The same for a sum that stands for all deals: how many of them the first player wins. */
uint64_t judge_deals(Judge *judge, const Theorem **theorem);

uint64_t judge_value(Judge *judge);
uint64_t judge_remoteness(Judge *judge);

/* What best play pays the player who began. */
int64_t judge_score(Judge *judge);

typedef enum {
  LIKELY_WINNING_MOVE, /* A known one, among those that the games offer as likely. */
  KNOWN_WINNING_MOVE,  /* One whose worth is known without search, if there is one. */
  ONE_WINNING_MOVE,
  ALL_WINNING_MOVES,
  ALL_MOVES,
  LEGAL_MOVES /* With no winners, so nothing is solved. */
} Wanted;

/* Appends at most `most` moves. After a fault, those in the list are right, but some may be missing. */
void judge_moves(Judge *judge, Wanted wanted, size_t most, MoveList *list);

#endif
