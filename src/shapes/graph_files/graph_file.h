/* Graphs as users write them. The text of a file is UTF-8, tidied, with each line ended by one \n. */
#ifndef GRAPH_FILE_H
#define GRAPH_FILE_H

#include "base/table.h"
#include "base/text.h"

#define GRAPH_FORMATS "plain, csv, headed, counted, dimacs or graph6"

/* All zeros is an empty one. */
typedef struct {
  Words pairs;                /* As a position: see shapes/graph.h. */
  Words arcs;                 /* Its edges, each way round that they were given. */
  VECTOR(const char *) names; /* Each is one word. */
  size_t edges;
  Text doubt;         /* Empty, or sentences for standard error: what else the file may have meant. */
  const char *format; /* The reading that gives this graph; "plain" wherever that one does. */
  Table by_name, by_squeezed_name, by_edge;
  Words key;
  Arena arena;
} NamedGraph;

/* Reads graph `number`, from 1. `format` is one of GRAPH_FORMATS, or NULL to work it out. A fault names the
 * line where it can. The graph is to be freed either way. */
bool graph_read(Context *context, NamedGraph *graph, const char *text, const char *format, int64_t number);
void graph_free(Context *context, NamedGraph *graph);

/* The graph on a set of numbers, with an edge from a to b where the expression holds. */
bool graph_of_rule(Context *context, NamedGraph *graph, const char *vertices, const char *edge);

/* How many graphs the text holds. At least 1, so that graph_read gets to say what is wrong. */
size_t graph_count(const char *text, const char *format);

/* Appends where in a graph6 text each graph begins. That line alone is a text of one graph. */
bool graph6_starts(Context *context, const char *text, Words *starts);

/* -1 if there is none of that name. A space in the file's name may be kept, left out or written as _. */
int64_t graph_vertex(Context *context, NamedGraph *graph, const char *name, size_t length);

#endif
