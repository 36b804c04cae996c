/* A position is the squares that are free and not attacked. */
#include "games/families/cells.h"
#include "games/families/on_graph.h"

static const solve_parameter PARAMETERS[] = {BOARD_PARAMETERS, SHAPE_PARAMETER,     TORUS_PARAMETER,
                                             PIECE_PARAMETER,  GRAPH_PARAMETERS(0), {0}};

static void open_rules(Sink *sink) {
  Structure *structure = &sink->instance->structure;
  const Pieces *pieces = structure->pieces = open_piece(sink);
  if (pieces && !pieces->is_torus && !structure->is_vast)
    structure->cells = (CellRule){pieces->reach, TAKES_REACH, .pairs = true};
}

/* To rooks, an empty row or column may as well not be there. */
static void canonical(Position position, Sink *sink) {
  const Reach *reach = sink->instance->structure.cells.reach;
  if (!reach)
    solve_part(sink, position.words, position.length);
  else if (reach != &ROOK_REACH)
    board_split(position, reach, sink);
  else if (grid_squeeze(sink->context, &sink->scratch, grid_view(position.words)))
    board_split(words_view(&sink->scratch), reach, sink);
}

extern const Game PLACE;
static const Game ON_A_GRAPH = GAME_ON_A_GRAPH("place", PARAMETERS, TAKES_VERTEX);
static const Game VAST = GAME_ON_A_VAST_BOARD("place", PARAMETERS, open_rules);

static const Game *variant(const Argument *arguments) {
  return choose_ground(arguments, &ON_A_GRAPH, &VAST, &PLACE);
}

const Game PLACE = {
    .base = {CELL_CALLBACKS, .name = "place", .alias = "node-kayles",
             .rules =
                 "Put a piece on a free square that no earlier piece attacks. A wazir attacks its four "
                 "neighbours. Holes in a shape block nothing. On a graph, a piece attacks along one edge.",
             .notation = "the square or the vertex: e5", .example = "place --piece king --board 4x5",
             .parameters = PARAMETERS, .canonical = canonical},
    .display.reading = "Only the squares that are free and not attacked matter, and only those are shown.",
    .variant = variant,
    .open = open_rules,
    CELL_HOOKS,
};
