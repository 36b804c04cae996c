#include "shapes/adjacency.h"

static void sort_lists(Context *context, Adjacency *graph) {
  int64_t kept = 0;
  for (size_t v = 0; v < graph->order; v++) {
    const int64_t from = graph->first[v], end = graph->first[v + 1];
    numbers_sort(context, graph->to + from, (size_t)(end - from));
    graph->first[v] = kept;
    for (int64_t i = from; i < end; i++)
      if (kept == graph->first[v] || graph->to[kept - 1] != graph->to[i]) graph->to[kept++] = graph->to[i];
  }
  graph->first[graph->order] = kept;
}

bool adjacency_make(Context *context, Adjacency *graph, size_t order, Position pairs, bool is_directed) {
  const size_t step = is_directed ? 2 : 1;
  *graph = (Adjacency){order, allocate(context, order + 2, sizeof(int64_t)),
                       allocate(context, pairs.length / step + 1, sizeof(int64_t))};
  if (!graph->first || !graph->to) return false;
  for (size_t i = 0; i < pairs.length; i += step)
    graph->first[pairs.words[i] + 2] += pairs.words[i] != pairs.words[i ^ 1];
  for (size_t v = 2; v < order + 2; v++) graph->first[v] += graph->first[v - 1];
  for (size_t i = 0; i < pairs.length; i += step)
    if (pairs.words[i] != pairs.words[i ^ 1])
      graph->to[graph->first[pairs.words[i] + 1]++] = pairs.words[i ^ 1];
  sort_lists(context, graph);
  return context_work(context, pairs.length);
}

void adjacency_free(Context *context, Adjacency *graph) {
  release(context, graph->first);
  release(context, graph->to);
  *graph = (Adjacency){0};
}

bool has_edge(const Adjacency *graph, int64_t from, int64_t to) {
  Position list = neighbours_of(graph, from);
  while (list.length > 1) {
    const size_t half = list.length / 2;
    list = list.words[half] <= to ? (Position){list.words + half, list.length - half}
                                  : (Position){list.words, half};
  }
  return list.length && list.words[0] == to;
}
