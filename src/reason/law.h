/* A law says who wins, and perhaps the value, for every size. A prover is one way to find one. */
#ifndef LAW_H
#define LAW_H

#include "expr/periodic.h"
#include "reason/digits/study.h"
#include "reason/pattern.h"
#include "reason/proof.h"

typedef struct Prover Prover;

/* It has a formula, a period, an automaton, or several. All zeros but `scope.context` is one that says
 * nothing. */
typedef struct {
  Status status;
  const Theorem *theorem;
  Text proof; /* What the theorem's own proof leaves to be said of these rules. */

  /* In the names of the game's parameters, which `scope` gives the slots of the question. */
  Scope scope;
  Formula formula;
  const Expression *second, *value;

  /* From `start` on, the winner repeats as the last number given grows. The period is 0 where there is none.
   */
  int64_t start, period;
  bool of_values; /* So does the value of each part. */
  Pattern
      heap; /* Those values, from a heap of 0, where each number given is a heap and they are not too many. */
  const Prover *certifier; /* The one that can write its certificate, or NULL. */

  const DigitLaw *digits; /* Or NULL. It lasts as long as the game's instance. */
  Region asked;           /* What it was sought for. */
  const char *why_not;    /* Why there is none, or NULL. It lasts as long. */

  /* Where the question has one range, and the law makes its answers repeat: those from its first row on. */
  Pattern winners, values;
} Law;

void law_free(Law *law);

/* What the law says of one row, where the one range, if that is all, is at n. The value is -1 where it gives
 * none. The winner is unknown after a fault. */
solve_winner law_at(Law *law, int64_t n, Position slots, int64_t *value);

/* The positions of one game that a law is to cover: its domain. */
typedef struct {
  Engine *engine;
  Instance *instance;
  const Argument *arguments;
  bool misere;
  bool has_fixed_rules; /* The instance is the same in all of them. */
  size_t piles;         /* How many bare numbers each has. */
  const Trend *trends;  /* Of the question's variables, in n. NULL where only the proof is wanted. */
  size_t count;         /* Of those. */
  int64_t from;         /* The least n. */
  const Wish *wish;     /* NULL unless a law on digits is wanted. */
} Domain;

struct Prover {
  bool (*applies)(const Instance *instance);

  /* Adds what it can prove to what earlier provers found. */
  void (*prove)(const Domain *domain, Law *law);

  /* Optional. Finds the claim and the steps of a certificate, for one that made itself the `certifier`. */
  void (*certify)(Proof *proof, Instance *instance, const Law *law);
};

#define PROVER(name) extern const Prover name;
#include "reason/provers.def"
#undef PROVER

/* Whether any prover applies. */
bool may_have_law(const Instance *instance);

/* Asks each of them. The caller has defined the parameters' names in the law's scope. */
void law_prove(const Domain *domain, Law *law);

#endif
