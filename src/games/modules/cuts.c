/* A position is the set of interior grid points, each named by the cell of which it is the top right corner.
 *
 * A cut bends at an interior point, and each leg runs on until it meets an edge of the paper. That turns the
 * points on its way into edge, and touches no other. With no hole, each such cut makes exactly two pieces. */

#include "games/families/board.h"

#include <ctype.h>

enum { SHAPE = OTHER_WAY, NOTCH };

static const solve_parameter PARAMETERS[] = {BOARD_PARAMETERS,
                                             SHAPE_PARAMETER,
                                             {"notch",
                                              "the side of a square missing from the board's top left corner",
                                              SOLVE_NUMBER, SOLVE_OPTIONAL, 0, 0},
                                             {0}};

static bool cut_notch(Grid paper, Sink *sink) {
  const int64_t side = solve_number(sink, NOTCH), most = minimum(paper.rows, paper.cols);
  if (solve_given(sink, NOTCH) && solve_given(sink, SHAPE))
    solve_refuse(sink, "--notch goes with a board; in a --shape, draw it with dots");
  if (side > most)
    solve_no_position(sink, "--notch %" PRId64 " must be at most the shorter side, %" PRId64, side, most);
  if (!context_ok(sink->context)) return false;
  for (int64_t i = 0; i < side * side; i++) grid_take(paper, (Square){i % side, paper.rows - 1 - i / side});
  return true;
}

/* Paper is not joined at a corner, so the air passes there. A hole is air that the outside does not reach. */
static bool refuse_holes(Grid paper, Sink *sink) {
  Workspace *workspace = &sink->workspace;
  if (!grid_empty(sink->context, &workspace->rest, paper.rows + 2, paper.cols + 2)) return false;
  const Grid air = grid_view(workspace->rest.items);
  for (Square at = {0}; at.row < air.rows; at.row++)
    for (at.column = 0; at.column < air.cols; at.column++)
      if (!grid_has(paper, (Square){at.column - 1, at.row - 1})) grid_put(air, at);
  Square hole = BEFORE_FIRST;
  if (grid_take_group(sink->context, air, &BY_SIDES_AND_CORNERS, (Square){0}, &workspace->group) &&
      grid_next(air, &hole))
    solve_refuse(sink,
                 "the figure has a hole at %s, and a cut that ends there makes no two pieces; fill it with #",
                 square_name((Square){hole.column - 1, hole.row - 1}).text);
  return context_ok(sink->context);
}

/* It leaves the paper in the scratch. */
static void start(Sink *sink) {
  if (!board_grid(sink)) return;
  const Grid paper = grid_view(sink->scratch.items);
  if (!cut_notch(paper, sink) || !refuse_holes(paper, sink)) return;
  int64_t *words = solve_part(sink, NULL, grid_length(paper.rows - 1, paper.cols - 1));
  if (!words) return;
  const Grid points = grid_frame(words, paper.rows - 1, paper.cols - 1);
  for (Square at = BEFORE_FIRST; grid_next(paper, &at);)
    if (grid_has(paper, (Square){at.column + 1, at.row}) &&
        grid_has(paper, (Square){at.column, at.row + 1}) &&
        grid_has(paper, (Square){at.column + 1, at.row + 1}))
      grid_put(points, at);
}

static bool cut(Position position, Square bend, Square legs, Sink *sink) {
  int64_t *words = solve_part(sink, position.words, position.length);
  if (!words) return false;
  const Grid points = grid_view(words);
  for (Square at = bend; grid_has(points, at); at.column += legs.column) grid_take(points, at);
  for (Square at = {bend.column, bend.row + legs.row}; grid_has(points, at); at.row += legs.row)
    grid_take(points, at);
  return true;
}

static void moves(Position position, Sink *sink) {
  static const Square LEGS[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
  const Grid points = grid_view(position.words);
  for (Square at = BEFORE_FIRST; grid_next(points, &at);)
    for (size_t i = 0; i < COUNT_OF(LEGS); i++)
      if (!cut(position, at, LEGS[i], sink) ||
          !solve_move(sink, (const int64_t[]){at.column, at.row, LEGS[i].column, LEGS[i].row}))
        return;
}

static void name_move(Position from, const int64_t *detail, Sink *sink) {
  (void)from;
  const SquareName cell = square_name((Square){detail[0], detail[1]});
  solve_name(sink, "%s-%c%c", cell.text, detail[3] > 0 ? 'N' : 'S', detail[2] > 0 ? 'E' : 'W');
  solve_says(sink, "cut %s and %s from the top right corner of %s", detail[3] > 0 ? "north" : "south",
             detail[2] > 0 ? "east" : "west", cell.text);
}

static int64_t direction(char letter, int forth, int back) {
  return (toupper((unsigned char)letter) == forth) - (toupper((unsigned char)letter) == back);
}

static void play(const Parts *before, const char *move, Sink *sink) {
  const Position position = parts_at(before, 0);
  Square bend = {0};
  if (!read_square(&move, &bend) || move[0] != '-' || !direction(move[1], 'N', 'S') ||
      !direction(move[2], 'E', 'W') || move[3])
    solve_refuse(sink, "a move is a cell and NE, NW, SE or SW, as in b2-NE");
  else if (!grid_has(grid_view(position.words), bend))
    solve_refuse(sink, "the top right corner of %s is not inside a piece of paper", square_name(bend).text);
  else
    cut(position, bend, (Square){direction(move[2], 'E', 'W'), direction(move[1], 'N', 'S')}, sink);
}

/* Adds the two legs of a cut, step by step, and deletes its points. */
static void draw_cut(Grid points, const char *move, bool is_moved, Context *context, Picture *picture) {
  Square bend = {0};
  if (!read_square(&move, &bend)) return;
  const Square legs[] = {{direction(move[2], 'E', 'W'), 0}, {0, direction(move[1], 'N', 'S')}};
  for (size_t i = 0; i < COUNT_OF(legs); i++) {
    Square at = bend;
    do {
      const Square corner = {at.column + 1, at.row + 1};
      (void)VECTOR_PUSH(context, &picture->strokes,
                        (Stroke){corner, step_from(corner, legs[i], 1), is_moved});
      grid_take(points, at);
    } while (grid_has(points, at = step_from(at, legs[i], 1)));
  }
}

static void draw(const Scene *scene, Sink *sink, Picture *picture) {
  const Grid now = grid_view(scene->now.words);
  if (!picture_begin(sink->context, picture, now.rows + 1, now.cols + 1, TILE_ABSENT)) return;
  start(sink);
  if (!context_ok(sink->context)) return;
  for (Square at = BEFORE_FIRST; grid_next(grid_view(sink->scratch.items), &at);)
    picture_tile(picture, at)->kind = TILE_FREE;
  const Grid points = grid_view(parts_at(sink->parts, sink->mark.parts).words);
  for (size_t i = 0; i < scene->count; i++) draw_cut(points, scene->played[i], false, sink->context, picture);
  if (scene->move) draw_cut(points, scene->move, true, sink->context, picture);
  picture->is_paper = true;
  picture->free = "paper";
  picture->moved = "the cut";
}

/* A leg passes only from a point to its neighbour, so groups that share no side are separate games. */
static void canonical(Position position, Sink *sink) { board_split(position, &BY_SIDES, sink); }

static const char READING[] =
    "Look only at the grid points strictly inside the paper, each named by the cell of which it is the top "
    "right corner. A cut bends at one of them: with its bend on an edge, its legs would be two separate "
    "cuts, and make three pieces. Each leg runs on until it first meets an edge: a shorter one would "
    "separate nothing, and a longer one would cut off a third piece. As no piece has a hole, every such cut "
    "makes exactly two. So a move, such as a1-NE, is this: choose a point, and delete it together with the "
    "unbroken run of points beyond it in one vertical and one horizontal direction, here north and east. "
    "Groups of points that are not side by side are then separate games, and congruent groups are the same "
    "game.";

static const Theorem STRIP = {
    "two equal rows of points",
    "Take a strip 4 wide and N long, less a corner cell, with that corner at the top left. For N = 1 there "
    "is no point, so the second player wins. For N >= 2 there are three rows of N - 1 points, less the top "
    "left one. Bend at the left point of the middle row, and cut down and to the right. For N = 7, with x "
    "for the points deleted:\n"
    "\n"
    "  . A A A A A\n"
    "  x x x x x x\n"
    "  x A A A A A\n"
    "\n"
    "That leaves two separate rows of N - 2 points. Answer each move in one with the same move in the other. "
    "That is always possible, so the first player makes the last move.\n",
    false};

static const Theorem ELL = {
    "two equal arms and a 2x2 group of points",
    "Take an L whose arms are 4 wide: a square of side N + 4, less a top left corner of side N. Its points "
    "make two arms of 3 by N, and a 3 by 3 block where they meet. Bend at the top left point of that block, "
    "and cut down and to the right. For N = 4, with x for the points deleted:\n"
    "\n"
    "  . . . . A A A\n"
    "  . . . . A A A\n"
    "  . . . . A A A\n"
    "  . . . . A A A\n"
    "  A A A A x x x\n"
    "  A A A A x B B\n"
    "  A A A A x B B\n"
    "\n"
    "That leaves the two congruent arms A and the 2 by 2 group B, all separate. Answer each move in one arm "
    "with the matching move in the other. A move in B deletes one, two or three points, and leaves three in "
    "an L, two side by side, or one. Answer by deleting all of those, with a cut that bends at the corner of "
    "the L or at an end. So the first player always has an answer, and makes the last move.\n",
    false};

static const Formula FORMULAS[] = {{&STRIP, .domain = "notch == 1 and (rows == 4 or cols == 4)",
                                    .says = "the first player wins, unless the strip is one cell long",
                                    .second = "rows == 1 or cols == 1"},
                                   {&ELL, .domain = "rows == cols and rows == notch + 4",
                                    .says = "the first player always wins", .second = "0"},
                                   {0}};

const Game CUTS = {
    .base = {.size = sizeof(solve_game),
             .name = "cuts",
             .alias = "corner-cuts",
             .rules =
                 "Cut one piece of squared paper into exactly two, along two perpendicular grid segments "
                 "that meet in an L. A figure may not have a hole.",
             .notation = "b2-NE: the segments leave the top right corner of cell b2, north and east",
             .example = "cuts --board 4x7",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move,
             .canonical = canonical},
    .theory.formulas = FORMULAS,
    .display.reading = READING,
    .display.draw = draw,
    .display.describe = board_describe,
    .structure.cells = {.reach = &BY_SIDES, .taking = TAKES_CORNER},
    .display.play = play,
    .hints.effort = grid_count,
    .hints.prunes = true,
};
