#include "question/options.h"

#include "base/platform.h"

#include <ctype.h>
#include <string.h>

const OptionInfo OPTIONS[OPTION_COUNT] = {
    [OPTION_MISERE] = {"misere", NULL, "the last player to move loses"},
    [OPTION_NORMAL] = {"normal", NULL, "the last player to move wins (the default)"},
    [OPTION_LEFT] = {"left", NULL, "in a partisan game, Left moves first (the default)"},
    [OPTION_RIGHT] = {"right", NULL, "Right moves first"},
    [OPTION_AFTER] = {"after", "MOVE", "play this move first; repeatable"},
    [OPTION_VALUE] = {"value", NULL, "insist on the nim value, or a partisan game's canonical form"},
    [OPTION_MOVE] = {"move", NULL, "insist on one winning move"},
    [OPTION_ALL_MOVES] = {"all-moves", NULL, "list every winning move"},
    [OPTION_OPTIONS] = {"options", NULL, "list every legal move, with who then wins"},
    [OPTION_MAX_MOVES] = {"max-moves", "N", "the most moves listed (1000)"},
    [OPTION_REMOTENESS] = {"remoteness", NULL,
                           "how long the game lasts if the winner hurries and the loser stalls"},
    [OPTION_TEMPERATURE] = {"temperature", NULL, "insist on the stops, mean, temperature and thermograph"},
    [OPTION_GENUS] = {"genus", NULL, "insist on the mis\xC3\xA8re genus, such as 4^146"},
    [OPTION_FOR] = {"for", "NAME=RANGE", "a variable for parameters to use; repeatable"},
    [OPTION_CLAIM] = {"claim", "EXPR", "check an answer of your own: 'first iff rooms mod 3 == 2'"},
    [OPTION_KEEP] = {"keep", "EXPR", "check the strategy of always leaving this true: 'n mod 5 == 0'"},
    [OPTION_MIRROR] = {"mirror", "NAME", "check the strategy of answering by a mirror, such as half-turn"},
    [OPTION_WHERE] = {"where", "EXPR", "keep only the rows where this holds"},
    [OPTION_TOTAL] = {"total", "EXPR", "add this up over the rows kept"},
    [OPTION_SUMMARY] = {"summary", NULL, "leave out the rows of a range"},
    [OPTION_EXPLAIN] = {"explain", NULL, "say why"},
    [OPTION_PROOF] = {"proof", "FILE", "write a certificate, for 'solve verify' to check"},
    [OPTION_SVG] = {"svg", "FILE", "draw the board, or the plot or map of a range"},
    [OPTION_OVERWRITE] = {"overwrite", NULL, "let the lines of a batch replace files of any kind"},
    [OPTION_WINNER] = {"winner", NULL, "print only the word first, second or draw"},
    [OPTION_JSON] = {"json", NULL, "print one JSON object a line"},
    [OPTION_CSV] = {"csv", NULL, "print a table as CSV"},
    [OPTION_SPREADSHEET] = {"spreadsheet", NULL,
                            "print CSV whose moves and long numbers a spreadsheet keeps as text"},
    [OPTION_STATS] = {"stats", NULL, "print positions, memory and time on standard error"},
    [OPTION_METHOD] = {"method", "METHOD", "auto, search (no theorems) or plain (the reference)"},
    [OPTION_TIMEOUT] = {"timeout", "SECONDS", "the time for one question (60; 0 lifts it)"},
    [OPTION_MEMORY] = {"memory", "SIZE", "the memory for one question (4G)"},
    [OPTION_THREADS] = {"threads", "N", "the most threads for one question (all cores allowed)"},
    [OPTION_CHECKPOINT] = {"checkpoint", "FILE",
                           "keep what is solved there, so that the same command goes on"},
};

static const OptionId RIVALS[][2] = {{OPTION_MISERE, OPTION_NORMAL},
                                     {OPTION_LEFT, OPTION_RIGHT},
                                     {OPTION_JSON, OPTION_CSV},
                                     {OPTION_JSON, OPTION_SPREADSHEET},
                                     {OPTION_KEEP, OPTION_MIRROR}};

static size_t clamp_size(double size) { return size < (double)(SIZE_MAX / 2) ? (size_t)size : SIZE_MAX / 2; }

void options_init(Options *options) {
  *options = (Options){.max_moves = 1000, .memory = clamp_size(4.0 * (1 << 30)), .timeout = 60};
}

void options_free(Context *context, Options *options) {
  VECTOR_FREE(context, &options->after);
  VECTOR_FREE(context, &options->ranges);
}

OptionId option_find(const char *name, size_t length) {
  OptionId id = 0;
  while (id < OPTION_COUNT && !text_equals(name, length, OPTIONS[id].name)) id++;
  return id;
}

/* Not strtod, which reads a comma for the point in some locales. */
static bool read_decimal(const char **text, double *number) {
  int64_t whole = 0;
  if (!read_number(text, &whole) && !(**text == '.' && isdigit((unsigned char)(*text)[1]))) return false;
  *number = (double)whole;
  if (**text != '.') return true;
  double place = 1;
  for (++*text; isdigit((unsigned char)**text); ++*text) {
    place /= 10;
    *number += (**text - '0') * place;
  }
  return true;
}

static bool read_memory(const char *text, size_t *bytes) {
  static const char UNITS[] = "KMGT";
  double size = 0;
  if (!read_decimal(&text, &size)) return false;
  const char *unit = *text ? strchr(UNITS, toupper((unsigned char)*text++)) : UNITS + strlen(UNITS);
  if (!unit || (*text && strcmp(text, "B") != 0 && strcmp(text, "b") != 0 && strcmp(text, "iB") != 0))
    return false;
  *bytes = clamp_size(*unit ? size * (double)(UINT64_C(1024) << 10 * (unit - UNITS)) : size);
  /* A bare 500 is a forgotten unit. */
  return *bytes >= (*unit ? 1 : 4096);
}

static bool read_method(const char *text, Method *method) {
  for (*method = 0; *method < METHOD_COUNT; ++*method)
    if (!strcmp(text, METHODS[*method].name)) return true;
  *method = METHOD_AUTO;
  return false;
}

/* What the argument should have been, or NULL if it is good. */
static const char *read_argument(Options *options, OptionId id, const char *text) {
  int64_t number = 0;
  switch (id) {
  case OPTION_METHOD: return read_method(text, &options->method) ? NULL : "auto, search or plain";
  case OPTION_MEMORY:
    return read_memory(text, &options->memory) ? NULL : "a size with a unit, such as 500M or 8G";
  case OPTION_TIMEOUT:
    return read_decimal(&text, &options->timeout) && (!*text || !strcmp(text, "s"))
               ? NULL
               : "seconds, such as 10 or 0.5, or 0 for no limit";
  case OPTION_THREADS:
    if (!read_number(&text, &number) || *text || number == 0) return "a whole number from 1, in digits";
    options->threads = (size_t)minimum(number, MOST_THREADS);
    return NULL;
  case OPTION_MAX_MOVES:
    if (!read_number(&text, &number) || *text || number == 0) return "a whole number from 1, in digits";
    options->max_moves = clamp_size((double)number);
    return NULL;
  default: return NULL;
  }
}

static bool displace(Context *context, Options *options, OptionId id, OptionId rival, bool is_default) {
  if (options->given[rival] && options->is_default[rival] == is_default)
    return context_fail(context, FAULT_INPUT, "--%s and --%s exclude each other; keep one",
                        OPTIONS[rival].name, OPTIONS[id].name);
  options->given[rival] = NULL;
  return true;
}

bool option_set(Context *context, Options *options, OptionId id, const char *argument, bool is_default) {
  if ((id == OPTION_PROOF || id == OPTION_SVG || id == OPTION_CHECKPOINT) && is_default)
    return context_fail(context, FAULT_INPUT,
                        "--%s for a whole batch would overwrite one file; give each line its own",
                        OPTIONS[id].name);
  if (id == OPTION_AFTER || id == OPTION_FOR)
    return VECTOR_PUSH(context, id == OPTION_AFTER ? &options->after : &options->ranges, argument);
  for (size_t i = 0; i < 2 * COUNT_OF(RIVALS); i++)
    if (RIVALS[i / 2][i % 2] == id && !displace(context, options, id, RIVALS[i / 2][1 - i % 2], is_default))
      return false;
  if (options->given[id] && options->is_default[id] == is_default &&
      strcmp(options->given[id], argument) != 0)
    return context_fail(context, FAULT_INPUT, "--%s is given twice; keep one%s", OPTIONS[id].name,
                        id == OPTION_CLAIM || id == OPTION_WHERE ? ", and join the two with 'and'" : "");
  options->given[id] = argument;
  options->is_default[id] = is_default;
  const char *wanted = read_argument(options, id, argument);
  return !wanted || context_fail(context, FAULT_INPUT, "--%s takes %s, not '%.*s'", OPTIONS[id].name, wanted,
                                 QUOTED, argument);
}

void separate_files(Context *context, const Strings *words, size_t most, Strings *files, Strings *options) {
  for (size_t i = 0; i < words->count; i++) {
    const char *word = words->items[i], *before = i > 0 ? words->items[i - 1] : "";
    const OptionId id =
        strncmp(before, "--", 2) == 0 ? option_find(before + 2, strlen(before + 2)) : OPTION_COUNT;
    const bool is_file =
        files->count < most && strncmp(word, "--", 2) != 0 && (id == OPTION_COUNT || !OPTIONS[id].argument);
    (void)VECTOR_PUSH(context, is_file ? files : options, word);
  }
}

const char *separate_file(Context *context, const Strings *words, Strings *options) {
  Strings files = {0};
  separate_files(context, words, 1, &files, options);
  const char *file = files.count ? files.items[0] : NULL;
  VECTOR_FREE(context, &files);
  return file;
}
