/* A Hackenbush position. A tree of shortest ways up from the ground fixes where each vertex stands: one level
 * for each edge on its way, and over the middle of all that it carries. Every other edge is bowed. */
#include "question/report/drawing.h"

enum { GROUND, PLACES = LARGEST_PICTURE + 1, STEP = 72, BOW = 36 };

/* They differ in more than colour, for a handout in grey. */
static const struct {
  const char *stroke, *dashes, *meaning;
  bool is_hollow;
} PENS[] = {[FOR_LEFT] = {"#1545b5", "none", "Left's edge", false},
            [FOR_RIGHT] = {"#c62828", "none", "Right's edge", true},
            [FOR_EITHER] = {"#2e7d32", "7 4", "either player's edge", false}};

typedef struct {
  const Twig *twigs;
  size_t count;
  const Twig *stem[PLACES]; /* For each vertex, the edge of the tree on which it stands. */
  size_t level[PLACES], levels;
  double column[PLACES], loop_column[LARGEST_PICTURE], columns; /* A loop on the ground has its own. */
} Layout;

static size_t other_end(const Twig *twig, size_t vertex) { return twig->ends[twig->ends[0] == vertex]; }
static bool touches(const Twig *twig, size_t vertex) {
  return twig->ends[0] == vertex || twig->ends[1] == vertex;
}
static bool is_loop(const Twig *twig) { return twig->ends[0] == twig->ends[1]; }

static void find_stems(Layout *self) {
  size_t queue[PLACES] = {GROUND};
  for (size_t next = 0, met = 1; next < met; next++)
    for (const Twig *twig = self->twigs; twig < self->twigs + self->count; twig++) {
      const size_t upper = other_end(twig, queue[next]);
      if (!touches(twig, queue[next]) || upper == GROUND || self->stem[upper]) continue;
      self->stem[upper] = twig;
      self->levels = self->level[upper] = self->level[queue[next]] + 1;
      queue[met++] = upper;
    }
}

static void place(Layout *self, size_t vertex) {
  const double first = self->columns;
  for (size_t i = 0; i < self->count; i++) {
    const Twig *twig = &self->twigs[i];
    if (!touches(twig, vertex)) continue;
    if (is_loop(twig) && vertex == GROUND) self->loop_column[i] = self->columns++;
    if (self->stem[other_end(twig, vertex)] == twig) place(self, other_end(twig, vertex));
  }
  if (self->columns == first) self->columns++;
  self->column[vertex] = (first + self->columns - 1) / 2;
}

/* An edge meets the ground straight below its other end. */
static Point end_of(const Svg *svg, const Layout *self, const Twig *twig, size_t end) {
  const size_t vertex = twig->ends[end], above = vertex == GROUND ? twig->ends[!end] : vertex;
  const double column = above == GROUND ? self->loop_column[twig - self->twigs] : self->column[above];
  return (Point){STEP * (column + 1), svg->height - STEP * (double)self->level[vertex]};
}

/* How far an edge bows: 0 for a stem, and then 1, -1, 2 and so on for the others between the same vertices.
 */
static double bow_of(const Layout *self, const Twig *twig) {
  size_t rank = 0;
  for (const Twig *other = self->twigs; other <= twig; other++)
    rank += touches(other, twig->ends[0]) && other_end(other, twig->ends[0]) == twig->ends[1] &&
            other != self->stem[twig->ends[0]] && other != self->stem[twig->ends[1]];
  const size_t size = (rank + 1) / 2;
  return rank % 2 ? (double)size : -(double)size;
}

/* A cubic Bézier curve. */
typedef struct {
  Point from, first, second, to;
} Curve;

static Curve curve_of(const Svg *svg, const Layout *self, const Twig *twig) {
  const bool is_turned = twig->ends[0] > twig->ends[1];
  const Point a = end_of(svg, self, twig, is_turned), b = end_of(svg, self, twig, !is_turned);
  const double bow = BOW * bow_of(self, twig);
  if (is_loop(twig) && twig->ends[0] == GROUND)
    return (Curve){a, {a.x - 0.8 * STEP, a.y - STEP}, {a.x + 0.8 * STEP, a.y - STEP}, b};
  if (is_loop(twig)) return (Curve){a, {a.x + 0.2 * bow, a.y - STEP}, {a.x + 2 * bow, a.y - 0.2 * STEP}, b};
  const Point aside = a.y == b.y ? (Point){0, -0.7 * bow} : (Point){bow, 0};
  return (Curve){a,
                 {(2 * a.x + b.x) / 3 + aside.x, (2 * a.y + b.y) / 3 + aside.y},
                 {(a.x + 2 * b.x) / 3 + aside.x, (a.y + 2 * b.y) / 3 + aside.y},
                 b};
}

static void draw_curve(Svg *svg, Curve curve, Base colour) {
  for (int is_core = 0; is_core <= PENS[colour].is_hollow; is_core++)
    SVG_ADD(svg,
            "<path d=\"M%g %gC%g %g %g %g %g %g\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" "
            "stroke-dasharray=\"%s\"/>\n",
            curve.from.x, curve.from.y, curve.first.x, curve.first.y, curve.second.x, curve.second.y,
            curve.to.x, curve.to.y, is_core ? "#fff" : PENS[colour].stroke, is_core ? 3 : 6,
            PENS[colour].dashes);
}

static void draw_cross(Svg *svg, Point at) {
  for (int slope = -7; slope <= 7; slope += 14)
    svg_line(svg, at.x - 7, at.y - slope, at.x + 7, at.y + slope, "#000", 3);
}

/* The number is 0 where it has none. */
static void draw_twig(Svg *svg, const Twig *twig, Curve curve, int64_t number) {
  const Point middle = {(curve.from.x + 3 * (curve.first.x + curve.second.x) + curve.to.x) / 8,
                        (curve.from.y + 3 * (curve.first.y + curve.second.y) + curve.to.y) / 8};
  SVG_ADD(svg, "<g opacity=\"%g\">", twig->fate == TWIG_FALLS ? 0.3 : 1);
  draw_curve(svg, curve, twig->colour);
  SVG_ADD(svg, "</g>");
  if (number) svg_number(svg, middle.x + 9, middle.y - 10, "start", number);
  if (twig->fate == TWIG_CUT) draw_cross(svg, middle);
}

static void draw_legend(Svg *svg, const Layout *self) {
  bool has_colour[COUNT_OF(PENS)] = {false}, has_fate[TWIG_GONE + 1] = {false};
  for (const Twig *twig = self->twigs; twig < self->twigs + self->count; twig++) {
    has_colour[twig->colour] |= twig->fate != TWIG_GONE;
    has_fate[twig->fate] = true;
  }
  for (Base colour = FOR_LEFT; colour <= FOR_EITHER; colour++) {
    if (!has_colour[colour]) continue;
    const Point left = {-12, svg_legend_line(svg, PENS[colour].meaning)}, right = {12, left.y};
    draw_curve(svg, (Curve){left, left, right, right}, colour);
  }
  if (has_fate[TWIG_CUT])
    draw_cross(svg, (Point){0, svg_legend_line(svg, has_fate[TWIG_FALLS] ? "the cut; the pale edges fall"
                                                                         : "the cut")});
}

void svg_bush(Svg *svg, const Picture *picture) {
  Layout self = {picture->twigs.items, .count = picture->twigs.count};
  if (self.count == 0 || self.count > LARGEST_PICTURE) return;
  find_stems(&self);
  place(&self, GROUND);
  svg->width = STEP * (self.columns + 1);
  svg->height = STEP * ((double)self.levels + 0.7);
  svg_line(svg, 0, svg->height, svg->width, svg->height, "#666", 2);
  for (size_t i = 0; i < self.count; i++)
    if (self.twigs[i].fate != TWIG_GONE)
      draw_twig(svg, &self.twigs[i], curve_of(svg, &self, &self.twigs[i]),
                picture->numbers_twigs ? (int64_t)i + 1 : 0);
  for (size_t end = 0; end < 2 * self.count; end++) {
    const Point at = end_of(svg, &self, &self.twigs[end / 2], end % 2);
    if (self.twigs[end / 2].fate != TWIG_GONE)
      SVG_ADD(svg, "<circle cx=\"%g\" cy=\"%g\" r=\"5\"/>\n", at.x, at.y);
  }
  draw_legend(svg, &self);
}
