/* Keys of one length and one width share a shelf, so that each slot holds its key in line: a look-up
 * touches one place in memory, and an entry carries no header. */
#include "base/table.h"

#include "base/platform.h"

#include <string.h>

/* Open addressing with linear probing. A slot is its data, 0 if empty, and then the packed key. */
typedef struct Shelf {
  uint64_t *slots;
  size_t capacity, count;
} Shelf;

enum { WIDTHS = 4, LONGEST_PACKED = 256, LEAST_CAPACITY = 4, SLOTS_BETWEEN_CHECKS = 1 << 16 };

/* Most positions are made of small numbers. A key whose words all fit in 8, 16 or 32 bits is stored so. */
typedef struct {
  const uint64_t *words;
  size_t length;
  unsigned width; /* Each number takes 8 << width bits. */
} Packed;

/* The buffer needs room for half of the key's words. */
static inline Packed pack(Position key, uint64_t *buffer) {
  const uint64_t *words = (const uint64_t *)key.words;
  const Packed whole = {words, key.length, WIDTHS - 1};
  if (key.length < 2 || key.length > LONGEST_PACKED) return whole;
  uint64_t all = 0;
  for (size_t i = 0; i < key.length; i++) all |= words[i];
  if (all > UINT32_MAX) return whole;
  const unsigned width = (all > UINT8_MAX ? 1U : 0U) + (all > UINT16_MAX ? 1U : 0U), bits = 8U << width;
  size_t length = 0, i = 0;
  /* The commonest case, in a form that has no chain of shifts. */
  for (const uint64_t *eight = words; width == 0 && i + 8 <= key.length; i += 8, eight += 8)
    buffer[length++] = (eight[0] << 56 | eight[1] << 48) | (eight[2] << 40 | eight[3] << 32) |
                       (eight[4] << 24 | eight[5] << 16) | (eight[6] << 8 | eight[7]);
  for (; i < key.length; length++) {
    const size_t end = i + (8U >> width) < key.length ? i + (8U >> width) : key.length;
    uint64_t word = 0;
    while (i < end) word = word << bits | words[i++];
    buffer[length] = word;
  }
  return (Packed){buffer, length, width};
}

static size_t packed_length(size_t length, unsigned width) {
  return (length + (8U >> width) - 1) / (8U >> width);
}

static inline uint64_t hash(const uint64_t *words, size_t length) {
  uint64_t mixed = 0;
  for (size_t i = 0; i < length; i++) {
    mixed = (mixed ^ words[i]) * UINT64_C(0x9E3779B97F4A7C15);
    mixed ^= mixed >> 32;
  }
  mixed *= UINT64_C(0xD6E8FEB86659FD93);
  return mixed ^ mixed >> 32;
}

/* The slot that holds the key, or the empty one where it belongs. */
static inline uint64_t *probe_from(const Shelf *shelf, size_t index, const uint64_t *key, size_t length) {
  for (;; index++) {
    uint64_t *slot = shelf->slots + (index & (shelf->capacity - 1)) * (length + 1);
    if (!slot[0]) return slot;
    size_t same = 0;
    while (same < length && slot[same + 1] == key[same]) same++;
    if (same == length) return slot;
  }
}

static inline uint64_t *probe(const Shelf *shelf, const uint64_t *key, size_t length) {
  return probe_from(shelf, (size_t)hash(key, length), key, length);
}

static bool grow(Context *context, Shelf *shelf, size_t length) {
  const size_t slot_size = (length + 1) * sizeof(uint64_t);
  Shelf larger = {NULL, shelf->capacity ? 2 * shelf->capacity : LEAST_CAPACITY, shelf->count};
  larger.slots = allocate(context, larger.capacity, slot_size);
  if (!larger.slots) return false;
  for (size_t i = 0; i < shelf->capacity; i++) {
    if ((i + 1) % SLOTS_BETWEEN_CHECKS == 0 && !context_check(context)) {
      release(context, larger.slots);
      return false;
    }
    const uint64_t *slot = shelf->slots + i * (length + 1);
    if (slot[0]) memcpy(probe(&larger, slot + 1, length), slot, slot_size);
  }
  release(context, shelf->slots);
  *shelf = larger;
  return true;
}

uint64_t table_get(const Table *table, Position key) {
  if (key.length == 1 && (uint64_t)key.words[0] < table->dense.count && table->dense.items[key.words[0]])
    return table->dense.items[key.words[0]];
  if (key.length >= table->by_length.count || !table->by_length.items[key.length]) return 0;
  uint64_t buffer[LONGEST_PACKED];
  const Packed packed = pack(key, buffer);
  const Shelf *shelf = &table->by_length.items[key.length][packed.width];
  return shelf->count ? *probe(shelf, packed.words, packed.length) : 0;
}

void table_get_all(const Table *table, const Position *keys, size_t count, uint64_t *data) {
  enum { LONGEST_FETCHED = 32 };
  struct {
    const Shelf *shelf;
    size_t index;
    Packed packed;
    uint64_t buffer[LONGEST_FETCHED / 2];
  } fetches[KEYS_AT_ONCE];
  for (size_t i = 0; i < count; i++) {
    const size_t length = keys[i].length;
    const bool is_fetched = length > 1 && length <= LONGEST_FETCHED && length < table->by_length.count &&
                            table->by_length.items[length];
    fetches[i].shelf = NULL;
    data[i] = is_fetched ? 0 : table_get(table, keys[i]);
    if (!is_fetched) continue;
    const Packed packed = fetches[i].packed = pack(keys[i], fetches[i].buffer);
    const Shelf *shelf = &table->by_length.items[length][packed.width];
    if (!shelf->count) continue;
    fetches[i].shelf = shelf;
    fetches[i].index = (size_t)hash(packed.words, packed.length) & (shelf->capacity - 1);
    const uint64_t *slot = shelf->slots + fetches[i].index * (packed.length + 1);
    PREFETCH(slot);
    PREFETCH(slot + packed.length + 1);
  }
  for (size_t i = 0; i < count; i++)
    if (fetches[i].shelf)
      data[i] =
          *probe_from(fetches[i].shelf, fetches[i].index, fetches[i].packed.words, fetches[i].packed.length);
}

static Shelf *shelves_for(Context *context, Table *table, size_t length) {
  while (table->by_length.count <= length)
    if (!VECTOR_PUSH(context, &table->by_length, NULL)) return NULL;
  Shelf **shelves = &table->by_length.items[length];
  if (!*shelves) *shelves = allocate(context, WIDTHS, sizeof(Shelf));
  return *shelves;
}

/* Heaps are mostly solved in order, and an array then beats hashing. It is kept at least a quarter full. */
static bool put_dense(Context *context, Table *table, size_t key, uint64_t data) {
  while (table->dense.count <= key)
    if (!VECTOR_PUSH(context, &table->dense, 0)) return false;
  table->dense_count += !table->dense.items[key];
  table->dense.items[key] = data;
  return true;
}

bool table_put(Context *context, Table *table, Position key, uint64_t data) {
  if (key.length == 1 && (uint64_t)key.words[0] < 4 * table->dense_count + 16)
    return put_dense(context, table, (size_t)key.words[0], data);
  Shelf *shelves = shelves_for(context, table, key.length);
  if (!shelves) return false;
  uint64_t buffer[LONGEST_PACKED];
  const Packed packed = pack(key, buffer);
  Shelf *shelf = &shelves[packed.width];
  if (shelf->count >= shelf->capacity / 4 * 3 && !grow(context, shelf, packed.length)) return false;
  uint64_t *slot = probe(shelf, packed.words, packed.length);
  shelf->count += !slot[0];
  slot[0] = data;
  for (size_t i = 0; i < packed.length; i++) slot[i + 1] = packed.words[i];
  return true;
}

/* Going round from an empty slot, each entry that stays moves back over the gaps before it. */
static void thin(Shelf *shelf, size_t length, uint64_t bit) {
  size_t first = 0;
  while (shelf->slots[first * (length + 1)]) first++;
  for (size_t i = 1; i < shelf->capacity; i++) {
    uint64_t *slot = shelf->slots + ((first + i) & (shelf->capacity - 1)) * (length + 1);
    const uint64_t data = slot[0];
    slot[0] = 0;
    shelf->count -= data && !(data & bit);
    if (!(data & bit)) continue;
    uint64_t *place = probe(shelf, slot + 1, length);
    memmove(place + 1, slot + 1, length * sizeof *slot);
    place[0] = data;
  }
}

bool table_keep_only(Table *table, uint64_t bit) {
  size_t before = 0, after = 0;
  for (size_t length = 0; length < table->by_length.count; length++)
    for (unsigned width = 0; table->by_length.items[length] && width < WIDTHS; width++) {
      Shelf *shelf = &table->by_length.items[length][width];
      before += shelf->count;
      if (shelf->count) thin(shelf, packed_length(length, width), bit);
      after += shelf->count;
    }
  return before > 0 && after <= before / 4 * 3;
}

static void save_shelf(const Shelf *shelf, size_t length, Archive *archive) {
  archive_put(archive, shelf->count);
  for (const uint64_t *slot = shelf->slots; slot < shelf->slots + shelf->capacity * (length + 1);
       slot += length + 1)
    for (size_t i = 0; slot[0] && i <= length; i++) archive_put(archive, slot[i]);
}

void table_save(const Table *table, Archive *archive) {
  archive_put(archive, table->dense.count);
  for (size_t i = 0; i < table->dense.count; i++) archive_put(archive, table->dense.items[i]);
  for (size_t length = 0; length < table->by_length.count; length++)
    for (unsigned width = 0; table->by_length.items[length] && width < WIDTHS; width++) {
      if (!table->by_length.items[length][width].count) continue;
      archive_put(archive, length * WIDTHS + width);
      save_shelf(&table->by_length.items[length][width], packed_length(length, width), archive);
    }
}

/* It has its full size from the start. Keys come in the order of their hashes, and would pile up in a shelf
 * that grew with them. */
static void load_shelf(Context *context, Shelf *shelf, size_t length, Archive *archive) {
  const uint64_t count = archive_get(archive);
  size_t capacity = LEAST_CAPACITY;
  while (capacity / 4 * 3 < count && capacity < SIZE_MAX / 2) capacity *= 2;
  archive->has_failed |= shelf->slots != NULL;
  uint64_t *entry = archive->has_failed ? NULL : allocate(context, length + 1, sizeof *entry);
  if (entry) shelf->slots = allocate(context, capacity, (length + 1) * sizeof *entry);
  if (entry && shelf->slots) shelf->capacity = capacity;
  for (uint64_t read = 0; entry && shelf->slots && read < count; read++) {
    for (size_t i = 0; i <= length; i++) entry[i] = archive_get(archive);
    if (archive->has_failed) break;
    uint64_t *slot = probe(shelf, entry + 1, length);
    shelf->count += !slot[0];
    memcpy(slot, entry, (length + 1) * sizeof *entry);
  }
  release(context, entry);
}

void table_load(Context *context, Table *table, Archive *archive) {
  for (uint64_t count = archive_get(archive), key = 0; key < count && !archive->has_failed; key++) {
    const uint64_t data = archive_get(archive);
    if (data && !put_dense(context, table, (size_t)key, data)) return;
  }
  while (context_ok(context) && archive_has_more(archive)) {
    const size_t kind = (size_t)archive_get(archive);
    Shelf *shelves = shelves_for(context, table, kind / WIDTHS);
    if (shelves)
      load_shelf(context, &shelves[kind % WIDTHS], packed_length(kind / WIDTHS, kind % WIDTHS), archive);
  }
}

void table_free(Context *context, Table *table) {
  for (size_t length = 0; length < table->by_length.count; length++) {
    Shelf *shelves = table->by_length.items[length];
    for (size_t width = 0; shelves && width < WIDTHS; width++) release(context, shelves[width].slots);
    release(context, shelves);
  }
  VECTOR_FREE(context, &table->by_length);
  VECTOR_FREE(context, &table->dense);
  table->dense_count = 0;
}
