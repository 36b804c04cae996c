/* A thermograph, as the books draw it: values grow to the left, and the temperature upwards. */
#include "question/report/drawing.h"

enum { WIDTH = 400, HEIGHT = 320, LABEL_WIDTH = 30, LABEL_HEIGHT = 14, MOST_LABELS = 32 };

typedef struct {
  Svg *svg;
  Corner foot;
  double left, step; /* Where the mast stands, and the length of one move. */
  double labelled[2][MOST_LABELS];
  size_t labels[2];
} Chart;

/* Differences are taken exactly first, so that a large mean loses nothing. */
static double from_mast(const Chart *chart, Dyadic at) {
  return (at.whole < chart->foot.at.whole ? -(double)((uint64_t)chart->foot.at.whole - (uint64_t)at.whole)
                                          : (double)((uint64_t)at.whole - (uint64_t)chart->foot.at.whole)) +
         dyadic_as_double((Dyadic){0, at.fraction}) - dyadic_as_double((Dyadic){0, chart->foot.at.fraction});
}

static double x_of(const Chart *chart, Dyadic at) { return chart->left - from_mast(chart, at) * chart->step; }
static double y_of(const Chart *chart, Dyadic temperature) {
  return chart->svg->height - (dyadic_as_double(temperature) + 1) * chart->step;
}

/* One that would cover an earlier one is left out. */
static void add_tick(Chart *chart, bool is_upright, Dyadic number) {
  Svg *svg = chart->svg;
  const double place = is_upright ? y_of(chart, number) : x_of(chart, number),
               room = is_upright ? LABEL_HEIGHT : LABEL_WIDTH;
  for (size_t i = 0; i < chart->labels[is_upright]; i++)
    if (place - chart->labelled[is_upright][i] < room && chart->labelled[is_upright][i] - place < room)
      return;
  if (chart->labels[is_upright] == MOST_LABELS) return;
  chart->labelled[is_upright][chart->labels[is_upright]++] = place;
  const double x = is_upright ? 0 : place, y = is_upright ? place : svg->height;
  svg_line(svg, x, y, is_upright ? svg->width : x, is_upright ? y : 0, "#ddd", 1);
  svg_text(svg, x - 8 * is_upright, y + 16 * !is_upright, is_upright ? "end" : "middle",
           dyadic_text(number, (char[DYADIC_SIZE]){0}));
}

static void draw_walls(const Chart *chart, const Portrait *portrait) {
  for (size_t side = 0; side < 2; side++)
    for (const Corner *to = portrait->walls[side].items + 1; to < VECTOR_END(&portrait->walls[side]); to++)
      svg_line(chart->svg, x_of(chart, to[-1].at), y_of(chart, to[-1].temperature), x_of(chart, to->at),
               y_of(chart, to->temperature), "#000", 2.5);
  svg_line(chart->svg, chart->left, y_of(chart, chart->foot.temperature), chart->left, 0, "#000", 2.5);
}

void svg_thermograph(Svg *svg, const Portrait *portrait) {
  Chart chart = {svg, .foot = VECTOR_LAST(&portrait->walls[SOLVE_RIGHT])};
  const double left = from_mast(&chart, portrait->walls[SOLVE_LEFT].items[0].at),
               right = from_mast(&chart, portrait->walls[SOLVE_RIGHT].items[0].at),
               high = 1.25 * (dyadic_as_double(chart.foot.temperature) + 1) + 0.5, wide = left - right + 1;
  chart.step = WIDTH / wide < HEIGHT / high ? WIDTH / wide : HEIGHT / high;
  svg->width = WIDTH;
  svg->height = high * chart.step;
  chart.left = (WIDTH + (left + right) * chart.step) / 2;
  add_tick(&chart, true, chart.foot.temperature);
  add_tick(&chart, false, chart.foot.at);
  for (int64_t level = 0; level >= -1; level--)
    if (y_of(&chart, dyadic_of(level)) >= 0) add_tick(&chart, true, dyadic_of(level));
  for (size_t side = 0; side < 2; side++) add_tick(&chart, false, portrait->stops[side]);
  for (size_t side = 0; side < 2; side++)
    for (const Corner *corner = portrait->walls[side].items; corner < VECTOR_END(&portrait->walls[side]);
         corner++) {
      add_tick(&chart, true, corner->temperature);
      add_tick(&chart, false, corner->at);
    }
  svg_line(svg, 0, 0, 0, svg->height, "#444", 1);
  svg_line(svg, 0, svg->height, svg->width, svg->height, "#444", 1);
  draw_walls(&chart, portrait);
  svg_text(svg, 0, -10, "middle", "temperature");
  svg_text(svg, WIDTH / 2.0, svg->height + 36, "middle", "value, growing to the left");
}
