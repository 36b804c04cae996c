#include "games/rules/reading.h"

const char *program_obstacle(const Program *program) {
  const Structure *structure = &program->instance->structure;
  for (size_t i = 0; i < program->fields; i++)
    if (program->instance->declared.items[i].type != TYPE_NUMBER) return "the position has a list or a grid";
  return program->fields + program->has_turn > MOST_AXES ? "the position has too many numbers"
         : traits_of(structure)->has_score               ? "the game is played for a score"
         : structure->loops                              ? "play may go on for ever"
         : program->has_twins                            ? "a player may move again"
         : program->sided                                ? "the players have different moves"
                                                         : NULL;
}

Region program_region(const Program *program) {
  Region region = {0};
  for (; region.count < program->fields; region.count++)
    region.axes[region.count] = (Axis){program->instance->declared.items[region.count].name,
                                       FIRST_FIELD + (int64_t)region.count, 0, INT64_MAX};
  if (program->has_turn) region.axes[region.count++] = (Axis){"turn", TURN_SLOT, 1, 2};
  return region;
}

void bind_other_givens(const Program *program, Logic *logic) {
  for (size_t i = 0; i < program->givens.count; i++)
    if (!program_setting(program, i) && !is_concrete(logic, program->givens.items[i]))
      logic_bind(logic, (int64_t)(FIRST_FIELD + program->fields + i),
                 logic_term(logic, program->givens.items[i]));
}

/* A given that is fixed has no axis: the instance has its value. */
bool reading_logic(const Reading *reading, Automata *automata, Machine *machine, Logic *logic) {
  if (!program_begin(reading->program, machine) ||
      !logic_begin(logic, automata, machine, program_slots(reading->program)))
    return false;
  logic->modulus = reading->modulus;
  if (reading->is_for_telling) logic->longest_unrolled = MOST_UNROLLED / 3;
  logic->assumed = reading->inside;
  machine->slots[TURN_SLOT] = 1;
  for (size_t i = 0; i < reading->region.count; i++) {
    const Axis *axis = &reading->region.axes[i];
    logic_bind(logic, axis->slot,
               axis_varies(axis) ? term_track(logic, axis_track(i, 0)) : term_constant(logic, axis->least));
  }
  bind_other_givens(reading->program, logic);
  return context_ok(logic->context);
}

Tracks result_tracks(const Reading *reading, const MoveSet *set, size_t part) {
  Tracks tracks = 0;
  for (size_t i = 0; i < reading->region.count; i++)
    tracks |= axis_varies(&reading->region.axes[i]) ? track_bit(result_track(set, i, part)) : 0;
  return tracks;
}

static const Automaton *exact(Logic *logic, Truth truth, const Node *node) {
  if (!truth_is_exact(logic, truth) && context_ok(logic->context)) {
    logic->findings.place = node->source;
    logic_refuse(logic, "ends the game by a test that automata can only bound");
  }
  return truth.sure;
}

static Quantity turn_of(Logic *logic) {
  return logic->terms[TURN_SLOT].is_bound ? logic->terms[TURN_SLOT]
                                          : term_constant(logic, logic->machine->slots[TURN_SLOT]);
}

static void read_goal(Reading *reading, Logic *logic, GoalRule goal) {
  Automata *automata = logic->automata;
  const unsigned track = logic->next_track;
  const Automaton *holds = automaton_and(automata, reading->inside,
                                         exact(logic, logic_truth(logic, goal.condition), goal.condition)),
                  *decides = automaton_without(automata, holds, reading->decided);
  const Quantity winner = goal.winner ? logic_term(logic, goal.winner) : term_constant(logic, 0),
                 turn = turn_of(logic);
  const Automaton *wins = term_compare(logic, winner, OP_EQUAL, turn).sure,
                  *loses =
                      term_compare(logic, term_add(logic, winner, 1, turn), OP_EQUAL, term_constant(logic, 3))
                          .sure;
  if (!is_empty(automata, automaton_without(automata, decides, automaton_or(automata, wins, loses))) &&
      context_ok(logic->context)) {
    logic->findings.place = goal.source;
    logic_refuse(logic, "may end the game with no winner");
  }
  reading->won = automaton_or(automata, reading->won, automaton_and(automata, decides, wins));
  reading->decided = automaton_or(automata, reading->decided, decides);
  logic->next_track = track;
}

typedef struct {
  Reading *reading;
  const MoveRule *rule;

} RuleReader;

static void note_constants(const Logic *logic, MoveSet *set) {
  size_t loop = 0;
  for (const Clause *clause = set->rule->clauses; clause; clause = clause->next) {
    if (!clause->name) continue;
    set->unrolled |= (unsigned)!logic->terms[clause->slot].is_bound << loop;
    const Branch *variable = logic->terms[clause->slot].is_bound ? logic->terms[clause->slot].cases : NULL;
    set->is_negated |= variable && variable->form.constant < 0;
    set->constants[loop++] = logic->machine->slots[clause->slot];
  }
}

static void add_result(Logic *logic, MoveSet *set, unsigned track, Quantity result) {
  set->changed |= track_bit(track);
  set->moves = truth_and(logic, set->moves, term_compare(logic, result, OP_EQUAL, term_track(logic, track)));
}

static void add_set(Logic *logic, Way way, void *user) {
  const RuleReader *reader = user;
  Reading *reading = reader->reading;
  const Program *program = reading->program;
  Quantity fields[MOST_PARTS * MOST_AXES];
  MoveSet set = {reader->rule, rule_results(program, reader->rule, logic, fields, &way.guard),
                 .loops = way.loops};
  set.moves = way.guard;
  const PartRule *part = reader->rule->parts;
  for (size_t p = 0; p < set.parts && context_ok(logic->context); p++, part = part->next) {
    const Node *field = part->fields;
    for (size_t i = 0; i < program->fields; i++, field = field->next)
      if (!is_slot(field, FIRST_FIELD + (int64_t)i))
        add_result(logic, &set, axis_track(i, p + 1), fields[p * program->fields + i]);
  }
  if (program->has_turn)
    add_result(logic, &set, axis_track(program->fields, 1),
               term_add(logic, term_constant(logic, 3), -1, turn_of(logic)));
  set.with_loops = set.moves;
  set.moves = truth_exists(logic, way.loops, set.moves);
  note_constants(logic, &set);
  if (set.moves.maybe->kinds[0] != STATE_DEAD) (void)VECTOR_PUSH(logic->context, &reading->sets, set);
}

/* Where no set was bounded, a move is in doubt only because its arithmetic may make no sense. */
static void refuse_doubts(const Reading *reading, Logic *logic, size_t first) {
  for (size_t i = first; !logic->findings.bounded && i < reading->sets.count; i++)
    if (!truth_is_exact(logic, reading->sets.items[i].moves))
      logic_refuse(logic,
                   "may divide by 0, read past the end of a list, or take the bits of a negative number");
}

static void read_rules(Reading *reading, Logic *logic) {
  const Program *program = reading->program;
  for (size_t i = 0; i < program->goals.count; i++) read_goal(reading, logic, program->goals.items[i]);
  const Automaton *going = automaton_without(logic->automata, reading->inside, reading->decided);
  for (size_t i = 0; i < program->ends.count; i++)
    going =
        automaton_without(logic->automata, going,
                          exact(logic, logic_truth(logic, program->ends.items[i]), program->ends.items[i]));
  for (size_t i = 0; i < program->moves.count && context_ok(logic->context); i++) {
    const MoveRule *rule = &program->moves.items[i];
    const Findings before = logic->findings;
    const size_t first = reading->sets.count;
    logic->findings.place = NULL;
    logic_each_way(logic, rule->clauses, (Way){truth_exactly(going), 0}, add_set,
                   &(RuleReader){reading, rule});
    refuse_doubts(reading, logic, first);
    const bool is_blamed = !context_ok(logic->context) || (logic->findings.bounded && !before.bounded);
    if (!is_blamed || !logic->findings.place) logic->findings.place = is_blamed ? rule->source : before.place;
  }
}

bool reading_make(Reading *reading) {
  Context *context = reading->automata.context;
  Machine machine;
  Logic logic = {0};
  reading->inside = region_inside(&reading->automata, &reading->region);
  reading->decided = reading->won = &NOTHING;
  if (!context_ok(context)) return false;
  if (reading_logic(reading, &reading->automata, &machine, &logic)) read_rules(reading, &logic);
  machine_end(&machine);
  reading->findings = logic.findings;
  const bool is_refused = context->fault == FAULT_PROOF;
  if (!context_ok(context) && (is_refused || !context_ran_out(context))) {
    char place[PLACE_SIZE];
    context_explain(context, is_refused ? " " : " fails: ");
    context_explain(context, program_place(reading->program, logic.findings.place, place));
    context->fault = FAULT_PROOF;
  }
  return context_ok(context);
}

void reading_free(Reading *reading) {
  VECTOR_FREE(reading->automata.context, &reading->sets);
  automata_free(&reading->automata);
}
