/* An automaton with its states in a row. Arrows to the right arch above it, and the others below. */
#include "question/report/drawing.h"

enum { MOST_DRAWN = 24, MOST_LABELS = 6, SPACING = 84, RADIUS = 15, RISE = 17, LOOP = 34 };

static double height_of(int64_t span) { return LOOP + RISE * (double)magnitude(span); }

static void draw_arrow(Svg *svg, double y, size_t from, int64_t to, const char *label) {
  const int64_t span = to - (int64_t)from;
  const double side = span >= 0 ? -1 : 1, spread = span ? 0 : 22,
               start = RADIUS + SPACING * (double)from + (span > 0 ? 7 : -7),
               end = RADIUS + SPACING * (double)to + (span > 0 ? -7 : 7), edge = y + side * (RADIUS - 2),
               top = edge + side * height_of(span);
  SVG_ADD(svg,
          "<path d=\"M%g %gC%g %g %g %g %g %g\" fill=\"none\" stroke=\"#444\" marker-end=\"url(#head)\"/>\n",
          start, edge, start - spread, top, end + spread, top, end, edge);
  svg_text(svg, (start + end) / 2, edge + side * (0.75 * height_of(span) + 8), "middle", label);
}

static void draw_arrows(Svg *svg, double y, int64_t numeration, const StateTable *table, size_t from) {
  const int64_t *next = table_row(table, from) + 1;
  Text label = {0};
  for (int64_t to = 0; to < (int64_t)table_states(table); to++) {
    size_t count = 0;
    label.count = 0;
    for (size_t column = 0; column < table->columns; column++) {
      if (next[column] != to || count++ > MOST_LABELS) continue;
      text_put(svg->context, &label, count > MOST_LABELS ? ",..." : count > 1 ? "," : "");
      if (count <= MOST_LABELS) write_column(svg->context, numeration, table->columns, column, &label);
    }
    if (count) draw_arrow(svg, y, from, to, text_string(&label));
  }
  VECTOR_FREE(svg->context, &label);
}

void svg_automaton(Svg *svg, int64_t numeration, const StateTable *table) {
  const size_t count = table_states(table);
  int64_t right = 0, left = 0;
  if (count > MOST_DRAWN) return;
  for (size_t from = 0; from < count; from++)
    for (const int64_t *to = table_row(table, from) + 1; to <= table_row(table, from) + table->columns;
         to++) {
      right = maximum(right, *to - (int64_t)from);
      left = *to < 0 ? left : maximum(left, (int64_t)from - *to);
    }
  const double top = svg->height + SVG_MARGIN + svg->legend + RADIUS,
               y = top + 3 * RADIUS + 0.75 * height_of(right);
  svg_text(svg, 0, top, "start",
           "From state 0, read the digits from the left. A double ring accepts; a missing arrow rejects.");
  SVG_ADD(svg, "<marker id=\"head\" markerWidth=\"9\" markerHeight=\"8\" refX=\"9\" refY=\"4\" "
               "orient=\"auto\"><path d=\"M0 0L9 4L0 8z\"/></marker>\n");
  for (size_t state = 0; state < count; state++) {
    const double x = RADIUS + SPACING * (double)state;
    for (int ring = 0; ring <= table_row(table, state)[0]; ring++)
      SVG_ADD(svg, "<circle cx=\"%g\" cy=\"%g\" r=\"%d\" fill=\"#fff\" stroke=\"#000\"/>\n", x, y,
              RADIUS - 3 * ring);
    svg_number(svg, x, y, "middle", (int64_t)state);
    draw_arrows(svg, y, numeration, table, state);
  }
  svg->legend = y + 2 * RADIUS + 0.75 * height_of(left) - svg->height;
  if (svg->width < SPACING * (double)count) svg->width = SPACING * (double)count;
}
