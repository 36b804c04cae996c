/* Patterns that are no period: a short list of shapes, each written as a claim and tried on every row. */
#ifndef GUESS_H
#define GUESS_H

#include "expr/expression.h"

enum { MOST_GUESSED = 6 };

/* All zeros but `scope.context`, the names, their count and `of_values` is an empty one. */
typedef struct {
  Scope scope;
  const char *names[MOST_GUESSED];
  size_t count;
  bool of_values;
  Words rows; /* The first ones: the variables, and then the value or the winner. */
  bool fitted;
  const Expression *test; /* The claim, or NULL where none fits. */
  Text claim, words;
} Guess;

/* The row is the variables, and then the entry. Rows after the first ones are only held to the guess. */
void guess_add(Guess *guess, const int64_t *row);
void guess_fit(Guess *guess);
/* For winners and one variable: the one that a guess that fits would give there, or 0. */
int64_t guess_winner(Guess *guess, int64_t number);
void guess_free(Guess *guess);

#endif
