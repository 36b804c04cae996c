/* What text compiles to. */
#ifndef SYNTAX_H
#define SYNTAX_H

#include "expression.h"

typedef enum {
  OP_CONSTANT,
  OP_SLOT,
  OP_NEGATE,
  OP_NOT,
  OP_IF,
  OP_IN,
  OP_CALL,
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

/* Every binary operator makes a chain: `left`, and then steps from `right` on, each of which combines the
 * result so far with its own `left`. So a long sum is a loop, and only nesting uses the C stack. */
typedef struct Node {
  Operation operation;
  int64_t number;           /* A constant, or a slot. */
  const struct Node *left;  /* The operand, the condition, or the first argument. */
  const struct Node *right; /* The first step, or the `then` branch. */
  const struct Node *next;  /* The next step, the next argument, or for a `then` branch its `else`. */
  const Function *function;
  const Set *set;
} Node;

typedef enum {
  ITEM_ONE,
  ITEM_RANGE,
  ITEM_SQUARES,
  ITEM_FIBONACCI,
  ITEM_PRIMES,
  ITEM_POWERS,
  ITEM_DIVISORS
} ItemKind;

/* A set is a list of items. */
typedef struct Item {
  ItemKind kind;
  const Node *argument; /* The member, the start of the range, the base, or the number divided. */
  const Node *bound;    /* No member is greater; NULL for none. */
  const struct Item *next;
} Item;

/* Ended by a NULL name. */
extern const Function FUNCTIONS[];

int64_t overflow(Context *context);
int64_t raise_to(int64_t base, int64_t exponent, Context *context);

#endif
