#include "games/families/walker.h"

enum { AT = OTHER_WAY };

const solve_parameter WALKER_PARAMETERS[] = {
    BOARD_PARAMETERS,
    {"at", "where the piece stands, as in g8; by default top right", SOLVE_WORD, SOLVE_OPTIONAL, 0, 0},
    {0}};

static const Walker *walker_of(const Sink *sink) { return sink->instance->game->family; }

static bool needs_the_edges(const Walker *walker) {
  for (size_t i = 0; i < walker->count; i++)
    if (walker->steps[i].column > 0 || walker->steps[i].row > 0) return true;
  return false;
}

static bool is_on_board(Position from, Square to) {
  return to.column >= 0 && to.row >= 0 &&
         (from.length == 2 || (to.column <= from.words[2] && to.row <= from.words[3]));
}

static bool go(Position from, Square to, Sink *sink) {
  int64_t *words = solve_part(sink, from.words, from.length);
  if (!words) return false;
  words[0] = to.column;
  words[1] = to.row;
  return true;
}

void walker_start(Sink *sink) {
  const Square corner = {solve_number(sink, COLS) - 1, solve_number(sink, ROWS) - 1};
  const bool bounded = corner.column >= 0 && corner.row >= 0;
  const char *name = solve_word(sink, AT);
  Square at = corner;
  if (!(name && bounded) && !board_is_given(sink)) return;
  if (name && !parse_square(name, &at))
    solve_refuse(sink, "--at '%.*s' is not a square; write its column and then its row, as in g8", QUOTED,
                 name);
  else if (bounded && (at.column > corner.column || at.row > corner.row))
    solve_no_position(sink, "--at %s is off the board, which ends at %s", name, square_name(corner).text);
  /* With no board, the far edges are out of any piece's reach. */
  const Square last = bounded ? corner : (Square){3 * LARGEST_NUMBER, 3 * LARGEST_NUMBER};
  solve_part(sink, (const int64_t[]){at.column, at.row, last.column, last.row},
             needs_the_edges(walker_of(sink)) ? 4 : 2);
}

void walker_moves(Position position, Sink *sink) {
  const Walker *walker = walker_of(sink);
  for (size_t i = 0; i < walker->count; i++)
    for (Square to = {position.words[0], position.words[1]};;) {
      to = step_from(to, walker->steps[i], 1);
      if (!is_on_board(position, to)) break;
      if (!go(position, to, sink) || !solve_move(sink, (const int64_t[]){to.column, to.row})) return;
      if (!walker->slides) break;
    }
}

void walker_name_move(Position from, const int64_t *detail, Sink *sink) {
  const int64_t across = detail[0] - from.words[0], up = detail[1] - from.words[1];
  solve_name(sink, "%s", square_name((Square){detail[0], detail[1]}).text);
  solve_says(sink, "go");
  if (across) solve_says(sink, " %" PRIu64 " %s", magnitude(across), across < 0 ? "left" : "right");
  if (up) solve_says(sink, "%s %" PRIu64 " %s", across ? " and" : "", magnitude(up), up < 0 ? "down" : "up");
}

void walker_draw(const Scene *scene, Sink *sink, Picture *picture) {
  const Square now = {scene->now.words[0], scene->now.words[1]},
               after = {scene->after.words[0], scene->after.words[1]};
  const int64_t rows = maximum(solve_number(sink, ROWS), maximum(now.row, after.row) + 1),
                cols = maximum(solve_number(sink, COLS), maximum(now.column, after.column) + 1);
  if (!picture_begin(sink->context, picture, rows, cols, TILE_FREE)) return;
  if (scene->move) picture_tile(picture, after)->kind = TILE_MOVED;
  picture_tile(picture, now)->mark = 'O';
  picture->moved = "where the piece O goes";
}

void walker_describe(Position position, Sink *sink) {
  solve_name(sink, "%s", square_name((Square){position.words[0], position.words[1]}).text);
  if (position.length > 2)
    solve_name(sink, "/%s", square_name((Square){position.words[2], position.words[3]}).text);
}

void walker_canonical(Position position, Sink *sink) {
  int64_t *words = solve_part(sink, position.words, position.length);
  for (size_t i = 0; words && position.words[0] > position.words[1] && i < position.length; i++)
    words[i] = position.words[i ^ 1];
}

bool walker_can_go(Position from, Square to, const Sink *sink) {
  const Walker *walker = walker_of(sink);
  const Square start = {from.words[0], from.words[1]};
  if (!is_on_board(from, to)) return false;
  const int64_t times = walker->slides ? maximum(start.column - to.column, start.row - to.row) : 1;
  for (size_t i = 0; times > 0 && i < walker->count; i++) {
    const Square reached = step_from(start, walker->steps[i], times);
    if (reached.column == to.column && reached.row == to.row) return true;
  }
  return false;
}

void walker_play(const Parts *before, const char *move, Sink *sink) {
  const Position from = parts_at(before, 0);
  Square to = {0};
  if (!parse_square(move, &to))
    solve_refuse(sink, "a move is the square reached, as in c3");
  else if (walker_can_go(from, to, sink))
    go(from, to, sink);
  else
    solve_refuse(sink, "the piece stands on %s, and moves %s",
                 square_name((Square){from.words[0], from.words[1]}).text, walker_of(sink)->goes);
}

bool walker_offer(Position from, Square to, Sink *sink) {
  return !walker_can_go(from, to, sink) ||
         (go(from, to, sink) && solve_move(sink, (const int64_t[]){to.column, to.row}));
}

bool walker_offer_corner(Position from, int64_t side, Sink *sink) {
  for (int64_t i = 0; i < side * side; i++)
    if (!walker_offer(from, (Square){i % side, i / side}, sink)) return false;
  return true;
}
