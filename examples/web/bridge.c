/* Joins the library to solver.js, which supplies the functions that are imported here. */
#include <solve/solve.h>
#include <stdlib.h>
#include <string.h>

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define IMPORT(name) name
#define EXPORT(name) name
#endif

bool IMPORT(is_wanted)(const char *kind);
void IMPORT(open_field)(const char *name, const char *label, solve_type type, int64_t number,
                        const char *text);
void IMPORT(close_field)(void);
char *IMPORT(fetch_file)(const char *name); /* In room from make_room, or NULL. */
bool IMPORT(keep_file)(const char *name, const char *text);

char *EXPORT(make_room)(size_t size);
solve_status EXPORT(run)(char *strings, size_t count);

static void send_field(const solve_field *field) {
  open_field(field->name, field->label, field->type, field->number, field->text);
  for (const solve_field *each = field->first; each; each = each->next) send_field(each);
  close_field();
}

static void send_report(const solve_field *report, void *unused) {
  (void)unused;
  if (is_wanted(report->first->text)) send_field(report);
}

static const char *read_file(const char *name, void *last) {
  free(*(char **)last);
  return *(char **)last = fetch_file(name);
}

static bool write_file(const char *name, const char *text, void *unused) {
  (void)unused;
  return keep_file(name, text);
}

char *make_room(size_t size) { return malloc(size); }

/* Takes over so many strings, laid end to end: the task, the question, and any more words.
 * One solver serves every call, so that a game in play keeps what has been solved. */
solve_status run(char *strings, size_t count) {
  enum { TASK, QUESTION, WORDS };
  static solve_solver *solver;
  if (!solver) solver = solve_open();
  char **each = count >= WORDS ? calloc(count, sizeof *each) : NULL;
  char *last_file = NULL;
  solve_status status = SOLVE_UNKNOWN;
  for (size_t i = 0; each && i < count; i++) each[i] = i ? each[i - 1] + strlen(each[i - 1]) + 1 : strings;
  if (solver && each) {
    solve_attach(solver, &(solve_client){sizeof(solve_client), &last_file, send_report, send_report,
                                         read_file, write_file, NULL});
    status =
        solve_run_line(solver, each[TASK], each[QUESTION], count - WORDS, (const char *const *)each + WORDS);
  }
  free(last_file);
  free(each);
  free(strings);
  return status;
}
