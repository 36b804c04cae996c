/* What a formula may look at, and how a test of that is written. Each is something that automata can say. */
#include "reason/digits/wording.h"

#include <string.h>

/* A size has a class for each number between these two. They also stand for all that is beyond them. */
enum { LEAST_SIZE = -16, GREATEST_SIZE = LEAST_SIZE + 63 };

typedef struct {
  Vocabulary *vocabulary;
  Context *context;
  const Words *points;
  size_t count;   /* Of those. */
  size_t numbers; /* How many names there are, but for the turn. */
  Arena *arena;
  Clues *clues;
  int64_t values[MOST_POINTS];
} ClueSearch;

#define TEXT(self, ...) arena_print((self)->context, (self)->arena, __VA_ARGS__)

/* For the values in hand. */
static void add_clue(ClueSearch *self, Clue clue) {
  clue.members = arena_allocate(self->context, self->arena, clue.classes, sizeof *clue.members);
  if (!clue.members || !context_work(self->context, self->count / 8)) return;
  for (size_t i = 0; i < self->count; i++) {
    const int64_t value = self->values[i],
                  class = clue.kind == CLUE_TRUTH ? value != 0
                          : clue.kind == CLUE_REMAINDER
                              ? floor_mod(value, (int64_t)clue.classes)
                              : minimum(maximum(value, LEAST_SIZE), GREATEST_SIZE) - LEAST_SIZE;
    clue.members[class].words[i / 64] |= UINT64_C(1) << i % 64;
  }
  (void)VECTOR_PUSH(self->context, self->clues, clue);
}

/* Its size, and its remainders up to a modulus. */
static void add_number(ClueSearch *self, const char *left, const char *right, int cost, size_t most_modulus,
                       const char *words) {
  const char *whole = left && right ? TEXT(self, "%s - %s", left, right) : left;
  if (!vocabulary_evaluate(self->vocabulary, whole, self->points, self->values)) return;
  add_clue(self, (Clue){CLUE_SIZE, 64, cost, left, right, .words = {words}});
  for (size_t modulus = 2; modulus <= most_modulus; modulus++)
    add_clue(self, (Clue){CLUE_REMAINDER, modulus, cost + (modulus > 2) + (modulus > 12), .left = whole});
}

static void add_truth(ClueSearch *self, int cost, const char *claim, const char *words,
                      const char *otherwise) {
  if (!vocabulary_evaluate(self->vocabulary, claim, self->points, self->values)) return;
  const bool is_loose = strstr(claim, " or ") || strstr(claim, " and ");
  add_clue(
      self,
      (Clue){CLUE_TRUTH,
             2,
             cost,
             .claims = {TEXT(self, is_loose || strpbrk(claim, "<=") ? "not (%s)" : "not %s", claim), claim},
             {otherwise, words}});
}

/* With the words before and after a "not". */
static void add_property(ClueSearch *self, int cost, const char *claim, const char *subject,
                         const char *property) {
  if (subject && property)
    add_truth(self, cost, claim, TEXT(self, "%s is %s", subject, property),
              TEXT(self, "%s is not %s", subject, property));
}

static void add_digit_clues(ClueSearch *self, const char *x, int cost) {
  const int64_t base = self->vocabulary->automata->numeration;
  if (!x || self->vocabulary->ignores_digits) return;
  if (base == FIBONACCI) {
    add_property(self, cost, TEXT(self, "fibonacci(%s)", x), x, "0 or a Fibonacci number");
    return;
  }
  add_property(self, cost, TEXT(self, "power(%s, %" PRId64 ")", x, base), x,
               TEXT(self, "a power of %" PRId64, base));
  add_property(self, cost + 1, TEXT(self, "power(%s, %" PRId64 ")", x, base * base), x,
               TEXT(self, "a power of %" PRId64, base * base));
  for (int is_odd = 0; !strchr(x, '-') && is_odd < 2; is_odd++) {
    const char *parity = is_odd ? "odd" : "even", *other = is_odd ? "even" : "odd";
    add_truth(self, cost + 1, TEXT(self, "%s == 0 or %s(valuation(%s, %" PRId64 "))", x, parity, x, base),
              TEXT(self, "%s is 0, or ends in an %s number of zeros in base %" PRId64, x, parity, base),
              TEXT(self, "%s is not 0 and ends in an %s number of zeros in base %" PRId64, x, other, base));
  }
  if (base == 2)
    add_truth(self, cost + 1, TEXT(self, "odd(popcount(%s))", x),
              TEXT(self, "%s has an odd number of ones in base 2", x),
              TEXT(self, "%s has an even number of ones in base 2", x));
  const char *natural = strchr(x, '-') ? TEXT(self, "max(%s, 0)", x) : x;
  if (base > 2 && natural)
    add_number(self, TEXT(self, "digits(%s, %" PRId64 ")[1]", natural, base), NULL, cost + 1, 0,
               TEXT(self, "the first digit of %s in base %" PRId64, natural, base));
}

static void add_clues_of_one(ClueSearch *self, const char *x) {
  const size_t count = self->numbers;
  const int64_t base = self->vocabulary->automata->numeration;
  add_number(self, x, NULL, 1, count == 1 ? 48 : count == 2 ? 16 : 9, NULL);
  add_digit_clues(self, x, 2);
  for (int shift = 1; shift <= (count == 1 ? 3 : 1); shift++) {
    add_digit_clues(self, TEXT(self, "%s + %d", x, shift), 3);
    add_digit_clues(self, TEXT(self, "%s - %d", x, shift), 3);
  }
  if (count > 1 || base == FIBONACCI || self->vocabulary->ignores_digits) return;
  for (int64_t shift = 1; base > 2 && shift < base; shift++)
    add_digit_clues(self, TEXT(self, "%" PRId64 " * %s + %" PRId64, base - 1, x, shift), 4);
  for (int factor = 3; factor <= 7; factor += 2)
    for (int shift = 0; shift <= 2; shift++) {
      const char *number = shift ? TEXT(self, "%s + %d", x, shift) : x,
                 *whole = shift ? TEXT(self, "(%s)", number ? number : "") : x;
      if (whole)
        add_property(
            self, 4,
            TEXT(self, "%s mod %d == 0 and power(%s / %d, %" PRId64 ")", whole, factor, whole, factor, base),
            number, TEXT(self, "%d times a power of %" PRId64, factor, base));
    }
  if (base == 2)
    add_truth(self, 3, TEXT(self, "bitand(%s, 2 * %s) == 0", x, x),
              TEXT(self, "%s has no two ones in a row in base 2", x),
              TEXT(self, "%s has two ones in a row in base 2", x));
}

/* These are not the same for the two in the other order. */
static void add_clues_of_ordered_pair(ClueSearch *self, const char *x, const char *y) {
  const int64_t base = self->vocabulary->automata->numeration;
  for (int factor = 2; factor <= 3; factor++)
    add_number(self, x, TEXT(self, "%d * %s", factor, y), 4, factor == 2 ? 8 : 0, NULL);
  const char *place = base == FIBONACCI ? TEXT(self, "zeckendorf(%s)", x)
                                        : TEXT(self, "%" PRId64 "^valuation(%s, %" PRId64 ")", base, x, base),
             *words =
                 base == FIBONACCI
                     ? TEXT(self, "the least term of %s as a sum of Fibonacci numbers with no two neighbours",
                            x)
                     : TEXT(self, "the greatest power of %" PRId64 " that divides %s", base, x);
  if (place && words)
    add_truth(self, 4, TEXT(self, "%s == 0 or %s < %s", x, y, place),
              TEXT(self, "%s is 0, or %s is less than %s", x, y, words),
              TEXT(self, "%s is above 0, and %s is at least %s", x, y, words));
}

static void add_clues_of_pair(ClueSearch *self, const char *x, const char *y) {
  const int64_t base = self->vocabulary->automata->numeration;
  add_number(self, x, y, 2, 12, NULL);
  add_number(self, TEXT(self, "%s + %s", x, y), NULL, 2, 12, NULL);
  add_number(self, TEXT(self, "abs(%s - %s)", x, y), NULL, 3, 0,
             TEXT(self, "the difference of %s and %s", x, y));
  add_number(self, TEXT(self, "min(%s, %s)", x, y), NULL, 3, 8, NULL);
  add_number(self, TEXT(self, "max(%s, %s)", x, y), NULL, 3, 8, NULL);
  add_clues_of_ordered_pair(self, x, y);
  add_clues_of_ordered_pair(self, y, x);
  for (int shift = 0; base == FIBONACCI && shift <= 1; shift++)
    add_property(self, 4 + shift,
                 TEXT(self, "min(%s, %s)%s == (abs(%s - %s) + isqrt(5 * (%s - %s)^2)) / 2", x, y,
                      shift ? " - 1" : "", x, y, x, y),
                 TEXT(self, "the smaller of %s and %s%s", x, y, shift ? ", less 1," : ""),
                 "their difference times the golden ratio, rounded down");
  for (int shift = 0; base != FIBONACCI && shift <= 1; shift++) {
    const char *a = shift ? TEXT(self, "%s + 1", x) : x, *b = shift ? TEXT(self, "%s + 1", y) : y;
    if (a && b)
      add_truth(self, 4,
                TEXT(self,
                     "min(%s, %s) > 0 and %" PRId64 "^valuation(%s, %" PRId64 ") == %" PRId64
                     "^valuation(%s, %" PRId64 ")",
                     a, b, base, a, base, base, b, base),
                TEXT(self, "%s and %s end in equally many zeros in base %" PRId64, a, b, base),
                TEXT(self, "%s and %s do not end in equally many zeros in base %" PRId64, a, b, base));
  }
}

static const char *joined(ClueSearch *self, const char *after, const char *joint) {
  const char *all = after ? "" : NULL;
  for (size_t i = 0; all && i < self->numbers; i++)
    all = TEXT(self, "%s%s%s%s", all, i ? joint : "", self->vocabulary->names[i], after);
  return all;
}

static void add_clues_of_all(ClueSearch *self) {
  const char *const *names = self->vocabulary->names;
  const size_t count = self->numbers;
  for (int modulus = 2; modulus <= 8; modulus++) {
    const char *after = TEXT(self, " mod %d", modulus),
               *words = TEXT(self, "the XOR of the numbers' remainders mod %d", modulus);
    if (count == 2 && after)
      add_truth(self, 3, joined(self, after, " == "),
                TEXT(self, "%s and %s are equal%s", names[0], names[1], after),
                TEXT(self, "%s and %s differ%s", names[0], names[1], after));
    if (count > 2) add_number(self, joined(self, after, " xor "), NULL, 4, 0, words);
  }
  if (self->vocabulary->automata->numeration == 2)
    add_number(self, joined(self, "", " xor "), NULL, 3, 0, NULL);
  if (count < 3) return;
  add_number(self, joined(self, "", " + "), NULL, 3, 12, NULL);
  for (size_t i = 0; i < count; i++) {

    const char *x = names[(i + 1) % count], *y = names[(i + 2) % count];
    add_number(self, TEXT(self, "%s + %s", x, y), names[i], 5, 0, NULL);
    if (count == 3 && self->vocabulary->automata->numeration == 2)
      add_number(self, names[i], TEXT(self, "(%s xor %s)", i == 1 ? y : x, i == 1 ? x : y), 4, 0, NULL);
  }
}

void find_clues(Vocabulary *vocabulary, const Words *points, Arena *arena, Clues *clues) {
  Context *context = vocabulary->automata->context;
  ClueSearch *self = arena_allocate(context, arena, 1, sizeof *self);
  if (!self) return;
  *self = (ClueSearch){vocabulary,
                       context,
                       points,
                       points->count / vocabulary->count,
                       vocabulary->count - vocabulary->has_turn,
                       arena,
                       clues,
                       {0}};
  if (vocabulary->has_turn) add_truth(self, 1, "turn == 1", "player 1 is to move", "player 2 is to move");
  for (size_t i = 0; i < self->numbers; i++) add_clues_of_one(self, vocabulary->names[i]);
  for (size_t i = 0; i < self->numbers; i++)
    for (size_t j = i + 1; j < self->numbers; j++)
      add_clues_of_pair(self, vocabulary->names[i], vocabulary->names[j]);
  if (self->numbers > 1) add_clues_of_all(self);
}

uint64_t likely_cases(const Clue *clue, size_t index) {
  enum { ZERO = -LEAST_SIZE };
  const size_t near = clue->cost == 1 ? 6 : 3;
  if (clue->kind != CLUE_SIZE)
    return index < clue->classes && (clue->cost <= 2 || clue->classes <= 3) ? UINT64_C(1) << index : 0;
  if (clue->cost > 2 || index >= near + 3) return 0;
  return index < near ? UINT64_C(1) << (ZERO + index) : UINT64_MAX << (ZERO + index - near + 1);
}

/* A test is written by its classes, or by those that it leaves out. One of sizes that has no least must be.
 */
static bool is_negated(Test test) {
  if (test.clue->kind == CLUE_SIZE) return test.classes & 1;
  return test.clue->classes > 2 && count_bits(test.classes) + 1 == test.clue->classes;
}

static uint64_t written_classes(Test test) {
  return is_negated(test) ? all_classes(test.clue) & ~test.classes : test.classes;
}

int test_cost(Test test) {
  const uint64_t classes = written_classes(test);
  if (test.clue->kind != CLUE_SIZE)
    return test.clue->cost + (int)count_bits(classes) - (test.clue->kind == CLUE_TRUTH);
  const uint64_t edges = classes ^ classes << 1,
                 single = classes & ~(classes << 1) & ~(classes >> 1) & (UINT64_MAX >> 1);
  return test.clue->cost + (int)count_bits(edges) - (int)count_bits(single);
}

static void write_members(Context *context, Test test, bool as_claim, Text *text) {
  const bool has_runs = test.clue->kind == CLUE_SIZE;
  const int64_t offset = has_runs ? LEAST_SIZE : 0;
  for (uint64_t first = written_classes(test), rest = first; rest;) {
    const uint64_t run = rest & ~(rest + (rest & (0 - rest))),
                   taken = has_runs && (count_bits(run) > 3 || run >> 63) ? run : rest & (0 - rest);
    text_print(context, text, "%s%" PRId64,
               rest == first               ? ""
               : as_claim || rest != taken ? ", "
                                           : " or ",
               lowest_bit(taken) + offset);
    if (has_runs && taken >> 63)
      text_put(context, text, as_claim ? ".." : " or more");
    else if (count_bits(taken) > 1)
      text_print(context, text, "%s%" PRId64, as_claim ? ".." : " to ", highest_bit(taken) + offset);
    rest &= ~taken;
  }
}

/* The relations are equal, unequal, at least and at most. */
static void write_comparison(Context *context, const Clue *clue, size_t relation, int64_t number,
                             bool as_claim, Text *text) {
  static const char *const RELATIONS[][2] = {{"is", "=="},          {"is not", "!="},
                                             {"is at least", ">="}, {"is at most", "<="},
                                             {"is more than", ">"}, {"is less than", "<"}};
  const bool is_strict = clue->right && relation >= 2 && number == (relation == 2 ? 1 : -1);
  text_print(context, text, "%s %s ", !as_claim && clue->words[0] ? clue->words[0] : clue->left,
             !as_claim && clue->right && relation == 0
                 ? "equals"
                 : RELATIONS[relation + 2 * (size_t)is_strict][as_claim]);
  text_put(context, text, clue->right ? clue->right : "");
  if (!clue->right)
    text_number(context, text, number);
  else if (number && !is_strict)
    text_print(context, text, " %c %" PRIu64, number < 0 ? '-' : '+', magnitude(number));
}

static void write_subject(Context *context, const Clue *clue, bool as_claim, Text *text) {
  const bool is_sum = clue->kind == CLUE_REMAINDER && strpbrk(clue->left, "+-") && !strchr(clue->left, '(');
  text_print(context, text, is_sum ? "(%s)" : "%s",
             !as_claim && clue->words[0] ? clue->words[0] : clue->left);
  if (clue->right) text_print(context, text, " - %s", clue->right);
  if (clue->kind == CLUE_REMAINDER) text_print(context, text, " mod %zu", clue->classes);
}

/* Of a number that is never negative, "is not 0" is plainer than "is at least 1". */
static Test plainest(Test test) {
  static const PointSet NONE = {{0}};
  if (test.clue->kind != CLUE_SIZE || test.classes != UINT64_MAX << (1 - LEAST_SIZE) || test.clue->right)
    return test;
  for (size_t i = 0; i < -LEAST_SIZE; i++)
    if (memcmp(&test.clue->members[i], &NONE, sizeof NONE) != 0) return test;
  return (Test){test.clue, ~(UINT64_C(1) << -LEAST_SIZE)};
}

void write_test(Context *context, Test test, bool as_claim, Text *text) {
  test = plainest(test);
  const Clue *clue = test.clue;
  const uint64_t classes = written_classes(test);
  const bool negated = is_negated(test), is_one = count_bits(classes) == 1,
             is_tail = clue->kind == CLUE_SIZE && (classes | (classes - 1)) == UINT64_MAX;
  if (clue->kind == CLUE_TRUTH)
    text_put(context, text, (as_claim ? clue->claims : clue->words)[test.classes >> 1]);
  else if (clue->classes == 2)
    text_print(context, text, as_claim ? "%s(%s)" : "%s is %s",
               as_claim ? test.classes == 1 ? "even" : "odd" : clue->left,
               as_claim            ? clue->left
               : test.classes == 1 ? "even"
                                   : "odd");
  else if (clue->kind == CLUE_SIZE && (is_one || is_tail))
    write_comparison(context, clue, 2U * is_tail + negated,
                     lowest_bit(classes) + (int64_t)LEAST_SIZE - (is_tail && negated), as_claim, text);
  else {
    text_put(context, text, as_claim && negated && !is_one ? "not " : "");
    write_subject(context, clue, as_claim, text);
    text_put(context, text,
             !as_claim ? negated ? " is not " : " is "
             : !is_one ? " in {"
             : negated ? " != "
                       : " == ");
    write_members(context, test, as_claim, text);
    text_put(context, text, as_claim && !is_one ? "}" : "");
  }
}
