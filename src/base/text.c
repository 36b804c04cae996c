#include "base/text.h"

#include "base/arithmetic.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void text_add(Context *context, Text *text, const char *bytes, size_t length) {
  if (!VECTOR_RESERVE(context, text, length + 1)) return;
  memcpy(text->items + text->count, bytes, length);
  text->count += length;
  text->items[text->count] = '\0';
}

void text_put(Context *context, Text *text, const char *string) {
  text_add(context, text, string, strlen(string));
}

const char *write_number(int64_t number, char buffer[NUMBER_SIZE]) {
  char *first = buffer + NUMBER_SIZE - 1;
  uint64_t rest = magnitude(number);
  *first = '\0';
  do *--first = (char)('0' + rest % 10);
  while (rest /= 10);
  if (number < 0) *--first = '-';
  return first;
}

void text_number(Context *context, Text *text, int64_t number) {
  text_put(context, text, write_number(number, (char[NUMBER_SIZE]){0}));
}

/* Most texts fit the room that there is, and are then formatted only once. */
void text_vprint(Context *context, Text *text, const char *format, va_list arguments) {
  enum { USUAL = 100 };
  if (!VECTOR_RESERVE(context, text, text->capacity ? 1 : USUAL)) return;
  va_list again;
  va_copy(again, arguments);
  const int length = vsnprintf(text->items + text->count, text->capacity - text->count, format, again);
  va_end(again);
  if (length >= 0 && (size_t)length < text->capacity - text->count) {
    text->count += (size_t)length;
    return;
  }
  text->items[text->count] = '\0';
  if (length < 0 || !VECTOR_RESERVE(context, text, (size_t)length + 1)) return;
  (void)vsnprintf(text->items + text->count, (size_t)length + 1, format, arguments);
  text->count += (size_t)length;
}

void text_print(Context *context, Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_vprint(context, text, format, arguments);
  va_end(arguments);
}

const char *arena_print(Context *context, Arena *arena, const char *format, ...) {
  Text text = {0};
  va_list arguments;
  va_start(arguments, format);
  text_vprint(context, &text, format, arguments);
  va_end(arguments);
  const char *copy =
      context_ok(context) ? arena_string(context, arena, text_string(&text), text.count) : NULL;
  VECTOR_FREE(context, &text);
  return copy;
}

bool text_equals(const char *bytes, size_t length, const char *string) {
  return strncmp(bytes, string, length) == 0 && string[length] == '\0';
}

size_t utf8_length(const char *text) {
  const unsigned char *bytes = (const unsigned char *)text;
  if (bytes[0] < 0x80) return 1;
  if (bytes[0] < 0xC2 || bytes[0] > 0xF4) return 0;
  const size_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
  uint32_t code = bytes[0] & (0x7FU >> length);
  for (size_t i = 1; i < length; i++) {
    if ((bytes[i] & 0xC0) != 0x80) return 0;
    code = code << 6 | (bytes[i] & 0x3FU);
  }
  const bool overlong = length > 2 && code < (length == 3 ? 0x800U : 0x10000U);
  return overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? 0 : length;
}

const char *list_separator(size_t index, size_t count, const char *last) {
  if (index == 0) return "";
  return index + 1 == count ? last : ", ";
}

enum { LONGEST_COMPARED = 32 };

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static bool same_letter(char a, char b) { return tolower((unsigned char)a) == tolower((unsigned char)b); }

/* Edit distance, in which swapping two neighbouring letters is one edit. */
static size_t distance(const char *a, size_t a_length, const char *b, size_t b_length) {
  uint8_t edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
  for (size_t i = 0; i <= a_length; i++)
    for (size_t j = 0; j <= b_length; j++) {
      edits[i][j] = (uint8_t)(i + j);
      if (i == 0 || j == 0) continue;
      edits[i][j] = (uint8_t)least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                                   (size_t)edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        edits[i][j] = (uint8_t)least(edits[i][j], edits[i - 2][j - 2] + 1U);
    }
  return edits[a_length][b_length];
}

void nearest_offer(Nearest *nearest, const char *candidate) {
  const size_t edits = distance(nearest->word, least(nearest->length, LONGEST_COMPARED), candidate,
                                least(strlen(candidate), LONGEST_COMPARED));
  if (nearest->best && edits >= nearest->distance) return;
  nearest->best = candidate;
  nearest->distance = edits;
}

bool nearest_is_close(const Nearest *nearest) {
  return nearest->best && 2 * nearest->distance <= least(nearest->length, 6);
}

unsigned control_code(const char *text) {
  const unsigned char *bytes = (const unsigned char *)text;
  if (bytes[0] == 0xC2 && bytes[1] >= 0x80 && bytes[1] < 0xA0) return bytes[1];
  return bytes[0] < ' ' || bytes[0] == 0x7F ? bytes[0] : 0;
}
