/* Gives libFuzzer's bytes to the command, as the kind of input that SOLVE_FUZZ names. No real file is read or
 * written, whatever the input says. Limits are counted in work, so that a finding can be repeated. */
#define _POSIX_C_SOURCE 200809L

#include "base/text.h"
#include "cli/command.h"
#include "question/library.h"
#include "wrap.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORK = 60000, MOST_WORK_OF_LAWS = 400000, MOST_MEMORY = 16 << 20, MOST_WORDS = 200 };

/* The bytes are the file `input`, standard input, and the word `@`; a lone `*` stands for their lines as
 * words. */
static const struct {
  const char *name, *commands[4][10];
} TARGETS[] = {
    {"question", {{"*"}}},
    {"batch", {{"batch", "-"}, {"batch", "input", "--json"}}},
    {"expression",
     {{"piles", "0..3", "2", "--claim", "@"},
      {"piles", "9", "--take", "@"},
      {"wythoff", "@", "3"},
      {"kings", "--rows", "1..", "--cols", "2", "--claim", "@"}}},
    {"rules",
     {{"rules", "input", "--options"},
      {"rules", "input", "3", "--explain", "--proof", "output"},
      {"rules", "input", "2", "1..2", "--misere", "--remoteness"}}},
    {"compiler",
     {{"rules", "input", "--board", "3x4", "--method", "search"},
      {"rules", "input", "40", "50", "--method", "search", "--value"},
      {"rules", "input", "9", "20", "30", "--method", "search"}}},
    {"laws",
     {{"rules", "input", "1..9", "--explain", "--proof", "output"},
      {"rules", "input", "10^18", "10^9", "--after", "7,7"},
      {"rules", "input", "10^18", "--move"}}},
    {"edges", {{"place", "--graph", "input", "--explain", "--svg", "output", "--all-moves"}}},
    {"forms",
     {{"game", "@", "--value", "--temperature", "--svg", "output", "--options"},
      {"game", "@", "-", "game", "@", "--explain"},
      {"game", "{1,^|*2}", "--after", "@"}}},
    {"hackenbush", {{"hackenbush", "--graph", "input", "--value", "--all-moves", "--svg", "output"}}},
    {"answers", {{"join", "input", "input"}}},
    {"certificate", {{"verify", "input"}}},
};

static char *input;
static size_t input_size;
static uint64_t most_work;

WRAP(FILE *, fopen, const char *path, const char *mode) {
  /* Only libFuzzer writes, or reads between runs. */
  if (!input || *mode == 'w') return real_fopen(path, mode);
  errno = ENOENT;
  return !strcmp(path, "input") ? fmemopen(input, input_size, "r") : NULL;
}

WRAP(bool, text_file_write, Context *context, const char *path, const Text *text) {
  return context && path && text;
}

WRAP(bool, engine_begin_checkpoint, Engine *engine, const char *path, const char *version,
     const char *question) {
  return engine && path && version && question;
}

WRAP(bool, context_check, Context *context) {
  if (context->memory_limit > MOST_MEMORY) context->memory_limit = MOST_MEMORY;
  context->threads = 1;
  if (context->work > most_work) context_fail(context, FAULT_TIME, "time ran out");
  return real_context_check(context);
}

static void run(const char *const *command) {
  const char *words[MOST_WORDS];
  char *lines = strdup(input), *rest = NULL;
  size_t count = 0;
  for (; *command && strcmp(*command, "*") != 0; command++)
    words[count++] = strcmp(*command, "@") ? *command : input;
  for (char *line = *command ? strtok_r(lines, "\n", &rest) : NULL; line && count < MOST_WORDS;
       line = strtok_r(NULL, "\n", &rest))
    words[count++] = line;
  FILE *nowhere = real_fopen("/dev/null", "w");
  const Console console = {fmemopen(input, input_size, "r"), nowhere, nowhere};
  const int exit = run_command(&console, count, words);
  if (exit < SOLVE_ANSWERED || exit > SOLVE_UNKNOWN || fclose(console.in) || fclose(nowhere)) abort();
  free(lines);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const char *name = getenv("SOLVE_FUZZ");
  size_t target = 0;
  while (name && target < COUNT_OF(TARGETS) && strcmp(name, TARGETS[target].name) != 0) target++;
  if (target == COUNT_OF(TARGETS)) abort();
  most_work = strstr("laws certificate compiler", TARGETS[target].name) ? MOST_WORK_OF_LAWS : MOST_WORK;
  input = size ? calloc(size + 1, 1) : NULL;
  if (!input) return 0;
  memcpy(input, bytes, input_size = size);
  for (size_t i = 0; i < COUNT_OF(TARGETS->commands) && *TARGETS[target].commands[i]; i++)
    run(TARGETS[target].commands[i]);
  free(input);
  input = NULL;
  return 0;
}
