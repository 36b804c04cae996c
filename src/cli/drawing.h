/* Pictures, for a terminal and as SVG. */
#ifndef DRAWING_H
#define DRAWING_H

#include "question/conclusion.h"

#include <stdio.h>

typedef enum { BORDER_NONE, BORDER_PLAIN, BORDER_MOVED } Border;

/* What lies along one step up or to the right from a grid point: the paper's edge, or a cut. */
Border picture_border(const Picture *picture, Square from, bool is_upright);

bool fits_a_terminal(const Picture *picture);

/* After a blank line. It must fit. */
void print_picture(FILE *out, const Picture *picture);

/* A drawing in shades of grey. All zeros but `context` is an empty one. */
typedef struct {
  Context *context;
  Text body;
  double width, height, legend; /* The last is how far the legend has come. */
} Svg;

#define SVG_ADD(svg, ...) text_print((svg)->context, &(svg)->body, __VA_ARGS__)

enum { SVG_MARGIN = 56 };

/* The anchor is "start", "middle" or "end". */
void svg_text(Svg *svg, double x, double y, const char *anchor, const char *text);
void svg_number(Svg *svg, double x, double y, const char *anchor, int64_t number);
void svg_box(Svg *svg, double x, double y, double width, double height, const char *fill, const char *stroke);
void svg_line(Svg *svg, double x, double y, double to_x, double to_y, const char *stroke, double width);

/* Adds an entry below the drawing, whose size must be set. */
void svg_legend(Svg *svg, const char *fill, const char *meaning);

/* Puts the question and a sentence above the drawing, and appends the whole document. */
void svg_finish(Svg *svg, const Question *question, const char *sentence, Text *document);

void svg_picture(Svg *svg, const Picture *picture);

/* Each row is the variables, the winner, and the value. */
enum { PLOT_X, PLOT_Y, PLOT_WINNER, PLOT_VALUE, PLOT_ROW };
void svg_range(Svg *svg, const Question *question, Position rows);

#endif
