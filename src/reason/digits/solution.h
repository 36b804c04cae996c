/* A proved law as a written solution: the losing positions, why no move stays among them, the move that
 * returns to them, and why play ends. Each line is something that the automata have shown. */
#ifndef SOLUTION_H
#define SOLUTION_H

#include "check/induction.h"
#include "reason/digits/study.h"
#include "reason/digits/wording.h"

enum { MOST_TOLD_SETS = 16 };

typedef struct {
  Context *context;
  DigitLaw law; /* Perhaps on a smaller region than was proved. Its automata are not its own. */
  Reading reading;
  Automata *automata;
  Vocabulary vocabulary;
  Wording wording;
  Text *text;
  bool has_words; /* For the losing positions. */
  bool has_gap;   /* The step in hand was too long for words. */
  /* With one number: each position with the greatest losing one below it, on track 1. It is NULL unless the
   * losing position after m is always `factor` times m, plus `more`. */
  const Automaton *below;
  int64_t factor, more;
} Solution;

#define SAY(self, ...) text_print((self)->context, (self)->text, __VA_ARGS__)

static inline bool find_words(Solution *self, const Automaton *set, const Automaton *care, Style style) {
  return find_wording(&self->vocabulary, set, care, style, &self->wording);
}

static inline const char *words_of(const Solution *self) { return text_string(&self->wording.words); }

/* move_words.c: by its `says`, or else by what it leaves. Gives the last variable that is still open, or
 * NULL. */
const char *say_move(const Solution *self, const MoveSet *set, bool with_clauses);

/* steps.c: the two steps of a law of winners. */
void find_recurrence(Solution *self);
void tell_no_move_stays(Solution *self);
void tell_some_move_returns(Solution *self);

/* choices.c: an expression for the variable on this track, which makes `wins` hold in many of the open
 * positions. NULL where there is none. */
const char *choose_variable(Solution *self, const Automaton *wins, unsigned track, const Automaton *open);

#endif
