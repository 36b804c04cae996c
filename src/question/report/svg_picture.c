#include "question/report/drawing.h"

#include <string.h>

static const char *const FILLS[] = {
    [TILE_ABSENT] = "none", [TILE_FREE] = "#f2f2f2", [TILE_USED] = "#bbb", [TILE_MOVED] = "#666"};

static void draw_mark(Svg *svg, double x, double y, const Tile *tile) {
  if (!tile->mark) return;
  SVG_ADD(svg, "<g font-weight=\"bold\" fill=\"%s\">", tile->kind == TILE_MOVED ? "#fff" : "#000");
  svg_text(svg, x, y, "middle", tile->mark == '*' ? "\xE2\x97\x8F" : (const char[]){tile->mark, '\0'});
  SVG_ADD(svg, "</g>");
}

static void draw_edges(Svg *svg, const Picture *picture, double side) {
  for (Border edge = BORDER_PLAIN; edge <= BORDER_MOVED; edge++)
    for (Square at = {0}; at.row <= picture->rows; at.row++)
      for (at.column = 0; at.column <= picture->cols; at.column++)
        for (int upright = 0; upright < 2; upright++) {
          const double x = (double)at.column * side, y = svg->height - (double)at.row * side;
          if (picture_border(picture, at, upright) == edge)
            svg_line(svg, x, y, x + side * !upright, y - side * upright, "#000",
                     edge == BORDER_MOVED ? 6 : 1.5);
        }
}

static double side_of(const Picture *picture) { return maximum(picture->rows, picture->cols) > 16 ? 20 : 36; }

static void draw_board(Svg *svg, const Picture *picture) {
  const double side = side_of(picture);
  svg->width = side * (double)picture->cols;
  svg->height = side * (double)picture->rows;
  for (Square at = {0}; at.row < picture->rows; at.row++)
    for (at.column = 0; at.column < picture->cols; at.column++) {
      const Tile *tile = picture_tile(picture, at);
      const double x = side * (double)at.column, y = svg->height - side * (double)(at.row + 1);
      SquareName name = square_name(at);
      name.text[strcspn(name.text, "0123456789")] = '\0';
      if (tile->kind != TILE_ABSENT)
        svg_box(svg, x, y, side, side, FILLS[tile->kind], tile->kind == TILE_FREE ? "#aaa" : "#fff");
      draw_mark(svg, x + side / 2, y + side / 2, tile);
      if (at.row == 0) svg_text(svg, x + side / 2, svg->height + 16, "middle", name.text);
      if (at.column == 0) svg_number(svg, -10, y + side / 2, "end", at.row + 1);
    }
  draw_edges(svg, picture, side);
}

/* By the series for the sine and the cosine, which spares the program the maths library. */
static Point on_circle(int64_t index, int64_t count, double radius) {
  const double angle = 6.283185307179586 * (double)index / (double)count;
  Point point = {0, 0};
  double term = 1;
  for (int power = 0; power < 32; power++) {
    *(power % 2 ? &point.x : &point.y) += power % 4 < 2 ? term : -term;
    term *= angle / (power + 1);
  }
  return (Point){point.x * radius, -point.y * radius};
}

static double radius_of(const Picture *picture) { return (double)maximum(120, 5 * picture->cols); }

static void draw_graph(Svg *svg, const Picture *picture) {
  const double radius = radius_of(picture), centre = radius + 40;
  svg->width = svg->height = 2 * centre;
  for (size_t i = 0; i < picture->strokes.count; i++) {
    const Point a = on_circle(picture->strokes.items[i].from.column, picture->cols, radius),
                b = on_circle(picture->strokes.items[i].to.column, picture->cols, radius);
    svg_line(svg, centre + a.x, centre + a.y, centre + b.x, centre + b.y, "#444", 1);
  }
  for (int64_t i = 0; i < picture->cols; i++) {
    const Tile *tile = &picture->tiles.items[i];
    const Point at = on_circle(i, picture->cols, radius), label = on_circle(i, picture->cols, radius + 26);
    SVG_ADD(svg, "<circle cx=\"%g\" cy=\"%g\" r=\"11\" fill=\"%s\" stroke=\"#000\"/>\n", centre + at.x,
            centre + at.y, FILLS[tile->kind]);
    draw_mark(svg, centre + at.x, centre + at.y, tile);
    svg_text(svg, centre + label.x, centre + label.y, "middle", tile->name);
  }
}

static Point centre_of(const Svg *svg, const Picture *picture, int64_t place) {
  const Point on_ring = on_circle(place, picture->cols, radius_of(picture));
  const int64_t row = place / picture->cols, column = place % picture->cols;
  if (picture->is_graph) return (Point){svg->width / 2 + on_ring.x, svg->height / 2 + on_ring.y};
  return (Point){side_of(picture) * ((double)column + 0.5),
                 svg->height - side_of(picture) * ((double)row + 0.5)};
}

/* Lines would hide each other where pairs lie far apart, as on a torus, so those get numbers. */
static bool draws_lines(const Picture *picture, const Evidence *evidence) {
  enum { FURTHEST = 3 };
  bool are_near = evidence->are_joined;
  for (const int64_t *pair = evidence->pairs.items; !picture->is_graph && pair < VECTOR_END(&evidence->pairs);
       pair += 2)
    are_near &= magnitude(pair[0] % picture->cols - pair[1] % picture->cols) <= FURTHEST &&
                magnitude(pair[0] / picture->cols - pair[1] / picture->cols) <= FURTHEST;
  return are_near;
}

static void draw_pairs(Svg *svg, const Picture *picture, const Evidence *evidence) {
  const bool has_lines = draws_lines(picture, evidence);
  if (!has_lines) SVG_ADD(svg, "<g font-size=\"%d\">", side_of(picture) < 36 || picture->is_graph ? 9 : 13);
  for (size_t i = 0; i < evidence->pairs.count; i++) {
    const Point at = centre_of(svg, picture, evidence->pairs.items[i]),
                other = centre_of(svg, picture, evidence->pairs.items[i ^ 1]);
    if (!has_lines) svg_number(svg, at.x, at.y, "middle", (int64_t)i / 2 + 1);
    if (has_lines && i % 2) svg_line(svg, at.x, at.y, other.x, other.y, "#000", picture->is_graph ? 4 : 2);
    if (has_lines) SVG_ADD(svg, "<circle cx=\"%g\" cy=\"%g\" r=\"3.5\"/>\n", at.x, at.y);
  }
  if (!has_lines) SVG_ADD(svg, "</g>");
  if (evidence->pairs.count)
    svg_paragraph(svg, has_lines ? "A line joins each pair." : "Two places with one number are a pair.");
}

static void draw_position(Svg *svg, const Picture *picture) {
  bool has[TILE_MOVED + 1] = {false};
  svg_bush(svg, picture);
  if (picture->tiles.count == 0) return;
  (picture->is_graph ? draw_graph : draw_board)(svg, picture);
  for (size_t i = 0; i < picture->tiles.count; i++) has[picture->tiles.items[i].kind] = true;
  for (size_t i = 0; i < picture->strokes.count; i++) has[TILE_MOVED] |= picture->strokes.items[i].is_moved;
  svg_legend(svg, FILLS[TILE_FREE], has[TILE_FREE] ? picture->free : NULL);
  svg_legend(svg, FILLS[TILE_USED], has[TILE_USED] ? picture->used : NULL);
  svg_legend(svg, picture->is_paper ? "#000" : FILLS[TILE_MOVED], has[TILE_MOVED] ? picture->moved : NULL);
}

void svg_answer(Context *context, const Answer *answer, Text *document) {
  enum { LONGEST_VALUE = 60 };
  Svg svg = {.context = context};
  Text sentence = {0};
  const Portrait *portrait = &answer->portrait;
  if (answer->traits.has_sides)
    text_print(context, &sentence, "With %s to move, ", player_name(answer->mover));
  text_print(context, &sentence, "%she %s", sentence.count ? "t" : "T", say_winner(answer->winner));
  if (answer->moves.moves.count) text_print(context, &sentence, ", by %s", answer->moves.moves.items[0].name);
  if (answer->has_value) text_print(context, &sentence, "; the value is %" PRIu64, answer->value);
  if (portrait->printed.count && portrait->printed.count < LONGEST_VALUE)
    text_print(context, &sentence, "; the value is %s", portrait->printed.items);
  text_put(context, &sentence, ".");
  if (has_thermograph(portrait))
    svg_thermograph(&svg, portrait);
  else
    draw_position(&svg, &answer->picture);
  if (answer->evidence.step.count && !has_thermograph(portrait) &&
      (!answer->moves.moves.count ||
       !strcmp(answer->moves.moves.items[0].name, text_string(&answer->evidence.opening)))) {
    if (answer->picture.tiles.count) draw_pairs(&svg, &answer->picture, &answer->evidence);
    svg_paragraph(&svg, text_string(&answer->evidence.words));
  }
  svg_finish(&svg, answer->question, text_string(&sentence), document);
  VECTOR_FREE(context, &sentence);
}
