/* Writes the parts of a question as a batch file. The words are the question, and its --depth. */
#include "question/tasks/parting.h"

solve_status run_split(solve_solver *solver, const Strings *words) {
  Parting parting;
  if (parting_begin(&parting, solver, words, NULL) && question_has(&parting.question, OPTION_WINNER))
    context_fail(&solver->context, FAULT_INPUT, "split prints a batch file; give --winner to join");
  if (context_ok(&solver->context) && parting_grow(&parting)) parting_send_heading(&parting);
  for (size_t i = 0; i < parting.forks.count && context_ok(&solver->context); i++)
    if (parting.forks.items[i].label) parting_send_part(&parting, &parting.forks.items[i]);
  return parting_end(&parting);
}
