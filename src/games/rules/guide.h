/* Finding some moves of a position that has too many to list. Automata say which bindings of a long loop may
 * lead to a wanted move. The machine then makes those moves as it makes any, so none is illegal. */
#ifndef GUIDE_H
#define GUIDE_H

#include "games/rules/program.h"
#include "shapes/logic/logic.h"

struct Guide {
  int64_t numeration, modulus;
  /* Is given the fields of each part that a move leaves, end to end. */
  Truth (*wants)(Logic *logic, const Quantity *fields, size_t parts, const void *user);
  const void *user;
};

/* As each_binding, for a rule's clauses. It may leave out bindings that the guide does not want. */
bool each_guided_binding(const Program *program, const MoveRule *rule, const Guide *guide, Machine *machine,
                         bool (*body)(void *user), void *user);

/* Translates the fields of each part, and gives how many parts there are. The guard loses what is not legal.
 */
size_t rule_results(const Program *program, const MoveRule *rule, Logic *logic, Quantity *fields,
                    Truth *guard);

/* The hooks `leave` and `seek`. */
bool rules_leave(Position from, int64_t smaller, int64_t larger, Sink *sink);
void rules_seek(Position from, size_t before, size_t after, const char *move, Sink *sink);

#endif
