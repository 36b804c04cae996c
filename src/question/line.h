/* A line of text as the words of a question, quoted as in a shell. */
#ifndef LINE_H
#define LINE_H

#include "question/options.h"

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
