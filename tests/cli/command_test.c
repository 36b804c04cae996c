#include "cli/command.h"
#include "harness.h"

#include <string.h>

static Run batch(const char *options, const char *lines) {
  return run_with_input(format("batch - %s", options), lines, strlen(lines));
}

TEST(json_has_the_promised_keys) {
  assert_string_equal(batch("--json", "hotel-c: hotel --cap 3 --rooms 17").out,
                      "{\"kind\":\"answer\",\"label\":\"hotel-c\",\"question\":\"hotel --cap 3 --rooms "
                      "17\",\"vars\":{\"cap\":3,"
                      "\"rooms\":17},\"winner\":\"first\",\"outcome\":\"N\",\"value\":1,\"game\":\"*\","
                      "\"moves\":[{\"move\":\"1+1\",\"says\":"
                      "\"put two lone guests "
                      "together\"}],\"method\":\"search\"}\n");
  EXPECT_ALL(
      0,
      {"hotel --cap 3 --rooms 1..60 --summary --json",
       "\"before\":[],\"from\":1,\"period\":3,\"cycle\":[\"second\",\"first\",\"second\"],\"checked_to\":60,"
       "\"first\":20,\"second\":40"},
      {"nim 2^53 --json", "\"value\":9007199254740992,"},
      {"nim 2^53+1 --json", "\"value\":\"9007199254740993\""}, {"nim 1 1 --json", "\"moves\":[]"},
      {"nim 9 --options --max-moves 2 --json", "\"truncated\":true"},
      {"nim 1 --options --json", "\"says\":\"take 1 from a pile of 1\",\"winner\":\"first\""});
  expect("nim --json", 2, "{\"kind\":\"error\",\"line\":null,\"exit\":2");
}

TEST(ranges_are_tables_maps_and_csv) {
  EXPECT_ALL(0, {"nim 0..2 --value", "a        0   1   2\nwinner 2nd 1st 1st\nvalue    0   1   2\n"},
             {"wythoff 0..2 0..2", "  0 1 2\n0 # . .\n1 . . #\n2 . # .\n"},
             {"nim 1 1..2 --csv",
              "a,b,winner,value,score,remoteness,moves,options,method\n1,1,second,0,,,,,theorem\n"
              "1,2,first,3,,,\"1,1\",,theorem\n"},
             {"nim 1 --stats", "positions: "});
}

TEST(help_comes_from_the_tables) {
  EXPECT_ALL(0, {"", "Examples:"}, {"--help", "solve help options"}, {"--version", "solve 0."},
             {"help rook", "--at"}, {"hotel --help", "--guests LIST"}, {"help expressions", "valuation"});
  for (const Game *const *game = BUILT_IN_GAMES; *game; game++) expect("list", 0, (*game)->base.example);
}

/* One of the 24 lines is left for the prompt. */
TEST(help_fits_a_screen) {
  size_t count = 0;
  for (const char *line = run("help").out; *line; line += strcspn(line, "\n") + 1, count++)
    assert_in_range(strcspn(line, "\n"), 0, 80);
  assert_in_range(count, 1, 23);
}

TEST(every_option_is_in_the_help_the_man_page_and_the_completions) {
  for (size_t i = 0; i < OPTION_COUNT; i++) {
    const char *name = OPTIONS[i].name, *dash = strchr(name, '-');
    expect("help options", 0, format("\n  --%s ", name));
    expect("help bash", 0, format(" --%s", name));
    expect("help zsh", 0, format(" --%s", name));
    expect("help fish", 0, format(" -l %s ", name));
    expect("help man", 0,
           dash ? format("\\&%.*s\\%s\n", (int)(dash - name), name, dash) : format("\\&%s\n", name));
  }
  EXPECT_ALL(0, {"help options", "--first, --second"}, {"help options", "--depth N"},
             {"help options", "Exit codes"});
  expect("--zzzz", 2, "'solve help options'");
}

TEST(a_batch_runs_to_its_end_with_the_worst_exit_code) {
  const char *const refuted = "nim 1 --claim second\n", *const unknown = "cuts --board 12x12 --memory 100K\n";
  assert_int_equal(batch("", refuted).exit, 1);
  assert_int_equal(batch("", format("%s%s", unknown, refuted)).exit, 3);
  const Run result = batch("--winner", format("%snim 'x\n%s", unknown, refuted));
  assert_int_equal(result.exit, 2);
  assert_string_equal(result.out, "unknown\nerror\nfirst\n");
  assert_non_null(strstr(result.err, "line 2: the quote"));
  expect("batch no-such-file", 2, "cannot open");
}

TEST(a_batch_is_read_as_people_save_it) {
  static const char *const FORMS[] = {"a: nim 1 1\ncuts --shape #\n",
                                      "\357\273\277a: nim 1 1\r\n\r\ncuts --shape '#' # one cell\r\n",
                                      "# title\ra: $ solve nim\t1  1\r  solve cuts --shape=\"#\""};
  for (size_t i = 0; i < COUNT_OF(FORMS); i++)
    assert_string_equal(batch("--winner", FORMS[i]).out, "a: second\nsecond\n");
  assert_string_equal(batch("--winner --misere", "nim 1\nnim 1 --normal").out, "second\nfirst\n");
  assert_non_null(strstr(run_with_input("batch -", "\xFF\xFEn\0i\0m\0", 8).err, "save it as UTF-8"));
}

TEST(a_users_text_stays_text) {
  const char *const line = "'=\"\x1B[2J\xFF': nim 1";
  assert_non_null(strstr(batch("--json", line).out, "\"label\":\"=\\\"\\u001b[2J\xEF\xBF\xBD\""));
  assert_non_null(strstr(batch("--csv", line).out, "answer,\"'=\"\"\\u001b"));
  assert_null(strchr(batch("", line).out, '\x1B'));
}

TEST(output_that_cannot_be_written_is_reported) {
  const Console console = {NULL, fopen(write_file(SCRATCH "read-only", ""), "rb"), tmpfile()};
  assert_int_equal(run_command(&console, 2, (const char *[]){"nim", "1"}), 2);
  (void)fclose(console.out);
  (void)fclose(console.err);
}

RUN_TESTS(T(json_has_the_promised_keys), T(ranges_are_tables_maps_and_csv), T(help_comes_from_the_tables),
          T(help_fits_a_screen), T(every_option_is_in_the_help_the_man_page_and_the_completions),
          T(a_batch_runs_to_its_end_with_the_worst_exit_code), T(a_batch_is_read_as_people_save_it),
          T(a_users_text_stays_text), T(output_that_cannot_be_written_is_reported))
