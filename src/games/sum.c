#include "games/sum.h"

#include <ctype.h>
#include <string.h>

void sum_clear(Sum *sum) {
  parts_clear(&sum->parts);
  sum->terms.count = 0;
  sum->lead = 0;
  sum->turned = sum->has_sides = false;
  sum->mover = SOLVE_LEFT;
  sum->sizes = (Sizes){0};
}

void sum_free(Sum *sum) {
  parts_free(sum->context, &sum->parts);
  parts_free(sum->context, &sum->left);
  VECTOR_FREE(sum->context, &sum->terms);
  move_room_free(sum->context, &sum->room);
}

static Sink *sink_for(Sum *sum, Instance *instance, Parts *parts) {
  sum->room.sink.mover = sum->mover;
  return sink_point(&sum->room.sink, sum->context, instance, parts);
}

bool sum_add(Sum *sum, Instance *instance, const Argument *arguments) {
  const size_t first = sum->parts.count;
  Sink *sink = sink_for(sum, instance, &sum->parts);
  sink->arguments = arguments;
  sink->sizes = &sum->sizes;
  instance->game->base.start(sink);
  sum->turned = sum->sizes.is_turned;
  sum->has_sides |= instance->forms != NULL;
  return context_ok(sum->context) &&
         VECTOR_PUSH(sum->context, &sum->terms, (Term){instance, first, sum->parts.count - first});
}

bool sum_add_part(Sum *sum, Instance *owner, Position part) {
  sum->has_sides |= owner->forms != NULL;
  return VECTOR_PUSH(sum->context, &sum->terms, (Term){owner, sum->parts.count, 1}) &&
         parts_add(sum->context, &sum->parts, owner, part.words, part.length);
}

Sink *sum_moves_in(Sum *sum, size_t part, MoveTaker *take, void *user) {
  sum->moving = part;
  sum->room.sink.mover = sum->mover;
  return sink_for_moves(&sum->room, sum->context, sum->parts.items[part].owner, take, user);
}

static void each_move_among(Sum *sum, size_t first, size_t count, MoveTaker *take, void *user) {
  sum->room.sink.is_stopped = sum->room.sink.has_payoff = false;
  for (size_t part = first; part < first + count && !sum->room.sink.is_stopped; part++)
    sum->parts.items[part].owner->game->base.moves(parts_at(&sum->parts, part),
                                                   sum_moves_in(sum, part, take, user));
}

void sum_each_move(Sum *sum, MoveTaker *take, void *user) {
  each_move_among(sum, 0, sum->parts.count, take, user);
}

/* The last term that begins no later than the moving part. Any empty ones come before it. */
static size_t moving_term(const Sum *sum) {
  size_t low = 0;
  for (size_t high = sum->terms.count; high - low > 1;)
    *(sum->terms.items[(low + high) / 2].first <= sum->moving ? &low : &high) = (low + high) / 2;
  return low;
}

/* Puts into `sum->left` the whole term as the current move leaves it. */
static bool gather_left(Sum *sum) {
  const Term term = sum->terms.items[moving_term(sum)];
  Context *context = sum->context;
  parts_clear(&sum->left);
  return parts_copy(context, &sum->left, &sum->parts, term.first, sum->moving - term.first) &&
         parts_copy(context, &sum->left, &sum->room.option, 0, sum->room.option.count) &&
         parts_copy(context, &sum->left, &sum->parts, sum->moving + 1,
                    term.first + term.count - sum->moving - 1) &&
         context_work(context, term.count);
}

static void name_within_term(Sum *sum, Text *name, Text *says) {
  const Game *game = sum->terms.items[moving_term(sum)].instance->game;
  Sink *sink = &sum->room.sink;
  const size_t before = name->count;
  sink->name = name;
  sink->says = says;
  if (game->base.name_move) game->base.name_move(parts_at(&sum->parts, sum->moving), sink->detail, sink);
  if (name->count == before && gather_left(sum)) write_parts(&sum->left, sink);
  sink->name = sink->says = NULL;
}

void sum_name_move(Sum *sum, Text *name, Text *says) {
  name->count = says->count = 0;
  if (sum->terms.count > 1) text_print(sum->context, name, "%zu:", moving_term(sum) + 1);
  name_within_term(sum, name, says);
}

/* The search for a move by its name, in a game that cannot play one directly. */
typedef struct {
  Sum *sum;

  const char *wanted;
  bool found;
  size_t seen;
  Text name, says, called[2], examples;
} NameSearch;

enum { EXAMPLES = 6, MOST_ASKED = 200000 };

static void pass_the_turn(Sum *sum, int64_t gain, bool again) {
  if (!add_gain(sum->context, sum->lead, gain, &sum->lead) || again) return;
  sum->lead = -sum->lead;
  sum->turned = !sum->turned;
  sum->mover = opponent(sum->mover);
}

static bool take_if_named(const Move *move, void *user) {
  NameSearch *search = user;
  search->name.count = 0;
  name_within_term(search->sum, &search->name, NULL);
  search->found = !strcmp(text_string(&search->name), search->wanted) && gather_left(search->sum);
  if (search->found) pass_the_turn(search->sum, move->gain, move->again);
  return !search->found;
}

static int plain_letter(char letter, const char *other_letters) {
  const int small = tolower((unsigned char)letter);
  for (const char *pair = other_letters; *pair; pair += 2)
    if (small == pair[0]) return pair[1];
  return small;
}

/* Spaces and capitals do not count. */
static bool reads_the_same(const char *a, const char *b, const char *other_letters) {
  for (;; a++, b++) {
    a += strspn(a, " ");
    b += strspn(b, " ");
    if (!*a || plain_letter(*a, other_letters) != plain_letter(*b, other_letters)) return *a == *b;
  }
}

/* It gathers the names of the moves that people would call so, up to two. */
static bool take_if_called(const Move *move, void *user) {
  NameSearch *search = user;
  Sum *sum = search->sum;
  const Display *display = &move->owner->game->display;
  search->name.count = search->says.count = 0;
  name_within_term(sum, &search->name, &search->says);
  const bool is_called =
      (search->says.count && reads_the_same(search->says.items, search->wanted, "")) ||
      (display->other_letters &&
       reads_the_same(text_string(&search->name), search->wanted, display->other_letters)) ||
      (display->is_called && display->is_called(parts_at(&sum->parts, sum->moving), move, search->wanted));
  Text *found = &search->called[search->called[0].count > 0];
  if (is_called && strcmp(text_string(&search->name), text_string(&search->called[0])) != 0)
    text_put(sum->context, found, text_string(&search->name));
  return !search->called[1].count && ++search->seen < MOST_ASKED;
}

static bool take_example(const Move *move, void *user) {
  NameSearch *search = user;
  (void)move;
  search->name.count = 0;
  name_within_term(search->sum, &search->name, NULL);
  if (search->seen < EXAMPLES)
    text_print(search->sum->context, &search->examples, " %.*s", QUOTED, text_string(&search->name));
  return search->seen++ < EXAMPLES;
}

static void seek_by_name(Sum *sum, Term term, NameSearch *search) {
  const Game *game = term.instance->game;
  for (size_t i = 0; i < term.count && !search->found && context_ok(sum->context); i++) {
    const Position part = parts_at(&sum->parts, term.first + i);
    Sink *sink = sum_moves_in(sum, term.first + i, take_if_named, search);
    if (game->display.seek && position_effort(game, part) >= TOO_LARGE_TO_LIST)
      game->display.seek(part, i, term.count - i - 1, search->wanted, sink);
    else
      game->base.moves(part, sink);
  }
}

/* A description serves only where all the moves can be seen, and no other has it. */
static void seek_by_description(Sum *sum, Term term, NameSearch *search) {
  each_move_among(sum, term.first, term.count, take_if_called, search);
  if (search->called[1].count)
    context_fail(sum->context, FAULT_INPUT, "it could be %.*s or %.*s; write the one that you mean", QUOTED,
                 search->called[0].items, QUOTED, search->called[1].items);
  search->wanted = text_string(&search->called[0]);
  if (search->called[0].count && search->seen < MOST_ASKED) seek_by_name(sum, term, search);
  search->seen = 0;
}

/* Leaves the term after the move in `sum->left`. */
static void play_by_search(Sum *sum, size_t index, const char *move) {
  const Term term = sum->terms.items[index];
  NameSearch search = {.sum = sum, .wanted = move};
  seek_by_name(sum, term, &search);
  if (!search.found && context_ok(sum->context)) seek_by_description(sum, term, &search);
  if (!search.found && context_ok(sum->context))
    each_move_among(sum, term.first, term.count, take_example, &search);
  const char *rules = term.instance->game->base.rules;
  if (!search.found && search.seen == 0)
    context_fail(sum->context, FAULT_INPUT, "no move is left%s%s", sum->has_sides ? " for " : "",
                 sum->has_sides ? player_name(sum->mover) : "");
  if (!search.found)
    context_fail(sum->context, FAULT_INPUT, "the rules allow %s%sonly%s%s. %s",
                 sum->has_sides ? player_name(sum->mover) : "", sum->has_sides ? " " : "",
                 text_string(&search.examples),
                 search.seen > EXAMPLES ? " and others, which --options lists" : "", rules ? rules : "");
  Text *const texts[] = {&search.name, &search.says, &search.called[0], &search.called[1], &search.examples};
  for (size_t i = 0; i < COUNT_OF(texts); i++) VECTOR_FREE(sum->context, texts[i]);
}

static void play_directly(Sum *sum, Term term, const char *move) {
  parts_clear(&sum->room.option);
  parts_clear(&sum->left);
  if (parts_copy(sum->context, &sum->room.option, &sum->parts, term.first, term.count))
    term.instance->game->display.play(&sum->room.option, move, sink_for(sum, term.instance, &sum->left));
  pass_the_turn(sum, 0, false);
}

static bool replace_term(Sum *sum, size_t index) {
  Context *context = sum->context;
  const Term old = sum->terms.items[index];
  Parts *all = &sum->room.option;
  parts_clear(all);
  if (!parts_copy(context, all, &sum->parts, 0, old.first) ||
      !parts_copy(context, all, &sum->left, 0, sum->left.count) ||
      !parts_copy(context, all, &sum->parts, old.first + old.count, sum->parts.count - old.first - old.count))
    return false;
  const Parts before = sum->parts;
  sum->parts = *all;
  *all = before;
  sum->terms.items[index].count = sum->left.count;
  for (size_t i = index + 1; i < sum->terms.count; i++)
    sum->terms.items[i].first += sum->left.count - old.count;
  return context_work(context, sum->parts.count);
}

bool sum_play(Sum *sum, const char *move) {
  int64_t number = 1;
  const char *rest = move;
  if (sum->terms.count > 1 &&
      (!read_number(&rest, &number) || *rest++ != ':' || number < 1 || (size_t)number > sum->terms.count))
    return context_fail(sum->context, FAULT_INPUT,
                        "a move in a sum begins with the number of its game, from 1 to %zu, as in 2:b3",
                        sum->terms.count);
  const size_t index = (size_t)number - 1;
  if (sum->terms.items[index].instance->game->display.play)
    play_directly(sum, sum->terms.items[index], rest);
  else
    play_by_search(sum, index, rest);
  return context_ok(sum->context) && replace_term(sum, index);
}

bool sum_copy(Sum *sum, const Sum *other) {
  sum_clear(sum);
  sum->lead = other->lead;
  sum->turned = other->turned;
  sum->has_sides = other->has_sides;
  sum->mover = other->mover;
  for (size_t i = 0; i < other->terms.count; i++)
    (void)VECTOR_PUSH(sum->context, &sum->terms, other->terms.items[i]);
  return parts_copy(sum->context, &sum->parts, &other->parts, 0, other->parts.count) &&
         context_ok(sum->context);
}

/* The move without its game's number, or NULL if it is another game's. */
static const char *within_term(const Sum *sum, size_t term, const char *move) {
  int64_t number = 0;
  if (sum->terms.count == 1 || !move) return move;
  return read_number(&move, &number) && (size_t)number == term + 1 ? move + 1 : NULL;
}

void sum_draw(Sum *sum, size_t term, const Argument *arguments, Scene scene, Picture *picture) {
  const Term shown = sum->terms.items[term];
  const Display *display = &shown.instance->game->display;
  if (!display->draw || (shown.count != 1 && !display->draws_each_part)) return;
  Sum after = {.context = sum->context};
  VECTOR(const char *) played = {0};
  for (size_t i = 0; i < scene.count; i++) {
    const char *own = within_term(sum, term, scene.played[i]);
    if (own) (void)VECTOR_PUSH(sum->context, &played, own);
  }
  const char *move = within_term(sum, term, scene.move);
  const bool has_move = move && sum_copy(&after, sum) && sum_play(&after, scene.move) &&
                        after.terms.items[term].count == shown.count;
  Sink *sink = sink_for(sum, shown.instance, &sum->room.option);
  sink->arguments = arguments;
  for (size_t i = shown.first; i < shown.first + shown.count && context_ok(sum->context); i++)
    display->draw(&(Scene){parts_at(&sum->parts, i), parts_at(has_move ? &after.parts : &sum->parts, i),
                           has_move ? move : NULL, played.items, played.count},
                  sink, picture);
  VECTOR_FREE(sum->context, &played);
  sum_free(&after);
}

void sum_describe(const Sum *sum, size_t term, Text *text) {
  const Term shown = sum->terms.items[term];
  text_put(sum->context, text, shown.count ? "" : "nothing");
  for (size_t i = 0; i < shown.count; i++) {
    text_put(sum->context, text, i ? " " : "");
    describe_part(sum->context, shown.instance, parts_at(&sum->parts, shown.first + i), text);
  }
}
