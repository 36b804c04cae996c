/* Automata in a person's words. A formula is fitted to some members and non-members, and is given only once
 * the automata show that its text says just what they do. */
#ifndef WORDING_H
#define WORDING_H

#include "reason/digits/spelling.h"
#include "reason/pattern.h"
#include "shapes/logic/logic.h"

enum { MOST_NAMED = 8 };

/* vocabulary.c: names for some tracks, in order. The name `value` stands for one more track, after those. */
typedef struct {
  Automata *automata;
  Tracks tracks;
  unsigned value_track;
  size_t count;
  const char *names[MOST_NAMED];
  bool ignores_digits; /* Formulas may use only sizes and remainders. */
  bool has_turn;       /* The last name is `turn`, which is no number to reckon with. */
  Scope scope;
} Vocabulary;

/* The caller has set all but the scope. */
void vocabulary_begin(Vocabulary *vocabulary);
static inline void vocabulary_free(Vocabulary *vocabulary) { scope_free(&vocabulary->scope); }

#define VOCABULARY_TEXT(vocabulary, ...)                                                                     \
  arena_print((vocabulary)->automata->context, &(vocabulary)->scope.arena, __VA_ARGS__)

/* Where the claim surely holds. It is NOTHING, with no fault, where automata cannot say. */
const Automaton *vocabulary_set(Vocabulary *vocabulary, const char *claim);

/* Where the expression, put on the last track of the set, makes a member. */
const Automaton *vocabulary_among(Vocabulary *vocabulary, const Automaton *set, unsigned last,
                                  const char *expression);

/* Points are the named numbers, one point after another. These append the least members, or random ones. */
void add_points(const Vocabulary *vocabulary, const Automaton *set, size_t most, uint64_t seed,
                Words *points);

/* Gives the expression's value at each point. False, with no fault, where it makes no sense at some. */
bool vocabulary_evaluate(Vocabulary *vocabulary, const char *expression, const Words *points,
                         int64_t *values);

/* Copies one point to its tracks. */
void place_point(const Vocabulary *vocabulary, const int64_t *numbers, int64_t point[TRACKS]);

/* clues.c: a clue sorts points into at most 64 classes, and a test is a choice of its classes. */
enum { SAMPLE_WORDS = 8, MOST_POINTS = 64 * SAMPLE_WORDS };

typedef struct {
  uint64_t words[SAMPLE_WORDS];
} PointSet;

typedef struct {
  enum { CLUE_TRUTH, CLUE_REMAINDER, CLUE_SIZE } kind;
  size_t classes;
  int cost;
  const char *left, *right;         /* It looks at the first, less the second or NULL. */
  const char *claims[2], *words[2]; /* Of a truth, for false and true. Words for `left` are the first. */
  PointSet *members;                /* By class. */
} Clue;

typedef VECTOR(Clue) Clues;

typedef struct {
  const Clue *clue;
  uint64_t classes;
} Test;

void find_clues(Vocabulary *vocabulary, const Words *points, Arena *arena, Clues *clues);
static inline uint64_t all_classes(const Clue *clue) {
  return clue->classes ? UINT64_MAX >> (64 - clue->classes) : 0;
}
int test_cost(Test test);
/* The classes of a clue that are worth a case of their own. */
uint64_t likely_cases(const Clue *clue, size_t index);
void write_test(Context *context, Test test, bool as_claim, Text *text);

/* formula.c */
typedef struct {
  size_t most_cases;
  bool is_tight; /* It says as much as it can of the members, and not as little. */
} Style;

enum { MOST_CASES = 6 };

/* A formula that holds in the set, and nowhere else within `care`. False, with no fault, where none is found.
 */
bool find_wording(Vocabulary *vocabulary, const Automaton *set, const Automaton *care, Style style,
                  Wording *wording);

/* describe.c. Each is false, with no fault, where it finds nothing. Values lie on the vocabulary's track. */

/* For one name, from a number on: the period of a set's winners, where the second player wins in it, or of
 * values. */
bool find_period(Vocabulary *vocabulary, const Automaton *set, bool of_values, int64_t from,
                 Pattern *pattern);
/* "the second player wins exactly when ...", or the first. */
bool word_who_wins(Vocabulary *vocabulary, const Automaton *second, const Automaton *care, Wording *wording);
bool word_values(Vocabulary *vocabulary, const Automaton *values, Wording *wording);

/* For the periods of other provers: the entry for a term, which is unknown before the pattern's start. */
Quantity pattern_term(Logic *logic, const Pattern *pattern, Quantity term);

#endif
