/* A graph as lists of neighbours, and what is sought in one. Its vertices are 0 to order - 1. */
#ifndef ADJACENCY_H
#define ADJACENCY_H

#include "base/words.h"

/* All zeros is an empty one. */
typedef struct {
  size_t order;
  int64_t *first; /* The neighbours of v are from first[v] to first[v + 1]. */
  int64_t *to;    /* Each list ascends, and has no repeat. */
} Adjacency;

enum { NO_VERTEX = -1 };

/* From pairs of vertices. A vertex paired with itself has no edge by that. It is to be freed either way. */
bool adjacency_make(Context *context, Adjacency *graph, size_t order, Position pairs, bool is_directed);
void adjacency_free(Context *context, Adjacency *graph);

static inline Position neighbours_of(const Adjacency *graph, int64_t v) {
  return (Position){graph->to + graph->first[v], (size_t)(graph->first[v + 1] - graph->first[v])};
}

bool has_edge(const Adjacency *graph, int64_t from, int64_t to);

/* The rest are for the undirected graph on the vertices that are present. Each array has an entry a vertex.
 */

/* involution.c: finds a symmetry that is its own inverse, and carries no vertex to itself or to a neighbour.
 */
bool find_involution(Context *context, const Adjacency *graph, const bool *is_present, int64_t *image);

/* matching.c. Gallai and Edmonds sort the vertices into those that some largest matching misses, their other
 * neighbours, and the rest. */
typedef enum { ALWAYS_MATCHED, MAY_BE_MISSED, IN_THE_BARRIER } Role;

/* Finds a largest matching. It misses `spared`, which is NO_VERTEX or one that may be missed. */
bool find_matching(Context *context, const Adjacency *graph, const bool *is_present, int64_t spared,
                   int64_t *mate, uint8_t *roles);

#endif
