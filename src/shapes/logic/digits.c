/* Small automata that look at digits. Each reads the first one, two or three tracks. */
#include "shapes/logic/logic.h"

enum { ONE_TRACK = 1, TWO_TRACKS = 3, THREE_TRACKS = 7 };

typedef struct {
  int64_t digits, modulus, wanted;
} Setting;

typedef int64_t Next(const void *setting, int64_t state, int64_t column);
typedef bool Accepts(const void *setting, int64_t state);

static const Automaton *machine_of(Logic *logic, Tracks tracks, Next *next, Accepts *accepts, int64_t modulus,
                                   int64_t wanted) {
  return automaton_by_columns(logic->automata, tracks,
                              (Columns){next, accepts, &(Setting){logic->automata->digits, modulus, wanted}});
}

static bool is_wanted(const void *user, int64_t state) { return state == ((const Setting *)user)->wanted; }

static bool is_any(const void *user, int64_t state) {
  (void)user;
  return state >= 0;
}

static int64_t next_bitwise(const void *user, int64_t state, int64_t column) {
  return (((const Setting *)user)->wanted >> column / 2 & 1) == column % 2 ? state : -1;
}

Quantity term_bitwise(Logic *logic, Quantity a, BitRule rule, Quantity b) {
  if (logic->automata->numeration != 2) return logic_refuse(logic, "needs bits outside base 2");
  return terms_mapped(logic, machine_of(logic, THREE_TRACKS, next_bitwise, is_any, 0, rule), THREE_TRACKS,
                      (const Quantity[]){a, b});
}

/* State 0 is before the first digit that is not 0. Then it is 1 more than the zeros since the last such. */
static int64_t next_zeros(const void *user, int64_t state, int64_t digit) {
  return digit ? 1 : state ? state % ((const Setting *)user)->modulus + 1 : 0;
}

static int64_t next_ones(const void *user, int64_t state, int64_t digit) {
  return (state + (digit != 0)) % ((const Setting *)user)->modulus;
}

Truth digits_counted(Logic *logic, Quantity term, bool are_final_zeros, int64_t modulus, int64_t remainder) {
  const Automaton *set = machine_of(logic, ONE_TRACK, are_final_zeros ? next_zeros : next_ones, is_wanted,
                                    modulus, remainder + are_final_zeros);
  const Truth is_senseless = term_compare(logic, term, OP_LESS, term_constant(logic, are_final_zeros));
  return truth_or(logic, terms_among(logic, set, ONE_TRACK, &term), (Truth){&NOTHING, is_senseless.maybe});
}

static int64_t next_power(const void *user, int64_t state, int64_t digit) {
  return digit > 1 || (digit && state) ? -1 : next_zeros(user, state, digit);
}

Truth digits_one_and_zeros(Logic *logic, Quantity term, int64_t step) {
  return terms_among(logic, machine_of(logic, ONE_TRACK, next_power, is_wanted, step, 1), ONE_TRACK, &term);
}

/* The state is a first digit, or 0 before it. The second track is one digit long, and comes last. */
static int64_t next_first(const void *user, int64_t state, int64_t column) {
  const int64_t digits = ((const Setting *)user)->digits, first = state ? state : column / digits;
  if (state == digits) return -1;
  return column % digits == 0 ? first : column % digits == first ? digits : -1;
}

static bool ends_first(const void *user, int64_t state) { return state == 0 || is_wanted(user, state); }

Quantity digits_first(Logic *logic, Quantity term) {
  return terms_mapped(logic,
                      machine_of(logic, TWO_TRACKS, next_first, ends_first, 0, logic->automata->digits),
                      TWO_TRACKS, &term);
}

/* The states are: only zeros so far; some other digit; the digit that is sought. */
static int64_t next_sought(const void *user, int64_t state, int64_t digit) {
  if (state == 0 && digit == 0) return 0;
  return state == 2 || digit == ((const Setting *)user)->wanted ? 2 : 1;
}

static bool has_sought(const void *user, int64_t state) {
  return state == 2 || (state == 0 && ((const Setting *)user)->wanted == 0);
}

Truth digits_include(Logic *logic, Quantity term, Quantity digit) {
  Truth truth = {&NOTHING, term_compare(logic, term, OP_LESS, term_constant(logic, 0)).maybe};
  for (int64_t each = 0; each < logic->automata->digits; each++) {
    const Automaton *set = machine_of(logic, ONE_TRACK, next_sought, has_sought, 0, each);
    truth = truth_or(logic, truth,
                     truth_and(logic, terms_among(logic, set, ONE_TRACK, &term),
                               term_compare(logic, digit, OP_EQUAL, term_constant(logic, each))));
  }
  return truth;
}

/* The states are: only zeros so far; some other digit; past the place. */
static int64_t next_place(const void *user, int64_t state, int64_t column) {
  const int64_t digits = ((const Setting *)user)->digits;
  if (column == 0) return state;
  if (state == 2 || column < digits || column % digits > 1) return -1;
  return 1 + column % digits;
}

Quantity digits_last_place(Logic *logic, Quantity term) {
  return terms_mapped(logic, machine_of(logic, TWO_TRACKS, next_place, ends_first, 0, 2), TWO_TRACKS, &term);
}

/* The second track is the first with a 0 after it. The state is the digit that the first must have next. */
static int64_t next_shifted(const void *user, int64_t state, int64_t column) {
  (void)user;
  return column / 2 == state ? column % 2 : -1;
}

/* For n from 1, it is 1 more than n - 1 with a 0 after it (Silber, 1976). */
Quantity digits_golden(Logic *logic, Quantity term) {
  const Quantity one = term_constant(logic, 1), zero = term_constant(logic, 0),
                 before = term_add(logic, term, -1, one);
  const Quantity shifted =
      terms_mapped(logic, machine_of(logic, TWO_TRACKS, next_shifted, is_wanted, 0, 0), TWO_TRACKS, &before);
  return term_choose(logic, term_compare(logic, term, OP_EQUAL, zero), zero,
                     term_add(logic, shifted, 1, one));
}
