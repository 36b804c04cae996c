/* Finds the steps of a certificate, with the engine as its guide. */
#ifndef PROOF_H
#define PROOF_H

#include "check/certificate.h"
#include "engine/engine.h"

typedef enum { GOAL_NEW, GOAL_OPEN, GOAL_DONE } GoalState;

typedef struct {
  StepKind kind;
  int64_t number;
  size_t subject;
  GoalState progress;
  const char *move, *says;
  size_t left, pairs; /* The subject that the move leaves, and the pairs of equal parts beside it. */
} Goal;

/* Of the moves that leave the same, the one with the fewest pairs of equal parts beside that. */
typedef struct {
  size_t left;
  int64_t gain;
  bool again;
  const char *name, *says;
  size_t pairs;
  double cost;
  Facts facts;
} Choice;

typedef struct {
  Engine *engine;
  Query query;
  Context *context;
  Reducer reducer;
  Parts subjects;
  Table by_words, by_goal;
  VECTOR(Goal) goals;
  VECTOR(size_t) stack, order; /* Each goal comes after all that it cites. */
  VECTOR(Choice) choices;
  Arena arena, names;
  Claim claim;
  Choice opening; /* The claim's move. */
} Proof;

void proof_init(Proof *proof, Engine *engine, Sum *root, Query query);
void proof_free(Proof *proof);

/* Proves who wins the root, or its value or score. A fault of FAULT_PROOF says that it cannot. */
bool prove_position(Proof *proof, solve_winner winner, const uint64_t *value);

/* For a prover's `certify`: these prove the value of one part, and add a step that a lemma will check. */
bool prove_value(Proof *proof, Instance *owner, Position part);
void proof_state(Proof *proof, StepKind kind, Instance *owner, Position part);

/* Appends the claim and the steps. */
void proof_write(const Proof *proof, Text *text);

/* For those who read a proof. */
static inline Position proof_subject(const Proof *proof, size_t index) {
  return parts_at(&proof->subjects, index);
}
size_t proof_intern(Proof *proof, Position subject);
void proof_list_choices(Proof *proof, Sum *sum);

/* NULL if there is none. The number of a value is ignored. */
const Goal *proof_goal(const Proof *proof, size_t subject, StepKind kind, int64_t number);

/* The subjects of the parts of a subject. */
bool proof_parts(Proof *proof, size_t subject, Words *parts);

/* explain.c: arguments in words. A line that begins with a space is part of a picture or a table. */

/* Tells a proof in full, as a strategy. */
void tell_proof(Proof *proof, Text *text);

/* Appends how the games of the sum are read, where they have a reading. */
void tell_readings(const Sum *sum, Text *text);

/* Appends the values of the parts and their XOR, for a sum in normal play whose parts have known values. */
void tell_values(Engine *engine, const Sum *sum, Method method, Text *text);

/* What is known without search of the value of some parts of a sum, in normal play. */
Result known_value(Engine *engine, const Sum *sum, Method method, size_t first, size_t count);

/* The lines that tell_proof would take, nearly. */
size_t proof_length(Proof *proof, size_t most);

#endif
