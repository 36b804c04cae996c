#include "shapes/graph_files/named_graph.h"

#include <stdio.h>
#include <string.h>

/* In by_squeezed_name, for two names that differ only in where their spaces are. */
static const uint64_t SEVERAL = UINT64_MAX;

void graph_free(Context *context, NamedGraph *graph) {
  VECTOR_FREE(context, &graph->pairs);
  VECTOR_FREE(context, &graph->arcs);
  VECTOR_FREE(context, &graph->names);
  VECTOR_FREE(context, &graph->doubt);
  VECTOR_FREE(context, &graph->key);
  table_free(context, &graph->by_name);
  table_free(context, &graph->by_squeezed_name);
  table_free(context, &graph->by_edge);
  arena_free(context, &graph->arena);
  *graph = (NamedGraph){0};
}

static bool set_key(Context *context, NamedGraph *graph, const char *name, size_t length) {
  graph->key.count = 0;
  return words_append_text(context, &graph->key, name, length);
}

int64_t graph_vertex(Context *context, NamedGraph *graph, const char *name, size_t length) {
  if (!set_key(context, graph, name, length)) return -1;
  uint64_t found = table_get(&graph->by_name, words_view(&graph->key));
  if (!found) found = table_get(&graph->by_squeezed_name, words_view(&graph->key));
  return found == SEVERAL ? -1 : (int64_t)found - 1;
}

int64_t graph_add_vertex(Context *context, NamedGraph *graph, const char *name, size_t length) {
  const int64_t found = graph_vertex(context, graph, name, length), next = (int64_t)graph->names.count;
  if (found >= 0 || !context_ok(context)) return found;
  (void)(VECTOR_PUSH(context, &graph->names, arena_string(context, &graph->arena, name, length)) &&
         table_put(context, &graph->by_name, words_view(&graph->key), graph->names.count) &&
         words_append(context, &graph->pairs, (Position){(const int64_t[]){next, next}, 2}));
  return next;
}

void graph_add_edge(Context *context, NamedGraph *graph, int64_t u, int64_t v) {
  const Position edge = {(const int64_t[]){u < v ? u : v, u < v ? v : u}, 2};
  const uint64_t ways = table_get(&graph->by_edge, edge), way = u < v ? 1 : 2;
  if (!context_work(context, 1) || ways & way) return;
  if (u == v)
    context_fail(context, FAULT_INPUT, "it joins '%.*s' to itself; write a lone vertex once", QUOTED,
                 graph->names.items[u]);
  else if (table_put(context, &graph->by_edge, edge, ways | way) &&
           words_append(context, &graph->arcs, (Position){(const int64_t[]){u, v}, 2}) && !ways)
    graph->edges += words_append(context, &graph->pairs, edge);
}

void graph_fill(Context *context, NamedGraph *graph, int64_t first, int64_t order) {
  if (order > MOST_DECLARED)
    context_fail(context, FAULT_INPUT, "the count of vertices is past the limit of %d", MOST_DECLARED);
  for (int64_t number = first; (int64_t)graph->names.count < order && context_work(context, 1); number++) {
    char name[sizeof "-9223372036854775808"];
    graph_add_vertex(context, graph, name, (size_t)snprintf(name, sizeof name, "%" PRId64, number));
  }
}

static void join_words(Context *context, NamedGraph *graph, size_t vertex) {
  const char *name = graph->names.items[vertex];
  const size_t length = strlen(name);
  char *joined = arena_string(context, &graph->arena, name, length);
  if (!joined) return;
  size_t kept = 0;
  for (size_t i = 0; i < length; i++)
    if (name[i] != ' ') joined[kept++] = name[i];
  if (!set_key(context, graph, joined, kept)) return;
  const bool is_taken = table_get(&graph->by_squeezed_name, words_view(&graph->key));
  table_put(context, &graph->by_squeezed_name, words_view(&graph->key), is_taken ? SEVERAL : vertex + 1);
  for (size_t i = 0; i < length; i++) joined[i] = (char)(name[i] == ' ' ? '_' : name[i]);
  if (!set_key(context, graph, joined, length)) return;
  if (table_get(&graph->by_name, words_view(&graph->key)))
    context_fail(context, FAULT_INPUT,
                 "'%.*s' and another name would both be the move '%.*s'; rename one of them", QUOTED, name,
                 QUOTED, joined);
  table_put(context, &graph->by_name, words_view(&graph->key), vertex + 1);
  graph->names.items[vertex] = joined;
}

bool graph_finish(Context *context, NamedGraph *graph) {
  table_free(context, &graph->by_edge);
  if (graph->names.count == 0)
    context_fail(context, FAULT_INPUT, "it names no vertex; write one edge 'u v' a line");
  for (size_t i = 0; i < graph->names.count && context_work(context, 1); i++)
    if (strchr(graph->names.items[i], ' ')) join_words(context, graph, i);
  return context_ok(context);
}

bool graph_equals(const NamedGraph *a, const NamedGraph *b) {
  if (position_compare(words_view(&a->pairs), words_view(&b->pairs)) != 0) return false;
  for (size_t i = 0; i < a->names.count; i++)
    if (strcmp(a->names.items[i], b->names.items[i]) != 0) return false;
  return true;
}
