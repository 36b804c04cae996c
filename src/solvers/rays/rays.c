/* Games whose moves run along rays. A box that holds the position is swept: for its losses, where only the
 * winner is asked, and otherwise for its values. */
#include "solvers/rays/sweep.h"
#include "solvers/solver.h"

enum { LONGEST_SIDE = 1 << 24 };

static int64_t pile_at(const Rays *rays, Position position, size_t index) {
  return index < rays->count ? position.words[rays->first + index] - rays->empty[index] : 0;
}

/* NULL where the table does not reach so far. */
static const uint32_t *cell_of(const RayTable *table, const Rays *rays, Position position) {
  size_t index = 0;
  for (size_t i = 0; i < rays->count; i++) {
    const uint64_t pile = (uint64_t)pile_at(rays, position, i);
    if (pile >= table->sides[i]) return NULL;
    index += (size_t)pile * table->strides[i];
  }
  return table->cells + index;
}

static Facts recall(const Solving *self, Position position, const Theorem **theorem) {
  const RayTable *tables = self->state;
  const Rays *rays = &self->structure->rays;
  (void)theorem;
  if (position.length != rays->first + rays->count) return NO_FACTS;
  const uint32_t *value = cell_of(&tables[RAY_VALUES], rays, position);
  if (value) return exactly(*value);
  const uint32_t *loss = cell_of(&tables[RAY_LOSSES], rays, position);
  return !loss ? NO_FACTS : *loss == pile_at(rays, position, rays->count - 1) ? exactly(0) : NOT_ZERO;
}

static RayAim aim_for(const Rays *rays, uint64_t target) {
  const bool has_rows = rays->directions >> (1U << (rays->count - 1)) & 1 && !rays->only_if_equal;
  return target == 0 && has_rows ? RAY_LOSSES : RAY_VALUES;
}

/* A range asks for ever larger boxes, so each side that must grow grows by half. False where a pile is out of
 * reach. */
static bool find_sides(const RayTable *old, const Rays *rays, Position position, size_t *sides) {
  if (position.length != rays->first + rays->count) return false;
  for (size_t i = 0; i < MOST_PILES_OF_RAYS; i++) {
    const int64_t pile = pile_at(rays, position, i), side = (int64_t)old->sides[i];
    if ((uint64_t)pile >= LONGEST_SIDE) return false;
    sides[i] = (size_t)(pile < side ? side : maximum(pile + 1, side + side / 2));
  }
  return true;
}

static bool accepts(const Solving *self, Position position, uint64_t target) {
  const RayTable *tables = self->state;
  const Rays *rays = &self->structure->rays;
  const RayAim aim = aim_for(rays, target);
  size_t sides[MOST_PILES_OF_RAYS];
  return find_sides(&tables[aim], rays, position, sides) && rays_can_sweep(self->context, rays, sides, aim);
}

static Facts settle(const Solving *self, Position position, uint64_t target) {
  RayTable *tables = self->state;
  const Rays *rays = &self->structure->rays;
  const RayAim aim = aim_for(rays, target);
  size_t sides[MOST_PILES_OF_RAYS];
  if (!find_sides(&tables[aim], rays, position, sides)) return NO_FACTS;
  release(self->context, tables[aim].cells);
  tables[aim] = rays_sweep(self->context, rays, sides, aim);
  return recall(self, position, NULL);
}

static void close_tables(const Solving *self) {
  const RayTable *tables = self->state;
  for (size_t aim = 0; aim < RAY_AIMS; aim++) release(self->context, tables[aim].cells);
}

static bool applies(const Structure *structure) { return structure->rays.directions; }

const Solver RAY_SOLVER = {
    applies,          RAY_AIMS * sizeof(RayTable), .is_sweep = true, .accepts = accepts,
    .settle = settle, .close = close_tables,       .recall = recall};
