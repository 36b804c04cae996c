#include "shapes/graph_files/foreign.h"

#include "shapes/graph_files/lines.h"
#include "shapes/graph_files/numeral.h"

#include <string.h>

static const Row *first_row(const Source *source) { return source->sheet.rows.items; }
static const Row *last_row(const Source *source) { return &VECTOR_LAST(&source->sheet.rows); }

static const char *opening(const Source *source, const char *word) {
  return past_word(first_row(source)->text, word);
}

static bool is_next(const char *text, char sign) { return text && text[strspn(text, " \t\n")] == sign; }

/* Looks no further than a quote or a comment. */
static bool row_has(const Row *row, const char *sign) {
  for (const char *text = row->text; !strchr("\"\n", *text) && !begins_comment(text); text++)
    if (strncmp(text, sign, strlen(sign)) == 0) return true;
  return false;
}

/* As neither a title nor one odd name would. */
static bool both_ends_have(const Source *source, const char *sign) {
  return row_has(first_row(source), sign) && row_has(last_row(source), sign);
}

static bool is_xml(const Source *source) {
  return opening(source, "<?xml") || opening(source, "<!--") || opening(source, "<!DOCTYPE");
}

static bool is_graphml(const Source *source) {
  return opening(source, "<graphml") || (is_xml(source) && strstr(source->text, "<graphml"));
}

static bool is_gexf(const Source *source) {
  return opening(source, "<gexf") || (is_xml(source) && strstr(source->text, "<gexf"));
}

static bool is_gml(const Source *source) {
  const Row *row = first_row(source);
  while (row < last_row(source) && (past_word(row->text, "Creator") || past_word(row->text, "Version")))
    row++;
  const char *rest = past_word(row->text, "graph");
  return is_next(rest, '[') && strstr(rest, "node") && row_has(last_row(source), "]");
}

static bool is_dot(const Source *source) {
  const char *text = first_row(source)->text;
  if (past_word(text, "/*") && strstr(text, "*/")) text = strstr(text, "*/") + 2;
  text += strspn(text, " \t\n");
  if (past_word(text, "strict")) text = past_word(text, "strict");
  const char *rest = past_word(text, past_word(text, "di") ? "digraph" : "graph");
  return rest && *rest != '[' && is_next(rest + strcspn(rest, "{\n"), '{') && strchr(rest, '}') &&
         !first_row(source)->data;
}

static bool is_pajek(const Source *source) {
  return opening(source, "*vertices") || opening(source, "*network") || opening(source, "*edges") ||
         opening(source, "*arcs");
}

static bool is_leda(const Source *source) { return opening(source, "LEDA.GRAPH"); }
static bool is_gdf(const Source *source) { return opening(source, "nodedef>"); }

static bool is_ucinet(const Source *source) {
  const char *rest = opening(source, "dl");
  return rest && is_next(past_word(rest + strspn(rest, ", \n"), "n"), '=');
}

static bool is_matrix_market(const Source *source) {
  return past_word(source->text, "%%MatrixMarket") || strstr(source->text, "\n%%MatrixMarket");
}

/* Whether the first line is this mark, and then only the letters that nauty's formats use. */
static bool is_nauty(const Source *source, char mark) {
  const char *text = first_row(source)->text;
  size_t length = 1;
  while (text[length] >= '?' && text[length] <= '~') length++;
  return *text == mark && length > 1 && *past_blanks(text + length) == '\n' &&
         source->sheet.cells.count == source->sheet.rows.count;
}

static bool is_sparse6(const Source *source) {
  return opening(source, ">>sparse6<<") || is_nauty(source, ':');
}
static bool is_digraph6(const Source *source) {
  return opening(source, ">>digraph6<<") || is_nauty(source, '&');
}

static bool is_mathematica(const Source *source) {
  const bool is_wrapped = opening(source, "Graph[") || opening(source, "{");
  return both_ends_have(source, "<->") || row_has(first_row(source), "UndirectedEdge") ||
         row_has(first_row(source), "DirectedEdge") ||
         (is_wrapped && !strchr(source->text, ':') && strstr(source->text, "->")) ||
         opening(source, "Graph[{");
}

static bool is_bracketed(const Source *source) {
  return strchr("([{", *first_row(source)->text) && strpbrk(last_row(source)->text, ")]}");
}

/* Python writes tuples, and keys that are numbers or in single quotes. */
static bool is_json(const Source *source) {
  const char *text = first_row(source)->text, *inside = text + 1 + strspn(text + 1, " \t\n");
  return is_bracketed(source) &&
         ((*text == '{' && *inside == '"') || (*text == '[' && (*inside == '[' || *inside == '{')));
}

static bool has_arrows(const Source *source) {
  return both_ends_have(source, "--") || both_ends_have(source, "->");
}

static bool is_bare_dimacs(const Source *source) {
  const Row *row = last_row(source);
  return past_word(row->text, "e ") && row->count == 3 && numbers_in(&source->sheet, row) == 2 &&
         (opening(source, "e ") || opening(source, "c"));
}

static bool is_markdown(const Source *source) {
  return opening(source, "|") && *last_row(source)->text == '|';
}

/* Each vertex with its label, a line of just #, and then the edges. Without labels it is an edge list. */
static bool is_tgf(const Source *source) {
  const Sheet *sheet = &source->sheet;
  const char *mark = strstr(first_row(source)->text, "\n#\n");
  const Row *row = first_row(source);
  bool has_labels = false;
  if (!mark || last_row(source)->text < mark) return false;
  for (; row->text < mark; row++) has_labels |= row->count > 1;
  const size_t declared = row[-1].first + row[-1].count;
  size_t known = 0;
  for (size_t i = 0; i < declared; i++)
    if (sheet->cells.items[i].entry >= known) known = sheet->cells.items[i].entry + 1;
  for (; row <= last_row(source); row++) {
    if (row->count < 2) return false;
    has_labels |= row->count > 2;
    for (size_t i = 0; i < 2; i++)
      if (cell_at(sheet, row, i)->entry >= known || entry_at(sheet, row, i)->rows_begun <= (i == 0))
        return false;
  }
  return has_labels;
}

/* A vertex and how many neighbours it has, and then a line for each of them. */
static bool is_multiline(const Source *source) {
  const Sheet *sheet = &source->sheet;
  int64_t owed = 0;
  bool has_neighbour = false;
  for (const Row *row = first_row(source); row <= last_row(source); row++) {
    if (row->count != (owed > 0 ? 1U : 2U)) return false;
    if (owed > 0 && entry_at(sheet, row, 0)->rows_begun < 2) return false;
    has_neighbour |= owed > 0;
    owed = owed > 0 ? owed - 1 : count_at(sheet, row, 1);
    if (owed < 0) return false;
  }
  return has_neighbour && owed == 0;
}

static bool is_multiline_with_data(const Source *source) {
  return is_multiline(source) && (strstr(source->text, "{}\n") || strstr(source->text, "{'"));
}

/* The counts, and then the neighbours of each vertex in turn. */
static bool is_metis(const Source *source) {
  const Sheet *sheet = &source->sheet;
  const Row *row = first_row(source);
  return row->count == 2 && sheet->rows.count > 2 &&
         count_at(sheet, row, 0) == (int64_t)sheet->rows.count - 1 && sheet->cells.count % 2 == 0 &&
         count_at(sheet, row, 1) == (int64_t)sheet->cells.count / 2 - 1 &&
         sheet->cells.count != 2 * sheet->rows.count;
}

/* Whether the last rows make a square with zeros on its diagonal, below at most one other row. */
static bool has_square(const Source *source, size_t labels) {
  const Sheet *sheet = &source->sheet;
  const size_t width = last_row(source)->count, side = width - labels;
  if (width < 3 || sheet->rows.count < side || sheet->rows.count > side + 1) return false;
  for (size_t i = 0; i < side; i++) {
    const Row *row = last_row(source) - (side - 1 - i);
    Numeral cell = {0};
    if (row->count != width || !numeral_read(entry_at(sheet, row, labels + i)->text, &cell) || cell.digits)
      return false;
  }
  return true;
}

static bool is_matrix(const Source *source) {
  const size_t side = strspn(last_row(source)->text, "01"), rows = source->sheet.rows.count;
  const bool is_packed = side > 2 && (rows == side || rows == side + 1) &&
                         source->sheet.cells.count == rows && strspn(last_row(source)[-1].text, "01") == side;
  return is_packed || has_square(source, 0) || has_square(source, 1);
}

/* As in '1: 2 3'. A colon in other names too is more likely a part of them. */
static bool has_colons(const Source *source) {
  for (const Row *row = first_row(source); row <= last_row(source); row++) {
    const char *colon = past_blanks(row->text + strcspn(row->text, " \t,;:\"\n"));
    if (*colon != ':' || colon[1 + strcspn(colon + 1, ":\n")] == ':') return false;
  }
  return source->sheet.cells.count > source->sheet.rows.count;
}

/* Each vertex begins one row, and the rows are not all of three cells, as those with weights are. */
static bool is_adjacency_list(const Source *source) {
  const Sheet *sheet = &source->sheet;
  bool is_wide = false, is_ragged = false;
  for (const Row *row = first_row(source); row <= last_row(source); row++) {
    is_wide |= row->count > 2;
    is_ragged |= row->count != first_row(source)->count;
    if (entry_at(sheet, row, 0)->rows_begun > 1) return false;
  }
  return is_wide && (is_ragged || first_row(source)->count > 3) && sheet->entries.count == sheet->rows.count;
}

#define BY_NETWORKX(call)                                                                                    \
  "convert it with networkx: write_edgelist(" call                                                           \
  ", NEW, delimiter=',', data=False), and add a line for each lone vertex"
#define BY_HAND "write one edge 'u v' a line"

static const Foreign FOREIGN[] = {
    {"GraphML", BY_NETWORKX("read_graphml(FILE)"), is_graphml, true},
    {"GEXF", BY_NETWORKX("read_gexf(FILE)"), is_gexf, true},
    {"XML", BY_HAND, is_xml, true},
    {"GML", BY_NETWORKX("read_gml(FILE, label='id')"), is_gml, true},
    {"Graphviz DOT", BY_NETWORKX("nx_pydot.read_dot(FILE)"), is_dot, true},
    {"Pajek", BY_NETWORKX("read_pajek(FILE)"), is_pajek, true},
    {"LEDA", BY_NETWORKX("read_leda(FILE)"), is_leda, true},
    {"GDF", "keep the first two columns of the lines below edgedef>", is_gdf, true},
    {"UCINET DL", BY_HAND, is_ucinet, true},
    {"sparse6", "convert it to graph6 with nauty: copyg -g FILE NEW", is_sparse6, true},
    {"digraph6", "drop the directions with nauty: underlyingg FILE NEW", is_digraph6, true},
    {"networkx's multiline adjacency list", BY_NETWORKX("read_multiline_adjlist(FILE)"),
     is_multiline_with_data, true},
    {"Matrix Market", BY_NETWORKX("Graph(scipy.io.mmread(FILE))"), is_matrix_market, false},
    {"Mathematica's notation", "save it with Export[\"NEW.g6\", graph], or " BY_HAND, is_mathematica, false},
    {"JSON", BY_HAND "; or, for node-link data, " BY_NETWORKX("node_link_graph(json.load(open(FILE)))"),
     is_json, false},
    {"a list in brackets, as Python prints one",
     "write an edge as two names with a space between, one a line", is_bracketed, false},
    {"DIMACS without its p line", "put 'p edge VERTICES EDGES' before the edges", is_bare_dimacs, false},
    {"a Markdown table", "delete the bars and the heading, and " BY_HAND, is_markdown, false},
    {"a list of edges with -- or ->, as in DOT",
     "write an edge as two names with a space between, one a line", has_arrows, false},
    {"TGF (Trivial Graph Format)", "delete the labels, so that a line holds one id or two", is_tgf, false},
    {"an adjacency matrix",
     BY_HAND "; or, for bare numbers between spaces, " BY_NETWORKX("Graph(numpy.loadtxt(FILE))"), is_matrix,
     false},
    {"an adjacency list with colons", BY_HAND ", with no colon", has_colons, false},
    {"an adjacency list", BY_NETWORKX("read_adjlist(FILE)"), is_adjacency_list, false},
    {"a METIS adjacency list", BY_HAND, is_metis, false},
    {"networkx's multiline adjacency list", BY_NETWORKX("read_multiline_adjlist(FILE)"), is_multiline,
     false}};

const Foreign *foreign_find(const Source *source) {
  for (size_t i = 0; source->sheet.rows.count > 0 && i < COUNT_OF(FOREIGN); i++)
    if (FOREIGN[i].matches(source)) return &FOREIGN[i];
  return NULL;
}
