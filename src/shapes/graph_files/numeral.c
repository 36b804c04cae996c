#include "shapes/graph_files/numeral.h"

#include "base/arithmetic.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

/* Moves past a digit, of ordinary or full width. -1 if there is none. */
static int read_digit(const char **text) {
  const unsigned char *bytes = (const unsigned char *)*text;
  const bool is_wide = bytes[0] == 0xEF && bytes[1] == 0xBC;
  const int digit = is_wide ? bytes[2] - 0x90 : bytes[0] - '0';
  if (digit < 0 || digit > 9) return -1;
  *text += is_wide ? 3 : 1;
  return digit;
}

/* Zeros wait in the exponent until another digit follows them. Gives the count of digits. */
static int64_t read_digits(const char **text, const char *marks, Numeral *numeral) {
  int64_t count = 0;
  for (int digit; (digit = read_digit(text)) >= 0; count++) {
    numeral->exponent++;
    for (; digit > 0 && numeral->exponent > 0; numeral->exponent--) numeral->digits *= 10;
    numeral->digits += (uint64_t)digit;
    if (**text && strchr(marks, **text) && strspn(*text + 1, DIGITS) == 3) ++*text;
  }
  return count;
}

bool numeral_read(const char *name, Numeral *numeral) {
  *numeral = (Numeral){0};
  const bool is_negative = *name == '-';
  name += is_negative || *name == '+';
  /* A point parts thousands only where it cannot be the decimal point. */
  const char *marks = strchr(name, '.') == strrchr(name, '.') ? ",' " : ".";
  if (read_digits(&name, marks, numeral) == 0) return false;
  if (*name == '.' || *name == ',') {
    name++;
    const int64_t places = read_digits(&name, "", numeral);
    if (places == 0) return false;
    numeral->exponent -= places;
  }
  if ((*name == 'e' || *name == 'E') && (name[1] == '+' || name[1] == '-')) {
    const int64_t sign = name[1] == '-' ? -1 : 1;
    int64_t power = 0;
    name += 2;
    if (!read_number(&name, &power)) return false;
    numeral->exponent += sign * power;
  }
  if (numeral->digits == 0) numeral->exponent = 0;
  if (is_negative) numeral->digits = 0 - numeral->digits;
  return !*name;
}
