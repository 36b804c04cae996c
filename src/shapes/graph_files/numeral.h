/* Names that are numbers, however a spreadsheet has spelled them: 2, 02, 2.0, 2E+00 or 1,002. */
#ifndef NUMERAL_H
#define NUMERAL_H

#include "base/words.h"

/* Equal numbers give equal fields. Very long ones wrap round, which may at worst raise a needless doubt. */
typedef struct {
  uint64_t digits;
  int64_t exponent;
} Numeral;

bool numeral_read(const char *name, Numeral *numeral);

#endif
