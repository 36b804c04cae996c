/* Misère canonical forms: impartial game trees, simplified by Conway's rule and interned. Two games have one
 * form exactly if either may stand for the other in every misère sum. */
#ifndef MISERE_FORMS_H
#define MISERE_FORMS_H

#include "base/table.h"
#include "games/theory.h"

/* A form is known by its number, which is greater than those of its options and of its summands. */
enum { NO_FORM = -1, ENDGAME, STAR };

typedef struct {
  size_t first, count; /* Its options, in ascending order. */
  int64_t summands[2]; /* Where it was first met as a sum. Otherwise both are ENDGAME. */
  int64_t height;      /* The length of its longest play. */
  int64_t value, misere_value;
  Tameness tameness;
} MisereForm;

/* All zeros is room for one. */
typedef struct {
  VECTOR(MisereForm) forms;
  Words options;
  Words heaps;            /* The form of each Nim heap. */
  Table by_options, sums; /* These hold a number plus 1. */
  Words pairs, scratch, values;
} MisereForms;

/* Makes ENDGAME and STAR. It must have succeeded before any other call. */
bool misere_forms_begin(Context *context, MisereForms *self);
void misere_forms_free(Context *context, MisereForms *self);

/* Valid until a form is made. */
static inline Position misere_options(const MisereForms *self, int64_t form) {
  return (Position){self->options.items + self->forms.items[form].first, self->forms.items[form].count};
}

/* These give NO_FORM after a fault. The options may come in any order, and are used up. */
int64_t misere_form(Context *context, MisereForms *self, Words *options);
int64_t misere_heap(Context *context, MisereForms *self, int64_t size);
int64_t misere_add(Context *context, MisereForms *self, int64_t a, int64_t b);

#endif
