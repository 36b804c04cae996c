#include "question/tasks/json_line.h"

#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t";

static void add_code(Context *context, Text *text, unsigned long code) {
  const int more = (code >= 0x80) + (code >= 0x800);
  static const unsigned FIRST[] = {0, 0xC0, 0xE0};
  for (int i = more; i >= 0; i--) {
    const char byte = (char)(i == more ? FIRST[more] | code >> 6 * i : 0x80 | (code >> 6 * i & 0x3F));
    text_add(context, text, &byte, 1);
  }
}

/* From after its opening quote, to after its closing one; NULL where there is none. The text may be NULL. */
static const char *read_string(Context *context, const char *at, Text *text) {
  static const char ESCAPES[] = "bfnrt", MEANINGS[] = "\b\f\n\r\t";
  for (; *at != '"'; at++) {
    const bool is_escaped = *at == '\\';
    at += is_escaped;
    if (!*at) return NULL;
    if (!text) continue;
    const char *escape = is_escaped ? strchr(ESCAPES, *at) : NULL;
    if (is_escaped && *at == 'u' && strspn(at + 1, "0123456789abcdefABCDEF") >= 4) {
      add_code(context, text, strtoul((const char[]){at[1], at[2], at[3], at[4], '\0'}, NULL, 16));
      at += 4;
    } else
      text_add(context, text, escape ? &MEANINGS[escape - ESCAPES] : at, 1);
  }
  return at + 1;
}

static void read_value(Context *context, const char *at, Text *text) {
  at += strspn(at, BLANKS);
  if (*at == '"')
    read_string(context, at + 1, text);
  else
    text_add(context, text, at, strspn(at, "-+.0123456789eE"));
}

bool json_member(Context *context, const char *line, const char *name, Text *text) {
  const char *at = line + strspn(line, BLANKS);
  size_t depth = 1;
  text->count = 0;
  if (*at++ != '{') return false;
  while (depth > 0 && *at) {
    const char first = *at++, *start = at;
    depth += first == '{' || first == '[';
    depth -= first == '}' || first == ']';
    if (first != '"') continue;
    at = read_string(context, at, NULL);
    if (!at) return false;
    const char *next = at + strspn(at, BLANKS);
    if (depth == 1 && *next == ':' && text_equals(start, (size_t)(at - 1 - start), name))
      read_value(context, next + 1, text);
  }
  return depth == 0 && !at[strspn(at, BLANKS)];
}
