/* A position is the lengths of the rows, as runs. */

#include "games/families/board.h"
#include "shapes/runs.h"

enum { LENGTHS = OTHER_WAY };

static const solve_parameter PARAMETERS[] = {
    BOARD_PARAMETERS,
    {"lengths", "the rows from the bottom up, in place of a board: 7,7,3", SOLVE_LIST, SOLVE_OPTIONAL, 0, 0},
    {0}};

static void start(Sink *sink) {
  const Position lengths = solve_numbers(sink, LENGTHS);
  sink->scratch.count = 0;
  if (!board_is_given(sink)) return;
  runs_add(sink->context, &sink->scratch, solve_number(sink, COLS), solve_number(sink, ROWS));
  for (size_t i = 0; i < lengths.length && context_ok(sink->context); i++)
    if (i > 0 && lengths.words[i] > lengths.words[i - 1])
      solve_no_position(
          sink, "row %zu is longer than the one below it; give --lengths from the bottom row up, as in 7,7,3",
          i + 1);
    else
      runs_add(sink->context, &sink->scratch, lengths.words[i], 1);
  if (sink->scratch.count == 0)
    solve_no_position(sink, "--lengths must begin with 1 or more, for the poisoned square");
  if (context_ok(sink->context)) sink_scratch_part(sink);
}

static bool bite(Position bar, Square at, Sink *sink) {
  sink->scratch.count = 0;
  int64_t below = at.row;
  for (size_t i = 0; i < runs_count(bar); i++) {
    const int64_t whole = minimum(below, run_times(bar, i));
    if (!runs_add(sink->context, &sink->scratch, run_size(bar, i), whole) ||
        !runs_add(sink->context, &sink->scratch, minimum(run_size(bar, i), at.column),
                  run_times(bar, i) - whole))
      return false;
    below -= whole;
  }
  return sink_scratch_part(sink);
}

static void moves(Position bar, Sink *sink) {
  Square at = {0};
  for (size_t i = 0; i < runs_count(bar); i++)
    for (const int64_t end = at.row + run_times(bar, i); at.row < end; at.row++)
      for (at.column = at.row == 0; at.column < run_size(bar, i); at.column++)
        if (!bite(bar, at, sink) || !solve_move(sink, (const int64_t[]){at.column, at.row})) return;
}

static void name_move(Position from, const int64_t *detail, Sink *sink) {
  (void)from;
  const SquareName name = square_name((Square){detail[0], detail[1]});
  solve_name(sink, "%s", name.text);
  solve_says(sink, "eat %s with all above it and to its right", name.text);
}

static bool is_there(Position bar, Square at) {
  for (size_t i = 0; i < runs_count(bar); at.row -= run_times(bar, i++))
    if (at.row < run_times(bar, i)) return at.column < run_size(bar, i);
  return false;
}

static void play(const Parts *before, const char *move, Sink *sink) {
  Square at = {0};
  if (!parse_square(move, &at))
    solve_refuse(sink, "a move is the square bitten, as in b2");
  else if (at.row == 0 && at.column == 0)
    solve_refuse(sink, "a1 is poisoned, and eating it is not a move");
  else if (!is_there(parts_at(before, 0), at))
    solve_refuse(sink, "there is no chocolate on that square");
  else
    bite(parts_at(before, 0), at, sink);
}

/* The lesser of the bar and its reflection in the diagonal, whose rows are this bar's columns. */
static void canonical(Position bar, Sink *sink) {
  int64_t *turned = solve_part(sink, NULL, bar.length), height = 0;
  if (!turned) return;
  for (size_t i = 0, count = runs_count(bar); i < count; i++) {
    height += run_times(bar, i);
    turned[2 * (count - 1 - i)] = height;
    turned[2 * (count - 1 - i) + 1] = run_size(bar, i) - (i + 1 < count ? run_size(bar, i + 1) : 0);
  }
  if (position_compare(bar, (Position){turned, bar.length}) < 0)
    for (size_t i = 0; i < bar.length; i++) turned[i] = bar.words[i];
}

static const Theorem THEOREM = {
    "strategy stealing",
    "The first player wins every rectangle but 1x1. Try eating only the top right square. If that wins, we "
    "are done. If not, the opponent has a winning reply. But every bite takes the top right square with it, "
    "so the first player could have made that bite at once, and left the same bar. So some first move wins, "
    "though this does not say which.\n",
    true};

static const Formula FORMULAS[] = {
    {&THEOREM, .says = "the first player wins every board but 1x1", .second = "rows == 1 and cols == 1"},
    {0}};

static void draw(const Scene *scene, Sink *sink, Picture *picture) {
  int64_t rows = 0;
  for (size_t i = 0; i < runs_count(scene->now); i++) rows += run_times(scene->now, i);
  if (!picture_begin(sink->context, picture, rows, run_size(scene->now, 0), TILE_ABSENT)) return;
  for (Square at = {0}; at.row < rows; at.row++)
    for (at.column = 0; is_there(scene->now, at); at.column++)
      picture_tile(picture, at)->kind = is_there(scene->after, at) ? TILE_USED : TILE_MOVED;
  picture_tile(picture, (Square){0})->mark = 'P';
  picture->used = "chocolate, with the poison at P";
  picture->moved = "eaten by the move";
}

static void describe(Position bar, Sink *sink) { runs_write(sink->context, bar, sink->name); }

static Facts known(Position bar, Sink *sink) {
  (void)sink;
  if (runs_count(bar) > 1) return NO_FACTS;
  return run_size(bar, 0) > 1 || run_times(bar, 0) > 1 ? NOT_ZERO : exactly(0);
}

static int64_t effort(Position bar) {
  int64_t squares = 0, block = 0;
  for (size_t i = 0; i < runs_count(bar); i++)
    if (!checked_multiply(run_size(bar, i), run_times(bar, i), &block) ||
        !checked_add(squares, block, &squares))
      return INT64_MAX;
  return squares;
}

const Game CHOMP = {
    .base = {.size = sizeof(solve_game),
             .name = "chomp",
             .rules =
                 "Eat a square of a chocolate bar with all that lies above it and to its right. The square "
                 "a1 is poisoned, and eating it is not a move.",
             .notation = "the square bitten: b2",
             .example = "chomp --board 4x7",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move,
             .canonical = canonical},
    .structure.is_staircase = true,
    .theory.known = known,

    .theory.theorem = &THEOREM,
    .theory.formulas = FORMULAS,
    .display.draw = draw,
    .display.describe = describe,
    .display.reading =
        "A bar is written as the lengths of its rows from the bottom up, with 7x2 for two rows of 7.",
    .display.play = play,
    .hints.effort = effort,
};
