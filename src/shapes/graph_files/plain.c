/* The edge list of the first release. Stored certificates are read so, and it must never change. */
#include "base/tidy.h"
#include "shapes/graph_files/readings.h"

#include <ctype.h>
#include <string.h>

static const char SEPARATORS[] = " \t,;", ENDS_OF_A_NAME[] = " \t,;\n";

typedef struct {
  const char *text;
  size_t length;
} Name;

bool is_dashed_pair(const char *name, size_t length) {
  const char *dash = memchr(name + 1, '-', length - 1);
  return dash && (dash == name + 1 || isdigit((unsigned char)dash[-1]) || dash[1] == '-' || dash[1] == '>');
}

static bool is_word(Name name, const char *word) { return equals_in_any_case(name.text, name.length, word); }

/* These would be read as vertices, and silently change the game. */
static void refuse_lookalikes(Context *context, const Name *names, size_t count, bool is_first) {
  static const char *const HEADINGS[][2] = {
      {"source", "target"}, {"from", "to"}, {"src", "dst"}, {"node1", "node2"}, {"vertex1", "vertex2"}};
  for (size_t i = 0; is_first && count == 2 && i < COUNT_OF(HEADINGS); i++)
    if (is_word(names[0], HEADINGS[i][0]) && is_word(names[1], HEADINGS[i][1]))
      context_fail(context, FAULT_INPUT, "it looks like a heading; put # before it");
  if (strchr("([{", names[0].text[0]) || (count == 1 && is_dashed_pair(names[0].text, names[0].length)))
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

void plain_read(Context *context, NamedGraph *graph, const Source *source) {
  const char *text = source->text;
  for (size_t line = 1; *text && context_work(context, 1); line++, text = strchr(text, '\n') + 1) {
    Name names[2] = {{text, 0}, {text, 0}};
    const size_t count = read_names(context, text, names);
    if (count > 0) refuse_lookalikes(context, names, count, graph->names.count == 0);
    const int64_t u = count > 0 ? graph_add_vertex(context, graph, names[0].text, names[0].length) : 0;
    if (count > 1)
      graph_add_edge(context, graph, u, graph_add_vertex(context, graph, names[1].text, names[1].length));
    context_locate(context, "line %zu: ", line);
  }
}
