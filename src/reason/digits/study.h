/* Studying rules that can be read as automata: what more their structure can say, and their laws. What is
 * found stays with the instance, and so does what was sought in vain. None of these leaves a fault of its
 * own. */
#ifndef STUDY_H
#define STUDY_H

#include "engine/engine.h"
#include "games/digit_law.h"

typedef struct Program Program;

typedef struct {
  Region asked; /* The law must cover at least this. */
  bool misere, of_values;
  int64_t numeration; /* 0 for any. */
  uint64_t work;
} Wish;

/* The program of an instance, where automata may be able to read it. Otherwise NULL. */
Program *readable_program(Context *context, Instance *instance);

/* Finds whether every play ends, and whether it is a game of heaps. */
void study_structure(Engine *engine, Instance *instance);

/* NULL where none is found, and then `why` says what stood in the way, for as long as the instance lasts.
 * Where moves leave parts, the law is one of values. */
const DigitLaw *study_law(Engine *engine, Instance *instance, Wish wish, const char **why);

/* The least region that holds the parts of one term. */
Region region_of_term(const Program *program, const Sum *sum, size_t term);

/* Whether some part that has a program has too many positions below it to search. */
bool is_huge(const Sum *sum);

/* As engine_solve. Where a search does not soon settle it, a law is sought first, with this much work. With
 * less than a law usually has, a huge position that gets none is left unknown. */
Result solve_with_laws(Engine *engine, Sum *sum, Query query, uint64_t work);

/* solution.c: appends the law's proof, as a jury would want it. What is asked may be NULL. */
void tell_solution(Context *context, Instance *instance, const DigitLaw *law, const Region *asked,
                   Text *text);

#endif
