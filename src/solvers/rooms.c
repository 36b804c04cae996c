#include "solvers/rooms.h"

#include "base/bits.h"
#include "shapes/runs.h"

#include <string.h>

enum { WORK_OF_A_STATE = 8 };

const Theorem SAFE_STATES = {
    "a table of safe states that repeats",
    "A full room plays no further part. Write (m) for m lone guests and no other room that is not full, and "
    "(m; r) for m lone guests and one such room, of r guests. Call some of these states safe, in such a way "
    "that every move from a safe state has an answer that leaves a safe state again. Each move closes a "
    "room, so play ends, and whoever always has an answer makes the last move. So the player to move in a "
    "safe state loses.\n",
    false};

static void add_move(int64_t cap, Rooms rooms, size_t i, size_t j, RoomMoves *moves) {
  const int64_t a = i < rooms.count ? rooms.others[i] : 1, b = j < rooms.count ? rooms.others[j] : 1;
  Rooms left = {.lone = rooms.lone - (a == 1) - (b == 1)};
  if (left.lone < 0 || a + b > cap) return;
  for (size_t k = 0; k < rooms.count; k++)
    if (k != i && k != j) left.others[left.count++] = rooms.others[k];
  if (a + b < cap) left.others[left.count++] = a + b;
  moves->moves[moves->count].smaller = minimum(a, b);
  moves->moves[moves->count].larger = maximum(a, b);
  moves->moves[moves->count++].left = left;
}

/* An index past the other rooms stands for a lone guest. */
void rooms_moves(int64_t cap, Rooms rooms, RoomMoves *moves) {
  moves->count = 0;
  for (size_t i = rooms.count + 1; i-- > 0;)
    for (size_t j = i + 1; j <= rooms.count + (i == rooms.count); j++) add_move(cap, rooms, i, j, moves);
}

bool rooms_is_safe(const RoomTable *table, Rooms rooms) {
  const int64_t lone = table->period && rooms.lone >= table->columns
                           ? table->start + (rooms.lone - table->start) % table->period
                           : rooms.lone;
  return rooms.count <= 1 && table->safe.items[lone * table->cap + (rooms.count ? rooms.others[0] : 0)];
}

bool rooms_has_answer(const RoomTable *table, Rooms rooms) {
  RoomMoves answers;
  rooms_moves(table->cap, rooms, &answers);
  for (size_t i = 0; i < answers.count; i++)
    if (rooms_is_safe(table, answers.moves[i].left)) return true;
  return false;
}

static bool same_columns(const RoomTable *table, int64_t a, int64_t b, int64_t count) {
  return !memcmp(table->safe.items + a * table->cap, table->safe.items + b * table->cap,
                 (size_t)(count * table->cap) * sizeof(bool));
}

static void find_period(RoomTable *table) {
  const int64_t last = table->columns - TWO_MOVES;
  for (int64_t period = 1; period <= last && !table->period; period++)
    if (same_columns(table, last - period, last, TWO_MOVES)) table->period = period;
  for (table->start = last - table->period;
       table->start > 0 && same_columns(table, table->start - 1, table->start - 1 + table->period, 1);)
    table->start--;
}

bool room_table_fill(Context *context, RoomTable *table, int64_t lone) {
  enum { COLUMNS_BETWEEN_TESTS = 64 };
  while (!table->period && table->columns <= lone) {
    if (!context_work(context, WORK_OF_A_STATE * (uint64_t)table->cap) ||
        !VECTOR_RESERVE(context, &table->safe, (size_t)table->cap))
      return false;
    for (int64_t other = 0; other < table->cap; other++) {
      RoomMoves moves;
      bool is_safe = other != 1;
      if (is_safe) rooms_moves(table->cap, rooms_state(table->columns, other), &moves);
      for (size_t i = 0; is_safe && i < moves.count; i++)
        is_safe = rooms_has_answer(table, moves.moves[i].left);
      table->safe.items[table->safe.count++] = is_safe;
    }
    if (++table->columns % COLUMNS_BETWEEN_TESTS == 0) find_period(table);
  }
  return true;
}

RoomTable *room_table_of(const Solving *self) {
  RoomTable *table = self->state;
  table->cap = self->structure->room_cap;
  return table;
}

static bool reaches(const RoomTable *table, int64_t lone) { return table->period || lone < table->columns; }

static Facts recall(const Solving *self, Position position, const Theorem **theorem) {
  const RoomTable *table = self->state;
  Rooms rooms = {.lone = runs_times_of(position, 1)};
  if (!reaches(table, rooms.lone)) return NO_FACTS;
  for (size_t i = 0; i < runs_count(position) && run_size(position, i) > 1; i++)
    for (int64_t times = run_times(position, i); times > 0; times--) {
      if (rooms.count == MOST_OPEN) return NO_FACTS;
      rooms.others[rooms.count++] = run_size(position, i);
    }
  const Facts facts = rooms_is_safe(table, rooms)      ? exactly(0)
                      : rooms_has_answer(table, rooms) ? NOT_ZERO
                                                       : NO_FACTS;
  if (facts && rooms.lone >= table->columns) *theorem = &SAFE_STATES;
  return facts;
}

/* A column has a state for each head count. For a few guests in large rooms a search, which about doubles
 * with every two guests, is shorter. */
static bool accepts(const Solving *self, Position position, uint64_t target) {
  const int64_t lone = runs_times_of(position, 1), column = WORK_OF_A_STATE * self->structure->room_cap;
  (void)target;
  return !reaches(self->state, lone) &&
         (lone >= 2 * (int64_t)highest_bit((uint64_t)column) || column * lone <= WORK_BEFORE_A_PLY);
}

static Facts settle(const Solving *self, Position position, uint64_t target) {
  const Theorem *theorem = NULL;
  (void)target;
  room_table_fill(self->context, room_table_of(self), runs_times_of(position, 1));
  return recall(self, position, &theorem);
}

static void close_table(const Solving *self) { VECTOR_FREE(self->context, &room_table_of(self)->safe); }
static bool applies(const Structure *structure) {
  return structure->room_cap > 0 && structure->room_cap <= LARGEST_TABLED_CAP;
}

const Solver ROOM_SOLVER = {applies,          sizeof(RoomTable),    .is_table = true, .accepts = accepts,
                            .settle = settle, .close = close_table, .recall = recall};
