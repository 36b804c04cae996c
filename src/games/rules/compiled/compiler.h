/* The compiler runs the rules on a position whose numbers are unknown. What it can work out, it does; for the
 * rest it leaves instructions. So givens are folded in, loops unrolled and shorthands inlined by one
 * mechanism. */
#ifndef COMPILER_H
#define COMPILER_H

#include "games/rules/compiled/code.h"

typedef enum {
  IS_CONSTANT,
  IS_REGISTER, /* A number, or a list whose length is unknown. */
  IS_VECTOR,   /* A list of `b` values from `a` on, among the compiler's items. Each is a constant or a
                  register. */
  IS_TEST      /* An instruction that cannot fail, and has not been written yet. */
} Knowledge;

typedef struct {
  uint8_t is, opcode;
  bool flips;
  Register a, b, address; /* The last is 0, unless a vector lies in memory already. */
  int64_t number;         /* A constant, or the columns of a vector. */
} Value;

/* A shorthand without arguments, as a subroutine. */
typedef struct {
  const Body *body;
  size_t entry; /* 0 where it needs no code. */
  Register mark;
  Value value;
} Subroutine;

typedef struct {
  Program *program;
  Context *context, scratch; /* The second takes the faults of constants. */
  Code *code;
  Compilation result;
  size_t fuel, depth;
  size_t landing;  /* No forward jump lands after this place. */
  size_t branches; /* How many clauses round this place are decided only as the code runs. */
  Value *slots;
  VECTOR(Value) items;
  VECTOR(Mask) masks; /* Of tests that have not been written. */
  VECTOR(Subroutine) subroutines;
  Words addresses; /* Pairs: a register, and the one whose address it is to hold. */
  Words cell_of;   /* For each word of the position, its place among the packed cells, or -1. */
  Table constants;
  bool has_packed;
} Compiler;

/* values.c */

/* After a failure every value is harmless, and means nothing. */
static inline bool is_compiling(const Compiler *self) { return !self->result && context_ok(self->context); }
bool burn(Compiler *self, size_t fuel);
Value give_up(Compiler *self);

static inline Value constant(int64_t number) { return (Value){IS_CONSTANT, .number = number}; }
static inline Value in_register(Register where) { return (Value){IS_REGISTER, .a = where}; }
static inline Value item_of(const Compiler *self, Value vector, size_t index) {
  return self->items.items[vector.a + index];
}

Register new_registers(Compiler *self, size_t count);
Register address_of(Compiler *self, Register first);
Register register_of(Compiler *self, Value value);

/* A number as a constant or a register. */
Value settled(Compiler *self, Value value);

/* Lists the registers of some values that are settled, and gives where. */
Register list_registers(Compiler *self, const Value *values, size_t count);

/* The items from `first` on. */
Value vector_from(const Compiler *self, size_t first, int64_t columns);
void add_item(Compiler *self, Value item);

void emit(Compiler *self, Instruction instruction);

/* Gives the register that the instruction fills. */
Value emit_value(Compiler *self, Opcode opcode, Value a, Value b);

/* For a fault that is certain, if this place is reached. */
Value emit_bail(Compiler *self, Type type);

/* These leave one step to the tree: a node whose operands are registers. */
const Node *operand_node(Compiler *self, Value value, const Node *next);
const Node *step_node(Compiler *self, Operation operation, Value value);
Value delegate(Compiler *self, Node node);

static inline size_t here(const Compiler *self) { return self->code->instructions.count; }
void take_back(Compiler *self, size_t place);

/* Jumps to a place that is still to come. Each holds the one before, plus 1. 0 is none. */
typedef size_t Jumps;

void jump(Compiler *self, Jumps *jumps);
void jump_if(Compiler *self, Value value, bool truth, Jumps *jumps);
void land(Compiler *self, Jumps jumps);

/* tests.c */
Value truth_of(Compiler *self, Value value);
Value negation(Compiler *self, Value value);
Value compare(Compiler *self, Operation operation, Value x, Value y);

/* The instruction for a test. */
Instruction test_instruction(Compiler *self, Value test, Register to);

/* `or` or `and` of terms, which stops at the first that decides it. Tests of marks merge into one. */
typedef struct {
  bool is_or;
  Value pending;
  Register result;
  Jumps exits;
  size_t gap; /* Where the pending test goes, should the next term need code. */
} Junction;

static inline Junction junction_of(bool is_or) { return (Junction){is_or, .pending = constant(!is_or)}; }

/* Each term is compiled between these two. The first is false where the junction is decided already. */
bool junction_open(Compiler *self, Junction *junction);
void junction_add(Compiler *self, Junction *junction, Value term);

/* Writes the pending test, as a loop must before it goes round. */
void junction_flush(Compiler *self, Junction *junction);
Value junction_end(Compiler *self, Junction *junction);

/* expressions.c */
Value compile(Compiler *self, const Node *node);
Value add_values(Compiler *self, Value x, Value y);
Value apply_function(Compiler *self, const Function *function, Value x, Value y);

/* Raises the depth, which the caller lowers again, and says whether to go on. */
bool descend(Compiler *self);

/* lists.c */
Value compile_list_node(Compiler *self, const Node *node);
Value length_value(Compiler *self, Value list);
Value item_value(Compiler *self, Value list, Value index);

/* loops.c */
Value compile_loop(Compiler *self, const Node *node);
Value compile_membership(Compiler *self, const Node *node);

/* Compiles the body, once or many times, so that it runs for each binding of the clauses. */
typedef void LoopBody(Compiler *self, void *user);
void compile_clauses(Compiler *self, const Clause *clauses, LoopBody *body, void *user);

#endif
