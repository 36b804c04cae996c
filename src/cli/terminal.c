#include "cli/terminal.h"

#include "base/platform.h"
#include "cli/output.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static atomic_int interrupted;

static bool is_smart_terminal(FILE *stream) {
  const char *name = getenv("TERM");
  return platform_is_terminal(stream) && !(name && !strcmp(name, "dumb"));
}

const char *style(FILE *stream, Style which) {
  static const char *const CODES[] = {"\033[0m", "\033[1m", "\033[1;31m"};
  const char *refusal = getenv("NO_COLOR");
  return !(refusal && *refusal) && is_smart_terminal(stream) ? CODES[which] : "";
}

static void note_interrupt(int number) { atomic_store(&interrupted, number); }

void watch_clear(Watch *watch) {
  if (watch->width) print(watch->err, "\r%*s\r", watch->width, "");
  watch->width = 0;
}

static void show_progress(const Context *context, void *watcher) {
  Watch *watch = watcher;
  const double now = platform_seconds(), spent = now - watch->start;
  if (now < watch->next) return;
  watch->next = now + 0.25;
  watch_clear(watch);
  watch->width =
      fprintf(watch->err, "working: %.0f s, %.0f MB", spent, (double)context->memory_used / (1 << 20));
  if (context->share_done > 0)
    watch->width += fprintf(watch->err, ", %.0f%% of the rows, about %.0f s left", 100 * context->share_done,
                            spent / context->share_done - spent);
  else if (context->deadline > 0)
    watch->width += fprintf(watch->err, ", at most %.0f s more", context->deadline - now);
  (void)fflush(watch->err);
}

void watch_begin(Watch *watch, Context *context, FILE *err) {
  const double now = platform_seconds();
  *watch = (Watch){context, err, now, now + 1, 0, signal(SIGINT, note_interrupt)};
  if (watch->old_handler == SIG_IGN) (void)signal(SIGINT, SIG_IGN);
  context->interrupt = &interrupted;
  context->watch = is_smart_terminal(err) ? show_progress : NULL;
  context->watcher = watch;
}

void watch_end(Watch *watch) {
  watch_clear(watch);
  watch->context->watch = NULL;
  (void)signal(SIGINT, watch->old_handler);
}

void end_if_interrupted(FILE *out) {
  if (!atomic_load(&interrupted)) return;
  (void)fflush(out);
  (void)raise(SIGINT);
}
