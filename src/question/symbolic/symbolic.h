/* All the rows of a question at once: each range is a track, and each other variable a term. With a law, so
 * are the outcomes, and then a claim or a total is a question about automata. What they cannot say is a
 * FAULT_PROOF.
 */
#ifndef SYMBOLIC_H
#define SYMBOLIC_H

#include "games/rules/reading.h"
#include "question/conclusion.h"
#include "reason/digits/wording.h"

/* Track i is range i. This one is for the value. */
enum { MOST_SYMBOLIC_RANGES = MOST_NAMED, ROW_VALUE_TRACK = MOST_SYMBOLIC_RANGES };

typedef struct {
  Question *question;
  Context *context;
  const Sum *sum; /* Of some row. */
  Automata automata;
  Machine machine;
  Logic logic;
  Tracks tracks;
  const Automaton *rows; /* Without those that a parameter's least number rules out. */
  VECTOR(Quantity)
  numbers;               /* Of each game in turn: its givens that vary, and then the fields of each part. */
  VECTOR(size_t) firsts; /* Where each game's begin, and then where they end. */
  Truth second;
  Quantity value;
  bool has_value;
} SymbolicRows;

/* rows.c. NULL after a fault. Where `is_opened`, closed ranges go on for ever. They end in the reverse of the
 * order in which they begin. */
SymbolicRows *symbolic_begin(Question *question, const Sum *sum, int64_t numeration, bool is_opened);
void symbolic_end(SymbolicRows *self);

/* The least region that holds one game's position in every row. The game has a program. */
Region symbolic_region(SymbolicRows *self, size_t game);

/* outcomes.c. These give the outcomes by a law for each game, or by a period in the one range. Rows that the
 * laws do not reach are dropped, and then the result is false. */
bool symbolic_by_laws(SymbolicRows *self, Law *laws);
bool symbolic_by_period(SymbolicRows *self, const Law *law);

/* words.c: words the winners, or the values. `first` is the law of the first game. */
void symbolic_word(SymbolicRows *self, const Law *first, bool of_values, RangeLaw *found);

/* Where the ranges have such names as a claim can use. */
bool has_free_names(const Question *question);

/* decide.c: these need the outcomes. */
void symbolic_decide(SymbolicRows *self, Verdict *verdict);
bool symbolic_count(SymbolicRows *self, Conclusion *conclusion);

#endif
