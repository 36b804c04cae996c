/* Reads from compiled rules that every move takes any number, the same from each of some piles. The code must
 * be nothing but such loops, so this is a proof, however the file puts it. */
#include "base/bits.h"
#include "games/rules/compiled/code.h"

/* What a register holds. One that nothing has written is a constant. */
typedef struct {
  enum { A_CONSTANT, THE_LEAST, THE_COUNTER, A_LOWERED_PILE, SOMETHING_ELSE } is;
  unsigned piles; /* A bit for each. */
} Meaning;

typedef struct {
  const Code *code;
  const Instruction *next;
  Meaning *meanings;
  Rays *rays;
  bool is_bag;
} Reader;

static bool is_number(const Reader *self, Register where, int64_t number) {
  return self->meanings[where].is == A_CONSTANT && self->code->registers.items[where] == number;
}

static const Instruction *accept(Reader *self, Opcode opcode) {
  return self->next->opcode == opcode ? self->next++ : NULL;
}

/* A jump where a number is below this one. */
static const Instruction *accept_guard(Reader *self, int64_t number) {
  const Instruction *step = self->next;
  if (step->opcode != DO_LESS || step->jumps_on != !step->flips || !is_number(self, step->b, number))
    return NULL;
  self->meanings[step->to].is = SOMETHING_ELSE;
  return self->next++;
}

static bool read_arithmetic(Reader *self) {
  for (const Instruction *step; (step = accept(self, DO_LEAST)) || (step = accept(self, DO_SUBTRACT));) {
    const Meaning a = self->meanings[step->a], b = self->meanings[step->b];
    if (step->opcode == DO_LEAST && a.is == THE_LEAST && b.is == THE_LEAST)
      self->meanings[step->to] = (Meaning){THE_LEAST, a.piles | b.piles};
    else if (step->opcode == DO_SUBTRACT && a.is == THE_LEAST && count_bits(a.piles) == 1 &&
             b.is == THE_COUNTER)
      self->meanings[step->to] = (Meaning){A_LOWERED_PILE, a.piles};
    else
      return false;
  }
  return true;
}

/* The piles that the written position has lowered, or 0 where it is anything else. */
static unsigned read_lowered(const Reader *self, const Instruction *write) {
  const Register *words = self->code->listed.items + write->a;
  const size_t first = self->rays->first;
  unsigned lowered = 0;
  if (write->b != first + self->rays->count) return 0;
  for (size_t i = 0; i < self->rays->count; i++) {
    const Meaning pile = self->meanings[words[first + i]];
    if ((pile.is != THE_LEAST && pile.is != A_LOWERED_PILE) || pile.piles != 1U << i) return 0;
    lowered |= pile.is == A_LOWERED_PILE ? pile.piles : 0;
  }
  return lowered;
}

/* The loop must stop where the least of the lowered piles is empty. In a bag that is the first of them. */
static bool read_ray(Reader *self) {
  const Instruction *guard = read_arithmetic(self) ? accept_guard(self, 1) : NULL,
                    *start = guard ? accept(self, DO_COPY) : NULL;
  if (!start || !is_number(self, start->a, 1) || self->meanings[guard->a].is != THE_LEAST) return false;
  unsigned limits = self->meanings[guard->a].piles;
  self->meanings[start->to].is = THE_COUNTER;
  for (;;) {
    if (!read_arithmetic(self)) return false;
    const Instruction *drop = accept_guard(self, 0);
    if (!drop) break;
    const Meaning tested = self->meanings[drop->a];
    if (tested.is != THE_LEAST && tested.is != A_LOWERED_PILE) return false;
    limits |= tested.is == A_LOWERED_PILE ? tested.piles : 0;
  }
  const Instruction *write = accept(self, DO_WRITE);
  const unsigned lowered = write ? read_lowered(self, write) : 0;
  if (!lowered || (self->is_bag && !accept(self, DO_SORT)) || !accept(self, DO_END_PART) ||
      !accept(self, DO_OFFER))
    return false;
  const Instruction *round = accept(self, DO_NEXT);
  self->rays->directions |= 1U << lowered;
  return round && round->a == guard->a && round->to == start->to && !(limits & ~lowered) &&
         (self->is_bag ? lowest_bit(limits) == lowest_bit(lowered) : limits == lowered);
}

/* Sorting then changes nothing, so a bag is the same game as a list. */
static bool treats_piles_alike(const Rays *rays) {
  for (unsigned a = 1; a < 1U << rays->count; a++)
    for (unsigned b = 1; b < a; b++)
      if (count_bits(a) == count_bits(b) && (rays->directions >> a ^ rays->directions >> b) & 1) return false;
  return true;
}

static bool is_of_piles(const Program *program) {
  const Declared *fields = program->instance->declared.items;
  for (size_t i = 0; program->fields > 1 && i < program->fields; i++)
    if (fields[i].type != TYPE_NUMBER) return false;
  return program->fields > 1 || fields[0].type == TYPE_LIST;
}

Rays program_rays(Program *program, Position position) {
  enum { FUEL = 4096 };
  Context *context = program->scope.context;
  if (program->instance->structure.kind != GAME_IMPARTIAL || program->split || !is_of_piles(program))
    return (Rays){0};
  const size_t first = program->instance->declared.items[0].type == TYPE_NUMBER ? 0 : LIST_HEADER;
  Rays rays = {.first = first, .count = position.length - first};
  Code code = {0};
  Reader self = {&code, .rays = &rays, .is_bag = program->is_bag.items[0]};
  if (rays.count >= 2 && rays.count <= MOST_PILES_OF_RAYS &&
      code_compile(program, position, false, FUEL, &code) == IS_COMPILED)
    self.meanings = allocate(context, code.registers.count, sizeof(Meaning));
  bool is_read = self.meanings;
  for (size_t i = 0; is_read && i < rays.count; i++) self.meanings[first + i] = (Meaning){THE_LEAST, 1U << i};
  for (self.next = code.instructions.items; is_read && self.next->opcode != DO_STOP;)
    is_read = read_ray(&self);
  if (!is_read || (self.is_bag && !treats_piles_alike(&rays))) rays.directions = 0;
  release(context, self.meanings);
  code_free(context, &code);
  return rays;
}
