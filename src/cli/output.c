#include "base/platform.h"
#include "cli/session.h"

#include <string.h>

void print(FILE *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vfprintf(out, format, arguments);
  va_end(arguments);
  platform_show(out);
}

void put(FILE *out, const char *text) {
  (void)fputs(text, out);
  platform_show(out);
}

/* Control codes are spelt out. What is not UTF-8 becomes U+FFFD. */
static void put_escaped(FILE *out, const char *text, size_t count, bool doubles_quotes) {
  for (const char *end = text + count; text < end;) {
    const char *plain = text;
    while (text < end && *text >= ' ' && *text <= '~' && !(*text == '"' && doubles_quotes)) text++;
    (void)fwrite(plain, 1, (size_t)(text - plain), out);
    if (text == end) return;
    const size_t length = utf8_length(text);
    if (*text == '"') (void)putc('"', out);
    if (length == 0)
      put(out, "\xEF\xBF\xBD");

    else if (control_code(text))
      print(out, "\\u%04x", control_code(text));

    else
      (void)fwrite(text, 1, length, out);
    text += length ? length : 1;
  }
}

void put_plain(FILE *out, const char *text) { put_escaped(out, text, strlen(text), false); }

void put_prose(FILE *out, const char *text) {
  enum { WIDTH = 80, HANGING = 2 };
  size_t indent = 0;
  if (!text) return;
  for (put(out, "\n"); *text; put(out, "\n")) {
    size_t length = strcspn(text, "\n");
    if (*text != ' ' && length > WIDTH - indent) {
      length = strcspn(text, " \n");
      for (size_t i = length; i <= WIDTH - indent; i++) length = text[i] == ' ' ? i : length;
    }
    print(out, "%*s", (int)indent, "");
    put_escaped(out, text, length, false);
    /* An item of a list goes on beneath its first word. */
    indent = text[length] == ' ' && (indent || (text[0] == '-' && text[1] == ' ')) ? HANGING : 0;
    text += length + (text[length] != '\0');
  }
}

void put_picture(FILE *out, bool is_coloured, const solve_field *object) {
  const char *picture = text_of(object, "picture");
  const solve_field *marked = first_of(object, "marked");
  if (picture) put(out, "\n");
  for (const char *text = picture; text && *text;) {
    const size_t line = strcspn(text, "\n"),
                 plain = marked ? (size_t)(picture + marked->number - text) : line;
    put_escaped(out, text, plain < line ? plain : line, false);
    text += plain < line ? plain : line;
    if (marked && plain < line) {
      print(out, "%s%c%s", style(is_coloured, STYLE_RED), *text++, style(is_coloured, STYLE_PLAIN));
      marked = marked->next;
    } else
      (void)putc(*text++, out);
  }
}

void put_csv(FILE *out, const char *text) {
  if (!text || !*text) return;
  const char first = text[strspn(text, " ")];
  const bool is_formula = first && strchr("=+-@", first), needs_quotes = strpbrk(text, ",;\"");
  if (needs_quotes) put(out, "\"");
  if (is_formula) put(out, "'");
  put_escaped(out, text, strlen(text), true);
  put(out, needs_quotes ? "\"" : "");
}

/* Excel takes strings of up to 255 characters in a formula, so a longer text is joined from pieces. */
void put_csv_as_text(FILE *out, const char *text) {
  enum { LONGEST_PIECE = 200 };
  put(out, "\"=\"\"");
  for (size_t length = 0, count = 0; *text; text += length) {
    length = utf8_length(text) ? utf8_length(text) : 1;
    if (++count % LONGEST_PIECE == 0) put(out, "\"\"&\"\"");
    if (*text == '"') put(out, "\"\"");
    put_escaped(out, text, length, true);
  }
  put(out, "\"\"\"");
}
