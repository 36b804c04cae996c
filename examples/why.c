/* Proves the pattern of a game, and explains a position of a game whose rules are a string. */
#include <solve/solve.h>
#include <stdio.h>
#include <string.h>

static const char *read_file(const char *name, void *user) {
  (void)user;
  return strcmp(name, "mine.rules") == 0 ? "position n\nmove n - k for k in 1, 4 says \"take {k}\"" : NULL;
}

static void print_report(const solve_field *report, void *user) {
  const char *kind = solve_find(report, "kind")->text;
  const solve_field *explanation = solve_find(report, "explanation");
  (void)user;
  if (strcmp(kind, "pattern") == 0) printf("Pattern: %s\n", solve_find(report, "text")->text);
  if (explanation) printf("\n%s", explanation->text);
}

int main(void) {
  solve_solver *solver = solve_open();
  if (!solver) return 1;
  const solve_client client = {.size = sizeof client, .report = print_report, .read_file = read_file};
  solve_attach(solver, &client);
  const bool has_failed = solve_ask(solver, "hotel --cap 4 --rooms 1..", NULL, NULL) != SOLVE_ANSWERED ||
                          solve_ask(solver, "rules mine.rules 6 --explain", NULL, NULL) != SOLVE_ANSWERED;
  if (has_failed) (void)fprintf(stderr, "%s\n", solve_message(solver));
  solve_close(solver);
  return has_failed;
}
