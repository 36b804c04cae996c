/* Finds the payoff of a game of cells by asking only "is it at least this?", for one threshold after another
 * (alpha-beta with a null window). What each answer shows is kept as two bounds, in a table of their own.
 *
 * Options that are known come first, then a win in one, and then the moves that have cut before. A move is
 * known by the first word that it changes, which on a board is its cell and its mark. */
#include "engine/internal.h"

/* Many options would flood the trail, and many different scores would need many thresholds. Such games are
 * walked. */
enum { MOST_OPTIONS = 1024, GREATEST_GAIN = 8, GREATEST_PAYOFF = 1 << 20, UNBOUNDED = 1 << 29 };

enum { KINDS_OF_MOVE = 1 << 12 };

typedef struct {
  int32_t least, most;
} Bounds;

typedef struct {
  size_t part; /* On the trail. */
  int32_t gain;
  uint16_t kind;
  bool again;
} Option;

typedef struct {
  Option way_in;
  int32_t threshold;
  Bounds known; /* Before this search. */
  Bounds best;  /* Of the options that have been dealt with. */
  size_t first; /* Among the options. Those of the top frame run to the end. */
  Mark mark;
} Frame;

typedef struct Pruning {
  Engine *engine;
  Instance *instance;
  Table *table;
  bool misere, has_score, gives_up;
  Expander expander;
  Parts trail;
  VECTOR(Option) options;
  VECTOR(Frame) frames;
  size_t next_cycle_check;
  uint64_t cuts[KINDS_OF_MOVE];
} Pruning;

static Table *table_of(const Engine *engine, Memo *memo, bool misere) {
  return &memo->tables[engine->method][misere ? MISERE_BOUNDS : NORMAL_BOUNDS];
}

static Bounds recall(const Table *table, Position position, bool has_score) {
  const uint64_t data = table_get(table, position);
  if (!data) return has_score ? (Bounds){-UNBOUNDED, UNBOUNDED} : (Bounds){LOSS, WIN};
  return (Bounds){(int32_t)(data >> 32) - UNBOUNDED, (int32_t)(data & UINT32_MAX) - UNBOUNDED};
}

/* Only the table has images. The trail keeps the board as it lies, so that a move that has cut is known
 * again. */
static Bounds look_up(const Pruning *self, Position position) {
  return recall(self->table, image_of(self->engine, self->instance, position), self->has_score);
}

static void store(Pruning *self, size_t part, Bounds bounds) {
  table_put(self->engine->context, self->table,
            image_of(self->engine, self->instance, parts_at(&self->trail, part)),
            (uint64_t)(bounds.least + UNBOUNDED) << 32 | (uint64_t)(bounds.most + UNBOUNDED));
}

static int32_t with_gain(int32_t bound, int32_t gain) {
  return bound == UNBOUNDED || bound == -UNBOUNDED ? bound : bound + gain;
}

/* Takes in the bounds of an option, and says whether they settle what it does for the threshold. */
static bool take_in(Frame *frame, Option option, Bounds left) {
  const Bounds worth = {with_gain(option.again ? left.least : -left.most, option.gain),
                        with_gain(option.again ? left.most : -left.least, option.gain)};
  if (worth.least < frame->threshold && worth.most >= frame->threshold) return false;
  if (worth.least > frame->best.least) frame->best.least = worth.least;
  if (worth.most > frame->best.most) frame->best.most = worth.most;
  return true;
}

static bool is_cut(const Frame *frame) { return frame->best.least >= frame->threshold; }

static uint16_t kind_of(Position from, Position to) {
  size_t i = 0;
  while (i + 1 < from.length && i + 1 < to.length && from.words[i] == to.words[i]) i++;
  return (uint16_t)((i * 16 + (uint64_t)to.words[i] % 4 * 4 + (uint64_t)from.words[from.length - 1] % 4) %
                    KINDS_OF_MOVE);
}

static bool take_option(const Move *move, void *user) {
  Pruning *self = user;
  Context *context = self->engine->context;
  Frame *frame = &VECTOR_LAST(&self->frames);
  const Position left = parts_at(move->parts, 0);
  self->gives_up |=
      magnitude(move->gain) > GREATEST_GAIN || self->options.count - frame->first == MOST_OPTIONS;
  if (self->gives_up) return false;
  Option option = {self->trail.count, (int32_t)move->gain, .again = move->again};
  if (take_in(frame, option, look_up(self, left))) return !is_cut(frame);
  option.kind = kind_of(words_view(&self->expander.position), left);
  return parts_add(context, &self->trail, self->instance, left.words, left.length) &&
         VECTOR_PUSH(context, &self->options, option);
}

/* For a position that has just written no move. */
static Bounds final_bounds(Pruning *self) {
  const int64_t payoff = sink_payoff(&self->expander.room.sink, self->misere);
  self->gives_up |= magnitude(payoff) > GREATEST_PAYOFF;
  return self->gives_up ? (Bounds){0, 0} : (Bounds){(int32_t)payoff, (int32_t)payoff};
}

static void drop_final_options(Pruning *self, Frame *frame) {
  for (size_t i = self->options.count; i-- > frame->first && !is_cut(frame);) {
    expand(self->engine, &self->expander, self->instance, parts_at(&self->trail, self->options.items[i].part),
           NULL, NULL);
    if (!context_ok(self->engine->context)) return;
    if (self->expander.room.sink.is_stopped) continue;
    store(self, self->options.items[i].part, final_bounds(self));
    take_in(frame, self->options.items[i], final_bounds(self));
    self->options.items[i] = self->options.items[--self->options.count];
  }
}

static void check_for_cycle(Pruning *self) {
  Words line = {0};
  self->next_cycle_check = 2 * self->frames.count;
  for (size_t i = 0; i < self->frames.count; i++)
    (void)VECTOR_PUSH(self->engine->context, &line, (int64_t)self->frames.items[i].way_in.part);
  check_line_of_play(self->engine->context, &self->trail, &line);
}

static void open_frame(Pruning *self, Option way_in, int32_t threshold, Bounds known) {
  const Bounds none = {-UNBOUNDED, -UNBOUNDED};
  self->gives_up |= self->frames.count > GREATEST_PAYOFF;
  if (!VECTOR_PUSH(self->engine->context, &self->frames,
                   (Frame){way_in, threshold, known, none, self->options.count, parts_mark(&self->trail)}))
    return;
  if (self->frames.count > self->next_cycle_check) check_for_cycle(self);
  expand(self->engine, &self->expander, self->instance, parts_at(&self->trail, way_in.part), take_option,
         self);
  Frame *frame = &VECTOR_LAST(&self->frames);
  if (self->options.count == frame->first && frame->best.most == -UNBOUNDED)
    frame->known = frame->best = final_bounds(self);
  else if (!self->has_score)
    drop_final_options(self, frame);
}

/* A cut leaves options unseen, and so says nothing new of the most. */
static void close_frame(Pruning *self) {
  const Frame frame = self->frames.items[--self->frames.count];
  const Bounds bounds = {(int32_t)maximum(frame.known.least, frame.best.least),
                         is_cut(&frame) ? frame.known.most
                                        : (int32_t)minimum(frame.known.most, frame.best.most)};
  store(self, frame.way_in.part, bounds);
  self->options.count = frame.first;
  parts_rewind(&self->trail, frame.mark);
  if (self->frames.count == 0) return;
  Frame *parent = &VECTOR_LAST(&self->frames);
  const size_t open = self->options.count - parent->first;
  take_in(parent, frame.way_in, bounds);
  if (is_cut(parent)) self->cuts[frame.way_in.kind] += 1 + open * open;
}

static void try_next_option(Pruning *self, Frame *frame) {
  Option *best = &self->options.items[frame->first];
  for (Option *other = best + 1; other < VECTOR_END(&self->options); other++)
    if (other->gain != best->gain ? other->gain > best->gain
                                  : self->cuts[other->kind] > self->cuts[best->kind])
      best = other;
  const Option option = *best;
  *best = self->options.items[--self->options.count];
  const Bounds known = look_up(self, parts_at(&self->trail, option.part));
  const int32_t needed = frame->threshold - option.gain;
  if (!take_in(frame, option, known)) open_frame(self, option, option.again ? needed : 1 - needed, known);
}

static void ask(Pruning *self, int32_t threshold, Bounds known) {
  self->next_cycle_check = 64;
  open_frame(self, (Option){0}, threshold, known);
  while (self->frames.count && !self->gives_up && context_work(self->engine->context, 1)) {
    Frame *frame = &VECTOR_LAST(&self->frames);
    if (is_cut(frame) || self->options.count == frame->first)
      close_frame(self);
    else
      try_next_option(self, frame);
  }
}

Facts prune_recall(Engine *engine, Instance *instance, Position position, bool misere) {
  Memo *memo = instance->structure.has_cells ? memo_of(engine, instance) : NULL;
  const Bounds bounds = memo ? recall(table_of(engine, memo, misere), position, false) : (Bounds){LOSS, WIN};
  return bounds.least == bounds.most ? exactly(from_payoff(bounds.least)) : NO_FACTS;
}

Facts prune(Engine *engine, Instance *instance, Position position, bool misere) {
  Memo *memo = memo_of(engine, instance);
  if (!memo || memo->is_not_pruned || !instance->structure.has_cells) return NO_FACTS;
  if (!engine->pruning) engine->pruning = allocate(engine->context, 1, sizeof(Pruning));
  Pruning *self = engine->pruning;
  if (!self) return NO_FACTS;
  self->engine = engine;
  self->instance = instance;
  self->table = table_of(engine, memo, misere);
  self->misere = misere;
  self->has_score = traits_of(&instance->structure)->has_score;
  self->gives_up = false;
  self->options.count = self->frames.count = 0;
  parts_clear(&self->trail);
  parts_add(engine->context, &self->trail, instance, position.words, position.length);
  while (context_ok(engine->context) && !self->gives_up) {
    const Bounds known = look_up(self, position);
    if (known.least == known.most) return exactly(from_payoff(known.least));
    ask(self, known.least > 0 ? known.least + 1 : (int32_t)minimum(known.most, 1), known);
  }
  memo->is_not_pruned = self->gives_up;
  return NO_FACTS;
}

void prune_free(Engine *engine) {
  Pruning *self = engine->pruning;
  if (!self) return;
  expander_free(engine->context, &self->expander);
  parts_free(engine->context, &self->trail);
  VECTOR_FREE(engine->context, &self->options);
  VECTOR_FREE(engine->context, &self->frames);
  release(engine->context, self);
  engine->pruning = NULL;
}
