/* Whether a claim follows from what its names stand for, by logic and the plainest algebra. It sees that b ==
 * a is a == b, and that `first iff not X` is `second iff X`. Where it says no, the claim may be true all the
 * same. */
#ifndef MEANING_H
#define MEANING_H

#include "expr/expression.h"

/* What a slot stands for. All zeros is any number. */
typedef struct {
  enum { STANDS_FOR_ITSELF, STANDS_FOR_ZERO, STANDS_FOR_NUMBER, STANDS_FOR_TRUTH, STANDS_FOR_FALSITY } how;
  const Expression *expression; /* In the same slots. */
} Meaning;

/* The assumption may be NULL. */
bool follows_by_meaning(Context *context, const Meaning *slots, const Expression *assumption,
                        const Expression *claim);

#endif
