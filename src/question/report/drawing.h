/* Pictures, for a terminal and as SVG. */
#ifndef DRAWING_H
#define DRAWING_H

#include "question/report/report.h"

typedef enum { BORDER_NONE, BORDER_PLAIN, BORDER_MOVED } Border;

/* What lies along one step up or to the right from a grid point: the paper's edge, or a cut. */
Border picture_border(const Picture *picture, Square from, bool is_upright);

/* A drawing in shades of grey. All zeros but `context` is an empty one. */
typedef struct {
  Context *context;
  Text body;
  double width, height, legend; /* The last is how far the legend has come. */
} Svg;

#define SVG_ADD(svg, ...) text_print((svg)->context, &(svg)->body, __VA_ARGS__)

enum { SVG_MARGIN = 56 };

typedef struct {
  double x, y;
} Point;

/* The anchor is "start", "middle" or "end". */
void svg_text(Svg *svg, double x, double y, const char *anchor, const char *text);
void svg_number(Svg *svg, double x, double y, const char *anchor, int64_t number);
void svg_box(Svg *svg, double x, double y, double width, double height, const char *fill, const char *stroke);
void svg_line(Svg *svg, double x, double y, double to_x, double to_y, const char *stroke, double width);

/* Adds an entry below the drawing, whose size must be set. */
void svg_legend(Svg *svg, const char *fill, const char *meaning);

/* The same, for a sample that the caller draws at the height that this gives. */
double svg_legend_line(Svg *svg, const char *meaning);

/* The same for some sentences, which it wraps. */
void svg_paragraph(Svg *svg, const char *text);

/* Puts the question and a sentence above the drawing, frees it, and appends the whole document. */
void svg_finish(Svg *svg, const Question *question, const char *sentence, Text *document);

void svg_bush(Svg *svg, const Picture *picture);
void svg_thermograph(Svg *svg, const Portrait *portrait);
void svg_answer(Context *context, const Answer *answer, Text *document);

/* A plot is the rows of a range that are to be drawn. A fault says that they are too many. */
void plot_add(Context *spare, Words *plot, const Answer *answer);
/* Draws it below all that the drawing holds, where it is small enough to read. */
void svg_automaton(Svg *svg, int64_t numeration, const StateTable *table);

void svg_plot(Context *context, const Conclusion *conclusion, Position plot, const char *sentence,
              Text *document);

#endif
