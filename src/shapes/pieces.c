#include "shapes/pieces.h"

#include "base/tidy.h"
#include "shapes/groups.h"

#include <string.h>

const Reach ROOK_REACH = {{{1, 0}, {0, 1}}, 2, true};
static const Reach KNIGHT = {{{2, 1}, {-2, 1}, {1, 2}, {-1, 2}}, 4, false};
static const Reach BISHOP = {{{1, 1}, {-1, 1}}, 2, true};
static const Reach QUEEN = {{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}, 4, true};

static const Reach *named_piece(const char *name) {
  static const struct {
    const char *name;
    const Reach *reach;
  } NAMED[] = {{"king", &BY_SIDES_AND_CORNERS}, {"knight", &KNIGHT}, {"bishop", &BISHOP},
               {"rook", &ROOK_REACH},           {"queen", &QUEEN},   {"wazir", &BY_SIDES}};
  const size_t length = strlen(name) - (*name && name[strlen(name) - 1] == 's');
  for (size_t i = 0; i < COUNT_OF(NAMED); i++)
    if (equals_in_any_case(name, length, NAMED[i].name)) return NAMED[i].reach;
  return NULL;
}

static const Reach *leaper(Context *context, Arena *arena, const char *name) {
  const char *text = name + (*name == '(');
  int64_t a = 0, b = 0;
  bool is_leap = read_number(&text, &a) && *text++ == ',';
  text += is_leap ? strspn(text, " ") : 0;
  is_leap = is_leap && read_number(&text, &b) && !strcmp(text, *name == '(' ? ")" : "");
  const int64_t far = maximum(a, b), near = minimum(a, b);
  if (!is_leap) context_fail(context, FAULT_INPUT, "unknown piece '%.*s'; choose " PIECE_NAMES, QUOTED, name);
  if (far == 0 || far > LONGEST_LEAP)
    context_fail(context, FAULT_INPUT, "a leap goes from 1 to %d squares, as in --piece 1,3", LONGEST_LEAP);
  Reach *reach = context_ok(context) ? arena_allocate(context, arena, 1, sizeof *reach) : NULL;
  if (reach)
    *reach =
        near == 0
            ? (Reach){{{far, 0}, {0, far}}, 2, false}
            : (Reach){{{far, near}, {-far, near}, {near, far}, {-near, far}}, near == far ? 2 : 4, false};
  return reach;
}

bool piece_parse(Context *context, Arena *arena, const char *name, Pieces *pieces) {
  pieces->reach = named_piece(name) ? named_piece(name) : leaper(context, arena, name);
  pieces->count = 1;
  pieces->span = pieces->reach ? pieces->reach->steps[0].column : 0;
  return pieces->reach;
}

/* The bits of a symmetry flip the columns, flip the rows, and exchange the two. */
static Figure turned(Context *context, Arena *arena, const Squares *cells, unsigned symmetry) {
  const Box box = box_around(cells);
  uint64_t *rows = arena_allocate(context, arena, WIDEST_TILE, sizeof *rows);
  Square *sorted = arena_allocate(context, arena, cells->count, sizeof *sorted), size = {0};
  if (!rows || !sorted) return (Figure){0};
  for (const Square *at = cells->items; at < cells->items + cells->count; at++) {
    const int64_t x = symmetry & 1 ? box.high.column - at->column : at->column - box.low.column,
                  y = symmetry & 2 ? box.high.row - at->row : at->row - box.low.row;
    const Square image = symmetry & 4 ? (Square){y, x} : (Square){x, y};
    rows[image.row] |= grid_bit(image);
    size = (Square){maximum(size.column, image.column + 1), maximum(size.row, image.row + 1)};
  }
  size_t count = 0;
  for (Square at = BEFORE_FIRST; grid_next((Grid){size.row, size.column, 1, rows}, &at);)
    sorted[count++] = at;
  return (Figure){count, sorted, size, rows};
}

static bool read_tile(Context *context, const char *shape, Squares *cells) {
  Words words = {0};
  cells->count = 0;
  if (grid_parse(context, &words, "--tile", shape))
    for (Square at = BEFORE_FIRST; grid_next(grid_view(words.items), &at);)
      (void)VECTOR_PUSH(context, cells, at);
  VECTOR_FREE(context, &words);
  if (cells->count == 0)
    return context_fail(context, FAULT_INPUT, "--tile has no cell; draw it with #, as in '###/#..'");
  const Box box = box_around(cells);
  if (cells->count > LARGEST_TILE ||
      maximum(box.high.column - box.low.column, box.high.row - box.low.row) >= WIDEST_TILE)
    context_fail(context, FAULT_LIMIT, "--tile is past the limit of %d cells within %dx%d; use a smaller one",
                 LARGEST_TILE, WIDEST_TILE, WIDEST_TILE);
  return context_ok(context);
}

static void add_figure(Pieces *pieces, Figure *figures, Figure figure) {
  for (size_t i = 0; i < pieces->count; i++)
    if (!memcmp(figures[i].rows, figure.rows, WIDEST_TILE * sizeof *figure.rows)) return;
  figures[pieces->count++] = figure;
  pieces->span = maximum(pieces->span, figure.size.column);
}

bool tiles_parse(Context *context, Arena *arena, const char *shapes, Pieces *pieces) {
  size_t tiles = 1;
  for (const char *at = shapes; (at = strchr(at, ' ')); at++) tiles++;
  if (tiles > MOST_TILES)
    return context_fail(context, FAULT_LIMIT, "the tiles are past the limit of %d; give fewer", MOST_TILES);
  Figure *figures = arena_allocate(context, arena, 8 * tiles, sizeof *figures);
  Squares cells = {0};
  pieces->figures = figures;
  for (; figures && tiles-- > 0; shapes += strcspn(shapes, " ") + 1) {
    const char *shape = arena_string(context, arena, shapes, strcspn(shapes, " "));
    if (!shape || !read_tile(context, shape, &cells)) break;
    for (unsigned symmetry = 0; symmetry < 8; symmetry++) {
      const Figure figure = turned(context, arena, &cells, symmetry);
      if (figure.rows) add_figure(pieces, figures, figure);
    }
  }
  VECTOR_FREE(context, &cells);
  return context_ok(context);
}

bool placing_fits(const Pieces *pieces, Square size, Placing placing) {
  const Square own = pieces->reach ? (Square){1, 1} : pieces->figures[placing.figure].size,
               from = pieces->is_torus ? (Square){0} : placing.at;
  return board_has(size, placing.at) && from.column + own.column <= size.column &&
         from.row + own.row <= size.row;
}

bool placing_is_free(const Pieces *pieces, Grid grid, Placing placing) {
  const Square size = {grid.cols, grid.rows};
  bool is_free = placing_fits(pieces, size, placing);
  for (size_t i = 0; is_free && i < placing_count(pieces, placing); i++)
    is_free = grid_has(grid, placing_cell(pieces, size, placing, i));
  return is_free;
}

/* A piece never shields a square: whatever attacks through it would attack the piece itself. */
void placing_put(const Pieces *pieces, Grid grid, Placing placing) {
  const Square size = {grid.cols, grid.rows};
  for (size_t i = 0; i < placing_count(pieces, placing); i++)
    grid_take(grid, placing_cell(pieces, size, placing, i));
  for (Attack attack = {0}; pieces->reach && next_attack(pieces, size, placing.at, &attack);)
    grid_take(grid, attack.at);
}

/* A piece slides by steps of 1. On a torus a diagonal reaches each square whose way across and way up agree
 * modulo what divides both sides. */
static bool is_step(const Pieces *pieces, Square size, Square step, Square way) {
  if (!pieces->reach->slides)
    return same_square(wrapped(pieces, size, step), way) ||
           same_square(wrapped(pieces, size, (Square){-step.column, -step.row}), way);
  const int64_t off = way.column * step.row - way.row * step.column;
  return off == 0 ||
         (pieces->is_torus && step.row && step.column &&
          magnitude(off) % greatest_common_divisor((uint64_t)size.column, (uint64_t)size.row) == 0);
}

bool placing_takes(const Pieces *pieces, Square size, Placing placing, Square cell) {
  const Square way = wrapped(pieces, size, step_from(cell, placing.at, -1));
  if (!pieces->reach) {
    const Figure *figure = &pieces->figures[placing.figure];
    return board_has(figure->size, way) && figure->rows[way.row] & grid_bit(way);
  }
  bool takes = way.column == 0 && way.row == 0;
  for (size_t i = 0; !takes && i < pieces->reach->count; i++)
    takes = is_step(pieces, size, pieces->reach->steps[i], way);
  return takes;
}

bool placings_clash(const Pieces *pieces, Square size, Placing a, Placing b) {
  for (size_t i = 0; i < placing_count(pieces, b); i++)
    if (placing_takes(pieces, size, a, placing_cell(pieces, size, b, i))) return true;
  return false;
}

static bool has_cell(const Square *cells, size_t count, Square cell) {
  while (count > 0 && !same_square(cells[count - 1], cell)) count--;
  return count > 0;
}

bool placing_find(const Pieces *pieces, Square size, const Square *cells, size_t count, Placing *placing) {
  for (placing->figure = 0; (size_t)placing->figure < pieces->count; placing->figure++)
    for (size_t first = 0; placing_count(pieces, *placing) == count && first < count; first++) {
      placing->at =
          pieces->reach
              ? cells[0]
              : wrapped(pieces, size, step_from(cells[first], pieces->figures[placing->figure].cells[0], -1));
      bool has_all = placing_fits(pieces, size, *placing);
      for (size_t i = 0; has_all && i < count; i++)
        has_all = has_cell(cells, count, placing_cell(pieces, size, *placing, i));
      if (has_all) return true;
    }
  return false;
}
