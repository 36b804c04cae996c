/* Writing to a stream. A failure stays in the stream's error flag, which the command looks at in the end. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "base/text.h"

#include <stdio.h>

void print(FILE *out, const char *format, ...) SOLVE_PRINTF(2, 3);
void put(FILE *out, const char *text);

/* These keep a user's text as text: it never steers a terminal, breaks JSON, or runs as a formula. */
void put_plain(FILE *out, const char *text);

/* After a blank line. Wraps each line that does not begin with a space. */
void put_prose(FILE *out, const char *text);

void put_json(FILE *out, const char *text);
void put_json_integer(FILE *out, int64_t number);
void put_csv(FILE *out, const char *text);

#endif
