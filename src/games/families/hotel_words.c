/* The hotel's table of safe states, as a strategy that a person can check. */
#include "games/families/hotel_table.h"

enum { MOST_CLASSES = 120 };

typedef struct {
  const HotelTable *table;
  Sink *sink;
  int64_t other; /* The guests in the other room, or 0. */
} Explanation;

static bool is_safe(const Explanation *self, int64_t lone) {
  return hotel_is_safe(self->table, hotel_state(lone, self->other));
}

/* From here on, neither the table nor the moves show that m is small. */
static int64_t typical(const HotelTable *table, int64_t residue) {
  const int64_t least = table->start + HOTEL_REACH;
  return least + floor_mod(residue - least, table->period);
}

static size_t find_move(const HotelMoves *moves, int64_t smaller, int64_t larger) {
  size_t index = 0;
  while (index < moves->count &&
         (moves->moves[index].smaller != smaller || moves->moves[index].larger != larger))
    index++;
  return index;
}

static size_t first_safe(const HotelTable *table, const HotelMoves *answers) {
  size_t index = 0;
  while (index + 1 < answers->count && !hotel_is_safe(table, answers->moves[index].left)) index++;
  return index;
}

/* One line: the move, and its answer. `lone` is what m stands for, or 0 to give numbers. */
static void tell_answer(const Explanation *self, const HotelMoves *moves, size_t move, int64_t lone,
                        HotelMoves *answers) {
  hotel_moves(self->table->cap, moves->moves[move].left, answers);
  const size_t best = first_safe(self->table, answers);
  const Rooms left = answers->moves[best].left;
  solve_says(self->sink,
             "answer %" PRId64 "+%" PRId64 " with %" PRId64 "+%" PRId64 ", which leaves (%s%" PRId64,
             moves->moves[move].smaller, moves->moves[move].larger, answers->moves[best].smaller,
             answers->moves[best].larger, lone ? "m" : "", left.lone - lone);
  if (left.count) solve_says(self->sink, "; %" PRId64, left.others[0]);
  solve_says(self->sink, ")\n");
}

static void tell_state(const Explanation *self, const char *before, const char *letter, int64_t lone) {
  solve_says(self->sink, "%s(%s", before, letter);
  if (!*letter) solve_says(self->sink, "%" PRId64, lone);
  if (self->other) solve_says(self->sink, "; %" PRId64, self->other);
  solve_says(self->sink, ")");
}

/* The answers for a typical m, each followed by those for the small m at which it fails. */
static void tell_class(const Explanation *self, int64_t residue) {
  const HotelTable *table = self->table;
  const int64_t large = typical(table, residue);
  HotelMoves moves, answers, small_moves, small_answers;
  tell_state(self, "  ", "m", 0);
  solve_says(self->sink, " for m mod %" PRId64 " = %" PRId64, table->period, residue);
  for (int64_t lone = residue; lone < large; lone += table->period)
    if (!is_safe(self, lone)) solve_says(self->sink, ", not m = %" PRId64, lone);
  solve_says(self->sink, ":\n");
  hotel_moves(table->cap, hotel_state(large, self->other), &moves);
  for (size_t i = 0; i < moves.count; i++) {
    solve_says(self->sink, "      ");
    tell_answer(self, &moves, i, large, &answers);
    const size_t usual = first_safe(table, &answers);
    for (int64_t lone = residue; lone < large; lone += table->period) {
      hotel_moves(table->cap, hotel_state(lone, self->other), &small_moves);
      const size_t move = find_move(&small_moves, moves.moves[i].smaller, moves.moves[i].larger);
      if (!is_safe(self, lone) || move == small_moves.count) continue;
      hotel_moves(table->cap, small_moves.moves[move].left, &small_answers);
      const size_t same =
          find_move(&small_answers, answers.moves[usual].smaller, answers.moves[usual].larger);
      if (same < small_answers.count && hotel_is_safe(table, small_answers.moves[same].left)) continue;
      solve_says(self->sink, "      but for m = %" PRId64 ", ", lone);
      tell_answer(self, &small_moves, move, 0, &small_answers);
    }
  }
}

static void tell_stray(const Explanation *self, int64_t lone) {
  HotelMoves moves, answers;
  hotel_moves(self->table->cap, hotel_state(lone, self->other), &moves);
  tell_state(self, "  ", "", lone);
  solve_says(self->sink, moves.count ? ":\n" : ": there is no move\n");
  for (size_t i = 0; i < moves.count; i++) {
    solve_says(self->sink, "      ");
    tell_answer(self, &moves, i, 0, &answers);
  }
}

void hotel_explain(const HotelTable *table, Sink *sink) {
  if (table->cap * (table->start + table->period) > MOST_CLASSES) {
    solve_says(sink,
               "Here the safe states were worked out up to m = %" PRId64 ". From m = %" PRId64
               " on they repeat with the period %" PRId64
               ", and each (N) is safe or has a move to a safe state. They are too many to list; --proof "
               "writes them out.\n",
               table->columns - 1, table->start, table->period);
    return;
  }
  solve_says(sink, "These are the safe states, with the answer to each move, where there are enough lone "
                   "guests for that move. A move a+b joins rooms of a and "
                   "b guests.\n\n");
  for (Explanation self = {table, sink, 0}; self.other < table->cap; self.other++) {
    for (int64_t residue = 0; residue < table->period; residue++)
      if (is_safe(&self, typical(table, residue))) tell_class(&self, residue);
    for (int64_t lone = 0; lone < table->start; lone++)
      if (is_safe(&self, lone) && !is_safe(&self, typical(table, lone))) tell_stray(&self, lone);
  }
  solve_says(sink, "\nEach answer leaves a state on this list. N single rooms are the state (N). If that is "
                   "on the list, the second player wins. For every other N, the only first move, 1+1, leaves "
                   "a state on the list, and the first player wins.\n");
}
