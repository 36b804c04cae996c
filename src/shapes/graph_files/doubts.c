#include "shapes/graph_files/doubts.h"

#include <string.h>

void doubt(Context *context, NamedGraph *graph, const char *format, ...) {
  if (graph->doubt.count > 0) return;
  va_list arguments;
  va_start(arguments, format);
  text_vprint(context, &graph->doubt, format, arguments);
  va_end(arguments);
}

/* A heading shares no name with the edges below it. Nor, mostly, does a count of them. */
void doubt_apart(Context *context, NamedGraph *graph, const Sheet *sheet, size_t index) {
  if (index + 1 >= sheet->rows.count) return;
  const Row *row = &sheet->rows.items[index];
  bool is_apart = numbers_in(sheet, row) == 0 ||
                  (row->count == 1 && count_at(sheet, row, 0) == (int64_t)(sheet->rows.count - index - 1));
  for (size_t i = 0; i < row->count; i++) is_apart &= entry_at(sheet, row, i)->uses == 1;
  if (is_apart)
    doubt(context, graph,
          "Line %zu was read as part of the graph, though no other line has '%.*s'. If it is a heading, a "
          "title or a count, put # before it%s.",
          row->line, QUOTED, entry_at(sheet, row, 0)->text, index == 0 ? " or add --format headed" : "");
}

void doubt_top(Context *context, NamedGraph *graph, const Sheet *sheet) {
  if (sheet->rows.count < 2 || graph->edges == 0) return;
  const Row *top = sheet->rows.items;
  const Heading heading = heading_find(sheet);
  if (has_counts(sheet))
    doubt(context, graph, "Line %zu was read as %s. If it counts the vertices%s, add --format counted.",
          top->line, top->count > 1 ? "an edge" : "a vertex", top->count > 1 ? " and edges" : "");
  if (heading.labels || heading.rows > 1)
    doubt(context, graph,
          "Every line was read as part of the graph. If a heading ends at line %zu, add --format headed.",
          top[heading.rows - 1].line);
}

void doubt_heading(Context *context, NamedGraph *graph, const Sheet *sheet) {
  const Heading heading = heading_find(sheet);
  if (heading.labels && heading.labels->count > 2)
    doubt(context, graph,
          "Only the columns '%.*s' and '%.*s' were read. Delete the others if they do not matter.", QUOTED,
          entry_at(sheet, heading.labels, heading.ends[0])->text, QUOTED,
          entry_at(sheet, heading.labels, heading.ends[1])->text);
  if (!heading.labels) doubt_apart(context, graph, sheet, heading.rows);
  if (heading.rows > 1 && heading.labels != sheet->rows.items)
    doubt(context, graph,
          "All down to line %zu was left out as a title and a heading. If it is part of the graph, add "
          "--format csv.",
          sheet->rows.items[heading.rows - 1].line);
}

/* A spreadsheet's errors begin as comments do. */
static void doubt_errors(Context *context, NamedGraph *graph, const char *text) {
  static const char *const ERRORS[] = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"};
  for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
    if (strstr(text, ERRORS[i]))
      doubt(context, graph,
            "It holds the spreadsheet error %s, so an edge may be lost. Put the vertex's name in that cell.",
            ERRORS[i]);
}

static bool is_vertex(Context *context, NamedGraph *graph, const char *name) {
  return graph_vertex(context, graph, name, strlen(name)) >= 0;
}

static void doubt_lone_name(Context *context, NamedGraph *graph, const Sheet *sheet, const Row *row) {
  const GraphEntry *entry = entry_at(sheet, row, 0);
  if (!is_vertex(context, graph, entry->text)) return;
  const bool is_bare = !cell_at(sheet, row, 0)->is_quoted;
  const char *sign = strpbrk(entry->text + 1, graph->edges > 0 ? "|:;, " : "|:;,=/-~>&+");
  if (sign && is_bare && graph->edges == 0)
    doubt(context, graph,
          "No edge was read, and '%.*s' is one vertex. If it is an edge, write a space for each %c, or put a "
          "line 'sep=%c' first.",
          QUOTED, entry->text, *sign, *sign);
  if (sign && is_bare && entry->uses == 1)
    doubt(
        context, graph,
        "'%.*s' on line %zu was read as one vertex. If it is an edge, part its names as on the other lines.",
        QUOTED, entry->text, row->line);
  if (cell_at(sheet, row, 0)->column > 0 && graph->edges > 0)
    doubt(context, graph,
          "Line %zu has an empty first cell, so '%.*s' was read as a vertex alone. If it is an edge, fill "
          "the cell.",
          row->line, QUOTED, entry->text);
}

/* One row of words among rows of numbers. */
static void doubt_stray_word(Context *context, NamedGraph *graph, const Sheet *sheet) {
  const char *word = NULL;
  size_t line = 0, rows_of_numbers = 0;
  for (size_t i = 0; i < sheet->rows.count; i++) {
    const Row *row = &sheet->rows.items[i];
    rows_of_numbers += numbers_in(sheet, row) > 1;
    for (size_t j = 0; j < row->count && line != row->line; j++) {
      const GraphEntry *entry = entry_at(sheet, row, j);
      if (entry->is_number || !is_vertex(context, graph, entry->text)) continue;
      if (word) return;
      word = entry->text;
      line = row->line;
    }
  }
  if (word && rows_of_numbers > 0)
    doubt(context, graph,
          "'%.*s' on line %zu was read as a vertex, though the other lines hold only numbers. If it is a "
          "note or a slip, mend the line or put # before it.",
          QUOTED, word, line);
}

/* As 'b c' and 'b 0.5' are, where b and c are vertices. */
static bool is_made_of_vertices(Context *context, NamedGraph *graph, const char *name) {
  if (!strchr(name, ' ') || !is_vertex(context, graph, name)) return false;
  for (const char *word = name; *word; word += *word == ' ') {
    const size_t length = strcspn(word, " ");
    const bool is_weight = word > name && strspn(word, "0123456789.") == length;
    if (!is_weight && graph_vertex(context, graph, word, length) < 0) return false;
    word += length;
  }
  return true;
}

/* As in 'a b,3' on every line. */
static void doubt_weights(Context *context, NamedGraph *graph, const Sheet *sheet) {
  for (size_t i = 0; i < sheet->rows.count; i++) {
    const Row *row = &sheet->rows.items[i];
    if (row->count != 2 || cell_at(sheet, row, 0)->is_quoted || !strchr(entry_at(sheet, row, 0)->text, ' ') ||
        !entry_at(sheet, row, 1)->is_number)
      return;
  }
  doubt(context, graph,
        "Each line was read as an edge from a name with spaces to a number. If the numbers are weights, "
        "delete them.");
}

static void doubt_odd_name(Context *context, NamedGraph *graph, const GraphEntry *entry) {
  static const char *const NOTHINGS[] = {"NaN",  "nan",  "NA",   "N/A", "n/a",
                                         "NULL", "null", "None", "inf", "-"};
  const char *name = entry->text;
  for (size_t i = 0; i < COUNT_OF(NOTHINGS); i++)
    if (!strcmp(name, NOTHINGS[i]) && is_vertex(context, graph, name))
      doubt(context, graph, "'%s' was read as a vertex. If it stands for a missing value, delete it.", name);
  const bool has_markup =
      strchr(name, '\033') || strstr(name, "</") || strstr(name, "&nbsp") || !strncmp(name, "**", 2);
  if (has_markup && is_vertex(context, graph, name))
    doubt(context, graph,
          "A name holds colour codes, HTML or Markdown, which were read as part of it. Delete them, or it "
          "will not match the same name without them.");
  if (entry->is_number && strchr(name, ' ') && is_vertex(context, graph, name))
    doubt(context, graph,
          "'%.*s' was read as one number. If it is two, delete the weights or other columns beside them.",
          QUOTED, name);
  if (is_made_of_vertices(context, graph, name))
    doubt(context, graph,
          "'%.*s' was read as one name, though it begins with another. If it holds a weight or several "
          "neighbours, write one edge a line, with no weight.",
          QUOTED, name);
}

void doubt_names(Context *context, NamedGraph *graph, const Source *source) {
  const Sheet *sheet = &source->sheet;
  doubt_errors(context, graph, source->text);
  for (size_t i = 0; i < sheet->rows.count && context_work(context, 1); i++) {
    const Row *row = &sheet->rows.items[i];
    if (row->has_open_quote)
      doubt(context, graph,
            "A quote is not closed on line %zu, and was read as part of a name. Close it, and keep line "
            "breaks out of names.",
            row->line);
    if (row->count == 1) doubt_lone_name(context, graph, sheet, row);
  }
  if (graph->edges == 0)
    doubt(context, graph,
          "No edge was read, as no line has two names. Write one edge 'u v' a line, or name the format with "
          "--format: " GRAPH_FORMATS ".");
  doubt_twins(context, graph);
  for (size_t i = 0; i < sheet->entries.count && context_work(context, 1); i++)
    doubt_odd_name(context, graph, &sheet->entries.items[i]);
  doubt_stray_word(context, graph, sheet);
  doubt_weights(context, graph, sheet);
}
