#include "question/report/report.h"

#include <string.h>

void report_free(Report *report) { arena_free(report->context, &report->arena); }

/* The first field is the report itself, and the second takes what there is no memory for. */
void report_begin(Report *report, const char *kind, const char *label) {
  arena_clear(report->context, &report->arena);
  report->fields[0] = (solve_field){.type = SOLVE_OBJECT, .in_json = true};
  report->links[report->depth = 0] = &report->fields[0].first;
  report->count = 2;
  report_string(report, "kind", kind);
  if (label) report_string(report, "label", label);
}

solve_field *report_add(Report *report, solve_field field) {
  solve_field *added = report->count < FIELDS_IN_PLACE
                           ? &report->fields[report->count++]
                           : arena_allocate(report->context, &report->arena, 1, sizeof field);
  if (!added) return &report->fields[1];
  *added = field;
  *report->links[report->depth] = added;
  report->links[report->depth] = &added->next;
  return added;
}

solve_field *report_open(Report *report, const char *name, solve_type type) {
  solve_field *field = report_add(report, (solve_field){name, type, .in_json = true});
  report->links[++report->depth] = &field->first;
  return field;
}

const solve_field *solve_find(const solve_field *object, const char *name) {
  const solve_field *field = object ? object->first : NULL;
  while (field && !(field->name && *field->name == *name && !strcmp(field->name, name))) field = field->next;
  return field;
}

/* An answer is its report. */
static const solve_field *field_of(const solve_answer *answer, const char *name) {
  return solve_find((const solve_field *)answer, name);
}

solve_winner solve_answer_winner(const solve_answer *answer) {
  const char *name = field_of(answer, "winner")->text;
  solve_winner winner = SOLVE_DRAW;
  while (winner && !(name && !strcmp(name, winner_name(winner)))) winner--;
  return winner;
}

bool solve_answer_number(const solve_answer *answer, const char *name, int64_t *number) {
  const solve_field *variable = solve_find(field_of(answer, "vars"), name),
                    *field = variable ? variable : field_of(answer, name);
  if (!field || field->type != SOLVE_INTEGER) return false;
  *number = field->number;
  return true;
}

const char *solve_answer_move(const solve_answer *answer, size_t index) {
  const solve_field *move = field_of(answer, "moves") ? field_of(answer, "moves")->first : NULL;
  for (; move && index > 0; index--) move = move->next;
  return move ? solve_find(move, "move")->text : NULL;
}
