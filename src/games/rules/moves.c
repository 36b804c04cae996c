/* Runs a rule file: the moves of a position, and their names. */
#include "games/rules/guide.h"

#include <string.h>

bool program_begin(Program *program, Machine *machine) {
  if (!machine_begin(machine, &program->scope, program_slots(program))) return false;
  for (size_t i = 0; i < program->constants.count; i++)
    machine->slots[FIRST_FIELD + program->fields + i] = program->constants.items[i];
  return true;
}

void program_load(const Program *program, Position position, int64_t *slots) {
  const int64_t *word = position.words;
  for (size_t i = 0; i < program->fields; i++) {
    const bool is_number = program->instance->declared.items[i].type == TYPE_NUMBER;
    slots[FIRST_FIELD + i] = is_number ? *word : list_value(word);
    word += is_number ? 1 : LIST_HEADER + word[LIST_LENGTH];
  }
  slots[TURN_SLOT] = program->has_turn ? *word : 1;
}

static bool write_heaps(Position heaps, Sink *sink) {
  for (size_t i = 0; i < heaps.length; i++)
    if (heaps.words[i] < 0 || !solve_part(sink, &heaps.words[i], 1)) return false;
  return true;
}

/* The part grows in place, since evaluating never touches the sink. */
bool program_write_part(const Program *program, const PartRule *part, Machine *machine, int64_t turn,
                        Sink *sink) {
  if (part->each) return write_heaps(list_items(run_operand(part->fields, machine)), sink);
  Words *words = &sink->parts->words;
  const size_t start = words->count;
  const bool *is_bag = program->is_bag.items;
  for (const Node *field = part->fields; field; field = field->next, is_bag++) {
    const int64_t value = run_operand(field, machine);
    if (field->type == TYPE_NUMBER) {
      if (value < 0 || !VECTOR_PUSH(sink->context, words, value)) return false;
      continue;
    }
    const size_t length = list_items(value).length;
    if (!words_append(sink->context, words, (Position){list_of(value), LIST_HEADER + length}) ||
        (*is_bag && !numbers_sort(sink->context, words->items + words->count - length, length)))
      return false;
  }
  return (!program->has_turn || VECTOR_PUSH(sink->context, words, turn)) &&
         VECTOR_PUSH(sink->context, sink->parts, (Part){sink->instance, start, words->count - start});
}

/* The move in hand. Its address is the move's detail. */
typedef struct {
  Program *program;
  const MoveRule *rule;
  Machine machine;
  Sink *sink;
  bool is_foreign; /* A fault came from whoever took a move, and is not this position's. */
} Turn;

static bool offer_move(void *user) {
  Turn *turn = user;
  Sink *sink = turn->sink;
  const MoveRule *rule = turn->rule;
  for (const PartRule *part = rule->parts; part; part = part->next)
    if (!program_write_part(turn->program, part, &turn->machine, 3 - turn->machine.slots[TURN_SLOT], sink)) {
      parts_rewind(sink->parts, sink->mark);
      return true;
    }
  if (rule->gain) add_gain(sink->context, 0, run_operand(rule->gain, &turn->machine), &sink->gain);
  if (rule->again) sink->again = run_operand(rule->again, &turn->machine);
  if (sink->again && turn->program->has_turn)
    VECTOR_LAST(&sink->parts->words) = turn->machine.slots[TURN_SLOT];
  const bool was_ok = context_ok(sink->context), going = solve_move(sink, (const int64_t *)turn);
  turn->is_foreign = was_ok && !context_ok(sink->context);
  return going;
}

/* It quotes a short statement, and points to a long one. */
static void say_goal(const Program *program, GoalRule goal, Sink *sink) {
  enum { LONGEST_QUOTED = 40 };
  char place[PLACE_SIZE];
  if (strlen(goal.source) > LONGEST_QUOTED || strchr(goal.source, '\n'))
    solve_says(sink, "%s of the rules says", program_place(program, goal.source, place));
  else
    solve_says(sink, "the rules say '%s %s'", goal.winner ? "winner" : "draw", goal.source);
}

static bool is_over(const Program *program, Machine *machine, Sink *sink) {
  for (size_t i = 0; i < program->goals.count; i++) {
    const GoalRule goal = program->goals.items[i];
    if (!evaluate(goal.condition, machine)) continue;
    const int64_t winner = goal.winner ? evaluate(goal.winner, machine) : 0;
    if (goal.winner && winner != 1 && winner != 2)
      parser_fail(&(Parser){.scope = machine->scope}, goal.winner->source,
                  "the winner comes out as %" PRId64 "; it must be player 1 or 2", winner);
    if (sink->says) say_goal(program, goal, sink);
    sink_end(sink, !goal.winner ? DRAW : winner == machine->slots[TURN_SLOT] ? WIN : LOSS);
    return true;
  }
  for (size_t i = 0; i < program->ends.count; i++)
    if (evaluate(program->ends.items[i], machine)) return true;
  return false;
}

/* Adds to a fault the position and the loops' variables, and then its place in the file. */
static void explain_fault(const Turn *turn, Position position) {
  Program *program = turn->program;
  Context *context = program->scope.context, spare;
  if (context_ran_out(context) || turn->is_foreign) return;
  context_init(&spare);
  Text text = {0};
  write_position(&spare, program->instance, position, &text);
  if (program->has_turn) text_print(&spare, &text, ", turn = %" PRId64, turn->machine.slots[TURN_SLOT]);
  context_locate(context, "in the position %.300s%.600s: ", text_string(&text),
                 text_string(&program->scope.bindings));
  program_locate(program, program->scope.culprit ? program->scope.culprit
                          : turn->rule           ? turn->rule->source
                                                 : NULL);
  VECTOR_FREE(&spare, &text);
}

void program_moves(Program *program, Position position, Sink *sink, const Guide *guide) {
  Turn turn = {.program = program, .sink = sink};
  if (!context_ok(sink->context) || !program_begin(turn.program, &turn.machine)) return;
  program_load(program, position, turn.machine.slots);
  sink->detail = NULL;
  bool going = !is_over(program, &turn.machine, sink);
  for (size_t i = 0; going && i < program->moves.count && context_work(sink->context, 1); i++) {
    turn.rule = &program->moves.items[i];
    if (turn.rule->barred >> solve_to_move(sink) & 1) continue;
    going = guide ? each_guided_binding(program, turn.rule, guide, &turn.machine, offer_move, &turn)
                  : each_binding(turn.rule->clauses, &turn.machine, offer_move, &turn);
  }
  if (sink->instance->structure.kind == GAME_SCORE && !sink->detail) {
    int64_t score = 0;
    if (program->score) add_gain(sink->context, 0, evaluate(program->score, &turn.machine), &score);
    sink_end(sink, turn.machine.slots[TURN_SLOT] == 1 ? score : -score);
  }
  if (!context_ok(sink->context)) explain_fault(&turn, position);
  sink->detail = NULL;
  machine_end(&turn.machine);
}

void rules_moves(Position position, Sink *sink) { program_moves(sink->instance->data, position, sink, NULL); }

void rules_write(const Parts *left, Sink *sink) {
  const Program *program = sink->instance->data;
  if (!VECTOR_RESERVE(sink->context, &sink->scratch, FIRST_FIELD + program->fields)) return;
  for (size_t i = 0; i < left->count; i++) {
    program_load(program, parts_at(left, i), sink->scratch.items);
    for (size_t j = 0; j < program->fields; j++) {
      solve_name(sink, "%s", j ? "," : i ? "|" : "");
      write_value(sink->context, sink->name, program->instance->declared.items[j].type,
                  sink->scratch.items[FIRST_FIELD + j]);
    }
  }
  if (left->count == 0) solve_name(sink, "none");
}

typedef struct {
  const Sink *named;
  bool found;
} TwinSearch;

static bool take_if_twin(const Move *move, void *user) {
  TwinSearch *search = user;
  Position a = parts_at(move->parts, 0), b = parts_at(search->named->parts, 0);
  const size_t turn = ((const Program *)move->owner->data)->has_turn;
  a.length -= turn;
  b.length -= turn;
  search->found =
      (move->gain != search->named->gain || move->again != search->named->again) && !position_compare(a, b);
  return !search->found;
}

/* The position alone would not tell such moves apart, so each gets its gain too, and ! for another move. */
static void name_if_twin(Position from, Sink *sink) {
  MoveRoom room = {0};
  TwinSearch search = {sink, false};
  rules_moves(from, sink_for_moves(&room, sink->context, sink->instance, take_if_twin, &search));
  move_room_free(sink->context, &room);
  if (!search.found) return;
  rules_write(sink->parts, sink);
  solve_name(sink, "@%" PRId64 "%s", sink->gain, sink->again ? "!" : "");
}

void rules_name_move(Position from, const int64_t *detail, Sink *sink) {
  Turn *turn = (Turn *)detail;
  if (turn->program->has_twins) name_if_twin(from, sink);
  if (!sink->says || !context_ok(sink->context)) return;
  for (const Phrase *phrase = turn->rule->says; phrase; phrase = phrase->next) {
    solve_says(sink, "%.*s", phrase->length, phrase->text);
    if (phrase->node)
      write_value(sink->context, sink->says, phrase->node->type, run_operand(phrase->node, &turn->machine));
  }
  if (!context_ok(sink->context)) explain_fault(turn, from);
  if (sink->gain && !turn->rule->says)
    solve_says(sink, "gain %" PRId64 "%s", sink->gain, sink->again ? ", and " : "");
  if (sink->again && !turn->rule->says) solve_says(sink, "move again");
}
