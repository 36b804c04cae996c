/* All positions at once, backwards from those in which the strategy is beaten. Where a set can only be
 * bounded, those that may be beaten count as beaten, and so only a strategy that holds is decided. */
#include "check/induction.h"
#include "reason/digits/learn.h"
#include "reason/strategy/strategy.h"

enum { OPPONENT, OWN, LONGEST_LINE_BY_DIGITS = 260, MANY_REMAINDERS = 60 };

static const Automaton *after(Reading *reading, const MoveSet *set, const Automaton *positions) {
  return law_after(reading, &reading->automata, &(DigitLaw){reading->region, .set = positions}, set, 1);
}

static const Automaton *with_a_move_to(Reading *reading, const Automaton *positions, bool is_sure) {
  Automata *automata = &reading->automata;
  const Automaton *result = &NOTHING;
  for (const MoveSet *set = reading->sets.items; set < VECTOR_END(&reading->sets); set++)
    result =
        automaton_or(automata, result,
                     automaton_exists(automata, set->changed,
                                      automaton_and(automata, is_sure ? set->moves.sure : set->moves.maybe,
                                                    after(reading, set, positions))));
  return result;
}

static Truth read_test(Keeping *keeping, int64_t turn) {
  Reading *reading = &keeping->reading;
  Machine machine;
  Logic logic;
  Truth kept = truth_exactly(&NOTHING);
  if (reading_logic(reading, &reading->automata, &machine, &logic)) {
    kept = truth_and(&logic, truth_exactly(reading->inside), logic_truth(&logic, keeping->strategy.test));
    if (reading->program->has_turn)
      kept = truth_and(&logic, kept,
                       term_compare(&logic, logic.terms[TURN_SLOT], OP_EQUAL, term_constant(&logic, turn)));
    keeping->is_exact = truth_is_exact(&logic, kept) && !reading->findings.bounded;
    reading->findings.factors |= logic.findings.factors;
  }
  machine_end(&machine);
  return kept;
}

static bool add_layer(Keeping *keeping, const Automaton *opponent, const Automaton *own) {
  Context *context = keeping->strategy.context;
  return context_ok(context) && VECTOR_RESERVE(context, &keeping->beaten[OWN], 1) &&
         VECTOR_PUSH(context, &keeping->beaten[OPPONENT], opponent) &&
         VECTOR_PUSH(context, &keeping->beaten[OWN], own);
}

static void place_start(const Keeping *keeping, int64_t *point) {
  for (size_t i = 0; i < keeping->start.count; i++) point[axis_track(i, 0)] = keeping->start.items[i];
}

/* For one start, it is enough to reach that. */
static bool is_far_enough(Keeping *keeping, solve_winner player) {
  int64_t point[TRACKS] = {0};
  place_start(keeping, point);
  return keeping->beaten[OWN].count == (player ? LONGEST_LINE_BY_DIGITS : LONGEST_LINE_BY_DIGITS / 8) ||
         (player && keeping->is_exact &&
          automaton_has(&keeping->reading.automata,
                        VECTOR_LAST(&keeping->beaten[player == SOLVE_FIRST ? OWN : OPPONENT]), point));
}

static void find_layers(Keeping *keeping, Truth kept, solve_winner player) {
  Reading *reading = &keeping->reading;
  Automata *automata = &reading->automata;
  const Truth won = won_already(reading, automata, keeping->strategy.misere);
  const Automaton *lost = automaton_without(
                      automata, reading->inside,
                      automaton_or(automata, won.maybe, with_a_move_to(reading, reading->inside, false))),
                  *answered =
                      automaton_or(automata, won.sure,
                                   with_a_move_to(reading, automaton_or(automata, kept.sure, lost), true)),
                  *opponent = automaton_and(automata, kept.maybe, won.maybe),
                  *own = automaton_without(automata, reading->inside, answered);
  bool is_stable = false;
  while (add_layer(keeping, opponent, own) && !is_stable && !is_far_enough(keeping, player)) {
    const Automaton *attacks = automaton_and(automata, kept.maybe, with_a_move_to(reading, own, false)),
                    *slips = with_a_move_to(reading, opponent, false);
    is_stable = is_empty(automata, automaton_without(automata, attacks, opponent)) &&
                is_empty(automata, automaton_without(automata, slips, own));
    opponent = automaton_or(automata, opponent, attacks);
    own = automaton_or(automata, own, slips);
  }
  Text measure = {0}, why = {0};
  keeping->is_complete = is_stable && find_measure(reading, &measure, &why) && context_ok(automata->context);
  VECTOR_FREE(automata->context, &measure);
  VECTOR_FREE(automata->context, &why);
}

/* In base 2 or, where the rules or the test speak of other digits, in those. */
void read_keeping(Keeping *keeping, solve_winner player) {
  Context *context = keeping->strategy.context;
  Program *program = keeping->strategy.instance->data;
  Reading *reading = &keeping->reading;
  keeping->is_read = true;
  if (program_obstacle(program) || program->split) return;
  const int64_t last = VECTOR_LAST(&keeping->start),
                turn = !program->has_turn || player != SOLVE_FIRST ? last : 3 - last;
  const Budget budget =
      budget_begin(context, (Limit){WORK_OF_A_STRATEGY, halfway(context), .is_optional = true});
  for (uint64_t numerations = UINT64_C(1) << 2, tried = 1; numerations & ~tried && context_ok(context);) {
    const unsigned numeration = lowest_bit(numerations & ~tried);
    if (reading->automata.context) reading_free(reading);
    *reading = (Reading){program, program_region(program), .modulus = MANY_REMAINDERS};
    automata_init(&reading->automata, context, numeration);
    keeping->beaten[OPPONENT].count = keeping->beaten[OWN].count = 0;
    keeping->is_complete = keeping->is_exact = false;
    const Truth kept = reading_make(reading) ? read_test(keeping, turn) : truth_exactly(&NOTHING);
    if (context_ok(context)) find_layers(keeping, kept, player);
    if (!context_forgive_reach(context) && (keeping->is_exact || keeping_always_holds(keeping))) break;
    tried |= UINT64_C(1) << numeration;
    numerations |= reading->findings.factors | 1U << FIBONACCI;
  }
  budget_end(context, budget);
}

const Automaton *keeping_beaten(const Keeping *keeping) {
  return keeping->is_exact && keeping->beaten[OPPONENT].count ? VECTOR_LAST(&keeping->beaten[OPPONENT])
                                                              : NULL;
}

bool keeping_always_holds(const Keeping *keeping) {
  return keeping->is_complete && VECTOR_LAST(&keeping->beaten[OPPONENT])->kinds[0] == STATE_DEAD;
}

/* Moves the point into the set by one move, and names that. */
static bool move_into(Keeping *keeping, const Automaton *positions, int64_t *point, Judgement *judgement) {
  Reading *reading = &keeping->reading;
  Automata *automata = &reading->automata;
  for (const MoveSet *set = reading->sets.items; set < VECTOR_END(&reading->sets); set++) {
    const Automaton *moves = automaton_and(automata, set->moves.sure, after(reading, set, positions));
    int64_t words[MOST_AXES];
    for (size_t i = 0; i < reading->region.count; i++)
      moves = automaton_and(
          automata, moves,
          automaton_listed(automata, axis_track(i, 0), (Position){&point[axis_track(i, 0)], 1}));
    if (!automaton_least(automata, moves, set->changed, point)) continue;
    for (size_t i = 0; i < reading->region.count; i++)
      words[i] = point[axis_track(i, 0)] = point[result_track(set, i, 1)];
    Text name = {0};
    write_position(automata->context, keeping->strategy.instance, (Position){words, reading->region.count},
                   &name);
    judgement_add(automata->context, judgement, &name);
    VECTOR_FREE(automata->context, &name);
    return true;
  }
  return false;
}

void judge_by_digits(Keeping *keeping, Judgement *judgement) {
  Reading *reading = &keeping->reading;
  int64_t point[TRACKS] = {0};
  size_t side = judgement->player == SOLVE_FIRST ? OWN : OPPONENT, moves = 0;
  const size_t layers = keeping->beaten[side].count;
  if (layers) place_start(keeping, point);
  while (moves < layers && !automaton_has(&reading->automata, keeping->beaten[side].items[moves], point))
    moves++;
  if (moves == layers && keeping->is_complete) judgement->ruling = STRATEGY_HOLDS;
  if (moves == layers || !keeping->is_exact) return;
  bool has_line = true;
  for (; has_line && moves-- > 0;)
    has_line = move_into(keeping, keeping->beaten[side = 1 - side].items[moves], point, judgement);
  const bool has_move =
      automaton_has(&reading->automata, with_a_move_to(reading, reading->inside, true), point);
  if (has_line && context_ok(keeping->strategy.context))
    judgement->ruling = side == OWN && has_move ? HAS_NO_ANSWER : ENDS_BADLY;
  if (!judgement->ruling) judgement->line.count = 0;
}
