/* Lemma 6, on a graph: the pairs carry each vertex and each edge to another, and no pair is joined. Where a
 * move takes an edge, a lone vertex needs no pair. */
#include "check/argument.h"
#include "shapes/graph.h"

bool symmetry_holds(const Certificate *certificate, const Structure *structure, Position position) {
  Context *context = certificate->context;
  const size_t order = structure->graph ? graph_order(position) : 0;
  int64_t *images = allocate(context, order, sizeof *images);
  Table present = {0};
  bool holds = structure->graph && images && read_pairs(certificate, order, images);
  for (size_t i = 0; holds && i < position.length; i += 2)
    holds = table_put(context, &present, (Position){position.words + i, 2}, 1);
  for (size_t i = 0; holds && i < position.length && context_work(context, 1); i += 2) {
    const int64_t u = position.words[i], v = position.words[i + 1];
    const int64_t image[] = {minimum(images[u], images[v]), maximum(images[u], images[v])};
    holds = (u == v && structure->graph == TAKES_EDGE) ||
            (images[u] != v && table_get(&present, (Position){image, 2}));
  }
  table_free(context, &present);
  release(context, images);
  return holds;
}
