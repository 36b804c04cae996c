/* The games, the options and the functions, from their own tables: all that help is made of. */
#include "expr/syntax.h"
#include "question/library.h"

static const char *argument_of(const solve_parameter *parameter) {
  static const char *const ARGUMENTS[] = {
      [SOLVE_NUMBER] = "N",  [SOLVE_NUMBERS] = "N...", [SOLVE_LIST] = "LIST", [SOLVE_FLAG] = "",
      [SOLVE_WORD] = "TEXT", [SOLVE_BOARD] = "RxC",    [SOLVE_FILE] = "FILE"};
  if (parameter->kind <= SOLVE_FILE) return ARGUMENTS[parameter->kind];
  return parameter->kind == PARAMETER_SETTINGS   ? "NAME=EXPR"
         : parameter->kind == PARAMETER_SET      ? "SET"
         : parameter->kind == PARAMETER_RELATION ? "EXPR"
         : parameter->kind == PARAMETER_WORDS    ? "TEXT"
                                                 : "ITEM...";
}

static void report_entry(Report *report, const char *name, const char *argument, const char *help,
                         bool is_bare) {
  report_open(report, NULL, SOLVE_OBJECT);
  report_string(report, "name", name);
  report_string(report, "argument", argument ? argument : "");
  report_string(report, "help", help);
  report_boolean(report, "bare", is_bare);
  report_close(report);
}

static void report_game(Report *report, const solve_game *game) {
  report_open(report, NULL, SOLVE_OBJECT);
  report_string(report, "name", game->name);
  report_string(report, "alias", game->alias);
  report_string(report, "rules", game->rules);
  report_string(report, "notation", game->notation);
  report_string(report, "example", game->example);
  report_open(report, "parameters", SOLVE_ARRAY);
  for (const solve_parameter *each = game->parameters; each && each->name; each++)
    report_entry(report, each->name, argument_of(each), each->help, each->flags & SOLVE_POSITIONAL);
  report_close(report);
  report_close(report);
}

static void report_catalogue(Report *report, const Catalogue *catalogue, const Game *only) {
  const Game *game = NULL;
  report_begin(report, "catalogue", NULL);
  report_open(report, "games", SOLVE_ARRAY);
  for (size_t i = 0; (game = catalogue_game(catalogue, i)); i++)
    if (!only || game == only) report_game(report, &game->base);
  report_close(report);
  report_open(report, "options", SOLVE_ARRAY);
  for (size_t i = 0; i < OPTION_COUNT; i++)
    report_entry(report, OPTIONS[i].name, OPTIONS[i].argument, OPTIONS[i].help, false);
  report_close(report);
  report_open(report, "methods", SOLVE_ARRAY);
  for (size_t i = 0; i < METHOD_COUNT; i++) report_entry(report, METHODS[i].name, NULL, NULL, true);
  report_close(report);
  report_open(report, "functions", SOLVE_ARRAY);
  for (const ListFunction *each = LIST_FUNCTIONS; each->name; each++)
    report_entry(report, each->name, each->usage, NULL, true);
  report_close(report);
}

/* A word names the one game that is wanted. */
solve_status run_list(solve_solver *solver, const Strings *words) {
  Question question;
  library_begin(solver, &question, NULL);
  const Game *only = words->count ? catalogue_require(&solver->catalogue, words->items[0]) : NULL;
  library_announce(solver, &question, &(Strings){0});
  if (context_ok(&solver->context)) {
    report_catalogue(&solver->report, &solver->catalogue, only);
    library_send(solver);
  }
  return library_finish(solver, &question, SOLVE_ANSWERED);
}
