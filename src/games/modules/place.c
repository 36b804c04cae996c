/* A position is the squares that are free and not attacked. A piece never shields one: whatever attacks
 * through it would attack the piece itself. */
#include "base/tidy.h"
#include "games/families/cells.h"
#include "games/families/node_kayles.h"

#include <string.h>

enum { SHAPE = OTHER_WAY, PIECE, GRAPH };

static const solve_parameter PARAMETERS[] = {
    BOARD_PARAMETERS,
    SHAPE_PARAMETER,
    {"piece", "king, knight, bishop, rook, queen or wazir", SOLVE_WORD, SOLVE_OPTIONAL | SOLVE_RULE, 0, 0},
    GRAPH_PARAMETERS,
    {0}};

static const Reach KNIGHT = {{{2, 1}, {-2, 1}, {1, 2}, {-1, 2}}, 4, false};
static const Reach BISHOP = {{{1, 1}, {-1, 1}}, 2, true};
static const Reach ROOK = {{{1, 0}, {0, 1}}, 2, true};
static const Reach QUEEN = {{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}, 4, true};

static const Reach *reach_of(const Sink *sink) { return sink->instance->structure.cells.reach; }

static bool put_piece(Position position, Square at, Sink *sink) {
  const Reach *reach = reach_of(sink);
  int64_t *words = solve_part(sink, position.words, position.length);
  if (!words) return false;
  const Grid grid = grid_view(words);
  grid_take(grid, at);
  for (size_t i = 0; i < 2 * reach->count; i++)
    for (int64_t sign = i % 2 ? -1 : 1, times = 1; times == 1 || reach->slides; times++) {
      const Square attacked = step_from(at, reach->steps[i / 2], sign * times);
      if (!grid_within(grid, attacked)) break;
      grid_take(grid, attacked);
    }
  return true;
}

static bool moves_at(Position position, Square at, Sink *sink) {
  return put_piece(position, at, sink) && solve_move(sink, (const int64_t[]){at.column, at.row});
}

static const CellMoves MOVES = {moves_at};

static const struct {
  const char *name;
  const Reach *reach;
} PIECES[] = {{"king", &BY_SIDES_AND_CORNERS},
              {"knight", &KNIGHT},
              {"bishop", &BISHOP},
              {"rook", &ROOK},
              {"queen", &QUEEN},
              {"wazir", &BY_SIDES}};

static void start_graph(Sink *sink) {
  if (solve_given(sink, PIECE) || solve_given(sink, ROWS) || solve_given(sink, COLS) ||
      solve_given(sink, SHAPE))
    solve_refuse(sink, "--graph takes the place of a piece and a board; leave those out");
  node_kayles_start(sink);
}

static const Game ON_A_GRAPH = {.base = {.size = sizeof(solve_game),
                                         .name = "place",
                                         .parameters = PARAMETERS,
                                         .start = start_graph,
                                         NODE_KAYLES_CALLBACKS},
                                NODE_KAYLES_HOOKS};

static void open_rules(Sink *sink) {
  if (solve_given(sink, GRAPH)) {
    sink->instance->game = &ON_A_GRAPH;
    node_kayles_open(sink);
    return;
  }
  const char *name = solve_given(sink, PIECE) ? solve_word(sink, PIECE) : "";
  const size_t length = strlen(name) - (*name && name[strlen(name) - 1] == 's');
  for (size_t i = 0; i < COUNT_OF(PIECES); i++)
    if (equals_in_any_case(name, length, PIECES[i].name))
      sink->instance->structure.cells = (CellRule){PIECES[i].reach, TAKES_REACH, .pairs = true};
  if (!*name) solve_refuse(sink, "place needs --piece (%s) or --graph FILE", PARAMETERS[PIECE].help);
  if (!reach_of(sink))
    solve_refuse(sink, "unknown piece '%.*s'; choose %s", QUOTED, name, PARAMETERS[PIECE].help);
}

static void start(Sink *sink) {
  if (solve_given(sink, GRAPH + GRAPH_FORMAT) || solve_given(sink, GRAPH + GRAPH_NTH))
    solve_refuse(sink, "--format and --nth go with --graph FILE; leave them out");
  cells_start(sink);
}

static int64_t implied_range(const Argument *arguments, size_t parameter) {
  return parameter == GRAPH + GRAPH_NTH ? node_kayles_rows(arguments + GRAPH) : 0;
}

static void name_move(Position from, const int64_t *detail, Sink *sink) {
  (void)from;
  const SquareName name = square_name((Square){detail[0], detail[1]});
  solve_name(sink, "%s", name.text);
  solve_says(sink, "put a piece on %s", name.text);
}

static void play(const Parts *before, const char *move, Sink *sink) {
  Square at = {0};
  if (!parse_square(move, &at))
    solve_refuse(sink, "a move is a square, as in c3");
  else if (!grid_has(grid_view(parts_at(before, 0).words), at))
    solve_refuse(sink, "that square is taken, attacked, or not on the board");
  else
    put_piece(parts_at(before, 0), at, sink);
}

/* To rooks, an empty row or column may as well not be there. */
static void canonical(Position position, Sink *sink) {
  if (reach_of(sink) != &ROOK)
    board_split(position, reach_of(sink), sink);
  else if (grid_squeeze(sink->context, &sink->scratch, grid_view(position.words)))
    board_split(words_view(&sink->scratch), &ROOK, sink);
}

const Game PLACE = {
    .base = {.size = sizeof(solve_game),
             .name = "place",
             .alias = "node-kayles",
             .rules =
                 "Put a piece on a free square that no earlier piece attacks. A wazir attacks its four "
                 "neighbours. Holes in a shape block nothing. On a graph, a piece attacks along one edge.",
             .notation = "the square or the vertex: e5",
             .example = "place --piece king --board 4x5",
             .parameters = PARAMETERS,
             .start = start,
             .moves = cells_moves,
             .name_move = name_move,
             .canonical = canonical},
    .display.reading = "Only the squares that are free and not attacked matter, and only those are shown.",
    .open = open_rules,
    .implied_range = implied_range,
    .family = &MOVES,
    .display.play = play,
    CELL_HOOKS,
};
