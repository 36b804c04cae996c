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

TEST(every_answer_says_how_large_the_graph_is) {
  write_file(GRAPH, "from,to\n1,2\n2,3\n3,4\n");
  EXPECT_ALL(
      0, {"place --graph '" GRAPH "' --json", "\"vertices\":4,\"edges\":3"},
      {"place --graph '" GRAPH "' --after 1", "Vertices:      4\nEdges:         3\n"},
      {"place --graph '" GRAPH "' + nim 1 + place --graph '" GRAPH "' --json", "\"vertices\":8,\"edges\":6"});
}

TEST(a_second_reading_is_named_on_standard_error) {
  write_file(GRAPH, "5 3\n1 2\n2 3\n3 4\n");
  const Run result = run("place --graph '" GRAPH "' --json");
  assert_true(result.exit == 0 && strstr(result.out, "\"vertices\":5,\"edges\":4") &&
              strstr(result.err, "--format counted"));
  expect("place --graph '" GRAPH "' --format counted --json", 0, "\"vertices\":5,\"edges\":3");
  assert_string_equal(run("place --graph '" GRAPH "' --format plain").err, "");
  expect("play place --graph '" GRAPH "' --first", 0, "--format counted");
  expect("place --piece king --board 2x2 --format plain", 2, "go with --graph");
}

/* An edge, a path of four, and a path of three. */
TEST(several_graphs_are_rows) {
  write_file(GRAPH, "A_\nCh\nBg\n");
  assert_string_equal(run("place --graph '" GRAPH "' --winner").out, "first\nsecond\nfirst\n");
  EXPECT_ALL(0,
             {"place --graph '" GRAPH "' --value --all-moves", "     3   first      2        3      2  1\n"},
             {"place --graph '" GRAPH "' --nth 2 --after 3 --json", "\"winner\":\"first\""},
             {"place --graph '" GRAPH "' --nth 2 + place --graph '" GRAPH "' --nth 1 --options",
              "1:3 (put a piece on vertex 3)"},
             {"place --graph '" GRAPH "' --nth 3 --svg '" SCRATCH "svg'", "Vertices:      3"});
  expect("place --graph '" GRAPH "' --nth 4", 2, "give 1 to 3");
  write_file(GRAPH, ">>graph6<<A_\nCh\nB!\n");
  expect("place --graph '" GRAPH "'", 2, "line 3");
}

TEST(a_certificate_keeps_the_reading_of_its_file) {
  write_file(GRAPH, "u,v\n1,2\n2,3\n3,4\n");
  expect("place --graph '" GRAPH "' --value + nim 0 --proof '" SCRATCH "proof'", 0, "second player wins");
  expect("verify '" SCRATCH "proof'", 0, "--format headed + nim 0");
  expect("place --graph '" GRAPH "' --format plain --proof '" SCRATCH "proof'", 0, "first player wins");
  expect("verify tests/stored/version-1-heading.proof", 0, "the first player wins");
}

RUN_TESTS(T(every_answer_says_how_large_the_graph_is), T(a_second_reading_is_named_on_standard_error),
          T(several_graphs_are_rows), T(a_certificate_keeps_the_reading_of_its_file),
          T(a_path_in_any_order_is_dawsons_chess), T(random_graphs_agree_with_plain),
          T(an_edge_list_is_read_as_people_save_it), T(a_graph_is_found_beside_its_batch_file))
