/* Games that loop are solved backwards from their ends. What is never reached so is a draw. It memoizes the
 * payoff and the ending of the position, and of all that can follow it.
 *
 * Positions are settled in the order of their stakes, the greatest first, and then of their remoteness. So
 * the first option that is good for the mover is the best and the quickest, and where all are bad the last is
 * the least bad and the slowest. */
#include "engine/internal.h"
typedef struct {
  int64_t payoff;
  uint64_t remoteness;
  size_t unsettled; /* How many options are. 0 once the position itself is settled. */
  size_t last_arc;  /* Of those that lead here, plus 1. */
} Vertex;

typedef struct {
  size_t from, previous;
  bool again;
} Arc;

typedef struct {
  Engine *engine;
  Context *context;
  Instance *instance;
  Measure payoffs, endings;
  Expander expander;
  Parts positions;
  Table numbers;
  VECTOR(Vertex) vertices;
  VECTOR(Arc) arcs;
  VECTOR(size_t) queue; /* A binary heap. */
  size_t expanding;
} GameGraph;

static bool comes_first(const GameGraph *graph, size_t a, size_t b) {
  const Vertex *x = &graph->vertices.items[a], *y = &graph->vertices.items[b];
  return magnitude(x->payoff) != magnitude(y->payoff) ? magnitude(x->payoff) > magnitude(y->payoff)
                                                      : x->remoteness < y->remoteness;
}

static void settle(GameGraph *graph, size_t vertex, int64_t payoff, uint64_t remoteness) {
  graph->vertices.items[vertex] = (Vertex){payoff, remoteness, 0, graph->vertices.items[vertex].last_arc};
  if (payoff == 0 || !VECTOR_PUSH(graph->context, &graph->queue, vertex)) return;
  size_t *heap = graph->queue.items, hole = graph->queue.count - 1;
  for (; hole > 0 && comes_first(graph, vertex, heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = vertex;
}

static size_t take_first(GameGraph *graph) {
  size_t *heap = graph->queue.items, hole = 0;
  const size_t first = heap[0], count = --graph->queue.count, last = heap[count];
  for (size_t child = 1; child < count; hole = child, child = 2 * hole + 1) {
    child += child + 1 < count && comes_first(graph, heap[child + 1], heap[child]);
    if (!comes_first(graph, heap[child], last)) break;
    heap[hole] = heap[child];
  }
  heap[hole] = last;
  return first;
}

/* Its number plus 1, or 0 after a fault. */
static size_t vertex_of(GameGraph *graph, Position position) {
  const uint64_t found = table_get(&graph->numbers, position);
  if (found) return (size_t)found;
  return parts_add(graph->context, &graph->positions, graph->instance, position.words, position.length) &&
                 VECTOR_PUSH(graph->context, &graph->vertices, (Vertex){0}) &&
                 table_put(graph->context, &graph->numbers, position, graph->vertices.count)
             ? graph->vertices.count
             : 0;
}

static bool take_option(const Move *move, void *user) {
  GameGraph *graph = user;
  const size_t to = vertex_of(graph, image_of(graph->engine, graph->instance, parts_at(move->parts, 0)));
  if (!to || !VECTOR_PUSH(graph->context, &graph->arcs,
                          (Arc){graph->expanding, graph->vertices.items[to - 1].last_arc, move->again}))
    return false;
  graph->vertices.items[to - 1].last_arc = graph->arcs.count;
  graph->vertices.items[graph->expanding].unsettled++;
  return true;
}

static void add_options(GameGraph *graph, size_t vertex) {
  const Position position = parts_at(&graph->positions, vertex);
  const Facts payoff = plan_recall(graph->engine, graph->instance, position, graph->payoffs);
  if (payoff) {
    const Facts ending = plan_recall(graph->engine, graph->instance, position, graph->endings);
    settle(graph, vertex, to_payoff(value_of(payoff)), ending_remoteness(value_of(ending)));
    return;
  }
  graph->expanding = vertex;
  expand(graph->engine, &graph->expander, graph->instance, position, take_option, graph);
  if (graph->vertices.items[vertex].unsettled == 0)
    settle(graph, vertex, to_payoff(measure_fold(graph->payoffs, &(Words){0}, &graph->expander.room.sink)),
           0);
}

static void settle_parents(GameGraph *graph, Vertex child) {
  for (size_t next = child.last_arc; next && context_work(graph->context, 1);
       next = graph->arcs.items[next - 1].previous) {
    const Arc arc = graph->arcs.items[next - 1];
    Vertex *parent = &graph->vertices.items[arc.from];
    const int64_t worth = arc.again ? child.payoff : -child.payoff;
    if (parent->unsettled > 0 && (worth > 0 || --parent->unsettled == 0))
      settle(graph, arc.from, worth, child.remoteness + 1);
  }
}

/* The ending goes first, so that a payoff in the memo always has one. */
static void keep(GameGraph *graph, size_t index) {
  const Vertex vertex = graph->vertices.items[index];
  const Position position = parts_at(&graph->positions, index);
  const uint64_t ending = vertex.payoff > 0   ? WON_NOW - vertex.remoteness
                          : vertex.payoff < 0 ? vertex.remoteness
                                              : DRAWN;
  memoize(graph->engine, graph->instance, position, graph->endings, exactly(ending));
  memoize(graph->engine, graph->instance, position, graph->payoffs, exactly(from_payoff(vertex.payoff)));
}

void retrograde(Engine *engine, Instance *instance, Position position, bool misere) {
  Context *context = engine->context;
  GameGraph graph = {engine, context, instance, payoff_measure(misere), .endings = ending_measure(misere)};
  if (plan_recall(engine, instance, position, graph.payoffs)) return;
  vertex_of(&graph, position);
  for (size_t i = 0; i < graph.vertices.count && context_ok(context); i++) add_options(&graph, i);
  while (graph.queue.count && context_ok(context))
    settle_parents(&graph, graph.vertices.items[take_first(&graph)]);
  for (size_t i = 0; i < graph.vertices.count && context_work(context, 1); i++) keep(&graph, i);
  expander_free(context, &graph.expander);
  parts_free(context, &graph.positions);
  table_free(context, &graph.numbers);
  VECTOR_FREE(context, &graph.vertices);
  VECTOR_FREE(context, &graph.arcs);
  VECTOR_FREE(context, &graph.queue);
}
