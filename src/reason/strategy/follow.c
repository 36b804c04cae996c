/* Breadth first, so that the first line that beats the strategy is a shortest one. */
#include "reason/strategy/strategy.h"

#include <string.h>

/* A node is whose move it is, the detail of the move that led to it where the answer depends on that, and
 * then the position. */
enum { IS_OWN, LAST_MOVE, NODE_HEADER = LAST_MOVE + PLACING_WORDS };

typedef struct {
  size_t parent;
  int64_t move[PLACING_WORDS];
} Link;

typedef struct {
  const Strategy *strategy;
  Context *context;
  const Table *won;
  Parts nodes;
  VECTOR(Link) links;
  Table seen;
  Words arcs; /* Backwards, where play may go round. */
  Words key, from;
  MoveRoom rooms[3];
  size_t current;
  bool is_storing, has_move;
  Ruling ruling;
} Follower;

void judgement_free(Context *context, Judgement *judgement) {
  VECTOR_FREE(context, &judgement->line);
  arena_free(context, &judgement->arena);
  *judgement = (Judgement){0};
}

void judgement_add(Context *context, Judgement *judgement, const Text *move) {
  const char *name = arena_string(context, &judgement->arena, text_string(move), move->count);
  if (name) (void)VECTOR_PUSH(context, &judgement->line, name);
}

static Position position_of(Position node) {
  return (Position){node.words + NODE_HEADER, node.length - NODE_HEADER};
}

static Sink *sink_at(Follower *self, size_t depth, MoveTaker *take) {
  return sink_for_moves(&self->rooms[depth], self->context, self->strategy->instance, take, self);
}

/* Whether the game is over. If so, this is what it pays the mover. */
static bool is_over(Follower *self, Position position, int64_t *payoff) {
  Sink *sink = sink_at(self, 2, NULL);
  self->strategy->instance->game->base.moves(position, sink);
  *payoff = sink_payoff(sink, self->strategy->misere);
  return !sink->is_stopped && context_ok(self->context);
}

static bool is_followable(Follower *self, const Move *move) {
  return (move->parts->count == 1 && !move->again) ||
         context_fail(self->context, FAULT_INPUT,
                      "a strategy cannot be followed where a move leaves parts, or a player moves again");
}

/* The detail is NULL at the start. */
static bool add_node(Follower *self, bool is_own, const int64_t *detail, Position position) {
  Link link = {self->current, {0}};
  int64_t header[NODE_HEADER] = {is_own};
  if (detail && self->strategy->answer) memcpy(link.move, detail, sizeof link.move);
  if (is_own) memcpy(header + LAST_MOVE, link.move, sizeof link.move);
  if (!words_assign(self->context, &self->key, (Position){header, NODE_HEADER}) ||
      !words_append(self->context, &self->key, position))
    return false;
  const Position key = words_view(&self->key);
  if (self->nodes.count && table_get(self->won, key)) return true;
  if (!table_get(&self->seen, key) && VECTOR_PUSH(self->context, &self->links, link) &&
      parts_add(self->context, &self->nodes, NULL, key.words, key.length))
    table_put(self->context, &self->seen, key, self->nodes.count);
  const Structure *structure = &self->strategy->instance->structure;
  if (detail && (structure->loops || may_be_endless(structure)))
    words_append(
        self->context, &self->arcs,
        (Position){(const int64_t[]){(int64_t)table_get(&self->seen, key) - 1, (int64_t)self->current}, 2});
  return context_ok(self->context);
}

static bool take_answer(const Move *move, void *user) {
  Follower *self = user;
  if (!is_followable(self, move)) return false;
  if (!self->strategy->keeps(self->strategy, parts_at(move->parts, 0))) return context_ok(self->context);
  self->has_move = true;
  return self->is_storing && add_node(self, false, self->rooms[1].sink.detail, parts_at(move->parts, 0));
}

static bool take_if_final(const Move *move, void *user) {
  Follower *self = user;
  int64_t payoff = 0;
  self->has_move =
      is_followable(self, move) && is_over(self, parts_at(move->parts, 0), &payoff) && payoff < 0;
  return !self->has_move && context_ok(self->context);
}

/* The last move is NULL at the start. */
static void write_answers(Follower *self, Position position, const int64_t *last) {
  const Strategy *strategy = self->strategy;
  self->has_move = false;
  if (last && strategy->answer)
    strategy->answer(strategy, position, last, sink_at(self, 1, take_answer));
  else
    strategy->instance->game->base.moves(position, sink_at(self, 1, take_answer));
}

static Ruling examine_own_turn(Follower *self, Position position, const int64_t *last) {
  int64_t payoff = 0;
  if (is_over(self, position, &payoff)) return payoff > 0 ? STRATEGY_HOLDS : ENDS_BADLY;
  write_answers(self, position, last);
  if (!self->has_move) self->strategy->instance->game->base.moves(position, sink_at(self, 1, take_if_final));
  return self->has_move ? STRATEGY_HOLDS : HAS_NO_ANSWER;
}

/* Nothing is stored until a whole level has passed, so a failure among countless moves is still found. */
static bool take_attack(const Move *move, void *user) {
  Follower *self = user;
  const int64_t *detail = self->rooms[0].sink.detail;
  if (!is_followable(self, move)) return false;
  if (!self->is_storing) self->ruling = examine_own_turn(self, parts_at(move->parts, 0), detail);
  if (self->is_storing || self->ruling != STRATEGY_HOLDS)
    add_node(self, true, detail, parts_at(move->parts, 0));
  return self->ruling == STRATEGY_HOLDS && context_ok(self->context);
}

/* A copy, since nodes move as more are added. */
static Position take_up(Follower *self, size_t node) {
  self->current = node;
  self->context->positions++;
  return words_assign(self->context, &self->from, parts_at(&self->nodes, node)) &&
                 context_work(self->context, 1)
             ? position_of(words_view(&self->from))
             : (Position){0};
}

static bool goes_on(const Follower *self) {
  return self->ruling == STRATEGY_HOLDS && context_ok(self->context);
}

/* The opponent is to move in these nodes. After a failure, `current` is where the line ends. */
static void follow_attacks(Follower *self, size_t first, size_t end) {
  const Strategy *strategy = self->strategy;
  int64_t payoff = 0;
  for (size_t node = first; node < end && goes_on(self); node++) {
    const Position position = take_up(self, node);
    if (position.words && is_over(self, position, &payoff) && payoff >= 0) self->ruling = ENDS_BADLY;
  }
  for (int pass = 0; pass < 2 && goes_on(self); pass++)
    for (size_t node = first; node < end && goes_on(self); node++) {
      const Position position = take_up(self, node);
      self->is_storing = pass;
      if (position.words && !(strategy->is_safe && strategy->is_safe(strategy, position)))
        strategy->instance->game->base.moves(position, sink_at(self, 0, take_attack));
      if (self->ruling != STRATEGY_HOLDS) self->current = self->nodes.count - 1;
    }
}

static void follow_answers(Follower *self, size_t first, size_t end) {
  self->is_storing = true;
  for (size_t node = first; node < end && goes_on(self); node++) {
    const Position position = take_up(self, node);
    if (position.words) write_answers(self, position, node ? self->from.items + LAST_MOVE : NULL);
  }
}

typedef struct {
  Sum sum;
  Text name, says;
} Naming;

static bool take_name(const Move *move, void *user) {
  Naming *naming = user;
  (void)move;
  sum_name_move(&naming->sum, &naming->name, &naming->says);
  return false;
}

/* A rule file's move is the position that it leaves. */
static void name_step(Follower *self, size_t node, Judgement *judgement) {
  Instance *instance = self->strategy->instance;
  const Link link = self->links.items[node];
  const Position before = position_of(parts_at(&self->nodes, link.parent));
  Naming naming = {.sum.context = self->context};
  if (!self->strategy->answer)
    write_position(self->context, instance, position_of(parts_at(&self->nodes, node)), &naming.name);
  else if (sum_add_part(&naming.sum, instance, before))
    instance->game->hints.write(before, link.move, sum_moves_in(&naming.sum, 0, take_name, &naming));
  judgement_add(self->context, judgement, &naming.name);
  sum_free(&naming.sum);
  VECTOR_FREE(self->context, &naming.name);
  VECTOR_FREE(self->context, &naming.says);
}

static void name_line(Follower *self, size_t last, Judgement *judgement) {
  Words path = {0};
  for (; last > 0 && VECTOR_PUSH(self->context, &path, (int64_t)last);) last = self->links.items[last].parent;
  while (path.count) name_step(self, (size_t)path.items[--path.count], judgement);
  VECTOR_FREE(self->context, &path);
}

/* Nodes from which every play ends are peeled off. Each that remains has a next one that remains. */
static void find_endless_play(Follower *self, Judgement *judgement) {
  const size_t count = self->nodes.count;
  Adjacency before = {0};
  int64_t *room = allocate(self->context, 3 * count, sizeof *room), *open = room, *queue = room + count,
          *next = queue + count;
  size_t peeled = 0;
  if (room && adjacency_make(self->context, &before, count, words_view(&self->arcs), true)) {
    for (int64_t i = 0; i < before.first[count]; i++) open[before.to[i]]++;
    for (size_t node = 0; node < count; node++)
      if (!open[node]) queue[peeled++] = (int64_t)node;
    for (size_t i = 0; i < peeled; i++)
      for (int64_t j = before.first[queue[i]]; j < before.first[queue[i] + 1]; j++)
        if (--open[before.to[j]] == 0) queue[peeled++] = before.to[j];
    for (size_t i = self->arcs.count; i > 0; i -= 2)
      if (open[self->arcs.items[i - 2]]) next[self->arcs.items[i - 1]] = self->arcs.items[i - 2];
    if (open[0]) self->ruling = NEVER_ENDS;
    for (int64_t node = 0; open[node]; node = next[node]) {
      open[node] = 0;
      name_step(self, (size_t)next[node], judgement);
    }
  }
  adjacency_free(self->context, &before);
  release(self->context, room);
}

static void follower_free(Follower *self) {
  parts_free(self->context, &self->nodes);
  VECTOR_FREE(self->context, &self->links);
  table_free(self->context, &self->seen);
  VECTOR_FREE(self->context, &self->arcs);
  VECTOR_FREE(self->context, &self->key);
  VECTOR_FREE(self->context, &self->from);
  for (size_t i = 0; i < COUNT_OF(self->rooms); i++) move_room_free(self->context, &self->rooms[i]);
}

void follow_strategy(const Strategy *strategy, Position start, Table *won, Judgement *judgement) {
  Follower self = {strategy, strategy->context, won, .ruling = STRATEGY_HOLDS};
  bool is_own = judgement->player == SOLVE_FIRST;
  if (add_node(&self, is_own, NULL, start) && is_own) self.ruling = examine_own_turn(&self, start, NULL);
  for (size_t first = 0, end = 0; goes_on(&self) && (end = self.nodes.count) > first;
       first = end, is_own = !is_own)
    (is_own ? follow_answers : follow_attacks)(&self, first, end);
  if (context_ok(self.context) && self.ruling != STRATEGY_HOLDS) name_line(&self, self.current, judgement);
  if (goes_on(&self) && self.arcs.count) find_endless_play(&self, judgement);
  if (goes_on(&self) && judgement->player == SOLVE_FIRST && self.nodes.count > 1)
    name_step(&self, 1, judgement);
  for (size_t i = 0; goes_on(&self) && i < self.nodes.count; i++)
    table_put(self.context, won, parts_at(&self.nodes, i), 1);
  if (context_ok(self.context)) judgement->ruling = self.ruling;
  follower_free(&self);
}
