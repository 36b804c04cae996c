#include "games/state.h"

#include <string.h>

void state_clear(State *state) {
  parts_clear(&state->parts);
  state->terms.count = 0;
  state->lead = 0;
  state->turned = false;
}

void state_free(State *state) {
  parts_free(state->context, &state->parts);
  parts_free(state->context, &state->option);
  parts_free(state->context, &state->left);
  VECTOR_FREE(state->context, &state->terms);
  state->sink.context = state->context;
  sink_free(&state->sink);
}

static Sink *sink_for(State *state, Instance *instance, Parts *parts) {
  state->sink.context = state->context;
  state->sink.take = NULL;
  sink_point(&state->sink, instance, parts);
  return &state->sink;
}

bool state_add(State *state, Instance *instance, const Argument *arguments) {
  const size_t first = state->parts.count;
  Sink *sink = sink_for(state, instance, &state->parts);
  sink->arguments = arguments;
  sink->deals = 0;
  instance->game->base.start(sink);
  state->deals = sink->deals;
  return context_ok(state->context) &&
         VECTOR_PUSH(state->context, &state->terms, (Term){instance, first, state->parts.count - first});
}

static Sink *sink_for_moves(State *state, size_t part, bool (*take)(Sink *sink), void *user) {
  parts_clear(&state->option);
  Sink *sink = sink_for(state, state->parts.items[part].owner, &state->option);
  sink->take = take;
  sink->user = user;
  return sink;
}

void state_each_move(State *state, size_t part, bool (*take)(Sink *sink), void *user) {
  Sink *sink = sink_for_moves(state, part, take, user);
  sink->instance->game->base.moves(parts_at(&state->parts, part), sink);
}

void state_each_likely(State *state, size_t part, bool (*take)(Sink *sink), void *user) {
  Sink *sink = sink_for_moves(state, part, take, user);
  if (sink->instance->game->likely) sink->instance->game->likely(parts_at(&state->parts, part), sink);
}

bool state_each_aimed(State *state, size_t part, Aim aim, bool (*take)(Sink *sink), void *user) {
  Sink *sink = sink_for_moves(state, part, take, user);
  return sink->instance->game->aim(parts_at(&state->parts, part), aim, sink);
}

/* Puts into `state->left` the whole term as the current move leaves it. */
static bool gather_left(State *state, Place place) {
  const Term term = state->terms.items[place.term];
  Context *context = state->context;
  parts_clear(&state->left);
  return parts_copy(context, &state->left, &state->parts, term.first, place.part - term.first) &&
         parts_copy(context, &state->left, &state->option, 0, state->option.count) &&
         parts_copy(context, &state->left, &state->parts, place.part + 1,
                    term.first + term.count - place.part - 1) &&
         context_work(context, term.count);
}

static void name_within_term(State *state, Place place, Text *name, Text *says) {
  const Game *game = state->terms.items[place.term].instance->game;
  Sink *sink = &state->sink;
  const size_t before = name->count;
  sink->name = name;
  sink->says = says;
  if (game->base.name_move) game->base.name_move(parts_at(&state->parts, place.part), sink->detail, sink);
  if (name->count == before && gather_left(state, place)) write_parts(&state->left, sink);
  sink->name = sink->says = NULL;
}

void state_name_move(State *state, Place place, Text *name, Text *says) {
  name->count = says->count = 0;
  if (state->terms.count > 1) text_print(state->context, name, "%zu:", place.term + 1);
  name_within_term(state, place, name, says);
}

/* The search for a move by its name, in a game that cannot play one directly. */
typedef struct {
  State *state;
  Place place;
  const char *wanted;
  bool found;
  size_t seen;
  Text name, examples;
} Finder;

enum { EXAMPLES = 6 };

static void pass_the_turn(State *state, int64_t gain, bool again) {
  if (!add_gain(state->context, state->lead, gain, &state->lead) || again) return;
  state->lead = -state->lead;
  state->turned = !state->turned;
}

static bool take_if_named(Sink *sink) {
  Finder *finder = sink->user;
  finder->name.count = 0;
  name_within_term(finder->state, finder->place, &finder->name, NULL);
  const char *name = text_string(&finder->name);
  if (finder->seen < EXAMPLES) text_print(sink->context, &finder->examples, " %.*s", QUOTED, name);
  finder->seen++;
  finder->found = !strcmp(name, finder->wanted) && gather_left(finder->state, finder->place);
  if (finder->found) pass_the_turn(finder->state, sink->gain, sink->again);
  return !finder->found;
}

/* Leaves the term after the move in `state->left`. */
static void play_by_search(State *state, size_t index, const char *move) {
  const Term term = state->terms.items[index];
  Finder finder = {.state = state, .place = {index, term.first}, .wanted = move};
  for (; !finder.found && finder.place.part < term.first + term.count; finder.place.part++)
    state_each_move(state, finder.place.part, take_if_named, &finder);
  const char *rules = term.instance->game->base.rules;
  if (!finder.found && finder.seen == 0) context_fail(state->context, FAULT_INPUT, "no move is left");
  if (!finder.found)
    context_fail(state->context, FAULT_INPUT, "the rules allow only%s%s. %s", text_string(&finder.examples),
                 finder.seen > EXAMPLES ? " and others, which --options lists" : "", rules ? rules : "");
  VECTOR_FREE(state->context, &finder.name);
  VECTOR_FREE(state->context, &finder.examples);
}

static void play_directly(State *state, Term term, const char *move) {
  parts_clear(&state->option);
  parts_clear(&state->left);
  if (parts_copy(state->context, &state->option, &state->parts, term.first, term.count))
    term.instance->game->play(&state->option, move, sink_for(state, term.instance, &state->left));
  pass_the_turn(state, 0, false);
}

static bool replace_term(State *state, size_t index) {
  Context *context = state->context;
  const Term old = state->terms.items[index];
  Parts *all = &state->option;
  parts_clear(all);
  if (!parts_copy(context, all, &state->parts, 0, old.first) ||
      !parts_copy(context, all, &state->left, 0, state->left.count) ||
      !parts_copy(context, all, &state->parts, old.first + old.count,
                  state->parts.count - old.first - old.count))
    return false;
  const Parts before = state->parts;
  state->parts = *all;
  *all = before;
  state->terms.items[index].count = state->left.count;
  for (size_t i = index + 1; i < state->terms.count; i++)
    state->terms.items[i].first += state->left.count - old.count;
  return context_work(context, state->parts.count);
}

bool state_play(State *state, const char *move) {
  int64_t number = 1;
  const char *rest = move;
  if (state->terms.count > 1 &&
      (!read_number(&rest, &number) || *rest++ != ':' || number < 1 || (size_t)number > state->terms.count))
    return context_fail(state->context, FAULT_INPUT,
                        "a move in a sum begins with the number of its game, from 1 to %zu, as in 2:b3",
                        state->terms.count);
  const size_t index = (size_t)number - 1;
  if (state->terms.items[index].instance->game->play)
    play_directly(state, state->terms.items[index], rest);
  else
    play_by_search(state, index, rest);
  return context_ok(state->context) && replace_term(state, index);
}

bool state_copy(State *state, const State *other) {
  state_clear(state);
  state->lead = other->lead;
  state->turned = other->turned;
  for (size_t i = 0; i < other->terms.count; i++)
    (void)VECTOR_PUSH(state->context, &state->terms, other->terms.items[i]);
  return parts_copy(state->context, &state->parts, &other->parts, 0, other->parts.count) &&
         context_ok(state->context);
}

/* The move without its game's number, or NULL if it is another game's. */
static const char *within_term(const State *state, size_t term, const char *move) {
  int64_t number = 0;
  if (state->terms.count == 1 || !move) return move;
  return read_number(&move, &number) && (size_t)number == term + 1 ? move + 1 : NULL;
}

void state_draw(State *state, size_t term, const Argument *arguments, Scene scene, Picture *picture) {
  const Term shown = state->terms.items[term];
  if (!shown.instance->game->draw || shown.count != 1 || state->deals) return;
  State after = {.context = state->context};
  VECTOR(const char *) played = {0};
  for (size_t i = 0; i < scene.count; i++) {
    const char *own = within_term(state, term, scene.played[i]);
    if (own) (void)VECTOR_PUSH(state->context, &played, own);
  }
  const char *move = within_term(state, term, scene.move);
  const bool has_move = move && state_copy(&after, state) && state_play(&after, scene.move) &&
                        after.terms.items[term].count == 1;
  const Position now = parts_at(&state->parts, shown.first);
  Sink *sink = sink_for(state, shown.instance, &state->option);
  sink->arguments = arguments;
  if (context_ok(state->context))
    shown.instance->game->draw(&(Scene){now, has_move ? parts_at(&after.parts, shown.first) : now,
                                        has_move ? move : NULL, played.items, played.count},
                               sink, picture);
  VECTOR_FREE(state->context, &played);
  state_free(&after);
}

void state_describe(const State *state, size_t term, Text *text) {
  const Term shown = state->terms.items[term];
  text_put(state->context, text, shown.count ? "" : "nothing");
  for (size_t i = 0; i < shown.count; i++) {
    text_put(state->context, text, i ? " " : "");
    describe_part(state->context, shown.instance, parts_at(&state->parts, shown.first + i), text);
  }
}
