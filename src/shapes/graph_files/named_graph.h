/* Building a NamedGraph. A failure is left in the context. */
#ifndef NAMED_GRAPH_H
#define NAMED_GRAPH_H

#include "shapes/graph_files/graph_file.h"

/* The most vertices that a count may declare. Others are paid for by the bytes that name them. */
enum { MOST_DECLARED = 100000 };

/* Gives the vertex, which may be there already. */
int64_t graph_add_vertex(Context *context, NamedGraph *graph, const char *name, size_t length);
void graph_add_edge(Context *context, NamedGraph *graph, int64_t u, int64_t v);

/* Adds vertices named by the unused numbers from `first` on, until there are `order` in all. */
void graph_fill(Context *context, NamedGraph *graph, int64_t first, int64_t order);

/* Makes each name one word, and refuses a graph with no vertex. */
bool graph_finish(Context *context, NamedGraph *graph);

bool graph_equals(const NamedGraph *a, const NamedGraph *b);

#endif
