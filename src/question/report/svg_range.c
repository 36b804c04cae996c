/* A range of one variable as a plot, and one of two as a map. */
#include "question/report/drawing.h"

enum { SIDE = 480, LARGEST_STEP = 24, MOST_DRAWN = 250000, OPEN_PLOT = 120, OPEN_MAP = 60 * 60 };

/* The words of a row. */
enum { PLOT_X, PLOT_Y, PLOT_WINNER, PLOT_VALUE, PLOT_ROW };

static const char *const FILLS[] = {
    [SOLVE_WINNER_UNKNOWN] = "none", [SOLVE_FIRST] = "#ddd", [SOLVE_SECOND] = "#000", [SOLVE_DRAW] = "#888"};

typedef struct {
  int64_t least, most;
  double step;
} Scale;

static Scale scale_of(Position rows, size_t column, double length) {
  Scale scale = {rows.words[column], rows.words[column], 0};
  for (size_t i = column; i < rows.length; i += PLOT_ROW)
    scale = (Scale){minimum(scale.least, rows.words[i]), maximum(scale.most, rows.words[i]), 0};
  scale.step = length / ((double)((uint64_t)scale.most - (uint64_t)scale.least) + 1);
  scale.step = scale.step > LARGEST_STEP ? LARGEST_STEP : scale.step;
  return scale;
}

/* Of the middle of a number's cell. */
static double place_of(Scale scale, int64_t number) {
  return ((double)((uint64_t)number - (uint64_t)scale.least) + 0.5) * scale.step;
}

/* Ticks stand 1, 2 or 5 times a power of ten apart, with room for their labels. */
static void draw_ticks(Svg *svg, Scale scale, bool is_upright) {
  const double room = is_upright ? 22 : 8.0 * snprintf(NULL, 0, "%" PRId64, scale.most) + 14;
  int64_t apart = 1;
  for (int i = 0; (double)apart * scale.step < room && apart < LARGEST_NUMBER; i++)
    apart = i % 3 == 1 ? apart / 2 * 5 : apart * 2;
  for (int64_t tick = scale.least;
       (checked_add(tick, floor_mod(apart - floor_mod(tick, apart), apart), &tick)) && tick <= scale.most &&
       tick < INT64_MAX;
       tick++) {
    const double x = is_upright ? 0 : place_of(scale, tick),
                 y = svg->height - (is_upright ? place_of(scale, tick) : 0);
    svg_line(svg, x, y, x - 4 * is_upright, y + 4 * !is_upright, "#000", 1);
    svg_number(svg, x - 8 * is_upright, y + 16 * !is_upright, is_upright ? "end" : "middle", tick);
  }
}

static void draw_row(Svg *svg, const int64_t *row, Scale across, Scale up, size_t height, int64_t largest) {
  const bool is_map = height == PLOT_Y;
  const double x = place_of(across, row[PLOT_X]), y = svg->height - place_of(up, row[height]);
  char shade[8];
  (void)snprintf(shade, sizeof shade, "#%06x",
                 0x010101 * (unsigned)(largest ? 120 + 125 * (double)row[PLOT_VALUE] / (double)largest : 0));
  const char *fill = row[PLOT_WINNER] == SOLVE_FIRST && largest ? shade : FILLS[row[PLOT_WINNER]];
  if (is_map)
    svg_box(svg, x - across.step / 2, y - up.step / 2, across.step, up.step, fill,
            across.step > 8 ? "#fff" : "none");
  else
    SVG_ADD(svg, "<circle cx=\"%g\" cy=\"%g\" r=\"%g\" fill=\"%s\" stroke=\"#444\"/>\n", x, y,
            across.step > 8 ? 4 : 2.0, FILLS[row[PLOT_WINNER]]);
}

static void draw_plot(Svg *svg, const Conclusion *conclusion, Position rows) {
  const Question *question = conclusion->question;
  if (rows.length == 0) return;
  const bool is_map = question->ranges.count == 2,
             of_values = question_has(question, OPTION_VALUE) && !conclusion->has_sides;
  const size_t height = of_values && !is_map ? PLOT_VALUE : PLOT_Y;
  const Scale across = scale_of(rows, PLOT_X, is_map ? SIDE : 1.5 * SIDE),
              up = scale_of(rows, height, is_map ? SIDE : 0.6 * SIDE);
  const int64_t largest = is_map && of_values ? scale_of(rows, PLOT_VALUE, 1).most : 0;
  bool has_draw = false;
  svg->width = place_of(across, across.most) + across.step / 2;
  svg->height = place_of(up, up.most) + up.step / 2;
  for (const int64_t *row = rows.words; row < rows.words + rows.length; row += PLOT_ROW) {
    draw_row(svg, row, across, up, height, largest);
    has_draw |= row[PLOT_WINNER] == SOLVE_DRAW;
  }
  svg_line(svg, 0, svg->height, svg->width, svg->height, "#000", 1);
  draw_ticks(svg, across, false);
  svg_text(svg, svg->width / 2, svg->height + 36, "middle",
           question->variables.items[question->ranges.items[0]].name);
  if (is_map || of_values) {
    svg_line(svg, 0, 0, 0, svg->height, "#000", 1);
    draw_ticks(svg, up, true);
    svg_text(svg, 0, -10, "middle",
             is_map ? question->variables.items[question->ranges.items[1]].name : "value");
  }
  svg_legend(svg, FILLS[SOLVE_SECOND], "the second player wins");
  svg_legend(svg, FILLS[SOLVE_FIRST],
             largest ? "the first player wins; lighter is a greater value" : "the first player wins");
  svg_legend(svg, FILLS[SOLVE_DRAW], has_draw ? "a draw" : NULL);
  if (conclusion->has_sides)
    svg_paragraph(svg, conclusion->mover == SOLVE_LEFT ? "The first player is Left."
                                                       : "The first player is Right.");
}

void plot_add(Context *spare, Words *plot, const Answer *answer) {
  const Question *question = answer->question;
  const size_t count = plot->count / PLOT_ROW, ranges = question->ranges.count;
  if (question->has_open_range && count == (ranges == 1 ? OPEN_PLOT : OPEN_MAP)) return;
  if (count == MOST_DRAWN)
    context_fail(question->scope.context, FAULT_INPUT,
                 "--svg draws at most 250,000 rows; shorten the range, or keep fewer with --where");
  const int64_t row[PLOT_ROW] = {answer->slots[question->ranges.items[0]],
                                 ranges > 1 ? answer->slots[question->ranges.items[1]] : 0, answer->winner,
                                 (int64_t)answer->value};
  words_append(spare, plot, (Position){row, PLOT_ROW});
}

void svg_plot(Context *context, const Conclusion *conclusion, Position plot, const char *sentence,
              Text *document) {
  Svg svg = {.context = context};
  const Question *question = conclusion->question;
  draw_plot(&svg, conclusion, plot);
  if (conclusion->found.needs_automaton)
    svg_automaton(&svg, conclusion->found.numeration, &conclusion->found.automaton);
  svg_finish(&svg, question, sentence, document);
}
