/* A law for a game whose positions are a few numbers: an automaton that reads their digits. One that has been
 * proved is kept with its instance, where the engine finds it. */
#ifndef DIGIT_LAW_H
#define DIGIT_LAW_H

#include "games/sink.h"
#include "shapes/automata/automaton.h"

/* One number of a position, with its bounds. INT64_MAX is no bound. */
typedef struct {
  const char *name;
  int64_t slot; /* In the rules. */
  int64_t least, most;
} Axis;

enum { MOST_AXES = 7, MOST_PARTS = 3, VALUE_AXIS = MOST_AXES };

/* The positions that a law covers. The axes are the words of a position in order, and then any givens that
 * range. No move may leave the region. */
typedef struct {
  size_t count;
  Axis axes[MOST_AXES];
} Region;

static inline bool axis_varies(const Axis *axis) { return axis->least < axis->most; }

/* Part 0 is the position, and the others are what a move leaves. */
static inline unsigned axis_track(size_t axis, size_t part) {
  return (unsigned)(axis * (MOST_PARTS + 1) + part);
}

#define VALUE_TRACK axis_track(VALUE_AXIS, 0)

/* Those of the position's axes that vary. */
Tracks region_tracks(const Region *region);
bool region_includes(const Region *region, const Region *other);
const Automaton *region_inside(Automata *automata, const Region *region);

typedef struct DigitLaw {
  Region region;
  bool misere;
  bool of_values;
  Automata automata;
  /* The positions in which the player to move loses or, `of_values`, each position with its value. */
  const Automaton *set;
  const char *measure; /* Expressions with commas between. Every move lowers them, in dictionary order. */
  int64_t modulus;     /* As in Logic. */
  int64_t sampled_to;  /* It was guessed from numbers below this. */
  struct DigitLaw *next;
} DigitLaw;

static inline Tracks law_tracks(const DigitLaw *law) {
  return region_tracks(&law->region) | (law->of_values ? track_bit(VALUE_TRACK) : 0);
}

extern const Theorem INDUCTION_ON_DIGITS;

/* The value or, by a law of winners, 0 for a loss and 1 for a win. It is -1 outside the region, or past 64
 * bits. */
int64_t digit_law_at(const DigitLaw *law, Position position);

/* The instance's law that says most of the position, or NULL. */
const DigitLaw *digit_law_for(const Instance *instance, Position position, bool misere);

/* What such a law says of the value or, in a game that has none, of the payoff. */
Facts digit_law_recall(const Instance *instance, Position position, bool misere);

/* Writes all the moves that leave this value, or a loss for 0, and few others. False, with nothing written,
 * where no law says which those are. */
bool digit_law_aim(Position position, bool misere, uint64_t value, Sink *sink);

#endif
