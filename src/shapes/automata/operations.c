/* Logic on automata: and, or, not, and "there is". */
#include "shapes/automata/automaton.h"

/* Bit 2a + b is the result, where a and b say whether each accepts. */
typedef enum { ONLY_FIRST = 4, DIFFER = 6, BOTH = 8, FIRST = 12, EITHER = 14 } Connective;

/* The key is a state of each. */
typedef struct {
  const Automata *automata;
  const Automaton *a, *b;
  Connective connective;
  uint8_t tracks[TRACKS]; /* By level. */
} Product;

static void step_both(void *user, size_t level, Position key, unsigned digit, Words *next) {
  const Product *product = user;
  const Automaton *a = product->a, *b = product->b;
  const Tracks track = track_bit(product->tracks[level]);
  int64_t states[] = {key.words[0], key.words[1]};
  if (a->tracks & track) states[0] = automaton_step(product->automata, a, (size_t)states[0], digit);
  if (b->tracks & track) states[1] = automaton_step(product->automata, b, (size_t)states[1], digit);
  const unsigned may_hold = product->connective & (a->kinds[states[0]] == STATE_DEAD ? 3U : 15U) &
                            (b->kinds[states[1]] == STATE_DEAD ? 5U : 15U);
  if (may_hold) words_append(product->automata->context, next, (Position){states, 2});
}

static bool both_accept(const void *user, Position key) {
  const Product *product = user;
  return product->connective >> (2 * (product->a->kinds[key.words[0]] == STATE_ACCEPTS) +
                                 (product->b->kinds[key.words[1]] == STATE_ACCEPTS)) &
         1;
}

static const Automaton *combine(Automata *automata, Product product, Tracks tracks) {
  size_t level = 0;
  for (Tracks rest = tracks; rest; rest &= rest - 1) product.tracks[level++] = (uint8_t)lowest_bit(rest);
  return automaton_build(automata,
                         &(Recipe){tracks, {(const int64_t[]){0, 0}, 2}, step_both, both_accept, &product});
}

static const Automaton *connect(Automata *automata, const Automaton *a, const Automaton *b,
                                Connective connective) {
  const Automaton *result =
      combine(automata, (Product){automata, a, b, connective, {0}}, a->tracks | b->tracks);
  return result->kinds[0] == STATE_DEAD ? &NOTHING : result;
}

const Automaton *automaton_and(Automata *automata, const Automaton *a, const Automaton *b) {
  if (a == &EVERYTHING || b == &NOTHING || a == b) return b;
  return b == &EVERYTHING || a == &NOTHING ? a : connect(automata, a, b, BOTH);
}

const Automaton *automaton_or(Automata *automata, const Automaton *a, const Automaton *b) {
  if (a == &NOTHING || b == &EVERYTHING || a == b) return b;
  return b == &NOTHING || a == &EVERYTHING ? a : connect(automata, a, b, EITHER);
}

const Automaton *automaton_without(Automata *automata, const Automaton *a, const Automaton *b) {
  return b == &NOTHING || a == &NOTHING ? a : connect(automata, a, b, ONLY_FIRST);
}

const Automaton *automaton_differ(Automata *automata, const Automaton *a, const Automaton *b) {
  return connect(automata, a, b, DIFFER);
}

const Automaton *automaton_widened(Automata *home, const Automaton *a, Tracks tracks) {
  return combine(home, (Product){home, a, &NOTHING, FIRST, {0}}, tracks | a->tracks);
}

/* The key is the set of states that some digits on the hidden track lead to, without the dead ones. */
typedef struct {
  const Automata *automata;
  const Automaton *a;
  size_t hidden;   /* Its level. */
  uint64_t *marks; /* A bit for each state, clear between steps. */
  Words between;
} Projection;

static void advance(const Projection *projection, Position from, unsigned least, unsigned most, Words *to) {
  const Automaton *a = projection->a;
  Context *context = projection->automata->context;
  size_t low = SIZE_MAX, high = 0;
  to->count = 0;
  if (!VECTOR_RESERVE(context, to, from.length * (most - least + 1))) return;
  for (size_t i = 0; i < from.length; i++)
    for (unsigned digit = least; digit <= most; digit++) {
      const size_t state = automaton_step(projection->automata, a, (size_t)from.words[i], digit);
      if (a->kinds[state] == STATE_DEAD) continue;
      projection->marks[state / 64] |= UINT64_C(1) << state % 64;
      low = state / 64 < low ? state / 64 : low;
      high = state / 64 > high ? state / 64 : high;
    }
  for (size_t word = low; word <= high; word++)
    for (uint64_t *bits = &projection->marks[word]; *bits; *bits &= *bits - 1)
      to->items[to->count++] = (int64_t)(64 * word + lowest_bit(*bits));
  context->work += (from.length * (most - least + 1) + (to->count ? (high - low) / 4 : 0)) / 16;
}

/* The hidden digit is read with the one before it or, where it comes first, with the one after. */
static void step_set(void *user, size_t level, Position key, unsigned digit, Words *next) {
  Projection *projection = user;
  const unsigned last = projection->automata->digits - 1;
  if (level == 0 && projection->hidden == 0) {
    advance(projection, key, 0, last, &projection->between);
    advance(projection, words_view(&projection->between), digit, digit, next);
  } else if (level + 1 == projection->hidden) {
    advance(projection, key, digit, digit, &projection->between);
    advance(projection, words_view(&projection->between), 0, last, next);
  } else
    advance(projection, key, digit, digit, next);
}

static bool set_accepts(const void *user, Position key) {
  const Projection *projection = user;
  for (size_t i = 0; i < key.length; i++)
    if (projection->a->kinds[key.words[i]] == STATE_ACCEPTS) return true;
  return false;
}

/* The hidden number may be the longest, so the start is all that columns of zeros reach. Those sets grow, as
 * zeros on every track lead from the start to itself. */
static const Automaton *hide(Automata *automata, unsigned track, const Automaton *a) {
  Context *context = automata->context;
  const Tracks kept = a->tracks & ~track_bit(track);
  Projection projection = {automata, a, count_bits(kept & (track_bit(track) - 1)),
                           .marks = allocate(context, a->count / 64 + 1, sizeof(uint64_t))};
  Words start = {0}, next = {0};
  bool going = projection.marks && VECTOR_PUSH(context, &start, 0);
  for (size_t before = 0; going && start.count > before;) {
    before = start.count;
    for (size_t level = 0; going && level < count_bits(kept); level++) {
      step_set(&projection, level, words_view(&start), 0, &next);
      going = words_assign(context, &start, words_view(&next)) && context_work(context, 1);
    }
  }
  const Automaton *result =
      automaton_build(automata, &(Recipe){kept, words_view(&start), step_set, set_accepts, &projection});
  VECTOR_FREE(context, &start);
  VECTOR_FREE(context, &next);
  VECTOR_FREE(context, &projection.between);
  release(context, projection.marks);
  return result;
}

const Automaton *automaton_exists(Automata *automata, Tracks hidden, const Automaton *a) {
  if (a->kinds[0] == STATE_DEAD || !context_ok(automata->context)) return &NOTHING;
  if (!(a->tracks & ~hidden)) return &EVERYTHING;
  while (a->tracks & hidden) a = hide(automata, highest_bit(a->tracks & hidden), a);
  return a;
}

const Automaton *automaton_moved(Automata *automata, const Automaton *a, Tracks from, Tracks to) {
  Automaton *moved = a->tracks ? arena_allocate(automata->context, &automata->arena, 1, sizeof *moved) : NULL;
  if (!moved) return a->tracks ? &NOTHING : a;
  *moved = (Automaton){0, a->count, a->next, a->kinds};
  for (; from && to; from &= from - 1, to &= to - 1)
    if (a->tracks & track_bit(lowest_bit(from))) moved->tracks |= track_bit(lowest_bit(to));
  return moved;
}
