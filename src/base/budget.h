/* A budget bounds one piece of work within a question. Budgets nest, and each ends before the one round it.
 */
#ifndef BUDGET_H
#define BUDGET_H

#include "base/context.h"

/* Every budget of work. They are in units of work, so that what is shown does not depend on the machine. */
enum {
  WORK_BEFORE_A_PLY = 20000,        /* For a table, before the general search has its first ply. */
  WORK_OF_EASY_PARTS = 1000000,     /* For the parts of a large position, before its moves are listed. */
  WORK_OF_A_SMALL_GAME = 5000000,   /* To look at all of a game that may have a cycle. */
  WORK_BEFORE_MISERE_FORMS = 20000, /* For the search, and then for forms. Each turn has four times more. */
  WORK_OF_A_FIRST_TURN =
      20000, /* For the values of a partisan sum, before its search. Each turn has twice as much. */
  WORK_OF_A_SMALL_PART = 500, /* For its value, within that search. */
  WORK_OF_COUNTING_ROWS = 2000000,
  WORK_OF_EXTRAS = 3000000, /* For a value, and again for a move, that nobody insisted on. */
  WORK_OF_EXTRAS_A_ROW = 2000,
  WORK_OF_AN_OPEN_RANGE = 30000000,
  WORK_ONCE_SETTLED = 3000000, /* For rows that can only show the true pattern. */
  WORK_OF_A_CLOSED_LAW = 5000000,
  WORK_OF_AN_OPEN_LAW = 300000000,
  WORK_BEFORE_A_LAW = 10000000, /* For the search, before a law is sought for one position. */
  WORK_BEFORE_A_LAW_OF_THE_HUGE = 100000,
  WORK_OF_A_DIGIT_LAW = 16000000,
  WORK_OF_A_LAW_A_ROW = 30, /* Of a closed range. */
  WORK_OF_THE_LEAST_LAW = 50000,
  WORK_OF_AN_EXTRA_LAW = 1000000, /* For one of values, that nobody insisted on. */
  WORK_OF_A_STRUCTURE = 2000000,  /* To find what more is true of a rule file. */
  WORK_OF_A_YOUNG_GUESS = 200000, /* For one that larger positions have yet to bear out. */
  WORK_OF_A_WORDING = 4000000,
  WORK_OF_A_SYMMETRY = 20000000, /* Of a graph, before or after one move. */
  WORK_OF_A_PAVING = 30000,      /* For each cell of each period. */
  WORK_OF_AN_IDEA = 20000000,    /* To see whether any choice matters. */
  WORK_OF_A_STRATEGY = 8000000,  /* For automata, before positions are visited. */
  WORK_OF_AN_EXPLANATION = 20000000,
  WORK_OF_STALLING = 20000000
};

enum { SECONDS_OF_AN_OPEN_RANGE = 5, SECONDS_OF_A_MOVE = 5, SECONDS_OF_A_CONJECTURE = 4 };

/* The most rows of an open range that are reported. */
enum { OPEN_ROWS_SHOWN = 20 };

#define ANY_WORK UINT64_MAX

typedef struct {
  uint64_t work;
  double until;     /* By platform_seconds; 0 for no bound. */
  bool is_optional; /* The work may as well be left out, where memory is short. */
} Limit;

/* The bounds that were in force before it began. */
typedef struct {
  uint64_t work_limit;
  double deadline;
  bool is_optional;
} Budget;

Budget budget_begin(Context *context, Limit limit);

/* Whether the work was done. It clears a fault only where this budget, and no wider bound, was the cause. */
bool budget_end(Context *context, Budget budget);

/* For a Limit: halfway to the deadline, or no bound where there is none. */
double halfway(const Context *context);

/* The same for so many seconds from now, or no bound for 0. */
double in_seconds(double seconds);

static inline uint64_t work_left(const Context *context) {
  return context->work < context->work_limit ? context->work_limit - context->work : 0;
}

#endif
