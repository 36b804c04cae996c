/* Edge lists, as people type them and as spreadsheets save them. */
#include "base/tidy.h"
#include "shapes/graph.h"

#include <ctype.h>
#include <string.h>

static const char SEPARATORS[] = " \t,;", ENDS_OF_A_NAME[] = " \t,;\n";

typedef struct {
  const char *text;
  size_t length;
} Name;

void graph_free(Context *context, NamedGraph *graph) {
  VECTOR_FREE(context, &graph->pairs);
  VECTOR_FREE(context, &graph->names);
  VECTOR_FREE(context, &graph->key);
  table_free(context, &graph->by_name);
  arena_free(context, &graph->arena);
}

int64_t graph_vertex(Context *context, NamedGraph *graph, const char *name, size_t length) {
  graph->key.count = 0;
  return words_append_text(context, &graph->key, name, length)
             ? (int64_t)table_get(&graph->by_name, words_view(&graph->key)) - 1
             : -1;
}

static int64_t add_vertex(Context *context, NamedGraph *graph, Name name) {
  const int64_t found = graph_vertex(context, graph, name.text, name.length),
                next = (int64_t)graph->names.count;
  if (found >= 0) return found;
  (void)(VECTOR_PUSH(context, &graph->names, arena_string(context, &graph->arena, name.text, name.length)) &&
         table_put(context, &graph->by_name, words_view(&graph->key), graph->names.count) &&
         words_append(context, &graph->pairs, (Position){(const int64_t[]){next, next}, 2}));
  return next;
}

static void add_edge(Context *context, NamedGraph *graph, Table *edges, int64_t u, int64_t v) {
  const Position edge = {(const int64_t[]){u < v ? u : v, u < v ? v : u}, 2};
  if (u == v) context_fail(context, FAULT_INPUT, "it joins a vertex to itself; write a lone vertex once");
  if (!table_get(edges, edge) && table_put(context, edges, edge, 1))
    words_append(context, &graph->pairs, edge);
}

static bool is_word(Name name, const char *word) { return equals_in_any_case(name.text, name.length, word); }

/* These would be read as vertices, and silently change the game. */
static void refuse_lookalikes(Context *context, const Name *names, size_t count, bool is_first) {
  static const char *const HEADINGS[][2] = {
      {"source", "target"}, {"from", "to"}, {"src", "dst"}, {"node1", "node2"}, {"vertex1", "vertex2"}};
  for (size_t i = 0; is_first && count == 2 && i < COUNT_OF(HEADINGS); i++)
    if (is_word(names[0], HEADINGS[i][0]) && is_word(names[1], HEADINGS[i][1]))
      context_fail(context, FAULT_INPUT, "it looks like a heading; put # before it");
  const char *dash = count == 1 ? memchr(names[0].text + 1, '-', names[0].length - 1) : NULL;
  if (strchr("([{", names[0].text[0]) ||
      (dash &&
       (dash == names[0].text + 1 || isdigit((unsigned char)dash[-1]) || dash[1] == '-' || dash[1] == '>')))
    context_fail(context, FAULT_INPUT, "write an edge as two names with a space between, as in: 1 2");
}

static size_t read_names(Context *context, const char *line, Name names[2]) {
  size_t count = 0;
  for (line += strspn(line, SEPARATORS); !strchr("#%\n", *line) && strncmp(line, "//", 2) != 0;
       line += strspn(line, SEPARATORS)) {
    const Name name = {line, strcspn(line, ENDS_OF_A_NAME)};
    const bool is_quoted = name.length > 2 && line[0] == '"' && line[name.length - 1] == '"';
    if (count == 2)
      return context_fail(
          context, FAULT_INPUT,
          "'%.*s' is a third name; write one edge 'u v' a line, with no weight, or put # before a comment",
          name.length < QUOTED ? (int)name.length : QUOTED, line);
    if (line[0] == '"' && !is_quoted && name.length > 2)
      return context_fail(context, FAULT_INPUT,
                          "a quoted name holds a space or a comma; write each name as one word");
    line += name.length;
    if (!text_equals(name.text, name.length, "\"\""))
      names[count++] = is_quoted ? (Name){name.text + 1, name.length - 2} : name;
  }
  return count;
}

bool graph_read(Context *context, NamedGraph *graph, const char *text) {
  Table edges = {0};
  for (size_t line = 1; *text && context_work(context, 1); line++, text = strchr(text, '\n') + 1) {
    Name names[2] = {{text, 0}, {text, 0}};
    const size_t count = read_names(context, text, names);
    if (count > 0) refuse_lookalikes(context, names, count, graph->names.count == 0);
    const int64_t u = count > 0 ? add_vertex(context, graph, names[0]) : 0;
    if (count > 1) add_edge(context, graph, &edges, u, add_vertex(context, graph, names[1]));
    if (!context_ok(context)) context_locate(context, "line %zu: ", line);
  }
  table_free(context, &edges);
  if (graph->names.count == 0)
    context_fail(context, FAULT_INPUT, "it names no vertex; write one edge 'u v' a line");
  return context_ok(context);
}
