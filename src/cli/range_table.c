/* The rows of a range as text. One variable gives a strip, and two a map. More variables, moves, or a map
 * too large for a screen give a list, with a line for each row. */
#include "base/arithmetic.h"
#include "base/budget.h"
#include "cli/session.h"

#include <string.h>

enum { LINE_WIDTH = 80, WIDEST_MAP = 200, MOST_HELD = 20000, COLUMN = 6, TEXT_COLUMN = 14 };

/* A held row: its winner, its value or -1, the letter of its outcome, and then its variables. */
enum { HELD_WINNER, HELD_VALUE, HELD_OUTCOME, HELD_VARIABLES };

static size_t held_length(const Session *session) { return HELD_VARIABLES + session->ranges; }
static size_t held_count(const Session *session) { return session->held.count / held_length(session); }
static const int64_t *held_row(const Session *session, size_t index) {
  return session->held.items + index * held_length(session);
}

static bool is_open(const Session *session) { return number_of(session->question, "open"); }

static const char *variable_name(const Session *session, size_t index) {
  const solve_field *name = first_of(session->question, "ranges");
  while (index-- > 0) name = name->next;
  return name->text;
}

static bool shows_values(const Session *session) {
  return number_of(session->question, "values") && !session->has_sides;
}

static bool shows_moves(const Session *session) {
  return has_option(session, "move") || has_option(session, "all-moves");
}
static int digits(int64_t number) { return (int)strlen(write_number(number, (char[NUMBER_SIZE]){0})); }
static int wider(int a, int b) { return a > b ? a : b; }

static void print_value(FILE *out, int width, int64_t value) {
  if (value < 0)
    print(out, " %*s", width, "?");
  else
    print(out, " %*" PRId64, width, value);
}

static int strip_width(const Session *session, size_t count) {
  int width = (int)strlen("1st");
  for (size_t i = 0; i < count; i++)
    width = wider(
        width, wider(digits(held_row(session, i)[HELD_VARIABLES]), digits(held_row(session, i)[HELD_VALUE])));
  return width;
}

static int strip_margin(const Session *session) {
  return wider(COLUMN + session->has_sides, (int)strlen(variable_name(session, 0)));
}

static void print_strip(Session *session) {
  static const char *const WINNERS[] = {"?", "1st", "2nd", "="};
  FILE *out = session->console->out;
  const size_t count = held_count(session);
  const int width = strip_width(session, count), margin = strip_margin(session);
  print(out, "%-*s", margin, variable_name(session, 0));
  for (size_t i = 0; i < count; i++) print(out, " %*" PRId64, width, held_row(session, i)[HELD_VARIABLES]);
  print(out, "\n%-*s", margin, "winner");
  for (size_t i = 0; i < count; i++) print(out, " %*s", width, WINNERS[held_row(session, i)[HELD_WINNER]]);
  if (session->has_sides) print(out, "\n%-*s", margin, "outcome");
  for (size_t i = 0; session->has_sides && i < count; i++)
    print(out, " %*c", width, (char)held_row(session, i)[HELD_OUTCOME]);
  if (shows_values(session)) print(out, "\n%-*s", margin, "value");
  for (size_t i = 0; shows_values(session) && i < count; i++)
    print_value(out, width, held_row(session, i)[HELD_VALUE]);
  put(out, "\n\n");
}

/* The fields of an answer that have a label are columns of a list. */
static const solve_field *next_column(const solve_field *field) {
  while (field && !(field->label && field->name)) field = field->next;
  return field;
}

static int width_of(const solve_field *column) {
  return wider(column->type == SOLVE_INTEGER ? COLUMN : TEXT_COLUMN, (int)strlen(column->name));
}

/* The answer may be NULL. */
static void print_list_header(Session *session, const solve_field *answer) {
  if (session->is_list) return;
  session->is_list = true;
  for (size_t i = 0; i < session->ranges; i++)
    print(session->console->out, "%*s ", COLUMN, variable_name(session, i));
  print(session->console->out, " winner%s%s%s", session->has_sides ? " outcome" : "",
        session->has_score      ? "  score"
        : shows_values(session) ? "  value"
                                : "",
        has_option(session, "remoteness") ? " remoteness" : "");
  for (const solve_field *each = next_column(answer ? answer->first : NULL); each;
       each = next_column(each->next))
    print(session->console->out, " %*s", width_of(each), each->name);
  print(session->console->out, "%s%s\n", shows_moves(session) ? "  winning moves" : "",
        has_option(session, "options") ? "  | legal moves (* wins)" : "");
}

static void print_list_row(Session *session, const int64_t *row) {
  for (size_t i = 0; i < session->ranges; i++)
    print(session->console->out, "%*" PRId64 " ", wider(COLUMN, (int)strlen(variable_name(session, i))),
          row[HELD_VARIABLES + i]);
  print(session->console->out, " %*s", COLUMN, WINNER_NAMES[row[HELD_WINNER]]);
  if (session->has_sides)
    print(session->console->out, " %*c", (int)strlen("outcome"), (char)row[HELD_OUTCOME]);
  if (shows_values(session)) print_value(session->console->out, COLUMN, row[HELD_VALUE]);
}

static void print_list_moves(FILE *out, const char *before, const solve_field *moves) {
  static const char *const MARKS[] = {" ", " *", " ", " ="};
  put(out, before);
  for (const solve_field *move = moves ? moves->first : NULL; move; move = move->next) {
    put(out, MARKS[winner_of(move)]);
    put_plain(out, text_of(move, "move"));
  }
  put(out, !moves ? " ?" : moves->number ? " ..." : moves->first ? "" : " -");
}

static void print_list_details(const Session *session, const solve_field *answer) {
  FILE *out = session->console->out;
  if (known(answer, "score")) print(out, " %*" PRId64, COLUMN, number_of(answer, "score"));
  if (has_option(session, "remoteness"))
    print_value(out, (int)strlen("remoteness"),
                known(answer, "remoteness") ? number_of(answer, "remoteness") : -1);
  for (const solve_field *each = next_column(answer->first); each; each = next_column(each->next))
    print(out, " %*s", width_of(each),
          each->text                    ? each->text
          : each->type == SOLVE_INTEGER ? write_number(each->number, (char[NUMBER_SIZE]){0})
                                        : "?");
  if (shows_moves(session)) print_list_moves(out, " ", known(answer, "moves"));
  if (has_option(session, "options")) print_list_moves(out, "  |", known(answer, "options"));
}

static void print_held_as_list(Session *session, const solve_field *only) {
  for (size_t i = 0; i < held_count(session); i++) {
    print_list_header(session, only);
    print_list_row(session, held_row(session, i));
    if (only) print_list_details(session, only);
    put(session->console->out, "\n");
  }
  session->held.count = 0;
}

/* Rows come in order, so one pass fills the map. A gap is a row that is no position, or was not kept. */
static void print_map_cells(const Session *session, int margin, int width, int64_t left) {
  static const char *const MARKS[] = {"?", ".", "#", "="};
  int64_t column = left;
  for (size_t i = 0; i < held_count(session); i++) {
    const int64_t *row = held_row(session, i), *at = row + HELD_VARIABLES;
    if (i == 0 || at[0] != held_row(session, i - 1)[HELD_VARIABLES]) {
      print(session->console->out, "\n%*" PRId64, margin, at[0]);
      column = left - 1;
    }
    print(session->console->out, "%*s", (int)(at[1] - column - 1) * (width + 1), "");
    if (shows_values(session))
      print_value(session->console->out, width, row[HELD_VALUE]);
    else if (session->has_sides)
      print(session->console->out, " %*c", width, (char)row[HELD_OUTCOME]);
    else
      print(session->console->out, " %*s", width, MARKS[row[HELD_WINNER]]);
    column = at[1];
  }
}

static bool print_map(const Session *session) {
  int64_t left = INT64_MAX, right = INT64_MIN;
  int width = 1, margin = 1;
  bool has_draw = false;
  for (size_t i = 0; i < held_count(session); i++) {
    const int64_t *row = held_row(session, i);
    has_draw |= row[HELD_WINNER] == SOLVE_DRAW;
    left = minimum(left, row[HELD_VARIABLES + 1]);
    right = maximum(right, row[HELD_VARIABLES + 1]);
    width = wider(width, wider(digits(row[HELD_VARIABLES + 1]), digits(maximum(row[HELD_VALUE], 0))));
    margin = wider(margin, digits(row[HELD_VARIABLES]));
  }
  if (left == INT64_MIN || (uint64_t)right - (uint64_t)left >= (uint64_t)(WIDEST_MAP / (width + 1)))
    return false;
  print(session->console->out, "%s down, %s across; %s\n%*s", variable_name(session, 0),
        variable_name(session, 1),
        shows_values(session) ? "the values"
        : session->has_sides  ? "L Left wins, R Right, N whoever starts, P the other"
        : has_draw            ? "# the second player wins, . the first, = a draw"
                              : "# the second player wins, . the first",
        margin, "");
  for (int64_t i = 0; i <= right - left; i++) print(session->console->out, " %*" PRId64, width, left + i);
  print_map_cells(session, margin, width, left);
  put(session->console->out, "\n\n");
  return true;
}

static void print_losing_positions(const Session *session) {
  const size_t variables = session->ranges;
  put(session->console->out, "Second wins:   ");
  for (size_t i = 0; i < variables; i++)
    print(session->console->out, "%s%s", i ? "," : "", variable_name(session, i));
  put(session->console->out, " =");
  for (size_t i = 0; i < held_count(session); i++)
    for (size_t j = 0; j < variables; j++)
      print(session->console->out, "%s%" PRId64,
            j   ? ","
            : i ? "  "
                : " ",
            held_row(session, i)[HELD_VARIABLES + j]);
  put(session->console->out, held_count(session) == OPEN_ROWS_SHOWN ? "  ...\n" : "\n");
}

static void hold(Session *session, const solve_field *answer) {
  Words *held = &session->held;
  if (!VECTOR_RESERVE(&session->context, held, held_length(session))) return;
  held->items[held->count++] = winner_of(answer);
  held->items[held->count++] =
      shows_values(session) && known(answer, "value") ? number_of(answer, "value") : -1;
  held->items[held->count++] =
      session->has_sides && known(answer, "outcome") ? *text_of(answer, "outcome") : '?';
  /* The ranges come in the order of the variables. */
  const solve_field *variable = first_of(answer, "vars");
  for (const solve_field *name = first_of(session->question, "ranges"); name;
       name = name->next, variable = variable->next) {
    while (strcmp(variable->name, name->text) != 0) variable = variable->next;
    held->items[held->count++] = variable->number;
  }
}

static bool needs_a_list(const Session *session) {
  if (has_option(session, "options") || has_option(session, "remoteness")) return true;
  return is_open(session) ? has_option(session, "where") : shows_moves(session) || session->ranges > 2;
}

void table_add(Session *session, const solve_field *answer) {
  session->has_sides = known(answer, "mover");
  hold(session, answer);
  const size_t count = held_count(session);
  session->has_score |= solve_find(answer, "score") != NULL;
  if (needs_a_list(session) || ((session->has_score || next_column(answer->first)) && !is_open(session)))
    print_held_as_list(session, answer);
  else if (session->is_list || count > MOST_HELD)
    print_held_as_list(session, NULL);
  else if (session->ranges == 1 && !is_open(session) &&
           strip_margin(session) + (int)(count + 1) * (strip_width(session, count) + 1) > LINE_WIDTH)
    table_end(session);
}

void table_end(Session *session) {
  if (session->held.count == 0) return;
  if (is_open(session))
    print_losing_positions(session);
  else if (session->ranges == 1)
    print_strip(session);
  else if (!print_map(session))
    print_held_as_list(session, NULL);
  session->held.count = 0;
}
