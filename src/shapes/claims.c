#include "shapes/claims.h"

Owner owner_of(Claims claims, Square at) {
  if (!board_has(claims.size, at) || (claims.rule->shape && !grid_has(grid_view(claims.rule->shape), at)))
    return NO_CELL;
  for (size_t i = 0; i < claims.counts[BUILDER] + claims.counts[BREAKER]; i++)
    if (same_square(claimed_cell(claims, i), at)) return i < claims.counts[BUILDER] ? BUILDER : BREAKER;
  return UNCLAIMED;
}

/* Each copy is met at its first cell. */
bool claims_are_built(Claims claims) {
  const Pieces *tiles = claims.rule->tiles;
  for (size_t i = 0; i < claims.counts[BUILDER]; i++)
    for (size_t figure = 0; figure < tiles->count; figure++) {
      const Placing copy = {wrapped(tiles, claims.size,
                                    step_from(claimed_cell(claims, i), tiles->figures[figure].cells[0], -1)),
                            (int64_t)figure};
      bool is_owned =
          placing_count(tiles, copy) <= claims.counts[BUILDER] && placing_fits(tiles, claims.size, copy);
      for (size_t j = 1; is_owned && j < placing_count(tiles, copy); j++)
        is_owned = owner_of(claims, placing_cell(tiles, claims.size, copy, j)) == BUILDER;
      if (is_owned) return true;
    }
  return false;
}

bool next_unclaimed(Claims claims, Square *at) {
  do *at = at->column + 1 < claims.size.column ? (Square){at->column + 1, at->row} : (Square){0, at->row + 1};
  while (at->row < claims.size.row && owner_of(claims, *at) != UNCLAIMED);
  return at->row < claims.size.row;
}

uint64_t window_owned(Claims claims, Window window, Owner owner) {
  uint64_t bits = 0;
  for (unsigned bit = 0; bit < window.size.row * window.size.column; bit++)
    bits |= (uint64_t)(owner_of(claims, window_cell(window, bit)) == owner) << bit;
  return bits;
}

bool window_copies(Context *context, Claims claims, Window window, Words *copies) {
  const Pieces *tiles = claims.rule->tiles;
  const uint64_t open = window_owned(claims, window, UNCLAIMED) | window_owned(claims, window, BUILDER);
  for (unsigned bit = 0; bit < window.size.row * window.size.column; bit++)
    for (Placing copy = {window_cell(window, bit), 0}; (size_t)copy.figure < tiles->count; copy.figure++) {
      bool lies_within = placing_fits(tiles, claims.size, copy);
      uint64_t cells = 0;
      for (size_t i = 0; lies_within && i < placing_count(tiles, copy); i++) {
        const Square at = step_from(placing_cell(tiles, claims.size, copy, i), window.low, -1);
        lies_within = board_has(window.size, at);
        cells |= lies_within ? UINT64_C(1) << (at.row * window.size.column + at.column) : 0;
      }
      if (lies_within && !(cells & ~open) && !VECTOR_PUSH(context, copies, (int64_t)cells)) return false;
    }
  return context_work(context, copies->count);
}
