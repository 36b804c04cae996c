/* DIMACS: 'p edge VERTICES EDGES', then 'e U V' for each edge, from 1. The PACE challenges omit the e. */
#include "base/arithmetic.h"
#include "shapes/graph_files/lines.h"
#include "shapes/graph_files/readings.h"

#include <ctype.h>
#include <string.h>

static bool has_tag(const GraphLine *line, char tag) {
  return line->text[0] == tag && strchr(" \t\n", line->text[1]);
}

static bool next_statement(GraphLine *line) {
  while (line_next(line))
    if (line->text[0] != 'c') return true;
  return false;
}

/* Gives what follows the two numbers, or NULL. One that is too long to read is INT64_MAX. */
static const char *read_pair(const char *text, int64_t pair[2]) {
  for (size_t i = 0; i < 2; i++) {
    text = past_blanks(text);
    if (!isdigit((unsigned char)*text)) return NULL;
    if (!read_number(&text, &pair[i])) pair[i] = INT64_MAX;
    text += strspn(text, "0123456789");
  }
  return past_blanks(text);
}

/* The counts on a line 'p KIND ...'. */
static const char *past_kind(const GraphLine *line) {
  const char *kind = past_blanks(line->text + 1);
  return kind + strcspn(kind, " \t\n");
}

bool is_dimacs(const char *text) {
  GraphLine line = {.next = text};
  if (!next_statement(&line) || !has_tag(&line, 'p') || !isalpha((unsigned char)*past_blanks(line.text + 1)))
    return false;
  const char *counts = past_blanks(past_kind(&line));
  return isdigit((unsigned char)*counts) && strchr(" \t", counts[strcspn(counts, " \t,;\n")]);
}

static void read_problem(Context *context, NamedGraph *graph, const GraphLine *line, int64_t counts[2]) {
  const char *end = has_tag(line, 'p') ? read_pair(past_kind(line), counts) : NULL;
  if (!end || *end != '\n')
    context_fail(context, FAULT_INPUT,
                 "DIMACS begins with 'p edge VERTICES EDGES', both in plain digits, and at most %d vertices "
                 "(the limit)",
                 MOST_DECLARED);
  else if (past_word(past_blanks(line->text + 1), "cnf"))
    context_fail(context, FAULT_INPUT, "it is a DIMACS formula, not a graph; write one edge 'u v' a line");
  graph_fill(context, graph, 1, counts[0]);
}

static void read_edge(Context *context, NamedGraph *graph, const GraphLine *line) {
  int64_t ends[2] = {0};
  const char *end = read_pair(line->text + (has_tag(line, 'e') || has_tag(line, 'a')), ends);
  if (has_tag(line, 'n') || (end && isdigit((unsigned char)end[*end == '-'])))
    context_fail(context, FAULT_INPUT,
                 "it is DIMACS with weights, which the game does not use; keep only the p line and 'e U V'");
  else if (!end || !(*end == '\n' || begins_comment(end)))
    context_fail(context, FAULT_INPUT, "DIMACS writes an edge as 'e U V', with two numbers");
  else if (minimum(ends[0], ends[1]) < 1 || maximum(ends[0], ends[1]) > (int64_t)graph->names.count)
    context_fail(context, FAULT_INPUT,
                 "DIMACS numbers these vertices from 1 to %zu; mend the edge or the p line",
                 graph->names.count);
  graph_add_edge(context, graph, ends[0] - 1, ends[1] - 1);
}

void dimacs_read(Context *context, NamedGraph *graph, const Source *source) {
  GraphLine line = {.next = source->text};
  int64_t counts[2] = {0}, lines = 0;
  if (!next_statement(&line)) return;
  read_problem(context, graph, &line, counts);
  for (; context_ok(context) && next_statement(&line); lines++) read_edge(context, graph, &line);
  context_locate(context, "line %zu: ", line.number);
  /* Published files count an edge once or twice, however often they list it. */
  const int64_t edges = (int64_t)graph->edges;
  if (counts[1] != lines && counts[1] != edges && counts[1] != 2 * edges)
    context_fail(context, FAULT_INPUT,
                 "its DIMACS p line counts %" PRId64
                 " edges, but %zu follow; mend the count, or see whether the file was cut short",
                 counts[1], graph->edges);
}
