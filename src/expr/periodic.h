/* Which expressions in one variable n are periodic, piece by piece. Such an expression is known for every n
 * once it has been evaluated over one period from the start and from each break. */
#ifndef PERIODIC_H
#define PERIODIC_H

#include "expr/expression.h"

typedef enum { FORM_OTHER, FORM_LINEAR, FORM_PERIODIC } FormKind;

/* A linear form is slope * n + offset. */
typedef struct {
  FormKind kind;
  int64_t slope, offset;
} Form;

static inline bool is_constant(Form form) { return form.kind == FORM_LINEAR && form.slope == 0; }

/* Gives each of so many linear forms its value at n. An overflow leaves a fault. */
bool forms_at(Context *context, const Form *forms, size_t count, int64_t n, int64_t *slots);

enum { LONGEST_PERIOD = 1 << 20 };

/* The period and the breaks serve all that has been analysed. The caller frees the breaks. */
typedef struct {
  Context *context;
  const Form *slots;
  int64_t period; /* Begin with 1. */
  Words breaks;   /* A new piece may begin at each, and at the number after. */
} Periodicity;

Form form_of(Periodicity *periodicity, const Expression *expression);

/* Whether it is true or false periodically. */
bool is_periodic_test(Periodicity *periodicity, const Expression *expression);

/* Makes the period a multiple of this one too. False where it would be too long. */
bool include_period(Periodicity *periodicity, int64_t period);

/* The least n from `start` on at which the test fails, if it has been analysed and there is one. */
bool find_failure(Periodicity *periodicity, int64_t start, bool (*test)(int64_t n, void *user), void *user,
                  int64_t *failure);

#endif
