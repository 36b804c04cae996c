/* The rows of a question: every combination of its ranges, the leftmost slowest. Open ranges are walked
 * shell by shell, where a shell holds the rows whose largest open variable has one value. */
#ifndef ROWS_H
#define ROWS_H

#include "games/sum.h"
#include "question/question.h"

#define MOST_ROWS INT64_C(10000000000)

typedef struct {
  Question *question;
  Machine machine;
  int64_t *ends; /* For each variable, its last value in this pass. */
  size_t depth;  /* How many variables have a value. */
  size_t last_open;
  int64_t shell, next_shell;
  bool started;
  double at_least; /* How many a closed range has, or a part of that. */
  double expected; /* How many there are, or 0 where that is not known. */
  Sum sum;         /* What the row that was last built asks about. */
} Rows;

/* Rows of one question end in the reverse of the order in which they begin, after a fault too. */
bool rows_begin(Rows *rows, Question *question);
void rows_end(Rows *rows);

/* Moves on to the next row. False at the end, or after a fault. */
bool rows_next(Rows *rows);

/* Gives each game the arguments of the current row. */
bool rows_fill_arguments(Rows *rows);

/* Makes the sum that the current row asks about, with its --after moves played. */
bool rows_build(Rows *rows);

/* The same for another thread, from copies of each game's arguments and with instances of its own. */
bool build_apart(const Question *question, Catalogue *catalogue, Argument *const *arguments, Sum *sum);

/* Counts the rows of a closed range, and refuses it before any work is done if its last row is past a limit.
 */
bool rows_check_limits(Rows *rows, Engine *engine);

/* Refuses it where they are too many to be answered one by one. */
bool rows_check_count(const Rows *rows);

/* Appends "rooms = 7, cap = 3" for the variables that are ranges. */
void describe_row(Context *context, const Question *question, const int64_t *slots, Text *text);

#endif
