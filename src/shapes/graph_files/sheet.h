/* A text as rows of cells, as a spreadsheet would open it. Nothing is refused here. */
#ifndef SHEET_H
#define SHEET_H

#include "base/table.h"
#include "base/text.h"

/* What the cells with one text share. */
typedef struct {
  const char *text; /* Never empty. Quotes are gone, and each run of blanks is one space. */
  size_t uses, rows_begun;
  bool is_number;
} GraphEntry;

typedef struct {
  size_t entry, column;
  bool is_quoted;
} Cell;

/* A row has at least one cell, as empty ones are left out. */
typedef struct {
  const char *text; /* As in the file, up to a \n. */
  const char *data; /* networkx's {...} at its end, or NULL. */
  size_t line, first, count;
  bool has_open_quote;
} Row;

/* All zeros is an empty one. */
typedef struct {
  VECTOR(Row) rows;
  VECTOR(Cell) cells;
  VECTOR(GraphEntry) entries; /* In the order of their first use. */
  char separator[5];          /* One character; or none, where any blank, comma or semicolon parts cells. */
  bool is_marked;             /* By a line sep= or a code fence, which no edge list has. */
  Table by_text;
  Words key;
  Text scratch;
  Arena arena;
} Sheet;

bool sheet_read(Context *context, Sheet *sheet, const char *text);
void sheet_free(Context *context, Sheet *sheet);

static inline const Cell *cell_at(const Sheet *sheet, const Row *row, size_t index) {
  return &sheet->cells.items[row->first + index];
}

static inline const GraphEntry *entry_at(const Sheet *sheet, const Row *row, size_t index) {
  return &sheet->entries.items[cell_at(sheet, row, index)->entry];
}

/* The cell as a count: -1 unless it is all digits, and INT64_MAX if they are too many. */
int64_t count_at(const Sheet *sheet, const Row *row, size_t index);

/* How many of the row's cells are numbers. */
size_t numbers_in(const Sheet *sheet, const Row *row);

#endif
