/* nauty's graph6: a graph a line. Each letter holds six bits: first of the order, and then of the upper
 * triangle of the matrix, column by column. */
#include "shapes/graph_files/lines.h"
#include "shapes/graph_files/readings.h"

#include <string.h>

static const char HEADER[] = ">>graph6<<";
enum { ZERO = '?', LONG_ORDER = '~', BITS = 6 };

static bool next_graph(GraphLine *line) {
  while (line_next(line)) {
    const size_t header = past_word(line->text, HEADER) ? strlen(HEADER) : 0;
    line->text += header;
    line->length -= header;
    if (line->length > 0) return true;
  }
  return false;
}

/* Gives the triangle, or NULL unless the line is graph6 to its last bit. Few names are. */
static const char *read_order(const GraphLine *line, int64_t *order) {
  const char *text = line->text;
  for (size_t i = 0; i < line->length; i++)
    if (text[i] < ZERO || text[i] > LONG_ORDER) return NULL;
  const size_t start = *text == LONG_ORDER ? 4 : 1;
  if (line->length < start) return NULL;
  *order = 0;
  for (size_t i = start > 1; i < start; i++) *order = *order << BITS | (text[i] - ZERO);
  const int64_t spare = (int64_t)(line->length - start) * BITS - *order * (*order - 1) / 2;
  const bool fits = spare >= 0 && spare < BITS && (text[line->length - 1] - ZERO) % (1 << spare) == 0;
  return fits && *order > 0 ? text + start : NULL;
}

bool is_graph6(const char *text) {
  GraphLine line = {.next = text}, first = line;
  if (!line_next(&first)) return false;
  if (past_word(first.text, HEADER)) return true;
  int64_t order = 0;
  while (next_graph(&line))
    if (!read_order(&line, &order)) return false;
  return true;
}

size_t graph6_count(const char *text) {
  size_t count = 0;
  for (GraphLine line = {.next = text}; next_graph(&line);) count++;
  return count;
}

bool graph6_starts(Context *context, const char *text, Words *starts) {
  for (GraphLine line = {.next = text}; next_graph(&line);)
    if (!VECTOR_PUSH(context, starts, line.text - text)) return false;
  return true;
}

void graph6_read(Context *context, NamedGraph *graph, const Source *source) {
  GraphLine line = {.next = source->text};
  int64_t passed = 0;
  do {
    if (!next_graph(&line)) return;
  } while (++passed < source->number);
  int64_t order = 0;
  const char *triangle = read_order(&line, &order);
  if (!triangle) {
    context_fail(context, FAULT_INPUT,
                 "line %zu: it is not the graph6 of a graph with vertices; copy the whole line again",
                 line.number);
    return;
  }
  graph_fill(context, graph, 0, order);
  for (int64_t v = 1, bit = 0; v < order && context_work(context, (uint64_t)v); v++)
    for (int64_t u = 0; u < v; u++, bit++)
      if ((triangle[bit / BITS] - ZERO) >> (BITS - 1 - bit % BITS) & 1) graph_add_edge(context, graph, u, v);
}
