/* Graphs. As a position, a graph is pairs of vertices, numbered from 0: (v, v) for each vertex that is
 * there, and (u, v) for each edge. */
#ifndef GRAPH_H
#define GRAPH_H

#include "shapes/groups.h"

/* One more than the greatest vertex. */
size_t graph_order(Position graph);

/* Appends the connected components to the splitter's parts. Each is renumbered by its structure, so that
 * isomorphic ones nearly always come out equal. Where they do not, that costs only time. */
void graph_split(const Splitter *splitter, Position graph);

#endif
