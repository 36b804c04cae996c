/* A game that is played move by move, from the position of a question with no range. */
#ifndef MATCH_H
#define MATCH_H

#include "question/rows.h"
#include "question/solver.h"

/* The moves are those of the question's --after, which grows and shrinks. */
typedef struct {
  solve_solver *solver;
  Question *question;
  Rows rows;
  size_t opening; /* How many of them the question gave. */
  bool turned;    /* As the sum was after those. */
  Arena arena;
} Match;

/* These leave a fault where they fail. */
bool match_begin(Match *match, solve_solver *solver, Question *question);
bool match_play(Match *match, const char *move);
void match_free(Match *match);

static inline size_t match_length(const Match *match) {
  return match->question->options.after.count - match->opening;
}

/* Goes back to where this many moves had been played. */
void match_rewind(Match *match, size_t length);

/* Whether the player to move is the one who was at the start. */
static inline bool match_first_moves(const Match *match) { return match->rows.sum.turned == match->turned; }

/* The rest have the question's time and memory, each for itself, and leave only a fault of input. */

/* Appends at most so many legal moves, and solves nothing. */
void match_list(Match *match, size_t most, MoveList *list);

/* The winner is unknown where the position is too hard. */
void match_assess(Match *match, Answer *answer);

/* A move that wins, or holds the draw or the score. Otherwise the one that stalls longest. NULL where there
 * is no move. It lasts as long as the match. */
const char *match_choose(Match *match, bool *is_perfect);

#endif
