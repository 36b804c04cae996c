/* What text compiles to. */
#ifndef SYNTAX_H
#define SYNTAX_H

#include "base/arithmetic.h"
#include "base/platform.h"
#include "expr/expression.h"

typedef enum {
  OP_CONSTANT,
  OP_SLOT,
  OP_NEGATE,
  OP_NOT,
  OP_IF,
  OP_IN,
  OP_CALL,
  OP_FOLD, /* A function of numbers, over a list. */
  OP_LIST_CALL,
  OP_SHORTHAND,
  OP_ITEM,
  OP_CELL,
  OP_MEMBERS, /* A set as a list. */
  OP_COLLECT, /* [E for ...] */
  OP_ANY,     /* any or all of the same, which stops early. */
  OP_ALL,
  OP_JOIN,
  OP_SAME,
  OP_CHAIN,
  /* The steps of a chain. */
  OP_IFF,
  OP_IMPLIES,
  OP_OR,
  OP_AND,
  OP_EQUAL,
  OP_UNEQUAL,
  OP_LESS,
  OP_AT_MOST,
  OP_GREATER,
  OP_AT_LEAST,
  OP_XOR,
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_MOD,
  OP_POWER
} Operation;

/* A function of one or two numbers. One that `folds` takes more, as min(a, b, c) is min(min(a, b), c). */
typedef struct {
  const char *name, *usage;
  size_t arity;
  bool folds;
  int64_t (*apply)(int64_t x, int64_t y, Context *context);
} Function;

/* A function that takes or gives a list. Each letter of `takes` is an argument: n a number, l a list, g a
 * grid, and c either. A last + repeats the one before. */
typedef struct {
  const char *name, *usage, *takes;
  Type gives;
  int64_t (*apply)(Position arguments, Machine *machine);
} ListFunction;

/* Runs through lists, as a set does through numbers. `next` makes the first where it is given no `list`.
 * It gives NULL after the last. */
typedef struct {
  const char *name;
  Type takes;
  int64_t *(*next)(int64_t argument, int64_t *list, Machine *machine);
} Generator;

/* `for NAME in SET`, or without a name `if EXPRESSION`. */
typedef struct Clause {
  const char *name;
  int64_t slot;
  const Set *set;
  const Generator *generator;
  const struct Node *expression; /* The condition, or the generator's argument. */
  const struct Clause *next;
} Clause;

enum { MOST_ARGUMENTS = 12 };

/* A shorthand as compiled for arguments of certain types. One without arguments is worked out at most once
 * for a machine: its first slot says whether it has been, and the next holds the value. */
typedef struct Body {
  const struct Shorthand *shorthand;
  Type types[MOST_ARGUMENTS];
  int64_t slot;
  const struct Node *node;
  size_t depth, chains;
  bool varies;
  const struct Body *next;
} Body;

typedef struct Shorthand {
  const char *name, *text;
  const char *arguments[MOST_ARGUMENTS];
  size_t count;
  size_t sees; /* How many symbols came before it. */
  const Body *bodies;
} Shorthand;

/* Every binary operator makes a chain: `left`, and then steps from `right` on, each of which combines the
 * result so far with its own `left`. So a long sum is a loop, and only nesting uses the C stack. */
typedef struct Node {
  Operation operation;
  Type type;
  int64_t number;           /* A constant, a slot, or how many arguments there are. */
  const struct Node *left;  /* The operand, the condition, or the first argument. */
  const struct Node *right; /* The first step, or the `then` branch. */
  const struct Node *next;  /* The next step, the next argument, or for a `then` branch its `else`. */
  union {
    const Function *function;
    const ListFunction *list_function;
    const Body *body;
    const Set *set;
    const Clause *clauses;
    int64_t offset; /* Of a chain that only adds this to a slot, as n - 1 does. Otherwise 0. */
  };
  const char *source;
} Node;

typedef enum {
  ITEM_ONE,
  ITEM_RANGE,
  ITEM_LIST,
  ITEM_SQUARES,
  ITEM_FIBONACCI,
  ITEM_PRIMES,
  ITEM_POWERS,
  ITEM_DIVISORS
} ItemKind;

/* A set is a list of items. */
typedef struct Item {
  ItemKind kind;
  const Node *argument; /* The member, the start of the range, the list, the base, or the number divided. */
  const Node *bound;    /* No member is greater; NULL for none. */
  const struct Item *next;
} Item;

/* Each is ended by a NULL name. */
extern const Function FUNCTIONS[];
extern const ListFunction LIST_FUNCTIONS[];
extern const Generator GENERATORS[];

/* One step of a chain. */
int64_t operate(Operation operation, int64_t x, int64_t y, Context *context);
int64_t overflow(Context *context);
int64_t raise_to(int64_t base, int64_t exponent, Context *context);

/* A list lasts until the scope's `passing` pool goes back. After a fault it may be empty, but is safe. */
int64_t run_node(const Node *node, Machine *machine);

/* Most operands are leaves, or lie a constant away from one, and need no call. An overflow takes the long
 * way. */
static inline int64_t run_operand(const Node *node, Machine *machine) {
  int64_t sum = 0;
  if (node->operation == OP_SLOT) return machine->slots[node->number];
  if (node->operation == OP_CONSTANT) return node->number;
  return node->operation == OP_CHAIN && node->offset &&
                 checked_add(machine->slots[node->left->number], node->offset, &sum)
             ? sum
             : run_node(node, machine);
}

/* Calls the body for each binding of the clauses, until it says stop. False if it was stopped. */
bool each_binding(const Clause *clauses, Machine *machine, bool (*body)(void *user), void *user);

int64_t run_loop(const Node *node, Machine *machine);
int64_t run_members(const Set *set, Machine *machine);

/* Notes a binding that was in force at a fault. */
void note_binding(Machine *machine, const char *name, Type type, int64_t value);

int64_t empty_list(void);

/* The header is filled in. NULL after a fault. */
int64_t *new_list(Machine *machine, size_t length, int64_t columns);

/* Where the item or cell lies, or NULL if there is none. */
static inline const int64_t *item_at(const int64_t *list, int64_t index) {
  return (uint64_t)index - 1 < (uint64_t)list[LIST_LENGTH] ? list + LIST_HEADER + index - 1 : NULL;
}

static inline const int64_t *cell_at(const int64_t *grid, int64_t row, int64_t column) {
  const int64_t length = grid[LIST_LENGTH], columns = grid[LIST_COLUMNS];
  if ((uint64_t)column - 1 >= (uint64_t)columns || (uint64_t)row - 1 >= (uint64_t)length ||
      row * columns > length)
    return NULL;
  return grid + LIST_HEADER + length - row * columns + column - 1;
}

int64_t no_such_item(Context *context, const int64_t *list, int64_t index);

#endif
