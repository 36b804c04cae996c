/* The symmetry of a graph. Where it carries no vertex to itself or to a neighbour, no move rules out its
 * image, whether a move takes a vertex or an edge. */
#include "games/arguments.h"
#include "shapes/graph.h"
#include "solvers/solver.h"

typedef struct {
  Context *context;
  bool takes_edges;
  Adjacency graph;
  bool *is_present;
  int64_t *degrees, *image;
  Words taken;
  uint64_t odd_degrees; /* A hash of those that an odd number of vertices have. A symmetry needs there to be
                           none. */
} Remains;

/* A lone vertex has no edge to take, and so needs no image. */
static uint64_t mark_of(const Remains *self, int64_t v) {
  const uint64_t mixed = (uint64_t)(self->degrees[v] + !self->takes_edges) * UINT64_C(0x9E3779B97F4A7C15);
  return self->is_present[v] ? (mixed ^ mixed >> 32) * UINT64_C(0xD6E8FEB86659FD93) : 0;
}

/* Takes a vertex away, or puts it back. */
static void toggle(Remains *self, int64_t v) {
  const Position list = neighbours_of(&self->graph, v);
  self->odd_degrees ^= mark_of(self, v);
  self->is_present[v] = !self->is_present[v];
  self->odd_degrees ^= mark_of(self, v);
  for (const int64_t *u = list.words; u < list.words + list.length; u++) {
    self->odd_degrees ^= mark_of(self, *u);
    self->degrees[*u] += self->is_present[v] ? 1 : -1;
    self->odd_degrees ^= mark_of(self, *u);
  }
  self->context->work += 1 + list.length / 2;
}

static bool is_symmetric(Remains *self) {
  bool *needs_image = self->is_present + self->graph.order;
  if (self->odd_degrees) return false;
  for (size_t v = 0; v < self->graph.order; v++)
    needs_image[v] = self->is_present[v] && (!self->takes_edges || self->degrees[v]);
  return find_involution(self->context, &self->graph, needs_image, self->image);
}

static bool is_symmetric_after(Remains *self, const int64_t *pair) {
  Words *taken = &self->taken;
  if (!words_assign(self->context, taken, (Position){pair, 1}) ||
      !words_append(self->context, taken,
                    self->takes_edges ? (Position){pair + 1, 1} : neighbours_of(&self->graph, *pair)))
    return false;
  for (size_t i = 0; i < taken->count; i++) toggle(self, taken->items[i]);
  const bool result = is_symmetric(self);
  for (size_t i = 0; i < taken->count; i++) toggle(self, taken->items[i]);
  return result;
}

static void give_evidence(const Remains *self, Evidence *evidence) {
  text_print(self->context, &evidence->words,
             "Exchanging the two vertices of each pair carries the graph onto itself, and no pair is joined. "
             "So answer each move with its "
             "image: the move cannot have ruled that out, and it restores the symmetry.");
  text_put(self->context, &evidence->step, "argument: symmetry\n");
  for (int64_t v = 0; v < (int64_t)self->graph.order; v++) {
    if (self->image[v] < v) continue;
    evidence_pair(self->context, evidence, v, self->image[v]);
    text_print(self->context, &evidence->step, "pair: %" PRId64 " %" PRId64 "\n", v, self->image[v]);
  }
}

static Argued argue_from(Remains *self, Position position, Evidence *evidence) {
  const int64_t *end = position.words + position.length;
  for (const int64_t *pair = position.words; pair < end; pair += 2)
    if (pair[0] == pair[1]) toggle(self, *pair);
  if (is_symmetric(self)) {
    if (evidence) give_evidence(self, evidence);
    return (Argued){true, .theorem = &PAIRING};
  }
  for (const int64_t *pair = position.words; pair < end && context_work(self->context, 1); pair += 2)
    if ((pair[0] != pair[1]) == self->takes_edges && is_symmetric_after(self, pair))
      return (Argued){true, true, &PAIRING, {pair[0], pair[1]}};
  return (Argued){0};
}

static Argued argue(const Solving *solving, Position position, Evidence *evidence) {
  Context *context = solving->context;
  const size_t order = graph_order(position);
  const Budget budget =
      budget_begin(context, (Limit){WORK_OF_A_SYMMETRY + 10 * position.length, .is_optional = true});
  Remains self = {context, solving->structure->graph == TAKES_EDGE,
                  .is_present = allocate(context, 2 * order + 1, sizeof(bool)),
                  .degrees = allocate(context, 2 * order + 1, sizeof(int64_t))};
  self.image = self.degrees ? self.degrees + order : NULL;
  Argued argued = {0};
  if (self.is_present && self.degrees && adjacency_make(context, &self.graph, order, position, false))
    argued = argue_from(&self, position, evidence);
  adjacency_free(context, &self.graph);
  release(context, self.is_present);
  release(context, self.degrees);
  VECTOR_FREE(context, &self.taken);
  return budget_end(context, budget) ? argued : (Argued){0};
}

static bool applies(const Structure *structure) { return structure->graph; }

const Solver SYMMETRY_SOLVER = {applies, .argue = argue};
