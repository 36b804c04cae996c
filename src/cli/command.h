/* The `solve` command. It knows no game by name, and no mathematics. */
#ifndef COMMAND_H
#define COMMAND_H

#include <stdio.h>

typedef struct {
  FILE *in, *out, *err;
} Console;

/* Takes the words after the program's name, and gives the exit code. */
int run_command(const Console *console, size_t count, const char **words);

#endif
