#include "shapes/graph_files/sheet.h"

#include "base/arithmetic.h"
#include "shapes/graph_files/lines.h"
#include "shapes/graph_files/numeral.h"

#include <ctype.h>
#include <string.h>

static const char GAPS[] = " \t,;", ENDS_OF_A_WORD[] = " \t,;\n", FIGURES[] = "0123456789.";

static bool is_gap(char letter) { return letter && strchr(GAPS, letter); }

static bool begins_data(const char *text) { return text[0] == '{' && (text[1] == '}' || text[1] == '\''); }

/* 'Room #2' is a name. */
static bool begins_remark(const char *text) {
  return begins_comment(text) && !(*text == '#' && isdigit((unsigned char)text[1]));
}

static bool at_separator(const Sheet *sheet, const char *text) {
  return *sheet->separator && strncmp(text, sheet->separator, strlen(sheet->separator)) == 0;
}

/* Past the quote that closes this one, or NULL. */
static const char *past_quote(const char *text) {
  while (*text == '"') {
    text += 1 + strcspn(text + 1, "\"\n");
    if (*text++ != '"') return NULL;
  }
  return text;
}

/* Excel's first line, as in sep=; */
static bool read_separator(Sheet *sheet, const GraphLine *line) {
  const char *word = line->text + (*line->text == '"');
  if (!past_word(word, "sep=") || word[4] == '\n') return false;
  const size_t length = utf8_length(word + 4);
  const char *rest = word + 4 + length;
  if (length == 0 || rest[strspn(rest, " \t,;\"")] != '\n') return false;
  if (word[4] != ' ') memcpy(sheet->separator, word + 4, length);
  return true;
}

/* In the order of their claims: a name is likelier to hold a comma than a tab. */
static const char SEPARATORS[] = "\t;,";
enum { KINDS = sizeof SEPARATORS - 1, TAB = 1, SPACE = 1 << KINDS };

/* A bit for each separator that parts the line's words. One at its edge counts only where none does, and a
 * tab there is mere indenting unless other lines have tabs between their words. */
static unsigned gaps_in(const char *text, bool has_tabs) {
  unsigned inner = 0, outer = 0;
  for (bool is_first = true;; is_first = false) {
    unsigned gap = 0;
    for (; is_gap(*text); text++) gap |= *text == ' ' ? 0 : 1U << (strchr(SEPARATORS, *text) - SEPARATORS);
    const bool is_last = *text == '\n' || begins_remark(text) || begins_data(text);
    if (is_first || is_last)
      outer |= has_tabs ? gap : gap & ~(unsigned)TAB;
    else
      inner |= gap | SPACE;
    if (is_last) return inner == SPACE ? inner | outer : inner;
    const char *closed = past_quote(text);
    if (closed) text = closed;
    text += strcspn(text, ENDS_OF_A_WORD);
  }
}

/* The commonest one, if it is on half of the lines that have several words. */
static void guess_separator(Sheet *sheet, GraphLine line) {
  size_t lines[KINDS] = {0}, parted = 0, best = 0;
  while (line_next(&line)) {
    const unsigned gaps = gaps_in(line.start, lines[0] > 0);
    parted += gaps != 0;
    for (size_t i = 0; i < KINDS; i++) lines[i] += gaps >> i & 1;
  }
  for (size_t i = 1; i < KINDS; i++)
    if (lines[i] > lines[best]) best = i;
  if (parted > 0 && 2 * lines[best] >= parted) sheet->separator[0] = SEPARATORS[best];
}

/* Two numbers with blanks between are not one name, or a weight could hide beside it. But 1 000 is. */
static const char *end_of_bare_cell(const Sheet *sheet, const char *text) {
  if (!*sheet->separator) return text + strcspn(text, ENDS_OF_A_WORD);
  const char *end = text;
  bool is_figures = true;
  for (; *end != '\n' && !at_separator(sheet, end); end++) {
    if (!strchr(" \t", *end)) {
      is_figures &= strchr(FIGURES, *end) != NULL;
      continue;
    }
    const char *after = end + 1 + strspn(end + 1, FIGURES);
    const bool is_number_next =
        after > end + 1 && (strchr(ENDS_OF_A_WORD, *after) || at_separator(sheet, after));
    const bool is_thousands =
        *end == ' ' && after == end + 4 && !memchr(end, '.', 4) && (end - text <= 3 || end[-4] == ' ');
    if (begins_remark(end + 1) || begins_data(end + 1) || (is_figures && is_number_next && !is_thousands))
      break;
  }
  while (is_gap(end[-1])) end--;
  return end;
}

/* Leaves the text of a cell in the scratch. */
static void copy_cell(Context *context, Sheet *sheet, const char *text, const char *end, bool is_quoted) {
  sheet->scratch.count = 0;
  for (bool owes_space = false; text < end; text += is_quoted && *text == '"' ? 2 : 1) {
    const bool is_blank = *text == ' ' || *text == '\t';
    if (owes_space && !is_blank) text_put(context, &sheet->scratch, " ");
    if (!is_blank) text_add(context, &sheet->scratch, text, 1);
    owes_space = is_blank && sheet->scratch.count > 0;
  }
}

static void add_cell(Context *context, Sheet *sheet, Row *row, Cell cell) {
  const Text *text = &sheet->scratch;
  sheet->key.count = 0;
  if (text->count == 0 || !words_append_text(context, &sheet->key, text->items, text->count)) return;
  const uint64_t found = table_get(&sheet->by_text, words_view(&sheet->key));
  cell.entry = found ? (size_t)found - 1 : sheet->entries.count;
  if (!found) {
    const GraphEntry entry = {.text = arena_string(context, &sheet->arena, text->items, text->count),
                              .is_number = numeral_read(text->items, &(Numeral){0})};
    if (!VECTOR_PUSH(context, &sheet->entries, entry)) return;
    table_put(context, &sheet->by_text, words_view(&sheet->key), sheet->entries.count);
  }
  sheet->entries.items[cell.entry].uses++;
  sheet->entries.items[cell.entry].rows_begun += row->count == 0;
  row->count += VECTOR_PUSH(context, &sheet->cells, cell);
}

/* Gives the end of the cell. */
static const char *read_cell(Context *context, Sheet *sheet, Row *row, const char *text, size_t column) {
  const char *closed = past_quote(text);
  const bool is_quoted =
      closed && closed > text && (strchr(ENDS_OF_A_WORD, *closed) || at_separator(sheet, closed));
  const char *end = is_quoted ? closed : end_of_bare_cell(sheet, text);
  row->has_open_quote |= !closed;
  copy_cell(context, sheet, text + is_quoted, end - is_quoted, is_quoted);
  add_cell(context, sheet, row, (Cell){.column = column, .is_quoted = is_quoted});
  return end;
}

static void read_row(Context *context, Sheet *sheet, const GraphLine *line) {
  Row row = {.text = line->text, .line = line->number, .first = sheet->cells.count};
  size_t column = 0;
  bool is_filled = false;
  for (const char *text = line->start; *text != '\n' && !row.data && context_work(context, 1);) {
    if (at_separator(sheet, text)) {
      text += strlen(sheet->separator);
      column++;
      is_filled = false;
    } else if (is_gap(*text)) {
      text++;
    } else if (begins_comment(text)) {
      break;
    } else if (row.count > 0 && begins_data(text)) {
      row.data = text;
    } else {
      column += is_filled;
      text = read_cell(context, sheet, &row, text, column);
      is_filled = true;
    }
  }
  if (row.count > 0) (void)VECTOR_PUSH(context, &sheet->rows, row);
}

bool sheet_read(Context *context, Sheet *sheet, const char *text) {
  GraphLine line = {.next = text}, first = line;
  sheet->is_marked = line_next(&first) && read_separator(sheet, &first);
  if (sheet->is_marked)
    line = first;
  else
    guess_separator(sheet, line);
  while (context_ok(context) && line_next(&line)) read_row(context, sheet, &line);
  sheet->is_marked |= line.has_met_fence;
  return context_ok(context);
}

void sheet_free(Context *context, Sheet *sheet) {
  VECTOR_FREE(context, &sheet->rows);
  VECTOR_FREE(context, &sheet->cells);
  VECTOR_FREE(context, &sheet->entries);
  VECTOR_FREE(context, &sheet->key);
  VECTOR_FREE(context, &sheet->scratch);
  table_free(context, &sheet->by_text);
  arena_free(context, &sheet->arena);
}

int64_t count_at(const Sheet *sheet, const Row *row, size_t index) {
  const char *text = entry_at(sheet, row, index)->text;
  int64_t count = 0;
  if (text[strspn(text, "0123456789")]) return -1;
  return read_number(&text, &count) ? count : INT64_MAX;
}

size_t numbers_in(const Sheet *sheet, const Row *row) {
  size_t count = 0;
  for (size_t i = 0; i < row->count; i++) count += entry_at(sheet, row, i)->is_number;
  return count;
}
