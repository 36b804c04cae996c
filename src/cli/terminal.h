/* A terminal's manners: colour, a line of progress, and Ctrl-C. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include "base/context.h"

#include <stdio.h>

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_RED } Style;

/* The code for it, or nothing where the stream is no terminal or NO_COLOR is set. */
const char *style(FILE *stream, Style which);

typedef struct {
  Context *context;
  FILE *err;
  double start, next;
  int width; /* Of the line that is showing. */
  void (*old_handler)(int signal);
} Watch;

/* Between these two, work shows its progress, and Ctrl-C ends it as the deadline would. */
void watch_begin(Watch *watch, Context *context, FILE *err);
void watch_end(Watch *watch);

/* Before any other output. */
void watch_clear(Watch *watch);

/* Once what is known has been printed: after Ctrl-C, ends the program as that would have. */
void end_if_interrupted(FILE *out);

#endif
