/* Finds a measure that every move lowers: sums with small weights, or the greatest number, in dictionary
 * order. It is fitted to a few moves. The checker then accepts it, or names one more move to fit. */
#include "check/induction.h"
#include "reason/digits/learn.h"

/* A candidate's digits in this base are its weights, from -1 up. The one with no weight stands for the
 * greatest. */
enum { WEIGHTS = 5, MOST_ENTRIES = 4, MOST_ROUNDS = 60, MOVES_OF_A_SET = 12, MOST_WEIGHED = 5 };

typedef struct {
  int64_t before[MOST_AXES], after[MOST_AXES];
  bool is_lowered; /* By an earlier entry. */
} Edge;

typedef struct {
  Reading *reading;
  Context *context;
  size_t count, candidates;
  size_t axes[MOST_AXES]; /* Those that vary. */
  VECTOR(Edge) edges;
  bool *is_unbounded; /* By candidate. */
  const MoveSet *set;
  size_t part, wanted;
} MeasureSearch;

static bool keep_edge(const int64_t *point, void *user) {
  MeasureSearch *self = user;
  Edge edge = {{0}, {0}, false};
  for (size_t i = 0; i < self->count; i++) {
    edge.before[i] = point[axis_track(self->axes[i], 0)];
    edge.after[i] = point[result_track(self->set, self->axes[i], self->part)];
  }
  return VECTOR_PUSH(self->context, &self->edges, edge) && self->edges.count < self->wanted;
}

/* With no seed, it is the least. */
static void add_edges(MeasureSearch *self, const Automaton *moves, const MoveSet *set, size_t part,
                      uint64_t seed) {
  Automata *automata = &self->reading->automata;
  const Tracks tracks = region_tracks(&self->reading->region) | result_tracks(self->reading, set, part);
  self->set = set;
  self->part = part;
  self->wanted = self->edges.count + (seed ? MOVES_OF_A_SET : 1);
  automaton_each(automata, automaton_exists(automata, ~tracks, moves),
                 (Tour){tracks, seed ? automata->length / 8 : MOST_PLACES, seed, keep_edge, self});
}

typedef struct {
  int weights[MOST_AXES];
  int size;
  bool has_negative;
} Weights;

static Weights weights_of(const MeasureSearch *self, size_t candidate) {
  Weights result = {{0}, 0, false};
  for (size_t i = 0; i < self->count; i++, candidate /= WEIGHTS) {
    result.weights[i] = candidate % WEIGHTS == WEIGHTS - 1 ? -1 : (int)(candidate % WEIGHTS);
    result.size += result.weights[i] < 0 ? 1 : result.weights[i];
    result.has_negative |= result.weights[i] < 0;
  }
  return result;
}

static double change_of(const MeasureSearch *self, const Weights *weights, const Edge *edge) {
  double change = 0;
  int64_t before = 0, after = 0;
  for (size_t i = 0; i < self->count; i++) {
    change += weights->weights[i] * (double)(edge->after[i] - edge->before[i]);
    before = maximum(before, edge->before[i]);
    after = maximum(after, edge->after[i]);
  }
  return weights->size ? change : (double)(after - before);
}

/* How many more moves it lowers, or 0 if it raises any. */
static size_t count_lowered(const MeasureSearch *self, const Weights *weights) {
  size_t lowered = 0;
  for (size_t i = 0; i < self->edges.count; i++) {
    const double change =
        self->edges.items[i].is_lowered ? 0 : change_of(self, weights, &self->edges.items[i]);
    if (change > 0) return 0;
    lowered += change < 0;
  }
  return lowered;
}

/* One with a negative weight is a last resort. SIZE_MAX where there is none. */
static size_t pick_candidate(const MeasureSearch *self) {
  size_t best = SIZE_MAX;
  int64_t best_score = INT64_MIN;
  for (size_t candidate = 0; candidate < self->candidates && context_work(self->context, 1); candidate++) {
    const Weights weights = weights_of(self, candidate);
    const size_t lowered = self->is_unbounded[candidate] ? 0 : count_lowered(self, &weights);
    const int64_t score =
        64 * (int64_t)lowered - (weights.size ? weights.size : 4) - (weights.has_negative ? INT32_MAX : 0);
    if (lowered && score > best_score && (weights.size || self->count > 1)) {
      best = candidate;
      best_score = score;
    }
  }
  return best;
}

/* What must be added to keep it from being negative before a move, or INT64_MAX. */
static int64_t offset_of(const MeasureSearch *self, const Weights *weights) {
  Automata *automata = &self->reading->automata;
  Linear form = linear_track(VALUE_TRACK);
  int64_t offset = 0;
  for (size_t i = 0; i < self->count; i++)
    form = linear_add(self->context, form, weights->weights[i], linear_track(axis_track(self->axes[i], 0)));
  for (size_t i = 0; weights->has_negative && offset < INT64_MAX && i < self->reading->sets.count; i++) {
    const MoveSet *set = &self->reading->sets.items[i];
    const Automaton *from = automaton_exists(automata, set->changed, set->moves.maybe);
    offset = maximum(
        offset, automaton_greatest(automata,
                                   automaton_and(automata, from, automaton_compare(automata, form, IS_ZERO)),
                                   VALUE_TRACK));
  }
  return offset;
}

static void write_entry(const MeasureSearch *self, const Weights *weights, int64_t offset, Text *text) {
  const Axis *axes = self->reading->region.axes;
  const size_t start = text->count;
  for (size_t i = 0; i < self->count; i++) {
    const char *name = axes[self->axes[i]].name, *plus = text->count > start ? " + " : "";
    if (weights->size == 0)
      text_print(self->context, text, "%s%s%s", i ? ", " : "max(", name, i + 1 < self->count ? "" : ")");
    if (weights->weights[i] == 1) text_print(self->context, text, "%s%s", plus, name);
    if (weights->weights[i] > 1)
      text_print(self->context, text, "%s%d * %s", plus, weights->weights[i], name);
  }
  if (offset || text->count == start)
    text_print(self->context, text, "%s%" PRId64, text->count > start ? " + " : "", offset);
  for (size_t i = 0; i < self->count; i++)
    if (weights->weights[i] < 0) text_print(self->context, text, " - %s", axes[self->axes[i]].name);
}

/* Gives a move that no entry lowers, or NULL. */
static const Edge *fit(MeasureSearch *self, Text *measure) {
  const Edge *left = self->edges.count ? self->edges.items : NULL;
  measure->count = 0;
  for (size_t i = 0; i < self->edges.count; i++) self->edges.items[i].is_lowered = false;
  for (size_t entries = 0, candidate = 0;
       left && entries < MOST_ENTRIES && (candidate = pick_candidate(self)) < SIZE_MAX;) {
    const Weights weights = weights_of(self, candidate);
    const int64_t offset = offset_of(self, &weights);
    self->is_unbounded[candidate] = offset == INT64_MAX;
    if (offset == INT64_MAX) continue;
    text_put(self->context, measure, entries++ ? ", " : "");
    write_entry(self, &weights, offset, measure);
    left = NULL;
    for (Edge *edge = self->edges.items; edge < VECTOR_END(&self->edges); edge++) {
      edge->is_lowered = edge->is_lowered || change_of(self, &weights, edge) < 0;
      left = edge->is_lowered ? left : edge;
    }
  }
  if (measure->count == 0) text_put(self->context, measure, "0");
  return left;
}

bool find_measure(Reading *reading, Text *measure, Text *why) {
  MeasureSearch self = {reading, reading->automata.context, .candidates = 1};
  for (size_t i = 0; i < reading->region.count; i++)
    if (axis_varies(&reading->region.axes[i])) self.axes[self.count++] = i;
  for (size_t i = 0; i < self.count && i < MOST_WEIGHED; i++) self.candidates *= WEIGHTS;
  self.is_unbounded = allocate(self.context, self.candidates, sizeof *self.is_unbounded);
  for (size_t i = 0; i < reading->sets.count; i++)
    for (size_t part = 1; part <= reading->sets.items[i].parts; part++)
      add_edges(&self, reading->sets.items[i].moves.maybe, &reading->sets.items[i], part, i + 1);
  Flaw flaw = {.what = ""};
  for (size_t round = 0; flaw.what && round < MOST_ROUNDS && context_ok(self.context) && !fit(&self, measure);
       round++) {
    flaw = check_measure(reading, &reading->automata, text_string(measure));
    if (flaw.what && flaw.set) add_edges(&self, flaw.where, flaw.set, flaw.part, 0);
  }
  if (flaw.what && context_ok(self.context))
    text_put(self.context, why, "play may never end: no measure was found that every move lowers");
  VECTOR_FREE(self.context, &self.edges);
  release(self.context, self.is_unbounded);
  return !flaw.what;
}
