/* The period of joining rooms: the table of safe states, as a strategy that a person can check. */
#include "reason/law.h"
#include "shapes/runs.h"
#include "solvers/rooms.h"

enum { MOST_CLASSES = 120 };

typedef struct {
  const RoomTable *table;
  Law *law;
  int64_t other; /* The guests in the other room, or 0. */
} RoomText;

#define SAY(law, ...) text_print((law)->scope.context, &(law)->proof, __VA_ARGS__)

static bool is_safe(const RoomText *self, int64_t lone) {
  return rooms_is_safe(self->table, rooms_state(lone, self->other));
}

/* From here on, neither the table nor the moves show that m is small. */
static int64_t typical(const RoomTable *table, int64_t residue) {
  const int64_t least = table->start + TWO_MOVES;
  return least + floor_mod(residue - least, table->period);
}

static size_t find_move(const RoomMoves *moves, int64_t smaller, int64_t larger) {
  size_t index = 0;
  while (index < moves->count &&
         (moves->moves[index].smaller != smaller || moves->moves[index].larger != larger))
    index++;
  return index;
}

static size_t first_safe(const RoomTable *table, const RoomMoves *answers) {
  size_t index = 0;
  while (index + 1 < answers->count && !rooms_is_safe(table, answers->moves[index].left)) index++;
  return index;
}

/* One line: the move, and its answer. `lone` is what m stands for, or 0 to give numbers. */
static void tell_answer(const RoomText *self, const RoomMoves *moves, size_t move, int64_t lone,
                        RoomMoves *answers) {
  rooms_moves(self->table->cap, moves->moves[move].left, answers);
  const size_t best = first_safe(self->table, answers);
  const Rooms left = answers->moves[best].left;
  SAY(self->law, "answer %" PRId64 "+%" PRId64 " with %" PRId64 "+%" PRId64 ", which leaves (%s%" PRId64,
      moves->moves[move].smaller, moves->moves[move].larger, answers->moves[best].smaller,
      answers->moves[best].larger, lone ? "m" : "", left.lone - lone);
  if (left.count) SAY(self->law, "; %" PRId64, left.others[0]);
  SAY(self->law, ")\n");
}

static void tell_state(const RoomText *self, const char *before, const char *letter, int64_t lone) {
  SAY(self->law, "%s(%s", before, letter);
  if (!*letter) SAY(self->law, "%" PRId64, lone);
  if (self->other) SAY(self->law, "; %" PRId64, self->other);
  SAY(self->law, ")");
}

/* The answers for a typical m, each followed by those for the small m at which it fails. */
static void tell_class(const RoomText *self, int64_t residue) {
  const RoomTable *table = self->table;
  const int64_t large = typical(table, residue);
  RoomMoves moves, answers, small_moves, small_answers;
  tell_state(self, "  ", "m", 0);
  SAY(self->law, " for m mod %" PRId64 " = %" PRId64, table->period, residue);
  for (int64_t lone = residue; lone < large; lone += table->period)
    if (!is_safe(self, lone)) SAY(self->law, ", not m = %" PRId64, lone);
  SAY(self->law, ":\n");
  rooms_moves(table->cap, rooms_state(large, self->other), &moves);
  for (size_t i = 0; i < moves.count; i++) {
    SAY(self->law, "      ");
    tell_answer(self, &moves, i, large, &answers);
    const size_t usual = first_safe(table, &answers);
    for (int64_t lone = residue; lone < large; lone += table->period) {
      rooms_moves(table->cap, rooms_state(lone, self->other), &small_moves);
      const size_t move = find_move(&small_moves, moves.moves[i].smaller, moves.moves[i].larger);
      if (!is_safe(self, lone) || move == small_moves.count) continue;
      rooms_moves(table->cap, small_moves.moves[move].left, &small_answers);
      const size_t same =
          find_move(&small_answers, answers.moves[usual].smaller, answers.moves[usual].larger);
      if (same < small_answers.count && rooms_is_safe(table, small_answers.moves[same].left)) continue;
      SAY(self->law, "      but for m = %" PRId64 ", ", lone);
      tell_answer(self, &small_moves, move, 0, &small_answers);
    }
  }
}

static void tell_stray(const RoomText *self, int64_t lone) {
  RoomMoves moves, answers;
  rooms_moves(self->table->cap, rooms_state(lone, self->other), &moves);
  tell_state(self, "  ", "", lone);
  SAY(self->law, moves.count ? ":\n" : ": there is no move\n");
  for (size_t i = 0; i < moves.count; i++) {
    SAY(self->law, "      ");
    tell_answer(self, &moves, i, 0, &answers);
  }
}

static void explain(const RoomTable *table, Law *law) {
  if (table->cap * (table->start + table->period) > MOST_CLASSES) {
    SAY(law,
        "Here the safe states were worked out up to m = %" PRId64 ". From m = %" PRId64
        " on they repeat with the period %" PRId64
        ", and each (N) is safe or has a move to a safe state. They are too many to list; --proof "
        "writes them out.\n",
        table->columns - 1, table->start, table->period);
    return;
  }
  SAY(law, "These are the safe states, with the answer to each move, where there are enough lone "
           "guests for that move. A move a+b joins rooms of a and "
           "b guests.\n\n");
  for (RoomText self = {table, law, 0}; self.other < table->cap; self.other++) {
    for (int64_t residue = 0; residue < table->period; residue++)
      if (is_safe(&self, typical(table, residue))) tell_class(&self, residue);
    for (int64_t lone = 0; lone < table->start; lone++)
      if (is_safe(&self, lone) && !is_safe(&self, typical(table, lone))) tell_stray(&self, lone);
  }
  SAY(law, "\nEach answer leaves a state on this list. N single rooms are the state (N). If that is "
           "on the list, the second player wins. For every other N, the only first move, 1+1, leaves "
           "a state on the list, and the first player wins.\n");
}

/* The engine may have forgotten it since it was last filled. */
static const RoomTable *repeating_table(Engine *engine, Instance *instance) {
  const Solving *solving = engine_solving(engine, instance, &ROOM_SOLVER);
  return solving && room_table_fill(solving->context, room_table_of(solving), INT64_MAX) ? solving->state
                                                                                         : NULL;
}

/* The table settles every number of rooms, unless some is neither safe nor one move from safety. */
static void prove(const Domain *domain, Law *law) {
  const RoomTable *table =
      domain->has_fixed_rules && !domain->misere ? repeating_table(domain->engine, domain->instance) : NULL;
  if (!table) return;
  for (int64_t lone = 0; lone < table->start + TWO_MOVES + table->period; lone++)
    if (!rooms_is_safe(table, rooms_state(lone, 0)) && !rooms_has_answer(table, rooms_state(lone, 0))) return;
  law->theorem = &SAFE_STATES;
  law->start = table->start + TWO_MOVES;
  law->period = table->period;
  law->certifier = &ROOM_PERIOD_PROVER;
  explain(table, law);
}

static void certify(Proof *proof, Instance *instance, const Law *law) {
  Context *context = proof->context;
  const RoomTable *table = repeating_table(proof->engine, instance);
  Words rooms = {0};
  if (!table) return;
  proof->claim = (Claim){CLAIMS_PERIOD, .number = law->period, .start = maximum(table->start, 1)};
  for (int64_t i = table->cap * (proof->claim.start + table->period); i-- > 0 && context_ok(context);) {
    rooms.count = 0;
    if (rooms_is_safe(table, rooms_state(i / table->cap, i % table->cap)) &&
        runs_add(context, &rooms, i % table->cap, 1) && runs_add(context, &rooms, 1, i / table->cap))
      proof_state(proof, IS_SAFE, instance, words_view(&rooms));
  }
  VECTOR_FREE(context, &rooms);
}

static bool applies(const Instance *instance) {
  return instance->structure.room_cap > 1 && ROOM_SOLVER.applies(&instance->structure);
}

const Prover ROOM_PERIOD_PROVER = {applies, prove, certify};
