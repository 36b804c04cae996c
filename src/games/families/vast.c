#include "games/families/cells.h"

static VastBoard board_of(Position position, const Sink *sink) {
  return vast_view(sink->instance->structure.pieces, position);
}

/* Without a pairing it would have to be built, and is refused. */
void vast_start(Sink *sink) {
  const int64_t sides[] = {solve_number(sink, ROWS), solve_number(sink, COLS)};
  const VastBoard board = board_of((Position){sides, VAST_HEADER}, sink);
  bool is_paired = false;
  for (MirrorKind kind = 0; kind < MIRRORS && !is_paired; kind++)
    is_paired = vast_is_paired(board, kind) || vast_pair_up(sink->context, board, kind, &(Placing){{0}, 0});
  if (check_ground(sink) && (is_paired || grid_check_size(sink->context, sides[0], sides[1])))
    solve_part(sink, sides, VAST_HEADER);
}

static bool put(Position position, const int64_t *placing, Sink *sink) {
  return words_assign(sink->context, &sink->scratch, position) &&
         words_append(sink->context, &sink->scratch, (Position){placing, PLACING_WORDS}) &&
         sink_scratch_part(sink);
}

bool vast_write(Position position, const int64_t *placing, Sink *sink) {
  return put(position, placing, sink) && solve_move(sink, placing);
}

/* Nobody lists them all. They go along the diagonals, so that a rook's row or column hides none for long. */
void vast_moves(Position position, Sink *sink) {
  const VastBoard board = board_of(position, sink);
  for (int64_t sum = 0; sum < board.size.row + board.size.column; sum++)
    for (int64_t row = maximum(0, sum - board.size.column + 1); row <= minimum(sum, board.size.row - 1);
         row++)
      for (Placing placing = {{sum - row, row}, 0}; (size_t)placing.figure < board.pieces->count;
           placing.figure++)
        if (!context_work(sink->context, 1 + board.count) ||
            (vast_is_legal(board, placing) && !vast_write(position, PLACING_DETAIL(placing), sink)))
          return;
}

void vast_name_move(Position from, const int64_t *placing, Sink *sink) {
  name_placing(board_of(from, sink).size, placing_of(placing), sink);
}

void vast_play(const Parts *before, const char *move, Sink *sink) {
  const VastBoard board = board_of(parts_at(before, 0), sink);
  Placing placing = {{0}, 0};
  if (!read_placing(board.size, move, &placing, sink)) return;
  if (vast_is_legal(board, placing))
    put(parts_at(before, 0), PLACING_DETAIL(placing), sink);
  else
    solve_refuse(sink, "an earlier move rules it out");
}

void vast_describe(Position position, Sink *sink) {
  const VastBoard board = board_of(position, sink);
  solve_name(sink, "%" PRId64 "x%" PRId64, board.size.row, board.size.column);
  for (size_t i = 0; i < board.count; i++) {
    solve_name(sink, i ? "," : ":");
    name_placing(board.size, placing_of(board.placings + PLACING_WORDS * i), sink);
  }
}

int64_t vast_effort(Position position) {
  (void)position;
  return INT64_MAX;
}
