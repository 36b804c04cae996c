/* Automata for equations, inequalities and congruences (Boudet and Comon; for Fibonacci numeration, Frougny).
 */
#include "shapes/automata/automaton.h"

static Linear refuse(Context *context) {
  context_fail(context, FAULT_PROOF, "has a factor, a divisor or a sum that is too large");
  return linear_constant(0);
}

Linear linear_add(Context *context, Linear a, int64_t times, Linear b) {
  int64_t product = 0;
  if (!checked_multiply(times, b.constant, &product) || !checked_add(a.constant, product, &a.constant) ||
      a.constant == INT64_MIN || (b.count && magnitude(times) > LARGEST_WEIGHT))
    return refuse(context);
  for (size_t j = 0; times && j < b.count; j++) {
    size_t i = 0;
    while (i < a.count && a.tracks[i] != b.tracks[j]) i++;
    const int64_t weight = (i < a.count ? a.weights[i] : 0) + times * b.weights[j];
    if (i == MOST_WEIGHTS || magnitude(weight) > LARGEST_WEIGHT) return refuse(context);
    a.count += i == a.count;
    a.count -= weight == 0;
    a.tracks[i] = weight ? b.tracks[j] : a.tracks[a.count];
    a.weights[i] = weight ? (int32_t)weight : a.weights[a.count];
  }
  return a;
}

/* The key is a pair u, v. The digits so far make the tracks add up to u + v. In a base, v is 0 and a column
 * multiplies u by the base. In Fibonacci numeration they are the shares of the last place and of the one
 * after it, and a column turns them into u + v and u. */
typedef struct {
  const Automata *automata;
  size_t levels;
  int64_t weights[MOST_WEIGHTS]; /* By level. */
  int64_t constant, modulus;
  Comparison comparison;
  int64_t low, high; /* A sum that gets so far from 0 never comes back. */
} Equation;

static void step_sum(void *user, size_t level, Position key, unsigned digit, Words *next) {
  const Equation *equation = user;
  const bool has_pair = equation->automata->numeration == FIBONACCI;
  int64_t u = key.words[0], v = key.words[1];
  if (level == 0) {
    u = has_pair ? u + v : u * equation->automata->numeration;
    v = has_pair ? key.words[0] : 0;
  }
  u += equation->weights[level] * digit;
  if (equation->modulus)
    u = floor_mod(u, equation->modulus);
  else if (level + 1 == equation->levels) {
    if (u >= equation->high && (!has_pair || v >= equation->high)) return;
    const bool is_low = u <= equation->low && (!has_pair || v <= equation->low);
    if (is_low && equation->comparison == IS_ZERO) return;
    if (is_low) u = equation->low;
    if (is_low && has_pair) v = equation->low;
  }
  words_append(equation->automata->context, next, (Position){(const int64_t[]){u, v}, 2});
}

static bool sum_accepts(const void *user, Position key) {
  const Equation *equation = user;
  const int64_t sum = key.words[0] + key.words[1] + equation->constant;
  if (equation->modulus) return floor_mod(sum, equation->modulus) == 0;
  return equation->comparison == IS_ZERO ? sum == 0 : sum <= 0;
}

/* Once the sum is past the constant, and past all the weights of the other sign, no column brings it nearer.
 */
static const Automaton *build_equation(Automata *automata, const Linear *form, Equation equation) {
  Tracks tracks = 0;
  int64_t totals[2] = {0};
  for (size_t i = 0; i < form->count; i++) tracks |= track_bit(form->tracks[i]);
  for (size_t i = 0; i < form->count; i++) {
    equation.weights[count_bits(tracks & (track_bit(form->tracks[i]) - 1))] = form->weights[i];
    totals[form->weights[i] > 0] += form->weights[i];
  }
  equation.automata = automata;
  equation.levels = form->count;
  equation.high = form->count ? maximum(-totals[0], maximum(-equation.constant, 0) + 1) : 0;
  equation.low = form->count ? minimum(-totals[1], minimum(-equation.constant, 0) - 1) : 0;
  return automaton_build(automata,
                         &(Recipe){tracks, {(const int64_t[]){0, 0}, 2}, step_sum, sum_accepts, &equation});
}

/* A large constant would need a state for each smaller number, so it is written on a track of its own. */
const Automaton *automaton_compare(Automata *automata, Linear form, Comparison comparison) {
  enum { LARGEST_COUNTED = 200 };
  const int64_t size = (int64_t)magnitude(form.constant);
  if (size <= LARGEST_COUNTED || form.count == 0)
    return build_equation(automata, &form, (Equation){.constant = form.constant, .comparison = comparison});
  if (form.count == 1 && comparison == IS_ZERO && form.weights[0] == (form.constant < 0 ? 1 : -1))
    return automaton_listed(automata, form.tracks[0], (Position){&size, 1});
  form = linear_add(automata->context, form, form.constant < 0 ? -1 : 1, linear_track(SPARE_TRACK));
  const Automaton *with_track = build_equation(automata, &form, (Equation){.comparison = comparison}),
                  *constant = automaton_listed(automata, SPARE_TRACK, (Position){&size, 1});
  return automaton_exists(automata, track_bit(SPARE_TRACK), automaton_and(automata, with_track, constant));
}

const Automaton *automaton_divisible(Automata *automata, Linear form, int64_t modulus) {
  if (modulus < 1 || modulus > LARGEST_WEIGHT) refuse(automata->context);
  if (!context_ok(automata->context)) return &NOTHING;
  return build_equation(automata, &form,
                        (Equation){.constant = floor_mod(form.constant, modulus), .modulus = modulus});
}

const Automaton *automaton_between(Automata *automata, unsigned track, int64_t least, int64_t most) {
  const Automaton *from =
      least <= 0 ? &EVERYTHING
                 : automaton_compare(automata, (Linear){least, 1, {(uint8_t)track}, {-1}}, IS_AT_MOST_ZERO);
  if (most < 0 || most == INT64_MAX) return most < 0 ? &NOTHING : from;
  return automaton_and(
      automata, from,
      automaton_compare(automata, (Linear){-most, 1, {(uint8_t)track}, {1}}, IS_AT_MOST_ZERO));
}

/* The key has two words for each number whose digits match so far, the shortest first: how many of its
 * digits are left, and what those are worth. Before the first digit that is not 0, it has one word. */
typedef struct {
  const Automata *automata;
  Position numbers;
} List;

static void match(const List *list, const int64_t *entry, unsigned digit, Words *next) {
  const int64_t place = entry[0] ? list->automata->places[entry[0] - 1] : 0;
  if (place && entry[1] / place == digit)
    words_append(list->automata->context, next,
                 (Position){(const int64_t[]){entry[0] - 1, entry[1] % place}, 2});
}

static void step_list(void *user, size_t level, Position key, unsigned digit, Words *next) {
  const List *list = user;
  const Automata *automata = list->automata;
  (void)level;
  if (key.length == 1 && digit == 0) words_append(automata->context, next, key);
  size_t length = 0;
  for (size_t i = 0; key.length == 1 && digit && i < list->numbers.length; i++) {
    while (length < automata->length && automata->places[length] <= list->numbers.words[i]) length++;
    match(list, (const int64_t[]){(int64_t)length, list->numbers.words[i]}, digit, next);
  }
  for (size_t i = 0; i + 1 < key.length; i += 2) match(list, key.words + i, digit, next);
}

static bool list_accepts(const void *user, Position key) {
  const List *list = user;
  return key.length == 1 ? list->numbers.length && list->numbers.words[0] == 0 : key.words[0] == 0;
}

const Automaton *automaton_listed(Automata *automata, unsigned track, Position numbers) {
  return automaton_build(
      automata,
      &(Recipe){
          track_bit(track), {(const int64_t[]){0}, 1}, step_list, list_accepts, &(List){automata, numbers}});
}
