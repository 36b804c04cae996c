#include "reason/sameness.h"

#define IS_OPEN UINT64_MAX

typedef struct {
  Context *context;
  bool misere, differs;
  Table memo; /* Into `known`, plus 1. The owner's number ends each key. */
  VECTOR(Sameness) known;
  Parts stack, keys;
  Words key, position;
  MoveRoom room;
  Sink splitter;
  size_t options, height;
  Sameness sofar; /* Of the options of the position in hand. */
} Survey;

static Position key_of(Survey *self, const Instance *owner, Position position) {
  words_assign(self->context, &self->key, position);
  (void)VECTOR_PUSH(self->context, &self->key, (int64_t)owner->number);
  return words_view(&self->key);
}

/* Adds up the parts, and puts those that are not known on the stack. A canonical form has the same game tree.
 */
static Sameness add_up(Survey *self, const Parts *parts) {
  Sameness total = {0};
  parts_clear(&self->keys);
  for (size_t i = 0; i < parts->count; i++) {
    Instance *owner = parts->items[i].owner;
    if (owner->game->base.canonical)
      owner->game->base.canonical(parts_at(parts, i),
                                  sink_point(&self->splitter, self->context, owner, &self->keys));
    else
      parts_copy(self->context, &self->keys, parts, i, 1);
  }
  for (size_t i = 0; i < self->keys.count && context_ok(self->context); i++) {
    const uint64_t found =
        table_get(&self->memo, key_of(self, self->keys.items[i].owner, parts_at(&self->keys, i)));
    self->differs |= found == IS_OPEN;
    if (!found) parts_copy(self->context, &self->stack, &self->keys, i, 1);
    if (!found || found == IS_OPEN) continue;
    const Sameness part = self->known.items[found - 1];
    total = (Sameness){total.least + part.least, total.most + part.most, total.result ^ part.result,
                       total.has_choice || part.has_choice || (total.most && part.most)};
  }
  return total;
}

static bool take_option(const Move *move, void *user) {
  Survey *self = user;
  const size_t height = self->stack.count;
  Sameness option = add_up(self, move->parts);
  if (self->stack.count > height) return self->stack.count < 2 * self->height + 64 && !self->differs;
  if (traits_of(&move->owner->structure)->has_value)
    option.result ^= 1;
  else
    add_gain(self->context, move->again ? option.result : -option.result, move->gain, &option.result);
  if (self->options++ == 0) self->sofar = option;
  self->differs |= option.result != self->sofar.result;
  self->sofar = (Sameness){minimum(self->sofar.least, option.least), maximum(self->sofar.most, option.most),
                           option.result, self->sofar.has_choice || option.has_choice || self->options > 1};
  return !self->differs;
}

/* Settles the position on top of the stack, or else puts on it options that must come first. */
static void visit(Survey *self) {
  Context *context = self->context;
  const size_t top = (self->height = self->stack.count) - 1;
  Instance *owner = self->stack.items[top].owner;
  if (!words_assign(context, &self->position, parts_at(&self->stack, top))) return;
  const Position position = words_view(&self->position);
  const uint64_t found = table_get(&self->memo, key_of(self, owner, position));
  if (!found || found == IS_OPEN) {
    table_put(context, &self->memo, key_of(self, owner, position), IS_OPEN);
    self->options = 0;
    owner->game->base.moves(position, sink_for_moves(&self->room, context, owner, take_option, self));
    if (self->stack.count > self->height) return;
    const Sameness own = self->options
                             ? (Sameness){self->sofar.least + 1, self->sofar.most + 1, self->sofar.result,
                                          self->sofar.has_choice}
                             : (Sameness){.result = traits_of(&owner->structure)->has_value
                                                        ? 0
                                                        : sink_payoff(&self->room.sink, self->misere)};
    if (VECTOR_PUSH(context, &self->known, own))
      table_put(context, &self->memo, key_of(self, owner, position), self->known.count);
  }
  parts_rewind(&self->stack, (Mark){top, self->stack.items[top].start});
}

bool find_sameness(const Sum *sum, bool misere, Sameness *sameness) {
  Survey self = {sum->context, .misere = misere};
  if (sum->has_sides) return false;
  add_up(&self, &sum->parts);
  while (self.stack.count && !self.differs && context_work(self.context, 8)) visit(&self);
  if (!self.differs && context_ok(self.context)) *sameness = add_up(&self, &sum->parts);
  table_free(self.context, &self.memo);
  VECTOR_FREE(self.context, &self.known);
  parts_free(self.context, &self.stack);
  parts_free(self.context, &self.keys);
  VECTOR_FREE(self.context, &self.key);
  VECTOR_FREE(self.context, &self.position);
  move_room_free(self.context, &self.room);
  sink_free(self.context, &self.splitter);
  return !self.differs && context_ok(self.context);
}

void say_sameness(const Sum *sum, Sameness sameness, Text *text) {
  const int64_t outcome = (sameness.result + sum->lead) * (sum->turned ? -1 : 1);
  const GameKind kind = sum_structure(sum)->kind;
  if (kind == GAME_SCORE)
    text_print(sum->context, text, "every play ends with the score %" PRId64, outcome);
  else if (kind == GAME_GOAL && outcome == 0)
    text_put(sum->context, text, "every play ends in a draw");
  else if (kind == GAME_GOAL)
    text_print(sum->context, text, "every play ends in a win for player %d%s", outcome > 0 ? 1 : 2,
               !sum->turned  ? ""
               : outcome > 0 ? ", who moves second from here"
                             : ", who moves first from here");
  else if (sameness.least == sameness.most)
    text_print(sum->context, text, "every play lasts %" PRId64 " move%s", sameness.most,
               sameness.most == 1 ? "" : "s");
  else
    text_print(sum->context, text, "every play lasts an %s number of moves, from %" PRId64 " to %" PRId64,
               sameness.most % 2 ? "odd" : "even", sameness.least, sameness.most);
}
