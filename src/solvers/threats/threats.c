/* The builder's win on a small part of the board. Where that is all of it, a failure is the breaker's win. */
#include "base/bits.h"
#include "games/arguments.h"
#include "solvers/solver.h"
#include "solvers/threats/search.h"

enum { WINDOW_SIDE = 8, WINDOWS = 2 };

static Window window_round(Claims claims, Square centre) {
  const int64_t columns = minimum(claims.size.column, NO_CLAIM / minimum(claims.size.row, WINDOW_SIDE));
  const Square size = {columns, minimum(claims.size.row, NO_CLAIM / columns)};
  return (Window){{minimum(maximum(centre.column - size.column / 2, 0), claims.size.column - size.column),
                   minimum(maximum(centre.row - size.row / 2, 0), claims.size.row - size.row)},
                  size};
}

/* The middle of the live copy that the builder has most of, or else of the board. */
static Square heat_of(Context *context, Claims claims) {
  const Pieces *tiles = claims.rule->tiles;
  Square heat = {claims.size.column / 2, claims.size.row / 2};
  size_t fewest = SIZE_MAX;
  for (size_t i = 0;
       i < claims.counts[BUILDER] * tiles->count && context_work(context, claims.counts[BUILDER]); i++) {
    const Figure *figure = &tiles->figures[i % tiles->count];
    for (size_t j = 0; j < figure->count; j++) {
      const Square corner = step_from(claimed_cell(claims, i / tiles->count), figure->cells[j], -1);
      size_t lacks = 0;
      for (size_t k = 0; k < figure->count; k++) {
        const Owner owner = owner_of(claims, step_from(corner, figure->cells[k], 1));
        lacks += owner == BUILDER ? 0 : owner == UNCLAIMED ? 1 : LARGEST_TILE;
      }
      if (lacks < fewest)
        heat = step_from(corner, (Square){figure->size.column / 2, figure->size.row / 2}, 1);
      fewest = lacks < fewest ? lacks : fewest;
    }
  }
  return heat;
}

/* Each comes after all that follow it, so one pass down finds those that are used. They are numbered from 0.
 */
static void write_threats(const ThreatSearch *search, size_t win, Text *step) {
  Context *context = search->context;
  int64_t *numbers = allocate(context, win, sizeof *numbers), count = 0;
  if (!numbers) return;
  numbers[win - 1] = true;
  for (size_t i = win; i-- > 0;)
    for (size_t j = 0; numbers[i] && j < search->threats.items[i].count; j++)
      numbers[search->following.items[search->threats.items[i].first + j]] = true;
  for (size_t i = 0; i < win; i++) {
    const Threat threat = search->threats.items[i];
    if (!numbers[i]) continue;
    numbers[i] = count++;
    text_print(context, step,
               !threat.count            ? "copy:"
               : threat.cell < NO_CLAIM ? "threat: %u"
                                        : "threats:",
               threat.cell);
    for (uint64_t rest = threat.count ? 0 : threat.zone; rest; rest &= rest - 1)
      text_print(context, step, " %u", lowest_bit(rest));
    for (size_t j = 0; j < threat.count; j++)
      text_print(context, step, " %" PRId64, numbers[search->following.items[threat.first + j]]);
    text_put(context, step, "\n");
  }
  release(context, numbers);
}

static void give_evidence(const Pieces *pieces, const ThreatSearch *search, size_t win, Evidence *evidence) {
  const Threat *root = &search->threats.items[win - 1];
  const Window window = search->window;
  Box box = {window_cell(window, lowest_bit(root->zone)), window_cell(window, highest_bit(root->zone))};
  for (uint64_t rest = root->zone; rest; rest &= rest - 1) {
    box.low.column = minimum(box.low.column, window_cell(window, lowest_bit(rest)).column);
    box.high.column = maximum(box.high.column, window_cell(window, lowest_bit(rest)).column);
  }
  text_print(search->context, &evidence->words,
             "A search shows that the builder completes a copy within %u more claim%s, whatever the breaker "
             "does, and uses only the %" PRId64 "x%" PRId64
             " cells from %s to %s. A claim of the breaker's elsewhere changes nothing, and extra cells "
             "never hurt the builder.%s",
             root->length, root->length == 1 ? "" : "s", box.high.row - box.low.row + 1,
             box.high.column - box.low.column + 1, square_name(box.low).text, square_name(box.high).text,
             pieces->is_torus ? "" : " So this wins on any board that has room for those cells.");
  text_print(search->context, &evidence->step,
             "argument: threats\nwindow: %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n",
             window.low.column, window.low.row, window.size.column, window.size.row);
  write_threats(search, win, &evidence->step);
}

static Argued conclude(const ThreatSearch *search, Claims claims, size_t win, Evidence *evidence) {
  const bool is_builder = claims_mover(claims) == BUILDER;
  const unsigned cell = win ? search->threats.items[win - 1].cell : search->refutation;
  Square at = cell < NO_CLAIM ? window_cell(search->window, cell) : BEFORE_FIRST;
  if (cell == NO_CLAIM) next_unclaimed(claims, &at);
  if (win && !is_builder && evidence) give_evidence(claims.rule->tiles, search, win, evidence);
  return (Argued){true, (win > 0) == is_builder, win ? &SMALLER_BOARD : NULL, {at.column, at.row}};
}

/* Ever deeper, for ever more of the builder's choices. The last round leaves nothing out. */
static Argued search_windows(ThreatSearch *searches, size_t count, Claims claims, Evidence *evidence) {
  static const struct {
    unsigned width, depth;
  } ROUNDS[] = {{2, 6}, {3, 8}, {4, 10}, {6, 10}, {9, 11}, {16, 12}, {NO_CLAIM, NO_CLAIM}};
  const bool is_whole = same_square(searches[0].window.size, claims.size);
  for (size_t round = 0; round < COUNT_OF(ROUNDS); round++)
    for (unsigned depth = is_whole && round + 1 == COUNT_OF(ROUNDS) ? NO_CLAIM : 1, cuts = CUT_IN_DEPTH;
         cuts & CUT_IN_DEPTH && depth <= ROUNDS[round].depth; depth++) {
      cuts = 0;
      for (ThreatSearch *search = searches; search < searches + count; search++) {
        const size_t win = threats_find(search, claims_mover(claims), depth, ROUNDS[round].width);
        if (!context_ok(search->context)) return (Argued){0};
        if (win || (is_whole && !search->cuts)) return conclude(search, claims, win, evidence);
        cuts |= search->cuts;
      }
    }
  return (Argued){0};
}

/* The central window is always tried, so that a win that was found there is found again as play goes on. */
static Argued argue(const Solving *self, Position position, Evidence *evidence) {
  const Claims claims = claims_view(self->structure->build, position);
  if (claims_are_built(claims) || !next_unclaimed(claims, &BEFORE_FIRST)) return (Argued){0};
  const Window windows[WINDOWS] = {
      window_round(claims, (Square){claims.size.column / 2, claims.size.row / 2}),
      window_round(claims, heat_of(self->context, claims))};
  const size_t count = same_square(windows[0].low, windows[1].low) ? 1 : WINDOWS;
  ThreatSearch searches[WINDOWS];
  for (size_t i = 0; i < count; i++) threats_begin(&searches[i], self->context, claims, windows[i]);
  const Argued argued =
      context_ok(self->context) ? search_windows(searches, count, claims, evidence) : (Argued){0};
  for (size_t i = 0; i < count; i++) threats_free(&searches[i]);
  return argued;
}

static bool applies(const Structure *structure) { return structure->build; }

const Solver THREAT_SOLVER = {applies, .argue = argue};
