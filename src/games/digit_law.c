#include "games/digit_law.h"

#include "games/rules/guide.h"

const Theorem INDUCTION_ON_DIGITS = {
    "a law for every size, proved from the rules by induction",
    "A law was guessed from small positions, and proved for all by induction.\n", false};

Tracks region_tracks(const Region *region) {
  Tracks tracks = 0;
  for (size_t i = 0; i < region->count; i++)
    tracks |= axis_varies(&region->axes[i]) ? track_bit(axis_track(i, 0)) : 0;
  return tracks;
}

bool region_includes(const Region *region, const Region *other) {
  bool includes = region->count == other->count;
  for (size_t i = 0; includes && i < region->count; i++)
    includes = region->axes[i].slot == other->axes[i].slot && region->axes[i].least <= other->axes[i].least &&
               region->axes[i].most >= other->axes[i].most;
  return includes;
}

const Automaton *region_inside(Automata *automata, const Region *region) {
  const Automaton *inside = &EVERYTHING;
  for (size_t i = 0; i < region->count; i++)
    if (axis_varies(&region->axes[i]))
      inside = automaton_and(
          automata, inside,
          automaton_between(automata, axis_track(i, 0), region->axes[i].least, region->axes[i].most));
  return inside;
}

static bool covers(const Region *region, Position position) {
  bool is_inside = region->count == position.length;
  for (size_t i = 0; is_inside && i < region->count; i++)
    is_inside = region->axes[i].least <= position.words[i] && position.words[i] <= region->axes[i].most;
  return is_inside;
}

const DigitLaw *digit_law_for(const Instance *instance, Position position, bool misere) {
  const DigitLaw *found = NULL;
  for (const DigitLaw *law = instance->laws; law && !(found && found->of_values); law = law->next)
    if (law->misere == misere && covers(&law->region, position)) found = law;
  return found;
}

int64_t digit_law_at(const DigitLaw *law, Position position) {
  int64_t point[TRACKS];
  if (!covers(&law->region, position)) return -1;
  for (size_t i = 0; i < position.length; i++) point[axis_track(i, 0)] = position.words[i];
  return law->of_values ? automaton_value(&law->automata, law->set, VALUE_TRACK, point)
                        : !automaton_has(&law->automata, law->set, point);
}

Facts digit_law_recall(const Instance *instance, Position position, bool misere) {
  const DigitLaw *law = digit_law_for(instance, position, misere);
  if (!law) return NO_FACTS;
  const int64_t value = digit_law_at(law, position);
  if (!traits_of(&instance->structure)->has_value) return exactly(from_payoff(value ? WIN : LOSS));
  return value == 0 || (law->of_values && value > 0) ? exactly((uint64_t)value) : NOT_ZERO;
}

typedef struct {
  const DigitLaw *law;
  size_t fields;
  int64_t value;
} Target;

static Truth leaves_target(Logic *logic, const Quantity *fields, size_t parts, const void *user) {
  const Target *target = user;
  const DigitLaw *law = target->law;
  Quantity total = term_constant(logic, 0);
  for (size_t part = 0; part < parts; part++) {
    Quantity terms[MOST_AXES];
    size_t count = 0;
    for (size_t i = 0; i < law->region.count; i++)
      if (axis_varies(&law->region.axes[i]))
        terms[count++] = i < target->fields ? fields[part * target->fields + i]
                                            : term_constant(logic, 3 - logic->machine->slots[TURN_SLOT]);
    if (!law->of_values) return terms_among(logic, law->set, law_tracks(law), terms);
    const Quantity value = terms_mapped(logic, law->set, law_tracks(law), terms);
    total = part ? term_operate(logic, total, OP_XOR, value) : value;
  }
  return term_compare(logic, total, OP_EQUAL, term_constant(logic, target->value));
}

bool digit_law_aim(Position position, bool misere, uint64_t value, Sink *sink) {
  const DigitLaw *law = digit_law_for(sink->instance, position, misere);
  Program *program = law && (law->of_values || value == 0) ? program_of(sink->context, sink->instance) : NULL;
  if (program)
    program_moves(program, position, sink,
                  &(Guide){law->automata.numeration, law->modulus, leaves_target,
                           &(Target){law, program->fields, (int64_t)value}});
  return program;
}
