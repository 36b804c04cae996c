/* Fits a formula to a set: a few cases, each of up to three tests that must all hold. Where the automata find
 * a point at which it is wrong, that joins the sample, and it is fitted again. */
#include "base/budget.h"
#include "reason/digits/wording.h"

#include <string.h>

enum { MOST_TESTS = 3, SMALL_POINTS = 130, RANDOM_POINTS = 80, POINTS_A_ROUND = 8, MOST_COST = 44 };

typedef struct {
  Test tests[MOST_TESTS];
  size_t count;
  int cost;
  PointSet covered;
} Conjunction;

/* The narrowest test of a clue that some points pass. */
typedef struct {
  Test test;
  int cost;
  PointSet passed;
} Hull;

typedef struct {
  Context *context;
  Style style;
  Clues clues;
  Hull *hulls; /* Room for two of each. */
  size_t count;
  PointSet members, others; /* The first are those that no case holds yet. */
} Fitter;

static PointSet both(PointSet a, const PointSet *b) {
  for (size_t i = 0; i < SAMPLE_WORDS; i++) a.words[i] &= b->words[i];
  return a;
}

static bool meet(const PointSet *a, const PointSet *b) {
  for (size_t i = 0; i < SAMPLE_WORDS; i++)
    if (a->words[i] & b->words[i]) return true;
  return false;
}

static int count_both(const PointSet *a, const PointSet *b) {
  unsigned count = 0;
  for (size_t i = 0; i < SAMPLE_WORDS; i++) count += count_bits(a->words[i] & b->words[i]);
  return (int)count;
}

static uint64_t classes_meeting(const Clue *clue, const PointSet *points) {
  uint64_t classes = 0;
  for (size_t i = 0; i < clue->classes; i++) classes |= (uint64_t)meet(&clue->members[i], points) << i;
  return classes;
}

static PointSet passing(Test test) {
  PointSet passed = {{0}};
  for (uint64_t rest = test.classes; rest; rest &= rest - 1)
    for (size_t i = 0; i < SAMPLE_WORDS; i++)
      passed.words[i] |= test.clue->members[lowest_bit(rest)].words[i];
  return passed;
}

/* The cheapest test that has the classes `needed`, and none of `barred`. */
static Test cheapest_test(const Clue *clue, uint64_t needed, uint64_t barred, bool is_tight) {
  const uint64_t from = UINT64_MAX << lowest_bit(needed), to = UINT64_MAX >> (63 - highest_bit(needed)),
                 choices[] = {from & to, from, to, all_classes(clue) & ~barred};
  Test best = {clue, needed};
  for (size_t i = clue->kind == CLUE_SIZE ? 0 : COUNT_OF(choices) - !is_tight; i < COUNT_OF(choices); i++)
    if (!(choices[i] & barred) && choices[i] != all_classes(clue) &&
        test_cost((Test){clue, choices[i]}) < test_cost(best))
      best.classes = choices[i];
  return best;
}

/* It is kept if it shuts some other point out. */
static void add_hull(Fitter *self, Test test, PointSet *left) {
  if (test.classes == all_classes(test.clue)) return;
  const uint64_t barred = classes_meeting(test.clue, &self->others) & ~test.classes;
  if (!barred) return;
  const Hull hull = {test, test_cost(cheapest_test(test.clue, test.classes, barred, self->style.is_tight)),
                     passing(test)};
  *left = both(*left, &hull.passed);
  self->hulls[self->count++] = hull;
}

/* False where all of them together do not shut all the other points out. */
static bool find_hulls(Fitter *self, const PointSet *points) {
  PointSet left = self->others;
  self->count = 0;
  for (const Clue *clue = self->clues.items; clue < VECTOR_END(&self->clues); clue++) {
    const uint64_t classes = classes_meeting(clue, points),
                   between = UINT64_MAX << lowest_bit(classes) & UINT64_MAX >> (63 - highest_bit(classes));
    self->context->work += 1 + clue->classes / 8;
    add_hull(self, (Test){clue, classes}, &left);
    if (clue->kind == CLUE_SIZE && between != classes) add_hull(self, (Test){clue, between}, &left);
  }
  return !meet(&left, &left);
}

/* Widens each test as far as the others allow, writes it as cheaply as it can, and puts them in the order of
 * their clues. */
static Conjunction tidy(const Fitter *self, Conjunction result) {
  for (size_t i = 0; i < result.count; i++) {
    Test *test = &result.tests[i];
    PointSet members = self->members, others = self->others;
    for (size_t j = 0; j < result.count; j++) {
      const PointSet passed = passing(result.tests[j]);
      if (j != i) members = both(members, &passed);
      if (j != i) others = both(others, &passed);
    }
    const uint64_t barred = classes_meeting(test->clue, &others),
                   needed = classes_meeting(test->clue, &members) & ~barred;
    *test = cheapest_test(test->clue, needed, barred, self->style.is_tight);
    result.cost += test_cost(*test);
    const PointSet passed = passing(*test);
    result.covered = both(members, &passed);
  }
  for (size_t i = 1; i < result.count; i++)
    for (size_t j = i; j > 0 && result.tests[j].clue < result.tests[j - 1].clue; j--) {
      const Test test = result.tests[j];
      result.tests[j] = result.tests[j - 1];
      result.tests[j - 1] = test;
    }
  return result;
}

/* Adds the test that shuts out most for its cost, or the cheapest that shuts out all, until none is left. */
static bool complete(const Fitter *self, Conjunction *result, PointSet left) {
  while (meet(&left, &left) && result->count < MOST_TESTS) {
    const int before = count_both(&left, &left);
    const Hull *best = NULL;
    int best_score = 0;
    for (const Hull *hull = self->hulls; hull < self->hulls + self->count; hull++) {
      const int after = count_both(&left, &hull->passed),
                score = after ? 64 * (before - after) / (hull->cost + 4) : INT16_MAX - hull->cost;
      best = score > best_score ? hull : best;
      best_score = score > best_score ? score : best_score;
    }
    self->context->work += self->count / 2;
    if (!best) return false;
    result->tests[result->count++] = best->test;
    left = both(left, &best->passed);
  }
  return !meet(&left, &left);
}

/* Holds at all these points. With `tries`, the cheap tests are each tried as the first. */
static bool fit_conjunction(Fitter *self, const PointSet *points, bool tries, Conjunction *best) {
  enum { CHEAP = 5 };
  *best = (Conjunction){.cost = INT16_MAX};
  if (!find_hulls(self, points)) return false;
  for (size_t first = 0; first <= (tries ? self->count : 0); first++) {
    const Hull *hull = first ? &self->hulls[first - 1] : NULL;
    Conjunction tried = {.count = hull != NULL};
    if (hull) tried.tests[0] = hull->test;
    if ((hull && hull->cost > CHEAP) ||
        !complete(self, &tried, hull ? both(self->others, &hull->passed) : self->others))
      continue;
    tried = tidy(self, tried);
    if (tried.cost < best->cost) *best = tried;
  }
  return best->cost < INT16_MAX;
}

/* Where no one case holds them all, it is the case that holds most for its cost. */
static bool fit_case(Fitter *self, bool may_split, Conjunction *best) {
  const PointSet *points = &self->members;
  enum { DEAR = 12, POINTS_FOR_A_COST = 3 };
  const bool has_all = fit_conjunction(self, points, true, best);
  if (!may_split || (has_all && best->cost <= DEAR)) return has_all;
  PointSet seed = *points;
  int best_score = has_all && best->cost <= MOST_COST / 3
                       ? count_both(points, points) - POINTS_FOR_A_COST * best->cost
                       : INT16_MIN;
  for (const Clue *clue = self->clues.items; clue < VECTOR_END(&self->clues); clue++)
    for (size_t i = 0; likely_cases(clue, i) && context_work(self->context, 1); i++) {
      const PointSet some = both(passing((Test){clue, likely_cases(clue, i)}), points);
      Conjunction tried;
      if (!meet(&some, &some) || !fit_conjunction(self, &some, false, &tried) || tried.cost > DEAR) continue;
      const int score = count_both(&tried.covered, points) - POINTS_FOR_A_COST * tried.cost;
      seed = score > best_score ? some : seed;
      best_score = score > best_score ? score : best_score;
    }
  return best_score > INT16_MIN && fit_conjunction(self, &seed, true, best);
}

static void write_case(Context *context, const Conjunction *each, bool is_first, Wording *wording) {
  text_put(context, &wording->claim, is_first ? "" : " or ");
  text_put(context, &wording->words, is_first ? "" : ", or ");
  for (size_t i = 0; i < 2 * each->count; i++) {
    Text *text = i % 2 ? &wording->claim : &wording->words;
    text_put(context, text, i < 2 ? "" : " and ");
    const Test test = each->tests[i / 2];
    const bool is_loose = each->count > 1 && test.clue->kind == CLUE_TRUTH && test.classes == 2 &&
                          strstr(test.clue->claims[1], " or ");
    text_put(context, text, is_loose ? "(" : "");
    write_test(context, test, i % 2, text);
    text_put(context, text, is_loose ? ")" : "");
  }
  wording->cost += each->cost + !is_first;
}

static bool fit(Fitter *self, Wording *wording) {
  wording->claim.count = wording->words.count = 0;
  wording->cost = 0;
  for (size_t cases = 0; meet(&self->members, &self->members); cases++) {
    Conjunction next;
    if (cases == self->style.most_cases || !fit_case(self, cases + 1 < self->style.most_cases, &next))
      return false;
    write_case(self->context, &next, cases == 0, wording);
    for (size_t i = 0; i < SAMPLE_WORDS; i++) self->members.words[i] &= ~next.covered.words[i];
  }
  return wording->cost <= MOST_COST && context_ok(self->context);
}

static bool fit_points(Vocabulary *vocabulary, const Automaton *set, const Words *points, Style style,
                       Wording *wording) {
  Context *context = vocabulary->automata->context;
  Fitter self = {context, .style = style};
  Arena arena = {0};
  for (size_t i = 0; i < points->count / vocabulary->count; i++) {
    int64_t point[TRACKS];
    place_point(vocabulary, points->items + i * vocabulary->count, point);
    (automaton_has(vocabulary->automata, set, point) ? &self.members : &self.others)->words[i / 64] |=
        UINT64_C(1) << i % 64;
  }
  find_clues(vocabulary, points, &arena, &self.clues);
  self.hulls = arena_allocate(context, &arena, 2 * self.clues.count, sizeof *self.hulls);
  const bool fits = context_ok(context) && meet(&self.members, &self.members) &&
                    meet(&self.others, &self.others) && fit(&self, wording);
  VECTOR_FREE(context, &self.clues);
  arena_free(context, &arena);
  return fits;
}

bool find_wording(Vocabulary *vocabulary, const Automaton *set, const Automaton *care, Style style,
                  Wording *wording) {
  Automata *automata = vocabulary->automata;
  const Budget budget = budget_begin(automata->context, (Limit){WORK_OF_A_WORDING, .is_optional = true});
  const Automaton *sides[] = {automaton_and(automata, set, care), automaton_without(automata, care, set)};
  Words points = {0};
  bool is_found = false;
  for (size_t i = 0; vocabulary->count && i < 4; i++)
    add_points(vocabulary, sides[i % 2], i < 2 ? SMALL_POINTS : RANDOM_POINTS, i / 2, &points);
  for (size_t before = 0; !is_found && points.count > before &&
                          points.count <= MOST_POINTS * vocabulary->count && context_ok(automata->context) &&
                          fit_points(vocabulary, set, &points, style, wording);) {
    const Automaton *holds = vocabulary_set(vocabulary, text_string(&wording->claim)),
                    *fails = vocabulary_set(
                        vocabulary, VOCABULARY_TEXT(vocabulary, "not (%s)", text_string(&wording->claim))),
                    *wrong = automaton_or(automata, automaton_without(automata, sides[0], holds),
                                          automaton_without(automata, sides[1], fails));
    is_found = is_empty(automata, wrong);
    before = points.count;
    add_points(vocabulary, wrong, POINTS_A_ROUND / 2, 0, &points);
    add_points(vocabulary, wrong, POINTS_A_ROUND / 2, points.count, &points);
  }
  VECTOR_FREE(automata->context, &points);
  return budget_end(automata->context, budget) && is_found;
}
