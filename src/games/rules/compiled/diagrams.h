/* Functions from some yes-or-no variables to numbers, as reduced ordered decision diagrams. Each function has
 * one diagram, so two are equal everywhere exactly if their numbers are. */
#ifndef DIAGRAMS_H
#define DIAGRAMS_H

#include "expr/syntax.h"

typedef uint32_t Diagram;

enum { NEVER, ALWAYS }; /* The constants 0 and 1. */

/* Variables are asked about in the order of their numbers, which are below this. How many are used bounds the
 * C stack. */
enum { NO_VARIABLE = UINT16_MAX };

typedef struct {
  int64_t variable; /* NO_VARIABLE in a leaf, whose number is `no`. */
  int64_t no, yes;
} Fork;

typedef struct {
  Context *context, scratch; /* The second takes the faults of arithmetic. */
  VECTOR(Fork) forks;
  Table numbers, results;
  size_t fuel;
  bool has_failed; /* Fuel ran out, or arithmetic failed somewhere. Diagrams are then harmless, and mean
                      nothing. */
} Diagrams;

/* False after a fault. They are to be freed in any case. */
bool diagrams_begin(Diagrams *self, Context *context, size_t fuel);
void diagrams_free(Diagrams *self);

static inline bool diagrams_ok(const Diagrams *self) {
  return !self->has_failed && context_ok(self->context);
}

static inline bool diagram_is_constant(const Diagrams *self, Diagram diagram, int64_t *number) {
  *number = self->forks.items[diagram].no;
  return self->forks.items[diagram].variable == NO_VARIABLE;
}

Diagram diagram_constant(Diagrams *self, int64_t number);
Diagram diagram_variable(Diagrams *self, size_t variable);
Diagram diagram_operate(Diagrams *self, Operation operation, Diagram x, Diagram y);
Diagram diagram_call(Diagrams *self, const Function *function, Diagram x, Diagram y);

/* A condition is 0 or 1 everywhere. This is `x` where it holds, and 0 elsewhere. */
static inline Diagram diagram_where(Diagrams *self, Diagram condition, Diagram x) {
  return diagram_operate(self, OP_MULTIPLY, condition, x);
}

static inline Diagram diagram_not(Diagrams *self, Diagram x) {
  return diagram_operate(self, OP_EQUAL, x, NEVER);
}

Diagram diagram_if(Diagrams *self, Diagram condition, Diagram then, Diagram otherwise);

#endif
