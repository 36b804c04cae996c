#include "shapes/graph_files/doubts.h"

#include "shapes/graph_files/numeral.h"

#include <ctype.h>
#include <string.h>

void doubt(Context *context, NamedGraph *graph, const char *format, ...) {
  if (graph->doubt.count > 0) return;
  va_list arguments;
  va_start(arguments, format);
  text_vprint(context, &graph->doubt, format, arguments);
  va_end(arguments);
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
  /* A heading shares no name with the edges below it. Nor, mostly, does a count of them. */
  bool is_apart = numbers_in(sheet, top) == 0 ||
                  (top->count == 1 && count_at(sheet, top, 0) == (int64_t)sheet->rows.count - 1);
  for (size_t i = 0; i < top->count; i++) is_apart &= entry_at(sheet, top, i)->uses == 1;
  if (is_apart)
    doubt(context, graph,
          "Line %zu was read as %s, though no other line has '%.*s'. If it is a heading, a title or a count, "
          "put # before it or add --format headed.",
          top->line, top->count > 1 ? "an edge" : "a vertex", QUOTED, entry_at(sheet, top, 0)->text);
}

void doubt_heading(Context *context, NamedGraph *graph, const Sheet *sheet) {
  const Heading heading = heading_find(sheet);
  if (heading.labels && heading.labels->count > 2)
    doubt(context, graph,
          "Only the columns '%.*s' and '%.*s' were read. Delete the others if they do not matter.", QUOTED,
          entry_at(sheet, heading.labels, heading.ends[0])->text, QUOTED,
          entry_at(sheet, heading.labels, heading.ends[1])->text);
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
  const Entry *entry = entry_at(sheet, row, 0);
  if (!is_vertex(context, graph, entry->text)) return;
  const char *signs = graph->edges > 0 ? "|:;, " : "|:;, =/-~>&+";
  const char *sign = strpbrk(entry->text + 1, signs);
  if (sign && sign[1] && entry->uses == 1 && !cell_at(sheet, row, 0)->is_quoted)
    doubt(context, graph,
          "%s'%.*s' on line %zu was read as one vertex. If it is an edge, part its names as on other lines, "
          "or begin the file with the line 'sep=%c'.",
          graph->edges > 0 ? "" : "No edge was read: ", QUOTED, entry->text, row->line, *sign);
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
      const Entry *entry = entry_at(sheet, row, j);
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

/* As 'b c' is, where b and c are vertices. */
static bool is_made_of_vertices(Context *context, NamedGraph *graph, const char *name) {
  if (!strchr(name, ' ') || !is_vertex(context, graph, name)) return false;
  for (size_t length; *name; name += length + (name[length] == ' ')) {
    length = strcspn(name, " ");
    if (graph_vertex(context, graph, name, length) < 0) return false;
  }
  return true;
}

static void doubt_odd_name(Context *context, NamedGraph *graph, const char *name) {
  static const char *const NOTHINGS[] = {"NaN",  "nan",  "NA",   "N/A", "n/a",
                                         "NULL", "null", "None", "inf", "-"};
  for (size_t i = 0; i < COUNT_OF(NOTHINGS); i++)
    if (!strcmp(name, NOTHINGS[i]) && is_vertex(context, graph, name))
      doubt(context, graph, "'%s' was read as a vertex. If it stands for a missing value, delete it.", name);
  const bool has_markup =
      strchr(name, '\033') || strstr(name, "</") || strstr(name, "&nbsp") || !strncmp(name, "**", 2);
  if (has_markup && is_vertex(context, graph, name))
    doubt(context, graph,
          "A name holds colour codes, HTML or Markdown, which were read as part of it. Delete them, or it "
          "will not match the same name without them.");
  if (is_made_of_vertices(context, graph, name))
    doubt(context, graph,
          "'%.*s' was read as one name, though each of its words is a vertex. If it is an adjacency list, "
          "write one edge a line.",
          QUOTED, name);
}

/* Equal for one number in two spellings, and for one word in two cases. Short names, as a and A, may well
 * differ by case alone. */
static bool twin_key(Context *context, Words *key, const char *name) {
  Numeral numeral = {0};
  key->count = 0;
  if (numeral_read(name, &numeral))
    return words_append(context, key,
                        (Position){(const int64_t[]){-1, (int64_t)numeral.digits, numeral.exponent}, 3});
  const size_t length = strlen(name);
  if (length < 3 || !words_append_text(context, key, name, length)) return false;
  unsigned char *letters = (unsigned char *)(key->items + 1);
  for (size_t i = 0; i < length; i++) letters[i] = (unsigned char)tolower(letters[i]);
  return true;
}

static void doubt_twins(Context *context, NamedGraph *graph) {
  Table seen = {0};
  bool has_accented = false, has_accent = false;
  for (size_t i = 0; i < graph->names.count && context_work(context, 1); i++) {
    const char *name = graph->names.items[i];
    /* The first bytes of accented Latin letters, and of accents that follow their letters. */
    has_accented |= strpbrk(name, "\xC3\xC4\xC5") != NULL;
    has_accent |= strchr(name, '\xCC') != NULL;
    if (!twin_key(context, &graph->key, name)) continue;
    const uint64_t twin = table_get(&seen, words_view(&graph->key));
    if (twin)
      doubt(context, graph, "'%.*s' and '%.*s' were read as two vertices. If they are one, write them alike.",
            QUOTED, graph->names.items[twin - 1], QUOTED, name);
    table_put(context, &seen, words_view(&graph->key), i + 1);
  }
  table_free(context, &seen);
  if (has_accented && has_accent)
    doubt(context, graph,
          "Its accents are stored in two ways, so names that look alike may be two vertices. Save it in "
          "Unicode's form NFC.");
}

void doubt_names(Context *context, NamedGraph *graph, const Source *source) {
  const Sheet *sheet = &source->sheet;
  doubt_errors(context, graph, source->text);
  for (size_t i = 0; i < sheet->rows.count && context_work(context, 1); i++)
    if (sheet->rows.items[i].count == 1) doubt_lone_name(context, graph, sheet, &sheet->rows.items[i]);
  if (graph->edges == 0)
    doubt(context, graph,
          "No edge was read, as no line has two names. Write one edge 'u v' a line, or name the format with "
          "--format: " GRAPH_FORMATS ".");
  doubt_twins(context, graph);
  for (size_t i = 0; i < sheet->entries.count && context_work(context, 1); i++)
    doubt_odd_name(context, graph, sheet->entries.items[i].text);
  doubt_stray_word(context, graph, sheet);
}
