/* A set of moves in the words of its rule, with the constants of its unrolled loops filled in. */
#include "reason/digits/solution.h"

#include <ctype.h>
#include <string.h>

/* Gives the name of the last loop that was not unrolled. */
static const char *bind_loops(const MoveSet *set, Logic *logic) {
  const char *open = NULL;
  size_t loop = 0;
  for (const Clause *clause = set->rule->clauses; clause; clause = clause->next) {
    if (!clause->name) continue;
    const bool is_unrolled = set->unrolled >> loop & 1;
    logic_bind(logic, clause->slot,
               is_unrolled ? term_constant(logic, set->constants[loop]) : term_track(logic, VALUE_TRACK));
    open = is_unrolled ? open : clause->name;
    loop++;
  }
  return open;
}

static bool say_constant(const Solution *self, const MoveSet *set, const char *word, size_t length) {
  size_t loop = 0;
  for (const Clause *clause = set ? set->rule->clauses : NULL; clause;
       loop += clause->name != NULL, clause = clause->next)
    if (clause->name && set->unrolled >> loop & 1 && text_equals(word, length, clause->name)) {
      SAY(self, set->constants[loop] < 0 ? "(%" PRId64 ")" : "%" PRId64, set->constants[loop]);
      return true;
    }
  return false;
}

/* On one line. Without a set, no name is replaced. */
static void say_source(const Solution *self, const MoveSet *set, const char *source, int length) {
  for (const char *end = source + length, *next = source; source < end; source = next) {
    const bool is_space = isspace((unsigned char)*source);
    while (next < end && (is_space ? isspace((unsigned char)*next)
                                   : isalnum((unsigned char)*next) || *next == '_' || *next & 0x80))
      next++;
    next += next == source;
    if (is_space)
      SAY(self, " ");
    else if (!say_constant(self, set, source, (size_t)(next - source)))
      SAY(self, "%.*s", (int)(next - source), source);
  }
}

static void say_phrases(const Solution *self, const MoveSet *set, Logic *logic) {
  for (const Phrase *phrase = set->rule->says; phrase && context_ok(self->context); phrase = phrase->next) {
    SAY(self, "%.*s", phrase->length, phrase->text);
    if (phrase->node && is_concrete(logic, phrase->node))
      write_value(self->context, self->text, phrase->node->type, run_operand(phrase->node, logic->machine));
    else if (phrase->node)
      say_source(self, set, phrase->text + phrase->length + 1, phrase->node_length);
  }
}

const char *say_move(const Solution *self, const MoveSet *set, bool with_clauses) {
  const MoveRule *rule = set->rule;
  const bool has_brackets = self->reading.program->fields > 1;
  Machine machine;
  Logic logic;
  const char *open =
      reading_logic(&self->reading, self->automata, &machine, &logic) ? bind_loops(set, &logic) : NULL;
  say_phrases(self, set, &logic);
  machine_end(&machine);
  if (!rule->says) {
    SAY(self, "move to %s", has_brackets ? "(" : "");
    say_source(self, set, rule->source, rule->length);
    SAY(self, "%s", has_brackets ? ")" : "");
  }
  if (!with_clauses || !open || !self->reading.program->scope.is_file) return open;
  SAY(self, ",");
  say_source(self, NULL, rule->source + rule->length, rule->whole_length - rule->length);
  return open;
}
