/* Joining rooms, for every number of rooms, by a finite-state argument.
 *
 * Full rooms play no part. A state is m lone guests and at most one other room that is not full. It is safe
 * if every move from it has an answer that leaves a safe state, and then the player to move loses. Two moves
 * use up at most four lone guests, so the states for m follow from those for the four numbers before, by one
 * rule once m is 4 or more. So when four columns of the table come again, it repeats for ever. */
#ifndef ROOMS_H
#define ROOMS_H

#include "solvers/solver.h"

enum { TWO_MOVES = 4, MOST_OPEN = 3, LARGEST_TABLED_CAP = 1000 };

/* The rooms that are not full: lone guests, and some others. */
typedef struct {
  int64_t lone, others[MOST_OPEN + 1];
  size_t count;
} Rooms;

/* ROOM_SOLVER's state. All zeros but `cap` is an empty one. */
typedef struct {
  int64_t cap;
  VECTOR(bool) safe; /* A column for each m, by the guests in the other room, or 0 for none. */
  int64_t columns;
  int64_t start, period; /* The period is 0 until one is found. */
} RoomTable;

RoomTable *room_table_of(const Solving *self);

/* Fills the table as far as this many lone guests, or until it repeats. */
bool room_table_fill(Context *context, RoomTable *table, int64_t lone);

bool rooms_is_safe(const RoomTable *table, Rooms rooms);

/* The moves from some rooms: the two head counts, and what each leaves. */
typedef struct {
  size_t count;
  struct {
    int64_t smaller, larger;
    Rooms left;
  } moves[(MOST_OPEN + 1) * (MOST_OPEN + 1)];
} RoomMoves;

void rooms_moves(int64_t cap, Rooms rooms, RoomMoves *moves);

/* Whether some move leaves a safe state. */
bool rooms_has_answer(const RoomTable *table, Rooms rooms);

static inline Rooms rooms_state(int64_t lone, int64_t other) { return (Rooms){lone, {other}, other > 0}; }

extern const Theorem SAFE_STATES;

#endif
