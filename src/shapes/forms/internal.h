/* What the files of the store share. */
#ifndef FORMS_INTERNAL_H
#define FORMS_INTERNAL_H

#include "shapes/forms/forms.h"

/* Adds a node that is no simple form, and that nothing will find. It has options on both sides, and no number
 * lies between them. */
Form form_draft(Forms *forms, const FormList sides[2]);

/* Takes back the draft's options, and its node too if that is still the last. Only simple forms may have been
 * made since, and they have no options to lose. */
void form_drop_draft(Forms *forms, Form draft);

/* The one node that has these options, which must be canonical and no simple form. It sorts them. */
Form form_intern(Forms *forms, FormList sides[2]);

/* As form_is_at_most, where either may be the draft. */
bool draft_is_at_most(Forms *forms, Form a, Form b, Form draft);

/* A result that follows from those of the options. It gives false where it has asked for some that were not
 * known, and is called again once they are. */
typedef bool Recurrence(Forms *forms, Form a, Form b);

/* Runs it for a pair, and first for all that it asks for. It must not be called from a recurrence. */
void forms_recur(Forms *forms, Recurrence *recurrence, Form a, Form b);

/* Always false. */
static inline bool forms_ask(Forms *forms, Form a, Form b) {
  (void)VECTOR_PUSH(forms->context, &forms->tasks, (int64_t)a << 32 | b);
  return false;
}

/* The results that are kept, each plus 1. */
typedef enum { OF_A_SUM, OF_A_BASE, OF_A_THERMOGRAPH } ResultKind;

#define RESULT_KEY(kind, a, b) ((Position){(const int64_t[]){kind, a, b}, 3})

#endif
