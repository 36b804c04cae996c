/* A position as a picture, with a move on it: a board of tiles, or a graph. Text and SVG both draw from this.
 */
#ifndef PICTURE_H
#define PICTURE_H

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

enum { LARGEST_PICTURE = 100 };

/* All zeros is no picture. */
typedef struct {
  int64_t rows, cols; /* A graph has one row. */
  bool is_paper, is_graph;
  VECTOR(Tile) tiles;
  VECTOR(Stroke) strokes;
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

static inline void picture_free(Context *context, Picture *picture) {
  VECTOR_FREE(context, &picture->tiles);
  VECTOR_FREE(context, &picture->strokes);
  *picture = (Picture){0};
}

#endif
