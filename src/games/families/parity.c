/* The law of a piece or of tiles on every board. Whether a mirror serves depends only on the parities of the
 * sides (shapes/vast_board.c), so one board of each kind speaks for all. */
#include "games/families/cells.h"

/* Bit 0 of a kind of board says that its columns are odd, and bit 1 its rows. */
enum { KINDS = 4, MODEL_SIDE = 1000000 };

typedef struct {
  MirrorKind mirror; /* MIRRORS where none serves. */
  bool has_opening;
  Square least; /* The smallest sides for which it does. */
} Plan;

/* On a torus a shift must carry a move further than it reaches. */
static Plan plan_for(const Pieces *pieces, unsigned kind, Sink *sink) {
  const VastBoard model = {pieces, {MODEL_SIDE + kind % 2, 2 * MODEL_SIDE + kind / 2}, 0, NULL};
  const int64_t least = pieces->is_torus ? 2 * pieces->span + 1 : 1;
  Placing opening = {{0}, 0};
  for (MirrorKind mirror = 0; mirror < MIRRORS; mirror++)
    if (vast_is_paired(model, mirror)) return (Plan){mirror, false, {least, least}};
  if (!vast_pair_up(sink->context, model, HALF_TURN, &opening)) return (Plan){.mirror = MIRRORS};
  return (Plan){HALF_TURN, true, pieces->reach ? (Square){1, 1} : pieces->figures[opening.figure].size};
}

static void say_plan(Plan plan, unsigned kind, Sink *sink) {
  static const char *const SIDES[KINDS] = {"both sides are even", "only the number of columns is odd",
                                           "only the number of rows is odd", "both sides are odd"};
  solve_says(sink, "Where %s", SIDES[kind]);
  if (plan.least.row > 2 || plan.least.column > 2)
    solve_says(sink, ", from %" PRId64 "x%" PRId64 " on", plan.least.row, plan.least.column);
  solve_says(sink,
             plan.has_opening
                 ? ", the first player plays on the centre. That rules out each move that meets its "
                   "image under %s, so from then on the first player answers with images.\n"
                 : ", no move meets its image under %s, so the second player wins.\n",
             MIRROR_NAMES[plan.mirror].words);
}

/* Exchanging rows and columns changes nothing, so the two mixed kinds go together. */
static void state_winner(unsigned seconds, Formula *formula) {
  static const char *const TESTS[][2] = {
      {"0", "the first player always wins"},
      {"even(rows) and even(cols)", "the second player wins exactly when both sides are even"},
      {"odd(rows + cols)", "the second player wins exactly when just one side is even"},
      {"even(rows) or even(cols)", "the second player wins exactly when a side is even"},
      {"odd(rows) and odd(cols)", "the second player wins exactly when both sides are odd"},
      {"even(rows + cols)", "the second player wins exactly when the sides have the same parity"},
      {"odd(rows) or odd(cols)", "the second player wins exactly when a side is odd"},
      {"1", "the second player always wins"}};
  const char *const *test = TESTS[(seconds & 3) | (seconds >> 1 & 4)];
  formula->second = test[0];
  formula->says = test[1];
}

void derive_by_parity(Sink *sink, Formula *formula) {
  const Pieces *pieces = sink->instance->structure.pieces;
  const char *domain = "0";
  unsigned seconds = 0, whole = 0;
  if (formula->misere || (pieces->is_torus && pieces->reach && pieces->reach->slides)) return;
  for (unsigned kind = 0; kind < KINDS && domain; kind++) {
    const Plan plan = plan_for(pieces, kind, sink);
    if (plan.mirror == MIRRORS) continue;
    say_plan(plan, kind, sink);
    seconds |= (unsigned)!plan.has_opening << kind;
    whole += plan.least.row <= 2 - kind / 2 && plan.least.column <= 2 - kind % 2;
    domain = arena_print(sink->context, &sink->instance->arena,
                         "%s or rows mod 2 == %u and cols mod 2 == %u and rows >= %" PRId64
                         " and cols >= %" PRId64,
                         domain, kind / 2, kind % 2, plan.least.row, plan.least.column);
  }
  /* The law of dominoes is a textbook's. */
  *formula =
      (Formula){domain ? &PAIRING : NULL, .domain = whole == KINDS ? NULL : domain,
                .is_worked_out = pieces->reach || pieces->is_torus || sink->arguments[PIECE_OR_TILE].given};
  state_winner(seconds, formula);
}
