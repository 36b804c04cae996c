/* Claims for every size. Each rests on a lemma that carries a finite check on for ever. */
#include "check/certificate.h"
#include "shapes/runs.h"

extern const Game HOTEL;

static int64_t reduced(const Claim *claim, int64_t size) {
  return size < claim->start ? size : claim->start + (size - claim->start) % claim->number;
}

/* Lemma 4: let no move take more than t from a heap. If the values of n and n + p agree for all n from s >= 1
 * below s + t or, where moves split heaps, below 2s + p + t, then they agree for all n from s on. */
static bool heaps_repeat(Checker *checker, Instance *owner, EverySize *result) {
  const Claim *claim = &checker->certificate->claim;
  const int64_t count = (owner->splits ? 2 : 1) * (claim->start + claim->number) + owner->most_taken;
  Words values = {0};
  bool holds = true;
  for (int64_t heap = 0; holds && heap < count; heap++) {
    parts_clear(&checker->reducer.parts);
    const Step *step =
        parts_add(checker->context, &checker->reducer.parts, owner, &heap, 1) ? cite_value(checker, 0) : NULL;
    holds = step && step->kind == HAS_VALUE && VECTOR_PUSH(checker->context, &values, step->number) &&
            step->number == values.items[reduced(claim, heap)];
  }
  for (int64_t heap = result->from;
       holds && values.items && heap < maximum(result->from, claim->start) + claim->number; heap++)
    holds = VECTOR_PUSH(checker->context, &result->entries, values.items[reduced(claim, heap)]);
  VECTOR_FREE(checker->context, &values);
  result->of_values = true;
  return holds;
}

/* Lemma 5: in the hotel, full rooms play no part, and two moves treat m lone guests alike for every m >= 4.
 * So take states of m lone guests and at most one other open room, repeating with the period p from m = s on.
 * If for all m below s + p + 4 every move from such a state has an answer that leaves one, then that is so
 * for all m, and the player to move in them loses. */
enum { TWO_MOVES = 4 };

typedef struct {
  Checker *checker;
  Instance *owner;
  int64_t cap;
  Words rooms;
  bool holds;
} Hotel;

static bool is_listed(Hotel *hotel, Position rooms) {
  Checker *checker = hotel->checker;
  hotel->rooms.count = checker->text.count = 0;
  int64_t others = 0;
  for (size_t i = 0; i < runs_count(rooms); i++) {
    const int64_t size = run_size(rooms, i), times = run_times(rooms, i);
    others += size > 1 && size < hotel->cap ? times : 0;
    if (size < hotel->cap)
      runs_add(checker->context, &hotel->rooms, size,
               size == 1 ? reduced(&checker->certificate->claim, times) : times);
  }
  describe_part(checker->context, hotel->owner, words_view(&hotel->rooms), &checker->text);
  return others <= 1 && certificate_find(checker->certificate, &checker->text);
}

static void each_move(Hotel *hotel, Position rooms, bool (*take)(Sink *sink)) {
  Parts option = {0};
  Sink sink = {.context = hotel->checker->context, .take = take, .user = hotel};
  sink_point(&sink, hotel->owner, &option);
  hotel->owner->game->base.moves(rooms, &sink);
  parts_free(sink.context, &option);
  sink_free(&sink);
}

static bool try_answer(Sink *sink) {
  Hotel *hotel = sink->user;
  hotel->holds = is_listed(hotel, parts_at(sink->parts, 0));
  return !hotel->holds;
}

static bool has_answer(Hotel *hotel, Position rooms) {
  hotel->holds = false;
  each_move(hotel, rooms, try_answer);
  return hotel->holds;
}

static bool try_move(Sink *sink) { return has_answer(sink->user, parts_at(sink->parts, 0)); }

static Position state_of(int64_t words[4], int64_t lone, int64_t other) {
  words[0] = other;
  words[1] = words[2] = 1;
  words[3] = lone;
  return (Position){words + (other > 1 ? 0 : 2), (other > 1 ? 2U : 0U) + (lone > 0 ? 2U : 0U)};
}

static bool hotel_repeats(Checker *checker, Instance *owner, EverySize *result) {
  const Claim *claim = &checker->certificate->claim;
  Hotel hotel = {checker, owner, owner->arguments[0].number, .holds = true};
  int64_t words[4];
  for (int64_t lone = 0; hotel.holds && lone < claim->start + claim->number + TWO_MOVES; lone++)
    for (int64_t other = 1; hotel.holds && other < hotel.cap; other++) {
      if (is_listed(&hotel, state_of(words, lone, other)))
        each_move(&hotel, state_of(words, lone, other), try_move);
      hotel.holds &= context_work(checker->context, 1);
    }
  bool holds = hotel.holds && hotel.cap > 1;
  for (int64_t lone = result->from;
       holds && lone < maximum(result->from, claim->start + TWO_MOVES) + claim->number; lone++) {
    const bool is_safe = is_listed(&hotel, state_of(words, lone, 0));
    holds = (is_safe || has_answer(&hotel, state_of(words, lone, 0))) &&
            VECTOR_PUSH(checker->context, &result->entries, is_safe ? SOLVE_SECOND : SOLVE_FIRST);
  }
  for (; checker->step < checker->certificate->steps.count; checker->step++)
    holds &= checker->certificate->steps.items[checker->step].kind == IS_SAFE;
  VECTOR_FREE(checker->context, &hotel.rooms);
  return holds;
}

bool check_every_size(Certificate *certificate, Sum *root, EverySize *result) {
  Checker checker = {certificate, certificate->context, .reducer.root = root};
  Instance *owner = root->terms.items[0].instance;
  const bool holds = certificate->claim.kind == CLAIMS_PERIOD &&
                     (owner->game == &HOTEL ? hotel_repeats(&checker, owner, result)
                                            : owner->has_window && heaps_repeat(&checker, owner, result));
  if (!holds)
    context_fail(checker.context, FAULT_INPUT,
                 "line %zu: the period does not follow from the rules and the steps",
                 certificate->claim.line);
  return checker_finish(&checker);
}
