/* A position as a picture, with a move on it: a board of tiles, a graph, or a bush. Text and SVG both draw
 * from this. */
#ifndef PICTURE_H
#define PICTURE_H

#include "shapes/forms/forms.h"
#include "shapes/grid.h"

typedef enum { TILE_ABSENT, TILE_FREE, TILE_USED, TILE_MOVED } TileKind;

typedef struct {
  TileKind kind;
  char mark;        /* Or 0. */
  const char *name; /* Of a vertex. */
} Tile;

/* A cut between two grid points, where 0, 0 is the board's bottom left corner. Or an edge between two
 * vertices, whose numbers are the columns. */
typedef struct {
  Square from, to;
  bool is_moved;
} Stroke;

typedef enum { TWIG_STANDS, TWIG_CUT, TWIG_FALLS, TWIG_GONE } TwigFate;

/* An edge of a bush. The ground is vertex 0, and no vertex has a number past the count of the twigs. */
typedef struct {
  size_t ends[2];
  Base colour;
  TwigFate fate; /* One that is gone keeps its place, so the others stay where they were. */
} Twig;

enum { LARGEST_PICTURE = 100 };

/* All zeros is no picture. */
typedef struct {
  int64_t rows, cols; /* A graph has one row. */
  bool is_paper, is_graph;
  VECTOR(Tile) tiles;
  VECTOR(Stroke) strokes;
  VECTOR(Twig) twigs; /* A bush has these, and no tiles. */
  bool numbers_twigs;
  const char *free, *used, *moved; /* What each kind of tile means, or NULL. */
} Picture;

/* What is to be drawn. */
typedef struct {
  Position now, after; /* They are the same where no move is shown. */
  const char *move;    /* Or NULL. */
  const char *const *played;
  size_t count; /* Of the moves played in this game so far. */
} Scene;

static inline Tile *picture_tile(const Picture *picture, Square at) {
  return &picture->tiles.items[at.row * picture->cols + at.column];
}

static inline TileKind picture_kind(const Picture *picture, Square at) {
  return at.row >= 0 && at.row < picture->rows && at.column >= 0 && at.column < picture->cols
             ? picture_tile(picture, at)->kind
             : TILE_ABSENT;
}

/* False where it would be too large, or after a fault. */
static inline bool picture_begin(Context *context, Picture *picture, int64_t rows, int64_t cols,
                                 TileKind kind) {
  if (rows > LARGEST_PICTURE || cols > LARGEST_PICTURE ||
      !VECTOR_RESERVE(context, &picture->tiles, (size_t)(rows * cols)))
    return false;
  picture->rows = rows;
  picture->cols = cols;
  for (picture->tiles.count = 0; picture->tiles.count < (size_t)(rows * cols);)
    picture->tiles.items[picture->tiles.count++] = (Tile){.kind = kind};
  return true;
}

/* Past the limit it keeps one more, and so the bush is not drawn. */
static inline void picture_add_twig(Context *context, Picture *picture, Twig twig) {
  if (picture->twigs.count <= LARGEST_PICTURE) (void)VECTOR_PUSH(context, &picture->twigs, twig);
}

static inline void picture_free(Context *context, Picture *picture) {
  VECTOR_FREE(context, &picture->tiles);
  VECTOR_FREE(context, &picture->strokes);
  VECTOR_FREE(context, &picture->twigs);
  *picture = (Picture){0};
}

#endif
