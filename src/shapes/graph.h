/* Graphs. As a position, a graph is pairs of vertices, numbered from 0: (v, v) for each vertex that is
 * there, and (u, v) for each edge. */
#ifndef GRAPH_H
#define GRAPH_H

#include "base/table.h"
#include "base/text.h"
#include "shapes/groups.h"

/* A graph as a user wrote it. All zeros is an empty one. */
typedef struct {
  Words pairs;
  VECTOR(const char *) names;
  Table by_name;
  Words key;
  Arena arena;
} NamedGraph;

/* Reads an edge list: on each line, one vertex or two. A fault names the line. */
bool graph_read(Context *context, NamedGraph *graph, const char *text);
void graph_free(Context *context, NamedGraph *graph);

/* -1 if there is none of that name. */
int64_t graph_vertex(Context *context, NamedGraph *graph, const char *name, size_t length);

/* One more than the greatest vertex. */
size_t graph_order(Position graph);

/* Appends the connected components to the splitter's parts. Each is renumbered by its structure, so that
 * isomorphic ones nearly always come out equal. Where they do not, that costs only time. */
void graph_split(const Splitter *splitter, Position graph);

#endif
