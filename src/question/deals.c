/* A question that leaves out the deal is about every deal. Its sum has no part. */
#include "question/answer.h"

static Sink *with_arguments(Sink *sink, const Question *question) {
  sink->arguments = question->summands.items[0].arguments;
  return sink;
}

int64_t count_deals(const Question *question, const Sum *sum) {
  Instance *instance = sum->terms.items[0].instance;
  if (!instance->game->deals.count) return 0;
  return instance->game->deals.count(
      with_arguments(sink_point(&(Sink){0}, sum->context, instance, NULL), question));
}

bool check_deals(const Question *question, const Sum *sum) {
  if (!count_deals(question, sum)) return true;
  static const OptionId FOR_ONE_DEAL[] = {OPTION_MOVE,       OPTION_ALL_MOVES, OPTION_OPTIONS,
                                          OPTION_REMOTENESS, OPTION_GENUS,     OPTION_TEMPERATURE};
  const char *asked = question->options.after.count        ? "after"
                      : question->uses[OUTCOME_REMOTENESS] ? "remoteness"
                                                           : NULL;
  for (size_t i = 0; i < COUNT_OF(FOR_ONE_DEAL); i++)
    if (question_has(question, FOR_ONE_DEAL[i])) asked = OPTIONS[FOR_ONE_DEAL[i]].name;
  const solve_game *game = &question->summands.items[0].game->base;
  return !asked || context_fail(sum->context, FAULT_INPUT,
                                "--%s needs one deal, and this asks about all; give one, as in: solve %s",
                                asked, game->example);
}

typedef struct {
  Answer *answer;
  Sum deal;
} Count;

static bool count_deal(const Move *move, void *user) {
  Count *count = user;
  Answer *answer = count->answer;
  sum_clear(&count->deal);
  if (!sum_add_part(&count->deal, move->owner, parts_at(move->parts, 0))) return false;
  answer->first_wins +=
      engine_solve(answer->engine, &count->deal, query_for(answer->query, WANT_SCORE)).winner == SOLVE_FIRST;
  return context_ok(count->deal.context);
}

Result solve_deals(Answer *answer, int64_t deals) {
  Context *context = answer->sum->context;
  Instance *instance = answer->sum->terms.items[0].instance;
  const Theorem *theorem =
      METHODS[answer->query.method].uses_theory ? instance->game->deals.first_wins_none : NULL;
  Count count = {answer, {.context = context}};
  if (!theorem)
    instance->game->deals.each(with_arguments(
        sink_for_moves(&answer->sum->room, context, instance, count_deal, &count), answer->question));
  sum_free(&count.deal);
  return (Result){answer->first_wins == 0                 ? SOLVE_SECOND
                  : answer->first_wins == (uint64_t)deals ? SOLVE_FIRST
                                                          : SOLVE_WINNER_UNKNOWN,
                  .theorem = theorem};
}
