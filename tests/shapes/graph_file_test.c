#include "harness.h"

#include "shapes/graph_files/graph_file.h"

#include <string.h>

/* `graph` is the reading and then the lone vertices and edges. `doubt` is NULL where there must be none. */
typedef struct {
  const char *text, *format, *graph, *doubt;
} Sample;

static const Sample READ[] = {
    {"# note\na b\nb,c // more\n\tc;a\nd\n", NULL, "plain a-b b-c a-c d", NULL},
    {"source a\na target\nsource target\n", NULL, "plain source-a a-target source-target", NULL},
    {"1 2\n2 3\n#\n3 4\n", NULL, "plain 1-2 2-3 3-4", NULL},
    {"3\n1 2\n2 3\n", NULL, "plain 1-2 3-2", NULL},
    {"a A\nA B\n", "CSV", "plain a-A A-B", NULL},
    {"left right\n1 2\n", NULL, "headed 1-2", NULL},
    {"Roads of 1999,\n,\n1,2\n", NULL, "headed 1-2", NULL},
    {"The roads of the town\n1 2\n", NULL, "headed 1-2", NULL},
    {"Node 1\tNode 2\n1\t2\n", NULL, "headed 1-2", NULL},
    {"TO ; From\n-;-\nx;y\n", NULL, "headed x-y", NULL},
    {",source_id,target_id\n0,x,y\n1,z,\n", NULL, "headed x-y z", NULL},
    {"src\t\tdst\nx\ty\nsrc\t\tdst\ny\tz\n", NULL, "headed x-y y-z", NULL},
    {"who whom\nx y\ny z\n", "headed", "headed x-y y-z", NULL},
    {"sep=|\nx, y|z\n", NULL, "csv x,_y-z", NULL},
    {"```csv\n1,2\n```\n", NULL, "csv 1-2", NULL},
    {"Elm Row , Room #2 # note\nRoom  #2,\"The \"\"Inn\"\"\"\n", NULL,
     "csv Elm_Row-Room_#2 Room_#2-The_\"Inn\"", NULL},
    {"\"Elm Row\" x\nx y\n", NULL, "csv Elm_Row-x x-y", NULL},
    {"x y {}\ny z {}\n", NULL, "csv x-y y-z", NULL},
    {"4 2\n1 2\n2 4\n", "counted", "counted 1-2 2-4 3", NULL},
    {"3\n1\n0 1\n", "counted", "counted 0-1 2", NULL},
    {"c note\np edge 4 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n", NULL, "dimacs 1-2 2-3 4", NULL},
    {"p tw 2 1\n1 2\n", NULL, "dimacs 1-2", NULL},
    {"DQc\n", NULL, "graph6 0-2 1-3 0-4 3-4", NULL},
    {">>graph6<<B_\n", NULL, "graph6 0-1 2", NULL},
    {"u v\n1 2\n", "plain", "plain u-v 1-2", NULL},
    {"B_\n", "plain", "plain B_", NULL},

    {"3 2\n1 2\n1 3\n", NULL, "plain 3-2 2-1 3-1", "--format counted"},
    {"3 3\n1 2\n2 3\n3 1\n", NULL, "counted 1-2 2-3 1-3", "counts"},
    {"x,y 2\ny,z 3\n", NULL, "csv x-y_2 y-z_3", "weight"},
    {"x y,2\n", NULL, "csv x_y-2", "weights"},
    {"x y\n1\n2\n", NULL, "plain x-y 1 2", "--format headed"},
    {"\"x\ny\",z\n", NULL, "plain y\"-z \"x", "not closed on line 1"},
    {"1|2\n", NULL, "plain 1|2", "sep=|"},
    {"x y\ny z\nz:x\n", NULL, "plain x-y y-z z:x", "'z:x' on line 3"},
    {"Ann\nBob\n", NULL, "plain Ann Bob", "No edge"},
    {"1: 2\n", NULL, "plain 1:-2", "adjacency list"},
    {"1 x\n2 y\n#\n1 2\n", NULL, "plain 1-x 2-y 1-2", "TGF"},
    {"3 2\n2\n1 3\n2\n", NULL, "plain 3-2 3-1", "METIS"},
    {"1 20.0\n2E+01 1\n", NULL, "plain 1-20.0 1-2E+01", "'20.0' and '2E+01'"},
    {u8"x Zo\u00EB\nx zoe.\n", NULL, u8"plain x-Zo\u00EB x-zoe.", "write them alike"},
    {"who whom\nx y\n", NULL, "plain who-whom x-y", "--format headed"},
    {"Roads\nwho whom\nx y\n", "headed", "headed who-whom x-y", "Line 2"},
    {"a b\nb c\n1 2\n", NULL, "plain a-b b-c 1-2", "--format headed"},
    {"Roads,\nu,v\n1,2\n", NULL, "headed 1-2", "line 2 was left out"},
    {"note,source,target\nold,x,y\n", NULL, "headed x-y", "Only the columns"},
    {"x,y\ny,z\nElm Row,\n", NULL, "plain x-y y-z Elm-Row", "--format csv"},
    {"1,2\n#REF!,3\n", NULL, "plain 1-2", "#REF!"},
    {"1,2\n,3\n", NULL, "plain 1-2 3", "empty first cell"},
    {"1,2\nNaN,2\n", NULL, "plain 1-2 2-NaN", "missing value"},
    {"1 2\nTotal 1\n", NULL, "plain 1-2 1-Total", "'Total' on line 2"},
    {"x y\ny **x**\n", NULL, "plain x-y y-**x**", "Markdown"}};

static const Case REFUSED[] = {
    {"", "names no vertex"},
    {"source,target\n", "below its heading"},
    {"u,v\n1,2\n2,2\n", "line 3: it joins '2'"},
    {"1,2 0.5\n", "weights"},
    {"x y {'weight': 2}\n", "weights"},
    {"Source,Target,Weight\nx,y,1\n", "weights"},
    {"source,target\nx,y,z\n", "line 2: 'z' is a third name"},
    {"\"Elm\nRow\",z\n", "line 1: a quote is not closed"},
    {"x y,z\nz,x_y\n", "both be the move 'x_y'"},
    {"1 - 2\n", "write an edge"},
    {"p edge 1000000000000000 0\n", "limit of 100000"},
    {"p edge 99999999999999999999999 0\n", "limit of 100000"},
    {"p edge 2 1\ne 0 1\n", "line 2: DIMACS numbers"},
    {"p edge 3 3\ne 1 2\n", "cut short"},
    {"p sp 2 1\na 1 2 7\n", "weights"},
    {"e 1 2\n", "DIMACS without"},
    {">>graph6<<DQ\n", "line 1: it is not the graph6"},
    {"Creator \"x\"\ngraph\n[\n node [ id 1 ]\n]\n", "GML"},
    {"<?xml version=\"1.0\"?>\n<graphml>\n</graphml>\n", "GraphML"},
    {"strict digraph G\n{\nx->y\n}\n", "Graphviz DOT"},
    {"*Vertices 2\n*Edges\n1 2\n", "Pajek"},
    {"[\n [1, 2]\n]\n", "JSON"},
    {"[(1, 2)]\n", "Python"},
    {"%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n", "Matrix Market"},
    {"1 Elm Row\n2 Inn\n#\n1 2\n", "TGF"},
    {":An\n", "sparse6"},
    {"&AO\n", "digraph6"},
    {"x 1\ny {}\ny 0\n", "multiline"},
    {"x y z\ny z\nz\n", "like an adjacency list"},
    {"1: 2, 3\n2: 3\n", "like an adjacency list"},
    {",x,y\nx,0,1\ny,1,0\n", "adjacency matrix"},
    {"Graph[{1 <-> 2}]\n", "Mathematica"},
    {"x -- y;\n", "-- or ->"}};

static const char *describe(const NamedGraph *graph) {
  const int64_t *pairs = graph->pairs.items;
  const char *text = graph->format;
  size_t edges = 0;
  for (size_t i = 0; i < graph->pairs.count; i += 2) {
    if (pairs[i] == pairs[i + 1]) continue;
    text = format("%s %s-%s", text, graph->names.items[pairs[i]], graph->names.items[pairs[i + 1]]);
    edges++;
  }
  assert_int_equal(edges, graph->edges);
  for (size_t vertex = 0; vertex < graph->names.count; vertex++) {
    size_t uses = 0;
    for (size_t i = 0; i < graph->pairs.count; i++) uses += pairs[i] == (int64_t)vertex;
    if (uses == 2) text = format("%s %s", text, graph->names.items[vertex]);
  }
  return text;
}

/* The graph and then its doubt after " ? ", or else the fault after "! ". */
static const char *outcome(const char *text, const char *reading, int64_t number) {
  Context context;
  context_init(&context);
  NamedGraph graph = {0};
  const char *result = graph_read(&context, &graph, text, reading, number) ? describe(&graph)
                                                                           : format("! %s", context.message);
  if (graph.doubt.count > 0) result = format("%s ? %s", result, graph.doubt.items);
  graph_free(&context, &graph);
  assert_int_equal(context.memory_used, 0);
  return result;
}

static void expect_outcome(const char *result, const char *start, const char *part) {
  if (strncmp(result, start, strlen(start)) != 0 || !strstr(result, part))
    fail_msg("'%s' is not '%s...%s'", result, start, part);
}

TEST(files_are_read_and_other_readings_are_named) {
  for (const Sample *sample = READ; sample < READ + COUNT_OF(READ); sample++) {
    const char *result = outcome(sample->text, sample->format, 1);
    if (sample->doubt)
      expect_outcome(result, format("%s ? ", sample->graph), sample->doubt);
    else
      assert_string_equal(result, sample->graph);
    const char *reading = format("%.*s", (int)strcspn(sample->graph, " "), sample->graph);
    expect_outcome(outcome(sample->text, reading, 1), sample->graph, "");
    if (!strcmp(reading, "plain")) assert_string_equal(outcome(sample->text, "plain", 1), sample->graph);
    assert_non_null(strstr(GRAPH_FORMATS, reading));
  }
}

TEST(a_refusal_gives_the_true_cause) {
  for (size_t i = 0; i < COUNT_OF(REFUSED); i++)
    expect_outcome(outcome(REFUSED[i].words, NULL, 1), "! ", REFUSED[i].text);
  expect_outcome(outcome("x y\n", "gml", 1), "! ", GRAPH_FORMATS);
  expect_outcome(outcome("from to\nx y\n", "plain", 1), "! ", "line 1: it looks like a heading");
  expect_outcome(outcome("x y\n", "counted", 1), "! ", "does not begin with the counts");
  expect_outcome(outcome("2 2\n1 2\n2 3\n", "counted", 1), "! ", "3 are named");
  expect_outcome(outcome("3 2\n1 2\n", "counted", 1), "! ", "1 follow");
  expect_outcome(outcome("1000000000000000 1\n1 2\n", "counted", 1), "! ", "limit of 100000");
}

TEST(a_graph6_file_holds_a_graph_a_line) {
  static const char TEXT[] = ">>graph6<<A_\n\nBw\n@\n";
  assert_int_equal(graph_count(TEXT, NULL), 3);
  assert_int_equal(graph_count(TEXT, "plain"), 1);
  assert_int_equal(graph_count("Ann\nBob\n", NULL), 1);
  assert_int_equal(graph_count("", "graph6"), 1);
  assert_string_equal(outcome(TEXT, NULL, 2), "graph6 0-1 0-2 1-2");
  assert_string_equal(outcome(TEXT, "graph6", 3), "graph6 0");
  expect_outcome(outcome(TEXT, NULL, 4), "! ", "holds 3 graphs");
  expect_outcome(outcome("x y\n", NULL, 0), "! ", "holds 1 graph,");
}

TEST(graph6_has_a_long_form_for_63_vertices) {
  char letters[326] = "";
  memset(letters, '?', sizeof letters - 1);
  Context context;
  context_init(&context);
  NamedGraph graph = {0};
  assert_true(graph_read(&context, &graph, format("~??~%sG\n", letters), NULL, 1));
  assert_int_equal(graph.names.count, 63);
  assert_int_equal(graph.edges, 1);
  assert_int_equal(graph.pairs.items[graph.pairs.count - 2], 61);
  graph_free(&context, &graph);
}

TEST(a_name_with_spaces_is_found_however_it_is_typed) {
  static const struct {
    const char *name;
    int64_t vertex;
  } NAMES[] = {{"Elm Row", 0}, {"Elm_Row", 0}, {"ElmRow", 0}, {"Elm", -1},
               {"abc", -1},    {"a_bc", 2},    {"xy", 4}};
  Context context;
  context_init(&context);
  NamedGraph graph = {0};
  assert_true(graph_read(&context, &graph, "Elm Row,ab c\na bc,x y\nxy,ab c\n", NULL, 1));
  for (size_t i = 0; i < COUNT_OF(NAMES); i++)
    assert_int_equal(graph_vertex(&context, &graph, NAMES[i].name, strlen(NAMES[i].name)), NAMES[i].vertex);
  graph_free(&context, &graph);
}

static void read_in_ever_more_memory(const char *text, const char *reading) {
  Context context = {.fault = FAULT_MEMORY};
  for (size_t limit = 0; context.fault == FAULT_MEMORY; limit += 16) {
    context_init(&context);
    context.memory_limit = limit;
    NamedGraph graph = {0};
    if (graph_read(&context, &graph, text, reading, 1))
      expect_outcome(outcome(text, reading, 1), describe(&graph), text_string(&graph.doubt));
    graph_free(&context, &graph);
    assert_int_equal(context.memory_used, 0);
  }
}

TEST(short_memory_changes_no_reading_and_leaks_nothing) {
  for (size_t i = 0; i < COUNT_OF(READ); i++) read_in_ever_more_memory(READ[i].text, READ[i].format);
  for (size_t i = 0; i < COUNT_OF(REFUSED); i++) read_in_ever_more_memory(REFUSED[i].words, NULL);
}

RUN_TESTS(T(files_are_read_and_other_readings_are_named), T(a_refusal_gives_the_true_cause),
          T(a_graph6_file_holds_a_graph_a_line), T(graph6_has_a_long_form_for_63_vertices),
          T(a_name_with_spaces_is_found_however_it_is_typed),
          T(short_memory_changes_no_reading_and_leaks_nothing))
