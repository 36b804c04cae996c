/* Edge lists below a heading or a title. */
#include "shapes/graph_files/lines.h"
#include "shapes/graph_files/readings.h"

#include <ctype.h>
#include <string.h>

enum { MOST_TITLES = 8 };

/* As 'Source' and 'source_id' say source. */
static bool says(const char *cell, const char *label) {
  static const char *const ENDINGS[] = {"", "id", "node", "nodeid", "name", "vertex"};
  const char *rest = past_word(cell, label);
  for (size_t i = 0; rest && i < COUNT_OF(ENDINGS); i++) {
    const char *end = past_word(rest + (*rest == '_'), ENDINGS[i]);
    if (end && !*end) return true;
  }
  return false;
}

/* The row's count where no cell says it. */
static size_t find_label(const Sheet *sheet, const Row *row, const char *label) {
  size_t index = 0;
  while (index < row->count && !says(entry_at(sheet, row, index)->text, label)) index++;
  return index;
}

static bool find_ends(const Sheet *sheet, const Row *row, size_t ends[2]) {
  static const char *const LABELS[][2] = {
      {"source", "target"}, {"from", "to"}, {"src", "dst"}, {"node1", "node2"}, {"vertex1", "vertex2"}};
  for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
    for (size_t end = 0; end < 2; end++) ends[end] = find_label(sheet, row, LABELS[i][end]);
    if (ends[0] < row->count && ends[1] < row->count) return true;
  }
  return false;
}

/* A row of dashes below a heading: a rule, or the units of columns that have none. */
static bool is_rule(const Row *row) { return row->text[strspn(row->text, "-= \t,;\"")] == '\n'; }

/* It may hold a number, but not so that it could be an edge or a list of neighbours, as 'hub 1' could. */
static bool is_title(const Sheet *sheet, const Row *row) {
  const size_t numbers = numbers_in(sheet, row);
  if (row->data) return false;
  if (row->count > 1) return numbers == 0 || row->count - numbers > 1;
  const char *text = entry_at(sheet, row, 0)->text, *space = strchr(text, ' ');
  const bool is_bare_pair =
      space && !strchr(space + 1, ' ') && row->text[strcspn(row->text, "\",;\n")] == '\n';
  return numbers == 0 &&
         !(is_bare_pair && (isdigit((unsigned char)*text) || isdigit((unsigned char)space[1])));
}

/* How many rows of words stand over edges that are all numbers. */
static size_t rows_over_numbers(const Sheet *sheet) {
  const Row *rows = sheet->rows.items;
  size_t titles = 0;
  while (titles < sheet->rows.count && is_title(sheet, &rows[titles])) titles++;
  bool has_edge = false;
  for (size_t i = titles; i < sheet->rows.count; i++) {
    if (numbers_in(sheet, &rows[i]) < rows[i].count) return 0;
    has_edge |= rows[i].count > 1;
  }
  return has_edge && titles <= MOST_TITLES ? titles : 0;
}

/* Whether each row above this one is a single cell that is met nowhere else. */
static bool is_below_titles(const Sheet *sheet, const Row *row) {
  for (const Row *above = sheet->rows.items; above < row; above++)
    if (above->count > 1 || entry_at(sheet, above, 0)->uses > 1 || entry_at(sheet, above, 0)->is_number)
      return false;
  return true;
}

Heading heading_find(const Sheet *sheet) {
  const Row *rows = sheet->rows.items;
  const size_t over_numbers = rows_over_numbers(sheet);
  Heading heading = {.rows = over_numbers ? over_numbers : 1};
  for (size_t i = 0; i < sheet->rows.count && i < MOST_TITLES && !heading.labels; i++) {
    if (!find_ends(sheet, &rows[i], heading.ends)) continue;
    /* A network may well have vertices called source and target, but then they have other edges. */
    const bool is_alone = entry_at(sheet, &rows[i], heading.ends[0])->uses == 1 &&
                          entry_at(sheet, &rows[i], heading.ends[1])->uses == 1;
    if (i > 0 && !is_alone) break;
    heading.labels = &rows[i];
    heading.rows = i + 1;
    heading.is_clear = is_alone && (is_below_titles(sheet, &rows[i]) || over_numbers == i + 1);
  }
  if (!heading.labels && over_numbers) {
    const size_t last = over_numbers - 1 - (over_numbers > 1 && is_rule(&rows[over_numbers - 1]));
    heading.is_clear = last == 0 || (last == 1 && rows[1].count > 1 && is_below_titles(sheet, &rows[1]));
  }
  if (heading.rows < sheet->rows.count && is_rule(&rows[heading.rows])) heading.rows++;
  return heading;
}

/* Adds the cells that lie below source and target. Only a first column of row numbers may lack a label. */
static void add_labelled(Context *context, NamedGraph *graph, const Sheet *sheet, const Heading *heading,
                         const Row *row) {
  const Cell *labels = cell_at(sheet, heading->labels, 0), *cells = cell_at(sheet, row, 0);
  const size_t count = heading->labels->count, last = labels[count - 1].column;
  if (row->count == count && cells[0].entry == labels[0].entry && cells[1].entry == labels[1].entry)
    return; /* Files that were joined together have a heading each. */
  const bool is_aligned =
      labels[0].column <= 1 && last - labels[0].column == count - 1 && cells[row->count - 1].column <= last;
  if (!is_aligned || (count == 2 && row->count <= 2 && labels[0].column == 0)) {
    csv_add_cells(context, graph, sheet, row, cells, row->count);
    return;
  }
  Cell ends[2] = {{0}};
  size_t found = 0;
  for (size_t i = 0; i < row->count; i++)
    if (cells[i].column == labels[heading->ends[0]].column ||
        cells[i].column == labels[heading->ends[1]].column)
      ends[found++] = cells[i];
  csv_add_cells(context, graph, sheet, row, ends, found);
}

void headed_read(Context *context, NamedGraph *graph, const Source *source) {
  const Sheet *sheet = &source->sheet;
  const Heading heading = heading_find(sheet);
  if (sheet->rows.count == heading.rows)
    context_fail(context, FAULT_INPUT, "it names no vertex below its heading; write one edge a line");
  if (!heading.labels) {
    csv_add_rows(context, graph, sheet, heading.rows);
    return;
  }
  if (find_label(sheet, heading.labels, "weight") < heading.labels->count)
    context_fail(context, FAULT_INPUT,
                 "line %zu: it has a column of weights, which the game does not use; delete that column",
                 heading.labels->line);
  for (size_t i = heading.rows; i < sheet->rows.count && context_work(context, 1); i++)
    add_labelled(context, graph, sheet, &heading, &sheet->rows.items[i]);
}
