/* Lemma 8: disjoint pairs that repeat, one inside each copy of a tile. The builder is to move, and has no
 * cell of a pair unless the breaker has the other, or it is off the board. */
#include "shapes/paving.h"
#include "check/argument.h"
#include "shapes/claims.h"

static bool read_paving(const Certificate *certificate, Paving *paving) {
  const size_t count = certificate->argument.notes.count;
  const Note period = count ? note_at(certificate, 0) : (Note){0};
  if (!is_note(period, NOTE_PERIOD, 2) || !is_below(period.numbers[0] - 1, LONGEST_PERIOD) ||
      !is_below(period.numbers[1] - 1, LONGEST_PERIOD))
    return false;
  *paving = (Paving){.period = {period.numbers[0], period.numbers[1]}};
  for (size_t i = 1; i < count; i++) {
    const Note pair = note_at(certificate, i);
    if (!is_note(pair, NOTE_PAIR, 4)) return false;
    Square at = {pair.numbers[0], pair.numbers[1]}, way = {pair.numbers[2], pair.numbers[3]};
    for (size_t end = 0; end < 2; end++, at = step_from(at, way, 1), way = (Square){-way.column, -way.row}) {
      if (!same_square(paving_partner(paving, at), at)) return false;
      paving->ways[paving_index(paving->period, at)] = way;
    }
  }
  return true;
}

static bool holds_a_pair(const Paving *paving, const Figure *figure, Square corner) {
  for (size_t i = 0; i < figure->count; i++) {
    const Square other =
        step_from(paving_partner(paving, step_from(corner, figure->cells[i], 1)), corner, -1);
    if (!same_square(other, figure->cells[i]) && board_has(figure->size, other) &&
        figure->rows[other.row] & grid_bit(other))
      return true;
  }
  return false;
}

bool paving_holds(const Certificate *certificate, const Structure *structure, Position position) {
  Paving paving;
  if (!structure->build || !read_paving(certificate, &paving)) return false;
  const Claims claims = claims_view(structure->build, position);
  const Pieces *tiles = claims.rule->tiles;
  bool holds = claims_mover(claims) == BUILDER &&
               (!tiles->is_torus ||
                (claims.size.row % paving.period.row == 0 && claims.size.column % paving.period.column == 0));
  for (Square at = {0}; at.row < paving.period.row; at.row++)
    for (at.column = 0; at.column < paving.period.column; at.column++)
      for (size_t i = 0; i < tiles->count; i++)
        holds = holds && holds_a_pair(&paving, &tiles->figures[i], at);
  for (size_t i = 0; holds && i < claims.counts[BUILDER]; i++) {
    const Square at = claimed_cell(claims, i), partner = paving_partner(&paving, at);
    const Owner owner = owner_of(claims, wrapped(tiles, claims.size, partner));
    holds = same_square(at, partner) || owner == BREAKER || owner == NO_CELL;
  }
  return holds;
}
