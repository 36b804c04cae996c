/* What is found out about one row. */
#ifndef ANSWER_H
#define ANSWER_H

#include "question/rows.h"

/* What the pattern of smaller sizes would give. Its text belongs to the spare context. */
typedef struct {
  solve_winner winner; /* Unknown where there is none. */
  int64_t checked_to;
  Text text;
} Conjecture;

/* What is told of a canonical form. */
typedef struct {
  Text printed, nickname; /* Empty where they are not known. */
  Dyadic stops[2];
  VECTOR(Corner) walls[2]; /* Of the thermograph, where it was asked for. Both end at the foot of the mast. */
} Portrait;

typedef struct {
  const Question *question;
  Engine *engine;
  Sum *sum; /* Until the next row is built. */
  const int64_t *slots;

  Query query; /* With the convention that was played. */
  Traits traits;
  Player mover;
  solve_winner winner;
  solve_winner if_other_starts; /* In a partisan question. */
  const Theorem *theorem;       /* The one that settled the winner, or NULL. */
  int64_t score;
  int64_t deals; /* 0 for one position, and -1 for more deals than can be counted. */
  uint64_t first_wins;
  bool has_value, has_remoteness, has_moves, has_options;
  uint64_t value, remoteness;
  bool has_form;
  Form form; /* Of a partisan sum, until the engine forgets. */
  Portrait portrait;
  Text genus; /* Empty where it is not known. */
  MoveList moves, options;
  Evidence evidence;
  Conjecture conjecture;
  Text explanation;
  Picture picture; /* With the first move on it. */
} Answer;

/* For the current row, once it has been built. */
static inline Answer answer_begin(Rows *rows, Engine *engine) {
  return (Answer){rows->question, engine, &rows->sum, .slots = rows->machine.slots};
}

/* Fills in the traits and the query, from the sum. answer_outcome begins with this. */
void answer_prepare(Answer *answer);

/* The work that may still go into a value and into a move that nobody insisted on. */
typedef struct {
  uint64_t value, move;
  double seconds; /* For both, where the question has a deadline. They must never be why it runs out. */
} Allowance;

/* "theorem", "search" or "plain". */
const char *answer_method(const Answer *answer);

/* "L", "R", "N" or "P", in a game that adds. NULL where it is not known. */
const char *answer_outcome_class(const Answer *answer);

/* The winner, and what the question's expressions and its pattern need. */
bool answer_outcome(Answer *answer);

/* Fills the slots that a claim may read, which follow those of the variables. */
void answer_fill_outcomes(const Answer *answer, int64_t *slots);

/* All else that the options insist on. */
bool answer_details(Answer *answer);

/* The value and one winning move, where they fit the allowance. */
void answer_extras(Answer *answer, Allowance *allowance);

/* Whether an argument settles it, and then the answer has the evidence. */
bool answer_argue(Answer *answer);

/* Makes this the move that is named, unless the question or a win in one asks for another. */
void answer_adopt_move(Answer *answer, const char *name, const char *says);

/* Where the question is about one game, and that has a picture. */
void answer_draw(Answer *answer);

void answer_free(Context *context, Answer *answer);

/* portrait.c: the form and the thermograph that the options insist on, of an answer that has its value. */
void make_portrait(Answer *answer);
void portrait_free(Context *context, Portrait *portrait);

static inline bool has_thermograph(const Portrait *portrait) { return portrait->walls[SOLVE_RIGHT].count; }

/* deals.c. The count is as in an answer. The check refuses options that need one deal. A player who wins
 * every deal counts as the winner. */
int64_t count_deals(const Question *question, const Sum *sum);
bool check_deals(const Question *question, const Sum *sum);
Result solve_deals(Answer *answer, int64_t deals);

/* row_workers.c: threads for the rows of a range. Rows that have rules of their own share nothing, so other
 * threads can work out the next few side by side. They are still taken in order, and any that failed is
 * redone. */

typedef struct {
  Argument **arguments; /* For each game; NULL for a row that is no position. */
  Answer answer;
  uint64_t positions;
} RowJob;

/* All zeros is one with nothing ahead. */
typedef struct {
  VECTOR(RowJob) jobs;
  size_t next;
  Arena arena;
} RowWorkers;

/* Works out some rows after the current one, unless some are still ahead. It leaves no fault. */
void row_workers_start(RowWorkers *workers, const Rows *rows);

/* Is called once for each row. Gives its outcome, or NULL. */
const RowJob *row_workers_next(RowWorkers *workers);

/* Gives the outcome to the answer of its row. Always true. */
bool row_job_take(const RowJob *job, Answer *answer);

void row_workers_free(Context *context, RowWorkers *workers);

#endif
