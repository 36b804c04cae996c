#include "harness.h"

#include <string.h>

#define GRAPH SCRATCH "graph.txt"

static const char *value_of_question(const char *question) {
  const Run result = run(format("%s --value --json", question));
  if (result.exit != 0) fail_msg("%s: %s", question, result.err);
  const char *value = strstr(result.out, "\"value\":");
  return format("%.*s", (int)strcspn(value, ","), value);
}

static const char *value_of_graph(const char *text, const char *options) {
  return value_of_question(format("place --graph '%s' %s", write_file(GRAPH, text), options));
}

TEST(a_path_in_any_order_is_dawsons_chess) {
  for (int64_t length = 1; length <= 200; length += 1 + length / 8) {
    int64_t order[200] = {0};
    for (int64_t i = 0; i < length; i++) {
      const int64_t other = random_between(0, i);
      order[i] = order[other];
      order[other] = i;
    }
    const char *text = "";
    for (int64_t i = 0; i < length; i++)
      text = order[i] ? format("%sv%" PRId64 " v%" PRId64 "\n", text, order[i] - i % 2, order[i] - 1 + i % 2)
                      : format("%sv0\n", text);
    assert_string_equal(value_of_graph(text, ""), value_of_question(format("octal 0.137 %" PRId64, length)));
  }
}

TEST(random_graphs_agree_with_plain) {
  for (size_t i = 0; i < 150; i++) {
    char text[256] = "";
    for (int64_t edges = random_between(1, 18); edges > 0; edges--) {
      const int64_t u = random_between(0, 9);
      (void)snprintf(text + strlen(text), 8, "%c %c\n", (char)('a' + u),
                     (char)('a' + random_between(u + 1, 10)));
    }
    assert_string_equal(value_of_graph(text, ""), value_of_graph(text, "--method plain"));
    assert_string_equal(value_of_graph(text, "--misere"), value_of_graph(text, "--misere --method plain"));
  }
}

TEST(an_edge_list_is_read_as_people_save_it) {
  static const char *const FORMS[] = {
      "a b\nb c\nd", "\357\273\277a,b\r\n\r\nb, c\r\nd,\r\n", "# a path\n\ta\tb  # first\nc b\nb a\nd\n",
      "\"a\";\"b\"\r\"b\";\"c\"\r\"d\";\"\"", "Source,Target\nNew York,b\nb,c\nd,"};
  for (size_t i = 0; i < COUNT_OF(FORMS); i++)
    assert_string_equal(value_of_graph(FORMS[i], ""), "\"value\":3");
  static const Case BAD[] = {{"a b\na b 3", "line 2: '3' is a third name"},
                             {"\na a", "line 2: it joins"},

                             {"1-2", "line 1: write an edge"},
                             {"(1, 2)", "write an edge"}};
  for (size_t i = 0; i < COUNT_OF(BAD); i++)
    expect(format("place --graph '%s'", write_file(GRAPH, BAD[i].words)), 2, BAD[i].text);
}

TEST(a_graph_is_found_beside_its_batch_file) {
  write_file(GRAPH, "a b");
  write_file(SCRATCH "batch.txt", "place --graph graph_test-graph.txt");
  expect("batch '" SCRATCH "batch.txt' --winner", 0, "first");
}

RUN_TESTS(T(a_path_in_any_order_is_dawsons_chess), T(random_graphs_agree_with_plain),
          T(an_edge_list_is_read_as_people_save_it), T(a_graph_is_found_beside_its_batch_file))
