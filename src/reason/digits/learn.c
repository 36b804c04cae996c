/* Two prefixes of digits become one state where no suffix that the samples hold tells them apart
 * (Trakhtenbrot and Barzdin). The suffixes of one length are a block of the samples, and blocks are compared
 * by a hash. */
#include "reason/digits/learn.h"

enum { MOST_STATES = 400, DEEPEST_GUESS = 32 };

/* On one track. The digits make the number u + v, as in shapes/automata/linear.c. */
typedef struct {
  int64_t u, v;
  bool ends_in_one;
} Digits;

typedef struct {
  Digits tracks[MOST_AXES + 1];
  size_t depth;
  uint64_t
      hashes[DEEPEST_GUESS]; /* Entry r is of all suffixes up to the length r. It is 0 if none is accepted. */
} Prefix;

typedef struct {
  const Samples *samples;
  const Automata *automata;
  size_t tracks, depth;
  VECTOR(Prefix) states;
} Learner;

/* The numbers that a suffix can make of a prefix. */
typedef struct {
  int64_t first[MOST_AXES + 1], count[MOST_AXES + 1];
} Block;

static uint64_t mix(uint64_t hash, uint64_t more) {
  hash = (hash + more + 1) * UINT64_C(0x9E3779B97F4A7C15);
  return hash ^ hash >> 29;
}

static uint64_t hash_block(const Learner *self, const Block *block, size_t axis, int64_t cell,
                           uint64_t suffix) {
  const Samples *samples = self->samples;
  if (axis == samples->count) {
    const int64_t rest = samples->cells.items[cell] - block->first[axis];
    return rest >= 0 && rest < block->count[axis] ? mix(suffix, (uint64_t)rest) | 1 : 0;
  }
  const int64_t count = minimum(block->count[axis], samples->sides[axis] - block->first[axis]);
  uint64_t hash = 0;
  for (int64_t i = 0; i < count; i++)
    hash += hash_block(self, block, axis + 1, cell * samples->sides[axis] + block->first[axis] + i,
                       mix(suffix, (uint64_t)i));
  self->automata->context->work += (uint64_t)maximum(count, 0) / 8;
  return hash;
}

static void hash_suffixes(const Learner *self, Prefix *prefix) {
  const int64_t *places = self->automata->places;
  uint64_t hash = 0;
  for (size_t length = 0; prefix->depth + length <= self->depth; length++) {
    Block block = {{0}, {0}};
    block.count[self->samples->count] = 1;
    for (size_t i = 0; i < self->tracks; i++) {
      const Digits digits = prefix->tracks[i];
      const int64_t lower = places[length ? length - 1 : 0];
      block.first[i] = digits.u * places[length] + digits.v * lower;
      block.count[i] = digits.ends_in_one ? lower : places[length];
    }
    const uint64_t more = hash_block(self, &block, 0, 0, length);
    prefix->hashes[length] = hash = more ? mix(hash, more) | 1 : hash;
  }
}

/* False where that is no numeral. */
static bool extend(const Learner *self, Prefix *prefix, size_t column) {
  const Automata *automata = self->automata;
  for (size_t i = self->tracks; i-- > 0; column /= automata->digits) {
    const Digits old = prefix->tracks[i];
    const int64_t digit = (int64_t)(column % automata->digits);
    if (digit && old.ends_in_one) return false;
    prefix->tracks[i] = automata->numeration == FIBONACCI
                            ? (Digits){old.u + old.v + digit, old.u, digit}
                            : (Digits){old.u * automata->numeration + digit, 0, false};
  }
  prefix->depth++;
  return true;
}

static int64_t find_state(Learner *self, size_t from, size_t column) {
  Prefix prefix = self->states.items[from];
  if (from == 0 && column == 0) return 0;
  if (!context_work(self->automata->context, 2 + self->states.count / 16) || !extend(self, &prefix, column))
    return -1;
  hash_suffixes(self, &prefix);
  const size_t longest = self->depth - prefix.depth;
  for (size_t state = 0; prefix.hashes[longest] && state < self->states.count; state++)
    if (self->states.items[state].hashes[longest] == prefix.hashes[longest]) return (int64_t)state;
  return prefix.hashes[longest] && VECTOR_PUSH(self->automata->context, &self->states, prefix)
             ? (int64_t)self->states.count - 1
             : -1;
}

bool guess_automaton(const Samples *samples, const Automata *automata, StateTable *table) {
  Context *context = automata->context;
  Learner self = {
      samples, automata, samples->count + samples->law->of_values, samples_depth(samples, automata), {0}};
  Prefix start = {0};
  table->columns = count_columns(automata, law_tracks(samples->law));
  table->cells.count = 0;
  hash_suffixes(&self, &start);
  bool fits = table->columns && VECTOR_PUSH(context, &self.states, start);
  for (size_t state = 0; fits && state < self.states.count; state++) {
    fits = self.states.count <= MOST_STATES && self.states.items[state].depth < self.depth &&
           VECTOR_PUSH(context, &table->cells, self.states.items[state].hashes[0] != 0);
    for (size_t column = 0; fits && column < table->columns; column++) {
      const int64_t next = find_state(&self, state, column);
      fits = VECTOR_PUSH(context, &table->cells, next) && context_ok(context);
    }
  }
  VECTOR_FREE(context, &self.states);
  return fits;
}
