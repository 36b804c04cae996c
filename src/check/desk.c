#include "check/desk.h"

#include "base/sort.h"

#include <string.h>

void desk_free(Desk *desk) {
  Context *context = desk->state.context = desk->root->context;
  state_free(&desk->state);
  parts_free(context, &desk->parts);
  VECTOR_FREE(context, &desk->subject);
  VECTOR_FREE(context, &desk->name);
  VECTOR_FREE(context, &desk->says);
  workspace_free(context, &desk->workspace);
}

/* A part of a subject is the first term of the question that has its rules, its length, and its words. */
enum { TERM, LENGTH, HEADER };

Position desk_subject(Desk *desk, size_t first, size_t count) {
  Context *context = desk->root->context;
  desk->subject.count = 0;
  for (size_t i = first; i < first + count; i++) {
    const Position part = parts_at(&desk->parts, i);
    int64_t header[] = {0, (int64_t)part.length};
    while (desk->root->terms.items[header[TERM]].instance != desk->parts.items[i].owner) header[TERM]++;
    if (!words_append(context, &desk->subject, (Position){header, HEADER}) ||
        !words_append(context, &desk->subject, part))
      return (Position){0};
  }
  return words_view(&desk->subject);
}

bool desk_load(Desk *desk, Position subject) {
  State *state = &desk->state;
  state->context = desk->root->context;
  state_clear(state);
  for (size_t at = 0; at < subject.length; at += HEADER + (size_t)subject.words[at + LENGTH]) {
    Instance *owner = desk->root->terms.items[subject.words[at + TERM]].instance;
    if (!VECTOR_PUSH(state->context, &state->terms, (Term){owner, state->parts.count, 1}) ||
        !parts_add(state->context, &state->parts, owner, subject.words + at + HEADER,
                   (size_t)subject.words[at + LENGTH]))
      return false;
  }
  return true;
}

static void describe(const Desk *desk, Instance *owner, Position part, Text *text) {
  const State *root = desk->root;
  size_t term = 0, others = 0;
  while (root->terms.items[term].instance != owner) term++;
  for (size_t i = 0; i < root->terms.count; i++) others += root->terms.items[i].instance != owner;
  if (others) text_print(root->context, text, "%zu:", term + 1);
  describe_part(root->context, owner, part, text);
}

void desk_describe(const Desk *desk, Position subject, Text *text) {
  text_put(desk->root->context, text, subject.length ? "" : "nothing");
  for (size_t at = 0; at < subject.length; at += HEADER + (size_t)subject.words[at + LENGTH]) {
    text_put(desk->root->context, text, at ? "+" : "");
    describe(desk, desk->root->terms.items[subject.words[at + TERM]].instance,
             (Position){subject.words + at + HEADER, (size_t)subject.words[at + LENGTH]}, text);
  }
}

typedef struct {
  bool (*take)(Sink *sink);
  void *user;
  bool going;
} Relay;

static bool relay(Sink *sink) {
  Relay *self = sink->user;
  sink->user = self->user;
  self->going = self->take(sink);
  sink->user = self;
  return self->going;
}

int64_t desk_each_move(Desk *desk, State *state, bool misere, bool (*take)(Sink *sink), void *user) {
  Relay self = {take, user, true};
  Place *place = &desk->place;
  state->sink.has_payoff = false;
  for (*place = (Place){0}; place->term < state->terms.count; place->term++)
    for (size_t i = 0; i < state->terms.items[place->term].count && self.going; i++, place->part++)
      state_each_move(state, place->part, relay, &self);
  return state->sink.has_payoff ? state->sink.payoff : misere ? WIN : LOSS;
}

const char *desk_move_name(Desk *desk, State *state) {
  state_name_move(state, desk->place, &desk->name, &desk->says);
  if (state == desk->root || state->terms.count == 1 || !context_ok(state->context))
    return text_string(&desk->name);
  /* The parts of a subject have no numbers, so a move names the one that it is made in. */
  Text name = {0};
  describe(desk, state->parts.items[desk->place.part].owner, parts_at(&state->parts, desk->place.part),
           &name);
  text_print(state->context, &name, ">%s", strchr(desk->name.items, ':') + 1);
  VECTOR_FREE(state->context, &desk->name);
  desk->name = name;
  return text_string(&desk->name);
}

static int compare(const Part *a, const Part *b, const Parts *parts) {
  if (a->owner != b->owner) return a->owner->number < b->owner->number ? -1 : 1;
  return position_compare((Position){parts->words.items + a->start, a->length},
                          (Position){parts->words.items + b->start, b->length});
}

static bool precedes(const Part *a, const Part *b, const void *parts) { return compare(a, b, parts) < 0; }

DEFINE_SORT(sort_in_order, Part, precedes)

static bool add_parts(Desk *desk, const Parts *sum, size_t skipped) {
  for (size_t i = 0; i < sum->count; i++)
    if (i != skipped &&
        !(sum->items[i].owner->reach ? add_figures(desk, sum->items[i].owner, parts_at(sum, i))
                                     : parts_copy(desk->root->context, &desk->parts, sum, i, 1)))
      return false;
  return context_work(desk->root->context, sum->count);
}

static bool sort_and_cancel(Desk *desk) {
  Parts *parts = &desk->parts;
  if (!sort_in_order(desk->root->context, parts->items, parts->count, parts)) return false;
  size_t kept = 0;
  for (size_t i = 0; i < parts->count; i++)
    if (kept > 0 && !desk->is_whole && !parts->items[i].owner->nature.may_recur &&
        !compare(&parts->items[kept - 1], &parts->items[i], parts))
      kept--;
    else
      parts->items[kept++] = parts->items[i];
  desk->pairs += (parts->count - kept) / 2;
  parts->count = kept;
  return true;
}

bool desk_reduce(Desk *desk, const Parts *sum) {
  parts_clear(&desk->parts);
  return add_parts(desk, sum, SIZE_MAX) && sort_and_cancel(desk);
}

bool desk_option(Desk *desk, const State *state) {
  parts_clear(&desk->parts);
  return add_parts(desk, &state->parts, desk->place.part) && add_parts(desk, &state->option, SIZE_MAX) &&
         sort_and_cancel(desk);
}
