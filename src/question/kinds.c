/* What each kind of game cannot be asked, and what to ask in its place. */
#include "question/question.h"

static const char *mend_without_values(const Question *question, const Traits *traits) {
  return question->summands.count > 1 ? "it cannot be added to another game, so ask about it alone"
         : question_has(question, OPTION_MISERE) && !traits->has_misere ? "leave out --misere"
         : question_has(question, OPTION_VALUE)                         ? "leave out --value"
         : question_has(question, OPTION_GENUS)                         ? "leave out --genus"
         : question_has(question, OPTION_TEMPERATURE)                   ? "leave out --temperature"
         : question->uses[OUTCOME_VALUE] ? "use first or second in place of value"
         : question->uses[OUTCOME_LEFT] || question->uses[OUTCOME_RIGHT]
             ? "use first or second in place of left and right"
         : question_has(question, OPTION_RIGHT) ? "it has no Left and Right either, so leave out --right"
                                                : NULL;
}

static const char *refusal_of_partisan(const Question *question, const Instance *instance, bool misere) {
  if (misere && instance->structure.is_a_value)
    return "a canonical form says nothing of mis\xC3\xA8re play; leave out --misere, or give the position "
           "itself";
  if (misere && question_has(question, OPTION_VALUE))
    return "a partisan game has a value only in normal play; leave out --value, and see the outcome";
  if (question_has(question, OPTION_GENUS))
    return "only an impartial game has a genus, and this is partisan; leave out --genus";
  if (question->uses[OUTCOME_VALUE])
    return "the value of a partisan game need not be a number; use left, right, first or second in place of "
           "value";
  if (question_has(question, OPTION_KEEP) || question_has(question, OPTION_MIRROR))
    return "--keep and --mirror check strategies where both players have the same moves; leave them out, and "
           "try --explain";
  if (question_has(question, OPTION_CHECKPOINT))
    return "a partisan question keeps no checkpoint; leave out --checkpoint, and see 'solve split'";
  return NULL;
}

bool check_kind(Context *context, const Question *question, const Instance *instance) {
  const Structure *structure = &instance->structure;
  const Traits *traits = traits_of(structure);
  const bool misere =
      question_has(question, OPTION_MISERE) || (structure->misere && !question_has(question, OPTION_NORMAL));
  if (question->uses[OUTCOME_SCORE] && !traits->has_score)
    return context_fail(context, FAULT_INPUT, "this game has no score; use first, second or value");
  if (misere && question->summands.count > 1 && traits->adds && !question_has(question, OPTION_MISERE))
    return context_fail(
        context, FAULT_INPUT,
        "a file of this sum says misere, and that must hold for the whole sum; add --misere, or --normal");
  if (structure->is_vast && (question_has(question, OPTION_MISERE) || question_has(question, OPTION_GENUS) ||
                             !METHODS[question->options.method].uses_theory))
    return context_fail(context, FAULT_LIMIT,
                        "the board is past the limit of 65,536 cells for a search; use a smaller one");
  if (!traits->adds) {
    const char *mend = mend_without_values(question, traits);
    return !mend || context_fail(context, FAULT_INPUT, "%s has no nim value, as %s; %s",
                                 instance->declared.count ? "this game" : instance->game->base.name,
                                 structure->why_no_value, mend);
  }
  if (misere && question_has(question, OPTION_TEMPERATURE))
    return context_fail(
        context, FAULT_INPUT,
        "a game has a temperature only in normal play; leave out --temperature, or ask with --normal");
  const char *refusal = traits->has_sides ? refusal_of_partisan(question, instance, misere) : NULL;
  return !refusal || context_fail(context, FAULT_INPUT, "%s", refusal);
}
