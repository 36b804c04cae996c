/* A whole law in words: as a period, as a formula, or else as the table of its automaton. */
#include "base/budget.h"
#include "reason/digits/wording.h"
#include "reason/guess.h"

#include <solve/solve.h>

/* Whether moving on by a period changes nothing, from where the pattern says that it repeats. */
static bool repeats(Vocabulary *vocabulary, const Automaton *set, const Pattern *pattern) {
  Automata *automata = vocabulary->automata;
  const unsigned track = lowest_bit(vocabulary->tracks);
  Logic logic = {automata, automata->context, .assumed = &EVERYTHING, .next_track = FIRST_FRESH_TRACK};
  const Quantity terms[] = {term_of(&logic, (Linear){(int64_t)pattern->period, 1, {(uint8_t)track}, {1}}),
                            term_track(&logic, vocabulary->value_track)};
  const Automaton *later =
      terms_among(&logic, set, vocabulary->tracks | track_bit(vocabulary->value_track), terms).sure;
  return is_empty(automata,
                  automaton_and(automata, automaton_differ(automata, set, later),
                                automaton_between(automata, track,
                                                  pattern->start + (int64_t)pattern->preperiod, INT64_MAX)));
}

bool find_period(Vocabulary *vocabulary, const Automaton *set, bool of_values, int64_t from,
                 Pattern *pattern) {
  enum { FEW_ROWS = 256, MOST_ROWS = 1 << 14 };
  Automata *automata = vocabulary->automata;
  Context *context = automata->context;
  const Budget budget = budget_begin(context, (Limit){WORK_OF_A_WORDING, .is_optional = true});
  bool is_found = false;
  for (int64_t rows = FEW_ROWS;
       !is_found && rows <= MOST_ROWS && rows / FEW_ROWS <= (int64_t)set->count && context_ok(context);
       rows *= 8) {
    int64_t point[TRACKS], *n = &point[lowest_bit(vocabulary->tracks)];
    VECTOR_FREE(context, &pattern->entries);
    *pattern = (Pattern){0};
    for (*n = from; *n < from + rows && context_work(context, 8); ++*n)
      pattern_add(context, pattern, *n,
                  of_values ? automaton_value(automata, set, vocabulary->value_track, point)
                  : automaton_has(automata, set, point) ? SOLVE_SECOND
                                                        : SOLVE_FIRST);
    pattern_fit(context, pattern);
    is_found = pattern->period && repeats(vocabulary, set, pattern);
  }
  is_found &= budget_end(context, budget);
  context_forgive_reach(context);
  if (!is_found) pattern->period = 0;
  return is_found;
}

static void adopt(Context *context, Wording *wording, const char *claim, const char *words) {
  wording->claim.count = wording->words.count = 0;
  text_put(context, &wording->claim, claim ? claim : "");
  text_put(context, &wording->words, words ? words : "");
}

/* People ask where the second player wins, so that is said unless the other is clearly shorter. */
bool word_who_wins(Vocabulary *vocabulary, const Automaton *second, const Automaton *care, Wording *wording) {
  enum { SHORT = 8, CLEARLY = 2 };
  Automata *automata = vocabulary->automata;
  Context *context = automata->context;
  const Automaton *first = automaton_without(automata, care, second);
  const solve_winner always = is_empty(automata, first) ? SOLVE_SECOND
                              : is_empty(automata, automaton_and(automata, care, second))
                                  ? SOLVE_FIRST
                                  : SOLVE_WINNER_UNKNOWN;
  if (always) adopt(context, wording, always == SOLVE_FIRST ? "first" : "second", say_always(always));
  if (always) return true;
  Wording found[2] = {0};
  const bool has_second = find_wording(vocabulary, second, care, (Style){MOST_CASES, false}, &found[0]),
             has_first = (!has_second || found[0].cost > SHORT) &&
                         find_wording(vocabulary, first, care, (Style){MOST_CASES, false}, &found[1]) &&
                         (!has_second || found[1].cost + CLEARLY < found[0].cost);
  if (has_first || has_second)
    adopt(context, wording,
          VOCABULARY_TEXT(vocabulary, "%s iff %s", has_first ? "first" : "second",
                          text_string(&found[has_first].claim)),
          VOCABULARY_TEXT(vocabulary, "the %s exactly when %s",
                          say_winner(has_first ? SOLVE_FIRST : SOLVE_SECOND),
                          text_string(&found[has_first].words)));
  wording->cost = found[has_first].cost;
  wording_free(context, &found[0]);
  wording_free(context, &found[1]);
  return has_first || has_second;
}

/* The shapes that are tried on observed values, held to the automaton. */
static bool word_by_shape(Vocabulary *vocabulary, const Automaton *values, const Automaton *care,
                          Wording *wording) {
  enum { ROWS = 400 };
  Automata *automata = vocabulary->automata;
  Guess guess = {.scope.context = automata->context, .count = vocabulary->count, .of_values = true};
  Words points = {0};
  if (guess.count > MOST_GUESSED) return false;
  for (size_t i = 0; i < guess.count; i++) guess.names[i] = vocabulary->names[i];
  add_points(vocabulary, care, ROWS, 0, &points);
  for (size_t at = 0; at + guess.count <= points.count; at += guess.count) {
    int64_t point[TRACKS], row[MOST_GUESSED + 1];
    place_point(vocabulary, points.items + at, point);
    for (size_t i = 0; i < guess.count; i++) row[i] = points.items[at + i];
    row[guess.count] = automaton_value(automata, values, vocabulary->value_track, point);
    guess_add(&guess, row);
  }
  guess_fit(&guess);
  const bool fits =
      guess.test &&
      is_empty(automata,
               automaton_without(automata, values, vocabulary_set(vocabulary, text_string(&guess.claim))));
  if (fits) adopt(automata->context, wording, text_string(&guess.claim), text_string(&guess.words));
  guess_free(&guess);
  VECTOR_FREE(automata->context, &points);
  return fits;
}

/* Each value but the greatest has its formula, within what the ones before it leave. */
static bool word_each_value(Vocabulary *vocabulary, const Automaton *values, const Automaton *care,
                            Wording *wording) {
  enum { GREATEST_LISTED = 3 };
  Automata *automata = vocabulary->automata;
  Context *context = automata->context;
  const int64_t greatest = automaton_greatest(automata, values, vocabulary->value_track);
  Wording found = {0};
  bool fits = greatest <= GREATEST_LISTED, has_any = false;
  adopt(context, wording, "value == (", "the value is ");
  for (int64_t value = 0; fits && value < greatest; value++) {
    const Automaton *set = automaton_exists(
        automata, track_bit(vocabulary->value_track),
        automaton_and(automata, values, automaton_between(automata, vocabulary->value_track, value, value)));
    if (is_empty(automata, set)) continue;
    fits = find_wording(vocabulary, set, care, (Style){MOST_CASES, false}, &found);
    text_print(context, &wording->claim, "if %s then %" PRId64 " else ", text_string(&found.claim), value);
    text_print(context, &wording->words, "%" PRId64 " when %s; otherwise ", value, text_string(&found.words));
    care = automaton_without(automata, care, set);
    has_any = true;
  }
  text_print(context, &wording->claim, "%" PRId64 ")", greatest);
  text_print(context, &wording->words, "%s%" PRId64, has_any ? "" : "always ", greatest);
  wording_free(context, &found);
  return fits && context_ok(context);
}

bool word_values(Vocabulary *vocabulary, const Automaton *values, Wording *wording) {
  Context *context = vocabulary->automata->context;
  const Budget budget = budget_begin(context, (Limit){2 * (uint64_t)WORK_OF_A_WORDING, .is_optional = true});
  const Automaton *care = automaton_exists(vocabulary->automata, track_bit(vocabulary->value_track), values);
  const bool is_found = vocabulary->count && (word_by_shape(vocabulary, values, care, wording) ||
                                              word_each_value(vocabulary, values, care, wording));
  return budget_end(context, budget) && is_found;
}

/* The state is the row that the digits so far make, brought back by whole periods. */
typedef struct {
  const Pattern *pattern;
  int64_t base, entry;
} Cycle;

static int64_t next_row(const void *user, int64_t row, int64_t digit) {
  const Cycle *cycle = user;
  const int64_t next = row * cycle->base + digit, once = (int64_t)cycle->pattern->preperiod;
  return next < once ? next : once + (next - once) % (int64_t)cycle->pattern->period;
}

static bool has_entry(const void *user, int64_t row) {
  const Cycle *cycle = user;
  return cycle->pattern->entries.items[row] == cycle->entry;
}

Quantity pattern_term(Logic *logic, const Pattern *pattern, Quantity term) {
  const Words *entries = &pattern->entries;
  const Quantity row = term_add(logic, term, -1, term_constant(logic, pattern->start));
  Quantity result = {0};
  if (logic->automata->numeration == FIBONACCI) return logic_refuse(logic, "has a period");
  for (size_t i = 0; i < entries->count && context_work(logic->context, 1); i++) {
    const Branch *each = result.cases;
    while (each && each->form.constant != entries->items[i]) each = each->next;
    if (each) continue;
    const Automaton *rows = automaton_by_columns(
        logic->automata, 1,
        (Columns){next_row, has_entry, &(Cycle){pattern, logic->automata->numeration, entries->items[i]}});
    result = term_choose(logic, truth_exactly(terms_among(logic, rows, 1, &row).sure),
                         term_constant(logic, entries->items[i]), result);
  }
  result.is_partial =
      term.is_partial ||
      !is_empty(logic->automata,
                automaton_and(logic->automata, logic->assumed,
                              term_compare(logic, row, OP_LESS, term_constant(logic, 0)).maybe));
  return result;
}
