#include "walker.h"

enum { AT = OTHER_WAY };

const solve_parameter WALKER_PARAMETERS[] = {
    BOARD_PARAMETERS,
    {"at", "where the piece stands, as in g8; by default top right", SOLVE_WORD, SOLVE_OPTIONAL, 0, 0},
    {0}};

static const Walker *walker_of(const Sink *sink) { return sink->instance->game->family; }

static bool add_square(Square square, Sink *sink) {
  return solve_part(sink, (const int64_t[]){square.column, square.row}, 2);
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
  add_square(at, sink);
}

void walker_moves(Position position, Sink *sink) {
  const Walker *walker = walker_of(sink);
  for (size_t i = 0; i < walker->count; i++)
    for (Square to = {position.words[0], position.words[1]};;) {
      to = step_from(to, walker->steps[i], 1);
      if (to.column < 0 || to.row < 0) break;
      if (!add_square(to, sink) || !solve_move(sink, (const int64_t[]){to.column, to.row})) return;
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

void walker_canonical(Position position, Sink *sink) {
  const int64_t x = position.words[0], y = position.words[1];
  add_square((Square){minimum(x, y), maximum(x, y)}, sink);
}

bool walker_can_go(Position from, Square to, const Sink *sink) {
  const Walker *walker = walker_of(sink);
  const Square start = {from.words[0], from.words[1]};
  if (to.column < 0 || to.row < 0) return false;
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
    add_square(to, sink);
  else
    solve_refuse(sink, "the piece stands on %s, and moves %s",
                 square_name((Square){from.words[0], from.words[1]}).text, walker_of(sink)->goes);
}

bool walker_offer(Position from, Square to, Sink *sink) {
  return !walker_can_go(from, to, sink) ||
         (add_square(to, sink) && solve_move(sink, (const int64_t[]){to.column, to.row}));
}

bool walker_offer_corner(Position from, int64_t side, Sink *sink) {
  for (int64_t i = 0; i < side * side; i++)
    if (!walker_offer(from, (Square){i % side, i / side}, sink)) return false;
  return true;
}
