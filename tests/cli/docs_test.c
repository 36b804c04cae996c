/* Runs each `$ solve` line of the README and the manual, and holds the output to the lines below it. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

static const char *const PAGES[] = {
    "README.md",          "docs/manual.md",       "docs/games.md",        "docs/tutorial.md",
    "docs/rule-files.md", "docs/tournament.md",   "docs/certificates.md", "docs/boards.md",
    "docs/partisan.md",   "docs/long-searches.md"};

/* A line of three dots stands for any lines. */
static bool matches(const char *shown, const char *end, const char *output) {
  if (shown == end) return !*output;
  const size_t length = strcspn(shown, "\n") + 1;
  if (strncmp(shown, "...\n", length) != 0)
    return !strncmp(shown, output, length) && matches(shown + length, end, output + length);
  while (!matches(shown + length, end, output)) {
    if (!*output) return false;
    output += strcspn(output, "\n") + 1;
  }
  return true;
}

static size_t check_page(const char *path) {
  char *page = read_file(path);
  size_t count = 0;
  for (const char *line = page; (line = strstr(line, "\n$ solve ")); count++) {
    const char *shown = strchr(++line, '\n') + 1, *end = shown;
    while (strncmp(end, "$ ", 2) != 0 && strncmp(end, "```", 3) != 0) end = strchr(end, '\n') + 1;
    const char *command = format("%.*s", (int)(shown - line - 1), line);
    /* In a game, what follows each prompt is the user's input. */
    const char *input = "";
    for (const char *at = shown; (at = strstr(at, "Your move: ")) && at < end; at++)
      input = format("%s%.*s", input, (int)(strcspn(at, "\n") + 1 - strlen("Your move: ")),
                     at + strlen("Your move: "));
    const Run result = run_with_input(command, input, strlen(input));
    if (!matches(shown, end, *result.err ? format("%s%s", result.out, result.err) : result.out))
      fail_msg("%s: %s gives:\n%s%s", path, command, result.out, result.err);
  }
  free(page);
  return count;
}

TEST(every_command_shown_gives_the_output_shown) {
  for (size_t i = 0; i < COUNT_OF(PAGES); i++) assert_true(check_page(PAGES[i]) > 0);
}

/* Those in the manual's first table show no output. A file that they write goes elsewhere. */
TEST(every_command_in_the_table_is_answered) {
  char *page = read_file("docs/manual.md");
  size_t count = 0;
  for (const char *at = page; (at = strstr(at, " | `solve ")); count++) {
    at += strlen(" | `");
    const char *command = format("%.*s", (int)strcspn(at, "`"), at), *file = strstr(command, "--svg");
    expect(file ? format("%.*s --svg " SCRATCH "map.svg", (int)(file - command), command) : command, 0, "");
  }
  free(page);
  assert_true(count >= 6);
}

RUN_TESTS(T(every_command_in_the_table_is_answered), T(every_command_shown_gives_the_output_shown))
