#include "games/families/sides.h"

#include <string.h>

static const char *const LETTERS[GIVEN_PLANES] = {"LlxXBb", "RroOWw", "#"};

static size_t plane_of(char letter) {
  size_t plane = 0;
  while (plane < GIVEN_PLANES && !strchr(LETTERS[plane], letter)) plane++;
  return plane;
}

/* The cells alone are a shape like any other. */
static bool read_cells(const char *shape, Words *cells, Sink *sink) {
  Text outline = {0};
  for (const char *at = shape; *at && context_ok(sink->context); at++) {
    text_add(sink->context, &outline, plane_of(*at) < GIVEN_PLANES ? "#" : at, 1);
    if (plane_of(*at) == GIVEN_PLANES && !strchr("./", *at))
      solve_refuse(sink,
                   "--shape cannot hold '%.*s'; draw it with L and R for pieces, # for an empty cell, . for "
                   "none and / between rows",
                   utf8_length(at) ? (int)utf8_length(at) : 1, at);
  }
  if (context_ok(sink->context)) grid_parse(sink->context, cells, "--shape", text_string(&outline));
  VECTOR_FREE(sink->context, &outline);
  return context_ok(sink->context);
}

bool read_pieces(Sink *sink) {
  Words *cells = &sink->workspace.rest;
  const char *shape = solve_word(sink, OTHER_WAY);
  if (!board_is_given(sink) ||
      !(shape ? read_cells(shape, cells, sink)
              : grid_full(sink->context, cells, solve_number(sink, ROWS), solve_number(sink, COLS))))
    return false;
  const Grid grid = grid_view(cells->items);
  if (!planes_empty(sink->context, &sink->scratch, grid.rows, grid.cols, GIVEN_PLANES)) return false;
  const Planes planes = planes_view(words_view(&sink->scratch));
  for (Square at = BEFORE_FIRST; grid_next(grid, &at);)
    plane_put(planes, shape ? plane_of(shape[(grid.rows - 1 - at.row) * (grid.cols + 1) + at.column]) : EMPTY,
              cell_of_square(planes, at));
  return true;
}

void doubt_the_dots(Sink *sink) {
  const char *shape = solve_word(sink, OTHER_WAY);
  if (shape && strchr(shape, '.') && !strchr(shape, '#'))
    sink->sizes->doubt = "--shape has dots and no #, so it has no empty cell: a dot is no cell at all. If "
                         "the dots are empty cells, write # for them";
}

void name_cells(Position from, const int64_t *cells, size_t count, Sink *sink) {
  for (size_t i = 0; i < count; i++) solve_name(sink, "%s%s", i ? "-" : "", cell_name(from, cells[i]).text);
}

void split_planes(Position position, const Symmetry *symmetry, Sink *sink) {
  Instance *instance = sink->instance;
  planes_split(
      &(SignedSplitter){
          sink->context, &sink->workspace, sink->parts, {instance, instance->negative}, instance->is_negated},
      symmetry, position);
}

char letter_of_piece(Planes planes, int64_t cell) {
  for (size_t plane = 0; plane < planes.count && plane < GIVEN_PLANES; plane++)
    if (plane_has(planes, plane, cell)) return *LETTERS[plane];
  return '.';
}

void describe_planes(Position position, CellLetter *letter, Sink *sink) {
  const Planes planes = planes_view(position);
  for (Square at = {0, planes.rows - 1}; at.row >= 0; at.row--) {
    for (at.column = 0; at.column < planes.cols; at.column++)
      text_add(sink->context, sink->name, &(char){letter(planes, cell_of_square(planes, at))}, 1);
    text_put(sink->context, sink->name, at.row ? "/" : "");
  }
}

void describe_pieces(Position position, Sink *sink) { describe_planes(position, letter_of_piece, sink); }

void draw_planes(const Scene *scene, CellLetter *letter, TileKind dot, Sink *sink, Picture *picture) {
  const Planes now = planes_view(scene->now), after = planes_view(scene->after);
  if (!read_pieces(sink) || !picture_begin(sink->context, picture, now.rows, now.cols, TILE_ABSENT)) return;
  for (int64_t cell = 0; cell < now.rows * now.cols; cell++) {
    const char shown = letter(after, cell);
    if (letter_of_piece(planes_view(words_view(&sink->scratch)), cell) != '.')
      picture->tiles.items[cell] = (Tile){shown != letter(now, cell) ? TILE_MOVED
                                          : shown == '.'             ? dot
                                                                     : TILE_FREE,
                                          .mark = (char)(strchr("LR", shown) ? shown : 0)};
  }
  picture->used = "not free";
  picture->moved = "changed by the move, which has been made";
}
