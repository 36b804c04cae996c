#include "harness.h"

#include <stdlib.h>
#include <string.h>

#define DRAWING SCRATCH "drawing.svg"

/* Tags nest, and text holds nothing that XML forbids. */
static void check_well_formed(const char *xml) {
  const char *open[16] = {""};
  size_t depth = 0;
  for (const char *at = xml; *at; at++) {
    assert_true(*at != '>' && *at != '"' && (*at != '&' || at[1] == '#') &&
                ((unsigned char)*at >= ' ' || *at == '\n'));
    if (*at != '<') continue;
    const char *name = at + 1 + (at[1] == '/');
    at += strcspn(at, ">");
    if (name[-1] == '/')
      assert_true(depth > 0 && !strncmp(open[--depth % COUNT_OF(open)], name, (size_t)(at - name)));
    else if (at[-1] != '/')
      open[depth++ % COUNT_OF(open)] = name;
  }
  assert_int_equal(depth, 0);
}

TEST(every_drawing_is_well_formed) {
  write_file(SCRATCH "graph", "<a> b&c\nb&c it's\nit's q\"\n");
  write_file(SCRATCH "loops", "ground ground L\nground a R\na ground E\na a L\n");
  static const Case DRAWN[] = {{"cuts --board 5x5 --notch 1 --after a1-NE", "the cut"},
                               {"chomp --board 3x4", "poison"},
                               {"place --piece king --board 3x3", "taken by"},
                               {"queens --board 8x8", "piece O"},
                               {"hackenbush LRR EL", "either player"},
                               {"hackenbush LLR", "the pale edges fall"},
                               {"hackenbush --graph examples/house.edges --after 1", "the pale edges fall"},
                               {"hackenbush --graph '" SCRATCH "loops'", ">4<"},
                               {"nim 3 4", "value is 7"},
                               {"wythoff 0..20 0..20 --summary", "second player wins"},
                               {"octal 0.77 0.. --value", ">value<"},
                               {"rules examples/rules/hex.rules", "changed by"},
                               {"rules examples/rules/put-or-take.rules 0..9", "a draw"},
                               {"place --graph '" SCRATCH "graph'", "&#60;a&#62;"}};
  for (size_t i = 0; i < COUNT_OF(DRAWN); i++) {
    const char *line = format("'<&\"\001': %s --svg '" DRAWING "'", DRAWN[i].words);
    assert_int_equal(run_with_input("batch -", line, strlen(line)).exit, 0);
    char *xml = read_file(DRAWING);
    check_well_formed(xml);
    if (!strstr(xml, DRAWN[i].text)) fail_msg("%s lacks %s", DRAWN[i].words, DRAWN[i].text);
    free(xml);
  }
  EXPECT_ALL(2, {"nim 0..1 0..1 0..1 --svg x", "one range or two"},
             {"nim 1 --svg no/such/folder", "cannot write"});
}

TEST(the_readme_shows_a_true_picture) {
  expect("wythoff 0..40 0..40 --summary --svg '" DRAWING "'", 0, "");
  char *drawn = read_file(DRAWING), *shown = read_file("docs/wythoff.svg");
  assert_string_equal(drawn, shown);
  free(drawn);
  free(shown);
}

static const char *answers_to(const char *lines) {
  return format("%s", run_with_input("batch - --winner", lines, strlen(lines)).out);
}

TEST(pasted_text_reads_as_clean_text) {
  assert_string_equal(
      answers_to(u8"3\u00D74: Solve Chomp\u00A0\u2013board 3\u00D74 \u2014after B2 \u2013claim \u2018rows "
                 u8"\u2264 cols \u2212 1\u2019\nHOTEL --cap=3 \u2013rooms=17\ncram --board 2X2"),
      u8"3\u00D74: first\nfirst\nsecond\n");
  write_file(
      SCRATCH "pasted",
      u8"Position n\nMove n \u2013k for k in 1\u20263 if k \u2260 2\u00D71 says \u201Ctake {k}\u201D\n");
  expect("rules '" SCRATCH "pasted' 3 --all-moves", 0, "0 (take 3)");
  const char *const titled = "Hotel problems\nnim 1\n";
  assert_non_null(strstr(run_with_input("batch -", titled, strlen(titled)).err, "put # before it"));
}

RUN_TESTS(T(every_drawing_is_well_formed), T(the_readme_shows_a_true_picture),
          T(pasted_text_reads_as_clean_text))
