/* The turns and mirrors of a board that keep the game, where a position is one grid or list of small marks.
 * Each is proved for a shape when that is first met, with fuel of its own. So the image of a position is the
 * same all through a run, and in the run that goes on from its checkpoint. */
#include "games/rules/compiled/behaviour.h"

enum { FUEL_OF_CODE = 1 << 16, FUEL_OF_A_PROOF = 1 << 19 };
enum { FLIPS_COLUMNS = 1, FLIPS_ROWS = 2, TRANSPOSES = 4, VIEWS = 8 };

typedef struct {
  int64_t header[LIST_HEADER];
  size_t count;
  View views[VIEWS]; /* The first is the board as it stands. */
} Symmetries;

typedef struct Images {
  VECTOR(Symmetries) shapes;
  size_t recent;
  int64_t image[LIST_HEADER + MOST_TURNED_CELLS + 1];
} Images;

static void list_views(Symmetries *self) {
  const size_t cells = (size_t)self->header[LIST_LENGTH],
               columns = self->header[LIST_COLUMNS] ? (size_t)self->header[LIST_COLUMNS] : cells,
               rows = cells / columns;
  for (unsigned how = 0; how < VIEWS; how++) {
    if ((how & FLIPS_COLUMNS && columns == 1) || (how & FLIPS_ROWS && rows == 1) ||
        (how & TRANSPOSES && rows != columns))
      continue;
    View *view = &self->views[self->count++];
    view->swaps_diagonals = !(how & FLIPS_COLUMNS) != !(how & FLIPS_ROWS);
    for (size_t i = 0; i < cells; i++) {
      const size_t row = how & FLIPS_ROWS ? rows - 1 - i / columns : i / columns,
                   column = how & FLIPS_COLUMNS ? columns - 1 - i % columns : i % columns;
      view->from[i] = (uint8_t)(how & TRANSPOSES ? column * columns + row : row * columns + column);
    }
  }
}

/* Keeps the views in which the code for the position's turn does as it does on the board itself. */
static void sift_views(Program *program, Position position, Player player, Boards *boards, Symmetries *self) {
  Context *context = program->scope.context;
  Code code = {.player = player};
  Words own = {0}, other = {0};
  size_t kept = 1;
  const bool is_read = code_compile(program, position, true, FUEL_OF_CODE, &code) == IS_COMPILED &&
                       behaviour_of(boards, &code, &self->views[0], &own);
  for (size_t i = 1; is_read && i < self->count; i++)
    if (behaviour_of(boards, &code, &self->views[i], &other) &&
        !position_compare(words_view(&own), words_view(&other)))
      self->views[kept++] = self->views[i];
  self->count = diagrams_ok(&boards->diagrams) ? kept : 1;
  VECTOR_FREE(context, &own);
  VECTOR_FREE(context, &other);
  code_free(context, &code);
}

/* A cycle is reported as a line of play, which images would garble. So unless the file says that it loops,
 * the sum of the marks must always rise, or always fall. */
static void prove(Program *program, Symmetries *self) {
  Context *context = program->scope.context;
  Boards boards = {
      .cells = (size_t)self->header[LIST_LENGTH], (size_t)self->header[LIST_COLUMNS], program->has_turn};
  int64_t words[LIST_HEADER + MOST_TURNED_CELLS + 1] = {self->header[LIST_LENGTH],
                                                        self->header[LIST_COLUMNS]};
  list_views(self);
  const bool has_begun = diagrams_begin(&boards.diagrams, context, FUEL_OF_A_PROOF);
  for (int64_t turn = 1; has_begun && turn <= 1 + (program->has_turn || program->sided) && self->count > 1;
       turn++) {
    words[LIST_HEADER + boards.cells] = turn;
    sift_views(program, (Position){words, LIST_HEADER + boards.cells + program->has_turn},
               turn == 1 ? SOLVE_LEFT : SOLVE_RIGHT, &boards, self);
  }
  if (boards.may_rise && boards.may_fall && !program->instance->structure.loops) self->count = 1;
  diagrams_free(&boards.diagrams);
  table_free(context, &boards.unknowns);
  table_free(context, &boards.moves);
}

static bool has_shape(const Symmetries *self, Position position) {
  return self->header[LIST_LENGTH] == position.words[LIST_LENGTH] &&
         self->header[LIST_COLUMNS] == position.words[LIST_COLUMNS];
}

/* NULL after a fault. */
APART static const Symmetries *find_symmetries(Program *program, Position position) {
  Context *context = program->scope.context;
  if (!program->images) program->images = allocate(context, 1, sizeof(Images));
  Images *images = program->images;
  if (!images) return NULL;
  size_t index = 0;
  while (index < images->shapes.count && !has_shape(&images->shapes.items[index], position)) index++;
  if (index == images->shapes.count) {
    Symmetries found = {.header = {position.words[LIST_LENGTH], position.words[LIST_COLUMNS]}};
    prove(program, &found);
    if (!context_ok(context) || !VECTOR_PUSH(context, &images->shapes, found)) return NULL;
  }
  return &images->shapes.items[images->recent = index];
}

/* NULL where none are sought, or after a fault. */
static inline const Symmetries *symmetries_of(Program *program, Position position) {
  const Images *images = program->images;
  if (program->fields > 1 || position.words[LIST_LENGTH] < 2 ||
      position.words[LIST_LENGTH] > MOST_TURNED_CELLS)
    return NULL;
  return images && images->shapes.count && has_shape(&images->shapes.items[images->recent], position)
             ? &images->shapes.items[images->recent]
             : find_symmetries(program, position);
}

size_t program_symmetries(Program *program, Position position) {
  const Symmetries *symmetries = symmetries_of(program, position);
  return symmetries ? symmetries->count : 1;
}

/* Of the views that keep the game, the one whose cells come first in order. */
Position rules_image(Instance *instance, Position position) {
  Program *program = instance->data;
  const Symmetries *symmetries = symmetries_of(program, position);
  if (!symmetries || symmetries->count == 1) return position;
  const Position cells = list_items(list_value(position.words));
  const View *best = symmetries->views;
  for (const View *view = best + 1; view < symmetries->views + symmetries->count; view++) {
    size_t i = 0;
    while (i + 1 < cells.length && cells.words[view->from[i]] == cells.words[best->from[i]]) i++;
    if (cells.words[view->from[i]] < cells.words[best->from[i]]) best = view;
  }
  if (best == symmetries->views) return position;
  int64_t *image = program->images->image;
  uint64_t all = 0;
  image[position.length - 1] = position.words[position.length - 1];
  for (size_t i = 0; i < LIST_HEADER; i++) image[i] = position.words[i];
  for (size_t i = 0; i < cells.length; i++)
    all |= (uint64_t)(image[LIST_HEADER + i] = cells.words[best->from[i]]);
  return all < MARKS ? (Position){image, position.length} : position;
}

void images_free(Program *program) {
  if (program->images) VECTOR_FREE(program->scope.context, &program->images->shapes);
  release(program->scope.context, program->images);
  program->images = NULL;
}
