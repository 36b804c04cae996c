#include "tree.h"

/* An option is its tree, times this, plus who may move to it. */
enum { SIDES = FOR_EITHER + 1 };

/* Uses the options up. */
static int64_t plant(Forest *forest, Words *options) {
  numbers_sort_distinct(forest->context, options);
  uint64_t tree = table_get(&forest->by_options, words_view(options));
  if (!tree && parts_add(forest->context, &forest->options, NULL, options->items, options->count)) {
    tree = forest->options.count;
    table_put(forest->context, &forest->by_options, words_view(options), tree);
  }
  VECTOR_FREE(forest->context, options);
  return (int64_t)tree;
}

static int64_t add_trees(Forest *forest, int64_t a, int64_t b) {
  const int64_t pair[] = {minimum(a, b), maximum(a, b)};
  const uint64_t found = table_get(&forest->by_summands, (Position){pair, 2});
  if (found || !context_work(forest->context, 1)) return (int64_t)found;
  Words options = {0};
  for (size_t side = 0; side < 2; side++) {
    const size_t moving = (size_t)pair[side] - 1;
    for (size_t i = 0; i < forest->options.items[moving].length && context_work(forest->context, 1); i++) {
      const int64_t own = parts_at(&forest->options, moving).words[i],
                    option = add_trees(forest, own / SIDES, pair[1 - side]) * SIDES + own % SIDES;
      (void)VECTOR_PUSH(forest->context, &options, option);
    }
  }
  const int64_t tree = plant(forest, &options);
  if (context_ok(forest->context))
    table_put(forest->context, &forest->by_summands, (Position){pair, 2}, (uint64_t)tree);
  return tree;
}

typedef struct {
  Forest *forest;
  Words options;
  int64_t side;
} Grower;

static bool take_option(const Move *move, void *user) {
  Grower *grower = user;
  const int64_t option = tree_of_sum(grower->forest, move->parts) * SIDES + grower->side;
  return VECTOR_PUSH(grower->forest->context, &grower->options, option) &&
         context_ok(grower->forest->context);
}

static int64_t tree_of(Forest *forest, Instance *owner, Position position) {
  Context *context = forest->context;
  Words key = {0};
  (void)(VECTOR_PUSH(context, &key, (int64_t)owner->number) && words_append(context, &key, position));
  int64_t tree = (int64_t)table_get(&forest->by_position, words_view(&key));
  if (!tree) {
    MoveRoom room = {0};
    Grower grower = {.forest = forest};
    for (Player player = SOLVE_LEFT; player <= (owner->forms ? SOLVE_RIGHT : SOLVE_LEFT); player++) {
      room.sink.mover = player;
      grower.side = owner->forms ? FOR_LEFT << player : FOR_EITHER;
      owner->game->base.moves(position, sink_for_moves(&room, context, owner, take_option, &grower));
    }
    move_room_free(context, &room);
    tree = plant(forest, &grower.options);
    if (context_ok(context)) table_put(context, &forest->by_position, words_view(&key), (uint64_t)tree);
  }
  VECTOR_FREE(context, &key);
  return tree;
}

int64_t tree_of_sum(Forest *forest, const Parts *sum) {
  int64_t total = plant(forest, &(Words){0});
  for (size_t i = 0; i < sum->count && context_ok(forest->context); i++) {
    const int64_t tree = tree_of(forest, sum->items[i].owner, parts_at(sum, i));
    total = i == 0 ? tree : add_trees(forest, total, tree);
  }
  return total;
}

void forest_free(Forest *forest) {
  table_free(forest->context, &forest->by_options);
  table_free(forest->context, &forest->by_position);
  table_free(forest->context, &forest->by_summands);
  parts_free(forest->context, &forest->options);
}
