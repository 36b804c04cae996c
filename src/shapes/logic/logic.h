/* Expressions as automata. Some slots stand for numbers on tracks, and an expression in them becomes a term
 * or a truth. Numbers here are unbounded: nothing overflows. What automata cannot say is a FAULT_PROOF, whose
 * message can follow "line 3". */
#ifndef LOGIC_H
#define LOGIC_H

#include "expr/syntax.h"
#include "shapes/automata/automaton.h"

/* Where it surely holds, and where it may. They differ where it speaks of primes, say, or may make no sense.
 */
typedef struct {
  const Automaton *sure, *maybe;
} Truth;

static inline Truth truth_exactly(const Automaton *a) { return (Truth){a, a}; }

/* Where some numbers on the term's hidden tracks meet the guard, the term is this form. */
typedef struct Branch {
  const Automaton *guard;
  Linear form;
  const struct Branch *next;
} Branch;

/* No two cases overlap, and each guard fixes the hidden tracks of its form. */
typedef struct {
  const Branch *cases;
  Tracks hidden;
  bool is_partial; /* Somewhere no case may apply, and nothing is known there. */
  bool is_bound;   /* In a slot: it stands for the slot. Otherwise the machine has the slot's value. */
} Quantity;

/* Those before it are the caller's. The rest are taken and given back like a stack. */
enum { FIRST_FRESH_TRACK = 32 };

/* What a translation has met. */
typedef struct {
  uint64_t factors;    /* Bit f: it multiplies or divides by f, or uses digits in base f. */
  const char *bounded; /* The name of a set that could only be bounded, or NULL. */
  const char *place;   /* Where that, or a fault, stands in the text. */
} Findings;

typedef struct {
  Automata *automata;
  Context *context;
  Machine *machine;
  Quantity *terms;          /* By slot. */
  const Automaton *assumed; /* Results need be right only here. */
  int64_t modulus;          /* Large primes, say, are known only by their remainders modulo this. */
  size_t longest_unrolled;  /* Of a run of constants, such as 1..9. */
  unsigned next_track;
  size_t depth, loops; /* How many nodes, and how many loops, lie round the place in hand. */
  Findings findings;
} Logic;

enum { LARGEST_MODULUS_OF_BOUNDS = 64 };

/* term.c. The machine has this many slots. Nothing needs to be freed but the automata. */
bool logic_begin(Logic *logic, Automata *automata, Machine *machine, size_t slots);
void logic_bind(Logic *logic, int64_t slot, Quantity term);
unsigned logic_track(Logic *logic);
void logic_note_factor(Logic *logic, int64_t factor);
/* Records that FAULT_PROOF. */
Quantity logic_refuse(Logic *logic, const char *why);

Truth truth_and(Logic *logic, Truth a, Truth b);
Truth truth_or(Logic *logic, Truth a, Truth b);
Truth truth_not(Logic *logic, Truth a);
Truth truth_exists(Logic *logic, Tracks hidden, Truth a);
bool truth_is_exact(Logic *logic, Truth a);

Quantity term_of(Logic *logic, Linear form);
static inline Quantity term_constant(Logic *logic, int64_t number) {
  return term_of(logic, linear_constant(number));
}
static inline Quantity term_track(Logic *logic, unsigned track) {
  return term_of(logic, linear_track(track));
}
bool term_is_constant(Quantity term, int64_t *number);

/* a + times * b. */
Quantity term_add(Logic *logic, Quantity a, int64_t times, Quantity b);
Quantity term_choose(Logic *logic, Truth test, Quantity then, Quantity otherwise);
Quantity term_of_truth(Logic *logic, Truth truth);

/* The operation is one of the six comparisons. */
Truth term_compare(Logic *logic, Quantity a, Operation operation, Quantity b);
Truth term_divisible(Logic *logic, Quantity term, int64_t modulus);

/* Whether the terms, none of them negative, are a member. They stand for these tracks in order. */
Truth terms_among(Logic *logic, const Automaton *set, Tracks tracks, const Quantity *terms);

/* The same for a function, whose last track is its value. It is unknown where it has none. */
Quantity terms_mapped(Logic *logic, const Automaton *function, Tracks tracks, const Quantity *terms);

/* The same term with a constant in each case. False where it takes more than a few values. */
bool term_spread(Logic *logic, Quantity *term);

/* Works out a function case by case, for terms that have been spread. */
typedef int64_t NumberFunction(int64_t x, int64_t y, const void *user, Context *context);
Quantity terms_tabulated(Logic *logic, Quantity x, Quantity y, NumberFunction *function, const void *user);

/* operators.c */
Quantity term_operate(Logic *logic, Quantity a, Operation operation, Quantity b);

/* digits.c: what automata can say of the digits of their own numeration. */
typedef enum { BITS_XOR = 6, BITS_AND = 8, BITS_OR = 14 } BitRule;
Quantity term_bitwise(Logic *logic, Quantity a, BitRule rule, Quantity b);

/* Whether the number of zeros at the end, or of digits that are not 0, leaves this remainder. */
Truth digits_counted(Logic *logic, Quantity term, bool are_final_zeros, int64_t modulus, int64_t remainder);
/* Whether it is a 1 and then zeros, whose number is a multiple of `step`. */
Truth digits_one_and_zeros(Logic *logic, Quantity term, int64_t step);
Truth digits_include(Logic *logic, Quantity term, Quantity digit);
Quantity digits_first(Logic *logic, Quantity term);
/* The place of the last digit that is not 0, or 0 for 0. */
Quantity digits_last_place(Logic *logic, Quantity term);
/* In Fibonacci numeration: the term times the golden ratio, rounded down. */
Quantity digits_golden(Logic *logic, Quantity term);

/* translate.c */
Quantity logic_term(Logic *logic, const Node *node);
Truth logic_truth(Logic *logic, const Node *node);

/* Whether no slot that it reads stands for a term, so that the machine can work it out. */
bool is_concrete(Logic *logic, const Node *node);
bool is_concrete_item(Logic *logic, const Item *item);

/* calls.c. `of_digits` is for a node that is no ordinary operator, but which digits can say. */
Quantity logic_call(Logic *logic, const Node *call);
bool logic_of_digits(Logic *logic, const Node *node, Quantity *term);
/* The remainder of a node. */
Quantity logic_remainder(Logic *logic, const Node *node, int64_t modulus);

/* sets.c. In a loop, 0 has no divisors. */
Truth logic_member(Logic *logic, const Item *item, Quantity term, bool is_loop);
Truth logic_sparse(Logic *logic, ItemKind kind, int64_t base, Quantity term);
Truth logic_divides(Logic *logic, Quantity divisor, Quantity number);

/* loops.c: one way through some clauses. Loops over a few constants are unrolled, and the others have tracks.
 */
typedef struct {
  Truth guard;
  Tracks loops;
} Way;

enum { DEEPEST_LOOP = 8, MOST_UNROLLED = 12 };

typedef void WayVisitor(Logic *logic, Way way, void *user);
void logic_each_way(Logic *logic, const Clause *clauses, Way way, WayVisitor *visit, void *user);

/* The same, where the first clause runs over one item only, and its variable is this term. */
void logic_each_way_with(Logic *logic, const Clause *clause, const Item *item, Quantity term, Way way,
                         WayVisitor *visit, void *user);

#endif
