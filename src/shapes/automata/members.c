/* The members of an automaton: testing one, listing them, and adding them up. */
#include "shapes/automata/automaton.h"

#include <string.h>

/* Takes a column's digits off the front of the point. */
static size_t read_column(const Automata *automata, const Automaton *a, size_t state, Tracks tracks,
                          int64_t place, int64_t *point) {
  for (; tracks; tracks &= tracks - 1) {
    int64_t *rest = &point[lowest_bit(tracks)];
    const int64_t digit = *rest < place ? 0 : automata->digits == 2 ? 1 : *rest / place;
    *rest -= digit * place;
    state = automaton_step(automata, a, state, (size_t)digit);
  }
  return state;
}

/* Gives how many columns it takes. */
static size_t copy_point(const Automata *automata, Tracks tracks, const int64_t *point, int64_t *copy) {
  size_t length = 0;
  for (; tracks; tracks &= tracks - 1) {
    const int64_t number = copy[lowest_bit(tracks)] = point[lowest_bit(tracks)];
    while (length < automata->length && automata->places[length] <= number) length++;
  }
  return length;
}

bool automaton_has(const Automata *automata, const Automaton *a, const int64_t *point) {
  int64_t rest[TRACKS];
  size_t state = 0;
  for (size_t length = copy_point(automata, a->tracks, point, rest); length-- > 0;)
    state = read_column(automata, a, state, a->tracks, automata->places[length], rest);
  return a->kinds[state] == STATE_ACCEPTS;
}

typedef struct {
  const Automata *automata;
  const Automaton *a;
  size_t given; /* How many tracks. */
  uint8_t digits[MOST_PLACES][MOST_WEIGHTS];
} Lookup;

/* Two ways to one live state would give some point two values. So each state is met once for each column. */
static int64_t find_value(const Lookup *lookup, size_t state, size_t left) {
  if (left-- == 0) return lookup->a->kinds[state] == STATE_ACCEPTS ? 0 : -1;
  for (size_t i = 0; i < lookup->given; i++)
    state = automaton_step(lookup->automata, lookup->a, state, lookup->digits[left][i]);
  for (unsigned digit = 0; digit < lookup->automata->digits; digit++) {
    const size_t next = automaton_step(lookup->automata, lookup->a, state, digit);
    int64_t value = lookup->a->kinds[next] == STATE_DEAD ? -1 : find_value(lookup, next, left), head = 0;
    if (value >= 0)
      return checked_multiply(digit, lookup->automata->places[left], &head) &&
                     checked_add(head, value, &value)
                 ? value
                 : -1;
  }
  return -1;
}

int64_t automaton_value(const Automata *automata, const Automaton *a, unsigned track, const int64_t *point) {
  Lookup lookup = {automata, a, 0, {{0}}};
  int64_t rest[TRACKS];
  const Tracks given = a->tracks & ~track_bit(track);
  const size_t length = copy_point(automata, given, point, rest);
  if (given == a->tracks || count_bits(given) > MOST_WEIGHTS) return -1;
  for (Tracks left = given; left; left &= left - 1, lookup.given++)
    for (size_t column = length; column-- > 0; rest[lowest_bit(left)] %= automata->places[column])
      lookup.digits[column][lookup.given] = (uint8_t)(rest[lowest_bit(left)] / automata->places[column]);
  const int64_t value = length + 2 < automata->length ? find_value(&lookup, 0, length + 2) : -1;
  return value >= 0 ? value : find_value(&lookup, 0, automata->length);
}

typedef struct {
  const Automata *automata;
  const Automaton *a;
  Tour tour;
  size_t levels;
  uint8_t tracks[TRACKS]; /* By level. */
  uint8_t *is_viable;     /* By the digits that are left, and then by state: some such digits are accepted. */
  uint32_t *path;         /* By the digits that are left: the state, and the next digit to try. */
  int64_t point[TRACKS];
} Walk;

/* Gives how many digits so many columns have. The caller frees `is_viable`. */
static size_t begin_walk(Walk *walk, size_t columns) {
  const Automaton *a = walk->a;
  for (Tracks rest = a->tracks; rest; rest &= rest - 1)
    walk->tracks[walk->levels++] = (uint8_t)lowest_bit(rest);
  const size_t steps = walk->levels * columns;
  walk->is_viable = allocate(walk->automata->context, steps + 1, a->count);
  if (!walk->is_viable) return steps;
  for (size_t state = 0; state < a->count; state++) walk->is_viable[state] = a->kinds[state] == STATE_ACCEPTS;
  for (size_t left = 1; left <= steps && context_work(walk->automata->context, 1 + a->count / 16); left++)
    for (size_t state = 0; state < a->count; state++)
      for (size_t digit = 0; digit < walk->automata->digits; digit++)
        walk->is_viable[left * a->count + state] |=
            walk->is_viable[(left - 1) * a->count + automaton_step(walk->automata, a, state, digit)];
  return steps;
}

/* A member past 64 bits is passed over. */
static bool visit_path(Walk *walk, size_t steps) {
  for (size_t level = 0; level < walk->levels; level++) walk->point[walk->tracks[level]] = 0;
  for (size_t left = 0; walk->levels && left < steps; left++) {
    int64_t *number = &walk->point[walk->tracks[walk->levels - 1 - left % walk->levels]], worth = 0;
    if (!checked_multiply(walk->path[2 * left + 3] - 1, walk->automata->places[left / walk->levels],
                          &worth) ||
        !checked_add(*number, worth, number))
      return true;
  }
  return walk->tour.visit(walk->point, walk->tour.user);
}

static uint32_t pick_digit(Walk *walk, uint32_t tried) {
  if (!walk->tour.seed) return tried;
  walk->tour.seed = walk->tour.seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
  walk->tour.seed += !walk->tour.seed;
  return (uint32_t)(walk->tour.seed >> 33) % walk->automata->digits;
}

static bool walk_paths(Walk *walk, size_t steps) {
  const Automaton *a = walk->a;
  if (!walk->is_viable[steps * a->count]) return true;
  for (size_t left = steps; left <= steps;) {
    uint32_t *at = &walk->path[2 * left];
    if (left == 0 && !(context_work(walk->automata->context, 1 + steps / 4) && visit_path(walk, steps)))
      return false;
    const uint32_t digit = pick_digit(walk, at[1]);
    if (left == 0 || digit == walk->automata->digits) {
      left = walk->tour.seed && steps ? steps : left + 1;
      continue;
    }
    at[1] = digit + 1;
    const uint32_t next = automaton_step(walk->automata, a, at[0], digit);
    if (!walk->is_viable[(left - 1) * a->count + next]) continue;
    walk->path[2 * --left] = next;
    walk->path[2 * left + 1] = 0;
  }
  return true;
}

bool automaton_each(Automata *automata, const Automaton *a, Tour tour) {
  Context *context = automata->context;
  Walk walk = {automata, a->tracks == tour.tracks ? a : automaton_widened(automata, a, tour.tracks),
               .tour = tour};
  const size_t steps = begin_walk(&walk, tour.length < automata->length ? tour.length : automata->length);
  walk.path = allocate(context, steps + 1, 2 * sizeof *walk.path);

  const bool is_whole = walk.path && context_ok(context) && walk_paths(&walk, steps);
  release(context, walk.is_viable);
  release(context, walk.path);
  return is_whole;
}

/* Marks the states that digits from `least` to `most` lead to, of those that `is_wanted`. False for none. */
static bool follow(const Walk *walk, const uint8_t *from, unsigned least, unsigned most,
                   const uint8_t *is_wanted, uint8_t *to) {
  bool has_any = false;
  memset(to, 0, walk->a->count);
  for (size_t state = 0; state < walk->a->count; state++)
    for (unsigned digit = least; from[state] && digit <= most; digit++) {
      const uint32_t next = automaton_step(walk->automata, walk->a, state, digit);
      to[next] = !is_wanted || is_wanted[next];
      has_any |= to[next];
    }
  return has_any;
}

/* The other numbers may be longer, so it starts wherever zeros on this track lead. Those sets grow. */
static void mark_starts(const Walk *walk, unsigned track, uint8_t *marks) {
  const size_t count = walk->a->count;
  uint8_t *next = marks + count, *before = next + count;
  for (marks[0] = true;
       memcmp(marks, before, count) != 0 && context_work(walk->automata->context, 1 + count / 16);) {
    memcpy(before, marks, count);
    for (size_t level = 0; level < walk->levels; level++) {
      follow(walk, marks, 0, walk->tracks[level] == track ? 0 : walk->automata->digits - 1, NULL, next);
      memcpy(marks, next, count);
    }
  }
}

/* Takes the least digit each time that some member allows. To hide the other tracks instead could take a
 * state for each set of these states. Gives -1 where there is none in 64 bits. */
static int64_t least_on_track(const Walk *walk, unsigned track, size_t steps, uint8_t *marks) {
  const size_t count = walk->a->count;
  const unsigned last = walk->automata->digits - 1;
  int64_t number = 0, worth = 0;
  mark_starts(walk, track, marks);
  for (size_t left = steps; left-- > 0; memcpy(marks, marks + count, count)) {
    const bool is_own = walk->tracks[walk->levels - 1 - left % walk->levels] == track;
    unsigned digit = 0;
    while (!follow(walk, marks, digit, is_own ? digit : last, walk->is_viable + left * count, marks + count))
      if (!is_own || digit++ == last) return -1;
    if (!checked_multiply(digit, walk->automata->places[left / walk->levels], &worth) ||
        !checked_add(number, worth, &number))
      return -1;
  }
  return number;
}

bool automaton_least(Automata *automata, const Automaton *a, Tracks tracks, int64_t *point) {
  Context *context = automata->context;
  for (; tracks && a->kinds[0] != STATE_DEAD; tracks &= tracks - 1) {
    const unsigned track = lowest_bit(tracks);
    point[track] = 0;
    if (!(a->tracks & track_bit(track))) continue;
    Walk walk = {automata, .a = a};
    const size_t steps = begin_walk(&walk, automata->length);
    uint8_t *marks = allocate(context, 3, a->count);
    point[track] = marks && context_ok(context) ? least_on_track(&walk, track, steps, marks) : -1;
    release(context, marks);
    release(context, walk.is_viable);
    if (point[track] < 0) return false;
    if (tracks != track_bit(track))
      a = automaton_and(automata, a, automaton_listed(automata, track, (Position){&point[track], 1}));
  }
  return a->kinds[0] != STATE_DEAD && context_ok(context);
}

/* It is the least number that no member exceeds. */
int64_t automaton_greatest(Automata *automata, const Automaton *a, unsigned track) {
  const Automaton *members = automaton_moved(automata, automaton_exists(automata, ~track_bit(track), a),
                                             track_bit(track), track_bit(1));
  const Automaton *is_less = automaton_compare(automata, (Linear){1, 2, {0, 1}, {1, -1}}, IS_AT_MOST_ZERO),
                  *exceeded =
                      automaton_exists(automata, track_bit(1), automaton_and(automata, members, is_less));
  int64_t point[TRACKS] = {0};
  return automaton_least(automata, automaton_not(automata, exceeded), track_bit(0), point) ? point[0]
                                                                                           : INT64_MAX;
}

/* For each state, the members that the digits so far complete, and the total of the form over those digits.
 */
typedef struct {
  int64_t count, total;
} Tally;

static bool add_digit(const Automata *automata, const Automaton *a, int64_t weight, int64_t place,
                      const Tally *after, Tally *before) {
  for (size_t state = 0; state < a->count; state++) {
    Tally *tally = memset(&before[state], 0, sizeof *tally);
    for (unsigned digit = 0; digit < automata->digits; digit++) {
      const Tally next = after[automaton_step(automata, a, state, digit)];
      int64_t worth = 0;
      if (!checked_multiply(weight * digit, next.count, &worth) || !checked_multiply(worth, place, &worth) ||
          !checked_add(worth, next.total, &worth) || !checked_add(tally->total, worth, &tally->total) ||
          !checked_add(tally->count, next.count, &tally->count))
        return false;
    }
  }
  return context_work(automata->context, a->count);
}

static int64_t weight_of(const Linear *form, unsigned track) {
  for (size_t i = 0; i < form->count; i++)
    if (form->tracks[i] == track) return form->weights[i];
  return 0;
}

bool automaton_total(Automata *automata, const Automaton *a, Tracks tracks, Linear form, int64_t *total) {
  a = automaton_widened(automata, a, tracks);
  bool fits = true;
  for (Tracks rest = a->tracks; fits && rest; rest &= rest - 1)
    fits = automaton_greatest(automata, a, lowest_bit(rest)) < INT64_MAX;
  Tally *room = fits ? allocate(automata->context, 2 * a->count, sizeof *room) : NULL, *tallies = room;
  if (!room) return false;
  for (size_t state = 0; state < a->count; state++) tallies[state].count = a->kinds[state] == STATE_ACCEPTS;
  for (size_t column = 0; column < automata->length; column++)
    for (Tracks rest = a->tracks; fits && rest; rest &= ~track_bit(highest_bit(rest))) {
      Tally *before = tallies == room ? room + a->count : room;
      fits = add_digit(automata, a, weight_of(&form, highest_bit(rest)), automata->places[column], tallies,
                       before);
      tallies = before;
    }
  fits = fits && checked_multiply(form.constant, tallies[0].count, total) &&
         checked_add(*total, tallies[0].total, total);
  release(automata->context, room);
  return fits && context_ok(automata->context);
}
