#include "question/report/drawing.h"

#include <string.h>

enum { LINE = 20, LETTER = 7, TOP = 30 };

static void add_escaped(Context *context, Text *text, const char *string) {
  for (size_t length = 0; *string; string += length ? length : 1) {
    length = utf8_length(string);
    if (!length || (unsigned char)*string < ' ' || !strncmp(string, "\xEF\xBF\xBE", 3) ||
        !strncmp(string, "\xEF\xBF\xBF", 3))
      text_put(context, text, "&#xFFFD;");
    else if (strchr("<>&\"'", *string))
      text_print(context, text, "&#%d;", *string);
    else
      text_add(context, text, string, length);
  }
}

void svg_text(Svg *svg, double x, double y, const char *anchor, const char *text) {
  SVG_ADD(svg, "<text x=\"%g\" y=\"%g\" text-anchor=\"%s\">", x, y + 4.5, anchor);
  add_escaped(svg->context, &svg->body, text);
  SVG_ADD(svg, "</text>\n");
}

void svg_number(Svg *svg, double x, double y, const char *anchor, int64_t number) {
  char digits[24];
  (void)snprintf(digits, sizeof digits, "%" PRId64, number);
  svg_text(svg, x, y, anchor, digits);
}

void svg_box(Svg *svg, double x, double y, double width, double height, const char *fill,
             const char *stroke) {
  SVG_ADD(svg, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" fill=\"%s\" stroke=\"%s\"/>\n", x, y,
          width, height, fill, stroke);
}

void svg_line(Svg *svg, double x, double y, double to_x, double to_y, const char *stroke, double width) {
  SVG_ADD(svg, "<path d=\"M%g %gL%g %g\" stroke=\"%s\" stroke-width=\"%g\" stroke-linecap=\"round\"/>\n", x,
          y, to_x, to_y, stroke, width);
}

double svg_legend_line(Svg *svg, const char *meaning) {
  const double y = svg->height + SVG_MARGIN + svg->legend;
  svg_text(svg, LINE, y, "start", meaning);
  svg->legend += LINE;
  return y;
}

void svg_legend(Svg *svg, const char *fill, const char *meaning) {
  if (meaning) svg_box(svg, 0, svg_legend_line(svg, meaning) - 6, 12, 12, fill, "#444");
}

void svg_paragraph(Svg *svg, const char *text) {
  enum { WIDEST = 64 };
  while (*text) {
    char line[WIDEST + 1] = {0};
    size_t length = strlen(text);
    if (length > WIDEST)
      for (length = WIDEST; length > 1 && text[length] != ' ';) length--;
    (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
    svg_text(svg, 0, svg->height + SVG_MARGIN + svg->legend, "start", line);
    svg->legend += LINE;
    text += length + (text[length] == ' ');
  }
  svg->width = svg->width > WIDEST * LETTER ? svg->width : WIDEST * LETTER;
}

void svg_finish(Svg *svg, const Question *question, const char *sentence, Text *document) {
  Context *context = svg->context;
  Text title = {0};
  text_print(context, &title, "%s%s%s%s", question->label ? question->label : "", question->label ? ": " : "",
             text_string(&question->games), question_has(question, OPTION_MISERE) ? " --misere" : "");
  for (size_t i = 0; i < question->options.after.count; i++)
    text_print(context, &title, " --after %s", question->options.after.items[i]);
  SVG_ADD(svg, "<g font-weight=\"bold\">");
  svg_text(svg, 0, -TOP - LINE, "start", text_string(&title));
  SVG_ADD(svg, "</g>");
  svg_text(svg, 0, -TOP, "start", sentence);
  const double letters =
      (double)(LETTER * maximum(maximum((int64_t)title.count * 9 / 8, (int64_t)strlen(sentence)), 40));
  const double width = (svg->width > letters ? svg->width : letters) + 2 * SVG_MARGIN,
               height = svg->height + svg->legend + 2 * SVG_MARGIN + LINE;
  text_print(
      context, document,
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\" viewBox=\"0 0 %g %g\" " SVG_STYLE
      "\n<title>",
      width, height, width, height);
  add_escaped(context, document, text_string(&title));
  text_print(context, document,
             "</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n<g transform=\"translate(%d "
             "%d)\">\n%s</g>\n</svg>\n",
             SVG_MARGIN, SVG_MARGIN + LINE, text_string(&svg->body));
  VECTOR_FREE(context, &title);
  VECTOR_FREE(context, &svg->body);
}
