/* A picture as lines of text. */
#include "question/report/drawing.h"

static const char GLYPHS[] = {[TILE_ABSENT] = ' ', [TILE_FREE] = '.', [TILE_USED] = '#', [TILE_MOVED] = 'x'};

typedef struct {
  Context *context;
  Text text;
  Words marked; /* Where in the text the move is. */
} Canvas;

#define DRAW(canvas, ...) text_print((canvas)->context, &(canvas)->text, __VA_ARGS__)

static void draw_columns(Canvas *canvas, const Picture *picture) {
  DRAW(canvas, picture->is_paper ? "    " : "   ");
  for (int64_t column = 0; column < picture->cols; column++) DRAW(canvas, " %c", (char)('a' + column));
  DRAW(canvas, "\n");
}

static void draw_glyph(Canvas *canvas, const char *before, char glyph, bool is_moved) {
  text_put(canvas->context, &canvas->text, before);
  if (is_moved) (void)VECTOR_PUSH(canvas->context, &canvas->marked, (int64_t)canvas->text.count);
  text_add(canvas->context, &canvas->text, &glyph, 1);
}

static void draw_tiles(Canvas *canvas, const Picture *picture) {
  for (Square at = {0, picture->rows - 1}; at.row >= 0; at.row--) {
    int64_t end = picture->cols;
    while (end > 0 && picture_kind(picture, (Square){end - 1, at.row}) == TILE_ABSENT) end--;
    DRAW(canvas, "%3" PRId64, at.row + 1);
    for (at.column = 0; at.column < end; at.column++) {
      const Tile *tile = picture_tile(picture, at);
      draw_glyph(canvas, " ", *(tile->mark ? &tile->mark : &GLYPHS[tile->kind]), tile->kind == TILE_MOVED);
    }
    DRAW(canvas, "\n");
  }
  draw_columns(canvas, picture);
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

static void draw_paper(Canvas *canvas, const Picture *picture) {
  for (int64_t y = 2 * picture->rows; y >= 0; y--) {
    int64_t end = 2 * picture->cols + 1;
    while (end > 0 && paper_glyph(picture, end - 1, y) == ' ') end--;
    DRAW(canvas, y % 2 ? "%3" PRId64 " " : "    ", y / 2 + 1);
    for (int64_t x = 0; x < end; x++) {
      const char glyph = paper_glyph(picture, x, y);
      draw_glyph(canvas, "", glyph, glyph == '*');
    }
    DRAW(canvas, "\n");
  }
  draw_columns(canvas, picture);
}

static void draw_vertices(Canvas *canvas, const Picture *picture) {
  DRAW(canvas, "  Free vertices:");
  for (size_t i = 0; i < picture->tiles.count; i++) {
    if (picture->tiles.items[i].kind == TILE_USED) continue;
    DRAW(canvas, " ");
    DRAW(canvas, "%s", picture->tiles.items[i].name);
  }
  DRAW(canvas, "\n");
}

static void draw_picture(Canvas *canvas, const Picture *picture) {
  bool shows_a_move = false, has_x = false;
  (picture->is_graph ? draw_vertices : picture->is_paper ? draw_paper : draw_tiles)(canvas, picture);
  for (size_t i = 0; i < picture->strokes.count; i++) shows_a_move |= picture->strokes.items[i].is_moved;
  for (size_t i = 0; i < picture->tiles.count && !picture->is_graph; i++)
    has_x |= picture->tiles.items[i].kind == TILE_MOVED && !picture->tiles.items[i].mark;
  if (shows_a_move || has_x) DRAW(canvas, "    %c is %s\n", has_x ? 'x' : '*', picture->moved);
}

void report_picture(Report *report, const Picture *picture) {
  if (picture->tiles.count == 0 || (!picture->is_graph && (picture->rows > 26 || picture->cols > 26))) return;
  Canvas canvas = {.context = report->context};
  draw_picture(&canvas, picture);
  not_in_json(report_string(report, "picture", REPORT_TEXT(report, "%s", text_string(&canvas.text))));
  not_in_json(report_open(report, "marked", SOLVE_ARRAY));
  for (size_t i = 0; i < canvas.marked.count; i++) report_integer(report, NULL, true, canvas.marked.items[i]);
  report_close(report);
  VECTOR_FREE(canvas.context, &canvas.text);
  VECTOR_FREE(canvas.context, &canvas.marked);
}
