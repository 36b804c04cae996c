/* A rule file as flat code on registers, for the positions of one shape: one turn, and one length for each
 * list.
 *
 * The syntax tree stays the meaning of the language. Code never reports a fault: where it meets one, or
 * anything else that it cannot do, it bails out, and the tree is walked from the move that it had reached. */
#ifndef CODE_H
#define CODE_H

#include "games/rules/program.h"

/* The first registers are the words of the position. Constants have registers too. A list is its address. */
typedef uint32_t Register;

/* Each sets `to` from `a` and `b`, unless it says otherwise. Every jump is to `target`. */
typedef enum {
  DO_COPY,
  DO_ADD,
  DO_SUBTRACT,
  DO_LEAST,
  DO_GREATEST,
  DO_NODE,      /* A number, from a node whose operands are registers. */
  DO_LIST_NODE, /* The same for a list, which is kept in list `b`. */
  DO_LENGTH,
  DO_GATHER, /* Fills the `b` registers from `to` on, from those that are listed from `a` on. */
  DO_CLEAR,  /* List `b`. */
  DO_APPEND, /* `a` to list `b`. */

  /* A test's truth is flipped or not, goes to `to`, and jumps if it is `jumps_on`. */
  DO_EQUAL,
  DO_LESS,
  DO_MATCH, /* Whether any of the `b` masks from `a` on fits. */

  DO_JUMP,
  DO_NEXT,   /* Unless `to` has reached `a`, raises it and jumps. */
  DO_ENTER,  /* Jumps, the first time in a run. `to` marks that, and the register after it says where from. */
  DO_RETURN, /* From that. */

  DO_WRITE,      /* The `b` registers that are listed from `a` on. */
  DO_WRITE_LIST, /* With its header. */
  DO_SORT,       /* The last `a` words written. */
  DO_END_PART,
  DO_OFFER, /* The move, which gains `a`, and is followed by another if `b`. */

  /* These end a run. */
  DO_GOAL, /* The winner is `a`. */
  DO_DRAW,
  DO_SCORE, /* It is `a`. */
  DO_STOP,
  DO_STOP_IF_MOVED,
  DO_BAIL
} Opcode;

enum { NEVER_JUMPS = 2 };

typedef struct {
  uint8_t opcode, flips, jumps_on;
  Register to, a, b;
  union {
    size_t target;
    const Node *node;
  };
} Instruction;

/* Small marks are packed, 32 to a register. Some marks in a line, or any other figure, are then one
 * comparison. */
enum { MARK_BITS = 2, MARKS = 1 << MARK_BITS, MARKS_IN_A_WORD = 64 / MARK_BITS };

typedef struct {
  uint64_t cells, marks;
  Register packed;
} Mask;

/* A longer list is left to the tree. */
enum { LONGEST_COMPILED_LIST = 1024 };

/* All zeros is an empty one. */
typedef struct {
  VECTOR(Instruction) instructions;
  Words registers;
  VECTOR(Register) listed;
  VECTOR(Mask) masks;
  VECTOR(Words) lists;
  VECTOR(Register) cells; /* Those that are packed, from the register `packed` on. */
  Register packed;
  int64_t turn, runs;
  Arena nodes;
  Player player; /* Whose moves it writes, in a partisan game. It is set before the code is compiled. */
} Code;

typedef enum { IS_COMPILED, NEEDS_MORE_FUEL, CANNOT_BE_COMPILED } Compilation;

/* For the shape of this position. Fuel bounds the time and the size. The code is to be freed in any case. */
Compilation code_compile(Program *program, Position position, bool may_pack, size_t fuel, Code *code);
void code_free(Context *context, Code *code);

typedef enum { HAS_RUN, HAS_BAILED, HAS_LARGE_MARKS } Running;

/* Writes the moves as the tree would, but with no details, and counts them. It must not be running already.
 */
Running code_run(Program *program, Code *code, Position position, Sink *sink, size_t *moves);

/* rays.c: the rays of positions of this length. */
Rays program_rays(Program *program, Position position);

/* symmetries.c, for a file whose structure has cells: how many are proved for the shape of this position,
 * with the one that changes nothing; and `image` for rule files. */
size_t program_symmetries(Program *program, Position position);
Position rules_image(Instance *instance, Position position);
void images_free(Program *program);

/* shapes.c: `quick_moves` for rule files. A shape is compiled once walking it has cost as much as that will.
 */
void rules_quick_moves(Position position, Sink *sink);
/* Walks the tree, and passes over the first few moves. */
void rules_moves_after(size_t count, Position position, Sink *sink);
void shapes_free(Program *program);

#endif
