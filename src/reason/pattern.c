#include "reason/pattern.h"

#include <string.h>

/* Later rows are not kept, but only held against the pattern of these. */
enum { MOST_KEPT = 1 << 20, LEAST_REPEATS = 3 };

const char *status_name(Status status) {
  static const char *const NAMES[] = {"none", "observed", "theorem", "proved"};
  return NAMES[status];
}

void pattern_set(Context *context, Pattern *pattern, int64_t start, Position entries, size_t period) {
  const int64_t *cycle = entries.words + entries.length - period;
  size_t least = 1, preperiod = entries.length - period;
  while (period % least != 0 || memcmp(cycle, cycle + least, (period - least) * sizeof *cycle) != 0) least++;
  while (preperiod > 0 && entries.words[preperiod - 1] == entries.words[preperiod - 1 + least]) preperiod--;
  if (!words_assign(context, &pattern->entries, (Position){entries.words, preperiod + least})) return;
  pattern->start = start;
  pattern->fitted = true;
  pattern->preperiod = preperiod;
  pattern->period = least;
}

void pattern_add(Context *context, Pattern *pattern, int64_t at, int64_t entry) {
  if (pattern->rows == 0) pattern->start = at;
  if ((uint64_t)at - (uint64_t)pattern->start != pattern->rows) {
    pattern->fitted = true;
    pattern->period = 0;
  }
  if (pattern->rows == MOST_KEPT) pattern_fit(context, pattern);
  if (!pattern->fitted)
    (void)VECTOR_PUSH(context, &pattern->entries, entry);
  else if (pattern->period && entry != pattern_entry(pattern, pattern->rows))
    pattern->period = 0;
  pattern->rows++;
}

/* Exceptions may come in bursts, each several times as far out as the last, as where digits decide. After two
 * such leaps, the rows must reach well past where a third would land. */
static bool may_break_again(const Pattern *pattern) {
  const int64_t *entries = pattern->entries.items;
  const size_t preperiod = pattern->preperiod, period = pattern->period;
  const double origin = pattern->start > 0 ? (double)pattern->start : 1;
  double last = 0, leap = 0;
  size_t leaps = 0;
  for (size_t i = 0; i < preperiod; i++) {
    if (entries[i] == entries[preperiod + (period - (preperiod - i) % period) % period]) continue;
    const double at = origin + (double)i;
    if (last > 0 && at >= 2.4 * last) {
      leap = at / last;
      leaps++;
    }
    last = at;
  }
  return leaps >= 2 && origin + (double)pattern->rows < 1.25 * leap * last;
}

/* The least period of the last L rows is L less their longest border, which the failure function of Knuth,
 * Morris and Pratt gives for every L at once when the rows are read backwards. A period counts if it repeats
 * three times and covers three fifths of the rows; by the theorem of Fine and Wilf, only one can. */
void pattern_fit(Context *context, Pattern *pattern) {
  const size_t count = pattern->entries.count;
  uint32_t *borders = pattern->fitted || count == 0 ? NULL : allocate(context, count + 1, sizeof *borders);
  pattern->fitted = true;
  if (!borders) return;
  const int64_t *last = &VECTOR_LAST(&pattern->entries);
  for (size_t length = 2; length <= count; length++) {
    const int64_t entry = *(last - (length - 1));
    uint32_t border = borders[length - 1];
    while (border > 0 && *(last - border) != entry) border = borders[border];
    borders[length] = border + (*(last - border) == entry);
    const size_t period = length - borders[length];
    if (length < LEAST_REPEATS * period || 5 * length <= 3 * count) continue;
    pattern->period = period;
    pattern->preperiod = count - length;
  }
  if (pattern->period && may_break_again(pattern)) pattern->period = pattern->preperiod = 0;
  pattern->entries.count = pattern->preperiod + pattern->period;
  release(context, borders);
}
