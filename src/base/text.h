/* Growing strings, and the nearest spelling of a word. */
#ifndef TEXT_H
#define TEXT_H

#include "base/allocate.h"

#include <inttypes.h>

/* How many bytes of a user's word a message quotes. */
enum { QUOTED = 60 };

/* Appending gives no result: a failure is left in the context. */
typedef VECTOR(char) Text;

typedef VECTOR(const char *) Strings;

void text_add(Context *context, Text *text, const char *bytes, size_t length);
void text_put(Context *context, Text *text, const char *string);
/* Quicker than printf, which matters for a table. Gives the digits, which end the buffer. */
enum { NUMBER_SIZE = sizeof "-9223372036854775808" };
const char *write_number(int64_t number, char buffer[NUMBER_SIZE]);

void text_number(Context *context, Text *text, int64_t number);
void text_print(Context *context, Text *text, const char *format, ...) SOLVE_PRINTF(3, 4);
void text_vprint(Context *context, Text *text, const char *format, va_list arguments) SOLVE_PRINTF(3, 0);

/* NULL where memory is short. */
const char *arena_print(Context *context, Arena *arena, const char *format, ...) SOLVE_PRINTF(3, 4);

static inline const char *text_string(const Text *text) { return text->count ? text->items : ""; }

/* Whether these bytes are the whole of the string. */
bool text_equals(const char *bytes, size_t length, const char *string);

/* The length of the well-formed UTF-8 character that the text begins with, or 0. */
size_t utf8_length(const char *text);

/* The control code that the text begins with, or 0. */
unsigned control_code(const char *text);

/* What goes before item `index` of `count` in "1, 2 or 3", where `last` is " or ". */
const char *list_separator(size_t index, size_t count, const char *last);

/* Offer it each valid word. `best` is then the nearest to `word`. */
typedef struct {
  const char *word;
  size_t length;
  const char *best;
  size_t distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *candidate);

/* Whether `best` is near enough to be what the user meant. */
bool nearest_is_close(const Nearest *nearest);

#endif
