/* What word processors and PDFs make of plain text, made plain again. */
#ifndef TIDY_H
#define TIDY_H

#include "base/text.h"

/* Works in place, as no plain form is longer. A leading label, which ends in a colon, is the user's to spell.
 */
void tidy(Text *line);

/* Whether these bytes are the string, but for capitals. */
bool equals_in_any_case(const char *bytes, size_t length, const char *string);

#endif
