/* Rules as automata: all the moves of all the positions in a region. The prover and the checker both begin
 * here, so it is trusted as the move generator is. What it cannot read is a FAULT_PROOF that names the line.
 */
#ifndef READING_H
#define READING_H

#include "games/digit_law.h"
#include "games/rules/guide.h"

/* The moves of one rule, for one way through its loops. */
typedef struct {
  const MoveRule *rule;
  size_t parts;
  Truth moves;
  Tracks changed; /* The tracks of the results. A number that the move keeps stays on the position's track. */
  /* For telling it: the moves with the tracks of its loops, and the constants of those that were unrolled.
   * Each loop has a bit in `unrolled`. */
  Truth with_loops;
  Tracks loops;
  bool is_negated; /* Some loop's variable is not its track, but lies below 0. */
  unsigned unrolled;
  int64_t constants[DEEPEST_LOOP];
} MoveSet;

typedef struct {
  Program *program;
  Region region;
  int64_t modulus;
  bool is_for_telling; /* Only the shortest runs are unrolled. */
  Automata automata;
  const Automaton *inside;
  const Automaton *decided, *won; /* By a goal; and of those, for the player to move. */
  VECTOR(MoveSet) sets;
  Findings findings;
} Reading;

/* The region of all positions, with no given in it. There must be no obstacle. */
Region program_region(const Program *program);

/* The caller has set the members before the automata, and begun the automata. */
bool reading_make(Reading *reading);
void reading_free(Reading *reading);

/* Begins a machine, and a logic in which the rules' names stand for the position's tracks. The caller ends
 * the machine, whatever the result. */
bool reading_logic(const Reading *reading, Automata *automata, Machine *machine, Logic *logic);

/* Where some givens stand for terms, so do those that the file works out from them. */
void bind_other_givens(const Program *program, Logic *logic);

/* The track on which a part that is left has the number of an axis; and those of all the axes that vary. */
static inline unsigned result_track(const MoveSet *set, size_t axis, size_t part) {
  return axis_track(axis, set->changed & track_bit(axis_track(axis, part)) ? part : 0);
}

Tracks result_tracks(const Reading *reading, const MoveSet *set, size_t part);

/* heap_rule.c: sets the instance's `heaps`, where the automata show that the moves are just those of a game
 * of taking and breaking. The reading is of all positions. */
bool find_heap_rule(Reading *reading, Instance *instance);

#endif
