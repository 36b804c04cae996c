/* Help, all of it made from the tables of games and options. */
#ifndef HELP_H
#define HELP_H

#include "cli/output.h"
#include "games/catalogue.h"

void print_usage(FILE *out);
void print_manual(FILE *out);
void print_expressions(FILE *out);
void print_rule_files(FILE *out);
void print_games(FILE *out, const Catalogue *catalogue);
void print_game(FILE *out, const Game *game);

#endif
