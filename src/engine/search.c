/* The general search. It asks only whether a position has the value needed (the "couples" of Lemoine and
 * Viennot), and so leaves most options unseen. */
#include "base/bits.h"
#include "base/sort.h"
#include "engine/internal.h"
/* An option whose value is not known yet: some parts on the trail, and the XOR of its other parts. */
typedef struct {
  size_t first, count;
  uint64_t known;
  double cost;
} Option;

/* A position in hand. It looks for an option of the value `sought`. If there is one, its own value is not
 * that; if there is none, its own value is at most that. */
typedef struct {
  size_t part; /* On the trail. */
  uint64_t target, sought, ceiling;
  Facts facts;
  size_t first, next; /* Among the options; those of the top frame run to the end. */
  Mark mark;
} Frame;

typedef struct Search {
  Engine *engine;
  Measure measure;
  Expander expander;
  Parts trail;
  VECTOR(Option) options;
  VECTOR(Frame) frames;
  size_t next_cycle_check;
  bool has_moves;
} Search;

static bool is_cheaper(const Option *a, const Option *b, const void *unused) {
  (void)unused;
  return a->cost < b->cost;
}

DEFINE_SORT(sort_options, Option, is_cheaper)

/* Squares favour an even split, and what cancels costs nothing: so a mirror move is tried first. */
static double cost_of(const Parts *trail, size_t first) {
  double cost = 0;
  for (size_t i = first; i < trail->count; i++) {
    const double size = (double)position_effort(trail->items[i].owner->game, parts_at(trail, i));
    cost += size * size;
  }
  return cost;
}

static bool take_option(const Move *move, void *user) {
  Search *self = user;
  Frame *frame = &VECTOR_LAST(&self->frames);
  const Mark mark = parts_mark(&self->trail);
  self->has_moves = true;
  add_as_keys(self->engine, &self->trail, move->parts, 0, move->parts->count);
  const uint64_t known = reduce_parts(self->engine, &self->trail, mark.parts, self->measure);
  const size_t count = self->trail.count - mark.parts;
  if (count > 0)
    return VECTOR_PUSH(self->engine->context, &self->options,
                       (Option){mark.parts, count, known, cost_of(&self->trail, mark.parts)});
  parts_rewind(&self->trail, mark);
  frame->facts |= anything_but(known);
  return known != frame->target;
}

static void check_for_cycle(Search *self) {
  Words line = {0};
  self->next_cycle_check = 2 * self->frames.count;
  for (size_t i = 0; i < self->frames.count; i++)
    (void)VECTOR_PUSH(self->engine->context, &line, (int64_t)self->frames.items[i].part);
  check_line_of_play(self->engine->context, &self->trail, &line);
}

static void open_frame(Search *self, size_t part, uint64_t target, Facts facts) {
  Context *context = self->engine->context;
  const size_t first = self->options.count;
  const Frame frame = {part, target, ANY_VALUE, ANY_VALUE, facts, first, first, parts_mark(&self->trail)};
  if (!VECTOR_RESERVE(context, &self->options, 1) || !VECTOR_PUSH(context, &self->frames, frame)) return;
  if (self->frames.count > self->next_cycle_check) check_for_cycle(self);
  self->has_moves = false;
  expand(self->engine, &self->expander, self->trail.items[part].owner, parts_at(&self->trail, part),
         take_option, self);
  if (!self->has_moves && self->measure == MISERE_VALUE) VECTOR_LAST(&self->frames).facts = exactly(1);
  if (!settles(VECTOR_LAST(&self->frames).facts, target))
    sort_options(context, self->options.items + first, self->options.count - first, NULL);
}

static void close_frame(Search *self, Facts facts) {
  if (!context_ok(self->engine->context)) return;
  const Frame frame = VECTOR_LAST(&self->frames);
  memoize(self->engine, self->trail.items[frame.part].owner, parts_at(&self->trail, frame.part),
          self->measure, facts);
  self->options.count = frame.first;
  self->frames.count--;
  parts_rewind(&self->trail, frame.mark);
}

/* Starts on a question about a part on the trail. Where pruning would not pay, it is answered at once. */
static void ask(Search *self, size_t part, uint64_t target, Facts facts) {
  Instance *instance = self->trail.items[part].owner;
  if (target >= SMALL_VALUES) target = ANY_VALUE;
  if (self->measure == NORMAL_VALUE)
    facts = plan_consult(self->engine, instance, parts_at(&self->trail, part), target, facts);
  if (settles(facts, target) || !context_ok(self->engine->context)) return;
  if (target == 0 || instance->game->hints.prunes)
    open_frame(self, part, target, facts);
  else
    walk(self->engine, instance, parts_at(&self->trail, part), self->measure);
}

/* Takes into `known` the parts that have been solved, and gives the facts of the first that has not. */
static Facts refresh(Search *self, Option *option) {
  for (; option->count > 0; option->first++, option->count--) {
    const Facts facts = plan_recall(self->engine, self->trail.items[option->first].owner,
                                    parts_at(&self->trail, option->first), self->measure);
    if (!is_exact(facts)) return facts;
    option->known ^= value_of(facts);
  }
  return exactly(0);
}

/* Turns to the next value that matters: the target, and then each one below the ceiling. */
static void seek_next(Search *self, Frame *frame, uint64_t least) {
  const bool is_first = frame->sought == ANY_VALUE;
  frame->sought = frame->target != ANY_VALUE && is_first ? frame->target : least;
  frame->next = frame->first;
  /* What was solved for the last value may settle this one with no search. */
  for (size_t i = frame->first; !is_first && i < self->options.count; i++) {
    Option *option = &self->options.items[i];
    if (is_exact(refresh(self, option))) frame->facts |= anything_but(option->known);
    if (rules_out(frame->facts, frame->sought)) break;
  }
}

/* The smaller parts are solved exactly. Of the largest we ask only whether it has the value needed. */
static void try_option(Search *self, Frame *frame) {
  Option *option = &self->options.items[frame->next];
  const Facts facts = refresh(self, option);
  const uint64_t needed = option->count > 1 ? ANY_VALUE : frame->sought ^ option->known;
  if (is_exact(facts)) frame->facts |= anything_but(option->known);
  if (settles(facts, needed))
    frame->next++;
  else
    ask(self, option->first, needed, facts);
}

static void step(Search *self) {
  Frame *frame = &VECTOR_LAST(&self->frames);
  const uint64_t least = lowest_bit(~frame->facts);
  if (settles(frame->facts, frame->target))
    close_frame(self, frame->facts);
  else if (least == frame->ceiling)
    close_frame(self, exactly(least));
  else if (least >= SMALL_VALUES)
    close_frame(self, exactly(walk(self->engine, self->trail.items[frame->part].owner,
                                   parts_at(&self->trail, frame->part), self->measure)));
  else if (frame->sought == frame->ceiling || rules_out(frame->facts, frame->sought))
    seek_next(self, frame, least);
  else if (frame->next == self->options.count)
    frame->ceiling = frame->sought;
  else
    try_option(self, frame);
}

static void search_once(Engine *engine, Instance *instance, Position position, Measure measure,
                        uint64_t target) {
  if (!engine->search) engine->search = allocate(engine->context, 1, sizeof(Search));
  Search *self = engine->search;
  if (!self) return;
  self->engine = engine;
  self->measure = measure;
  self->options.count = self->frames.count = 0;
  self->next_cycle_check = 64;
  parts_clear(&self->trail);
  const Facts facts = plan_recall(engine, instance, position, measure);
  if (settles(facts, target) ||
      !parts_add(engine->context, &self->trail, instance, position.words, position.length))
    return;
  for (ask(self, 0, target, facts); self->frames.count && context_work(engine->context, 1);) step(self);
}

/* A value that is ruled out is the cheapest thing to find again, since the option that has it stays. */
static bool make_room(Engine *engine, Instance *instance, Measure measure) {
  Memo *memo = engine->context->fault == FAULT_MEMORY ? memo_of(engine, instance) : NULL;
  return memo && table_keep_only(&memo->tables[engine->method][measure], EXACT_BIT) &&
         context_forgive(engine->context, FAULT_MEMORY);
}

void search(Engine *engine, Instance *instance, Position position, Measure measure, uint64_t target) {
  enum { MOST_CLEARINGS = 16 };
  if (!context_ok(engine->context)) return;
  size_t clearings = 0;
  do search_once(engine, instance, position, measure, target);
  while (clearings++ < MOST_CLEARINGS && make_room(engine, instance, measure));
}

void search_free(Engine *engine) {
  Search *self = engine->search;
  if (!self) return;
  expander_free(engine->context, &self->expander);
  parts_free(engine->context, &self->trail);
  VECTOR_FREE(engine->context, &self->options);
  VECTOR_FREE(engine->context, &self->frames);
  release(engine->context, self);
  engine->search = NULL;
}
