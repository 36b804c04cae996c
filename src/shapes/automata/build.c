/* Every automaton is made here: its states are found from a recipe, and then those that are alike are merged.
 */
#include "base/table.h"
#include "shapes/automata/automaton.h"

#include <string.h>

static const uint8_t ONLY_DEAD[] = {STATE_DEAD}, ONLY_ACCEPTING[] = {STATE_ACCEPTS};
const Automaton NOTHING = {0, 1, NULL, ONLY_DEAD}, EVERYTHING = {0, 1, NULL, ONLY_ACCEPTING};

void automata_init(Automata *automata, Context *context, int64_t numeration) {
  *automata =
      (Automata){context, numeration, numeration == FIBONACCI ? 2 : (unsigned)numeration, .length = 1};
  int64_t *places = automata->places;
  places[0] = 1;
  for (size_t i = 1; numeration == FIBONACCI
                         ? checked_add(places[i - 1], i > 1 ? places[i - 2] : 1, &places[i])
                         : checked_multiply(places[i - 1], numeration, &places[i]);)
    automata->length = ++i;
}

typedef VECTOR(uint32_t) States;

/* The states in the order in which they are met, before any are merged. */
typedef struct {
  Automata *automata;
  Context *context;
  const Recipe *recipe;
  size_t levels;
  Table by_key;
  Words keys, key; /* Each is followed by its stage. Those that wait have their length before them. */
  States next, classes;
  VECTOR(uint8_t) level, accepts;
} Draft;

/* A stage is the level and, in Fibonacci numeration, which tracks last had a 1. */
enum { LEVEL_BITS = 6, MOST_LEVELS = 24 };

static uint32_t intern(Draft *draft, uint64_t stage) {
  Context *context = draft->context;
  const Position key = words_view(&draft->key);
  const size_t level = stage % (1 << LEVEL_BITS), count = draft->level.count;
  if (!VECTOR_PUSH(context, &draft->key, (int64_t)(key.length ? stage : level))) return 0;
  const uint64_t found = table_get(&draft->by_key, words_view(&draft->key));
  if (found) return (uint32_t)(found - 1);
  const bool accepts = level == 0 && key.length &&
                       draft->recipe->accepts(draft->recipe->user, (Position){draft->key.items, key.length});
  if (count == INT32_MAX) out_of_memory(context);
  (void)(table_put(context, &draft->by_key, words_view(&draft->key), count + 1) &&
         VECTOR_PUSH(context, &draft->keys, (int64_t)key.length) &&
         words_append(context, &draft->keys, words_view(&draft->key)) &&
         VECTOR_PUSH(context, &draft->level, (uint8_t)level) &&
         VECTOR_PUSH(context, &draft->accepts, accepts));
  return (uint32_t)count;
}

/* Two ones in a row on a track are no numeral of Fibonacci's, so no automaton accepts them. */
static void add_successor(Draft *draft, size_t at, unsigned digit) {
  const Position key = {draft->keys.items + at + 1, (size_t)draft->keys.items[at]};
  const uint64_t stage = (uint64_t)key.words[key.length], level = stage % (1 << LEVEL_BITS),
                 last = (uint64_t)(draft->automata->numeration == FIBONACCI) << (LEVEL_BITS + level);
  draft->key.count = 0;
  if (key.length && !(digit && stage & last))
    draft->recipe->step(draft->recipe->user, (size_t)level, key, digit, &draft->key);
  context_work(draft->context, 1 + (key.length + draft->key.count) / 8);
  const uint32_t next =
      intern(draft, ((stage - level) & ~last) | (digit ? last : 0) | (level + 1) % draft->levels);
  (void)VECTOR_PUSH(draft->context, &draft->next, next);
}

static bool explore(Draft *draft) {
  if (words_assign(draft->context, &draft->key, draft->recipe->start)) intern(draft, 0);
  for (size_t at = 0; at < draft->keys.count && context_ok(draft->context);
       at += (size_t)draft->keys.items[at] + 2)
    for (unsigned digit = 0; digit < draft->automata->digits && context_ok(draft->context); digit++)
      add_successor(draft, at, digit);
  return context_ok(draft->context);
}

/* Room for merging. `order` has the states level by level. */
typedef struct {
  uint32_t *order, *fresh, *slots;
  size_t starts[MOST_LEVELS + 2];
} Merger;

static bool are_alike(const Draft *draft, size_t a, size_t b) {
  const size_t digits = draft->automata->digits;
  const uint32_t *classes = draft->classes.items, *next = draft->next.items;
  for (size_t digit = 0; digit < digits; digit++)
    if (classes[next[a * digits + digit]] != classes[next[b * digits + digit]]) return false;
  return draft->accepts.items[a] == draft->accepts.items[b];
}

/* Names the class of each state of a level by its first member. Gives how many there are. */
static size_t refine(Draft *draft, const Merger *merger, size_t level) {
  const size_t digits = draft->automata->digits, count = merger->starts[level + 1] - merger->starts[level],
               mask = ((size_t)4 << highest_bit(count | 1)) - 1;
  const uint32_t *states = merger->order + merger->starts[level];
  size_t found = 0;
  memset(merger->slots, 0, (mask + 1) * sizeof *merger->slots);
  for (size_t i = 0; i < count; i++) {
    uint64_t hash = draft->accepts.items[states[i]];
    for (size_t digit = 0; digit < digits; digit++)
      hash = (hash + draft->classes.items[draft->next.items[states[i] * digits + digit]]) *
             UINT64_C(0x9E3779B97F4A7C15);
    size_t slot = (size_t)(hash >> 32) & mask;
    while (merger->slots[slot] && !are_alike(draft, merger->slots[slot] - 1, states[i]))
      slot = (slot + 1) & mask;
    found += !merger->slots[slot];
    if (!merger->slots[slot]) merger->slots[slot] = states[i] + 1;
    merger->fresh[i] = merger->slots[slot] - 1;
  }
  for (size_t i = 0; i < count; i++) draft->classes.items[states[i]] = merger->fresh[i];
  return found;
}

/* Moore's method. After r rounds, two states share a class if no r columns tell them apart. */
static bool merge(Draft *draft) {
  Context *context = draft->context;
  const size_t count = draft->level.count;
  uint32_t *room =
      VECTOR_RESERVE(context, &draft->classes, count) ? allocate(context, 6 * count, sizeof *room) : NULL;
  if (!room) return false;
  Merger merger = {room, room + count, room + 2 * count, {0}};
  for (size_t state = 0; state < count; state++) merger.starts[draft->level.items[state] + 2]++;
  for (size_t level = 2; level <= draft->levels; level++) merger.starts[level] += merger.starts[level - 1];
  for (size_t state = 0; state < count; state++) {
    merger.order[merger.starts[draft->level.items[state] + 1]++] = (uint32_t)state;
    draft->classes.items[state] = draft->accepts.items[state];
  }
  for (size_t before = SIZE_MAX, found = 0;
       found != before && context_work(context, 1 + count * draft->automata->digits / 8);) {
    before = found;
    for (size_t level = draft->levels; level-- > 0;) found = refine(draft, &merger, level);
  }
  release(context, room);
  return context_ok(context);
}

/* In a least automaton, the dead states are one ring that no digit leaves. */
static void mark_dead(const Draft *draft, const Automaton *a, size_t first, uint8_t *kinds) {
  size_t state = first;
  for (size_t level = 0; level < draft->levels; level++) {
    const uint32_t next = automaton_step(draft->automata, a, state, 0);
    for (size_t digit = 0; digit < draft->automata->digits; digit++)
      if (kinds[state] != STATE_PLAIN || automaton_step(draft->automata, a, state, digit) != next) return;
    state = next;
  }
  for (size_t level = state == first ? 0 : draft->levels; level < draft->levels; level++) {
    kinds[state] = STATE_DEAD;
    state = automaton_step(draft->automata, a, state, 0);
  }
}

static const Automaton *keep_classes(Draft *draft) {
  Arena *arena = &draft->automata->arena;
  const size_t digits = draft->automata->digits;
  uint32_t *numbers = draft->classes.items, count = 0;
  for (size_t state = 0; state < draft->level.count; state++)
    numbers[state] = numbers[state] == state ? count++ : numbers[numbers[state]];
  Automaton *a = arena_allocate(draft->context, arena, 1, sizeof *a);
  uint32_t *next = arena_allocate(draft->context, arena, count, digits * sizeof *next);
  uint8_t *kinds = arena_allocate(draft->context, arena, count, sizeof *kinds);
  if (!a || !next || !kinds) return &NOTHING;
  *a = (Automaton){draft->recipe->tracks, count, next, kinds};
  for (size_t state = 0, kept = 0; kept < count; state++) {
    if (numbers[state] != kept) continue;
    for (size_t digit = 0; digit < digits; digit++)
      next[kept * digits + digit] = numbers[draft->next.items[state * digits + digit]];
    kinds[kept++] = draft->accepts.items[state] ? STATE_ACCEPTS : STATE_PLAIN;
  }
  for (size_t state = 0; state < count; state++) mark_dead(draft, a, state, kinds);
  return a;
}

const Automaton *automaton_build(Automata *automata, const Recipe *recipe) {
  Context *context = automata->context;
  Draft draft = {automata, context, recipe, .levels = count_bits(recipe->tracks)};
  if (draft.levels > MOST_LEVELS) context_fail(context, FAULT_PROOF, "ties too many numbers together");
  if (!context_work(context, 16)) return &NOTHING;
  if (draft.levels == 0)
    return recipe->start.length && recipe->accepts(recipe->user, recipe->start) ? &EVERYTHING : &NOTHING;
  const bool is_whole = explore(&draft);
  table_free(context, &draft.by_key);
  VECTOR_FREE(context, &draft.keys);
  VECTOR_FREE(context, &draft.key);
  const Automaton *a = is_whole && merge(&draft) ? keep_classes(&draft) : &NOTHING;
  VECTOR_FREE(context, &draft.next);
  VECTOR_FREE(context, &draft.classes);
  VECTOR_FREE(context, &draft.level);
  VECTOR_FREE(context, &draft.accepts);
  return a;
}

/* The key is the state, and the digits of the column so far. */
typedef struct {
  const Automata *automata;
  size_t levels;
  Columns columns;
} ColumnReader;

static void step_in_column(void *user, size_t level, Position key, unsigned digit, Words *next) {
  const ColumnReader *reader = user;
  int64_t words[] = {key.words[0], key.words[1] * reader->automata->digits + digit};
  if (level + 1 == reader->levels) {
    words[0] = reader->columns.next(reader->columns.user, words[0], words[1]);
    words[1] = 0;
  }
  if (words[0] >= 0) words_append(reader->automata->context, next, (Position){words, 2});
}

static bool accepts_column(const void *user, Position key) {
  const ColumnReader *reader = user;
  return reader->columns.accepts(reader->columns.user, key.words[0]);
}

const Automaton *automaton_by_columns(Automata *automata, Tracks tracks, Columns columns) {
  ColumnReader reader = {automata, count_bits(tracks), columns};
  return automaton_build(
      automata, &(Recipe){tracks, {(const int64_t[]){0, 0}, 2}, step_in_column, accepts_column, &reader});
}
