#include "shapes/square.h"

#include "base/arithmetic.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

enum { LETTERS = 26, LONGEST_COLUMN = 14 };

SquareName square_name(Square square) {
  char letters[LONGEST_COLUMN + 1] = {0};
  size_t first = LONGEST_COLUMN;
  for (int64_t rest = square.column + 1; rest > 0; rest = (rest - 1) / LETTERS)
    letters[--first] = (char)('a' + (rest - 1) % LETTERS);
  SquareName name;
  (void)snprintf(name.text, sizeof name.text, "%s%" PRId64, letters + first, square.row + 1);
  return name;
}

bool read_square(const char **text, Square *square) {
  const char *cursor = *text;
  int64_t column = 0, row = 0;
  for (; isalpha((unsigned char)*cursor); cursor++) {
    if (column > LARGEST_NUMBER / LETTERS) return false;
    column = column * LETTERS + (tolower((unsigned char)*cursor) - 'a' + 1);
  }
  if (column == 0 || !read_number(&cursor, &row) || row == 0) return false;
  *square = (Square){column - 1, row - 1};
  *text = cursor;
  return true;
}

bool parse_square(const char *text, Square *square) { return read_square(&text, square) && !*text; }
