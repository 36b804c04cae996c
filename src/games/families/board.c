#include "games/families/board.h"

bool board_is_given(Sink *sink) {
  const solve_game *game = &sink->instance->game->base;
  const char *other = game->parameters[OTHER_WAY].name;
  const bool rows = solve_given(sink, ROWS), cols = solve_given(sink, COLS);
  if (solve_given(sink, OTHER_WAY) && (rows || cols))
    solve_refuse(sink, "%s takes a board or --%s; leave one of them out", game->name, other);
  else if (rows != cols)
    solve_refuse(sink, "--%s needs --%s too", rows ? "rows" : "cols", rows ? "cols" : "rows");
  else if (!rows && !solve_given(sink, OTHER_WAY))
    solve_refuse(sink, "%s needs --board RxC or --%s, as in: solve %s", game->name, other, game->example);
  return context_ok(sink->context);
}

bool board_grid(Sink *sink) {
  if (!board_is_given(sink)) return false;
  if (solve_given(sink, OTHER_WAY))
    return grid_parse(sink->context, &sink->scratch, "--shape", solve_word(sink, OTHER_WAY));
  return grid_full(sink->context, &sink->scratch, solve_number(sink, ROWS), solve_number(sink, COLS));
}

void board_split(Position position, const Reach *reach, Sink *sink) {
  split_into_groups(&(Splitter){sink->context, reach, &sink->workspace, sink->parts, sink->instance},
                    position);
}

void board_describe(Position position, Sink *sink) {
  const Grid grid = grid_view(position.words);
  for (Square at = {0, grid.rows - 1}; at.row >= 0; at.row--) {
    for (at.column = 0; at.column < grid.cols; at.column++)
      text_put(sink->context, sink->name, grid_has(grid, at) ? "#" : ".");
    text_put(sink->context, sink->name, at.row ? "/" : "");
  }
}
