/* The pattern in the winners or the values of a range with one variable. */
#ifndef PATTERN_H
#define PATTERN_H

#include "text.h"
#include "words.h"

/* "first player wins", "game is a draw". */
const char *say_winner(int64_t winner);
const char *say_always(int64_t winner);

typedef enum { STATUS_NONE, STATUS_OBSERVED } Status;

const char *status_name(Status status);

/* An entry is a value, or a solve_winner. All zeros is an empty pattern. */
typedef struct {
  Words entries; /* The first rows. Once fitted: the preperiod, and then one period. */
  int64_t start; /* The variable in the first row. */
  uint64_t rows;
  bool fitted;
  size_t preperiod, period; /* The period is 0 where there is none. */
} Pattern;

void pattern_add(Context *context, Pattern *pattern, int64_t at, int64_t entry);

/* Finds the least period and preperiod, if the rows bear them out well enough. */
void pattern_fit(Context *context, Pattern *pattern);

/* Says a pattern that has a period: "the first player wins exactly when n mod 3 is 2". */
void pattern_word(Context *context, const Pattern *pattern, const char *variable, bool of_values, Text *text);

#endif
