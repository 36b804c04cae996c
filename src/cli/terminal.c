/* A terminal's manners: colour, a line of progress, and Ctrl-C. */
#include "base/platform.h"
#include "cli/session.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

bool is_smart_terminal(FILE *stream) {
  const char *name = getenv("TERM");
  return platform_is_terminal(stream) && !(name && !strcmp(name, "dumb"));
}

bool has_colour(FILE *stream) {
  const char *refusal = getenv("NO_COLOR");
  return !(refusal && *refusal) && is_smart_terminal(stream);
}

const char *style(bool is_coloured, Style which) {
  static const char *const CODES[] = {"\033[0m", "\033[1m", "\033[1;31m"};
  return is_coloured ? CODES[which] : "";
}

void clear_progress(Session *session) {
  if (session->progress_width) print(session->console->err, "\r%*s\r", session->progress_width, "");
  session->progress_width = 0;
}

void show_progress(const solve_field *report, void *user) {
  Session *session = user;
  FILE *err = session->console->err;
  const double spent = (double)number_of(report, "milliseconds") / 1e3,
               done = (double)number_of(report, "millionths_done") / 1e6;
  if (spent < 1 || platform_seconds() < session->next_progress) return;
  session->next_progress = platform_seconds() + 0.25;
  clear_progress(session);
  session->progress_width =
      fprintf(err, "working: %.0f s, %.0f MB", spent, (double)number_of(report, "memory") / (1 << 20));
  if (done > 0)
    session->progress_width +=
        fprintf(err, ", %.0f%% of the rows, about %.0f s left", 100 * done, spent / done - spent);
  else if (known(report, "milliseconds_left"))
    session->progress_width +=
        fprintf(err, ", at most %.0f s more", (double)number_of(report, "milliseconds_left") / 1e3);
  (void)fflush(err);
}

static solve_solver *_Atomic worker;
static atomic_bool is_working, was_interrupted;

static void end_by_interrupt(void) {
  platform_on_interrupt(NULL);
  (void)raise(SIGINT);
}

/* Outside work nothing waits to be printed, and the program may be waiting for input. */
static void note_interrupt(int number) {
  (void)number;
  atomic_store(&was_interrupted, true);
  if (atomic_load(&is_working))
    solve_cancel(atomic_load(&worker));
  else
    end_by_interrupt();
}

void catch_interrupts(solve_solver *solver) {
  atomic_store(&worker, solver);
  platform_on_interrupt(solver ? note_interrupt : NULL);
}

void begin_work(void) { atomic_store(&is_working, true); }

void end_work(FILE *out) {
  (void)fflush(out);
  atomic_store(&is_working, false);
  if (atomic_load(&was_interrupted)) end_by_interrupt();
}
