/* A graph on numbers, whose edges are where an expression holds. */
#include "expr/expression.h"
#include "shapes/graph_files/named_graph.h"

#include <string.h>

typedef struct {
  Context *context;
  NamedGraph *graph;
  Words numbers; /* By vertex. */
} Vertices;

static bool add_run(int64_t from, int64_t to, void *user) {
  Vertices *self = user;
  if ((uint64_t)to - (uint64_t)from >= MOST_DECLARED - self->numbers.count)
    return context_fail(self->context, FAULT_LIMIT, "they are past the limit of %d; give fewer",
                        MOST_DECLARED);
  for (int64_t i = 0; i <= to - from && context_work(self->context, 1); i++) {
    char buffer[NUMBER_SIZE];
    const char *name = write_number(from + i, buffer);
    if (graph_add_vertex(self->context, self->graph, name, strlen(name)) == (int64_t)self->numbers.count)
      (void)VECTOR_PUSH(self->context, &self->numbers, from + i);
  }
  return context_ok(self->context);
}

static void list_vertices(Vertices *self, Scope *scope, const char *text) {
  const Set *set = compile_set(scope, text);
  Machine machine;
  if (set && machine_begin(&machine, scope, 0)) {
    set_each(set, &machine, INT64_MIN, INT64_MAX, add_run, self);
    machine_end(&machine);
  }
  if (self->numbers.count == 0)
    context_fail(self->context, FAULT_NO_POSITION, "there is none; give some, as in 1..20");
  context_locate(self->context, "--vertices '%.*s': ", QUOTED, text);
}

static void add_edges(const Vertices *self, Scope *scope, const char *text) {
  const int64_t *numbers = self->numbers.items, order = (int64_t)self->numbers.count;
  const Expression *test =
      scope_define(scope, "a", 0) && scope_define(scope, "b", 1) ? compile_expression(scope, text) : NULL;
  Machine machine;
  if (test && machine_begin(&machine, scope, 2)) {
    for (int64_t u = 0; u < order && context_work(self->context, (uint64_t)order); u++) {
      machine.slots[0] = numbers[u];
      for (int64_t v = 0; v < order && context_ok(self->context); v++) {
        machine.slots[1] = numbers[v];
        if (u != v && evaluate(test, &machine)) graph_add_edge(self->context, self->graph, u, v);
      }
    }
    context_locate(self->context, "where a = %" PRId64 " and b = %" PRId64 ", ", machine.slots[0],
                   machine.slots[1]);
    machine_end(&machine);
  }
  context_locate(self->context, "--edge '%.*s': ", QUOTED, text);
}

bool graph_of_rule(Context *context, NamedGraph *graph, const char *vertices, const char *edge) {
  Scope scope = {.context = context};
  Vertices self = {context, .graph = graph};
  graph->format = "plain";
  list_vertices(&self, &scope, vertices);
  if (context_ok(context)) add_edges(&self, &scope, edge);
  VECTOR_FREE(context, &self.numbers);
  scope_free(&scope);
  return graph_finish(context, graph);
}
