/* A walk on an undirected graph, by a largest matching of the vertices that are free, with the token's. */
#include "games/arguments.h"
#include "solvers/solver.h"

/* All the options of one position have the same vertices, and so share the last matching that was found. */
typedef struct {
  Words vertices, asked; /* As bits. */
  bool *is_present;
  int64_t *mate;
  uint8_t *roles;
  int64_t missed; /* The first vertex that may be, or NO_VERTEX. */
} Matching;

static void close_matching(const Solving *self) {
  Matching *matching = self->state;
  VECTOR_FREE(self->context, &matching->vertices);
  VECTOR_FREE(self->context, &matching->asked);
  release(self->context, matching->is_present);
  release(self->context, matching->mate);
  release(self->context, matching->roles);
}

static bool has_room(const Solving *self, Matching *matching, size_t order) {
  if (!matching->is_present) matching->is_present = allocate(self->context, order, sizeof(bool));
  if (!matching->mate) matching->mate = allocate(self->context, order, sizeof(int64_t));
  if (!matching->roles) matching->roles = allocate(self->context, order, 1);
  return matching->is_present && matching->mate && matching->roles;
}

/* With the token's vertex, or without. NULL after a fault. */
static const Matching *match(const Solving *self, Position position, int64_t token) {
  const Adjacency *graph = self->structure->walk.graph;
  Matching *matching = self->state;
  if (!words_assign(self->context, &matching->asked, position)) return NULL;
  matching->asked.items[WALK_TOKEN] = 0;
  if (token != NO_VERTEX)
    ((uint64_t *)matching->asked.items)[WALK_HEADER + token / 64] |= UINT64_C(1) << token % 64;
  const Position asked = words_view(&matching->asked);
  if (!position_compare(asked, words_view(&matching->vertices))) return matching;
  matching->vertices.count = 0;
  if (!has_room(self, matching, graph->order)) return NULL;
  for (size_t v = 0; v < graph->order; v++) matching->is_present[v] = walk_is_free(asked, (int64_t)v);
  if (!find_matching(self->context, graph, matching->is_present, NO_VERTEX, matching->mate, matching->roles))
    return NULL;
  matching->missed = NO_VERTEX;
  for (size_t v = graph->order; v-- > 0;)
    matching->missed = matching->roles[v] == MAY_BE_MISSED ? (int64_t)v : matching->missed;
  return words_assign(self->context, &matching->vertices, asked) ? matching : NULL;
}

static Facts recall(const Solving *self, Position position, const Theorem **theorem) {
  const int64_t token = position.words[WALK_TOKEN];
  const Matching *matching = match(self, position, token);
  if (!matching) return NO_FACTS;
  *theorem = &LARGEST_MATCHING;
  return (token == NO_VERTEX ? matching->missed == NO_VERTEX : matching->roles[token] == MAY_BE_MISSED)
             ? exactly(0)
             : NOT_ZERO;
}

static void say_why(const Solving *self, const Matching *matching, bool is_perfect, Text *words) {
  size_t barrier = 0;
  for (size_t v = 0; v < self->structure->walk.graph->order; v++)
    barrier += matching->roles[v] == IN_THE_BARRIER;
  text_put(self->context, words,
           "The two places of each pair are one move apart. Whenever the opponent goes to one place of a "
           "pair, go to the other. ");
  text_put(self->context, words,
           is_perfect ? "Every place that the opponent can reach is in a pair, and pairs are used up whole. "
                        "So the answer is always there."
                      : "The opponent never reaches a place that has no pair: the walk from the token to it "
                        "would have an even number of places, "
                        "which could be paired along the walk to give one pair more, and there are as many "
                        "pairs as there can be.");
  if (!is_perfect && barrier)
    text_print(
        self->context, words,
        " A certificate shows that by %zu places, without which too many groups are odd (Tutte and Berge).",
        barrier);
}

/* The matching must leave the token's vertex out. */
static void give_evidence(const Solving *self, Position position, Evidence *evidence) {
  const Adjacency *graph = self->structure->walk.graph;
  const int64_t token = position.words[WALK_TOKEN];
  Matching *matching = self->state;
  bool is_perfect = true;
  if (!match(self, position, token) ||
      !find_matching(self->context, graph, matching->is_present, token, matching->mate, matching->roles))
    matching->vertices.count = 0;
  text_put(self->context, &evidence->step, "argument: matching\n");
  for (int64_t v = 0; matching->vertices.count && v < (int64_t)graph->order; v++) {
    is_perfect &= !walk_is_free(position, v) || matching->mate[v] != NO_VERTEX;
    if (matching->roles[v] == IN_THE_BARRIER)
      text_print(self->context, &evidence->step, "barrier: %" PRId64 "\n", v);
    if (matching->mate[v] < v) continue;
    evidence_pair(self->context, evidence, v, matching->mate[v]);
    text_print(self->context, &evidence->step, "pair: %" PRId64 " %" PRId64 "\n", v, matching->mate[v]);
  }
  evidence->board = self->structure->walk.board;
  evidence->are_joined = true;
  if (matching->vertices.count) say_why(self, matching, is_perfect, &evidence->words);
}

/* A move wins just where it goes to a vertex that a largest matching of the free ones may miss. */
static Argued argue(const Solving *self, Position position, Evidence *evidence) {
  const int64_t token = position.words[WALK_TOKEN];
  const Matching *matching = match(self, position, NO_VERTEX);
  if (!matching) return (Argued){0};
  const Position moves = token == NO_VERTEX ? (Position){&matching->missed, matching->missed != NO_VERTEX}
                                            : neighbours_of(self->structure->walk.graph, token);
  for (const int64_t *v = moves.words; v < moves.words + moves.length; v++)
    if (matching->roles[*v] == MAY_BE_MISSED) return (Argued){true, true, &LARGEST_MATCHING, {*v}};
  if (evidence) give_evidence(self, position, evidence);
  return (Argued){true, .theorem = &LARGEST_MATCHING};
}

static bool applies(const Structure *structure) {
  return structure->walk.graph && !structure->walk.is_directed;
}

const Solver MATCHING_SOLVER = {applies, sizeof(Matching), .close = close_matching, .recall = recall,
                                .argue = argue};
