#include "base/arithmetic.h"
#include "reason/pattern.h"

#include <solve/solve.h>

/* A longer list is no help in a sentence. */
enum { MOST_LISTED = 40 };

const char *say_winner(int64_t winner) {
  return winner == SOLVE_FIRST    ? "first player wins"
         : winner == SOLVE_SECOND ? "second player wins"
                                  : "game is a draw";
}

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
  Words exceptions[SOLVE_DRAW + 1] = {0};
  size_t count = 0;
  for (size_t i = 0; i < pattern->preperiod; i++) {
    const int64_t at = pattern->start + (int64_t)i, winner = pattern->entries.items[i];
    if (winner != in_cycle(pattern, at)) count += VECTOR_PUSH(context, &exceptions[winner], at);
  }
  if (count > MOST_LISTED)
    text_print(context, text, ", from %s = %" PRId64 " on", variable, first_periodic(pattern));
  const char *joint = ", except that";
  for (int64_t winner = 0; winner <= SOLVE_DRAW; winner++) {
    if (exceptions[winner].count > 0 && count <= MOST_LISTED) {
      text_print(context, text, "%s the %s when %s is ", joint, say_winner(winner), variable);
      list_numbers(context, &exceptions[winner], " or ", text);
      joint = ", and";
    }
    VECTOR_FREE(context, &exceptions[winner]);
  }
}

static void word_period(Context *context, const Pattern *pattern, const char *variable, const char *what,
                        Text *text) {
  text_print(context, text, "the %s repeat with period %zu from %s = %" PRId64 " on", what, pattern->period,
             variable, first_periodic(pattern));
}

const char *say_always(int64_t winner) {
  return winner == SOLVE_FIRST    ? "the first player always wins"
         : winner == SOLVE_SECOND ? "the second player always wins"
                                  : "the game is always a draw";
}

/* The commonest outcome is left to be understood, unless a draw makes that unclear. */
static void word_winners(Context *context, const Pattern *pattern, const char *variable, Text *text) {
  Words residues[SOLVE_DRAW + 1] = {0};
  int64_t commonest = SOLVE_FIRST;
  for (int64_t winner = SOLVE_FIRST; winner <= SOLVE_DRAW; winner++) {
    find_residues(context, pattern, winner, &residues[winner]);
    if (residues[winner].count >= residues[commonest].count) commonest = winner;
  }
  const bool is_listed = pattern->period - residues[commonest].count <= MOST_LISTED;
  const size_t before = text->count;
  if (!is_listed) word_period(context, pattern, variable, "winners", text);
  for (int64_t winner = SOLVE_FIRST; is_listed && winner <= SOLVE_DRAW; winner++) {
    if (winner == commonest || residues[winner].count == 0) continue;
    text_print(context, text, "%sthe %s exactly when %s mod %zu is ", text->count > before ? ", " : "",
               say_winner(winner), variable, pattern->period);
    list_numbers(context, &residues[winner], " or ", text);
  }
  if (pattern->period == 1)
    text_put(context, text, say_always(commonest));
  else if (is_listed && residues[SOLVE_DRAW].count)
    text_print(context, text, ", and otherwise the %s", say_winner(commonest));
  if (is_listed) word_exceptions(context, pattern, variable, text);
  for (size_t i = 0; i < COUNT_OF(residues); i++) VECTOR_FREE(context, &residues[i]);
}

void pattern_word(Context *context, const Pattern *pattern, const char *variable, bool of_values,
                  Text *text) {
  if (!of_values) {
    word_winners(context, pattern, variable, text);
    return;
  }
  word_period(context, pattern, variable, "values", text);
  for (size_t i = 0; pattern->period <= MOST_LISTED && i < pattern->period; i++) {
    const int64_t entry = pattern->entries.items[pattern->preperiod + i];
    text_put(context, text, i ? " " : ": ");
    text_put(context, text,
             pattern->names.count ? pattern->names.items[entry]
                                  : write_number(entry, (char[NUMBER_SIZE]){0}));
  }
}

static void claim_values(Context *context, const Pattern *pattern, const char *variable, Text *text) {
  if (pattern->preperiod)
    text_print(context, text, "%s >= %" PRId64 " implies ", variable, first_periodic(pattern));
  text_put(context, text, pattern->period > 1 ? "value == [" : "value == ");
  for (int64_t i = 0; i < (int64_t)pattern->period; i++)
    text_print(context, text, "%s%" PRId64, i ? ", " : "", in_cycle(pattern, i));
  if (pattern->period > 1) text_print(context, text, "][%s mod %zu + 1]", variable, pattern->period);
}

static void claim_members(Context *context, const Words *numbers, Text *text) {
  text_put(context, text, numbers->count == 1 ? " == " : " in {");
  list_numbers(context, numbers, ", ", text);
  text_put(context, text, numbers->count == 1 ? "" : "}");
}

static void claim_winner(Context *context, const Pattern *pattern, const char *variable, int64_t winner,
                         Text *text) {
  Words residues = {0}, exceptions = {0};
  find_residues(context, pattern, winner, &residues);
  for (size_t i = 0; i < pattern->preperiod; i++)
    if ((pattern->entries.items[i] == winner) != (in_cycle(pattern, pattern->start + (int64_t)i) == winner))
      (void)VECTOR_PUSH(context, &exceptions, pattern->start + (int64_t)i);
  const bool has_both = residues.count && exceptions.count;
  text_print(context, text, "%s iff %s",
             winner == SOLVE_FIRST    ? "first"
             : winner == SOLVE_SECOND ? "second"
                                      : "draw",
             has_both ? "(" : "");
  if (residues.count) text_print(context, text, "%s mod %zu", variable, pattern->period);
  if (residues.count) claim_members(context, &residues, text);
  text_print(context, text, "%s%s", has_both ? ") xor (" : "", exceptions.count ? variable : "");
  if (exceptions.count) claim_members(context, &exceptions, text);
  text_put(context, text, has_both ? ")" : "");
  VECTOR_FREE(context, &residues);
  VECTOR_FREE(context, &exceptions);
}

void pattern_claim(Context *context, const Pattern *pattern, const char *variable, bool of_values,
                   Text *text) {
  enum { LONGEST_CLAIMED = 500 };
  size_t in_period[SOLVE_DRAW + 1] = {0}, in_all[SOLVE_DRAW + 1] = {0}, commonest = SOLVE_FIRST;
  if (pattern->period + (of_values ? 0 : pattern->preperiod) > LONGEST_CLAIMED) return;
  if (of_values) {
    claim_values(context, pattern, variable, text);
    return;
  }
  for (size_t i = 0; i < pattern->entries.count; i++) {
    in_all[pattern->entries.items[i]]++;
    in_period[pattern->entries.items[i]] += i >= pattern->preperiod;
  }
  for (size_t winner = SOLVE_FIRST; winner <= SOLVE_DRAW; winner++)
    commonest = in_period[winner] >= in_period[commonest] ? winner : commonest;
  const bool has_three = in_all[SOLVE_FIRST] && in_all[SOLVE_SECOND] && in_all[SOLVE_DRAW];
  for (size_t winner = SOLVE_FIRST; winner <= SOLVE_DRAW; winner++) {
    if (winner == commonest || !in_all[winner]) continue;
    text_put(context, text, !has_three ? "" : text->count ? " and (" : "(");
    claim_winner(context, pattern, variable, (int64_t)winner, text);
    text_put(context, text, has_three ? ")" : "");
  }
  if (text->count == 0)
    text_put(context, text,
             commonest == SOLVE_FIRST    ? "first"
             : commonest == SOLVE_SECOND ? "second"
                                         : "draw");
}
