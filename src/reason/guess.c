#include "reason/guess.h"

#include "base/arithmetic.h"
#include "base/bits.h"
#include "reason/pattern.h"

#include <solve/solve.h>
#include <string.h>

enum {
  MOST_KEPT = 1 << 15,
  MOST_EXCEPTIONS = 4,
  LEAST_HITS = 6,
  HITS_FOR_AN_EXCEPTION = 3,
  LARGEST_MODULUS = 12
};

/* The best shape so far: the one with the fewest exceptions, and of those the first. */
typedef struct {
  Guess *guess;
  Context *context;
  Arena *arena;
  size_t rows;
  const char *x, *y;
  size_t exceptions;
} Fitter;

#define TEXT(fitter, ...) arena_print((fitter)->context, (fitter)->arena, __VA_ARGS__)

static const int64_t *row_of(const Guess *guess, size_t index) {
  return guess->rows.items + index * (guess->count + 1);
}

/* The slots are the variables, and then first, second and value. A fault counts as a miss. */
static bool evaluate_on(Guess *guess, const Expression *expression, const int64_t *row, int64_t *result) {
  Context *context = guess->scope.context;
  Machine machine;
  if (!expression || !machine_begin(&machine, &guess->scope, guess->count + 3)) return false;
  for (size_t i = 0; i < guess->count; i++) machine.slots[i] = row[i];
  machine.slots[guess->count] = row[guess->count] == SOLVE_FIRST;
  machine.slots[guess->count + 1] = row[guess->count] == SOLVE_SECOND;
  machine.slots[guess->count + 2] = row[guess->count];
  *result = evaluate(expression, &machine);
  machine_end(&machine);
  const bool is_ok = context_ok(context);
  if (!context_ran_out(context)) context_recover(context);
  return is_ok;
}

static bool holds_on(Guess *guess, const Expression *claim, const int64_t *row) {
  int64_t result = 0;
  return evaluate_on(guess, claim, row, &result) && result;
}

/* An exception must lie near the start, where the game is small. */
static bool is_early(const Fitter *fitter, const int64_t *row) {
  const int64_t *first = row_of(fitter->guess, 0);
  for (size_t i = 0; i < fitter->guess->count; i++)
    if (row[i] < first[i] - MOST_EXCEPTIONS || row[i] > first[i] + MOST_EXCEPTIONS) return false;
  return true;
}

static void word_exceptions(const Fitter *fitter, const size_t *misses, size_t count) {
  Guess *guess = fitter->guess;
  for (size_t i = 0; i < count; i++) {
    text_put(fitter->context, &guess->claim, " or ");
    text_put(fitter->context, &guess->words, i ? list_separator(i, count, " and ") : ", except at ");
    for (size_t j = 0; j < guess->count; j++) {
      text_print(fitter->context, &guess->claim, "%s%s == %" PRId64, j ? " and " : "", guess->names[j],
                 row_of(guess, misses[i])[j]);
      text_print(fitter->context, &guess->words, "%s%" PRId64 "%s",
                 j                  ? ","
                 : guess->count > 1 ? "("
                                    : "",
                 row_of(guess, misses[i])[j], j && j + 1 == guess->count ? ")" : "");
    }
  }
}

static void try_claim(Fitter *fitter, const char *claim, const char *words) {
  Guess *guess = fitter->guess;
  if (!claim || !words || fitter->exceptions == 0) return;
  const Expression *test = compile_expression(&guess->scope, claim);
  size_t misses[MOST_EXCEPTIONS + 1], count = 0, hits[2] = {0};
  for (size_t i = 0; i < fitter->rows; i++) {
    const int64_t *row = row_of(guess, i);
    if (holds_on(guess, test, row))
      hits[row[guess->count] == (guess->of_values ? 0 : SOLVE_SECOND)]++;
    else if (count + 1 >= fitter->exceptions || !is_early(fitter, row))
      return;
    else
      misses[count++] = i;
  }
  const size_t needed = LEAST_HITS + HITS_FOR_AN_EXCEPTION * count;
  if (hits[0] < needed || (hits[1] < needed && !guess->of_values)) return;
  fitter->exceptions = count;
  guess->claim.count = guess->words.count = 0;
  text_print(fitter->context, &guess->claim, count ? "(%s)" : "%s", claim);
  text_put(fitter->context, &guess->words, words);
  word_exceptions(fitter, misses, count);
}

static void try_test(Fitter *fitter, const char *test, const char *words) {
  for (int64_t winner = SOLVE_SECOND; test && words && winner >= SOLVE_FIRST; winner--)
    try_claim(fitter, TEXT(fitter, "%s iff %s", winner == SOLVE_FIRST ? "first" : "second", test),
              TEXT(fitter, "the %s exactly when %s", say_winner(winner), words));
}

/* The shape is the value or, for winners, is 0 where the second player wins. */
static void try_measure(Fitter *fitter, const char *shape) {
  if (shape && fitter->guess->of_values)
    try_claim(fitter, TEXT(fitter, "value == %s", shape), TEXT(fitter, "the value is %s", shape));
  if (shape && !fitter->guess->of_values)
    try_test(fitter, TEXT(fitter, "%s == 0", shape), TEXT(fitter, "%s is 0", shape));
}

static const char *shifted(Fitter *fitter, const char *name, int shift) {
  const char *text =
      shift ? TEXT(fitter, "%s %c %d", name, shift < 0 ? '-' : '+', shift < 0 ? -shift : shift) : NULL;
  return text ? text : name;
}

static void try_one_variable(Fitter *fitter, const char *n) {
  for (int base = 2; base <= 5; base++) {
    if (fitter->guess->of_values) {
      try_measure(fitter, TEXT(fitter, "valuation(%s, %d)", n, base));
      continue;
    }
    try_test(fitter, TEXT(fitter, "power(%s, %d)", n, base), TEXT(fitter, "%s is a power of %d", n, base));
    try_test(fitter, TEXT(fitter, "%s == 0 or odd(valuation(%s, %d))", n, n, base),
             TEXT(fitter, "%s is 0, or ends in an odd number of zeros in base %d", n, base));
    try_test(fitter, TEXT(fitter, "%s != 0 and odd(valuation(%s, %d))", n, n, base),
             TEXT(fitter, "%s ends in an odd number of zeros in base %d", n, base));
  }
  if (fitter->guess->of_values) return;
  try_test(fitter, TEXT(fitter, "fibonacci(%s)", n), TEXT(fitter, "%s is a Fibonacci number", n));
  try_test(fitter, TEXT(fitter, "square(%s)", n), TEXT(fitter, "%s is a square", n));
  try_test(fitter, TEXT(fitter, "square(8 * (%s) + 1)", n), TEXT(fitter, "%s is a triangular number", n));
  try_test(fitter, TEXT(fitter, "prime(%s)", n), TEXT(fitter, "%s is prime", n));
  try_test(fitter, TEXT(fitter, "odd(popcount(%s))", n),
           TEXT(fitter, "%s has an odd number of binary ones", n));
  try_test(fitter, TEXT(fitter, "divides(3, %s) and power((%s) / 3, 2)", n, n),
           TEXT(fitter, "%s is three times a power of 2", n));
}

/* The values from this row on, where they rise by the same each row. */
static void try_line(Fitter *fitter, const int64_t *first, int64_t rise) {
  int64_t offset = 0;
  if (!checked_multiply(-rise, first[0], &offset) || !checked_add(offset, first[1], &offset)) return;
  const char *n = fitter->x, *times = rise == 1 ? n : TEXT(fitter, "%" PRId64 " * %s", rise, n);
  const char *line = times && offset
                         ? TEXT(fitter, "%s %c %" PRIu64, times, offset < 0 ? '-' : '+', magnitude(offset))
                         : times;
  if (line)
    try_claim(fitter, TEXT(fitter, "%s >= %" PRId64 " implies value == %s", n, first[0], line),
              TEXT(fitter, "from %s = %" PRId64 " on the value is %s", n, first[0], line));
}

/* Values that rise by a constant each period have differences that repeat. */
static void try_rising_values(Fitter *fitter) {
  enum { LONGEST = 100 };
  Guess *guess = fitter->guess;
  Pattern steps = {0};
  Text list = {0};
  for (size_t i = 1; i < fitter->rows; i++)
    pattern_add(fitter->context, &steps, row_of(guess, i - 1)[0],
                row_of(guess, i)[1] - row_of(guess, i - 1)[1]);
  pattern_fit(fitter->context, &steps);
  if (steps.period && steps.period <= LONGEST) {
    const int64_t *first = row_of(guess, steps.preperiod),
                  rise = row_of(guess, steps.preperiod + steps.period)[1] - first[1];
    for (size_t i = 0; i < steps.period; i++)
      text_print(fitter->context, &list, "%s%" PRId64, i ? ", " : "", row_of(guess, steps.preperiod + i)[1]);
    const char *n = fitter->x, *past = first[0] ? TEXT(fitter, "(%s - %" PRId64 ")", n, first[0]) : n;
    if (steps.period == 1)
      try_line(fitter, first, rise);
    else if (past)
      try_claim(fitter,
                TEXT(fitter,
                     "%s >= %" PRId64 " implies value == %s / %zu * %" PRId64 " + [%s][%s mod %zu + 1]", n,
                     first[0], past, steps.period, rise, text_string(&list), past, steps.period),
                TEXT(fitter,
                     "from %s = %" PRId64 " on the values begin %s, and rise by %" PRId64
                     " each time %s grows by %zu",
                     n, first[0], text_string(&list), rise, n, steps.period));
  }
  VECTOR_FREE(fitter->context, &steps.entries);
  VECTOR_FREE(fitter->context, &list);
}

static const char *joined(Fitter *fitter, int shift, int modulus, const char *joint) {
  const char *all = "", *modulo = modulus ? TEXT(fitter, " mod %d", modulus) : "";
  for (size_t i = 0; all && modulo && i < fitter->guess->count; i++)
    all = TEXT(fitter, "%s%s%s%s%s%s", all, i ? joint : "", shift ? "(" : "",
               shifted(fitter, fitter->guess->names[i], shift), shift ? ")" : "", modulo);
  return all ? all : "0";
}

/* Learns from the last rows which remainders lose. */
static uint64_t losing_classes(Fitter *fitter, const char *key, int classes) {
  Guess *guess = fitter->guess;
  if (!key || fitter->exceptions == 0 || fitter->rows < (size_t)classes * LEAST_HITS) return 0;
  const Expression *expression = compile_expression(&guess->scope, key);
  uint64_t losing = 0;
  int64_t class = 0;
  for (size_t i = fitter->rows / 2; i < fitter->rows; i++)
    if (row_of(guess, i)[guess->count] == SOLVE_SECOND &&
        evaluate_on(guess, expression, row_of(guess, i), &class))
      losing |= UINT64_C(1) << class;
  return losing;
}

/* Each class as a number or, with a modulus, as the pair of its two digits. */
static const char *list_classes(Fitter *fitter, uint64_t classes, int modulus, const char *last) {
  const char *list = "";
  for (uint64_t rest = classes; list && rest; rest &= rest - 1) {
    const int class = (int)lowest_bit(rest);
    const char *joint = rest == classes ? "" : rest & (rest - 1) ? ", " : last;
    list = modulus ? TEXT(fitter, "%s%s(%d, %d)", list, joint, class / modulus, class % modulus)
                   : TEXT(fitter, "%s%s%d", list, joint, class);
  }
  return list ? list : "";
}

static const char *claim_classes(Fitter *fitter, const char *key, uint64_t classes) {
  return TEXT(fitter, classes & (classes - 1) ? "%s in {%s}" : "%s == %s", key,
              list_classes(fitter, classes, 0, ", "));
}

/* Learns from the last rows which remainders lose. */
static void try_remainders(Fitter *fitter, const char *number, int modulus) {
  const char *key =
      number ? TEXT(fitter, strchr(number, ' ') && !strchr(number, '(') ? "(%s) mod %d" : "%s mod %d", number,
                    modulus)
             : NULL;
  const uint64_t losing = losing_classes(fitter, key, modulus);
  const char *parity = modulus != 2 ? NULL : losing == 1 ? "even" : losing == 2 ? "odd" : NULL;
  if (parity)
    try_test(fitter, TEXT(fitter, "%s(%s)", parity, number), TEXT(fitter, "%s is %s", number, parity));
  else if (losing)
    try_test(fitter, claim_classes(fitter, key, losing),
             TEXT(fitter, "%s is %s", key, list_classes(fitter, losing, 0, " or ")));
}

static void try_pairs_of_remainders(Fitter *fitter, int modulus) {
  const char *key =
      TEXT(fitter, "%s mod %d * %d + %s mod %d", fitter->x, modulus, modulus, fitter->y, modulus);
  const uint64_t losing = losing_classes(fitter, key, modulus * modulus);
  if (losing)
    try_test(fitter, claim_classes(fitter, key, losing),
             TEXT(fitter, "(%s, %s) mod %d is %s", fitter->x, fitter->y, modulus,
                  list_classes(fitter, losing, modulus, " or ")));
}

static void try_two_variables(Fitter *fitter) {
  const char *x = fitter->x, *y = fitter->y;
  for (int i = 0; i < 7; i++) {
    const char *other = shifted(fitter, x, i % 2 ? (i + 1) / 2 : -i / 2);
    try_test(fitter, TEXT(fitter, "%s == %s", y, other), TEXT(fitter, "%s is %s", y, other));
    try_test(fitter, TEXT(fitter, "abs(%s - %s) <= %d", x, y, i + 1),
             TEXT(fitter, "%s and %s differ by at most %d", x, y, i + 1));
    for (int parity = 0; parity < 2; parity++)
      try_test(fitter, TEXT(fitter, "%s(%s) and %s == %s", parity ? "odd" : "even", x, y, other),
               TEXT(fitter, "%s is %s and %s is %s", x, parity ? "odd" : "even", y, other));
  }
  for (int i = 0; i < 4; i++)
    try_test(fitter, TEXT(fitter, "%s(%s) and %s(%s)", i % 2 ? "odd" : "even", x, i / 2 ? "odd" : "even", y),
             TEXT(fitter, "%s is %s and %s is %s", x, i % 2 ? "odd" : "even", y, i / 2 ? "odd" : "even"));
  for (int shift = 0; shift <= 1; shift++)
    try_test(fitter,
             TEXT(fitter, "min(%s, %s)%s == (abs(%s - %s) + isqrt(5 * (%s - %s)^2)) / 2", x, y,
                  shift ? " - 1" : "", x, y, x, y),
             TEXT(fitter,
                  "the smaller of %s and %s%s is their difference times the golden ratio, rounded down", x, y,
                  shift ? ", less 1," : ""));
  try_test(fitter,
           TEXT(fitter, "%s * %s == 0 or %s != %s and abs(%s * %s - %s * %s) < %s * %s", x, y, x, y, x, x, y,
                y, x, y),
           "the two differ by a ratio below the golden ratio, or one is 0");
  for (int ratio = 2; ratio <= 4; ratio++)
    for (int strict = 0; strict < 2; strict++)
      try_test(fitter,
               TEXT(fitter, "max(%s, %s) %s %d * min(%s, %s)", x, y, strict ? "<" : "<=", ratio, x, y),
               TEXT(fitter, "the greater of %s and %s is %s %d times the other", x, y,
                    strict ? "less than" : "at most", ratio));
  for (int modulus = 2; modulus <= LARGEST_MODULUS; modulus++)
    try_remainders(fitter, TEXT(fitter, "%s - %s", x, y), modulus);
}

static void try_several_variables(Fitter *fitter) {
  const Guess *guess = fitter->guess;
  /* What one variable decides alone is the shortest to say. */
  for (size_t i = 0; i < guess->count; i++) {
    for (int modulus = 2; modulus <= LARGEST_MODULUS; modulus++)
      if (guess->of_values)
        try_measure(fitter, TEXT(fitter, "%s mod %d", guess->names[i], modulus));
      else
        try_remainders(fitter, guess->names[i], modulus);
    try_one_variable(fitter, guess->names[i]);
  }
  if (guess->count == 2 && !guess->of_values) try_two_variables(fitter);
  for (int modulus = 0; modulus <= LARGEST_MODULUS; modulus += modulus ? 1 : 2)
    for (int shift = 0; shift >= -1; shift--) try_measure(fitter, joined(fitter, shift, modulus, " xor "));
  for (int modulus = 2; modulus <= LARGEST_MODULUS; modulus++) {
    const char *sum = TEXT(fitter, "(%s) mod %d", joined(fitter, 0, 0, " + "), modulus);
    if (guess->of_values) try_measure(fitter, sum);
    if (!guess->of_values) try_remainders(fitter, joined(fitter, 0, 0, " + "), modulus);
    if (!guess->of_values)
      try_remainders(fitter, TEXT(fitter, "min(%s)", joined(fitter, 0, 0, ", ")), modulus);
  }
  for (int modulus = 2; guess->count == 2 && !guess->of_values && modulus <= 8; modulus++)
    try_pairs_of_remainders(fitter, modulus);
}

void guess_fit(Guess *guess) {
  static const char *const OUTCOMES[] = {"first", "second", "value"};
  Scope *scope = &guess->scope;
  if (guess->fitted || guess->rows.count == 0) return;
  guess->fitted = true;
  for (size_t i = 0; i < guess->count + COUNT_OF(OUTCOMES); i++)
    scope_define(scope, i < guess->count ? guess->names[i] : OUTCOMES[i - guess->count], (int64_t)i);
  Fitter fitter = {
      guess,           scope->context,  &scope->arena,      guess->rows.count / (guess->count + 1),
      guess->names[0], guess->names[1], MOST_EXCEPTIONS + 1};
  if (guess->count == 1 && guess->of_values) try_rising_values(&fitter);
  for (int i = 0; guess->count == 1 && i < 5; i++)
    try_one_variable(&fitter, shifted(&fitter, fitter.x, i % 2 ? (i + 1) / 2 : -i / 2));
  if (guess->count > 1) try_several_variables(&fitter);
  if (guess->claim.count) guess->test = compile_expression(scope, guess->claim.items);
}

void guess_add(Guess *guess, const int64_t *row) {
  if (guess->rows.count / (guess->count + 1) == MOST_KEPT) guess_fit(guess);
  if (!guess->fitted)
    words_append(guess->scope.context, &guess->rows, (Position){row, guess->count + 1});
  else if (guess->test && !holds_on(guess, guess->test, row))
    guess->test = NULL;
}

void guess_free(Guess *guess) {
  VECTOR_FREE(guess->scope.context, &guess->rows);
  VECTOR_FREE(guess->scope.context, &guess->claim);
  VECTOR_FREE(guess->scope.context, &guess->words);
  scope_free(&guess->scope);
}

int64_t guess_winner(Guess *guess, int64_t number) {
  if (!guess->test || guess->count != 1) return SOLVE_WINNER_UNKNOWN;
  const bool is_first = holds_on(guess, guess->test, (const int64_t[MOST_GUESSED + 1]){number, SOLVE_FIRST}),
             is_second =
                 holds_on(guess, guess->test, (const int64_t[MOST_GUESSED + 1]){number, SOLVE_SECOND});
  return is_first == is_second ? SOLVE_WINNER_UNKNOWN : is_first ? SOLVE_FIRST : SOLVE_SECOND;
}
