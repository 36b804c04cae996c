/* One hard question in parts: the distinct positions to some depth of play. `split` lists the last of them,
 * and `join` works back from their answers. */
#ifndef PARTING_H
#define PARTING_H

#include "question/library.h"

/* It begins the first line of a split, before the digest of the question's files. */
#define SPLIT_MARK "split-"

typedef struct {
  NamedMove move;
  size_t to;
} ForkBranch;

/* A position that has no branches is a part. */
typedef struct {
  const char *subject; /* As write_subject gives it, with the moves that lead here. */
  size_t depth, parent, way_in;
  size_t first, count; /* Among the branches. */
  size_t label;        /* Of a part, from 1. */
  bool turned;
} Fork;

typedef struct {
  solve_solver *solver;
  Question question;
  Rows rows;
  bool has_rows;
  size_t depth, parts;
  VECTOR(Fork) forks; /* The question's own comes first, and each before those that it leads to. */
  VECTOR(ForkBranch) branches;
  Arena arena;
} Parting;

/* Reads a question with its --depth, and announces it. Its files are found beside `batch`, which may be NULL.
 */
bool parting_begin(Parting *self, solve_solver *solver, const Strings *words, const char *batch);
bool parting_grow(Parting *self);

/* Send the lines of a batch file: its first, and that of one part. */
void parting_send_heading(Parting *self);
void parting_send_part(Parting *self, const Fork *fork);

solve_status parting_end(Parting *self);

#endif
