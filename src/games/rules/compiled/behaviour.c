/* Every register holds a diagram, and every instruction has the condition under which it is reached. Jumps go
 * forward, so one pass does all paths.
 *
 * A list of masks, or whether two cells are in one group, would make a vast diagram. Each is an unknown
 * instead: a variable of its own, named by what it says of the board. What is equal for all values of the
 * unknowns is equal for the true ones. */
#include "games/rules/compiled/behaviour.h"

#include <string.h>

typedef struct {
  enum {
    UNWRITTEN,
    A_NUMBER,
    THE_GROUPS,
    A_LABEL
  } is; /* The last two are groups(board, n), and a cell of it. */
  Diagram number;
  int64_t neighbours, cell; /* The cell is one of the board itself. */
} Content;

typedef struct {
  Boards *boards;
  Diagrams *diagrams;
  const Code *code;
  const View *view;
  Content *contents;
  Diagram *reach;
  Diagram score;
  Words goals; /* Pairs: the winner or DRAWN_GAME, and the condition. */
  Words key, *moves;
} Run;

enum { DRAWN_GAME = 3 };

/* An unknown comes just after the last cell that it speaks of, which keeps diagrams narrow. */
enum { MOST_UNKNOWNS = 128, VARIABLES_OF_A_CELL = MARK_BITS + MOST_UNKNOWNS };

static Diagram refuse(Run *self) {
  self->diagrams->has_failed = true;
  return NEVER;
}

static Diagram combine(Run *self, Operation operation, Diagram x, int64_t number) {
  return diagram_operate(self->diagrams, operation, x, diagram_constant(self->diagrams, number));
}

static void require_within(Run *self, Diagram reach, Diagram x, int64_t least, int64_t most) {
  if (diagram_where(self->diagrams, reach, combine(self, OP_LESS, x, least)) != NEVER ||
      diagram_where(self->diagrams, reach, combine(self, OP_GREATER, x, most)) != NEVER)
    refuse(self);
}

/* One that nothing has written is a constant. */
static Diagram number_in(Run *self, int64_t where) {
  const Content content = self->contents[where];
  if (content.is == UNWRITTEN) return diagram_constant(self->diagrams, self->code->registers.items[where]);
  return content.is == A_NUMBER ? content.number : refuse(self);
}

static int64_t constant_in(Run *self, int64_t where) {
  int64_t number = 0;
  if (!diagram_is_constant(self->diagrams, number_in(self, where), &number)) refuse(self);
  return number;
}

/* Code never reads a register on a path that has not written it, so the first write needs no condition. */
static void put(Run *self, Register where, Diagram reach, Content content) {
  Content *old = &self->contents[where];
  if (old->is != UNWRITTEN && (old->is != A_NUMBER || content.is != A_NUMBER)) refuse(self);
  if (old->is == A_NUMBER) content.number = diagram_if(self->diagrams, reach, content.number, old->number);
  *old = content;
}

static Content a_number(Diagram number) { return (Content){A_NUMBER, .number = number}; }

static size_t number_by_key(Run *self, Table *table, size_t *count) {
  const uint64_t found = table_get(table, words_view(&self->key));
  if (!found) table_put(self->diagrams->context, table, words_view(&self->key), ++*count);
  return found ? (size_t)found : *count;
}

static Diagram unknown_by_key(Run *self, size_t last_cell) {
  const size_t number = number_by_key(self, &self->boards->unknowns, &self->boards->unknown_count);
  return number <= MOST_UNKNOWNS
             ? diagram_variable(self->diagrams, VARIABLES_OF_A_CELL * last_cell + MARK_BITS + number - 1)
             : refuse(self);
}

static Diagram mark_of(Run *self, size_t cell) {
  Diagram mark = NEVER;
  for (size_t bit = 0; bit < MARK_BITS; bit++) {
    mark = combine(self, OP_MULTIPLY, mark, 2);
    mark = diagram_operate(self->diagrams, OP_ADD, mark,
                           diagram_variable(self->diagrams, VARIABLES_OF_A_CELL * cell + bit));
  }
  return mark;
}

static Diagram mask_fits(Run *self, Mask mask) {
  const size_t first = (size_t)(mask.packed - self->code->packed) * MARKS_IN_A_WORD;
  Diagram fits = ALWAYS;
  for (size_t i = MARKS_IN_A_WORD; i-- > 0;)
    if (mask.cells >> i * MARK_BITS & 1)
      fits = diagram_where(self->diagrams, fits,
                           combine(self, OP_EQUAL, number_in(self, self->code->cells.items[first + i]),
                                   (int64_t)(mask.marks >> i * MARK_BITS & (MARKS - 1))));
  return fits;
}

static Diagram any_fits(Run *self, const Mask *masks, size_t count) {
  Context *context = self->diagrams->context;
  if (count == 1) return mask_fits(self, *masks);
  self->key.count = 0;
  for (size_t i = 0; i < count; i++) (void)VECTOR_PUSH(context, &self->key, mask_fits(self, masks[i]));
  return numbers_sort(context, self->key.items, self->key.count)
             ? unknown_by_key(self, self->boards->cells - 1)
             : NEVER;
}

/* Two cells are in one group where they have one mark, and a path joins them. Every view keeps 4 neighbours
 * and 8, but 6 lean along one diagonal. The name begins below 0, as that of masks does not. */
static Diagram are_joined(Run *self, Content a, Content b) {
  const int64_t first = minimum(a.cell, b.cell), last = maximum(a.cell, b.cell),
                name[] = {-a.neighbours, a.neighbours == 6 && self->view->swaps_diagonals, first, last};
  if (a.is != b.is || a.neighbours != b.neighbours ||
      !words_assign(self->diagrams->context, &self->key, (Position){name, COUNT_OF(name)}))
    return refuse(self);
  if (first == last) return ALWAYS;
  const Diagram has_path = unknown_by_key(self, (size_t)last), mark = mark_of(self, (size_t)first);
  return diagram_where(self->diagrams, has_path,
                       diagram_operate(self->diagrams, OP_EQUAL, mark, mark_of(self, (size_t)last)));
}

static void jump_on(Run *self, const Instruction *step, Diagram condition) {
  Diagram *reach = &self->reach[step->target];
  if (self->code->instructions.items + step->target <= step) refuse(self);
  *reach = diagram_operate(self->diagrams, OP_ADD, *reach, condition);
}

/* Gives the condition under which it does not jump. */
static Diagram run_test(Run *self, const Instruction *step, Diagram reach) {
  Diagram truth = NEVER;
  if (step->opcode == DO_MATCH)
    truth = any_fits(self, self->code->masks.items + step->a, step->b);
  else if (step->opcode == DO_EQUAL && self->contents[step->a].is == A_LABEL)
    truth = are_joined(self, self->contents[step->a], self->contents[step->b]);
  else {
    const Diagram a = number_in(self, step->a);
    truth = diagram_operate(self->diagrams, step->opcode == DO_EQUAL ? OP_EQUAL : OP_LESS, a,
                            number_in(self, step->b));
  }
  if (step->flips) truth = diagram_not(self->diagrams, truth);
  put(self, step->to, reach, a_number(truth));
  if (step->jumps_on == NEVER_JUMPS) return reach;
  jump_on(self, step, diagram_where(self->diagrams, reach, combine(self, OP_EQUAL, truth, step->jumps_on)));
  return diagram_where(self->diagrams, reach, combine(self, OP_UNEQUAL, truth, step->jumps_on));
}

/* The register of the header of a list that lies in registers. The board's is 0. */
static size_t list_in(Run *self, const Node *operand) {
  const Words *registers = &self->code->registers;
  const size_t place =
      ((uintptr_t)list_of(constant_in(self, operand->number)) - (uintptr_t)registers->items) /
      sizeof(int64_t);
  return place < registers->count && diagrams_ok(self->diagrams) ? place : refuse(self);
}

/* The terms are sorted, so that every view meets sums that have been worked out. */
static Diagram count_in(Run *self, size_t list, Diagram sought) {
  Context *context = self->diagrams->context;
  Diagram count = NEVER;
  self->key.count = 0;
  for (int64_t i = 0, length = constant_in(self, (int64_t)list + LIST_LENGTH); i < length; i++)
    (void)VECTOR_PUSH(context, &self->key, number_in(self, (int64_t)list + LIST_HEADER + i));
  for (size_t i = numbers_sort(context, self->key.items, self->key.count) ? self->key.count : 0; i-- > 0;)
    count = diagram_operate(self->diagrams, OP_ADD, count,
                            diagram_operate(self->diagrams, OP_EQUAL, (Diagram)self->key.items[i], sought));
  return count;
}

static Content label_of(Run *self, const Node *node) {
  const Content groups = self->contents[node->left->number];
  const int64_t row = constant_in(self, node->right->number),
                column = constant_in(self, node->right->next->number),
                columns = (int64_t)self->boards->columns, cells = (int64_t)self->boards->cells;
  if (groups.is != THE_GROUPS || column < 1 || column > columns || row < 1 || row > cells / columns)
    return a_number(refuse(self));
  return (Content){A_LABEL, .neighbours = groups.neighbours,
                   self->view->from[cells - row * columns + column - 1]};
}

static bool calls(const Node *node, const char *name) {
  return node->operation == OP_LIST_CALL && !strcmp(node->list_function->name, name);
}

static Content run_delegated(Run *self, const Node *node) {
  if (node->operation == OP_CELL) return label_of(self, node);
  if (calls(node, "count")) {
    const size_t list = list_in(self, node->left);
    return a_number(count_in(self, list, number_in(self, node->left->next->number)));
  }
  if (calls(node, "groups") && list_in(self, node->left) == 0) {
    const int64_t neighbours = constant_in(self, node->left->next->number);
    if (neighbours == 4 || neighbours == 6 || neighbours == 8)
      return (Content){THE_GROUPS, .neighbours = neighbours};
  }
  if (node->operation != OP_CHAIN && node->operation != OP_CALL) return a_number(refuse(self));
  const Diagram x = number_in(self, node->left->number);
  return a_number(node->operation == OP_CALL ? diagram_call(self->diagrams, node->function, x,
                                                            number_in(self, node->left->next->number))
                                             : diagram_operate(self->diagrams, node->right->operation, x,
                                                               number_in(self, node->right->left->number)));
}

static Diagram run_arithmetic(Run *self, const Instruction *step) {
  const Diagram a = number_in(self, step->a), b = number_in(self, step->b);
  if (step->opcode == DO_ADD || step->opcode == DO_SUBTRACT)
    return diagram_operate(self->diagrams, step->opcode == DO_ADD ? OP_ADD : OP_SUBTRACT, a, b);
  return diagram_if(self->diagrams,
                    diagram_operate(self->diagrams, step->opcode == DO_LEAST ? OP_LESS : OP_GREATER, a, b), a,
                    b);
}

/* Puts into the key what each cell of the board itself becomes, or -1 where the move does not touch it. */
static void note_cells(Run *self, const Register *cells, Diagram reach) {
  Diagrams *diagrams = self->diagrams;
  Diagram rise = NEVER;
  if (!VECTOR_RESERVE(diagrams->context, &self->key, self->boards->cells)) return;
  self->key.count = self->boards->cells;
  for (size_t i = 0; i < self->boards->cells; i++) {
    const Diagram before = number_in(self, LIST_HEADER + (int64_t)i), after = number_in(self, cells[i]);
    self->key.items[self->view->from[i]] =
        after == before ? -1 : (int64_t)diagram_where(diagrams, reach, after);
    if (after == before) continue;
    require_within(self, reach, after, 0, MARKS - 1);
    rise = diagram_operate(
        diagrams, OP_ADD, rise,
        diagram_where(diagrams, reach, diagram_operate(diagrams, OP_SUBTRACT, after, before)));
  }
  self->boards->may_rise |= diagram_where(diagrams, reach, combine(self, OP_AT_LEAST, rise, 0)) != NEVER;
  self->boards->may_fall |= diagram_where(diagrams, reach, combine(self, OP_AT_MOST, rise, 0)) != NEVER;
}

/* A move must write one part, of this shape, and then be offered. */
static void run_move(Run *self, const Instruction *write, Diagram reach) {
  Context *context = self->diagrams->context;
  Boards *boards = self->boards;
  const Register *words = self->code->listed.items + write->a;
  if (write->b != LIST_HEADER + boards->cells + boards->has_turn || write[1].opcode != DO_END_PART ||
      write[2].opcode != DO_OFFER || constant_in(self, words[LIST_LENGTH]) != (int64_t)boards->cells ||
      constant_in(self, words[LIST_COLUMNS]) != (int64_t)boards->columns) {
    refuse(self);
    return;
  }
  note_cells(self, words + LIST_HEADER, reach);
  require_within(self, reach, number_in(self, write[2].a), 1 - EVEN_PAYOFF, EVEN_PAYOFF - 1);
  /* The next turn follows from whether it is another move. */
  const Register others[] = {write[2].a, write[2].b};
  for (size_t i = 0; i < COUNT_OF(others); i++)
    (void)VECTOR_PUSH(context, &self->key, diagram_where(self->diagrams, reach, number_in(self, others[i])));
  if (VECTOR_PUSH(context, &self->key, reach))
    (void)VECTOR_PUSH(context, self->moves,
                      (int64_t)number_by_key(self, &boards->moves, &boards->move_count));
}

/* The first goal that holds is the one that counts, so order matters, but not among neighbours that give one
 * result. The run goes on all the same, which keeps later conditions small: moves that agree on every board
 * agree where play is not over. */
static void run_goal(Run *self, const Instruction *step, Diagram reach) {
  Words *goals = &self->goals;
  const Diagram result =
      step->opcode == DO_DRAW ? diagram_constant(self->diagrams, DRAWN_GAME) : number_in(self, step->a);
  if (step->opcode == DO_GOAL) require_within(self, reach, result, 1, 2);
  if (goals->count && goals->items[goals->count - 2] == result)
    VECTOR_LAST(goals) = diagram_operate(self->diagrams, OP_OR, (Diagram)VECTOR_LAST(goals), reach);
  else
    words_append(self->diagrams->context, goals, (Position){(const int64_t[]){result, reach}, 2});
}

static void run_from(Run *self, size_t first);

/* Gives the condition under which the next instruction follows it. A shorthand is run once, for all boards.
 */
static Diagram run_step(Run *self, const Instruction *step, Diagram reach) {
  switch (step->opcode) {
  case DO_COPY: put(self, step->to, reach, a_number(number_in(self, step->a))); break;
  case DO_ADD:
  case DO_SUBTRACT:
  case DO_LEAST:
  case DO_GREATEST: put(self, step->to, reach, a_number(run_arithmetic(self, step))); break;
  case DO_NODE:
  case DO_LIST_NODE: put(self, step->to, reach, run_delegated(self, step->node)); break;
  case DO_GATHER:
    for (Register i = 0; i < step->b; i++)
      put(self, step->to + i, reach, a_number(number_in(self, self->code->listed.items[step->a + i])));
    break;
  case DO_EQUAL:
  case DO_LESS:
  case DO_MATCH: return run_test(self, step, reach);
  case DO_JUMP: jump_on(self, step, reach); return NEVER;
  case DO_ENTER:
    if (self->contents[step->to].is != UNWRITTEN) break;
    self->contents[step->to] = a_number(ALWAYS);
    run_from(self, step->target);
    break;
  case DO_WRITE: run_move(self, step, reach); break;
  case DO_END_PART: return step[-1].opcode == DO_WRITE ? reach : refuse(self);
  case DO_OFFER:
    return step > self->code->instructions.items && step[-1].opcode == DO_END_PART ? reach : refuse(self);
  case DO_GOAL:
  case DO_DRAW: run_goal(self, step, reach); break;
  case DO_STOP_IF_MOVED: break;
  case DO_SCORE:
    self->score = number_in(self, step->a);
    require_within(self, reach, self->score, 1 - EVEN_PAYOFF, EVEN_PAYOFF - 1);
    break;
  default: return refuse(self);
  }
  return reach;
}

/* All paths meet at the end. A shorthand that is defined on the way is jumped over, so it is not reached. */
static void run_from(Run *self, size_t first) {
  Diagram reach = ALWAYS;
  for (size_t i = first; diagrams_ok(self->diagrams); i++) {
    const Instruction *step = &self->code->instructions.items[i];
    reach = diagram_operate(self->diagrams, OP_ADD, reach, self->reach[i]);
    self->reach[i] = NEVER;
    if (step->opcode == DO_STOP || (step->opcode == DO_RETURN && reach != NEVER)) break;
    if (reach != NEVER) reach = run_step(self, step, reach);
  }
  if (reach != ALWAYS) refuse(self);
}

bool behaviour_of(Boards *boards, const Code *code, const View *view, Words *behaviour) {
  Diagrams *diagrams = &boards->diagrams;
  Context *context = diagrams->context;
  Run self = {boards, diagrams, code, view, .moves = behaviour};
  behaviour->count = 0;
  self.contents = allocate(context, code->registers.count, sizeof *self.contents);
  self.reach = allocate(context, code->instructions.count, sizeof *self.reach);
  if (self.contents && self.reach && VECTOR_RESERVE(context, behaviour, 1) &&
      VECTOR_RESERVE(context, &self.key, 1)) {
    self.contents[LIST_LENGTH] = a_number(diagram_constant(diagrams, (int64_t)boards->cells));
    self.contents[LIST_COLUMNS] = a_number(diagram_constant(diagrams, (int64_t)boards->columns));
    for (size_t i = 0; i < boards->cells; i++)
      self.contents[LIST_HEADER + i] = a_number(mark_of(&self, view->from[i]));
    run_from(&self, 0);
    numbers_sort(context, behaviour->items, behaviour->count);
    words_append(context, behaviour, words_view(&self.goals));
    words_append(context, behaviour, (Position){(const int64_t[]){(int64_t)self.goals.count, self.score}, 2});
  }
  release(context, self.contents);
  release(context, self.reach);
  VECTOR_FREE(context, &self.goals);
  VECTOR_FREE(context, &self.key);
  return diagrams_ok(diagrams);
}
