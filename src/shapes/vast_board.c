/* The pairing argument without cells. It is enough to look near the centre for a move that meets its image:
 *
 * - Under a reflection or a shift, such a move is still one when it is slid towards the centre along the
 * axis, or anywhere. A piece that slides meets its image at any distance from the axis, if at all.
 * - Under a half-turn, such a tile or leap lies within its span of the centre. Such a piece that slides
 * stands on a line through the centre, and so does another next to the centre. One on the centre attacks them
 * all.
 *
 * So the verdict depends only on the parities of the sides, once an opening move fits. A torus has several
 * centres, and only its shifts are used. */
#include "shapes/pairing.h"

static Placing placing_at(VastBoard board, size_t index) {
  return placing_of(board.placings + PLACING_WORDS * index);
}

bool vast_is_legal(VastBoard board, Placing placing) {
  bool is_legal = placing_fits(board.pieces, board.size, placing);
  for (size_t i = 0; is_legal && i < board.count; i++)
    is_legal = !placings_clash(board.pieces, board.size, placing_at(board, i), placing);
  return is_legal;
}

static Mirror mirror_of(VastBoard board, MirrorKind kind) { return (Mirror){kind, whole_board(board.size)}; }

static bool has_placing(VastBoard board, Placing wanted) {
  for (size_t i = 0; i < board.count; i++)
    if (same_square(placing_at(board, i).at, wanted.at) && placing_at(board, i).figure == wanted.figure)
      return true;
  return false;
}

/* Finds the image of a placing, where that has not been made. */
static bool find_missing(VastBoard board, MirrorKind kind, Placing *image) {
  for (size_t i = 0; i < board.count; i++) {
    *image = placing_image(board.pieces, board.size, mirror_of(board, kind), placing_at(board, i));
    if (!has_placing(board, *image)) return true;
  }
  return false;
}

bool vast_is_symmetric(VastBoard board, MirrorKind kind) {
  return !find_missing(board, kind, &(Placing){{0}, 0});
}

bool vast_find_clash(VastBoard board, MirrorKind kind, Placing *clash) {
  const Pieces *pieces = board.pieces;
  const int64_t radius = (pieces->reach ? pieces->span / 2 : pieces->span) + 2;
  const Square centre = {board.size.column / 2, board.size.row / 2};
  for (int64_t row = centre.row - radius; row <= centre.row + radius; row++)
    for (int64_t column = centre.column - radius; column <= centre.column + radius; column++)
      for (*clash = (Placing){{column, row}, 0}; (size_t)clash->figure < pieces->count; clash->figure++)
        if (placing_fits(pieces, board.size, *clash) &&
            meets_its_image(pieces, board.size, mirror_of(board, kind), *clash) &&
            vast_is_legal(board, *clash))
          return true;
  return false;
}

static bool may_serve(VastBoard board, MirrorKind kind) {
  return mirror_fits(board.pieces, mirror_of(board, kind)) &&
         board.pieces->is_torus == (kind >= SHIFT_ACROSS);
}

/* The figure, as nearly on the centre as it can be. */
static Placing central(VastBoard board, int64_t figure) {
  const Square own = board.pieces->reach ? (Square){1, 1} : board.pieces->figures[figure].size;
  return (Placing){{(board.size.column - own.column) / 2, (board.size.row - own.row) / 2}, figure};
}

bool vast_is_paired(VastBoard board, MirrorKind kind) {
  Placing clash;
  if (!may_serve(board, kind) || !vast_is_symmetric(board, kind)) return false;
  if (!vast_find_clash((VastBoard){board.pieces, board.size, 0, NULL}, kind, &clash)) return true;
  const Reach *reach = board.pieces->reach;
  const bool has_centre =
      board.size.column % 2 && board.size.row % 2 && has_placing(board, central(board, 0));
  return kind == HALF_TURN && (!reach || !reach->slides || has_centre) &&
         !vast_find_clash(board, kind, &clash);
}

static bool pairs_after(Context *context, VastBoard board, MirrorKind kind, Placing move) {
  Words after = {0};
  const bool pairs =
      vast_is_legal(board, move) &&
      words_append(context, &after, (Position){board.placings, PLACING_WORDS * board.count}) &&
      words_append(context, &after, (Position){PLACING_DETAIL(move), PLACING_WORDS}) &&
      vast_is_paired((VastBoard){board.pieces, board.size, board.count + 1, after.items}, kind);
  VECTOR_FREE(context, &after);
  return pairs;
}

bool vast_pair_up(Context *context, VastBoard board, MirrorKind kind, Placing *move) {
  if (!may_serve(board, kind)) return false;
  if (find_missing(board, kind, move)) return pairs_after(context, board, kind, *move);
  for (int64_t figure = 0; kind == HALF_TURN && (size_t)figure < board.pieces->count; figure++)
    if (pairs_after(context, board, kind, *move = central(board, figure))) return true;
  return false;
}
