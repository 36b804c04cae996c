/* Lemma 6: a mirror of a board pairs the moves off. The geometry is that of shapes/pairing.h. */
#include "check/argument.h"
#include "shapes/pairing.h"

bool mirror_holds(const Certificate *certificate, const Structure *structure, Position position) {
  const MirrorKind kind = mirror_named(certificate->argument.name);
  if (!structure->pieces || certificate->argument.notes.count) return false;
  if (structure->is_vast) return vast_is_paired(vast_view(structure->pieces, position), kind);
  const Grid grid = grid_view(position.words);
  const Mirror mirror = {kind, box_of_cells(structure->pieces, grid)};
  return mirror_fits(structure->pieces, mirror) &&
         !find_unpaired(grid, structure->pieces, mirror, &(Square){0});
}
