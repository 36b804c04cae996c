/* What the files of this folder share. */
#ifndef MISERE_H
#define MISERE_H

#include "engine/internal.h"
#include "engine/misere/forms.h"

/* What is kept of the parts of one instance. All zeros is a new one. */
typedef struct {
  Table forms;       /* Of each position, plus 1. */
  unsigned turns;    /* How many times forms have been sought. */
  uint64_t searched; /* The work of the search since then. */
} FormedParts;

/* Interned genera. Each is a run of `words`: its length, its nim value, and its list. */
typedef struct {
  Words words;
  Table places; /* Where each begins, plus 1. */
  Words genus, values;
} Genera;

typedef struct Misere {
  MisereForms forms;
  VECTOR(FormedParts) by_instance;
  Instance *instance; /* The game whose positions are forms. NULL until there are any. */
  Opened opened;
  bool has_met_a_sum; /* Of two parts or more. */
  Parts fused;
  Words summands;
  Genera genera;
} Misere;

/* sums.c. NULL after a fault. */
Misere *misere_of(Engine *engine);

/* parts.c */
static inline int64_t recall_form(const Misere *self, const Instance *owner, Position position) {
  return owner->number < self->by_instance.count
             ? (int64_t)table_get(&self->by_instance.items[owner->number].forms, position) - 1
             : NO_FORM;
}

/* NULL after a fault. It is valid until that of another instance is asked for. */
FormedParts *formed_parts(Context *context, Misere *self, const Instance *owner);

/* It works from the end of the game back, and what it has found stays after a fault. */
void find_form(Engine *engine, Instance *owner, Position position);

/* Replaces the parts by simpler ones whose sum has the same genus. */
void simplify_parts(Engine *engine, Parts *parts);

/* genus.c */
void genera_free(Context *context, Genera *genera);

#endif
