/* The canonical form of a set of cells: its connected groups, each cropped, and turned or flipped into the
 * least of its eight images. An image never has more rows than columns. */
#ifndef GROUPS_H
#define GROUPS_H

#include "shapes/grid.h"

/* Room to work in, kept between calls. All zeros is an empty one. */
typedef struct {
  Words rest, image;
  Squares group;
} Workspace;

void workspace_free(Context *context, Workspace *workspace);

typedef struct {
  Context *context;
  const Reach *reach;
  Workspace *workspace;
  Parts *parts;
  Instance *owner;
} Splitter;

/* Of one cell or more. */
Box box_around(const Squares *group);

/* Appends the groups to the splitter's parts. */
void split_into_groups(const Splitter *splitter, Position position);

/* The two ways of doing so, which give the same. The second takes only grids within 8x8. */
void split_cell_by_cell(const Splitter *splitter, Position position);
void split_in_one_word(const Splitter *splitter, Grid grid);

#endif
