/* The pattern in the winners or the values of a range with one variable. */
#ifndef PATTERN_H
#define PATTERN_H

#include "base/text.h"
#include "base/words.h"

/* "first player wins", "game is a draw". */
const char *say_winner(int64_t winner);
const char *say_always(int64_t winner);

typedef enum { STATUS_NONE, STATUS_OBSERVED, STATUS_THEOREM, STATUS_PROVED } Status;

const char *status_name(Status status);

/* An entry is a value, or a solve_winner. All zeros is an empty pattern. */
typedef struct {
  Words entries; /* The first rows. Once fitted: the preperiod, and then one period. */
  int64_t start; /* The variable in the first row. */
  uint64_t rows;
  Strings names; /* Or none. What each value stands for, where it is no number. */
  bool fitted;
  size_t preperiod, period; /* The period is 0 where there is none. */
} Pattern;

void pattern_add(Context *context, Pattern *pattern, int64_t at, int64_t entry);

/* Sets the pattern from entries of which the last `period` are known to repeat, and shortens it if it can. */
void pattern_set(Context *context, Pattern *pattern, int64_t start, Position entries, size_t period);

/* For a pattern that has a period. */
static inline int64_t pattern_entry(const Pattern *pattern, uint64_t row) {
  return pattern->entries
      .items[row < pattern->preperiod ? row
                                      : pattern->preperiod + (row - pattern->preperiod) % pattern->period];
}

/* Finds the least period and preperiod, if the rows bear them out well enough. */
void pattern_fit(Context *context, Pattern *pattern);

/* Says a pattern that has a period: "the first player wins exactly when n mod 3 is 2". */
void pattern_word(Context *context, const Pattern *pattern, const char *variable, bool of_values, Text *text);

/* The same, as a claim. */
void pattern_claim(Context *context, const Pattern *pattern, const char *variable, bool of_values,
                   Text *text);

#endif
