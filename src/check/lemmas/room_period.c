#include "check/certificate.h"
#include "shapes/runs.h"

/* Lemma 5: where rooms are joined, full rooms play no part, and two moves treat m lone guests alike for every
 * m >= 4. So take states of m lone guests and at most one other open room, repeating with the period p from m
 * = s on. If for all m below s + p + 4 every move from such a state has an answer that leaves one, then that
 * is so for all m, and the player to move in them loses. */
enum { TWO_MOVES = 4 };

typedef struct {
  Checker *checker;
  Instance *owner;
  int64_t cap;
  Words rooms;
  bool holds;
} SafeStates;

static bool is_listed(SafeStates *self, Position rooms) {
  Checker *checker = self->checker;
  self->rooms.count = checker->text.count = 0;
  int64_t others = 0;
  for (size_t i = 0; i < runs_count(rooms); i++) {
    const int64_t size = run_size(rooms, i), times = run_times(rooms, i);
    others += size > 1 && size < self->cap ? times : 0;
    if (size < self->cap)
      runs_add(checker->context, &self->rooms, size,
               size == 1 ? claimed_size(&checker->certificate->claim, times) : times);
  }
  describe_part(checker->context, self->owner, words_view(&self->rooms), &checker->text);
  return others <= 1 && certificate_find(checker->certificate, &checker->text);
}

static void each_move(SafeStates *self, Position rooms, MoveTaker *take) {
  MoveRoom room = {0};
  self->owner->game->base.moves(rooms,
                                sink_for_moves(&room, self->checker->context, self->owner, take, self));
  move_room_free(self->checker->context, &room);
}

static bool try_answer(const Move *move, void *user) {
  SafeStates *self = user;
  self->holds = is_listed(self, parts_at(move->parts, 0));
  return !self->holds;
}

static bool has_answer(SafeStates *self, Position rooms) {
  self->holds = false;
  each_move(self, rooms, try_answer);
  return self->holds;
}

static bool try_move(const Move *move, void *user) { return has_answer(user, parts_at(move->parts, 0)); }

static Position state_of(int64_t words[4], int64_t lone, int64_t other) {
  words[0] = other;
  words[1] = words[2] = 1;
  words[3] = lone;
  return (Position){words + (other > 1 ? 0 : 2), (other > 1 ? 2U : 0U) + (lone > 0 ? 2U : 0U)};
}

static bool rooms_repeat(Checker *checker, Instance *owner, EverySize *result) {
  const Claim *claim = &checker->certificate->claim;
  SafeStates self = {checker, owner, owner->structure.room_cap, .holds = true};
  int64_t words[4];
  for (int64_t lone = 0; self.holds && lone < claim->start + claim->number + TWO_MOVES; lone++)
    for (int64_t other = 1; self.holds && other < self.cap; other++) {
      if (is_listed(&self, state_of(words, lone, other)))
        each_move(&self, state_of(words, lone, other), try_move);
      self.holds &= context_work(checker->context, 1);
    }
  bool holds = self.holds && self.cap > 1;
  for (int64_t lone = result->from;
       holds && lone < maximum(result->from, claim->start + TWO_MOVES) + claim->number; lone++) {
    const bool is_safe = is_listed(&self, state_of(words, lone, 0));
    holds = (is_safe || has_answer(&self, state_of(words, lone, 0))) &&
            VECTOR_PUSH(checker->context, &result->entries, is_safe ? SOLVE_SECOND : SOLVE_FIRST);
  }
  for (; checker->step < checker->certificate->steps.count; checker->step++)
    holds &= checker->certificate->steps.items[checker->step].kind == IS_SAFE;
  VECTOR_FREE(checker->context, &self.rooms);
  return holds;
}

static bool applies(const Structure *structure) { return structure->room_cap > 0; }

const Lemma ROOM_PERIOD_LEMMA = {CLAIMS_PERIOD, applies, rooms_repeat};
