#include "base/platform.h"
#include "cli/session.h"

#include <errno.h>
#include <string.h>

static bool has_word(size_t count, const char **words, const char *word) {
  for (size_t i = 0; i < count; i++)
    if (!strcmp(words[i], word)) return true;
  return false;
}

typedef struct {
  Session *session;
  Page *page; /* NULL to print nothing. */
} Help;

static void take_catalogue(const solve_field *report, void *user) {
  const Help *help = user;
  if (help->page && has_text(report, "kind", "catalogue")) help->page(help->session->console->out, report);
  if (help->page && has_text(report, "kind", "error")) print_message_of(help->session, report);
}

/* The game is NULL for all. */
static solve_status show_page(Session *session, Page *page, const char *game) {
  solve_attach(session->solver,
               &(solve_client){sizeof(solve_client), &(Help){session, page}, .report = take_catalogue});
  return solve_run(session->solver, "list", game != NULL, &game);
}

static bool is_game(Session *session, const char *word) {
  return show_page(session, NULL, word) != SOLVE_BAD_INPUT;
}

static solve_status run_task(Session *session, const char *task, size_t count, const char **words) {
  const solve_client client = session_client(session);
  solve_attach(session->solver, &client);
  const solve_status status = solve_run(session->solver, task, count, words);
  return context_ok(&session->context) ? status : report_own_fault(session, false);
}

static solve_status run_list(Session *session, size_t count, const char **words) {
  (void)words;
  if (count == 0) return show_page(session, print_games, NULL);
  context_fail(&session->context, FAULT_INPUT,
               "list takes nothing after it; for one game, try: solve help GAME");
  return report_own_fault(session, false);
}

static const struct {
  const char *name;
  Page *page;
} TOPICS[] = {{"options", print_options},
              {"expressions", print_expressions},
              {"rule-files", print_rule_files},
              {"man", print_man},
              {"bash", print_bash},
              {"zsh", print_zsh},
              {"fish", print_fish}};

void print_topics(FILE *out) {
  for (size_t i = 0; i < COUNT_OF(TOPICS); i++) print(out, " %s", TOPICS[i].name);
}

static bool is_command(const char *word);

static solve_status run_help(Session *session, size_t count, const char **words) {
  if (count == 0 || is_command(words[0])) return show_page(session, print_usage, NULL);
  for (size_t i = 0; i < COUNT_OF(TOPICS); i++)
    if (!strcmp(words[0], TOPICS[i].name)) return show_page(session, TOPICS[i].page, NULL);
  return show_page(session, print_game, words[0]);
}

/* One that has no function of its own is the library's task of that name. */
static const struct {
  const char *name;
  solve_status (*run)(Session *session, size_t count, const char **words);
} COMMANDS[] = {{"batch", NULL}, {"play", run_play}, {"verify", NULL},  {"split", NULL},
                {"join", NULL},  {"list", run_list}, {"help", run_help}};

static bool is_command(const char *word) {
  size_t i = 0;
  while (i < COUNT_OF(COMMANDS) && strcmp(word, COMMANDS[i].name) != 0) i++;
  return i < COUNT_OF(COMMANDS);
}

void print_commands(FILE *out) {
  for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) print(out, " %s", COMMANDS[i].name);
}

static solve_status dispatch(Session *session, size_t count, const char **words) {
  if (count == 0) return show_page(session, print_usage, NULL);
  if (has_word(count, words, "--help") || has_word(count, words, "-h"))
    return run_help(session, is_game(session, words[0]), words);
  if (has_word(count, words, "--version")) {
    print(session->console->out, "solve %s\n", solve_version());
    return SOLVE_ANSWERED;
  }
  Nearest nearest = {.word = words[0], .length = strlen(words[0])};
  for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
    if (!strcmp(words[0], COMMANDS[i].name))
      return COMMANDS[i].run ? COMMANDS[i].run(session, count - 1, words + 1)
                             : run_task(session, words[0], count - 1, words + 1);
    nearest_offer(&nearest, COMMANDS[i].name);
  }
  if (nearest.distance > 1 || is_game(session, words[0])) return run_task(session, "ask", count, words);
  context_fail(&session->context, FAULT_INPUT, "unknown command '%.*s'; did you mean '%s'?", QUOTED, words[0],
               nearest.best);
  return report_own_fault(session, has_word(count, words, "--json"));
}

int run_command(const Console *console, size_t count, const char **words) {
  Session session = {.console = console, .solver = solve_open(), .is_coloured = has_colour(console->out)};
  context_init(&session.context);
  catch_interrupts(session.solver);
  if (!session.solver) context_fail(&session.context, FAULT_MEMORY, "the machine has no memory to give");
  const solve_status status =
      session.solver ? dispatch(&session, count, words) : report_own_fault(&session, false);
  catch_interrupts(NULL);
  solve_close(session.solver);
  VECTOR_FREE(&session.context, &session.held);
  VECTOR_FREE(&session.context, &session.text);
  if (fflush(console->out) == 0 && !ferror(console->out)) return (int)status;
  const int cause = errno;
  /* A reader that has seen enough, as `head` has, is no fault. */
  if (!platform_lost_reader(console->out, cause))
    print(console->err, "solve: the output could not be written: %s\n", strerror(cause));
  return SOLVE_BAD_INPUT;
}
