/* The lines of a graph file that say something: not blank ones, comments, or the fences of pasted code. */
#ifndef LINES_H
#define LINES_H

#include "base/text.h"

/* Begin with only `next`. */
typedef struct {
  const char *next;
  const char *start, *text; /* Before and after the leading blanks. */
  size_t length, number;    /* The length is that of `text`, less the trailing blanks. */
  bool has_met_fence;
} GraphLine;

bool line_next(GraphLine *line);

bool begins_comment(const char *text);
const char *past_blanks(const char *text);

/* Past the word, in any case, and the blanks after it. NULL if the text is NULL or begins otherwise. */
const char *past_word(const char *text, const char *word);

#endif
