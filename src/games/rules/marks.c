/* Grids as people write them. */
#include "games/rules/program.h"

#include <ctype.h>
#include <string.h>

static const char MARKS[] = ".XO";

bool read_cell(const char **text, int64_t *cell) {
  const char first = (char)toupper((unsigned char)**text), *mark = first ? strchr(MARKS, first) : NULL;
  *text += first != '\0';
  *cell = mark ? mark - MARKS : first - '0';
  if (first != '(') return mark || isdigit((unsigned char)first);
  const bool is_negative = **text == '-';
  *text += is_negative;
  if (!read_number(text, cell) || **text != ')') return false;
  ++*text;
  *cell = is_negative ? -*cell : *cell;
  return true;
}

const char *doubt_of_turn(Position cells) {
  size_t counts[4] = {0};
  for (size_t i = 0; i < cells.length; i++) counts[(uint64_t)cells.words[i] < 3 ? cells.words[i] : 3]++;
  return counts[1] == counts[2] + 1 && !counts[3]
             ? "--shape has one more X than O, and yet player 1 is taken to move. If it is player "
               "2's turn, add --turn 2; if not, --turn 1"
             : NULL;
}

/* The first grid of a position, with its header; or NULL. */
static const int64_t *grid_of(const Instance *instance, Position position) {
  const int64_t *word = position.words;
  for (size_t i = 0; i < ((const Program *)instance->data)->fields; i++) {
    if (instance->declared.items[i].type == TYPE_GRID) return word;
    word += instance->declared.items[i].type == TYPE_NUMBER ? 1 : LIST_HEADER + word[LIST_LENGTH];
  }
  return NULL;
}

static bool have_one_shape(const int64_t *a, const int64_t *b) {
  return a && a[LIST_LENGTH] == b[LIST_LENGTH] && a[LIST_COLUMNS] == b[LIST_COLUMNS];
}

static Square square_of(const int64_t *grid, int64_t index) {
  return (Square){index % grid[LIST_COLUMNS], (grid[LIST_LENGTH] - 1 - index) / grid[LIST_COLUMNS]};
}

static bool spells(const int64_t *grid, const char *text) {
  int64_t cell = 0;
  for (int64_t i = 0; i < grid[LIST_LENGTH]; i++)
    if ((i && i % grid[LIST_COLUMNS] == 0 && *text++ != '/') || !read_cell(&text, &cell) ||
        cell != grid[LIST_HEADER + i])
      return false;
  return !*text;
}

/* The grid that it leaves, or the one square that it changes. */
bool rules_is_called(Position from, const Move *move, const char *text) {
  const int64_t *before = move->parts->count == 1 ? grid_of(move->owner, from) : NULL,
                *after = before ? grid_of(move->owner, parts_at(move->parts, 0)) : NULL;
  Square at = {0};
  if (!after || !parse_square(text, &at) || spells(after, text)) return after && spells(after, text);
  bool is_alone = have_one_shape(before, after), is_there = false;
  for (int64_t i = 0; is_alone && i < before[LIST_LENGTH]; i++) {
    is_there |= same_square(square_of(before, i), at);
    is_alone = (before[LIST_HEADER + i] != after[LIST_HEADER + i]) == same_square(square_of(before, i), at);
  }
  return is_alone && is_there;
}

/* A position that is one grid: in marks, or in digits where some cell is above 2. */
void rules_draw(const Scene *scene, Sink *sink, Picture *picture) {
  const int64_t *now = grid_of(sink->instance, scene->now), *after = grid_of(sink->instance, scene->after);
  if (((const Program *)sink->instance->data)->fields != 1 || !after || !have_one_shape(now, after)) return;
  uint64_t greatest = 0;
  for (int64_t i = 0; i < now[LIST_LENGTH]; i++)
    greatest = (uint64_t)after[LIST_HEADER + i] > greatest ? (uint64_t)after[LIST_HEADER + i] : greatest;
  if (greatest > 9 || !picture_begin(sink->context, picture, now[LIST_LENGTH] / now[LIST_COLUMNS],
                                     now[LIST_COLUMNS], TILE_FREE))
    return;
  for (int64_t i = 0; i < now[LIST_LENGTH]; i++) {
    const int64_t cell = after[LIST_HEADER + i];
    *picture_tile(picture, square_of(now, i)) = (Tile){cell == now[LIST_HEADER + i] ? TILE_FREE : TILE_MOVED,
                                                       .mark = (char)(!cell          ? 0
                                                                      : greatest > 2 ? '0' + cell
                                                                                     : MARKS[cell])};
  }
  picture->free = "unchanged";
  picture->moved = "changed by the move";
}
