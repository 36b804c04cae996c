/* A sum as the search knows it. A key is the sum of the simple forms, and then the other items in order.
 * Small parts are replaced by their values, and an item cancels its negative. */
#ifndef PARTISAN_KEYS_H
#define PARTISAN_KEYS_H

#include "engine/partisan/partisan.h"

/* Where Left moves first. */
typedef enum { OPEN, LEFT_WINS, LEFT_LOSES } Ruling;

/* Makes it the empty sum, with room for so many items. */
bool begin_key(Partisan *self, Words *key, size_t room);
void add_to_key(Partisan *self, Words *key, Item item);

/* The same sum, or its negative, with all that is known of its parts by now. */
void rewrite_key(Partisan *self, Position key, bool negates, Words *result);

static inline Item item_at(Position key, size_t index) {
  return index ? (Item)key.words[index] : item_of_form((Form)key.words[0]);
}

Ruling judge_by_values(Partisan *self, Position key);

#endif
