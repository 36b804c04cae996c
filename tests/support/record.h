/* What the library answers to a question, kept so that it can be held to another answer. */
#ifndef RECORD_H
#define RECORD_H

#include "harness.h"

enum { MOST_RECORDED = 64, LONGEST_MOVE = 128 };

/* A number that was not given is -1. The moves are a sum of hashes of their names, and the form is a hash or
 * 0. */
typedef struct {
  solve_winner winner;
  int64_t value, remoteness, score;
  bool has_all_moves, has_score;
  uint64_t moves, form;
  char move[LONGEST_MOVE], legal[LONGEST_MOVE]; /* The first that wins, and a random one of --options. */
} Row;

typedef struct {
  solve_status status;
  bool wants_all_moves, is_partisan;
  size_t count;
  Row rows[MOST_RECORDED];
} Record;

void record(solve_solver *solver, const char *question, Record *result);

/* Whether it says what the truth says or, where it ran out, some of that and nothing else. */
bool is_faithful(const Record *result, const Record *truth);

/* A hash of the winners and values of any number of rows. */
uint64_t digest_of(const char *question, const char *options, bool may_be_wide);

#endif
