/* The options that apply to a whole question. Each is declared once, in OPTIONS. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "engine/engine.h"

typedef enum {
  OPTION_MISERE,
  OPTION_NORMAL,
  OPTION_LEFT,
  OPTION_RIGHT,
  OPTION_AFTER,
  OPTION_VALUE,
  OPTION_MOVE,
  OPTION_ALL_MOVES,
  OPTION_OPTIONS,
  OPTION_MAX_MOVES,
  OPTION_REMOTENESS,
  OPTION_TEMPERATURE,
  OPTION_GENUS,
  OPTION_FOR,
  OPTION_CLAIM,
  OPTION_KEEP,
  OPTION_MIRROR,
  OPTION_WHERE,
  OPTION_TOTAL,
  OPTION_SUMMARY,
  OPTION_EXPLAIN,
  OPTION_PROOF,
  OPTION_SVG,
  OPTION_OVERWRITE,
  OPTION_WINNER,
  OPTION_JSON,
  OPTION_CSV,
  OPTION_SPREADSHEET,
  OPTION_STATS,
  OPTION_METHOD,
  OPTION_TIMEOUT,
  OPTION_MEMORY,
  OPTION_THREADS,
  OPTION_CHECKPOINT,
  OPTION_COUNT
} OptionId;

typedef struct {
  const char *name;
  const char *argument; /* NULL for a flag. */
  const char *help;
} OptionInfo;

extern const OptionInfo OPTIONS[OPTION_COUNT];

typedef struct {
  const char *given[OPTION_COUNT]; /* The argument, "" for a flag, or NULL. */
  bool is_default[OPTION_COUNT];   /* Given for a whole batch, so that a line may override it. */
  Strings after, ranges;
  Method method;
  size_t max_moves, memory, threads; /* 0 threads for all cores. */
  double timeout;
} Options;

void options_init(Options *options);
void options_free(Context *context, Options *options);

/* By its name without the dashes; OPTION_COUNT if there is none. */
OptionId option_find(const char *name, size_t length);

bool option_set(Context *context, Options *options, OptionId id, const char *argument, bool is_default);

/* These take out the first few words, or the first word, that are neither options nor options' values. */
void separate_files(Context *context, const Strings *words, size_t most, Strings *files, Strings *options);
const char *separate_file(Context *context, const Strings *words, Strings *options);

/* line.c: a line of text as the words of a question, quoted as in a shell. */

/* All zeros is an empty one. */
typedef struct {
  const char *label; /* NULL if there is none. */
  Strings words;     /* Without the label, a leading `$ solve`, and any comment. */
  Arena arena;
} Line;

bool line_split(Catalogue *catalogue, const char *text, Line *line);

/* A word processor makes one dash of two. This gives a flag its second back. */
void line_mend_dashes(const Catalogue *catalogue, Line *line);
void line_free(Context *context, Line *line);

/* Appends a word so that line_split, or a shell, reads it back. */
void quote_word(Context *context, Text *text, const char *word);

#endif
