/* Partisan games. Each canonical part is given a number when it is first met, so that a sum is a short list
 * of numbers, and a part's options and value are found by an index. */
#ifndef PARTISAN_H
#define PARTISAN_H

#include "engine/internal.h"

/* One term of a sum: a form, a part, or a part's negative. */
typedef uint32_t Item;
typedef FormList Items;
enum { IS_PART = 1, IS_NEGATED = 2, MOST_MET = 1 << 30 };

static inline Item item_of_form(Form form) { return form << 1; }
static inline Form form_in(Item item) { return item >> 1; }

typedef struct {
  Instance *owner; /* It is not negated. */
  size_t start;    /* Of its words. */
  uint32_t length;
  float effort;
  Form value;
  uint32_t options[2]; /* Where each player's are kept, or 0. */
  bool has_value : 1, is_by_theorem : 1;
  bool is_open : 1; /* Its value is being worked out. */
  bool is_examined : 1, is_own_negative : 1, was_played : 1;
} MetPart;

/* What one method has met. */
typedef struct {
  VECTOR(MetPart) parts;
  Words words;
  Items options;
  Table winners; /* Of sums in which Left moves first. */
} Met;

typedef struct Partisan {
  Engine *engine;
  Context *context;
  Forms *forms;
  Met by_method[METHOD_COUNT], *met;

  /* Room to work in. */
  Expander expander;
  Parts keys;
  Items *listing, sum;
  struct Valuing *valuing;
  struct Contest *contest;
} Partisan;

/* parts.c. NULL after a fault. */
Partisan *partisan_of(Engine *engine);

static inline MetPart *part_of(const Partisan *self, Item item) { return &self->met->parts.items[item >> 2]; }

static inline Position words_of(const Partisan *self, const MetPart *part) {
  return (Position){self->met->words.items + part->start, part->length};
}

static inline bool is_valued(const Partisan *self, Item item) {
  return !(item & IS_PART) || part_of(self, item)->has_value;
}

static inline Form value_of_item(Partisan *self, Item item) {
  if (!(item & IS_PART)) return form_in(item);
  return item & IS_NEGATED ? form_negative(self->forms, part_of(self, item)->value)
                           : part_of(self, item)->value;
}

static inline Item negative_of(Partisan *self, Item item) {
  if (!(item & IS_PART)) return item_of_form(form_negative(self->forms, form_in(item)));
  return part_of(self, item)->is_own_negative ? item & ~(Item)IS_NEGATED : item ^ IS_NEGATED;
}

/* A game and its negative add up to 0 only where play ends. */
static inline bool may_cancel(const Partisan *self, Item item) {
  return !(item & IS_PART) || !may_be_endless(&part_of(self, item)->owner->structure);
}

/* Replaces `self->sum` by these parts. An impartial one becomes its nimber. False where that needs a search
 * that is not allowed. */
bool load_sum(Partisan *self, const Parts *parts, bool may_search);

/* Appends, for each of the player's moves in a part that is not negated, the number of items that it leaves
 * and then those. */
void list_options(Partisan *self, Item part, Player player, Items *list);

/* Whether the game's symmetries show that the part is its own negative. */
bool is_own_negative(Partisan *self, Item part);

/* values.c: works out the value of a part, and of all that can follow it. */
bool find_value(Partisan *self, Item part);
void valuing_free(Partisan *self);

/* The same within so much work. A value that is too hard, or past 64 bits, is just not found. */
bool try_value(Partisan *self, Item part, uint64_t work);

/* winners.c: who wins `self->sum`. Unknown where that takes more than so much work. */
solve_winner find_winner_of_sum(Partisan *self, Player mover, uint64_t work);
void contest_free(Partisan *self);

#endif
