/* Keeps the code for each shape of position, and decides when to make it. */
#include "games/rules/compiled/code.h"

/* A unit of fuel takes about as long as a unit of work. */
enum { LEAST_FUEL = 1 << 12, MOST_FUEL = 1 << 18, FUEL_OF_A_FILE = 1 << 22, MOST_SHAPES = 1 << 12 };

typedef struct {
  Words key;
  Code code;
  size_t fuel;   /* For the next try, or 0 for none. */
  uint64_t work; /* That walking has cost since the last. */
  bool is_compiled, is_running, has_large_marks;
} Shape;

typedef struct Shapes {
  VECTOR(Shape *) all;
  Table by_key;
  Shape *recent[2]; /* For each turn. */
  Words key;
  size_t fuel; /* Burnt so far. */
} Shapes;

static Shape *add_shape(Context *context, Shapes *shapes) {
  const Position key = words_view(&shapes->key);
  Shape *shape = shapes->all.count < MOST_SHAPES && VECTOR_RESERVE(context, &shapes->all, 1)
                     ? allocate(context, 1, sizeof *shape)
                     : NULL;
  if (!shape) return NULL;
  shapes->all.items[shapes->all.count++] = shape;
  shape->fuel = LEAST_FUEL;
  return words_assign(context, &shape->key, key) &&
                 table_put(context, &shapes->by_key, key, shapes->all.count)
             ? shape
             : NULL;
}

/* NULL where it has none. */
static Shape *shape_of(Program *program, Position position, Player player) {
  Context *context = program->scope.context;
  if (!program->shapes) program->shapes = allocate(context, 1, sizeof(Shapes));
  Shapes *shapes = program->shapes;
  if (!shapes) return NULL;
  Words *key = &shapes->key;
  key->count = 0;
  if (!VECTOR_RESERVE(context, key, LIST_HEADER * program->fields + 1)) return NULL;
  const int64_t *word = position.words;
  for (size_t i = 0; i < program->fields; i++) {
    const bool is_list = program->instance->declared.items[i].type != TYPE_NUMBER;
    for (size_t j = 0; is_list && j < LIST_HEADER; j++) key->items[key->count++] = word[j];
    word += is_list ? LIST_HEADER + word[LIST_LENGTH] : 1;
  }
  key->items[key->count++] = program->has_turn ? *word : 1 + player;
  Shape **recent = &shapes->recent[VECTOR_LAST(key) == 2];
  if (*recent && !position_compare(words_view(&(*recent)->key), words_view(key))) return *recent;
  const uint64_t found = table_get(&shapes->by_key, words_view(key));
  return *recent = found ? shapes->all.items[found - 1] : add_shape(context, shapes);
}

static void try_compiling(Program *program, Shape *shape, Position position) {
  const Compilation result =
      program->shapes->fuel + shape->fuel > FUEL_OF_A_FILE
          ? CANNOT_BE_COMPILED
          : code_compile(program, position, !shape->has_large_marks, shape->fuel, &shape->code);
  program->shapes->fuel += shape->fuel;
  shape->is_compiled = result == IS_COMPILED;
  shape->fuel = shape->is_compiled                                     ? shape->fuel
                : result == NEEDS_MORE_FUEL && shape->fuel < MOST_FUEL ? 4 * shape->fuel
                                                                       : 0;
  shape->work = 0;
  if (!shape->is_compiled) code_free(program->scope.context, &shape->code);
}

typedef struct {
  MoveTaker *take;
  void *user;
  size_t left;
} Skipper;

static bool take_later_move(const Move *move, void *user) {
  Skipper *skipper = user;
  if (skipper->left == 0) return skipper->take && skipper->take(move, skipper->user);
  skipper->left--;
  return true;
}

void rules_moves_after(size_t count, Position position, Sink *sink) {
  Skipper skipper = {sink->take, sink->user, count};
  sink->take = take_later_move;
  sink->user = &skipper;
  rules_moves(position, sink);
  sink->take = skipper.take;
  sink->user = skipper.user;
}

/* Code that has bailed out once may do so always, so it is not used again. */
static void run_shape(Program *program, Shape *shape, Position position, Sink *sink) {
  size_t moves = 0;
  shape->is_running = true;
  const Running result = code_run(program, &shape->code, position, sink, &moves);
  shape->is_running = false;
  if (result == HAS_RUN) return;
  code_free(sink->context, &shape->code);
  shape->is_compiled = false;
  shape->has_large_marks |= result == HAS_LARGE_MARKS;
  if (result == HAS_BAILED) shape->fuel = 0;
  rules_moves_after(moves, position, sink);
}

void rules_quick_moves(Position position, Sink *sink) {
  Program *program = sink->instance->data;
  const Player player = program->sided ? solve_to_move(sink) : SOLVE_LEFT;
  Shape *shape = shape_of(program, position, player);
  if (shape) shape->code.player = player;
  if (shape && !shape->is_compiled && shape->fuel && shape->work >= shape->fuel)
    try_compiling(program, shape, position);
  if (shape && shape->is_compiled && !shape->is_running) {
    run_shape(program, shape, position, sink);
    return;
  }
  const uint64_t before = sink->context->work;
  rules_moves(position, sink);
  if (shape) shape->work += sink->context->work - before;
}

void shapes_free(Program *program) {
  Context *context = program->scope.context;
  Shapes *shapes = program->shapes;
  if (!shapes) return;
  for (size_t i = 0; i < shapes->all.count; i++) {
    VECTOR_FREE(context, &shapes->all.items[i]->key);
    code_free(context, &shapes->all.items[i]->code);
    release(context, shapes->all.items[i]);
  }
  VECTOR_FREE(context, &shapes->all);
  VECTOR_FREE(context, &shapes->key);
  table_free(context, &shapes->by_key);
  release(context, shapes);
  program->shapes = NULL;
}
