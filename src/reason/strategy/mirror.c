/* "I answer each move with its image", on the whole board. */
#include "reason/strategy/strategy.h"

static const Pieces *pieces_of(const Strategy *self) { return self->instance->structure.pieces; }
static Square size_of(Position position) { return (Square){position.words[1], position.words[0]}; }
static Mirror mirror_of(const Strategy *self, Position position) {
  return (Mirror){self->mirror, whole_board(size_of(position))};
}

static bool is_symmetric(const Strategy *self, Position position) {
  if (self->instance->structure.is_vast)
    return vast_is_symmetric(vast_view(pieces_of(self), position), self->mirror);
  const Grid grid = grid_view(position.words);
  for (Square at = BEFORE_FIRST; grid_next(grid, &at);)
    if (!grid_has(grid, mirror_image(mirror_of(self, position), at))) return false;
  return true;
}

static void answer(const Strategy *self, Position position, const int64_t *move, Sink *sink) {
  const Placing image =
      placing_image(pieces_of(self), size_of(position), mirror_of(self, position), placing_of(move));
  if (placing_is_free(pieces_of(self), grid_view(position.words), image))
    self->instance->game->hints.write(position, PLACING_DETAIL(image), sink);
}

static bool is_paired(const Strategy *self, Position position) {
  return !self->misere &&
         !find_unpaired(grid_view(position.words), pieces_of(self), mirror_of(self, position), &(Square){0});
}

typedef struct {
  Sum *sum;
  Judgement *judgement;
} Line;

static bool take_name(const Move *move, void *user) {
  const Line *line = user;
  Text name = {0}, says = {0};
  (void)move;
  sum_name_move(line->sum, &name, &says);
  judgement_add(line->sum->context, line->judgement, &name);
  VECTOR_FREE(line->sum->context, &name);
  VECTOR_FREE(line->sum->context, &says);
  return false;
}

/* One move that has no answer beats it, unless pieces that slide could soon take all of a narrow board. */
static void judge_vast(const Strategy *strategy, Sum *sum, Judgement *judgement) {
  const Position position = parts_at(&sum->parts, 0);
  const VastBoard board = vast_view(pieces_of(strategy), position);
  const bool is_wide = !board.pieces->reach || !board.pieces->reach->slides ||
                       minimum(board.size.row, board.size.column) > (int64_t)board.count + 2;
  Placing move = {{0}, 0};
  if (judgement->player == SOLVE_SECOND && vast_is_paired(board, strategy->mirror))
    judgement->ruling = STRATEGY_HOLDS;
  else if (judgement->player == SOLVE_FIRST ? vast_pair_up(sum->context, board, strategy->mirror, &move)
                                            : is_wide && vast_find_clash(board, strategy->mirror, &move)) {
    judgement->ruling = judgement->player == SOLVE_FIRST ? STRATEGY_HOLDS : HAS_NO_ANSWER;
    strategy->instance->game->hints.write(position, PLACING_DETAIL(move),
                                          sum_moves_in(sum, 0, take_name, &(Line){sum, judgement}));
  } else
    context_fail(
        sum->context, FAULT_MEMORY,
        "to follow that mirror needs cells, and the board is past the limit of 65,536; use a smaller one");
}

void judge_mirror(Sum *sum, const char *name, bool misere, Judgement *judgement) {
  Context *context = sum->context;
  const Strategy strategy = {context,   sum->terms.items[0].instance, misere, is_symmetric, answer,
                             is_paired, .mirror = mirror_named(name)};
  if (sum->terms.count > 1 || !pieces_of(&strategy))
    context_fail(context, FAULT_INPUT,
                 "--mirror is for place or cram alone, on a board; for piles and rule files use --keep");
  else if (strategy.mirror == MIRRORS)
    context_fail(context, FAULT_INPUT,
                 "unknown mirror '%.*s'; choose half-turn, left-right, up-down, rising-diagonal or "
                 "falling-diagonal; or, on a torus, "
                 "shift-across, shift-up or shift-both",
                 QUOTED, name);
  else if (!mirror_fits(pieces_of(&strategy), mirror_of(&strategy, parts_at(&sum->parts, 0))))
    context_fail(context, FAULT_NO_POSITION, "--mirror %s needs %s; choose another", name,
                 strategy.mirror < SHIFT_ACROSS ? "a square board"
                                                : "--torus, and an even side to shift along");
  if (!context_ok(context) || !pieces_of(&strategy)) return;
  Table won = {0};
  judgement->player = is_symmetric(&strategy, parts_at(&sum->parts, 0)) ? SOLVE_SECOND : SOLVE_FIRST;
  if (strategy.instance->structure.is_vast)
    judge_vast(&strategy, sum, judgement);
  else
    follow_strategy(&strategy, parts_at(&sum->parts, 0), &won, judgement);
  table_free(context, &won);
}
