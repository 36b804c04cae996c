#include "output.h"

#include <string.h>

void print(FILE *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vfprintf(out, format, arguments);
  va_end(arguments);
}

void put(FILE *out, const char *text) { (void)fputs(text, out); }

/* The control code that the text begins with, or 0. */
static unsigned control_code(const char *text) {
  const unsigned char *bytes = (const unsigned char *)text;
  if (bytes[0] == 0xC2 && bytes[1] >= 0x80 && bytes[1] < 0xA0) return bytes[1];
  return bytes[0] < ' ' || bytes[0] == 0x7F ? bytes[0] : 0;
}

/* Writes `escape` before each of the `special` characters. What is not UTF-8 becomes U+FFFD. */
static void put_escaped(FILE *out, const char *text, const char *special, char escape) {
  while (*text) {
    const size_t length = utf8_length(text);
    if (strchr(special, *text)) (void)putc(escape, out);
    if (length == 0)
      put(out, "\xEF\xBF\xBD");
    else if (control_code(text))
      print(out, "\\u%04x", control_code(text));
    else if (length == 1)
      (void)putc(*text, out);
    else
      (void)fwrite(text, 1, length, out);
    text += length ? length : 1;
  }
}

void put_plain(FILE *out, const char *text) { put_escaped(out, text, "", 0); }

void put_json(FILE *out, const char *text) {
  put(out, text ? "\"" : "null");
  if (!text) return;
  put_escaped(out, text, "\"\\", '\\');
  put(out, "\"");
}

void put_csv(FILE *out, const char *text) {
  if (!text || !*text) return;
  const char first = text[strspn(text, " ")];
  const bool is_formula = first && strchr("=+-@", first), needs_quotes = strpbrk(text, ",;\"");
  print(out, "%s%s", needs_quotes ? "\"" : "", is_formula ? "'" : "");
  put_escaped(out, text, "\"", '"');
  put(out, needs_quotes ? "\"" : "");
}
