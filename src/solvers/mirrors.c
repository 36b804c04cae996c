/* The symmetry of a board, for pieces and tiles. shapes/pairing.h has the argument. */
#include "games/arguments.h"
#include "shapes/pairing.h"
#include "solvers/solver.h"

static Mirror find_mirror(const Solving *self, Position position, Box box) {
  const Pieces *pieces = self->structure->pieces;
  Mirror mirror = {HALF_TURN, box};
  for (Square spoiler; mirror.kind < MIRRORS; mirror.kind++)
    if (self->structure->is_vast ? vast_is_paired(vast_view(pieces, position), mirror.kind)
                                 : mirror_fits(pieces, mirror) &&
                                       !find_unpaired(grid_view(position.words), pieces, mirror, &spoiler))
      break;
  return mirror;
}

static Box board_of(Position position) { return whole_board((Square){position.words[1], position.words[0]}); }

/* A canonical grid has no margin. */
static Facts recall(const Solving *self, Position position, const Theorem **theorem) {
  if (find_mirror(self, position, board_of(position)).kind == MIRRORS) return NO_FACTS;
  *theorem = &PAIRING;
  return exactly(0);
}

typedef struct {
  Context *context;
  const Pieces *pieces;
  Position position;
  Mirror mirror;
  Words after;
} Opening;

/* The image of each cell that it takes must be taken too, or be gone. */
static bool pairs_after(Opening *self, Placing placing) {
  const Grid grid = grid_view(self->position.words);
  const Square size = {grid.cols, grid.rows};
  if (!context_work(self->context, 1) || !placing_is_free(self->pieces, grid, placing)) return false;
  for (size_t i = 0; i < placing_count(self->pieces, placing); i++) {
    const Square image = mirror_image(self->mirror, placing_cell(self->pieces, size, placing, i));
    if (grid_has(grid, image) && !placing_takes(self->pieces, size, placing, image)) return false;
  }
  Square spoiler = {0};
  if (!words_assign(self->context, &self->after, self->position)) return false;
  placing_put(self->pieces, grid_view(self->after.items), placing);
  const bool is_spoilt = find_unpaired(grid_view(self->after.items), self->pieces, self->mirror, &spoiler);
  return context_work(self->context, (uint64_t)(spoiler.row * grid.cols) / 8) && !is_spoilt;
}

/* The move must take the cell that spoils the argument, or rule out the tile on it that does. */
static bool pair_up(Opening *self, Placing *move) {
  const Pieces *pieces = self->pieces;
  const Grid grid = grid_view(self->position.words);
  const Square size = {grid.cols, grid.rows};
  const int64_t far = 2 * pieces->span;
  Square spoiler;
  if (!mirror_fits(pieces, self->mirror) || !find_unpaired(grid, pieces, self->mirror, &spoiler))
    return false;
  if (pieces->reach) {
    bool pairs = pairs_after(self, *move = (Placing){spoiler, 0});
    for (Attack attack = {0}; !pairs && next_attack(pieces, size, spoiler, &attack);)
      pairs = pairs_after(self, *move = (Placing){attack.at, 0});
    return pairs;
  }
  for (Square way = {0, -far}; way.row < far; way.row++)
    for (way.column = -far; way.column < far; way.column++)
      for (*move = (Placing){wrapped(pieces, size, step_from(spoiler, way, 1)), 0};
           (size_t)move->figure < pieces->count; move->figure++)
        if (pairs_after(self, *move)) return true;
  return false;
}

/* By the mirrors of the board, and then those of the box round the cells that are left. */
static bool find_opening(const Solving *self, Position position, Box box, Placing *move) {
  const Pieces *pieces = self->structure->pieces;
  const Box boxes[] = {board_of(position), box};
  const size_t count = same_square(box.low, boxes[0].low) && same_square(box.high, boxes[0].high) ? 1 : 2;
  Opening opening = {self->context, pieces, .position = position};
  bool is_found = false;
  for (size_t i = 0; !is_found && i < count * MIRRORS; i++) {
    opening.mirror = (Mirror){(MirrorKind)(i % MIRRORS), boxes[i / MIRRORS]};
    is_found = self->structure->is_vast
                   ? vast_pair_up(self->context, vast_view(pieces, position), opening.mirror.kind, move)
                   : pair_up(&opening, move);
  }
  VECTOR_FREE(self->context, &opening.after);
  return is_found;
}

static void give_evidence(const Solving *self, Position position, Mirror mirror, Evidence *evidence) {
  const Box board = board_of(position);
  const bool is_whole = same_square(step_from(mirror.box.low, mirror.box.high, 1), board.high);
  text_print(
      self->context, &evidence->words,
      "Answer each move with its image under %s%s. That carries the position onto itself, and %s. So the "
      "answer is always legal, and restores the symmetry.",
      MIRROR_NAMES[mirror.kind].words, is_whole ? "" : " of the free cells",
      self->structure->pieces->reach ? "no free square is its own image, or attacks it"
                                     : "no tile that can still be laid overlaps its own image");
  text_print(self->context, &evidence->step, "argument: %s\n", MIRROR_NAMES[mirror.kind].name);
  if (self->structure->is_vast) return;
  const Grid grid = grid_view(position.words);
  evidence->board = (Square){grid.cols, grid.rows};
  for (Square at = BEFORE_FIRST; grid_next(grid, &at);) {
    const Square image = mirror_image(mirror, at);
    if (is_before(at, image))
      evidence_pair(self->context, evidence, at.row * grid.cols + at.column,
                    image.row * grid.cols + image.column);
  }
}

static Argued argue(const Solving *self, Position position, Evidence *evidence) {
  const Box box = self->structure->is_vast ? board_of(position)
                                           : box_of_cells(self->structure->pieces, grid_view(position.words));
  const Mirror mirror = find_mirror(self, position, box);
  if (mirror.kind < MIRRORS && evidence) give_evidence(self, position, mirror, evidence);
  if (mirror.kind < MIRRORS) return (Argued){true, .theorem = &PAIRING};
  Placing move = {{0}, 0};
  const Budget budget = budget_begin(self->context, (Limit){WORK_OF_A_SYMMETRY, .is_optional = true});
  const bool is_found = find_opening(self, position, box, &move);
  return (Argued){budget_end(self->context, budget) && is_found,
                  true,
                  &PAIRING,
                  {move.at.column, move.at.row, move.figure}};
}

static bool applies(const Structure *structure) { return structure->pieces; }

const Solver MIRROR_SOLVER = {applies, .recall = recall, .argue = argue};
