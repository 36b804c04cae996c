#include "reason/digits/spelling.h"

void wording_free(Context *context, Wording *wording) {
  VECTOR_FREE(context, &wording->claim);
  VECTOR_FREE(context, &wording->words);
}

void say_numeration(Context *context, int64_t numeration, Text *text) {
  if (numeration == FIBONACCI)
    text_put(context, text, "in Fibonacci numeration");
  else
    text_print(context, text, "in base %" PRId64, numeration);
}

void write_column(Context *context, int64_t numeration, size_t columns, size_t column, Text *text) {
  const size_t digits = numeration == FIBONACCI ? 2 : (size_t)numeration;
  for (size_t place = columns / digits; place > 0; place /= digits)
    text_print(context, text, "%zu%s", column / place % digits, digits > 10 && place > 1 ? "." : "");
}

bool write_states(Context *context, int64_t numeration, const StateTable *table, const char *indent,
                  Text *text) {
  enum { MOST_STATES = 40, MOST_ARROWS = 16 };
  const size_t start = text->count;
  bool is_small = table_states(table) <= MOST_STATES;
  for (size_t state = 0; is_small && state < table_states(table); state++) {
    const int64_t *row = table_row(table, state);
    size_t arrows = 0;
    text_print(context, text, "%s%2zu %s", indent, state, row[0] ? "yes" : "no ");
    for (size_t column = 0; column < table->columns; column++) {
      if (row[1 + column] < 0) continue;
      text_put(context, text, "  ");
      write_column(context, numeration, table->columns, column, text);
      text_print(context, text, ">%" PRId64, row[1 + column]);
      is_small &= ++arrows <= MOST_ARROWS;
    }
    text_put(context, text, "\n");
  }
  if (!is_small) text->count = start;
  if (!is_small && text->items) text->items[start] = '\0';
  return is_small;
}
