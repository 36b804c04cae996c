/* Runs compiled rules. */
#include "games/rules/compiled/code.h"

#include <string.h>

typedef struct {
  Code *code;
  Sink *sink;
  Machine machine; /* Its slots are the registers. */
  size_t part_start, moves;
  Running result;
} Runner;

static bool pack_marks(const Code *code, int64_t *registers) {
  uint64_t all = 0;
  for (size_t first = 0; first < code->cells.count; first += MARKS_IN_A_WORD) {
    uint64_t packed = 0;
    for (size_t i = (size_t)minimum((int64_t)code->cells.count, (int64_t)first + MARKS_IN_A_WORD);
         i-- > first;) {
      const uint64_t mark = (uint64_t)registers[code->cells.items[i]];
      packed = packed << MARK_BITS | mark;
      all |= mark;
    }
    registers[code->packed + first / MARKS_IN_A_WORD] = (int64_t)packed;
  }
  return all < MARKS;
}

static inline bool fits(const Mask *masks, size_t count, const int64_t *registers) {
  bool found = false;
  for (size_t i = 0; i < count; i++)
    found |= ((uint64_t)registers[masks[i].packed] & masks[i].cells) == masks[i].marks;
  return found;
}

/* The rest say whether to go on. */

static bool bail(Runner *self) {
  Context *context = self->machine.context;
  context_forgive_reach(context);
  if (context_ok(context)) self->result = HAS_BAILED;
  return false;
}

static bool keep_list(Runner *self, const Instruction *step, Position words) {
  Words *list = &self->code->lists.items[step->b];
  if (list->count + words.length > LONGEST_COMPILED_LIST) return bail(self);
  if (!words_append(self->machine.context, list, words)) return false;
  list->items[LIST_LENGTH] = (int64_t)list->count - LIST_HEADER;
  self->machine.slots[step->to] = list_value(list->items);
  return true;
}

static bool replace_list(Runner *self, const Instruction *step, int64_t value) {
  self->code->lists.items[step->b].count = 0;
  return keep_list(self, step, (Position){list_of(value), LIST_HEADER + list_items(value).length});
}

static bool run_delegated(Runner *self, const Instruction *step) {
  Machine *machine = &self->machine;
  const PoolMark mark = machine->scope->passing.top;
  const int64_t value = machine->slots[step->to] = run_node(step->node, machine);
  const bool going =
      !context_ok(machine->context) ? bail(self) : step->opcode == DO_NODE || replace_list(self, step, value);
  machine->scope->passing.top = mark;
  return going;
}

static inline void copy_listed(int64_t *restrict to, const Register *listed, size_t count,
                               const int64_t *registers) {
  for (size_t i = 0; i < count; i++) to[i] = registers[listed[i]];
}

static inline bool write_listed(Runner *self, const Instruction *step) {
  Words *words = &self->sink->parts->words;
  if (!VECTOR_RESERVE(self->machine.context, words, step->b)) return false;
  copy_listed(words->items + words->count, self->code->listed.items + step->a, step->b, self->machine.slots);
  words->count += step->b;
  return true;
}

static inline bool end_part(Runner *self) {
  Parts *parts = self->sink->parts;
  const size_t start = self->part_start;
  self->part_start = parts->words.count;
  return VECTOR_PUSH(self->machine.context, parts,
                     (Part){self->sink->instance, start, parts->words.count - start});
}

static inline bool offer(Runner *self, int64_t gain, bool again) {
  Sink *sink = self->sink;
  if (magnitude(gain) >= EVEN_PAYOFF) return bail(self);
  sink->gain = gain;
  sink->again = again;
  self->moves++;
  self->part_start = sink->mark.words;
  return solve_move(sink, NULL);
}

APART static bool run_rare(Runner *self, const Instruction *step) {
  Context *context = self->machine.context;
  Words *words = &self->sink->parts->words;
  const int64_t a = self->machine.slots[step->a], turn = self->code->turn;
  switch (step->opcode) {
  case DO_CLEAR: return replace_list(self, step, empty_list());
  case DO_APPEND: return keep_list(self, step, (Position){&a, 1});
  case DO_WRITE_LIST:
    return words_append(context, words, (Position){list_of(a), LIST_HEADER + list_items(a).length});
  case DO_SORT: return numbers_sort(context, words->items + words->count - a, (size_t)a);
  case DO_STOP_IF_MOVED: return self->moves == 0;
  case DO_GOAL:
    if (a != 1 && a != 2) return bail(self);
    sink_end(self->sink, a == turn ? WIN : LOSS);
    return false;
  case DO_DRAW: sink_end(self->sink, DRAW); return false;
  case DO_SCORE:
    if (magnitude(a) >= EVEN_PAYOFF) return bail(self);
    sink_end(self->sink, turn == 1 ? a : -a);
    return false;
  case DO_BAIL: return bail(self);
  default: return false;
  }
}

/* These two give the next instruction. */
static inline const Instruction *branch(const Code *code, const Instruction *step, int64_t *r, bool truth) {
  r[step->to] = truth ^= step->flips;
  return truth == step->jumps_on ? code->instructions.items + step->target : step + 1;
}

static inline const Instruction *enter(const Code *code, const Instruction *step, int64_t *r) {
  if (r[step->to] == code->runs) return step + 1;
  r[step->to] = code->runs;
  r[step->to + 1] = step + 1 - code->instructions.items;
  return code->instructions.items + step->target;
}

static void run(Runner *self) {
  const Code *code = self->code;
  const Instruction *const first = code->instructions.items, *next = first;
  int64_t *const r = self->machine.slots;
  for (bool going = true; going;) {
    const Instruction *step = next++;
    switch (step->opcode) {
    case DO_COPY: r[step->to] = r[step->a]; break;
    case DO_ADD: going = checked_add(r[step->a], r[step->b], &r[step->to]) || bail(self); break;
    case DO_SUBTRACT: going = checked_subtract(r[step->a], r[step->b], &r[step->to]) || bail(self); break;
    case DO_LEAST: r[step->to] = minimum(r[step->a], r[step->b]); break;
    case DO_GREATEST: r[step->to] = maximum(r[step->a], r[step->b]); break;
    case DO_NODE:
    case DO_LIST_NODE: going = run_delegated(self, step); break;
    case DO_LENGTH: r[step->to] = list_of(r[step->a])[LIST_LENGTH]; break;
    case DO_GATHER: copy_listed(r + step->to, code->listed.items + step->a, step->b, r); break;
    case DO_EQUAL: next = branch(code, step, r, r[step->a] == r[step->b]); break;
    case DO_LESS: next = branch(code, step, r, r[step->a] < r[step->b]); break;
    case DO_MATCH: next = branch(code, step, r, fits(code->masks.items + step->a, step->b, r)); break;
    case DO_JUMP: next = first + step->target; break;
    case DO_NEXT:
      if (r[step->to] == r[step->a]) break;
      r[step->to]++;
      next = first + step->target;
      going = context_work(self->machine.context, 1 + (size_t)(step - next) / 16);
      break;
    case DO_ENTER: next = enter(code, step, r); break;
    case DO_RETURN: next = first + r[step->to + 1]; break;
    case DO_WRITE: going = write_listed(self, step); break;
    case DO_END_PART: going = end_part(self); break;
    case DO_OFFER: going = offer(self, r[step->a], r[step->b]); break;
    default: going = run_rare(self, step);
    }
  }
}

Running code_run(Program *program, Code *code, Position position, Sink *sink, size_t *moves) {
  Runner self = {code,
                 sink,
                 {sink->context, &program->scope, .slots = code->registers.items},
                 .part_start = sink->mark.words};
  memcpy(code->registers.items, position.words, position.length * sizeof *position.words);
  *moves = 0;
  if (!pack_marks(code, code->registers.items)) return HAS_LARGE_MARKS;
  code->runs++;
  if (context_work(sink->context, 1 + code->instructions.count / 16)) run(&self);
  parts_rewind(sink->parts, sink->mark);
  *moves = self.moves;
  return self.result;
}
