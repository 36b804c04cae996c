#include "check/induction.h"

static Flaw flaw_unless_empty(const Automata *automata, const Automaton *where, const char *what) {
  return (Flaw){is_empty(automata, where) ? NULL : what, .where = where};
}

Flaw check_region(const Reading *reading, Automata *automata) {
  Flaw flaw = {0};
  for (const MoveSet *set = reading->sets.items; !flaw.what && set < VECTOR_END(&reading->sets); set++)
    for (Tracks rest = set->changed; rest && !flaw.what; rest &= rest - 1) {
      const Axis *axis = &reading->region.axes[lowest_bit(rest) / (MOST_PARTS + 1)];
      const Automaton *inside = automaton_between(automata, lowest_bit(rest), axis->least, axis->most);
      flaw = flaw_unless_empty(
          automata, inside == &EVERYTHING ? &NOTHING : automaton_without(automata, set->moves.maybe, inside),
          "a move leaves the region");
    }
  return flaw;
}

/* Part 0 is the position itself. */
static Quantity measure_of(const Reading *reading, Logic *logic, const Node *node, const MoveSet *set,
                           size_t part) {
  for (size_t i = 0; i < reading->region.count; i++)
    if (axis_varies(&reading->region.axes[i]))
      logic_bind(logic, reading->region.axes[i].slot, term_track(logic, result_track(set, i, part)));
  return logic_term(logic, node);
}

/* The moves that may not lower it. Each entry is from 0 before a move, so none can fall for ever. */
static const Automaton *moves_not_lowering(const Reading *reading, Logic *logic, const Set *measure,
                                           const MoveSet *set, size_t part) {
  Automata *automata = logic->automata;
  const Automaton *level = set->moves.maybe, *bad = &NOTHING;
  for (const Item *item = measure; item; item = item->next) {
    const unsigned track = logic->next_track;
    if (item->kind != ITEM_ONE) logic_refuse(logic, "has a measure that is no list of numbers");
    if (item->kind != ITEM_ONE) return level;
    const Quantity before = measure_of(reading, logic, item->argument, set, 0),
                   after = measure_of(reading, logic, item->argument, set, part);
    const Automaton *is_negative = term_compare(logic, before, OP_LESS, term_constant(logic, 0)).maybe;
    bad = automaton_or(automata, bad, automaton_and(automata, set->moves.maybe, is_negative));
    level = automaton_and(automata, level, term_compare(logic, after, OP_AT_LEAST, before).maybe);
    if (level != &NOTHING)
      bad =
          automaton_or(automata, bad,
                       automaton_and(automata, level, term_compare(logic, after, OP_GREATER, before).maybe));
    logic->next_track = track;
  }
  return automaton_or(automata, bad, level);
}

Flaw check_measure(const Reading *reading, Automata *automata, const char *measure) {
  const Set *entries = compile_set(&reading->program->scope, measure);
  Flaw flaw = {"the measure makes no sense", .where = &NOTHING};
  Machine machine;
  Logic logic;
  if (!entries) return flaw;
  if (reading_logic(reading, automata, &machine, &logic)) flaw.what = NULL;
  logic.assumed = &EVERYTHING;
  for (const MoveSet *set = reading->sets.items; !flaw.what && set < VECTOR_END(&reading->sets); set++)
    for (size_t part = 1; !flaw.what && part <= set->parts; part++) {
      flaw = flaw_unless_empty(automata, moves_not_lowering(reading, &logic, entries, set, part),
                               "a move does not lower the measure");
      flaw.set = set;
      flaw.part = part;
    }
  machine_end(&machine);
  return flaw;
}

const Automaton *law_after(const Reading *reading, Automata *automata, const DigitLaw *law,
                           const MoveSet *set, size_t part) {
  return automaton_moved(automata, law->set, law_tracks(law),
                         result_tracks(reading, set, part) |
                             track_bit(axis_track(VALUE_AXIS, set->parts > 1 ? part : 0)));
}

Truth won_already(const Reading *reading, Automata *automata, bool misere) {
  Logic logic = {.automata = automata};
  Truth is_stuck =
      truth_exactly(misere ? automaton_without(automata, reading->inside, reading->decided) : &NOTHING);
  for (size_t i = 0; misere && i < reading->sets.count; i++) {
    const MoveSet *set = &reading->sets.items[i];
    is_stuck = truth_and(&logic, is_stuck, truth_not(&logic, truth_exists(&logic, set->changed, set->moves)));
  }
  return truth_or(&logic, is_stuck, truth_exactly(reading->won));
}

/* "No move stays" is asked of all that may be a move, and "some move returns" only of what surely is one. */
static Flaw check_winners(const Reading *reading, Automata *automata, const DigitLaw *law) {
  const MoveSet *first = reading->sets.items, *end = first + reading->sets.count;
  Flaw flaw = {0};
  for (const MoveSet *set = first; !flaw.what && set < end; set++) {
    const Automaton *moves = automaton_and(automata, set->moves.maybe, law->set);
    flaw = set->parts > 1
               ? (Flaw){"a move leaves parts, whose winners do not add", .where = set->moves.maybe}
               : flaw_unless_empty(automata,
                                   automaton_and(automata, moves, law_after(reading, automata, law, set, 1)),
                                   "a move leads from one losing position to another");
  }
  if (flaw.what) return flaw;
  const Truth won = won_already(reading, automata, law->misere);
  flaw = flaw_unless_empty(automata, automaton_and(automata, law->set, won.maybe),
                           "a losing position is won already");
  if (flaw.what) return flaw;
  const Automaton *rest =
      automaton_without(automata, reading->inside, automaton_or(automata, law->set, won.sure));
  for (const MoveSet *set = first; set < end && rest != &NOTHING; set++) {
    const Automaton *wins =
        automaton_and(automata, set->moves.sure, law_after(reading, automata, law, set, 1));
    rest = automaton_without(automata, rest, automaton_exists(automata, set->changed, wins));
  }
  return flaw_unless_empty(automata, rest, "no move is sure to reach a losing position");
}

/* The positions, each with the value that one of these moves leaves. */
static const Automaton *values_left(const Reading *reading, Logic *logic, const DigitLaw *law,
                                    const MoveSet *set, bool are_sure) {
  Automata *automata = logic->automata;
  const Automaton *left = are_sure ? set->moves.sure : set->moves.maybe,
                  *values = automaton_exists(automata, region_tracks(&law->region), law->set);
  Tracks of_parts = 0;
  for (size_t part = 1; part <= set->parts; part++) {
    left = automaton_and(automata, left, law_after(reading, automata, law, set, part));
    for (size_t i = 0; i < reading->region.count; i++)
      left = automaton_exists(automata, track_bit(axis_track(i, part)), left);
    of_parts |= track_bit(axis_track(VALUE_AXIS, part));
  }
  if (set->parts == 1) return left;
  const unsigned track = logic->next_track;
  Quantity total = {0};
  logic->assumed = &EVERYTHING;
  for (size_t part = 1; part <= set->parts; part++) {
    const unsigned own = axis_track(VALUE_AXIS, part);
    logic->assumed = automaton_and(automata, logic->assumed,
                                   automaton_moved(automata, values, track_bit(VALUE_TRACK), track_bit(own)));
    total = part == 1 ? term_track(logic, own) : term_operate(logic, total, OP_XOR, term_track(logic, own));
  }
  const Truth adds_up = term_compare(logic, total, OP_EQUAL, term_track(logic, VALUE_TRACK));
  logic->next_track = track;
  return automaton_exists(automata, of_parts,
                          automaton_and(automata, left, are_sure ? adds_up.sure : adds_up.maybe));
}

/* Each position has one value. No move keeps it, and each smaller one is reached. */
static Flaw check_values(const Reading *reading, Logic *logic, const DigitLaw *law) {
  Automata *automata = logic->automata;
  const unsigned other = axis_track(VALUE_AXIS, 1);
  const Automaton *is_less = automaton_compare(
                      automata, (Linear){1, 2, {(uint8_t)VALUE_TRACK, (uint8_t)other}, {1, -1}},
                      IS_AT_MOST_ZERO),
                  *on_other = automaton_moved(automata, law->set, law_tracks(law),
                                              region_tracks(&law->region) | track_bit(other)),
                  *below = automaton_exists(automata, track_bit(other),
                                            automaton_and(automata, on_other, is_less));
  Flaw flaw =
      flaw_unless_empty(automata, automaton_and(automata, below, law->set), "a position has two values");
  if (!flaw.what)
    flaw = flaw_unless_empty(automata,
                             automaton_without(automata, reading->inside,
                                               automaton_exists(automata, track_bit(VALUE_TRACK), law->set)),
                             "a position has no value");
  for (const MoveSet *set = reading->sets.items; !flaw.what && set < VECTOR_END(&reading->sets); set++) {
    const Automaton *left = values_left(reading, logic, law, set, false);
    flaw = flaw_unless_empty(automata, automaton_and(automata, left, law->set), "a move keeps the value");
    if (!flaw.what && (set->moves.sure != set->moves.maybe || (set->parts > 1 && automata->numeration != 2)))
      left = values_left(reading, logic, law, set, true);
    below = automaton_without(automata, below, left);
  }
  return flaw.what ? flaw : flaw_unless_empty(automata, below, "no move is sure to reach a smaller value");
}

Flaw check_step(const Reading *reading, Automata *automata, const DigitLaw *law) {
  Flaw flaw = flaw_unless_empty(automata, automaton_without(automata, law->set, reading->inside),
                                "the law speaks outside its region");
  if (flaw.what) return flaw;
  if (!law->of_values) return check_winners(reading, automata, law);
  Machine machine;
  Logic logic;
  flaw.what = "such a game has no values that add";
  if (reading_logic(reading, automata, &machine, &logic) && !law->misere &&
      reading->program->instance->structure.kind == GAME_IMPARTIAL)
    flaw = check_values(reading, &logic, law);
  machine_end(&machine);
  return flaw;
}

void say_where(const Reading *reading, Automata *automata, const Automaton *where, Text *text) {
  const Tracks tracks = region_tracks(&reading->region);
  int64_t point[TRACKS] = {0};
  if (!automaton_least(automata, where, tracks, point)) return;
  for (size_t i = 0; i < reading->region.count; i++) {
    const Axis *axis = &reading->region.axes[i];
    text_print(automata->context, text, "%s%s = %" PRId64, i ? ", " : " at ", axis->name,
               axis_varies(axis) ? point[axis_track(i, 0)] : axis->least);
  }
}
