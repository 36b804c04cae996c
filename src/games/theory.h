/* What is known of a game in closed form. Each part is optional and must be true: the conformance suite holds
 * it to the plain engine. Only the method `auto` reads it. */
#ifndef THEORY_H
#define THEORY_H

#include "base/words.h"
#include "games/facts.h"
#include "shapes/forms/forms.h"

typedef solve_sink Sink;
struct Instance;

typedef struct {
  const char *name;
  const char *proof; /* With its statement. A line that begins with a space is not to be wrapped. */
  bool gives_no_move;
} Theorem;

/* The answer for all values of the game's number parameters. Its expressions use their names. */
typedef struct {
  const Theorem *theorem;
  bool misere;
  const char *domain; /* Where it holds; NULL for everywhere. */
  const char *says;   /* Who wins, in words. */
  const char *second; /* True where the second player wins. NULL ends a table. */
  const char *value;  /* Or NULL. */
  bool is_worked_out; /* From these rules, by this run. It is then proved, and not a known theorem. */
} Formula;

/* How a position behaves in misère sums. Fickle and firm ones are tame: they act as Nim heaps do, and so do
 * all that can follow them. A sum of tame parts has its normal value as its misère value, unless every part
 * is fickle, like a heap of 0 or 1: then the values 0 and 1 change places. */
typedef enum { WILD, FIRM, FICKLE } Tameness;

/* The value that a move is to leave. Where it is `twisted`, a fickle position counts with 0 and 1 exchanged.
 */
typedef struct {
  uint64_t value;
  bool twisted;
} Aim;

/* The normal value that is aimed at, in a game whose positions of value 0 or 1 are all fickle. */
static inline uint64_t aimed_value(Aim aim) { return aim.value ^ (aim.twisted && aim.value <= 1); }

typedef struct {
  /* What `theorem` says of a canonical position's value in normal play or, where it has none, of its payoff.
   */
  Facts (*known)(Position position, Sink *sink);
  const Theorem *theorem;

  /* In a partisan game: the value of a canonical position, as if it were not negated. False where it has no
   * closed form. */
  bool (*form)(Position position, Sink *sink, Form *form);

  Tameness (*tameness)(Position position, const Sink *sink);

  /* Writes all the moves that meet the aim, and few others. False, with nothing written, where it cannot. */
  bool (*aim)(Position position, Aim aim, Sink *sink);

  const Formula *formulas;
  bool has_every_size; /* Any numbers within the bounds of its parameters make a position. */

  /* Writes the formula for these rules, this many piles and the convention in `formula`. It adds to the proof
   * with solve_says. */
  void (*derive)(Sink *sink, Formula *formula);

  /* Writes, with solve_says, a rule file whose position is so many parts end to end, and whose moves have the
   * same names. */
  void (*write_rules)(size_t parts, Sink *sink);

  /* The same moves as a rule file, from which laws can be proved. NULL where that would add nothing. */
  struct Program *(*program)(Context *context, struct Instance *instance);
} Theory;

#endif
