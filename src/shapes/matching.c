/* Edmonds's blossoms. A tree of alternating paths grows from each unmatched vertex in turn. One that finds no
 * other can never help a later one, so it keeps its labels: its even vertices are those that may be missed.
 */
#include "shapes/adjacency.h"

#include <string.h>

typedef struct {
  Context *context;
  const Adjacency *graph;
  const bool *is_present;
  int64_t spared, *mate;
  uint8_t *roles;
  int64_t *parent; /* The way back from an odd vertex or, in a blossom, round it. */
  int64_t *base;   /* Sets of vertices, each named by the base of its blossom. */
  int64_t *seen, stamp;
  int64_t *queue; /* The even vertices of the tree in hand. */
  size_t count;
} Forest;

static int64_t base_of(const Forest *forest, int64_t v) {
  for (int64_t *base = forest->base; base[v] != v; v = base[v]) base[v] = base[base[v]];
  return v;
}

/* The two climb in turn, so that the cost is that of the blossom. */
static int64_t common_base(Forest *forest, int64_t u, int64_t v) {
  for (forest->stamp++;;) {
    if (u != NO_VERTEX) {
      u = base_of(forest, u);
      if (forest->seen[u] == forest->stamp) return u;
      forest->seen[u] = forest->stamp;
      u = forest->mate[u] == NO_VERTEX ? NO_VERTEX : forest->parent[forest->mate[u]];
    }
    const int64_t other = v;
    v = u;
    u = other;
  }
}

static void make_even(Forest *forest, int64_t v) {
  forest->roles[v] = MAY_BE_MISSED;
  forest->queue[forest->count++] = v;
}

/* One side of a blossom: its odd vertices become even, with a way back round the other side. */
static void turn_round(Forest *forest, int64_t u, int64_t v, int64_t base) {
  for (; base_of(forest, u) != base; u = forest->parent[v]) {
    forest->parent[u] = v;
    v = forest->mate[u];
    if (forest->roles[v] == IN_THE_BARRIER) make_even(forest, v);
    if (forest->base[u] == u) forest->base[u] = base;
    if (forest->base[v] == v) forest->base[v] = base;
    forest->context->work++;
  }
}

static void forget(const Forest *forest, int64_t v) {
  forest->roles[v] = ALWAYS_MATCHED;
  forest->base[v] = v;
}

static void augment(const Forest *forest, int64_t end) {
  for (size_t i = 0; i < forest->count; i++) {
    forget(forest, forest->queue[i]);
    if (forest->mate[forest->queue[i]] != NO_VERTEX) forget(forest, forest->mate[forest->queue[i]]);
  }
  while (end != NO_VERTEX) {
    const int64_t before = forest->parent[end], next = forest->mate[before];
    forest->mate[end] = before;
    forest->mate[before] = end;
    end = next;
  }
}

static bool is_open(const Forest *forest, int64_t v) { return forest->is_present[v] && v != forest->spared; }

static void grow(Forest *forest, int64_t root) {
  forest->count = 0;
  make_even(forest, root);
  for (size_t next = 0; next < forest->count; next++) {
    const int64_t u = forest->queue[next];
    const Position list = neighbours_of(forest->graph, u);
    if (!context_work(forest->context, 1 + list.length)) return;
    for (const int64_t *v = list.words; v < list.words + list.length; v++) {
      if (!is_open(forest, *v) || forest->roles[*v] == IN_THE_BARRIER ||
          base_of(forest, u) == base_of(forest, *v))
        continue;
      if (forest->roles[*v] == MAY_BE_MISSED) {
        const int64_t base = common_base(forest, u, *v);
        turn_round(forest, u, *v, base);
        turn_round(forest, *v, u, base);
        continue;
      }
      forest->parent[*v] = u;
      if (forest->mate[*v] == NO_VERTEX) {
        augment(forest, *v);
        return;
      }
      forest->roles[*v] = IN_THE_BARRIER;
      make_even(forest, forest->mate[*v]);
    }
  }
}

/* On a board, taking the lowest neighbour lays the pairs in regular blocks. */
static void match_greedily(const Forest *forest, int64_t u) {
  const Position list = neighbours_of(forest->graph, u);
  for (const int64_t *v = list.words; v < list.words + list.length && forest->mate[u] == NO_VERTEX; v++)
    if (is_open(forest, *v) && forest->mate[*v] == NO_VERTEX) {
      forest->mate[u] = *v;
      forest->mate[*v] = u;
    }
}

bool find_matching(Context *context, const Adjacency *graph, const bool *is_present, int64_t spared,
                   int64_t *mate, uint8_t *roles) {
  const int64_t order = (int64_t)graph->order;
  int64_t *room = allocate(context, 4 * graph->order + 1, sizeof *room);
  if (!room) return false;
  Forest forest = {context, graph, is_present,   spared,           mate,
                   roles,   room,  room + order, room + 2 * order, .queue = room + 3 * order};
  for (int64_t v = 0; v < order; v++) {
    mate[v] = NO_VERTEX;
    roles[v] = ALWAYS_MATCHED;
    forest.base[v] = v;
  }
  for (int64_t v = 0; v < order; v++)
    if (is_open(&forest, v)) match_greedily(&forest, v);
  for (int64_t v = 0; v < order && context_work(context, 1); v++)
    if (is_open(&forest, v) && mate[v] == NO_VERTEX) grow(&forest, v);
  forest.spared = NO_VERTEX;
  if (spared != NO_VERTEX) grow(&forest, spared);
  release(context, room);
  return context_ok(context);
}
