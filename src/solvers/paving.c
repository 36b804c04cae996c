/* The breaker's win, by pairs of cells that repeat over the plane. */
#include "shapes/paving.h"
#include "games/arguments.h"
#include "shapes/claims.h"
#include "solvers/solver.h"

typedef struct {
  bool is_sought;
  Square torus; /* The size that it was sought for, or zeros for the plane. */
  Paving paving;
} Pavings;

static Square partner_of(Claims claims, const Paving *paving, Square shift, Square at) {
  return wrapped(claims.rule->tiles, claims.size,
                 step_from(paving_partner(paving, step_from(at, shift, -1)), shift, 1));
}

/* Whether the builder has half of no open pair, but for one that the breaker can now answer. */
static bool is_kept(Claims claims, const Paving *paving, Square shift, Square *answer) {
  size_t open = 0;
  for (size_t i = 0; i < claims.counts[BUILDER]; i++) {
    const Square at = claimed_cell(claims, i), partner = partner_of(claims, paving, shift, at);
    const Owner owner = same_square(at, partner) ? NO_CELL : owner_of(claims, partner);
    open += owner == BUILDER ? 2 : owner == UNCLAIMED;
    if (owner == UNCLAIMED) *answer = partner;
  }
  return open <= (claims_mover(claims) == BREAKER);
}

static void give_evidence(Context *context, Claims claims, const Paving *paving, Square shift,
                          Evidence *evidence) {
  const Square period = paving->period;
  text_print(context, &evidence->words,
             "The pairs repeat every %" PRId64 " row%s and every %" PRId64
             " column%s, and each copy of a tile holds both cells of some pair. "
             "Whenever the builder claims one cell of a pair, claim the other; otherwise play anywhere. So "
             "the builder never owns a pair, and never a copy.",
             period.row, period.row > 1 ? "s" : "", period.column, period.column > 1 ? "s" : "");
  text_print(context, &evidence->step, "argument: paving\nperiod: %" PRId64 " %" PRId64 "\n", period.column,
             period.row);
  for (Square at = {0}; at.row < period.row; at.row++)
    for (at.column = 0; at.column < period.column; at.column++) {
      const Square way = paving->ways[paving_index(period, step_from(at, shift, -1))];
      if (is_before((Square){0}, way))
        text_print(context, &evidence->step, "pair: %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n",
                   at.column, at.row, way.column, way.row);
    }
  const Square shown = evidence->board =
      (Square){minimum(claims.size.column, LARGEST_PICTURE), minimum(claims.size.row, LARGEST_PICTURE)};
  for (Square at = {0}; at.row < shown.row; at.row++)
    for (at.column = 0; at.column < shown.column; at.column++) {
      const Square partner = partner_of(claims, paving, shift, at);
      if (is_before(at, partner) && board_has(shown, partner) && owner_of(claims, at) == UNCLAIMED &&
          owner_of(claims, partner) == UNCLAIMED)
        evidence_pair(context, evidence, at.row * shown.column + at.column,
                      partner.row * shown.column + partner.column);
    }
  evidence->are_joined = true;
}

static Argued argue(const Solving *self, Position position, Evidence *evidence) {
  const Claims claims = claims_view(self->structure->build, position);
  const Square torus = claims.rule->tiles->is_torus ? claims.size : (Square){0};
  Pavings *known = self->state;
  Square anywhere = BEFORE_FIRST;
  if (!next_unclaimed(claims, &anywhere)) return (Argued){0};
  if (!known->is_sought || !same_square(known->torus, torus)) {
    find_paving(self->context, claims.rule->tiles, known->torus = torus, &known->paving);
    known->is_sought = context_ok(self->context);
  }
  for (Square shift = {0}; shift.row < known->paving.period.row; shift.row++)
    for (shift.column = 0; shift.column < known->paving.period.column; shift.column++) {
      Square answer = anywhere;
      if (!is_kept(claims, &known->paving, shift, &answer)) continue;
      if (evidence && claims_mover(claims) == BUILDER)
        give_evidence(self->context, claims, &known->paving, shift, evidence);
      return (Argued){true, claims_mover(claims) == BREAKER, &DISJOINT_PAIRS, {answer.column, answer.row}};
    }
  return (Argued){0};
}

static bool applies(const Structure *structure) { return structure->build; }

const Solver PAVING_SOLVER = {applies, sizeof(Pavings), .argue = argue};
