/* The two steps of the induction for winners, move by move. */
#include "reason/digits/solution.h"

#include <string.h>

static const Automaton *is_less(Automata *automata, uint8_t a, uint8_t b) {
  return automaton_compare(automata, (Linear){1, 2, {a, b}, {1, -1}}, IS_AT_MOST_ZERO);
}

void find_recurrence(Solution *self) {
  enum { POSITION, BELOW, BETWEEN };
  Automata *automata = self->automata;
  const Automaton *losing = self->law.set;
  Words first = {0};
  if (self->law.region.count == 1) add_points(&self->vocabulary, losing, 3, 0, &first);
  const int64_t *m = first.items, factor = first.count == 3 ? (m[2] - m[1]) / (m[1] - m[0]) : 0;
  if (factor > 1 && factor < LARGEST_BASE) {
    const Automaton *lower = automaton_and(automata, automaton_moved(automata, losing, 1, track_bit(BELOW)),
                                           is_less(automata, BELOW, POSITION)),
                    *nearer = automaton_and(
                        automata,
                        automaton_moved(automata, lower, 3, track_bit(POSITION) | track_bit(BETWEEN)),
                        is_less(automata, BELOW, BETWEEN)),
                    *below = automaton_without(automata, lower,
                                               automaton_exists(automata, track_bit(BETWEEN), nearer)),
                    *follows = automaton_compare(
                        automata, (Linear){m[1] - factor * m[0], 2, {POSITION, BELOW}, {-1, (int32_t)factor}},
                        IS_ZERO);
    if (is_empty(automata, automaton_differ(automata, automaton_and(automata, below, losing),
                                            automaton_and(automata, lower, follows))))
      self->below = below;
    self->factor = factor;
    self->more = m[1] - factor * m[0];
  }
  VECTOR_FREE(self->context, &first);
}

static const char *next_losing(Solution *self) {
  const char *text =
      VOCABULARY_TEXT(&self->vocabulary, self->more ? "%" PRId64 "m %c %" PRIu64 : "%" PRId64 "m",
                      self->factor, self->more < 0 ? '-' : '+', magnitude(self->more));
  return text ? text : "";
}

/* Whether every such move from a losing position ends between it and the one below. */
static bool falls_short(Solution *self, const MoveSet *set) {
  Automata *automata = self->automata;
  if (!self->below || !set->changed) return false;
  const Automaton *between = automaton_and(automata, is_less(automata, 1, 0), is_less(automata, 2, 1)),
                  *fine = automaton_exists(
                      automata, track_bit(2),
                      automaton_and(automata, automaton_moved(automata, self->below, 3, 5), between));
  return is_empty(
      automata, automaton_without(automata, automaton_and(automata, set->moves.maybe, self->law.set), fine));
}

/* The values of the one open variable that would lead from a losing position to a losing one, whatever its
 * set. */
static const Automaton *harmful_values(Solution *self, const MoveSet *set) {
  Automata *automata = self->automata;
  const Program *program = self->reading.program;
  Machine machine;
  Logic logic;
  Quantity fields[MOST_PARTS * MOST_AXES], terms[MOST_AXES];
  Truth guard = truth_exactly(self->law.set);
  size_t loop = 0, count = 0;
  const bool has_logic = reading_logic(&self->reading, automata, &machine, &logic);
  for (const Clause *clause = set->rule->clauses; has_logic && clause;
       loop += clause->name != NULL, clause = clause->next)
    if (clause->name)
      logic_bind(&logic, clause->slot,
                 set->unrolled >> loop & 1 ? term_constant(&logic, set->constants[loop])
                                           : term_track(&logic, VALUE_TRACK));
  if (has_logic) rule_results(program, set->rule, &logic, fields, &guard);
  for (size_t i = 0; context_ok(self->context) && i < self->law.region.count; i++) {
    const Axis *axis = &self->law.region.axes[i];
    if (axis_varies(axis))
      terms[count++] = i < program->fields ? fields[i]
                       : axis->slot == TURN_SLOT
                           ? term_add(&logic, term_constant(&logic, 3), -1, logic.terms[TURN_SLOT])
                           : logic.terms[axis->slot];
  }
  const Automaton *stays = context_ok(self->context)
                               ? terms_among(&logic, self->law.set, self->vocabulary.tracks, terms).sure
                               : &NOTHING;
  machine_end(&machine);
  return context_forgive_reach(self->context) ? &EVERYTHING
                                              : automaton_exists(automata, self->vocabulary.tracks,
                                                                 automaton_and(automata, guard.sure, stays));
}

/* Gives whether the variable alone keeps the move from staying, and says why, as in "k is odd". */
static bool say_variable(Solution *self, const MoveSet *set, const char *name) {
  enum { PLAIN = 6 };
  Automata *automata = self->automata;
  if (count_bits(set->loops) != 1 || set->is_negated) return false;
  const Automaton *taken = automaton_moved(
                      automata,
                      automaton_exists(automata, ~set->loops,
                                       automaton_and(automata, set->with_loops.maybe, self->law.set)),
                      set->loops, track_bit(VALUE_TRACK)),
                  *harmful = harmful_values(self, set);
  if (is_empty(automata, harmful) || !is_empty(automata, automaton_and(automata, taken, harmful)))
    return is_empty(automata, harmful);
  Vocabulary vocabulary = {automata, track_bit(VALUE_TRACK), VALUE_TRACK + 1, 1,
                           {name},   .ignores_digits = true};
  vocabulary_begin(&vocabulary);
  const bool is_said = find_wording(&vocabulary, taken, automaton_or(automata, taken, harmful),
                                    (Style){1, true}, &self->wording) &&
                       self->wording.cost <= PLAIN;
  if (is_said) SAY(self, "%s, so ", words_of(self));
  vocabulary_free(&vocabulary);
  return is_said;
}

static void tell_one_move(Solution *self, const MoveSet *set) {
  Automata *automata = self->automata;
  const Automaton *losing = self->law.set;
  const Tracks results = result_tracks(&self->reading, set, 1);
  const Automaton *left = automaton_moved(
      automata, automaton_exists(automata, ~results, automaton_and(automata, set->moves.maybe, losing)),
      results, self->vocabulary.tracks);
  SAY(self, "- ");
  const char *open = say_move(self, set, true);
  if (is_empty(automata, left))
    SAY(self, ": no losing position has this move.\n");
  else if (falls_short(self, set))
    SAY(self, ": from %s this leaves more than m, and no losing position lies between.\n", next_losing(self));
  else {
    SAY(self, ": ");
    self->has_gap |= open && set->loops && !say_variable(self, set, open);
    const bool has_words = find_words(self, left, automaton_or(automata, left, losing), (Style){2, true});
    SAY(self, "%s%s.\n", has_words ? "in the new position, " : "",
        has_words ? words_of(self) : "the new position is not losing");
    self->has_gap |= !has_words;
  }
}

void tell_no_move_stays(Solution *self) {
  const Reading *reading = &self->reading;
  self->has_gap = !self->has_words || reading->sets.count > MOST_TOLD_SETS;
  if (self->below) SAY(self, "After a losing position m, the next is %s.\n", next_losing(self));
  SAY(self, "\n1. No move leads from a losing position to a losing one.%s\n",
      self->has_gap || !reading->sets.count ? "" : " From a losing position:\n");
  for (size_t i = 0, count = self->has_gap ? 0 : reading->sets.count; i < count; i++)
    tell_one_move(self, &reading->sets.items[i]);
}

/* Begins a line of step 2. The positions `rest` have no line yet. A test that needs no line before it is
 * best. */
static void say_case(Solution *self, const Automaton *handled, const Automaton *rest, const char *otherwise) {
  enum { PLAIN = 6 };
  Automata *automata = self->automata;
  const bool is_last = is_empty(automata, automaton_without(automata, rest, handled)),
             has_words = (find_words(self, handled, self->reading.inside, (Style){1, true}) &&
                          self->wording.cost <= PLAIN) ||
                         find_words(self, handled, automaton_or(automata, rest, self->law.set),
                                    (Style){is_last ? 1 : 3, true});
  SAY(self, "- %s%s: ", has_words ? "If " : "",
      has_words ? words_of(self)
      : is_last ? "Otherwise"
                : otherwise);
  self->has_gap |= !has_words && !is_last;
}

/* Gives the positions that still have no line. `wins` has the track of the one open variable. */
static const Automaton *tell_choices(Solution *self, const MoveSet *set, const Automaton *wins,
                                     const Automaton *rest) {
  enum { MOST_LINES = 6 };
  Automata *automata = self->automata;
  const Automaton *possible = automaton_exists(automata, set->loops, wins);
  for (size_t line = 0; line < MOST_LINES && context_ok(self->context); line++) {
    const char *choice =
        choose_variable(self, wins, lowest_bit(set->loops), automaton_and(automata, possible, rest));
    const Automaton *handled =
        choice ? vocabulary_among(&self->vocabulary, wins, lowest_bit(set->loops), choice) : &NOTHING;
    if (!choice || automaton_and(automata, handled, rest)->kinds[0] == STATE_DEAD) break;
    say_case(self, handled, rest, "If that is legal, and leaves a losing position");
    const char *open = say_move(self, set, false);
    SAY(self, ", with %s = %s.\n", open ? open : "", choice);
    rest = automaton_without(automata, rest, handled);
    if (strstr(choice, "xor") && is_empty(automata, rest))
      SAY(self, "\nSome line applies: one of the numbers has a 1 in the highest binary place of their xor, "
                "and so is more than the xor of the others.\n");
  }
  return rest;
}

static const Automaton *wins_by(Solution *self, const MoveSet *set, const Automaton *moves) {
  return automaton_exists(
      self->automata, set->changed,
      automaton_and(self->automata, moves, law_after(&self->reading, self->automata, &self->law, set, 1)));
}

static const Automaton *tell_returns(Solution *self, const MoveSet *set, const Automaton *rest) {
  Automata *automata = self->automata;
  if (self->below && set->changed && set->loops &&
      is_empty(automata, automaton_without(
                             automata, rest,
                             wins_by(self, set, automaton_and(automata, set->moves.sure, self->below))))) {
    SAY(self, "- If %s lies between the losing positions m and %s: ", self->vocabulary.names[0],
        next_losing(self));
    say_move(self, set, false);
    SAY(self, ", so as to leave m. That is allowed, as %s is less than %s.\n", self->vocabulary.names[0],
        next_losing(self));
    return &NOTHING;
  }
  const Automaton *wins = wins_by(self, set, set->with_loops.sure),
                  *handled = automaton_exists(automata, set->loops, wins);
  if (count_bits(set->loops) == 1 && !set->is_negated) rest = tell_choices(self, set, wins, rest);
  if (automaton_and(automata, handled, rest)->kinds[0] == STATE_DEAD) return rest;
  say_case(self, handled, rest, "If that can leave a losing position");
  const char *open = say_move(self, set, false);
  if (open && set->loops) SAY(self, ", with %s chosen to leave a losing position", open);
  SAY(self, ".\n");
  self->has_gap |= set->loops != 0;
  return automaton_without(automata, rest, handled);
}

/* A move that serves for all the rest needs no other. */
static const MoveSet *next_set(Solution *self, const MoveSet *from, const Automaton *rest) {
  for (const MoveSet *set = from; set < VECTOR_END(&self->reading.sets); set++)
    if (is_empty(self->automata,
                 automaton_without(self->automata, rest, wins_by(self, set, set->moves.sure))))
      return set;
  return from;
}

void tell_some_move_returns(Solution *self) {
  Automata *automata = self->automata;
  const Automaton *won = won_already(&self->reading, automata, self->law.misere).sure,
                  *rest = automaton_without(automata, self->reading.inside, self->law.set);
  const bool has_won = !is_empty(automata, won),
             is_told = self->has_words && self->reading.sets.count <= MOST_TOLD_SETS;
  SAY(self, "\n2. In any other position the player to move %scan leave a losing one.%s\n",
      has_won ? "has won already, or " : "", is_told ? " Follow the first line that applies:\n" : "");
  self->has_gap = !is_told;
  if (is_told && has_won) {
    say_case(self, won, rest, "If the rules say so");
    SAY(self, "the game is over, and the player to move has won.\n");
  }
  rest = automaton_without(automata, rest, won);
  for (const MoveSet *set = self->reading.sets.items;
       is_told && rest != &NOTHING && set < VECTOR_END(&self->reading.sets); set++) {
    set = next_set(self, set, rest);
    rest = tell_returns(self, set, rest);
  }
}
