/* Edge lists as spreadsheets and libraries write them: a name may be quoted, or hold spaces. */
#include "shapes/graph_files/readings.h"

#include <string.h>

static bool is_sign(const char *name) {
  return !name[strspn(name, "-<>=:|~")] || !strcmp(name, u8"\u2192") || !strcmp(name, u8"\u2194");
}

/* As in (1, 2) and 1-2, which must not pass for names. */
static bool is_edge_in_signs(const Sheet *sheet, const Cell *cells, size_t count) {
  const char *name = sheet->entries.items[cells[0].entry].text;
  if (count > 2 && is_sign(sheet->entries.items[cells[1].entry].text)) return true;
  if (cells[0].is_quoted) return false;
  return (strchr("([{", *name) && !strpbrk(name, ")]}")) ||
         (count == 1 && (is_dashed_pair(name, strlen(name)) || strstr(name, " - ")));
}

static void refuse_third(Context *context, const Sheet *sheet, const GraphEntry *third) {
  const char *cause = third->is_number ? "as in a file with weights or an adjacency list"
                      : *sheet->separator
                          ? "as in a table with more columns or an adjacency list"
                          : "as in a table with more columns, an adjacency list or a name with spaces";
  context_fail(context, FAULT_INPUT, "'%.*s' is a third name, %s; write one edge 'u v' a line, with no %s",
               QUOTED, third->text, cause,
               third->is_number ? "weight" : "other column, and quote a name that holds a separator");
}

void csv_add_cells(Context *context, NamedGraph *graph, const Sheet *sheet, const Row *row, const Cell *cells,
                   size_t count) {
  if (row->has_open_quote)
    context_fail(context, FAULT_INPUT,
                 "a quote is not closed on its line; close it, and keep line breaks out of names");
  if (count > 0 && is_edge_in_signs(sheet, cells, count))
    context_fail(context, FAULT_INPUT, "write an edge as two names with a space between, as in: 1 2");
  if (count > 2) refuse_third(context, sheet, &sheet->entries.items[cells[2].entry]);
  if (row->data && (row->data[1] != '}' || count != 2))
    context_fail(
        context, FAULT_INPUT,
        "it has networkx's weights or other data in {...}; save it with write_edgelist(G, FILE, data=False)");
  int64_t ends[2] = {0};
  for (size_t i = 0; i < count && i < COUNT_OF(ends); i++) {
    const char *name = sheet->entries.items[cells[i].entry].text;
    ends[i] = graph_add_vertex(context, graph, name, strlen(name));
  }
  if (count == 2) graph_add_edge(context, graph, ends[0], ends[1]);
  context_locate(context, "line %zu: ", row->line);
}

void csv_add_rows(Context *context, NamedGraph *graph, const Sheet *sheet, size_t first) {
  for (size_t i = first; i < sheet->rows.count && context_work(context, 1); i++) {
    const Row *row = &sheet->rows.items[i];
    csv_add_cells(context, graph, sheet, row, cell_at(sheet, row, 0), row->count);
  }
}

void csv_read(Context *context, NamedGraph *graph, const Source *source) {
  csv_add_rows(context, graph, &source->sheet, 0);
}
