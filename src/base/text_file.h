/* The lines of a file that a user wrote. They may end in LF, CRLF or CR, after a byte-order mark, and
 * are made tidy. */
#ifndef TEXT_FILE_H
#define TEXT_FILE_H

#include "base/text.h"

#include <stdio.h>

enum { LONGEST_LINE = 16 << 20, LONGEST_FILE = 64 << 20 };

/* All zeros but `context` and one of the two sources is one at its start. The caller frees `line`. */
typedef struct {
  Context *context;
  FILE *stream;
  const char *bytes;
  Text line;
  size_t number; /* Of the line, from 1. */
  bool after_return;
} TextFile;

/* Reads no further than the end of the next line. False at the end of the file, or with a fault where the
 * file cannot be read. True with a fault where only this line is bad. */
bool text_file_next(TextFile *file);

bool text_file_open(TextFile *file, const char *path);
void text_file_close(TextFile *file);

/* Appends all the lines of a file, each ended by one LF, and closes it. */
bool text_file_read(TextFile *file, size_t most, Text *text);

/* Replaces a file, and keeps its links, owner and mode. A failure leaves the old one whole. */
bool text_file_write(Context *context, const char *path, const Text *text);

#endif
