#include "solvers/threats/search.h"

#include "base/bits.h"

/* A memo entry is a threat's number with the top bit, or else the cuts, the depth and the width of a failure.
 */
#define WON (UINT64_C(1) << 63)
enum { DEPTH_SHIFT = 8, WIDTH_SHIFT = 16, FIELD = 0xFF, SEEN = 4 };

/* The copies from `first` to the top of the stack are those that the breaker has not spoilt. */
typedef struct {
  uint64_t builder;
  size_t first;
  unsigned depth;
} Node;

/* A cell counts for more the nearer its copies are to being built. */
typedef struct {
  uint64_t live, nearest; /* All cells of live copies; and the copy that lacks least. */
  unsigned lacks;
  double potential, weights[NO_CLAIM];
} Survey;

static void survey(const ThreatSearch *self, Node node, Survey *result) {
  *result = (Survey){.lacks = NO_CLAIM + 1};
  for (size_t i = node.first; i < self->copies.count; i++) {
    const uint64_t copy = (uint64_t)self->copies.items[i], open = copy & ~node.builder;
    const unsigned lacks = count_bits(open);
    const double share = 1 / (double)(UINT64_C(1) << (lacks < 63 ? lacks : 63));
    result->live |= copy;
    result->potential += share;
    result->nearest = lacks < result->lacks ? copy : result->nearest;
    result->lacks = lacks < result->lacks ? lacks : result->lacks;
    for (uint64_t rest = open; rest; rest &= rest - 1) result->weights[lowest_bit(rest)] += share * share;
  }
  self->context->work += 4 + (self->copies.count - node.first) / 2;
}

static unsigned heaviest(const Survey *survey, uint64_t cells) {
  unsigned best = lowest_bit(cells);
  for (; cells; cells &= cells - 1)
    best = survey->weights[lowest_bit(cells)] > survey->weights[best] ? lowest_bit(cells) : best;
  return best;
}

static uint64_t bit_of(unsigned cell) { return cell < NO_CLAIM ? UINT64_C(1) << cell : 0; }

/* Makes one threat of those that are pending from `first` on. */
static size_t add_threat(ThreatSearch *self, unsigned cell, size_t first) {
  Threat threat = {0, bit_of(cell), cell, 0, self->following.count, self->pending.count - first};
  for (size_t i = first; i < self->pending.count; i++) {
    const Threat *next = &self->threats.items[self->pending.items[i]];
    threat.needs |= next->needs & ~bit_of(cell);
    threat.zone |= next->zone;
    threat.length = next->length > threat.length ? next->length : threat.length;
    (void)VECTOR_PUSH(self->context, &self->following, self->pending.items[i]);
  }
  threat.length += cell < NO_CLAIM;
  return VECTOR_PUSH(self->context, &self->threats, threat) && context_ok(self->context) ? self->threats.count
                                                                                         : 0;
}

static size_t builder_moves(ThreatSearch *self, Node node);

static size_t after_a_break(ThreatSearch *self, Node node, unsigned cell) {
  const size_t top = self->copies.count;
  if (!VECTOR_RESERVE(self->context, &self->copies, top - node.first)) return 0;
  for (size_t i = node.first; i < top; i++)
    if (!((uint64_t)self->copies.items[i] >> cell & 1))
      self->copies.items[self->copies.count++] = self->copies.items[i];
  const size_t win = builder_moves(self, (Node){node.builder, top, node.depth});
  self->copies.count = top;
  return win;
}

/* The builder has just claimed the cell. A claim of the breaker's in no live copy is no better than another.
 */
static size_t breaker_moves(ThreatSearch *self, Node node, unsigned cell) {
  const size_t first = self->pending.count;
  Survey now;
  survey(self, node, &now);
  size_t win = 0;
  if (now.lacks == 0 &&
      VECTOR_PUSH(self->context, &self->threats, (Threat){now.nearest, now.nearest, .cell = NO_CLAIM}) &&
      VECTOR_PUSH(self->context, &self->pending, (int64_t)self->threats.count - 1))
    win = self->threats.count;
  for (uint64_t open = now.lacks ? now.live & ~node.builder : 0; open;) {
    const unsigned reply = heaviest(&now, open);
    win = after_a_break(self, node, reply);
    self->refutation = reply;
    if (!win || !VECTOR_PUSH(self->context, &self->pending, (int64_t)win - 1)) break;
    open &= self->threats.items[win - 1].zone;
  }
  win = win ? add_threat(self, cell, first) : 0;
  self->pending.count = first;
  return win;
}

static size_t try_claims(ThreatSearch *self, Node node, const Survey *now) {
  uint64_t open = (now->lacks == 1 ? now->nearest : now->live) & ~node.builder;
  size_t win = 0;
  for (unsigned tried = 0; open && !win && tried < self->width && context_work(self->context, 1); tried++) {
    const unsigned cell = heaviest(now, open);
    win = breaker_moves(self, (Node){node.builder | bit_of(cell), node.first, node.depth - 1}, cell);
    open &= ~bit_of(cell);
  }
  self->cuts |= open ? CUT_IN_WIDTH : 0;
  return win;
}

/* Where the chances of the copies, under fair coins, add up to less than a half, the breaker wins (Erdos and
 * Selfridge). Only the live cells and their owners matter to the memo. */
static size_t builder_moves(ThreatSearch *self, Node node) {
  Survey now;
  survey(self, node, &now);
  if (now.potential < 0.499) return 0;
  self->cuts |= now.lacks > node.depth ? CUT_IN_DEPTH : 0;
  if (now.lacks > node.depth) return 0;
  const Position key = {(const int64_t[]){(int64_t)now.live, (int64_t)(now.live & node.builder)}, 2};
  const uint64_t known = table_get(&self->memo, key);
  if (known & WON) return (size_t)(known & ~WON);
  const unsigned outer = self->cuts;
  self->cuts = known & (CUT_IN_DEPTH | CUT_IN_WIDTH);
  size_t win = 0;
  if (!known || (known & CUT_IN_DEPTH && (known >> DEPTH_SHIFT & FIELD) < node.depth) ||
      (known & CUT_IN_WIDTH && known >> WIDTH_SHIFT < self->width)) {
    self->cuts = 0;
    win = try_claims(self, node, &now);
    self->context->positions++;
    if (context_ok(self->context))
      table_put(self->context, &self->memo, key,
                win ? WON | win : SEEN | self->cuts | node.depth << DEPTH_SHIFT | self->width << WIDTH_SHIFT);
  }
  self->cuts = outer | (win ? 0 : self->cuts);
  return win;
}

bool threats_begin(ThreatSearch *search, Context *context, Claims claims, Window window) {
  *search = (ThreatSearch){context, window, .builder = window_owned(claims, window, BUILDER)};
  return window_copies(context, claims, window, &search->copies);
}

void threats_free(ThreatSearch *search) {
  VECTOR_FREE(search->context, &search->copies);
  table_free(search->context, &search->memo);
  VECTOR_FREE(search->context, &search->threats);
  VECTOR_FREE(search->context, &search->following);
  VECTOR_FREE(search->context, &search->pending);
}

size_t threats_find(ThreatSearch *search, Owner mover, unsigned depth, unsigned width) {
  const Node root = {search->builder, 0, depth};
  search->width = width;
  search->cuts = 0;
  search->refutation = NO_CLAIM;
  const size_t win = mover == BUILDER ? builder_moves(search, root) : breaker_moves(search, root, NO_CLAIM);
  return context_ok(search->context) ? win : 0;
}
