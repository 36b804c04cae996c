/* The expression language: exact 64-bit integers, lists, grids, sets and ranges. Text is compiled once,
 * against a scope of names and with its types checked, and then evaluated for any values of them. */
#ifndef EXPRESSION_H
#define EXPRESSION_H

#include "base/pool.h"
#include "base/table.h"
#include "base/text.h"

/* The most that a question may list. */
enum { MOST_NUMBERS = 1000000 };

/* These bound the C stack. The second counts chains of operators, of which a level may hold several. */
enum { DEEPEST_EXPRESSION = 100, TALLEST_EXPRESSION = 300 };

typedef struct Node Expression;
typedef struct Item Set;

/* TYPE_ANY is that of a shorthand's argument, until a call shows what it is. */
typedef enum { TYPE_NUMBER, TYPE_LIST, TYPE_GRID, TYPE_ANY } Type;

/* A list or a grid is this header and then its items, a grid's from the top row down. A list has 0 columns.
 * As a value it is the address of these words. */
enum { LIST_LENGTH, LIST_COLUMNS, LIST_HEADER };

typedef union {
  int64_t value;
  const int64_t *list;
} Handle;

static inline const int64_t *list_of(int64_t value) { return (Handle){.value = value}.list; }
static inline int64_t list_value(const int64_t *list) {
  Handle handle = {0};
  handle.list = list;
  return handle.value;
}
static inline Position list_items(int64_t value) {
  return (Position){list_of(value) + LIST_HEADER, (size_t)list_of(value)[LIST_LENGTH]};
}

/* Appends a value as one word: 7, [1,4] or 120/010. */
void write_value(Context *context, Text *text, Type type, int64_t value);

typedef struct {
  const char *name;
  int64_t slot; /* Where the machine keeps its value. Those of loops and shorthands are negative. */
  Type type;
  struct Shorthand *shorthand;
  const char *refusal; /* Why the name may not be used, or NULL. */
  bool used, varies;
  size_t hidden; /* The symbol of the same name before it, plus 1. */
} Symbol;

/* Owns all that is compiled against it. All zeros but `context` is an empty one. */
typedef struct {
  Context *context;
  Arena arena;
  VECTOR(Symbol) symbols;
  size_t gap_from, gap_to; /* These symbols are out of sight, while a shorthand is compiled for a call. */
  Table by_name;
  Words key;
  size_t locals;       /* How many negative slots there are. */
  size_t uses;         /* How often any name has been used, other than in its own loop. */
  size_t varying_uses; /* The same for names that vary. */
  size_t open_chains;  /* How many chains of operators lie round the place that is being parsed. */
  size_t tallest;      /* The most that lie round any place of the expression in hand. */
  bool guards_powers;  /* Refuses a^b for two names, which programmers write for XOR. */
  bool is_file;        /* Changes the advice in messages. */
  const char *culprit; /* Where in the text a fault lies, if that is known. */

  /* Room for machines. One may run within another. */
  Pool passing, lasting;
  Words pending; /* The items of lists that are being built. */
  Text bindings; /* After a fault: ", i = 3" for each loop and argument round it. */
} Scope;

/* The name hides an earlier one, and must outlive the scope. Symbols move when another is defined. */
Symbol *scope_define(Scope *scope, const char *name, int64_t slot);
Symbol *scope_find(Scope *scope, const char *name, size_t length);

/* Forgets all but the first `count` symbols. */
void scope_leave(Scope *scope, size_t count);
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

/* Whether the expression is just the name of that slot. */
bool is_slot(const Expression *expression, int64_t slot);

typedef struct {
  Context *context;
  Scope *scope;
  int64_t *slots;
  PoolMark passing, lasting;
} Machine;

/* Makes a machine for all that has been compiled so far, with this many slots of zero. Machines of one scope
 * end in the reverse of the order in which they begin. */
bool machine_begin(Machine *machine, Scope *scope, size_t slots);
void machine_end(const Machine *machine);

/* For a number. After a fault, such as an overflow, the result means nothing. */
int64_t evaluate(const Expression *expression, Machine *machine);

/* Appends the text with each name of the scope replaced by its value, but for the letters that are its `own`.
 */
void substitute(Scope *scope, const char *text, const int64_t *slots, const char *own, Text *result);

bool set_contains(const Set *set, Machine *machine, int64_t number);

/* Is given the members from..to, and says whether to go on. */
typedef bool RunVisitor(int64_t from, int64_t to, void *user);

/* Visits the members within least..most in the order written, with any repeats. False if it was stopped. */
bool set_each(const Set *set, Machine *machine, int64_t least, int64_t most, RunVisitor *visit, void *user);

#endif
