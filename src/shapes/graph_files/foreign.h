/* Formats that are not read, known well enough to be named. */
#ifndef FOREIGN_H
#define FOREIGN_H

#include "shapes/graph_files/readings.h"

typedef struct {
  const char *name, *advice;
  bool (*matches)(const Source *source);
  bool is_certain; /* Otherwise an edge list could look the same, and is only doubted if `plain` reads it. */
} Foreign;

/* NULL for none. It needs the sheet. */
const Foreign *foreign_find(const Source *source);

#endif
