/* Sets of tuples of whole numbers, each held as the least automaton that reads their digits.
 *
 * A number lies on a track. The tracks are written one above another, with zeros in front, and read a column
 * at a time from the most significant. Within a column a state reads the digit of one track, so that a table
 * is only as wide as the base. Leading columns of zeros change nothing.
 *
 * An automaton never changes, and lasts as long as its Automata. After a fault every result is NOTHING, but
 * none is empty: so nothing is ever proved by running out. A set that is too large to hold is a FAULT_PROOF.
 */
#ifndef AUTOMATON_H
#define AUTOMATON_H

#include "base/arithmetic.h"
#include "base/bits.h"

/* A numeration is a base, or this: sums of 1, 2, 3, 5, 8, ... with no two neighbours (Zeckendorf). */
enum { FIBONACCI = 1, LARGEST_BASE = 64, MOST_PLACES = 92 };

typedef struct {
  Context *context;
  int64_t numeration;
  unsigned digits;             /* How many there are. */
  size_t length;               /* The columns that 64 bits take. */
  int64_t places[MOST_PLACES]; /* What a 1 is worth in each, from the last. */
  Arena arena;
} Automata;

void automata_init(Automata *automata, Context *context, int64_t numeration);
static inline void automata_free(Automata *automata) { arena_free(automata->context, &automata->arena); }

/* Bit t stands for track t. The last track is kept for automaton_compare. A point has a number for each. */
typedef uint64_t Tracks;
enum { SPARE_TRACK = 63, TRACKS };
static inline Tracks track_bit(unsigned track) { return (Tracks)1 << track % TRACKS; }

typedef enum { STATE_PLAIN, STATE_ACCEPTS, STATE_DEAD } StateKind;

/* The start is state 0. Only a state that begins a column accepts. A track that it lacks may be anything. */
typedef struct {
  Tracks tracks;
  size_t count;
  const uint32_t *next; /* By state, and then by digit. */
  const uint8_t *kinds;
} Automaton;

extern const Automaton NOTHING, EVERYTHING;

static inline uint32_t automaton_step(const Automata *automata, const Automaton *a, size_t state,
                                      size_t digit) {
  return a->next[state * automata->digits + digit];
}

static inline bool is_empty(const Automata *automata, const Automaton *a) {
  return a->kinds[0] == STATE_DEAD && context_ok(automata->context);
}

/* build.c: an automaton whose states are named by keys. An empty key is the state from which nothing is
 * accepted. A level is the place of a track among those that are read. */
typedef struct {
  Tracks tracks;
  Position start;
  void (*step)(void *user, size_t level, Position key, unsigned digit, Words *next);
  bool (*accepts)(const void *user, Position key);
  void *user;
} Recipe;

const Automaton *automaton_build(Automata *automata, const Recipe *recipe);

/* The same by whole columns, from state 0. A column is its digits as one number, with the first track the
 * most significant. A state below 0 is dead. Zeros must lead from the start to a state that is like it. */
typedef struct {
  int64_t (*next)(const void *user, int64_t state, int64_t column);
  bool (*accepts)(const void *user, int64_t state);
  const void *user;
} Columns;

const Automaton *automaton_by_columns(Automata *automata, Tracks tracks, Columns columns);

/* operations.c */
const Automaton *automaton_and(Automata *automata, const Automaton *a, const Automaton *b);
const Automaton *automaton_or(Automata *automata, const Automaton *a, const Automaton *b);
const Automaton *automaton_without(Automata *automata, const Automaton *a, const Automaton *b);
const Automaton *automaton_differ(Automata *automata, const Automaton *a, const Automaton *b);

static inline const Automaton *automaton_not(Automata *automata, const Automaton *a) {
  return automaton_without(automata, &EVERYTHING, a);
}

/* "There are numbers on these tracks such that". */
const Automaton *automaton_exists(Automata *automata, Tracks hidden, const Automaton *a);

/* Moves the tracks `from`, in their order, to as many others. They must include all that it reads. */
const Automaton *automaton_moved(Automata *automata, const Automaton *a, Tracks from, Tracks to);

/* A copy, in another home with the same numeration, that reads all these tracks. They must include its own.
 */
const Automaton *automaton_widened(Automata *home, const Automaton *a, Tracks tracks);

/* linear.c: a sum of tracks with weights, and a constant. No weight is 0. */
enum { MOST_WEIGHTS = 8, LARGEST_WEIGHT = 4096 };

typedef struct {
  int64_t constant;
  size_t count;
  uint8_t tracks[MOST_WEIGHTS];
  int32_t weights[MOST_WEIGHTS];
} Linear;

static inline Linear linear_constant(int64_t constant) { return (Linear){.constant = constant}; }
static inline Linear linear_track(unsigned track) { return (Linear){0, 1, {(uint8_t)track}, {1}}; }

/* a + times * b. */
Linear linear_add(Context *context, Linear a, int64_t times, Linear b);

typedef enum { IS_ZERO, IS_AT_MOST_ZERO } Comparison;

const Automaton *automaton_compare(Automata *automata, Linear form, Comparison comparison);
const Automaton *automaton_divisible(Automata *automata, Linear form, int64_t modulus);

/* least <= track <= most, where INT64_MAX is no bound. */
const Automaton *automaton_between(Automata *automata, unsigned track, int64_t least, int64_t most);

/* One track is among these numbers, which are 0 or more, and ascend. */
const Automaton *automaton_listed(Automata *automata, unsigned track, Position numbers);

/* members.c. A point is indexed by track. */
bool automaton_has(const Automata *automata, const Automaton *a, const int64_t *point);

/* For a function of the tracks before this last one: its value at the point, or -1 past 64 bits. */
int64_t automaton_value(const Automata *automata, const Automaton *a, unsigned track, const int64_t *point);

/* Visits the members with at most `length` columns, in the order of their digits, until `visit` says stop.
 * With a seed that is not 0 it visits random ones, for ever. False if it was stopped. */
typedef struct {
  Tracks tracks;
  size_t length;
  uint64_t seed;
  bool (*visit)(const int64_t *point, void *user);
  void *user;
} Tour;

bool automaton_each(Automata *automata, const Automaton *a, Tour tour);

/* Fills in these tracks of the least member: the first track counts most. False if there is none in 64 bits.
 */
bool automaton_least(Automata *automata, const Automaton *a, Tracks tracks, int64_t *point);

/* The greatest number that the track has in any member, or 0. INT64_MAX where there is no greatest below
 * that.
 */
int64_t automaton_greatest(Automata *automata, const Automaton *a, unsigned track);

/* Adds up a form over all members. False where they are not finitely many, or where 64 bits overflow. */
bool automaton_total(Automata *automata, const Automaton *a, Tracks tracks, Linear form, int64_t *total);

/* table.c: an automaton as people and files give it. Each state has a row: whether it accepts, and then the
 * next state for each column, or -1. */
enum { MOST_COLUMNS = 4096 };

typedef struct {
  size_t columns;
  Words cells;
} StateTable;

static inline size_t table_states(const StateTable *table) {
  return table->cells.count / (table->columns + 1);
}

static inline int64_t *table_row(const StateTable *table, size_t state) {
  return table->cells.items + state * (table->columns + 1);
}

/* 0 where they are more than MOST_COLUMNS. */
size_t count_columns(const Automata *automata, Tracks tracks);
bool automaton_to_table(Automata *automata, const Automaton *a, Tracks tracks, StateTable *table);

/* The entries must name rows. It is a FAULT_PROOF if leading zeros would matter. */
const Automaton *automaton_of_table(Automata *automata, Tracks tracks, const StateTable *table);

#endif
