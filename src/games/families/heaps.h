/* Games in which a move takes from one heap, and may split what is left. Each heap is a part of one word. */
#ifndef HEAPS_H
#define HEAPS_H

#include "games/game_module.h"

/* The bits of an octal digit: what taking that many may leave. */
enum { LEAVES_NONE = 1, LEAVES_ONE = 2, LEAVES_TWO = 4 };

/* A game's `family`, unless it makes its own. */
typedef struct {
  const char *digits; /* One for each number taken, from 0. */
  bool unequal;       /* The two heaps left must differ. */
  int64_t empty;      /* The word for a heap of nothing. If it is not 0, every move leaves two parts. */
  const char *noun;
} HeapRule;

/* An instance's data: its rule, and the values that have been worked out. */
typedef struct {
  HeapRule rule;
  int64_t most_taken;
  Words takes; /* The numbers whose digit is not 0. */
  bool splits;
  bool misere; /* A heap with no move has the value 1. Only where no move splits. */
  VECTOR(uint16_t) values;
  bool has_overflowed;     /* The next value is too large for that. */
  VECTOR(uint8_t) met;     /* Which values the options of one heap have. Its length is a power of two. */
  unsigned mask, parity;   /* These say which heaps are rare: see heap_values.c. */
  Words rare;              /* Each is its value, less 2^16 times the heap. */
  VECTOR(uint8_t) classes; /* For each value, the parity of its bits under the mask. */
  size_t next_test;
  int64_t start, period; /* The period is 0 until one is proved. */
} Heaps;

static inline unsigned heap_digit(const Heaps *heaps, int64_t taken) {
  return taken >= 0 && taken <= heaps->most_taken ? (unsigned)(heaps->rule.digits[taken] - '0') : 0;
}

/* The most that the smaller of two heaps may have. */
static inline int64_t heap_half(const Heaps *heaps, int64_t rest) { return (rest - heaps->rule.unequal) / 2; }

/* Sets up `heaps`, and tells the instance of its window. */
void heaps_init(Heaps *heaps, HeapRule rule, Sink *sink);
void heaps_free(Context *context, Heaps *heaps);

/* The work of `known` and of `derive`, for any game that has such heaps. */
Facts heaps_facts(Heaps *heaps, int64_t heap, Sink *sink);
void heaps_prove(Heaps *heaps, Sink *sink, Law *law);

void heaps_derive(Sink *sink, Law *law);
void heaps_open_with(Sink *sink, HeapRule rule);
void heaps_open(Sink *sink);
void heaps_close(Sink *sink);

/* Reads the last parameter. */
void heaps_start(Sink *sink);
void heaps_moves(Position position, Sink *sink);
void heaps_name_move(Position from, const int64_t *detail, Sink *sink);
void heaps_canonical(Position position, Sink *sink);
void heaps_write(const Parts *left, Sink *sink);
void heaps_play(const Parts *before, const char *move, Sink *sink);
Facts heaps_known(Position position, Sink *sink);
bool heaps_aim(Position position, Aim aim, Sink *sink);

/* Works out the values of the heaps below `end`. */
bool heaps_extend(Context *context, Heaps *heaps, size_t end);

/* Picks the mask that makes the fewest heaps so far rare. */
bool heaps_choose_mask(Context *context, Heaps *heaps);

/* Works out values until they reach the heap, or until a period is proved. */
bool heaps_sweep(Context *context, Heaps *heaps, int64_t heap);

/* For a heap that has been swept. */
static inline uint64_t heap_value(const Heaps *heaps, int64_t heap) {
  if (heaps->period && (uint64_t)heap >= heaps->values.count)
    heap = heaps->start + (heap - heaps->start) % heaps->period;
  return heaps->values.items[heap];
}

#define HEAP_CALLBACKS                                                                                       \
  .size = sizeof(solve_game), .start = heaps_start, .moves = heaps_moves, .name_move = heaps_name_move,      \
  .canonical = heaps_canonical

#define HEAP_HOOKS .close = heaps_close, .aim = heaps_aim, .play = heaps_play, .write = heaps_write

#endif
