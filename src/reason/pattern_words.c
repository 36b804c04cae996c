#include "arithmetic.h"
#include "pattern.h"

#include <solve/solve.h>

/* A longer list is no help in a sentence. */
enum { MOST_LISTED = 40 };

static const char *player(int64_t winner) { return winner == SOLVE_FIRST ? "first" : "second"; }

static int64_t first_periodic(const Pattern *pattern) { return pattern->start + (int64_t)pattern->preperiod; }

/* What the cycle would give, if it held everywhere. */
static int64_t in_cycle(const Pattern *pattern, int64_t at) {
  const int64_t period = (int64_t)pattern->period;
  const int64_t phase = floor_mod(floor_mod(at, period) - floor_mod(first_periodic(pattern), period), period);
  return pattern->entries.items[pattern->preperiod + (size_t)phase];
}

static void list_numbers(Context *context, const Words *numbers, const char *last, Text *text) {
  for (size_t i = 0; i < numbers->count; i++)
    text_print(context, text, "%s%" PRId64, list_separator(i, numbers->count, last), numbers->items[i]);
}

static void find_residues(Context *context, const Pattern *pattern, int64_t winner, Words *residues) {
  residues->count = 0;
  for (int64_t residue = 0; residue < (int64_t)pattern->period; residue++)
    if (in_cycle(pattern, residue) == winner) (void)VECTOR_PUSH(context, residues, residue);
}

static void word_exceptions(Context *context, const Pattern *pattern, const char *variable, Text *text) {
  Words exceptions[2] = {0};
  for (size_t i = 0; i < pattern->preperiod; i++) {
    const int64_t at = pattern->start + (int64_t)i, winner = pattern->entries.items[i];
    if (winner != in_cycle(pattern, at)) (void)VECTOR_PUSH(context, &exceptions[winner == SOLVE_SECOND], at);
  }
  const bool too_many = exceptions[0].count + exceptions[1].count > MOST_LISTED;
  if (too_many) text_print(context, text, ", from %s = %" PRId64 " on", variable, first_periodic(pattern));
  for (size_t side = 0; side < 2 && !too_many; side++) {
    if (exceptions[side].count == 0) continue;
    text_print(context, text, "%s the %s player wins when %s is ",
               side && exceptions[0].count ? ", and" : ", except that", side ? "second" : "first", variable);
    list_numbers(context, &exceptions[side], " or ", text);
  }
  VECTOR_FREE(context, &exceptions[0]);
  VECTOR_FREE(context, &exceptions[1]);
}

static void word_period(Context *context, const Pattern *pattern, const char *variable, const char *what,
                        Text *text) {
  text_print(context, text, "the %s repeat with period %zu from %s = %" PRId64 " on", what, pattern->period,
             variable, first_periodic(pattern));
}

static void word_winners(Context *context, const Pattern *pattern, const char *variable, Text *text) {
  Words residues = {0};
  find_residues(context, pattern, SOLVE_FIRST, &residues);
  const int64_t rarer = 2 * residues.count <= pattern->period ? SOLVE_FIRST : SOLVE_SECOND;
  find_residues(context, pattern, rarer, &residues);
  if (residues.count > MOST_LISTED)
    word_period(context, pattern, variable, "winners", text);
  else {
    if (pattern->period == 1)
      text_print(context, text, "the %s player always wins", player(in_cycle(pattern, 0)));
    else
      text_print(context, text, "the %s player wins exactly when %s mod %zu is ", player(rarer), variable,
                 pattern->period);
    list_numbers(context, &residues, " or ", text);
    word_exceptions(context, pattern, variable, text);
  }
  VECTOR_FREE(context, &residues);
}

void pattern_word(Context *context, const Pattern *pattern, const char *variable, bool of_values,
                  Text *text) {
  if (!of_values) {
    word_winners(context, pattern, variable, text);
    return;
  }
  word_period(context, pattern, variable, "values", text);
  for (size_t i = 0; pattern->period <= MOST_LISTED && i < pattern->period; i++)
    text_print(context, text, "%s %" PRId64, i ? "" : ":", pattern->entries.items[pattern->preperiod + i]);
}
