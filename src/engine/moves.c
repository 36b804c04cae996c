/* Moves are generated in the position as the user gave it, and each result is looked up or solved. So no
 * symmetry has to be undone to name one. */
#include "engine/internal.h"

#include <string.h>

bool move_list_add(Context *context, MoveList *list, NamedMove move) {
  move.name = arena_string(context, &list->arena, move.name, strlen(move.name));
  move.says = arena_string(context, &list->arena, move.says, strlen(move.says));
  return context_ok(context) && VECTOR_PUSH(context, &list->moves, move);
}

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

bool finder_record(Finder *finder, solve_winner winner) {
  Context *context = finder->engine->context;
  MoveList *list = finder->list;
  finder->done = finder->filter == ONE_WINNING_MOVE;
  if (!list) return false;
  sum_name_move(finder->sum, &finder->name, &finder->says);
  if (!context_ok(context) || (!finder->done && !is_new(finder, context))) return context_ok(context);
  list->truncated = list->moves.count == finder->most;
  finder->done |= list->truncated;
  return !list->truncated &&
         move_list_add(context, list,
                       (NamedMove){text_string(&finder->name), text_string(&finder->says), winner}) &&
         !finder->done;
}

bool has_winning_move(Engine *engine, Sum *sum, bool misere, Pass pass) {
  Finder finder = {engine, sum, misere, ONE_WINNING_MOVE, .pass = pass};
  evaluator_of(sum)->find_moves(&finder);
  return finder.done;
}

static bool take_legal_move(const Move *move, void *finder) {
  (void)move;
  return finder_record(finder, SOLVE_WINNER_UNKNOWN);
}

void engine_moves(Engine *engine, Sum *sum, Query query, MoveFilter filter, size_t most, MoveList *list) {
  Context *context = engine->context;
  Finder finder = {engine, sum, query.misere, filter, PASS_SEARCH, most, .list = list};
  plan_begin(engine, query.method);
  if (filter == ONE_WINNING_MOVE) finder.pass = engine->uses.uses_theory ? PASS_LIKELY : PASS_KNOWN;
  if (filter == LEGAL_MOVES) sum_each_move(sum, take_legal_move, &finder);
  for (; filter != LEGAL_MOVES && finder.pass <= PASS_SEARCH && !finder.done; finder.pass++)
    evaluator_of(sum)->find_moves(&finder);
  VECTOR_FREE(context, &finder.name);
  VECTOR_FREE(context, &finder.says);
  VECTOR_FREE(context, &finder.key);
  table_free(context, &finder.seen);
}
