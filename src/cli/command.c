#include "cli/batch.h"
#include "cli/help.h"
#include "cli/play.h"
#include "cli/shell.h"
#include "cli/verify.h"

#include <errno.h>
#include <string.h>

static bool has_word(const Strings *words, const char *word) {
  for (size_t i = 0; i < words->count; i++)
    if (!strcmp(words->items[i], word)) return true;
  return false;
}

static solve_status run_list(Session *session, const Strings *rest) {
  if (rest->count)
    context_fail(&session->solver->context, FAULT_INPUT,
                 "list takes nothing after it; for one game, try: solve help chomp");
  else
    print_games(session->console->out, &session->solver->catalogue);
  return report_fault(session);
}

static solve_status run_help(Session *session, const Strings *rest) {
  FILE *out = session->console->out;
  if (rest->count == 0)
    print_manual(out);
  else if (!strcmp(rest->items[0], "expressions"))
    print_expressions(out);
  else if (!strcmp(rest->items[0], "rule-files"))
    print_rule_files(out);
  else if (!print_for_a_shell(out, &session->solver->catalogue, rest->items[0])) {
    const Game *game = catalogue_require(&session->solver->catalogue, rest->items[0]);
    if (game) print_game(out, game);
  }
  return report_fault(session);
}

static const struct {
  const char *name;
  solve_status (*run)(Session *session, const Strings *rest);
} COMMANDS[] = {
    {"batch", run_batch}, {"play", run_play}, {"verify", run_verify}, {"list", run_list}, {"help", run_help}};

static solve_status dispatch(Session *session, const Strings *words) {
  const char *first = words->items[0];
  const bool is_game = catalogue_find(&session->solver->catalogue, first);
  if (has_word(words, "--help") || has_word(words, "-h"))
    return run_help(session, &(Strings){words->items, is_game, 0});
  if (has_word(words, "--version")) {
    print(session->console->out, "solve %s\n", solve_version());
    return SOLVE_ANSWERED;
  }
  Nearest nearest = {.word = first, .length = strlen(first)};
  for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
    if (!strcmp(first, COMMANDS[i].name))
      return COMMANDS[i].run(session, &(Strings){words->items + 1, words->count - 1, 0});
    nearest_offer(&nearest, COMMANDS[i].name);
  }
  if (!is_game && nearest.distance <= 1)
    context_fail(&session->solver->context, FAULT_INPUT, "unknown command '%.*s'; did you mean '%s'?", QUOTED,
                 first, nearest.best);
  return ask(session, NULL, words);
}

int run_command(const Console *console, size_t count, const char **words) {
  Session session = {.console = console, .solver = solve_open()};
  solve_status status = SOLVE_UNKNOWN;
  if (!session.solver)
    print(console->err, "solve: the machine has no memory to give\n");
  else if (count > 0)
    status = dispatch(&session, &(Strings){words, count, 0});
  else {
    print_usage(console->out);
    status = SOLVE_ANSWERED;
  }
  solve_close(session.solver);
  if (fflush(console->out) == 0 && !ferror(console->out)) return (int)status;
  /* A reader that has seen enough, as `head` has, is no fault. */
  if (errno != EPIPE) print(console->err, "solve: the output could not be written: %s\n", strerror(errno));
  return SOLVE_BAD_INPUT;
}
