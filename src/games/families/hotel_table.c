#include "games/families/hotel_table.h"

#include <string.h>

static void add_move(int64_t cap, Rooms rooms, size_t i, size_t j, HotelMoves *moves) {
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
void hotel_moves(int64_t cap, Rooms rooms, HotelMoves *moves) {
  moves->count = 0;
  for (size_t i = rooms.count + 1; i-- > 0;)
    for (size_t j = i + 1; j <= rooms.count + (i == rooms.count); j++) add_move(cap, rooms, i, j, moves);
}

bool hotel_is_safe(const HotelTable *table, Rooms rooms) {
  const int64_t lone = table->period && rooms.lone >= table->columns
                           ? table->start + (rooms.lone - table->start) % table->period
                           : rooms.lone;
  return rooms.count <= 1 && table->safe.items[lone * table->cap + (rooms.count ? rooms.others[0] : 0)];
}

bool hotel_has_answer(const HotelTable *table, Rooms rooms) {
  HotelMoves answers;
  hotel_moves(table->cap, rooms, &answers);
  for (size_t i = 0; i < answers.count; i++)
    if (hotel_is_safe(table, answers.moves[i].left)) return true;
  return false;
}

static bool same_columns(const HotelTable *table, int64_t a, int64_t b, int64_t count) {
  return !memcmp(table->safe.items + a * table->cap, table->safe.items + b * table->cap,
                 (size_t)(count * table->cap) * sizeof(bool));
}

static void find_period(HotelTable *table) {
  const int64_t last = table->columns - HOTEL_REACH;
  for (int64_t period = 1; period <= last && !table->period; period++)
    if (same_columns(table, last - period, last, HOTEL_REACH)) table->period = period;
  for (table->start = last - table->period;
       table->start > 0 && same_columns(table, table->start - 1, table->start - 1 + table->period, 1);)
    table->start--;
}

bool hotel_fill(Context *context, HotelTable *table, int64_t lone) {
  enum { COLUMNS_BETWEEN_TESTS = 64 };
  while (!table->period && table->columns <= lone) {
    if (!context_work(context, 8 * (uint64_t)table->cap) ||
        !VECTOR_RESERVE(context, &table->safe, (size_t)table->cap))
      return false;
    for (int64_t other = 0; other < table->cap; other++) {
      HotelMoves moves;
      bool is_safe = other != 1;
      if (is_safe) hotel_moves(table->cap, hotel_state(table->columns, other), &moves);
      for (size_t i = 0; is_safe && i < moves.count; i++)
        is_safe = hotel_has_answer(table, moves.moves[i].left);
      table->safe.items[table->safe.count++] = is_safe;
    }
    if (++table->columns % COLUMNS_BETWEEN_TESTS == 0) find_period(table);
  }
  return true;
}
