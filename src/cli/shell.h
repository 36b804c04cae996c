/* The manual page, and completions for shells, all made from the tables of games and options. */
#ifndef SHELL_H
#define SHELL_H

#include "cli/output.h"
#include "games/catalogue.h"

/* Takes "man", "bash", "zsh" or "fish". False for any other word. */
bool print_for_a_shell(FILE *out, const Catalogue *catalogue, const char *what);

#endif
