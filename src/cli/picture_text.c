/* A picture as lines of text. */
#include "cli/drawing.h"
#include "cli/output.h"
#include "cli/terminal.h"

static const char GLYPHS[] = {[TILE_ABSENT] = ' ', [TILE_FREE] = '.', [TILE_USED] = '#', [TILE_MOVED] = 'x'};

static void print_columns(FILE *out, const Picture *picture) {
  put(out, picture->is_paper ? "    " : "   ");
  for (int64_t column = 0; column < picture->cols; column++) print(out, " %c", (char)('a' + column));
  put(out, "\n");
}

static void print_glyph(FILE *out, const char *before, char glyph, bool is_moved) {
  print(out, "%s%s%c%s", before, is_moved ? style(out, STYLE_RED) : "", glyph,
        is_moved ? style(out, STYLE_PLAIN) : "");
}

static void print_tiles(FILE *out, const Picture *picture) {
  for (Square at = {0, picture->rows - 1}; at.row >= 0; at.row--) {
    int64_t end = picture->cols;
    while (end > 0 && picture_kind(picture, (Square){end - 1, at.row}) == TILE_ABSENT) end--;
    print(out, "%3" PRId64, at.row + 1);
    for (at.column = 0; at.column < end; at.column++) {
      const Tile *tile = picture_tile(picture, at);
      print_glyph(out, " ", *(tile->mark ? &tile->mark : &GLYPHS[tile->kind]), tile->kind == TILE_MOVED);
    }
    put(out, "\n");
  }
  print_columns(out, picture);
}

Border picture_border(const Picture *picture, Square from, bool is_upright) {
  const Square to = {from.column + !is_upright, from.row + is_upright};
  for (size_t i = 0; i < picture->strokes.count; i++) {
    const Stroke stroke = picture->strokes.items[i];
    if (stroke.from.column + stroke.to.column == from.column + to.column &&
        stroke.from.row + stroke.to.row == from.row + to.row)
      return stroke.is_moved ? BORDER_MOVED : BORDER_PLAIN;
  }
  const Square other = {from.column - is_upright, from.row - !is_upright};
  return (picture_kind(picture, from) == TILE_ABSENT) != (picture_kind(picture, other) == TILE_ABSENT)
             ? BORDER_PLAIN
             : BORDER_NONE;
}

/* One character of the lattice: a grid point where both numbers are even, and a cell where both are odd. */
static char paper_glyph(const Picture *picture, int64_t x, int64_t y) {
  const Square at = {x / 2, y / 2};
  if (x % 2 && y % 2) return GLYPHS[picture_kind(picture, at)];
  if (x % 2 || y % 2) return (y % 2 ? " |*" : " -*")[picture_border(picture, at, y % 2)];
  const Border across = (Border)maximum(picture_border(picture, at, false),
                                        picture_border(picture, (Square){at.column - 1, at.row}, false));
  const Border upright = (Border)maximum(picture_border(picture, at, true),
                                         picture_border(picture, (Square){at.column, at.row - 1}, true));
  return (across && upright ? " +*" : upright ? " |*" : " -*")[maximum(across, upright)];
}

static void print_paper(FILE *out, const Picture *picture) {
  for (int64_t y = 2 * picture->rows; y >= 0; y--) {
    int64_t end = 2 * picture->cols + 1;
    while (end > 0 && paper_glyph(picture, end - 1, y) == ' ') end--;
    print(out, y % 2 ? "%3" PRId64 " " : "    ", y / 2 + 1);
    for (int64_t x = 0; x < end; x++) {
      const char glyph = paper_glyph(picture, x, y);
      print_glyph(out, "", glyph, glyph == '*');
    }
    put(out, "\n");
  }
  print_columns(out, picture);
}

static void print_vertices(FILE *out, const Picture *picture) {
  put(out, "  Free vertices:");
  for (size_t i = 0; i < picture->tiles.count; i++) {
    if (picture->tiles.items[i].kind == TILE_USED) continue;
    put(out, " ");
    put_plain(out, picture->tiles.items[i].name);
  }
  put(out, "\n");
}

bool fits_a_terminal(const Picture *picture) {
  return picture->tiles.count > 0 && (picture->is_graph || (picture->rows <= 26 && picture->cols <= 26));
}

void print_picture(FILE *out, const Picture *picture) {
  bool shows_a_move = false, has_x = false;
  put(out, "\n");
  (picture->is_graph ? print_vertices : picture->is_paper ? print_paper : print_tiles)(out, picture);
  for (size_t i = 0; i < picture->strokes.count; i++) shows_a_move |= picture->strokes.items[i].is_moved;
  for (size_t i = 0; i < picture->tiles.count && !picture->is_graph; i++)
    has_x |= picture->tiles.items[i].kind == TILE_MOVED && !picture->tiles.items[i].mark;
  if (shows_a_move || has_x) print(out, "    %c is %s\n", has_x ? 'x' : '*', picture->moved);
}
