#include "engine/contest.h"

#include "engine/measure.h"
#include "engine/retrograde.h"
#include "engine/walk.h"

/* Puts the position into the judge's room, in the form in which it is memoized. */
static bool make_key(Judge *judge, const Parts *position) {
  parts_clear(&judge->after.parts);
  add_as_keys(&judge->engine, &judge->after.splitter, &judge->after.parts, position, 0, 1);
  return context_ok(judge->engine.context);
}

static Facts result_of(Judge *judge, const Parts *position, Measure measure, bool may_search) {
  if (!make_key(judge, position)) return NO_FACTS;
  Instance *instance = position->items[0].owner;
  const Position key = parts_at(&judge->after.parts, 0);
  if (may_search && instance->nature.loops) retrograde(&judge->engine, instance, key, judge->misere);
  if (!may_search || instance->nature.loops) return engine_facts(&judge->engine, instance, key, measure);
  const Facts whole = is_payoff(measure) && !instance->nature.has_score
                          ? walk_if_small(&judge->engine, instance, key, measure)
                          : NO_FACTS;
  return whole ? whole : exactly(walk(&judge->engine, instance, key, measure));
}

bool contest_payoff(Judge *judge, const Parts *position, bool may_search, int64_t *payoff) {
  const Facts facts = result_of(judge, position, judge->misere ? MISERE_PAYOFF : NORMAL_PAYOFF, may_search);
  if (!is_exact(facts) || !context_ok(judge->engine.context)) return false;
  *payoff = to_payoff(value_of(facts));
  return true;
}

bool contest_outcome(Judge *judge, bool may_search, int64_t *outcome) {
  return contest_payoff(judge, &judge->sum.parts, may_search, outcome) &&
         add_gain(judge->engine.context, *outcome, judge->sum.lead, outcome);
}

int64_t judge_score(Judge *judge) {
  int64_t outcome = 0;
  contest_outcome(judge, true, &outcome);
  return judge->sum.turned ? -outcome : outcome;
}

uint64_t contest_remoteness(Judge *judge, const Parts *position) {
  const Nature nature = sum_nature(&judge->sum);
  if (!nature.has_score || nature.loops)
    return ending_remoteness(
        value_of(result_of(judge, position, judge->misere ? MISERE_ENDING : NORMAL_ENDING, true)));
  int64_t outcome = 0;
  if (!contest_outcome(judge, true, &outcome)) return 0;
  const uint64_t lengths = value_of(result_of(judge, position, LENGTHS, true));
  return outcome > 0 ? hurried_length(lengths) : stalled_length(lengths);
}

typedef struct {
  Judge *judge;
  uint64_t wins;
} Count;

static bool count_deal(Sink *sink) {
  Count *count = sink->user;
  int64_t payoff = 0;
  if (!contest_payoff(count->judge, sink->parts, true, &payoff)) return false;
  count->wins += payoff > 0;
  return true;
}

uint64_t judge_deals(Judge *judge, const Theorem **theorem) {
  const Parts *parts = &judge->sum.parts;
  const Facts known = engine_known(&judge->engine, parts->items[0].owner, parts_at(parts, 0));
  *theorem = known ? judge->engine.theorem : NULL;
  if (known) return value_of(known);
  Count count = {judge, 0};
  sum_each_move(&judge->sum, 0, count_deal, &count);
  return count.wins;
}
