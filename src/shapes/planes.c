#include "shapes/planes.h"

#include <string.h>

enum { FLIPS_COLUMNS = 1, FLIPS_ROWS = 2, TRANSPOSES = 4, EXCHANGES = 8, VIEWS = 16 };

bool planes_empty(Context *context, Words *words, int64_t rows, int64_t cols, size_t count) {
  const size_t length = 1 + count * plane_words(rows, cols);
  words->count = 0;
  if (!VECTOR_RESERVE(context, words, length)) return false;
  memset(words->items, 0, length * sizeof *words->items);
  words->items[0] = planes_header(rows, cols);
  words->count = length;
  return true;
}

int64_t planes_count(Position position) {
  int64_t count = 0;
  for (size_t i = 1; i < position.length; i++) count += count_bits((uint64_t)position.words[i]);
  return count;
}

static bool draw_image(const SignedSplitter *splitter, const Symmetry *symmetry, Planes planes, Box box,
                       unsigned view) {
  const Squares *group = &splitter->workspace->group;
  const int64_t rows = box.high.row - box.low.row + 1, cols = box.high.column - box.low.column + 1;
  const bool is_turned = view & TRANSPOSES;
  if ((is_turned ? cols > rows : rows > cols) || (view & EXCHANGES && symmetry->turns) ||
      !planes_empty(splitter->context, &splitter->workspace->image, minimum(rows, cols), maximum(rows, cols),
                    symmetry->kept))
    return false;
  const Planes image = planes_view(words_view(&splitter->workspace->image));
  for (const Square *at = group->items; at < VECTOR_END(group); at++) {
    const int64_t x = view & FLIPS_COLUMNS ? box.high.column - at->column : at->column - box.low.column,
                  y = view & FLIPS_ROWS ? box.high.row - at->row : at->row - box.low.row;
    for (size_t plane = 0; plane < symmetry->kept; plane++)
      if (plane_has(planes, plane ^ (plane < 2 && view & EXCHANGES), cell_of_square(planes, *at)))
        plane_put(image, plane, cell_of_square(image, is_turned ? (Square){y, x} : (Square){x, y}));
  }
  return context_work(splitter->context, group->count);
}

static bool has_a_move(const Symmetry *symmetry, Planes planes, const Squares *group) {
  bool has[] = {!symmetry->needs_both, !symmetry->needs_both};
  for (size_t i = 0; symmetry->needs_both && i < 2 * group->count; i++)
    has[i % 2] |= plane_has(planes, i % 2, cell_of_square(planes, group->items[i / 2]));
  return has[0] && has[1];
}

static void add_group(const SignedSplitter *splitter, const Symmetry *symmetry, Planes planes) {
  const Box box = box_around(&splitter->workspace->group);
  Parts *parts = splitter->parts;
  const Mark mark = parts_mark(parts);
  for (unsigned view = 0; view < VIEWS; view++) {
    if (!draw_image(splitter, symmetry, planes, box, view)) continue;
    const Position image = words_view(&splitter->workspace->image);
    const bool negates = view & (symmetry->turns ? TRANSPOSES : EXCHANGES);
    const int order = parts->count > mark.parts ? position_compare(image, parts_at(parts, mark.parts)) : -1;
    if (order > 0 || (order == 0 && negates != splitter->preferred)) continue;
    parts_rewind(parts, mark);
    parts_add(splitter->context, parts, splitter->owners[negates], image.words, image.length);
  }
}

void planes_split_cell_by_cell(const SignedSplitter *splitter, const Symmetry *symmetry, Planes planes) {
  Workspace *room = splitter->workspace;
  if (!grid_empty(splitter->context, &room->rest, planes.rows, planes.cols)) return;
  const Grid rest = grid_view(room->rest.items);
  for (size_t plane = 0; plane < symmetry->kept; plane++)
    for (int64_t cell = -1; plane_next(planes, plane, &cell);) grid_put(rest, square_at(planes, cell));
  for (Square at = BEFORE_FIRST;
       grid_next(rest, &at) && grid_take_group(splitter->context, rest, symmetry->reach, at, &room->group);)
    if (has_a_move(symmetry, planes, &room->group)) add_group(splitter, symmetry, planes);
}

void planes_split(const SignedSplitter *splitter, const Symmetry *symmetry, Position position) {
  const Planes planes = planes_view(position);
  (planes.words == 1 ? planes_split_in_one_word : planes_split_cell_by_cell)(splitter, symmetry, planes);
}
