/* Games that have no nim value. A position is one part, and is worth a payoff to the player to move. */
#ifndef CONTEST_H
#define CONTEST_H

#include "engine/judge.h"

static inline solve_winner winner_of(int64_t payoff) {
  return payoff > 0 ? SOLVE_FIRST : payoff < 0 ? SOLVE_SECOND : SOLVE_DRAW;
}

/* The payoff of the sum or of one of its options. False after a fault, or where it would need a search. */
bool contest_payoff(Judge *judge, const Parts *position, bool may_search, int64_t *payoff);

/* The same for the sum, with what has been gained on the way to it. */
bool contest_outcome(Judge *judge, bool may_search, int64_t *outcome);

/* Of the sum or, without a score, of one of its options. It means nothing for a draw. */
uint64_t contest_remoteness(Judge *judge, const Parts *position);

#endif
