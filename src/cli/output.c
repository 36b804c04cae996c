#include "cli/output.h"

#include "base/arithmetic.h"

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
static void put_escaped(FILE *out, const char *text, size_t count, const char *special, char escape) {
  for (const char *end = text + count; text < end;) {
    const size_t length = utf8_length(text);
    if (strchr(special, *text)) (void)putc(escape, out);
    if (length == 0)
      put(out, "\xEF\xBF\xBD");
    else if (*text == '\n' && escape == '\\')
      put(out, "\\n");
    else if (control_code(text))
      print(out, "\\u%04x", control_code(text));
    else if (length == 1)
      (void)putc(*text, out);
    else
      (void)fwrite(text, 1, length, out);
    text += length ? length : 1;
  }
}

void put_plain(FILE *out, const char *text) { put_escaped(out, text, strlen(text), "", 0); }

void put_prose(FILE *out, const char *text) {
  enum { WIDTH = 80 };
  for (put(out, "\n"); *text; put(out, "\n")) {
    size_t length = strcspn(text, "\n");
    if (*text != ' ' && length > WIDTH) {
      length = strcspn(text, " \n");
      for (size_t i = length; i <= WIDTH; i++) length = text[i] == ' ' ? i : length;
    }
    put_escaped(out, text, length, "", 0);
    text += length + (text[length] != '\0');
  }
}

void put_json(FILE *out, const char *text) {
  put(out, text ? "\"" : "null");
  if (!text) return;
  put_escaped(out, text, strlen(text), "\"\\", '\\');
  put(out, "\"");
}

/* JavaScript and jq would round a larger integer. */
void put_json_integer(FILE *out, int64_t number) {
  print(out, magnitude(number) > UINT64_C(1) << 53 ? "\"%" PRId64 "\"" : "%" PRId64, number);
}

void put_csv(FILE *out, const char *text) {
  if (!text || !*text) return;
  const char first = text[strspn(text, " ")];
  const bool is_formula = first && strchr("=+-@", first), needs_quotes = strpbrk(text, ",;\"");
  print(out, "%s%s", needs_quotes ? "\"" : "", is_formula ? "'" : "");
  put_escaped(out, text, strlen(text), "\"", '"');
  put(out, needs_quotes ? "\"" : "");
}
