#include "games/families/cells.h"

const Game *choose_ground(const Argument *arguments, const Game *on_a_graph, const Game *vast,
                          const Game *game) {
  const bool has_sides = arguments[ROWS].given && arguments[COLS].given && !arguments[SHAPE].given;
  return is_on_a_graph(game, arguments)                                         ? on_a_graph
         : has_sides && is_vast(arguments[ROWS].number, arguments[COLS].number) ? vast
                                                                                : game;
}

static const Pieces *pieces_of(const Sink *sink) { return sink->instance->structure.pieces; }
static Square size_of(Position position) { return (Square){position.words[1], position.words[0]}; }

void cells_start(Sink *sink) {
  if (check_ground(sink) && board_grid(sink)) sink_scratch_part(sink);
}

static bool put(Position position, Placing placing, Sink *sink) {
  int64_t *words = solve_part(sink, position.words, position.length);
  if (words) placing_put(pieces_of(sink), grid_view(words), placing);
  return words;
}

bool cells_write(Position position, const int64_t *placing, Sink *sink) {
  return put(position, placing_of(placing), sink) && solve_move(sink, placing);
}

/* Each move is met at its first cell. */
void cells_moves(Position position, Sink *sink) {
  const Pieces *pieces = pieces_of(sink);
  const Grid grid = grid_view(position.words);
  for (Square at = BEFORE_FIRST; grid_next(grid, &at);)
    for (Placing placing = {at, 0}; (size_t)placing.figure < pieces->count; placing.figure++) {
      if (!pieces->reach)
        placing.at =
            wrapped(pieces, size_of(position), step_from(at, pieces->figures[placing.figure].cells[0], -1));
      if ((pieces->reach || placing_is_free(pieces, grid, placing)) &&
          !cells_write(position, PLACING_DETAIL(placing), sink))
        return;
    }
}

/* On a torus, the cells of a tile that reaches round are not in order. */
void name_placing(Square size, Placing placing, Sink *sink) {
  enum { MOST_SAID = 5 };
  const size_t count = placing_count(pieces_of(sink), placing);
  solve_says(sink, pieces_of(sink)->reach ? "put a piece on "
                   : count > MOST_SAID    ? "cover these cells"
                                          : "cover ");
  Square last = BEFORE_FIRST;
  for (size_t i = 0; i < count; i++) {
    Square next = {0, INT64_MAX};
    for (size_t j = 0; j < count; j++) {
      const Square cell = placing_cell(pieces_of(sink), size, placing, j);
      next = is_before(last, cell) && is_before(cell, next) ? cell : next;
    }
    solve_name(sink, "%s%s", i ? "-" : "", square_name(last = next).text);
    if (count <= MOST_SAID)
      solve_says(sink, "%s%s", list_separator(i, count, " and "), square_name(next).text);
  }
}

void cells_name_move(Position from, const int64_t *placing, Sink *sink) {
  name_placing(size_of(from), placing_of(placing), sink);
}

bool read_placing(Square size, const char *move, Placing *placing, Sink *sink) {
  const Pieces *pieces = pieces_of(sink);
  Square cells[LARGEST_TILE];
  size_t count = 0;
  bool is_read = false;
  while (!is_read && count < LARGEST_TILE && (count == 0 || *move++ == '-') &&
         read_square(&move, &cells[count++]))
    is_read = !*move;
  for (size_t i = 0; is_read && i < count; i++)
    if (!board_has(size, cells[i])) solve_refuse(sink, "%s is not on the board", square_name(cells[i]).text);
  if (!is_read || !placing_find(pieces, size, cells, count, placing))
    solve_refuse(sink, pieces->reach ? "a move is a square, as in c3"
                       : sink->instance->structure.cells.taking == TAKES_PAIR
                           ? "a move is two neighbouring cells, as in a1-b1"
                           : "a move is all the cells of one tile, as in a1-b1-c1");
  return context_ok(sink->context);
}

void cells_play(const Parts *before, const char *move, Sink *sink) {
  const Position position = parts_at(before, 0);
  Placing placing = {{0}, 0};
  if (!read_placing(size_of(position), move, &placing, sink)) return;
  for (size_t i = 0; i < placing_count(pieces_of(sink), placing); i++) {
    const Square cell = placing_cell(pieces_of(sink), size_of(position), placing, i);
    if (!grid_has(grid_view(position.words), cell))
      solve_refuse(sink,
                   pieces_of(sink)->reach ? "%.0sthat square is taken, attacked, or not on the board"
                                          : "%s is not a free cell",
                   square_name(cell).text);
  }
  if (context_ok(sink->context)) put(position, placing, sink);
}

/* A move that is named by one square puts a piece there. */
void cells_draw(const Scene *scene, Sink *sink, Picture *picture) {
  const Grid now = grid_view(scene->now.words), after = grid_view(scene->after.words);
  if (!picture_begin(sink->context, picture, now.rows, now.cols, TILE_ABSENT) || !board_grid(sink)) return;
  Square at = BEFORE_FIRST;
  while (grid_next(grid_view(sink->scratch.items), &at))
    picture_tile(picture, at)->kind = grid_has(after, at) ? TILE_FREE
                                      : grid_has(now, at) ? TILE_MOVED
                                                          : TILE_USED;
  for (size_t i = 0; i < scene->count; i++)
    if (parse_square(scene->played[i], &at)) picture_tile(picture, at)->mark = 'O';
  if (scene->move && parse_square(scene->move, &at)) picture_tile(picture, at)->mark = '*';
  picture->free = "free";
  picture->used = "not free";
  picture->moved = "taken by the move";
}
