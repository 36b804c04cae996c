/* Chooses the reading. Where `plain` opens a file, only a clear sign of another format overrules it. */
#include "shapes/graph_files/doubts.h"
#include "shapes/graph_files/foreign.h"

#include "base/tidy.h"

#include <string.h>

typedef struct {
  const char *name;
  Reader *read;
  bool needs_sheet;
  bool (*claims)(const char *text);  /* Or NULL, where the text alone does not tell. */
  size_t (*count)(const char *text); /* Or NULL, where a file holds one graph. */
} Reading;

enum { PLAIN, CSV, HEADED, COUNTED };

static const Reading READINGS[] = {[PLAIN] = {"plain", plain_read, false, NULL, NULL},
                                   [CSV] = {"csv", csv_read, true, NULL, NULL},
                                   [HEADED] = {"headed", headed_read, true, NULL, NULL},
                                   [COUNTED] = {"counted", counted_read, true, NULL, NULL},
                                   {"dimacs", dimacs_read, false, is_dimacs, NULL},
                                   {"graph6", graph6_read, false, is_graph6, graph6_count}};

/* The one that is named, or else the one that claims the text. NULL for none. */
static const Reading *find_reading(const char *text, const char *format) {
  for (const Reading *reading = READINGS; reading < READINGS + COUNT_OF(READINGS); reading++)
    if (format ? equals_in_any_case(format, strlen(format), reading->name)
               : reading->claims && reading->claims(text))
      return reading;
  return NULL;
}

static size_t count_graphs(const Reading *reading, const char *text) {
  const size_t count = reading && reading->count ? reading->count(text) : 1;
  return count > 0 ? count : 1;
}

size_t graph_count(const char *text, const char *format) {
  return count_graphs(find_reading(text, format), text);
}

static bool read_as(Context *context, NamedGraph *graph, const Source *source, const Reading *reading) {
  if (!context_ok(context)) return false;
  graph->format = reading->name;
  reading->read(context, graph, source);
  return graph_finish(context, graph);
}

/* Bad input is no fault here, and leaves the graph empty. */
static bool try_as(Context *context, NamedGraph *graph, const Source *source, const Reading *reading) {
  if (!context_ok(context)) return false;
  if (read_as(context, graph, source, reading)) return true;
  if (context->fault == FAULT_INPUT) context_recover(context);
  graph_free(context, graph);
  return false;
}

/* Whether the reading gives this graph too. */
static bool agrees(Context *context, const NamedGraph *graph, const Source *source, const Reading *reading) {
  NamedGraph other = {0};
  const bool is_same = try_as(context, &other, source, reading) && graph_equals(graph, &other);
  graph_free(context, &other);
  return is_same;
}

static void read_and_compare(Context *context, NamedGraph *graph, const Source *source,
                             const Reading *reading) {
  const Reading *plain = &READINGS[PLAIN];
  if (read_as(context, graph, source, reading) && reading->needs_sheet &&
      agrees(context, graph, source, plain))
    graph->format = plain->name;
}

static size_t choose(const Sheet *sheet, bool is_plain) {
  const Heading heading = heading_find(sheet);
  if (heading.is_clear || (heading.labels && !is_plain)) return HEADED;
  if (is_plain) return sheet->is_marked ? CSV : PLAIN;
  /* Equal counts would be a loop as an edge, so they have no other reading. */
  const Row *top = sheet->rows.items;
  return has_counts(sheet) && top->count == 2 && entry_at(sheet, top, 0) == entry_at(sheet, top, 1) ? COUNTED
                                                                                                    : CSV;
}

/* These stand even where the user has named the reading. */
static void doubt_contents(Context *context, NamedGraph *graph, const Source *source,
                           const Reading *reading) {
  doubt_names(context, graph, source);
  if (reading == &READINGS[HEADED]) doubt_heading(context, graph, &source->sheet);
}

static void doubt_choice(Context *context, NamedGraph *graph, const Source *source, size_t choice) {
  const Sheet *sheet = &source->sheet;
  const bool is_whole = choice == PLAIN || choice == CSV;
  if (is_whole) doubt_top(context, graph, sheet);
  doubt_contents(context, graph, source, &READINGS[choice]);
  if (is_whole) doubt_apart(context, graph, sheet, 0);
  /* Only the first doubt is shown, and this one costs a second reading. */
  if (choice == PLAIN && graph->doubt.count == 0 && !agrees(context, graph, source, &READINGS[CSV]))
    doubt(context, graph,
          "Every space was taken to end a name. If a name holds spaces, quotes or a second kind of "
          "separator, add --format csv.");

  if (choice == COUNTED)
    doubt(context, graph,
          "Line %zu was read as the counts of vertices and edges. If it is a loop, delete it.",
          sheet->rows.items[0].line);
}

static void work_out(Context *context, NamedGraph *graph, const Source *source) {
  const bool is_plain = try_as(context, graph, source, &READINGS[PLAIN]);
  const Foreign *foreign = foreign_find(source);
  if (foreign && (foreign->is_certain || !is_plain)) {
    context_fail(context, FAULT_INPUT, "it looks like %s, which is not read; %s", foreign->name,
                 foreign->advice);
    return;
  }
  const size_t choice = choose(&source->sheet, is_plain);
  if (choice != PLAIN) {
    graph_free(context, graph);
    read_and_compare(context, graph, source, &READINGS[choice]);
  }
  if (!context_ok(context)) return;
  if (foreign)
    doubt(context, graph, "It was read as an edge list, but looks like %s. If it is that, %s.", foreign->name,
          foreign->advice);
  doubt_choice(context, graph, source, choice);
}

bool graph_read(Context *context, NamedGraph *graph, const char *text, const char *format, int64_t number) {
  const Reading *reading = find_reading(text, format);
  if (format && !reading)
    return context_fail(context, FAULT_INPUT,
                        "'%.*s' is not a format that is read; --format takes " GRAPH_FORMATS, QUOTED, format);
  const size_t count = count_graphs(reading, text);
  if (number < 1 || (uint64_t)number > count)
    return context_fail(context, FAULT_INPUT, "it holds %zu graph%s, so --nth cannot be %" PRId64, count,
                        count == 1 ? "" : "s", number);
  Source source = {.text = text, .number = number};
  if (!reading) {
    if (sheet_read(context, &source.sheet, text)) work_out(context, graph, &source);
  } else if (!reading->needs_sheet || sheet_read(context, &source.sheet, text)) {
    read_and_compare(context, graph, &source, reading);
    if (reading->needs_sheet && context_ok(context)) doubt_contents(context, graph, &source, reading);
  }
  sheet_free(context, &source.sheet);
  return context_ok(context);
}
