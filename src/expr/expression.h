/* The expression language: exact 64-bit integers, sets and ranges. Text is compiled once, against a scope
 * of names, and then evaluated for any values of them. */
#ifndef EXPRESSION_H
#define EXPRESSION_H

#include "table.h"
#include "text.h"

enum { DEEPEST_EXPRESSION = 100 };

typedef struct Node Expression;
typedef struct Item Set;

typedef struct {
  const char *name;
  size_t slot;         /* Where the machine keeps its value. */
  const char *refusal; /* Why the name may not be used, or NULL. */
  bool used;
} Symbol;

/* Owns all that is compiled against it. All zeros but `context` is an empty one. */
typedef struct {
  Context *context;
  Arena arena;
  VECTOR(Symbol) symbols;
  Table by_name;
  Words key;
  size_t uses;        /* How often any name has been used. */
  bool guards_powers; /* Refuses a^b for two names, which programmers write for XOR. */
} Scope;

/* The name hides an earlier one, and must outlive the scope. Symbols move when another is defined. */
Symbol *scope_define(Scope *scope, const char *name, size_t slot);
Symbol *scope_find(Scope *scope, const char *name, size_t length);
void scope_free(Scope *scope);

/* Whether the text is one word that could name a variable. */
bool is_free_name(const char *text);

/* One number, `from..to`, or `from..`. */
typedef struct {
  const Expression *from, *to;
  bool is_range;
} Range;

/* These leave a fault in the scope's context where the text is wrong. */
const Expression *compile_expression(Scope *scope, const char *text);
const Set *compile_set(Scope *scope, const char *text);
Range compile_range(Scope *scope, const char *text);
const Expression *compile_constant(Scope *scope, int64_t number);

typedef struct {
  Context *context;
  int64_t *slots;
} Machine;

/* After a fault, such as an overflow, the result means nothing. */
int64_t evaluate(const Expression *expression, Machine *machine);

/* Appends the text with each name of the scope replaced by its value. */
void substitute(Scope *scope, const char *text, const int64_t *slots, Text *result);

bool set_contains(const Set *set, Machine *machine, int64_t number);

/* Is given the members from..to, and says whether to go on. */
typedef bool RunVisitor(int64_t from, int64_t to, void *user);

/* Visits the members within least..most in the order written, with any repeats. False if it was stopped. */
bool set_each(const Set *set, Machine *machine, int64_t least, int64_t most, RunVisitor *visit, void *user);

#endif
