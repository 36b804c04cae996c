/* A number is brought to a sum of terms with coefficients, and a comparison to an atom: that such a sum is 0,
 * or at most 0. Equal sums get equal numbers, so a test is a truth table over its few atoms. Atoms are taken
 * to be independent, which can only lose a consequence. */
#include "expr/meaning.h"

#include "expr/syntax.h"

#include <string.h>

enum { MOST_ATOMS = 9, TABLE_WORDS = (1 << MOST_ATOMS) / 64, DEEPEST = 40, MOST_OPERANDS = 32 };

/* The first word of what is numbered, unless it is an Operation. A sum goes on with its constant, and then
 * each term and its coefficient, ascending. */
enum { A_SUM = -1, A_TRUTH = -2, UNREAD = -3, A_TEST = -4 };

typedef struct {
  uint64_t rows[TABLE_WORDS];
} Truth;

typedef struct {
  Context *context;
  const Meaning *slots;
  Table numbers;
  VECTOR(Position) things;
  Arena arena;
  Words room;
  int64_t atoms[MOST_ATOMS];
  size_t atom_count, depth;
  bool is_lost; /* Something overflowed, or was too large. Nothing then follows. */
} Algebra;

/* Number 0 is the sum 0, which also stands in after a fault. */
static Position thing(const Algebra *self, int64_t number) {
  static const int64_t ZERO[] = {A_SUM, 0};
  return (size_t)number - 1 < self->things.count ? self->things.items[number - 1] : (Position){ZERO, 2};
}

static int64_t intern(Algebra *self, const int64_t *words, size_t length) {
  const Position key = {words, length};
  const uint64_t found = table_get(&self->numbers, key);
  if (found || !position_compare(key, thing(self, 0))) return (int64_t)found;
  int64_t *copy = context_work(self->context, length)
                      ? arena_allocate(self->context, &self->arena, length, sizeof *copy)
                      : NULL;
  return copy &&
                 VECTOR_PUSH(self->context, &self->things,
                             (Position){memcpy(copy, words, length * sizeof *copy), length}) &&
                 table_put(self->context, &self->numbers, key, self->things.count)
             ? (int64_t)self->things.count
             : 0;
}

static int64_t constant(Algebra *self, int64_t number) {
  return intern(self, (const int64_t[]){A_SUM, number}, 2);
}

/* The sum that is just this term. */
static int64_t term(Algebra *self, const int64_t *words, size_t length) {
  return intern(self, (const int64_t[]){A_SUM, 0, intern(self, words, length), 1}, 4);
}

/* a + times * b. */
static int64_t add(Algebra *self, int64_t a, int64_t times, int64_t b) {
  const Position x = thing(self, a), y = thing(self, b);
  self->room.count = 0;
  if (!VECTOR_RESERVE(self->context, &self->room, x.length + y.length)) return 0;
  size_t length = 0;
  for (size_t i = 0, j = 0; i < x.length || j < y.length;) {
    const bool in_x = i < x.length && (j >= y.length || x.words[i] <= y.words[j]);
    const bool in_y = j < y.length && (!in_x || x.words[i] == y.words[j]);
    int64_t total = 0;
    self->is_lost |= (in_y && !checked_multiply(times, y.words[j + 1], &total)) ||
                     (in_x && !checked_add(total, x.words[i + 1], &total));
    self->room.items[length] = in_x ? x.words[i] : y.words[j];
    self->room.items[length + 1] = total;
    length += total || length == 0 ? 2 : 0;
    i += in_x ? 2 : 0;
    j += in_y ? 2 : 0;
  }
  return intern(self, self->room.items, length);
}

static bool leads_negative(const Algebra *self, int64_t sum) {
  return thing(self, sum).length > 2 && thing(self, sum).words[3] < 0;
}
static int64_t unsigned_sum(Algebra *self, int64_t sum) {
  return leads_negative(self, sum) ? add(self, 0, -1, sum) : sum;
}

static Truth always(bool is_true) {
  Truth truth;
  for (size_t i = 0; i < TABLE_WORDS; i++) truth.rows[i] = is_true ? UINT64_MAX : 0;
  return truth;
}

static Truth combine(Operation operation, Truth a, Truth b) {
  for (size_t i = 0; i < TABLE_WORDS; i++) {
    const uint64_t x = a.rows[i], y = b.rows[i];
    a.rows[i] = operation == OP_AND       ? x & y
                : operation == OP_OR      ? x | y
                : operation == OP_IMPLIES ? ~x | y
                                          : ~(x ^ y);
  }
  return a;
}

static Truth negate(Truth truth) { return combine(OP_IFF, truth, always(false)); }
static bool is_always(Truth truth, bool is_true) {
  return !memcmp(&truth, (const Truth[]){always(is_true)}, sizeof truth);
}

static Truth atom(Algebra *self, Operation operation, int64_t sum) {
  const int64_t number = intern(self, (const int64_t[]){A_TEST, operation, sum}, 3);
  Truth truth = always(false);
  size_t index = 0;
  while (index < self->atom_count && self->atoms[index] != number) index++;
  self->is_lost |= index == MOST_ATOMS;
  if (index == self->atom_count && !self->is_lost) self->atoms[self->atom_count++] = number;
  for (size_t row = 0; row < (size_t)1 << MOST_ATOMS; row++)
    truth.rows[row / 64] |= (uint64_t)(row >> index & 1) << row % 64;
  return truth;
}

/* The truth that a sum is, as 1 or 0. False where it is something else. */
static bool read_truth(const Algebra *self, int64_t sum, Truth *truth) {
  const Position words = thing(self, sum);
  *truth = always(words.words[1]);
  if (words.length == 2) return words.words[1] == 0 || words.words[1] == 1;
  if (words.length > 4 || words.words[1] != 0 || words.words[3] != 1 ||
      thing(self, words.words[2]).words[0] != A_TRUTH)
    return false;
  memcpy(truth, thing(self, words.words[2]).words + 1, sizeof *truth);
  return true;
}

static int64_t as_sum(Algebra *self, Truth truth) {
  int64_t words[1 + TABLE_WORDS] = {A_TRUTH};
  memcpy(words + 1, &truth, sizeof truth);
  return is_always(truth, true) || is_always(truth, false) ? constant(self, truth.rows[0] != 0)
                                                           : term(self, words, COUNT_OF(words));
}

static Truth is_zero(Algebra *self, int64_t sum) {
  Truth truth;
  if (read_truth(self, sum, &truth)) return negate(truth);
  sum = unsigned_sum(self, sum);
  const Position words = thing(self, sum);
  if (words.length == 2) return always(false);
  const Position only = thing(self, words.length == 4 && words.words[3] == 1 ? words.words[2] : 0);
  if (words.words[1] == 0 && only.words[0] == OP_XOR && only.length == 3)
    return is_zero(self, add(self, only.words[1], -1, only.words[2]));
  /* A remainder by 2 is 1 exactly where it is not 0. */
  if (words.words[1] == -1 && only.words[0] == OP_MOD && only.words[2] == constant(self, 2))
    return negate(is_zero(self, add(self, sum, 1, constant(self, 1))));
  return atom(self, OP_EQUAL, sum);
}

static Truth truth_of(Algebra *self, int64_t sum) { return negate(is_zero(self, sum)); }

static Truth is_at_most(Algebra *self, int64_t a, int64_t b) {
  const int64_t excess = add(self, a, -1, b);
  if (thing(self, excess).length == 2) return always(thing(self, excess).words[1] <= 0);
  return leads_negative(self, excess)
             ? negate(atom(self, OP_AT_MOST, add(self, constant(self, 1), -1, excess)))
             : atom(self, OP_AT_MOST, excess);
}

static Truth is_equal(Algebra *self, int64_t a, int64_t b) {
  Truth x, y;
  return read_truth(self, a, &x) && read_truth(self, b, &y) ? combine(OP_IFF, x, y)
                                                            : is_zero(self, add(self, a, -1, b));
}

/* An operation whose operands may stand in any order and any brackets. */
static int64_t gather(Algebra *self, int64_t head, int64_t a, int64_t b) {
  int64_t words[1 + MOST_OPERANDS] = {head};
  const int64_t operands[] = {a, b};
  size_t length = 1;
  for (size_t i = 0; i < COUNT_OF(operands); i++) {
    const Position sum = thing(self, operands[i]),
                   only = thing(self,
                                sum.length == 4 && sum.words[1] == 0 && sum.words[3] == 1 ? sum.words[2] : 0);
    const Position inner =
        only.words[0] == head ? (Position){only.words + 1, only.length - 1} : (Position){&operands[i], 1};
    self->is_lost |= length + inner.length > COUNT_OF(words);
    for (size_t j = 0; j < inner.length && !self->is_lost; j++) words[length++] = inner.words[j];
  }
  numbers_sort(self->context, words + 1, length - 1);
  return term(self, words, length);
}

static int64_t read_step(Algebra *self, Operation operation, int64_t a, int64_t b) {
  Truth x, y;
  switch (operation) {
  case OP_EQUAL: return as_sum(self, is_equal(self, a, b));
  case OP_UNEQUAL: return as_sum(self, negate(is_equal(self, a, b)));
  case OP_AT_MOST: return as_sum(self, is_at_most(self, a, b));
  case OP_AT_LEAST: return as_sum(self, is_at_most(self, b, a));
  case OP_GREATER: return as_sum(self, negate(is_at_most(self, a, b)));
  case OP_LESS: return as_sum(self, negate(is_at_most(self, b, a)));
  case OP_ADD:
  case OP_SUBTRACT: return add(self, a, operation == OP_ADD ? 1 : -1, b);
  case OP_MULTIPLY:
    if (thing(self, a).length == 2) return add(self, 0, thing(self, a).words[1], b);
    return thing(self, b).length == 2 ? add(self, 0, thing(self, b).words[1], a)
                                      : gather(self, operation, a, b);
  case OP_XOR:
    return read_truth(self, a, &x) && read_truth(self, b, &y) ? as_sum(self, negate(combine(OP_IFF, x, y)))
                                                              : gather(self, operation, a, b);
  case OP_POWER:
    return term(self, (const int64_t[]){operation, b == constant(self, 2) ? unsigned_sum(self, a) : a, b}, 3);
  case OP_DIVIDE:
  case OP_MOD: return term(self, (const int64_t[]){operation, a, b}, 3);
  default: return as_sum(self, combine(operation, truth_of(self, a), truth_of(self, b)));
  }
}

static int64_t read_function(Algebra *self, const Function *function, int64_t a, int64_t b) {
  const int64_t head = OP_POWER + 1 + (function - FUNCTIONS);
  const char *name = function->name;
  if (!strcmp(name, "nimsum") || !strcmp(name, "pow"))
    return read_step(self, *name == 'n' ? OP_XOR : OP_POWER, a, b);
  if (!strcmp(name, "odd") || !strcmp(name, "even"))
    return read_step(self, *name == 'e' ? OP_EQUAL : OP_UNEQUAL,
                     read_step(self, OP_MOD, a, constant(self, 2)), 0);
  return function->folds
             ? gather(self, head, a, b)
             : term(self, (const int64_t[]){head, !strcmp(name, "abs") ? unsigned_sum(self, a) : a, b}, 3);
}

static int64_t read_sum(Algebra *self, const Node *node);

static int64_t read_slot(Algebra *self, int64_t slot) {
  const Meaning meaning = self->slots[slot];
  if (meaning.how == STANDS_FOR_ITSELF) return term(self, (const int64_t[]){OP_SLOT, slot}, 2);
  const int64_t sum = meaning.how == STANDS_FOR_ZERO ? 0 : read_sum(self, meaning.expression);
  return meaning.how <= STANDS_FOR_NUMBER
             ? sum
             : read_step(self, meaning.how == STANDS_FOR_TRUTH ? OP_UNEQUAL : OP_EQUAL, sum, 0);
}

static bool lists_each(const Node *list) {
  const Item *item = list->operation == OP_MEMBERS ? list->set : NULL;
  while (item && item->kind == ITEM_ONE && item->next) item = item->next;
  return item && item->kind == ITEM_ONE;
}

static int64_t read_choice(Algebra *self, int64_t test, int64_t a, int64_t b) {
  const Truth is_first = truth_of(self, test);
  Truth x, y;
  if (!read_truth(self, a, &x) || !read_truth(self, b, &y))
    return term(self, (const int64_t[]){OP_IF, as_sum(self, is_first), a, b}, 4);
  return as_sum(self, combine(OP_OR, combine(OP_AND, is_first, x), combine(OP_AND, negate(is_first), y)));
}

/* What is not read is a term of its own, equal to no other. */
static int64_t read_node(Algebra *self, const Node *node) {
  const Operation operation = node->operation;
  if (operation == OP_CONSTANT) return constant(self, node->number);
  if (operation == OP_SLOT) return read_slot(self, node->number);
  if (operation == OP_FOLD && lists_each(node->left)) {
    int64_t result = read_sum(self, node->left->set->argument);
    for (const Item *item = node->left->set->next; item; item = item->next)
      result = read_function(self, node->function, result, read_sum(self, item->argument));
    return result;
  }
  if (operation != OP_NEGATE && operation != OP_NOT && operation != OP_IF && operation != OP_CALL &&
      operation != OP_CHAIN)
    return term(self, (const int64_t[]){UNREAD, (int64_t)(intptr_t)node}, 2);
  int64_t result = read_sum(self, node->left);
  if (operation == OP_NEGATE || operation == OP_NOT)
    return read_step(self, operation == OP_NOT ? OP_EQUAL : OP_SUBTRACT, 0, result);
  if (operation == OP_IF)
    return read_choice(self, result, read_sum(self, node->right), read_sum(self, node->right->next));
  if (operation == OP_CALL && node->function->arity == 1)
    return read_function(self, node->function, result, 0);
  for (const Node *next = operation == OP_CALL ? node->left->next : node->right; next; next = next->next)
    result = operation == OP_CALL ? read_function(self, node->function, result, read_sum(self, next))
                                  : read_step(self, next->operation, result, read_sum(self, next->left));
  return result;
}

static int64_t read_sum(Algebra *self, const Node *node) {
  self->is_lost |= ++self->depth > DEEPEST || !context_work(self->context, 1);
  const int64_t sum = self->is_lost ? 0 : read_node(self, node);
  self->depth--;
  return sum;
}

bool follows_by_meaning(Context *context, const Meaning *slots, const Expression *assumption,
                        const Expression *claim) {
  Algebra self = {context, .slots = slots};
  const Truth given = assumption ? truth_of(&self, read_sum(&self, assumption)) : always(true);
  const bool follows = is_always(combine(OP_IMPLIES, given, truth_of(&self, read_sum(&self, claim))), true);
  table_free(context, &self.numbers);
  VECTOR_FREE(context, &self.things);
  VECTOR_FREE(context, &self.room);
  arena_free(context, &self.arena);
  return follows && !self.is_lost && context_ok(context);
}
