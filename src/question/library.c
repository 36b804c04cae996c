/* The functions of solve.h that are not the solver's own. */
#include "question/solver.h"

#include <string.h>

const char *solve_version(void) { return SOLVE_VERSION; }

const char *solve_message(const solve_solver *solver) { return solver->context.message; }

solve_status solve_add_game(solve_solver *solver, const solve_game *game) {
  solver_reset(solver);
  catalogue_add(&solver->catalogue, game);
  return solver_status(solver);
}

typedef struct {
  Reporter reporter;
  solve_listener *listener;
  void *user;
} Relay;

static void relay_answer(Reporter *self, const Answer *answer) {
  const Relay *relay = (const Relay *)self;
  if (relay->listener) relay->listener(answer, relay->user);
}

static void relay_nothing(Reporter *self, const Conclusion *conclusion) {
  (void)self;
  (void)conclusion;
}

static bool can_be_relayed(const Question *question) {
  static const OptionId PRINTED[] = {OPTION_EXPLAIN, OPTION_SVG, OPTION_TOTAL};
  for (size_t i = 0; i < COUNT_OF(PRINTED); i++)
    if (question_has(question, PRINTED[i]))
      return context_fail(question->scope.context, FAULT_INPUT,
                          "only the command shows the result of --%s; leave it out",
                          OPTIONS[PRINTED[i]].name);
  return true;
}

solve_status solve_ask(solve_solver *solver, const char *question, solve_listener *listener, void *user) {
  Relay relay = {{relay_answer, relay_nothing, .shows_extras = true}, listener, user};
  Line line = {0};
  Question asked;
  solver_reset(solver);
  line_split(&solver->catalogue, question, &line);
  question_init(&asked, &solver->catalogue, line.label);
  const solve_status status = solver_prepare(solver, &asked, &line.words) && can_be_relayed(&asked)
                                  ? solver_answer(solver, &asked, &relay.reporter)
                                  : solver_status(solver);
  question_free(&asked);
  line_free(&solver->context, &line);
  return status;
}

solve_winner solve_answer_winner(const solve_answer *answer) { return answer->winner; }

bool solve_answer_number(const solve_answer *answer, const char *name, int64_t *number) {
  for (size_t i = 0; i < answer->question->variables.count; i++) {
    const char *own = answer->question->variables.items[i].name;
    if (!own || strcmp(own, name) != 0) continue;
    *number = answer->slots[i];
    return true;
  }
  if (answer->has_value && !strcmp(name, "value"))
    *number = (int64_t)answer->value;
  else if (answer->has_remoteness && !strcmp(name, "remoteness"))
    *number = (int64_t)answer->remoteness;
  else if (answer->winner && answer->traits.has_score && !strcmp(name, "score"))
    *number = answer->score;
  else if (answer->deals > 0 && !strcmp(name, "deals"))
    *number = answer->deals;
  else if (answer->deals && !strcmp(name, "first_wins"))
    *number = (int64_t)answer->first_wins;
  else
    return false;
  return true;
}

const char *solve_answer_move(const solve_answer *answer, size_t index) {
  return index < answer->moves.moves.count ? answer->moves.moves.items[index].name : NULL;
}
