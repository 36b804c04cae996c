/* Colour refinement on two copies of the graph: vertex v on the left, and v + order on the right. A symmetry
 * carries each left vertex to a right one of its colour. We guess that two vertices change places, refine
 * until vertices of one colour have as many neighbours of each, and go on until each colour is one pair. Each
 * guess is the same seen from either side, so the symmetry that comes out is its own inverse. */
#include "base/sort.h"
#include "shapes/adjacency.h"

typedef struct {
  int64_t left, right; /* The pair that is tried. */
  size_t splits;       /* How many had been made before. */
} Guess;

/* A colour is a run of `members`, and is named by where that begins. */
typedef struct {
  Context *context;
  const Adjacency *graph;
  const bool *is_present;
  int64_t order;
  int64_t *members, *place, *colour, *end, *count, *is_queued;
  Words queue, touched, splits;
  VECTOR(Guess) guesses;
} Colours;

static void enqueue(Colours *self, int64_t colour) {
  if (!self->is_queued[colour]) self->is_queued[colour] = VECTOR_PUSH(self->context, &self->queue, colour);
}

/* A pair must not be a vertex with itself or with a neighbour. */
static bool is_fair_pair(const Colours *self, int64_t colour) {
  if (self->end[colour] - colour != 2) return true;
  const int64_t u = self->members[colour] % self->order, v = self->members[colour + 1] % self->order;
  return u != v && !has_edge(self->graph, u, v);
}

/* Gives these vertices of one colour a new one. False where no symmetry can keep it. Where the old colour has
 * done its splitting, the smaller half can do all that remains (Hopcroft). */
static bool split_off(Colours *self, const int64_t *vertices, int64_t count) {
  const int64_t old = self->colour[vertices[0]], end = self->end[old], fresh = end - count;
  if (fresh == old) return true;
  if (!VECTOR_PUSH(self->context, &self->splits, fresh)) return false;
  int64_t lefts = 0;
  for (int64_t i = 0; i < count; i++) {
    const int64_t v = vertices[i], other = self->members[fresh + i];
    self->members[self->place[other] = self->place[v]] = other;
    self->members[self->place[v] = fresh + i] = v;
    self->colour[v] = fresh;
    lefts += v < self->order;
  }
  self->end[old] = fresh;
  self->end[fresh] = end;
  enqueue(self, self->is_queued[old] || count <= fresh - old ? fresh : old);
  return 2 * lefts == count && is_fair_pair(self, old) && is_fair_pair(self, fresh);
}

static bool precedes(const int64_t *a, const int64_t *b, const void *user) {
  const Colours *self = user;
  return self->colour[*a] != self->colour[*b] ? self->colour[*a] < self->colour[*b]
                                              : self->count[*a] < self->count[*b];
}

DEFINE_SORT(sort_touched, int64_t, precedes)

/* Splits each colour by how many neighbours its vertices have in this one. */
static bool split_by(Colours *self, int64_t colour) {
  Words *touched = &self->touched;
  touched->count = 0;
  for (int64_t i = colour; i < self->end[colour]; i++) {
    const int64_t side = self->members[i] < self->order ? 0 : self->order;
    const Position list = neighbours_of(self->graph, self->members[i] - side);
    for (const int64_t *v = list.words; v < list.words + list.length; v++)
      if (self->is_present[*v] && self->count[*v + side]++ == 0) touched->items[touched->count++] = *v + side;
    self->context->work += list.length / 2;
  }
  bool is_fair = context_work(self->context, 1 + touched->count) &&
                 sort_touched(self->context, touched->items, touched->count, self);
  for (size_t from = 0, to = 0; is_fair && from < touched->count; from = to) {
    while (to < touched->count && !precedes(&touched->items[from], &touched->items[to], self)) to++;
    is_fair = split_off(self, touched->items + from, (int64_t)(to - from));
  }
  for (size_t i = 0; i < touched->count; i++) self->count[touched->items[i]] = 0;
  return is_fair;
}

/* It empties the queue either way. */
static bool refine(Colours *self, bool is_fair) {
  while (self->queue.count) {
    const int64_t colour = self->queue.items[--self->queue.count];
    self->is_queued[colour] = false;
    is_fair = is_fair && split_by(self, colour);
  }
  return is_fair && context_ok(self->context);
}

static void undo(Colours *self, size_t splits) {
  while (self->splits.count > splits) {
    const int64_t fresh = self->splits.items[--self->splits.count],
                  old = self->colour[self->members[fresh - 1]];
    for (int64_t i = fresh; i < self->end[fresh]; i++) self->colour[self->members[i]] = old;
    self->end[old] = self->end[fresh];
  }
}

/* The least right vertex after `last` that has the colour of a left one, or NO_VERTEX. */
static int64_t next_image(const Colours *self, int64_t left, int64_t last) {
  const int64_t colour = self->colour[left];
  int64_t least = self->order;
  for (int64_t i = colour; i < self->end[colour]; i++) {
    const int64_t right = self->members[i] - self->order;
    least = right > last && right < least ? right : least;
  }
  self->context->work += (uint64_t)(self->end[colour] - colour) / 8;
  return least < self->order ? least : NO_VERTEX;
}

static bool try_guess(Colours *self, Guess guess) {
  const int64_t forth[] = {guess.left, guess.right + self->order},
                back[] = {guess.right, guess.left + self->order};
  return refine(self, split_off(self, forth, 2) && self->colour[back[0]] == self->colour[back[1]] &&
                          split_off(self, back, 2));
}

/* The first left vertex from this one on whose image is still open, or the order. */
static int64_t first_open(const Colours *self, int64_t v) {
  while (v < self->order && (!self->is_present[v] || self->end[self->colour[v]] - self->colour[v] == 2)) v++;
  return v;
}

static bool search(Colours *self) {
  for (int64_t open = first_open(self, 0); open < self->order;
       open = first_open(self, VECTOR_LAST(&self->guesses).left)) {
    if (!VECTOR_PUSH(self->context, &self->guesses, (Guess){open, NO_VERTEX, self->splits.count}))
      return false;
    for (bool holds = false; !holds;) {
      if (self->guesses.count == 0 || !context_work(self->context, 1)) return false;
      Guess *guess = &VECTOR_LAST(&self->guesses);
      undo(self, guess->splits);
      guess->right = next_image(self, guess->left, guess->right);
      holds = guess->right != NO_VERTEX && try_guess(self, *guess);
      self->guesses.count -= guess->right == NO_VERTEX;
    }
  }
  return true;
}

/* Before any guess the two sides are alike, and each colour must pair off within itself. */
static bool begin(Colours *self) {
  int64_t count = 0;
  for (int64_t v = 0; v < 2 * self->order; v++)
    if (self->is_present[v % self->order]) self->members[self->place[v] = count++] = v;
  self->end[0] = count;
  enqueue(self, 0);
  bool is_even = refine(self, true);
  for (int64_t colour = 0; is_even && colour < count; colour = self->end[colour])
    is_even = (self->end[colour] - colour) % 4 == 0;
  return is_even;
}

bool find_involution(Context *context, const Adjacency *graph, const bool *is_present, int64_t *image) {
  const size_t size = 2 * graph->order + 1;
  int64_t *room = allocate(context, 6 * size, sizeof *room);
  if (!room) return false;
  Colours self = {
      context,     graph,           is_present,      (int64_t)graph->order, room,
      room + size, room + 2 * size, room + 3 * size, room + 4 * size,       .is_queued = room + 5 * size};
  const bool is_found = context_work(context, graph->order) && VECTOR_RESERVE(context, &self.touched, size) &&
                        begin(&self) && search(&self);
  for (int64_t v = 0; is_found && v < self.order; v++)
    image[v] = is_present[v] ? next_image(&self, v, NO_VERTEX) : NO_VERTEX;
  release(context, room);
  VECTOR_FREE(context, &self.queue);
  VECTOR_FREE(context, &self.touched);
  VECTOR_FREE(context, &self.splits);
  VECTOR_FREE(context, &self.guesses);
  return is_found;
}
