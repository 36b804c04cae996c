/* How a law on digits is shown: in words, or as the table of its automaton. */
#ifndef SPELLING_H
#define SPELLING_H

#include "base/text.h"
#include "shapes/automata/automaton.h"

/* All zeros is an empty one. The claim may be empty where the words are not. */
typedef struct {
  Text claim, words;
  int cost;
} Wording;

void wording_free(Context *context, Wording *wording);

/* "in base 2". */
void say_numeration(Context *context, int64_t numeration, Text *text);
/* A column as its digits: 01, or 3.11 past base 10. */
void write_column(Context *context, int64_t numeration, size_t columns, size_t column, Text *text);
/* A line for each state, where the table is small enough to read. */
bool write_states(Context *context, int64_t numeration, const StateTable *table, const char *indent,
                  Text *text);

#endif
