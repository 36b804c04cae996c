#include "games/families/cells.h"

static const solve_parameter PARAMETERS[] = {BOARD_PARAMETERS, SHAPE_PARAMETER, {0}};

static bool cover(Position position, Square a, Square b, Sink *sink) {
  int64_t *words = solve_part(sink, position.words, position.length);
  if (!words) return false;
  grid_take(grid_view(words), a);
  grid_take(grid_view(words), b);
  return true;
}

/* A domino's own cell is its left or lower one. */
static bool moves_at(Position position, Square at, Sink *sink) {
  for (size_t i = 0; i < BY_SIDES.count; i++) {
    const Square next = step_from(at, BY_SIDES.steps[i], 1);
    if (grid_has(grid_view(position.words), next) &&
        (!cover(position, at, next, sink) ||
         !solve_move(sink, (const int64_t[]){at.column, at.row, next.column, next.row})))
      return false;
  }
  return true;
}

static const CellMoves MOVES = {moves_at};

static void name_move(Position from, const int64_t *detail, Sink *sink) {
  (void)from;
  const SquareName a = square_name((Square){detail[0], detail[1]}),
                   b = square_name((Square){detail[2], detail[3]});
  solve_name(sink, "%s-%s", a.text, b.text);
  solve_says(sink, "cover %s and %s", a.text, b.text);
}

static void play(const Parts *before, const char *move, Sink *sink) {
  const Grid grid = grid_view(parts_at(before, 0).words);
  Square a = {0}, b = {0};
  if (!read_square(&move, &a) || *move++ != '-' || !parse_square(move, &b) ||
      magnitude(a.column - b.column) + magnitude(a.row - b.row) != 1)
    solve_refuse(sink, "a move is two neighbouring cells, as in a1-b1");
  else if (!grid_has(grid, a) || !grid_has(grid, b))
    solve_refuse(sink, "%s is not a free cell", square_name(grid_has(grid, a) ? b : a).text);
  else
    cover(parts_at(before, 0), a, b, sink);
}

/* A lone cell has no move. */
static void canonical(Position position, Sink *sink) {
  Parts *parts = sink->parts;
  size_t kept = parts->count;
  board_split(position, &BY_SIDES, sink);
  for (size_t i = kept; i < parts->count; i++)
    if (grid_view(parts_at(parts, i).words).cols > 1) parts->items[kept++] = parts->items[i];
  parts->count = kept;
}

static const Theorem HALF_TURN_RULE = {
    "pairing by a half-turn",
    "Where both sides are even, the second player answers each domino with its image under a half-turn of "
    "the board. No domino overlaps its own image, so that place is always free. Where just one side is even, "
    "the first player covers the two middle cells, and then answers in the same way.\n",
    false};

static const Formula FORMULAS[] = {{&HALF_TURN_RULE, .domain = "even(rows) or even(cols)",
                                    .says = "the second player wins exactly when both sides are even",
                                    .second = "even(rows) and even(cols)"},
                                   {0}};

const Game CRAM = {
    .base = {.size = sizeof(solve_game),
             .name = "cram",
             .rules = "Cover two free neighbouring cells with a domino.",
             .notation = "the two cells: a1-b1",
             .example = "cram --board 3x5",
             .parameters = PARAMETERS,
             .start = cells_start,
             .moves = cells_moves,
             .name_move = name_move,
             .canonical = canonical},
    .structure.cells = {&BY_SIDES, TAKES_PAIR, .pairs = true},
    .theory.formulas = FORMULAS,
    .family = &MOVES,
    .display.play = play,
    CELL_HOOKS,
};
