/* Edge lists as contests set them: first the count of vertices, and perhaps that of edges. */
#include "shapes/graph_files/readings.h"

typedef struct {
  int64_t vertices, edges; /* -1 where it is not given. */
  size_t rows;
} Counts;

/* The count of edges may have a line of its own. */
static Counts read_counts(const Sheet *sheet) {
  const Row *rows = sheet->rows.items;
  if (sheet->rows.count == 0 || rows[0].count > 2 || count_at(sheet, rows, rows[0].count - 1) < 0)
    return (Counts){-1, -1, 0};
  const int64_t vertices = count_at(sheet, rows, 0), below = (int64_t)sheet->rows.count - 2;
  if (rows[0].count == 2) return (Counts){vertices, count_at(sheet, rows, 1), 1};
  if (below > 0 && rows[1].count == 1 && count_at(sheet, &rows[1], 0) == below)
    return (Counts){vertices, below, 2};
  return (Counts){vertices, -1, 1};
}

/* How many names are met only in the first cells. */
static size_t names_only_in(const Sheet *sheet, size_t cells) {
  const Cell *cell = sheet->cells.items;
  const GraphEntry *entries = sheet->entries.items;
  if (cells == 2 && cell[0].entry == cell[1].entry) return entries[0].uses == 2;
  return (size_t)(entries[0].uses == 1) + (cells == 2 && entries[1].uses == 1);
}

bool has_counts(const Sheet *sheet) {
  const Counts counts = read_counts(sheet);
  if (counts.vertices < 1 || counts.rows == sheet->rows.count) return false;
  int64_t pairs = 0;
  for (size_t i = counts.rows; i < sheet->rows.count; i++) pairs += sheet->rows.items[i].count > 1;
  const size_t unused = names_only_in(sheet, counts.edges < 0 ? 1 : 2);
  const int64_t named = (int64_t)(sheet->entries.count - unused);
  if (named > counts.vertices || pairs == 0) return false;
  if (counts.edges < 0) return sheet->rows.items[1].count > 1 && (unused > 0 || named < counts.vertices);
  return pairs == counts.edges || (pairs % 2 == 0 && pairs / 2 == counts.edges && named == counts.vertices);
}

void counted_read(Context *context, NamedGraph *graph, const Source *source) {
  const Sheet *sheet = &source->sheet;
  const Counts counts = read_counts(sheet);
  if (counts.vertices < 0) {
    context_fail(context, FAULT_INPUT, "it does not begin with the counts of vertices and edges, as in: 4 3");
    return;
  }
  csv_add_rows(context, graph, sheet, counts.rows);
  if (!context_ok(context)) return;
  const size_t lines = sheet->rows.count - counts.rows;
  if ((int64_t)graph->names.count > counts.vertices)
    context_fail(context, FAULT_INPUT, "it counts %" PRId64 " vertices, but %zu are named; mend the count",
                 counts.vertices, graph->names.count);
  if (counts.edges >= 0 && counts.edges != (int64_t)lines && counts.edges != (int64_t)graph->edges)
    context_fail(context, FAULT_INPUT, "it counts %" PRId64 " edges, but %zu follow; mend the count",
                 counts.edges, graph->edges);
  graph_fill(context, graph, graph_vertex(context, graph, "0", 1) < 0, counts.vertices);
  context_locate(context, "line %zu: ", sheet->rows.items[0].line);
}
