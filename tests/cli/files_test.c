/* Files that a question writes must never cost the user another, and what a spreadsheet opens must stay as it
 * was. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

#define GAME "'" SCRATCH "game.rules'"
#define BATCH "'" SCRATCH "batch.txt'"

static void holds(const char *path, const char *start) {
  char *text = read_file(path);
  if (strncmp(text, start, strlen(start)) != 0) fail_msg("%s holds %.60s", path, text);
  free(text);
}

TEST(an_output_never_replaces_an_input_or_the_other_output) {
  write_file(SCRATCH "game.rules", "position n\nmove n - 1\n");
  EXPECT_ALL(2, {"rules " GAME " 3 --proof " GAME, "a file that the question reads"},
             {"nim 1 + rules " GAME " 3 --svg '/." SCRATCH "game.rules'", "a file that the question reads"},
             {"nim 3 --proof '" SCRATCH "new' --svg '/." SCRATCH "new'", "give each its own file"});
  holds(SCRATCH "game.rules", "position");
  expect("nim 3 --proof /dev/null --svg /dev/null", 0, "first");
}

TEST(a_batch_line_replaces_only_what_the_program_wrote) {
  static const char *const VICTIMS[] = {"a letter", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>"};
  for (size_t i = 0; i < COUNT_OF(VICTIMS); i++) {
    write_file(SCRATCH "victim", VICTIMS[i]);
    write_file(SCRATCH "batch.txt", "nim 3 --proof files_test-victim\nnim 3 --svg '" SCRATCH
                                    "victim'\nnim 3 --overwrite --svg files_test-victim\n");
    assert_string_equal(run("batch " BATCH " --winner").out, "error\nerror\nerror\n");
    holds(SCRATCH "victim", VICTIMS[i]);
  }
  write_file(
      SCRATCH "batch.txt",
      "nim 3 --svg files_test-victim\nnim 3 --proof files_test-victim\nnim 3 --proof files_test-victim\n");
  expect("batch " BATCH " --overwrite", 0, "first");
  expect("batch " BATCH, 0, "first");
  holds(SCRATCH "victim", "solve certificate");
  write_file(SCRATCH "batch.txt", "nim 3 --proof files_test-batch.txt\n");
  expect("batch " BATCH " --overwrite", 2, "a file that the question reads");
  write_file(SCRATCH "batch.txt", "nim 3 --proof /dev/stdin\n");
  expect("batch " BATCH, 2, "--overwrite");
}

TEST(a_spreadsheet_is_given_text_where_it_would_change_a_cell) {
  EXPECT_ALL(0, {"nim 100 500 --csv", "\n100,500,first,400,,,\"100,100\",,theorem\n"},
             {"nim 100 500 --spreadsheet", "\n100,500,first,400,,,\"=\"\"100,100\"\"\",,theorem\n"},
             {"nim 10^18-1 --spreadsheet", "\n\"=\"\"999999999999999999\"\"\",first,"},
             {"nim 99 --options --spreadsheet", "\"\"&\"\""});
  static const char LINE[] = "'1\"&A1&\"': nim 1";
  assert_non_null(strstr(run_with_input("batch - --spreadsheet", LINE, strlen(LINE)).out,
                         "answer,\"=\"\"1\"\"\"\"&A1&\"\"\"\"\"\"\","));
  expect("nim 1 --spreadsheet --json", 2, "keep one");
}

TEST(completions_know_aliases_sides_and_topics) {
  static const char *const SHELLS[] = {"bash", "zsh", "fish"}, *const WORDS[] = {" piles nim ", "second",
                                                                                 " rule-files", " plain"};
  for (size_t i = 0; i < COUNT_OF(SHELLS); i++)
    for (size_t j = 0; j < COUNT_OF(WORDS); j++) expect(format("help %s", SHELLS[i]), 0, WORDS[j]);
}

RUN_TESTS(T(an_output_never_replaces_an_input_or_the_other_output),
          T(a_batch_line_replaces_only_what_the_program_wrote),
          T(a_spreadsheet_is_given_text_where_it_would_change_a_cell),
          T(completions_know_aliases_sides_and_topics))
