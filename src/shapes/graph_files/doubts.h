/* What else a file that was read may have meant. A graph keeps the first doubt that it is given. */
#ifndef DOUBTS_H
#define DOUBTS_H

#include "shapes/graph_files/readings.h"

void doubt(Context *context, NamedGraph *graph, const char *format, ...) SOLVE_PRINTF(3, 4);

/* For rows that were all read as vertices and edges: whether the first are counts or a heading. */
void doubt_top(Context *context, NamedGraph *graph, const Sheet *sheet);

/* Whether this row, the first that was read, stands apart from the rest as a heading would. */
void doubt_apart(Context *context, NamedGraph *graph, const Sheet *sheet, size_t index);

/* For a heading that was left out: whether more than a heading was. */
void doubt_heading(Context *context, NamedGraph *graph, const Sheet *sheet);

/* Whether some edge was lost, or some name is not what it seems. */
void doubt_names(Context *context, NamedGraph *graph, const Source *source);

/* Whether two vertices are one name in two spellings. */
void doubt_twins(Context *context, NamedGraph *graph);

#endif
