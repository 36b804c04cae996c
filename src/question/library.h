/* The inside of a solve_solver, and the tasks that it runs. */
#ifndef LIBRARY_H
#define LIBRARY_H

#include "question/report/report.h"

/* The batch file that is being read. */
typedef struct {
  const char *name; /* NULL outside a batch. */
  Strings defaults;
  size_t line; /* 0 between lines. */
} Batch;

struct solve_solver {
  Context context;
  Context spare; /* For reports, which are made even when time or memory has run out. */
  Catalogue catalogue;
  Engine *engine;
  size_t cores;
  atomic_int is_cancelled;
  solve_client client;

  /* For the call in hand. */
  solve_listener *listener;
  void *user;
  bool is_listening; /* It is solve_ask, where every answer has room for its extras. */
  Batch batch;
  Report heading, report, progress;
  double start; /* Of the question in hand. */
};

/* Clears the last fault and lifts all limits, ready for a question to be read. */
void library_reset(solve_solver *solver);

/* Starts the clock, and sets the budget. It may forget what was memoized. */
void library_limit(solve_solver *solver, const Options *options);

/* An empty question, but for a batch's defaults. */
void library_begin(solve_solver *solver, Question *question, const char *label);

/* Reads the words, and compiles them. From there on, the question's own time and memory hold. */
bool library_prepare(solve_solver *solver, Question *question, const Strings *words);

/* Every task sends a report of its question first, though that could not be read. The words are for that
 * case. */
void library_announce(solve_solver *solver, const Question *question, const Strings *words);

/* Sends a note for each file of the sum that may have been meant otherwise. */
void library_send_doubts(solve_solver *solver, const Question *question, const Sum *sum);

/* Sends `report`, unless there was no memory for it. */
void library_send(solve_solver *solver);

/* Sends any error, and the end. Frees the question. A fault of input takes a status that is given
 * in place of SOLVE_BAD_INPUT. */
solve_status library_finish(solve_solver *solver, Question *question, solve_status status);

/* Answers one question, which may have met a fault already. The hint is added to a message about its words.
 */
solve_status library_answer(solve_solver *solver, const char *label, const Strings *words, const char *hint);

/* Sends the answers and the conclusions. The result says whether a claim is false. */
bool answer_rows(solve_solver *solver, Question *question);

/* The tasks of solve_run, each in a file of tasks/. */
solve_status run_batch(solve_solver *solver, const Strings *words);
solve_status run_split(solve_solver *solver, const Strings *words);
solve_status run_join(solve_solver *solver, const Strings *words);
solve_status run_verify(solve_solver *solver, const Strings *words);
solve_status run_list(solve_solver *solver, const Strings *words);
solve_status run_position(solve_solver *solver, const Strings *words);
solve_status run_choose(solve_solver *solver, const Strings *words);

#endif
