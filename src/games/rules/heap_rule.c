/* Whether a rule file is a game of taking and breaking, however it is spelt. */
#include "games/rules/reading.h"

#include <string.h>

/* The tracks of the heap and of the two that are left. The number taken has the next. */
enum { HEAP, FIRST_LEFT, SECOND_LEFT, TAKEN, HEAP_TRACKS = 7 };

static const Automaton *is_nothing(Automata *automata, unsigned track) {
  return automaton_between(automata, track, 0, 0);
}

/* With the heaps that are left in either order. NULL where some move is not known, or leaves the heap. */
static const Automaton *all_moves(const Reading *reading, Logic *logic) {
  Automata *automata = logic->automata;
  const Automaton *all = &NOTHING;
  for (size_t i = 0; i < reading->sets.count; i++) {
    const MoveSet *set = &reading->sets.items[i];
    if (set->parts > 2 || count_bits(set->changed) != set->parts || !truth_is_exact(logic, set->moves))
      return NULL;
    all = automaton_or(automata, all,
                       automaton_and(automata, set->moves.sure,
                                     set->parts == 1 ? is_nothing(automata, SECOND_LEFT) : &EVERYTHING));
  }
  const Quantity swapped[] = {term_track(logic, HEAP), term_track(logic, SECOND_LEFT),
                              term_track(logic, FIRST_LEFT)};
  return automaton_or(automata, all, terms_among(logic, all, HEAP_TRACKS, swapped).sure);
}

/* The numbers that may be taken by moves of one shape. NULL unless each of those may be taken so from any
 * heap. */
static const Automaton *takes_of(Automata *automata, const Automaton *moves, const Automaton *shape) {
  const Automaton *adds_up = automaton_and(
      automata, shape,
      automaton_compare(automata, (Linear){0, 4, {HEAP, FIRST_LEFT, SECOND_LEFT, TAKEN}, {1, -1, -1, -1}},
                        IS_ZERO));
  const Automaton *takes = automaton_exists(automata, HEAP_TRACKS, automaton_and(automata, moves, adds_up)),
                  *implied =
                      automaton_exists(automata, track_bit(TAKEN), automaton_and(automata, takes, adds_up));
  if (automaton_greatest(automata, takes, TAKEN) > WIDEST_WINDOW) return NULL;
  return is_empty(automata, automaton_differ(automata, implied, automaton_and(automata, moves, shape)))
             ? takes
             : NULL;
}

/* For each bit of a digit. */
static bool find_takes(Automata *automata, const Automaton *moves, const Automaton **takes, bool *unequal) {
  const Automaton *no_first = is_nothing(automata, FIRST_LEFT),
                  *no_second = is_nothing(automata, SECOND_LEFT),
                  *both = automaton_not(automata, automaton_or(automata, no_first, no_second)),
                  *equal = automaton_compare(automata, (Linear){0, 2, {FIRST_LEFT, SECOND_LEFT}, {1, -1}},
                                             IS_ZERO);
  takes[0] = takes_of(automata, moves, automaton_and(automata, no_first, no_second));
  takes[1] = takes[0] ? takes_of(automata, moves, automaton_without(automata, no_second, no_first)) : NULL;
  takes[2] = takes[1] ? takes_of(automata, moves, both) : NULL;
  *unequal = takes[1] && !takes[2] &&
             is_empty(automata, automaton_and(automata, moves, automaton_and(automata, both, equal)));
  if (*unequal) takes[2] = takes_of(automata, moves, automaton_without(automata, both, equal));
  return takes[2];
}

static bool keep_rule(Automata *automata, const Automaton *const *takes, bool unequal, Instance *instance) {
  char digits[WIDEST_WINDOW + 1];
  int64_t point[TRACKS] = {0};
  size_t length = 1;
  memset(digits, '0', sizeof digits);
  for (; point[TAKEN] <= WIDEST_WINDOW; point[TAKEN]++)
    for (unsigned bit = 0; bit < 3; bit++)
      if (automaton_has(automata, takes[bit], point)) {
        digits[point[TAKEN]] = (char)(digits[point[TAKEN]] + (1 << bit));
        length = (size_t)point[TAKEN] + 1;
      }
  const bool may_pass = digits[0] != '0' && digits[0] != '0' + LEAVES_TWO;
  const char *kept = may_pass ? NULL : arena_string(automata->context, &instance->arena, digits, length);
  if (!kept || !context_ok(automata->context)) return false;
  instance->structure.heaps = heap_rule_complete((HeapRule){.digits = kept, .unequal = unequal});
  return true;
}

bool find_heap_rule(Reading *reading, Instance *instance) {
  const Axis *axis = &reading->region.axes[0];
  if (reading->region.count != 1 || axis->least > 0 || axis->most < INT64_MAX ||
      instance->structure.kind != GAME_IMPARTIAL)
    return false;
  Machine machine;
  Logic logic;
  const Automaton *moves = reading_logic(reading, &reading->automata, &machine, &logic)
                               ? all_moves(reading, &logic)
                               : NULL,
                  *takes[3];
  machine_end(&machine);
  bool unequal = false;
  return moves && find_takes(&reading->automata, moves, takes, &unequal) &&
         keep_rule(&reading->automata, takes, unequal, instance);
}
