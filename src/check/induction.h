/* The proof of a law on digits, for every position of its region at once. The prover asks it of its guesses,
 * and the checker of a certificate's. Nothing here guesses, or searches a game.
 *
 * No move leaves the region, and every move lowers the measure. So play ends, and what a position is worth
 * follows from what its options are worth. A law that follows in the same way is then, by induction, the
 * truth. */
#ifndef INDUCTION_H
#define INDUCTION_H

#include "games/rules/reading.h"

/* What fails, or NULL; and where. After a fault something always fails. For a move, it has the set and the
 * part. */
typedef struct {
  const char *what;
  const Automaton *where;
  const MoveSet *set;
  size_t part;
} Flaw;

/* These work in automata of the reading's numeration, which may be its own. */
Flaw check_region(const Reading *reading, Automata *automata);
Flaw check_measure(const Reading *reading, Automata *automata, const char *measure);
Flaw check_step(const Reading *reading, Automata *automata, const DigitLaw *law);

/* The law's set, for a part that a move leaves. A value goes on that part's track. */
const Automaton *law_after(const Reading *reading, Automata *automata, const DigitLaw *law,
                           const MoveSet *set, size_t part);

/* The positions that the player to move has won already. In misère play they have no move. */
Truth won_already(const Reading *reading, Automata *automata, bool misere);

/* Appends " at n = 7", or nothing where no such position fits in 64 bits. */
void say_where(const Reading *reading, Automata *automata, const Automaton *where, Text *text);

#endif
