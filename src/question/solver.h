/* One solver: its budget, its games, and what it has memoized. */
#ifndef QUESTION_SOLVER_H
#define QUESTION_SOLVER_H

#include "question/conclusion.h"

struct solve_solver {
  Context context;
  Catalogue catalogue;
  Engine *engine;
  size_t cores;
};

/* Clears the last fault and lifts all limits, ready for a question to be read. */
void solver_reset(solve_solver *solver);

/* Starts the clock, and sets the budget. */
void solver_limit(solve_solver *solver, const Options *options);

/* Reads the words, and compiles them. From there on, the question's own time and memory hold. */
bool solver_prepare(solve_solver *solver, Question *question, const Strings *words);

/* Answers a question that has been prepared. */
solve_status solver_answer(solve_solver *solver, Question *question, Reporter *reporter);

/* The status that the current fault stands for. */
solve_status solver_status(const solve_solver *solver);

#endif
