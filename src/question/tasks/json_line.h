/* Reads back a line that --json wrote. */
#ifndef JSON_LINE_H
#define JSON_LINE_H

#include "base/text.h"

/* Replaces the text by the member of this name: a string without its quotes, or a number. It is empty for
 * null, for an object or array, and where there is none. False where the line is no whole object. */
bool json_member(Context *context, const char *line, const char *name, Text *text);

#endif
