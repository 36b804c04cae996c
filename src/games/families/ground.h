/* Where a game is played: on a board, with a piece or with tiles; or on a graph, from a file or a rule. */
#ifndef GROUND_H
#define GROUND_H

#include "games/arguments.h"
#include "games/families/board.h"
#include "shapes/graph_files/graph_file.h"

/* After the board come the shape, --torus, and the piece or the tiles. */
enum { SHAPE = OTHER_WAY, TORUS, PIECE_OR_TILE };

#define TORUS_PARAMETER                                                                                      \
  { "torus", "opposite sides of the board are joined", SOLVE_FLAG, SOLVE_RULE, 0, 0 }
#define PIECE_PARAMETER                                                                                      \
  { "piece", PIECE_NAMES, SOLVE_WORD, SOLVE_OPTIONAL | SOLVE_RULE, 0, 0 }
#define TILE_PARAMETER(help, flags)                                                                          \
  { "tile", help, PARAMETER_WORDS, SOLVE_RULE | (flags), 0, 0 }

/* They are the last parameters of the game's table. The flags are those of --nth. */
#define GRAPH_PARAMETERS(flags)                                                                              \
  {"graph",    "a file with one edge 'u v' a line, in place of a board",                                     \
   SOLVE_FILE, SOLVE_OPTIONAL | SOLVE_RULE,                                                                  \
   0,          0},                                                                                           \
      {"format", "how to read that file: " GRAPH_FORMATS, SOLVE_WORD, SOLVE_OPTIONAL | SOLVE_RULE, 0, 0},    \
      {"nth",                                                                                                \
       "which of its graphs, from 1 (default: each in turn)",                                                \
       SOLVE_NUMBER,                                                                                         \
       SOLVE_OPTIONAL | (flags),                                                                             \
       1,                                                                                                    \
       0},                                                                                                   \
      {"vertices",                                                                                           \
       "numbers, as in 1..100: with --edge, in place of a file",                                             \
       PARAMETER_SET,                                                                                        \
       SOLVE_OPTIONAL | SOLVE_RULE,                                                                          \
       0,                                                                                                    \
       0},                                                                                                   \
  {                                                                                                          \
    "edge", "where two of them, a and b, are joined: 'divides(a, b)'", PARAMETER_RELATION,                   \
        SOLVE_OPTIONAL | SOLVE_RULE, 0, 0                                                                    \
  }

enum { GRAPH_FILE, GRAPH_FORMAT, GRAPH_NTH, GRAPH_VERTICES, GRAPH_EDGE, GRAPH_ARGUMENTS };

static inline const Argument *graph_arguments(const Game *game, const Argument *arguments) {
  return arguments + parameter_count(game) - GRAPH_ARGUMENTS;
}

bool is_on_a_graph(const Game *game, const Argument *arguments);

/* For `start`: refuses the words of a board beside a graph, and those of a file without one. */
bool check_ground(Sink *sink);

/* For `open`: reads the piece or the tiles, and --torus, into the instance's arena. NULL after a fault. */
const Pieces *open_piece(Sink *sink);
const Pieces *open_tiles(Sink *sink);

/* Reads graph `nth` of the file, or makes the graph of the rule. It is to be freed either way. */
bool read_ground(Sink *sink, int64_t nth, bool is_directed, NamedGraph *graph);

/* The same for `open`, which also gives the instance its doubt. */
bool open_graph(Sink *sink, int64_t nth, bool is_directed, NamedGraph *graph);

/* As `implied_range`: the graphs of a file that has several. */
int64_t graphs_in_file(const Game *game, const Argument *arguments, size_t parameter);

/* Begins a picture of the graph, with every vertex used. */
bool draw_graph(const NamedGraph *graph, Sink *sink, Picture *picture);

#endif
