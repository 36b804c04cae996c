/* What is found out about one row. */
#ifndef ANSWER_H
#define ANSWER_H

#include "engine/judge.h"
#include "question/question.h"

typedef struct solve_answer {
  const Question *question;
  const int64_t *slots;
  solve_winner winner;
  const Theorem *theorem; /* The one that settled the winner, or NULL. */
  Nature nature;          /* With the convention that was played. */
  int64_t score;
  int64_t deals; /* 0 for one position, and -1 for more deals than can be counted. */
  uint64_t first_wins;
  bool has_value, has_remoteness, has_moves, has_options;
  uint64_t value, remoteness;
  MoveList moves, options;
  Text explanation;
  Picture picture; /* With the first move on it. */
} Answer;

/* The work that may still go into a value and into a move that nobody insisted on. */
typedef struct {
  uint64_t value, move;
} Allowance;

/* "theorem", "search" or "plain". */
const char *answer_method(const Answer *answer);

/* "first", "second" or "draw"; NULL where it is unknown. */
const char *winner_name(solve_winner winner);

/* The winner, and what the question's expressions and its pattern need. */
bool answer_outcome(Judge *judge, Answer *answer);

/* All else that the options insist on. */
bool answer_details(Judge *judge, Answer *answer);

/* The value and one winning move, where they fit the allowance. */
void answer_extras(Judge *judge, Answer *answer, Allowance *allowance);

/* Where the question is about one game, and that has a picture. */
void answer_draw(Judge *judge, Answer *answer);

void answer_free(Context *context, Answer *answer);

#endif
