/* Moves are generated in the position as the user gave it, and each result is looked up or solved. So no
 * symmetry has to be undone to name one. */
#include "engine/contest.h"
#include "engine/measure.h"

typedef struct {
  Judge *judge;
  Wanted wanted;
  size_t most;
  MoveList *list;
  Place place;
  int64_t best; /* The payoff of a contest. */
  bool done;
  Text name, says;
  Words key;
  Table seen; /* Two moves with one name are one move. */
} Finder;

/* A part of this size has too many moves to try them all. */
enum { TOO_LARGE_TO_LIST = 4096 };

void move_list_free(Context *context, MoveList *list) {
  VECTOR_FREE(context, &list->moves);
  arena_free(context, &list->arena);
  list->truncated = false;
}

static bool is_new(Finder *finder, Context *context) {
  finder->key.count = 0;
  return words_append_text(context, &finder->key, text_string(&finder->name), finder->name.count) &&
         !table_get(&finder->seen, words_view(&finder->key)) &&
         table_put(context, &finder->seen, words_view(&finder->key), 1);
}

static void record(Finder *finder, solve_winner winner) {
  Context *context = finder->judge->engine.context;
  MoveList *list = finder->list;
  sum_name_move(&finder->judge->sum, finder->place, &finder->name, &finder->says);
  if (!context_ok(context) || !is_new(finder, context)) return;
  list->truncated = list->moves.count == finder->most;
  finder->done = list->truncated || finder->wanted <= ONE_WINNING_MOVE;
  if (list->truncated) return;
  const NamedMove move = {arena_string(context, &list->arena, text_string(&finder->name), finder->name.count),
                          arena_string(context, &list->arena, text_string(&finder->says), finder->says.count),
                          winner};
  if (context_ok(context)) (void)VECTOR_PUSH(context, &list->moves, move);
}

static bool take_move(Sink *sink) {
  Finder *finder = sink->user;
  Judge *judge = finder->judge;
  tally_with(&judge->engine, &judge->after, &judge->rest, &judge->sum.option);
  const solve_winner next = tally_winner(&judge->engine, &judge->after, finder->wanted > KNOWN_WINNING_MOVE);
  if (next == SOLVE_SECOND)
    record(finder, SOLVE_FIRST);
  else if (next == SOLVE_FIRST && finder->wanted == ALL_MOVES)
    record(finder, SOLVE_SECOND);
  return context_ok(sink->context) && !finder->done;
}

/* Where play can loop, a move may keep the win and yet get no nearer to it. */
static bool makes_progress(const Finder *finder, const Parts *option) {
  Judge *judge = finder->judge;
  return finder->wanted > ONE_WINNING_MOVE || finder->best <= 0 || !sum_nature(&judge->sum).loops ||
         contest_remoteness(judge, option) < contest_remoteness(judge, &judge->sum.parts);
}

static bool take_contest_move(Sink *sink) {
  Finder *finder = sink->user;
  int64_t left = 0;
  if (!contest_payoff(finder->judge, sink->parts, finder->wanted > KNOWN_WINNING_MOVE, &left))
    return context_ok(sink->context);
  const int64_t worth = -to_payoff(measure_move(NORMAL_PAYOFF, from_payoff(left), sink));
  if (finder->wanted == ALL_MOVES || (worth == finder->best && makes_progress(finder, sink->parts)))
    record(finder, winner_of(worth + finder->judge->sum.lead));
  return context_ok(sink->context) && !finder->done;
}

/* The moves that count as winning are those that hold a draw, or that reach the score. */
static void find_in_contest(Finder *finder) {
  Judge *judge = finder->judge;
  if (finder->wanted != LIKELY_WINNING_MOVE &&
      contest_payoff(judge, &judge->sum.parts, true, &finder->best) &&
      (finder->best != LOSS || finder->wanted == ALL_MOVES || sum_nature(&judge->sum).has_score))
    sum_each_move(&judge->sum, 0, take_contest_move, finder);
}

/* Aiming needs the value of all the rest. False where the part's moves must be listed after all. */
static bool try_aiming(Finder *finder) {
  Judge *judge = finder->judge;
  const size_t part = finder->place.part;
  const Game *game = judge->sum.parts.items[part].owner->game;
  if (!game->aim || judge->engine.method != METHOD_AUTO || finder->wanted == ALL_MOVES || judge->rest.whole)
    return false;
  const bool is_large = position_effort(game, parts_at(&judge->sum.parts, part)) >= TOO_LARGE_TO_LIST;
  if (judge->rest.parts.count > 0 && !is_large) return false;
  if (judge->rest.parts.count > 0 && finder->wanted == KNOWN_WINNING_MOVE) return true;
  tally_resolve(&judge->engine, &judge->rest);
  const Aim aim = {judge->rest.known, judge->misere && judge->rest.firm == 0};
  return !context_ok(judge->engine.context) || sum_each_aimed(&judge->sum, part, aim, take_move, finder) ||
         (is_large && finder->wanted == KNOWN_WINNING_MOVE);
}

static bool take_legal_move(Sink *sink) {
  Finder *finder = sink->user;
  record(finder, SOLVE_WINNER_UNKNOWN);
  return context_ok(sink->context) && !finder->done;
}

static void list_legal(Finder *finder) {
  Sum *sum = &finder->judge->sum;
  for (Place *place = &finder->place; place->term < sum->terms.count; place->term++)
    for (size_t i = 0; i < sum->terms.items[place->term].count && !finder->done; i++, place->part++)
      sum_each_move(sum, place->part, take_legal_move, finder);
}

static void find(Finder *finder) {
  Judge *judge = finder->judge;
  Sum *sum = &judge->sum;
  tally_begin(&judge->engine, &judge->all, &sum->parts, judge->misere);
  for (Place *place = &finder->place; place->part < sum->parts.count; place->part++) {
    if (finder->done || !context_work(judge->engine.context, 1)) return;
    while (place->part >= sum->terms.items[place->term].first + sum->terms.items[place->term].count)
      place->term++;
    const bool only_likely = finder->wanted == LIKELY_WINNING_MOVE;
    if (only_likely && !sum->parts.items[place->part].owner->game->likely) continue;
    tally_without(&judge->engine, &judge->rest, &judge->all, &sum->parts, place->part);
    if (only_likely)
      sum_each_likely(sum, place->part, take_move, finder);
    else if (!try_aiming(finder))
      sum_each_move(sum, place->part, take_move, finder);
  }
}

void judge_moves(Judge *judge, Wanted wanted, size_t most, MoveList *list) {
  Context *context = judge->engine.context;
  Finder finder = {.judge = judge, .wanted = wanted, .most = most, .list = list};
  if (wanted == ONE_WINNING_MOVE)
    finder.wanted = judge->engine.method == METHOD_AUTO ? LIKELY_WINNING_MOVE : KNOWN_WINNING_MOVE;
  for (; finder.wanted <= wanted && !finder.done; finder.wanted++) {
    finder.place = (Place){0};
    (wanted == LEGAL_MOVES ? list_legal : sum_nature(&judge->sum).contest ? find_in_contest : find)(&finder);
  }
  VECTOR_FREE(context, &finder.name);
  VECTOR_FREE(context, &finder.says);
  VECTOR_FREE(context, &finder.key);
  table_free(context, &finder.seen);
}
