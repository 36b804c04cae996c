/* "I always leave a position where this holds." The test is compiled as if it stood in the rules. */
#include "reason/strategy/strategy.h"

static bool holds(const Strategy *self, Position position) {
  Program *program = self->instance->data;
  Machine machine;
  if (!program_begin(program, &machine)) return false;
  program_load(program, position, machine.slots);
  const bool result = evaluate(self->test, &machine);
  machine_end(&machine);
  if (!context_ok(self->context) && !context_ran_out(self->context)) {
    Context spare;
    Text text = {0};
    context_init(&spare);
    write_position(&spare, self->instance, position, &text);
    context_locate(self->context, "--keep, in the position %.300s: ", text_string(&text));
    VECTOR_FREE(&spare, &text);
  }
  return result && context_ok(self->context);
}

static Instance *as_rule_file(Catalogue *catalogue, const Sum *sum) {
  Instance *instance = sum->terms.items[0].instance;
  Text text = {0};
  Sink sink = {.says = &text};
  if (instance->declared.count) return sum->parts.count == 1 ? instance : NULL;
  if (instance->game->theory.write_rules)
    instance->game->theory.write_rules(sum->parts.count, sink_point(&sink, sum->context, instance, NULL));
  instance = text.count && context_ok(sum->context)
                 ? rules_of_text(catalogue, instance->game->base.name, text.items)
                 : NULL;
  VECTOR_FREE(sum->context, &text);
  return instance;
}

static const Expression *compile_test(Program *program, const char *text) {
  Scope *scope = &program->scope;
  Symbol *turn = &scope->symbols.items[TURN_SLOT];
  if (!program->has_turn) turn->refusal = "these rules make no use of the turn; leave it out";
  const Expression *test = compile_expression(scope, text);
  scope->symbols.items[TURN_SLOT].refusal = NULL;
  scope->culprit = NULL;
  if (!test) context_locate(scope->context, "--keep '%.*s': ", QUOTED, text);
  return test;
}

bool keeping_open(Keeping *keeping, Catalogue *catalogue, const Sum *sum, const char *test, bool misere) {
  Context *context = sum->context;
  Instance *instance = sum->terms.count == 1 ? as_rule_file(catalogue, sum) : NULL;
  if (!instance)
    return context_fail(context, FAULT_INPUT,
                        "--keep is for one position of a rule file, or for up to 26 piles, wythoff or "
                        "euclid; for place and cram use --mirror");
  if (traits_of(&instance->structure)->has_score)
    return context_fail(context, FAULT_INPUT, "--keep cannot follow a game with a score; leave it out");
  keeping->strategy =
      (Strategy){context, instance, misere, holds, .test = compile_test(instance->data, test)};
  return context_ok(context);
}

void keeping_close(Keeping *keeping) {
  Context *context = keeping->strategy.context;
  if (!context) return;
  VECTOR_FREE(context, &keeping->start);
  table_free(context, &keeping->won);
  if (keeping->reading.automata.context) reading_free(&keeping->reading);
  VECTOR_FREE(context, &keeping->beaten[0]);
  VECTOR_FREE(context, &keeping->beaten[1]);
  *keeping = (Keeping){0};
}

solve_winner keeping_start(Keeping *keeping, const Sum *sum) {
  keeping->start.count = 0;
  for (size_t i = 0; i < sum->parts.count; i++)
    words_append(sum->context, &keeping->start, parts_at(&sum->parts, i));
  return context_ok(sum->context) && holds(&keeping->strategy, words_view(&keeping->start)) ? SOLVE_SECOND
                                                                                            : SOLVE_FIRST;
}
