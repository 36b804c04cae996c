#include "solvers/bitboard/worker.h"

/* A sparse graph would take far too long with no memo. */
enum { MOST_WORK = 1 << 22 };

typedef struct SmallGraph {
  uint64_t kept[SMALL_GRAPH]; /* For each vertex, those that a move there leaves. */
  bool (*has_value)(struct SmallGraph *graph, uint64_t vertices, unsigned value);
  uint64_t work;
} SmallGraph;

/* It has the value if no move leaves that, and it has no smaller one. The move that leaves least comes first.
 */
KERNEL bool has_value(SmallGraph *graph, uint64_t vertices, unsigned value) {
  uint64_t options[SMALL_GRAPH], least = UINT64_MAX;
  size_t count = 0;
  for (uint64_t rest = vertices; rest; rest &= rest - 1) {
    const uint64_t left = vertices & graph->kept[lowest_bit(rest)];
    options[count] = (uint64_t)count_bits(left) << SMALL_GRAPH | left;
    least = options[count] < least ? options[count] : least;
    count++;
  }
  graph->work += count;
  if (graph->work > MOST_WORK) return false;
  /* Taking the next greater each time also passes over moves that leave the same. */
  while (least < UINT64_MAX) {
    const uint64_t left = least & vertices, tried = least;
    if (left & (left - 1) ? graph->has_value(graph, left, value) : value == (left != 0)) return false;
    uint64_t step = UINT64_MAX - tried - 1;
    for (size_t i = 0; i < count; i++) step = options[i] - tried - 1 < step ? options[i] - tried - 1 : step;
    least = tried + 1 + step;
  }
  for (unsigned smaller = 0; smaller < value; smaller++)
    if (graph->has_value(graph, vertices, smaller)) return false;
  return true;
}

static bool has_value_plain(SmallGraph *graph, uint64_t vertices, unsigned value) {
  return has_value(graph, vertices, value);
}
WIDE static bool has_value_wide(SmallGraph *graph, uint64_t vertices, unsigned value) {
  return has_value(graph, vertices, value);
}

Facts small_graph_settle(const Geometry *geometry, const uint64_t *cells, uint64_t target, bool is_wide,
                         uint64_t *work) {
  SmallGraph graph = {.has_value = is_wide ? has_value_wide : has_value_plain};
  uint8_t cell_of[SMALL_GRAPH], vertex_of[MOST_BITS];
  size_t order = 0;
  for (size_t i = 0; i < geometry->words; i++)
    for (uint64_t rest = cells[i]; rest; rest &= rest - 1) {
      cell_of[order] = (uint8_t)(64 * i + lowest_bit(rest));
      vertex_of[cell_of[order]] = (uint8_t)order;
      order++;
    }
  for (size_t vertex = 0; vertex < order; vertex++) {
    uint64_t kept = UINT64_MAX;
    for (size_t i = 0; i < geometry->words; i++)
      for (uint64_t rest = cells[i] & geometry->around[cell_of[vertex]].word[i]; rest; rest &= rest - 1)
        kept ^= UINT64_C(1) << vertex_of[64 * i + lowest_bit(rest)];
    graph.kept[vertex] = kept;
  }
  const uint64_t all = (UINT64_C(1) << order) - 1;
  unsigned value = target == ANY_VALUE ? 0 : (unsigned)target;
  bool has = value <= order && graph.has_value(&graph, all, value);
  while (!has && target == ANY_VALUE && graph.work <= MOST_WORK) has = graph.has_value(&graph, all, ++value);
  *work += graph.work / 4;
  if (graph.work > MOST_WORK) return NO_FACTS;
  return has ? exactly(value) : anything_but(value);
}
