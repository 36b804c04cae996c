/* The rows of a range as text. One variable gives a strip, and two a map. More variables, moves, or a map
 * too large for a screen give a list, with a line for each row. */
#include "cli/printer.h"

#include <string.h>

enum { LINE_WIDTH = 80, WIDEST_MAP = 200, MOST_HELD = 20000, COLUMN = 6 };

/* A held row: its winner, its value or -1, and then its variables. */
enum { HELD_WINNER, HELD_VALUE, HELD_VARIABLES };

static size_t held_length(const Printer *printer) { return HELD_VARIABLES + printer->question->ranges.count; }
static size_t held_count(const Printer *printer) { return printer->held.count / held_length(printer); }
static const int64_t *held_row(const Printer *printer, size_t index) {
  return printer->held.items + index * held_length(printer);
}

static const char *variable_name(const Printer *printer, size_t index) {
  return printer->question->variables.items[printer->question->ranges.items[index]].name;
}

static bool shows_values(const Printer *printer) {
  return question_has(printer->question, OPTION_VALUE) || printer->question->uses[OUTCOME_VALUE];
}

static bool shows_moves(const Question *question) {
  return question_has(question, OPTION_MOVE) || question_has(question, OPTION_ALL_MOVES);
}
static int digits(int64_t number) { return snprintf(NULL, 0, "%" PRId64, number); }
static int wider(int a, int b) { return a > b ? a : b; }

static void print_value(FILE *out, int width, int64_t value) {
  if (value < 0)
    print(out, " %*s", width, "?");
  else
    print(out, " %*" PRId64, width, value);
}

static int strip_width(const Printer *printer, size_t count) {
  int width = (int)strlen("1st");
  for (size_t i = 0; i < count; i++)
    width = wider(
        width, wider(digits(held_row(printer, i)[HELD_VARIABLES]), digits(held_row(printer, i)[HELD_VALUE])));
  return width;
}

static int strip_margin(const Printer *printer) {
  return wider(COLUMN, (int)strlen(variable_name(printer, 0)));
}

static void print_strip(Printer *printer) {
  static const char *const WINNERS[] = {"?", "1st", "2nd", "="};
  FILE *out = printer->out;
  const size_t count = held_count(printer);
  const int width = strip_width(printer, count), margin = strip_margin(printer);
  print(out, "%-*s", margin, variable_name(printer, 0));
  for (size_t i = 0; i < count; i++) print(out, " %*" PRId64, width, held_row(printer, i)[HELD_VARIABLES]);
  print(out, "\n%-*s", margin, "winner");
  for (size_t i = 0; i < count; i++) print(out, " %*s", width, WINNERS[held_row(printer, i)[HELD_WINNER]]);
  if (shows_values(printer)) print(out, "\n%-*s", margin, "value");
  for (size_t i = 0; shows_values(printer) && i < count; i++)
    print_value(out, width, held_row(printer, i)[HELD_VALUE]);
  put(out, "\n\n");
}

static void print_list_header(Printer *printer) {
  const Question *question = printer->question;
  if (printer->is_list) return;
  printer->is_list = true;
  for (size_t i = 0; i < question->ranges.count; i++)
    print(printer->out, "%*s ", COLUMN, variable_name(printer, i));
  print(printer->out, " winner%s%s%s%s\n",
        printer->has_score      ? "  score"
        : shows_values(printer) ? "  value"
                                : "",
        question_has(question, OPTION_REMOTENESS) ? " remoteness" : "",
        shows_moves(question) ? "  winning moves" : "",
        question_has(question, OPTION_OPTIONS) ? "  | legal moves (* wins)" : "");
}

static void print_list_row(Printer *printer, const int64_t *row) {
  print_list_header(printer);
  for (size_t i = 0; i < printer->question->ranges.count; i++)
    print(printer->out, "%*" PRId64 " ", wider(COLUMN, (int)strlen(variable_name(printer, i))),
          row[HELD_VARIABLES + i]);
  print(printer->out, " %*s", COLUMN, row[HELD_WINNER] ? winner_name((solve_winner)row[HELD_WINNER]) : "?");
  if (shows_values(printer)) print_value(printer->out, COLUMN, row[HELD_VALUE]);
}

static void print_list_moves(FILE *out, const char *before, bool is_known, const MoveList *list,
                             bool marks_wins) {
  put(out, before);
  for (size_t i = 0; i < list->moves.count; i++) {
    put(out, !marks_wins || list->moves.items[i].winner == SOLVE_SECOND ? " "
             : list->moves.items[i].winner == SOLVE_FIRST               ? " *"
                                                                        : " =");
    put_plain(out, list->moves.items[i].name);
  }
  put(out, list->truncated ? " ..." : !is_known ? " ?" : list->moves.count ? "" : " -");
}

static void print_list_details(const Printer *printer, const Answer *answer) {
  FILE *out = printer->out;
  if (answer->traits.has_score && answer->winner) print(out, " %*" PRId64, COLUMN, answer->score);
  if (question_has(answer->question, OPTION_REMOTENESS))
    print_value(out, (int)strlen("remoteness"), answer->has_remoteness ? (int64_t)answer->remoteness : -1);
  if (shows_moves(answer->question)) print_list_moves(out, " ", answer->has_moves, &answer->moves, false);
  if (question_has(answer->question, OPTION_OPTIONS))
    print_list_moves(out, "  |", answer->has_options, &answer->options, true);
}

static void print_held_as_list(Printer *printer, const Answer *only) {
  for (size_t i = 0; i < held_count(printer); i++) {
    print_list_row(printer, held_row(printer, i));
    if (only) print_list_details(printer, only);
    put(printer->out, "\n");
  }
  printer->held.count = 0;
}

/* Rows come in order, so one pass fills the map. A gap is a row that is no position, or was not kept. */
static void print_map_cells(const Printer *printer, int margin, int width, int64_t left) {
  static const char *const MARKS[] = {"?", ".", "#", "="};
  int64_t column = left;
  for (size_t i = 0; i < held_count(printer); i++) {
    const int64_t *row = held_row(printer, i), *at = row + HELD_VARIABLES;
    if (i == 0 || at[0] != held_row(printer, i - 1)[HELD_VARIABLES]) {
      print(printer->out, "\n%*" PRId64, margin, at[0]);
      column = left - 1;
    }
    print(printer->out, "%*s", (int)(at[1] - column - 1) * (width + 1), "");
    if (shows_values(printer))
      print_value(printer->out, width, row[HELD_VALUE]);
    else
      print(printer->out, " %*s", width, MARKS[row[HELD_WINNER]]);
    column = at[1];
  }
}

static bool print_map(const Printer *printer) {
  int64_t left = INT64_MAX, right = INT64_MIN;
  int width = 1, margin = 1;
  bool has_draw = false;
  for (size_t i = 0; i < held_count(printer); i++) {
    const int64_t *row = held_row(printer, i);
    has_draw |= row[HELD_WINNER] == SOLVE_DRAW;
    left = minimum(left, row[HELD_VARIABLES + 1]);
    right = maximum(right, row[HELD_VARIABLES + 1]);
    width = wider(width, wider(digits(row[HELD_VARIABLES + 1]), digits(maximum(row[HELD_VALUE], 0))));
    margin = wider(margin, digits(row[HELD_VARIABLES]));
  }
  if (left == INT64_MIN || (uint64_t)right - (uint64_t)left >= (uint64_t)(WIDEST_MAP / (width + 1)))
    return false;
  print(printer->out, "%s down, %s across; %s\n%*s", variable_name(printer, 0), variable_name(printer, 1),
        shows_values(printer) ? "the values"
        : has_draw            ? "# the second player wins, . the first, = a draw"
                              : "# the second player wins, . the first",
        margin, "");
  for (int64_t i = 0; i <= right - left; i++) print(printer->out, " %*" PRId64, width, left + i);
  print_map_cells(printer, margin, width, left);
  put(printer->out, "\n\n");
  return true;
}

static void print_losing_positions(const Printer *printer) {
  const size_t variables = printer->question->ranges.count;
  put(printer->out, "Second wins:   ");
  for (size_t i = 0; i < variables; i++) print(printer->out, "%s%s", i ? "," : "", variable_name(printer, i));
  put(printer->out, " =");
  for (size_t i = 0; i < held_count(printer); i++)
    for (size_t j = 0; j < variables; j++)
      print(printer->out, "%s%" PRId64, j ? "," : i ? "  " : " ", held_row(printer, i)[HELD_VARIABLES + j]);
  put(printer->out, held_count(printer) == OPEN_ROWS_SHOWN ? "  ...\n" : "\n");
}

static void hold(Printer *printer, const Answer *answer) {
  Words *held = &printer->held;
  if (!VECTOR_RESERVE(&printer->context, held, held_length(printer))) return;
  held->items[held->count++] = answer->winner;
  held->items[held->count++] = shows_values(printer) && answer->has_value ? (int64_t)answer->value : -1;
  for (size_t i = 0; i < answer->question->ranges.count; i++)
    held->items[held->count++] = answer->slots[answer->question->ranges.items[i]];
}

static bool needs_a_list(const Question *question) {
  if (question_has(question, OPTION_OPTIONS) || question_has(question, OPTION_REMOTENESS)) return true;
  return question->has_open_range ? question->where != NULL
                                  : shows_moves(question) || question->ranges.count > 2;
}

void table_add(Printer *printer, const Answer *answer) {
  const Question *question = answer->question;
  hold(printer, answer);
  const size_t count = held_count(printer);
  printer->has_score |= answer->traits.has_score;
  if (needs_a_list(question) || (printer->has_score && !question->has_open_range))
    print_held_as_list(printer, answer);
  else if (printer->is_list || count > MOST_HELD)
    print_held_as_list(printer, NULL);
  else if (question->ranges.count == 1 && !question->has_open_range &&
           strip_margin(printer) + (int)(count + 1) * (strip_width(printer, count) + 1) > LINE_WIDTH)
    table_end(printer);
}

void table_end(Printer *printer) {
  if (printer->held.count == 0) return;
  if (printer->question->has_open_range)
    print_losing_positions(printer);
  else if (printer->question->ranges.count == 1)
    print_strip(printer);
  else if (!print_map(printer))
    print_held_as_list(printer, NULL);
  printer->held.count = 0;
}
