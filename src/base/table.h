/* A hash table from runs of words to non-zero words. Keys are compared whole, never by hash alone. */
#ifndef TABLE_H
#define TABLE_H

#include "base/archive.h"
#include "base/words.h"

/* All zeros is an empty table. */
typedef struct {
  VECTOR(struct Shelf *) by_length;
  VECTOR(uint64_t) dense; /* By the key itself, for small keys of one word. It hides what the shelves hold. */
  size_t dense_count;
} Table;

/* 0 where the key is absent. */
uint64_t table_get(const Table *table, Position key);

/* The same for up to so many keys. Their slots are fetched from memory together, and not one after another.
 */
enum { KEYS_AT_ONCE = 32 };
void table_get_all(const Table *table, const Position *keys, size_t count, uint64_t *data);

bool table_put(Context *context, Table *table, Position key, uint64_t data);

/* Drops the entries whose data lack this bit. True if they were a quarter of all, or more. */
bool table_keep_only(Table *table, uint64_t bit);

static inline bool table_is_empty(const Table *table) {
  return !table->by_length.count && !table->dense.count;
}

/* The table that is loaded must be empty. */
void table_save(const Table *table, Archive *archive);
void table_load(Context *context, Table *table, Archive *archive);

void table_free(Context *context, Table *table);

#endif
