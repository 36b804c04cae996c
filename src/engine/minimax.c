/* Games that have no nim value. A position is one part, and is worth a payoff to the player to move. */
#include "engine/internal.h"

static Facts result_of(Engine *engine, const Parts *position, Measure measure, bool may_search) {
  Parts *key = &engine->after.parts;
  parts_clear(key);
  add_as_keys(engine, key, position, 0, 1);
  if (!context_ok(engine->context)) return NO_FACTS;
  Instance *instance = position->items[0].owner;
  Facts facts = may_search ? plan_settle(engine, instance, parts_at(key, 0), measure, ANY_VALUE)
                           : plan_recall(engine, instance, parts_at(key, 0), measure);
  if (!is_exact(facts) && is_payoff(measure) && !engine->theorems_only)
    facts = prune_recall(engine, instance, parts_at(key, 0), measure == MISERE_PAYOFF);
  return is_exact(facts) && context_ok(engine->context) ? facts : NO_FACTS;
}

/* The payoff, with what has been gained on the way. False after a fault, or where it would need a search. */
static bool find_outcome(Engine *engine, const Sum *sum, bool misere, bool may_search, int64_t *outcome) {
  const Facts facts = result_of(engine, &sum->parts, payoff_measure(misere), may_search);
  return facts && add_gain(engine->context, to_payoff(value_of(facts)), sum->lead, outcome);
}

static solve_winner find_winner(Engine *engine, Sum *sum, bool misere, bool may_search) {
  int64_t outcome = 0;
  return find_outcome(engine, sum, misere, may_search, &outcome) ? winner_by_payoff(outcome)
                                                                 : SOLVE_WINNER_UNKNOWN;
}

static uint64_t moves_to_end(Engine *engine, const Parts *position, bool misere) {
  return ending_remoteness(value_of(result_of(engine, position, ending_measure(misere), true)));
}

/* Whether the remoteness is that of play for the best score, and not that of an ending. */
static bool counts_lengths(const Sum *sum) {
  return sum_traits(sum)->has_score && !sum_structure(sum)->loops;
}

/* The remoteness means nothing for a draw. */
static Result solve(Engine *engine, Sum *sum, Query query) {
  int64_t outcome = 0;
  if (query.want == WANT_REMOTENESS && !counts_lengths(sum))
    return (Result){.has_number = true, (int64_t)moves_to_end(engine, &sum->parts, query.misere)};
  if (!find_outcome(engine, sum, query.misere, true, &outcome)) return (Result){0};
  const int64_t number =
      query.want == WANT_REMOTENESS
          ? (int64_t)length_of_play(value_of(result_of(engine, &sum->parts, LENGTHS, true)), outcome > 0)
      : sum->turned ? -outcome
                    : outcome;
  return (Result){winner_by_payoff(outcome), true, number, NULL};
}

typedef struct {
  MoveSearch *search;
  int64_t best; /* The position's payoff. */
} BestPlay;

static bool is_quickest(const MoveSearch *self, const Move *move) {
  if (!counts_lengths(self->sum))
    return moves_to_end(self->engine, move->parts, self->misere) + 1 == self->remoteness;
  const uint64_t lengths = value_of(result_of(self->engine, move->parts, LENGTHS, true));
  return length_of_play(measure_move(self->engine->context, LENGTHS, lengths, move), false) + 1 ==
         self->remoteness;
}

/* Where play can loop, a move may keep the win and yet get no nearer to it. */
static bool makes_progress(const BestPlay *play, const Move *move) {
  const MoveSearch *self = play->search;
  if (self->filter == QUICKEST_WINNING_MOVE) return is_quickest(self, move);
  return self->filter != ONE_WINNING_MOVE || play->best <= 0 || !sum_structure(self->sum)->loops ||
         moves_to_end(self->engine, move->parts, self->misere) <
             moves_to_end(self->engine, &self->sum->parts, self->misere);
}

static Facts payoff_after(MoveSearch *self, const Move *move) {
  int64_t payoff = 0;
  if (self->pass != PASS_FINAL)
    return result_of(self->engine, move->parts, payoff_measure(self->misere), self->pass == PASS_SEARCH);
  return is_over(self->engine, move->owner, parts_at(move->parts, 0), self->misere, &payoff)
             ? exactly(from_payoff(payoff))
             : NO_FACTS;
}

static bool take_move(const Move *move, void *user) {
  const BestPlay *play = user;
  MoveSearch *self = play->search;
  Context *context = self->engine->context;
  const Facts left = payoff_after(self, move);
  const int64_t worth = left ? -to_payoff(measure_move(context, NORMAL_PAYOFF, value_of(left), move)) : 0;
  if (left && (self->filter == ALL_MOVES || (worth == play->best && makes_progress(play, move))))
    return record_move(self, winner_by_payoff(worth + self->sum->lead));
  return context_ok(context);
}

/* Winning moves may be too many to look at all of them for one that wins at once. */
static bool take_aimed_move(const Move *move, void *user) {
  MoveSearch *self = ((BestPlay *)user)->search;
  return take_move(move, user) && (self->pass != PASS_FINAL || --self->tries > 0);
}

static void find_moves(MoveSearch *self) {
  Sum *sum = self->sum;
  const Facts best = self->pass == PASS_LIKELY
                         ? NO_FACTS
                         : result_of(self->engine, &sum->parts, payoff_measure(self->misere), true);
  BestPlay play = {self, to_payoff(value_of(best))};
  if (self->pass == PASS_FINAL && best && play.best + sum->lead <= 0) return;
  if (!best || (play.best == LOSS && self->filter != ALL_MOVES && !sum_traits(sum)->has_score)) return;
  self->tries = FEW_TRIES;
  if (self->filter == ALL_MOVES || !plan_aim_by_law(self->engine, parts_at(&sum->parts, 0), self->misere, 0,
                                                    sum_moves_in(sum, 0, take_aimed_move, &play)))
    sum_each_move(sum, take_move, &play);
}

const Evaluator BY_MINIMAX = {find_winner, solve, find_moves};
