/* The value of every bar in a box, by sets of the values that its bites leave.
 *
 * The lowest few rows are a bar's base, and the rest its top. Bars with one base are one block of ranks. A
 * bite below a top only clips the top to the bite's column. So the set for a top is that of the top clipped
 * by one column more, with the values of the bites in its own last column: most bites are never looked at
 * again. The same holds of each row of the top, with the rows above it. */
#include "base/bits.h"
#include "base/platform.h"
#include "solvers/staircase/box.h"

#include <stdatomic.h>
#include <string.h>

enum { LARGEST_BLOCK = 1 << 21, USUAL_WORDS = 4, LEAST_SHARED = 1 << 20 };

typedef struct Sweep Sweep;

/* One thread's. A set is `words` words, and there is one for each top. */
typedef struct Room {
  const Sweep *sweep;
  uint64_t *sets;              /* Of the bites so far. */
  uint64_t *chains[MOST_ROWS]; /* For a row of the top: of the bites in that row alone. */
  void (*fill)(struct Room *room, size_t row, size_t most, size_t rank, uint64_t *sets);
} Room;

struct Sweep {
  Context *context;
  const BarBox *box;
  uint16_t *values;
  size_t base, words;
  uint32_t *clipped[MOST_ROWS + 1]; /* For each top that begins at a row: it, with its last column gone. */
  Words blocks;                     /* Each is its squares and then its rank, as one number. */
  size_t first, end;                /* The blocks in hand, which have equally many squares in their bases. */
  atomic_size_t next;
  atomic_bool stop;
  Room *rooms;
};

/* How many tops begin at this row, and are at most this wide. */
static inline size_t tops(const BarBox *box, size_t row, size_t width) { return weight(box, row, width + 1); }

KERNEL void add_value(uint64_t *set, uint16_t value) { set[value / 64] |= UINT64_C(1) << value % 64; }

/* Gives the tops of this width the sets of their clipped forms. */
KERNEL void widen(size_t words, const Sweep *sweep, size_t row, size_t width, uint64_t *sets) {
  for (size_t top = weight(sweep->box, row, width), end = tops(sweep->box, row, width); top < end; top++)
    memcpy(sets + top * words, sets + sweep->clipped[row][top] * words, words * sizeof *sets);
}

KERNEL uint16_t mex_of(const uint64_t *set) {
  size_t word = 0;
  while (!~set[word]) word++;
  return (uint16_t)(64 * word + lowest_bit(~set[word]));
}

/* Fills in the bars that go on from the rows below this one, given the sets of the bites in those rows. */
KERNEL void fill(size_t words, Room *room, size_t row, size_t most, size_t rank, uint64_t *restrict sets) {
  const Sweep *sweep = room->sweep;
  uint16_t *values = sweep->values + rank;
  uint64_t *restrict chain = room->chains[row];
  values[0] = mex_of(sets);
  memset(chain, 0, words * sizeof *chain);
  for (size_t length = 1; length <= most; length++) {
    const size_t shorter = weight(sweep->box, row, length - 1), first = weight(sweep->box, row, length);
    for (size_t top = 0; top < first - shorter; top++) add_value(chain + top * words, values[shorter + top]);
    widen(words, sweep, row + 1, length, chain);
    uint64_t *restrict own = sets + first * words;
    for (size_t i = 0, end = tops(sweep->box, row + 1, length) * words; i < end; i++) own[i] |= chain[i];
    if (row + 1 == sweep->box->rows)
      values[first] = mex_of(own);
    else
      room->fill(room, row + 1, length, rank + first, own);
  }
}

/* The sets of the bites in the base, column by column. */
KERNEL void fill_block(size_t words, Room *room, size_t rank) {
  const Sweep *sweep = room->sweep;
  const BarBox *box = sweep->box;
  uint64_t *restrict sets = room->sets;
  size_t lengths[MOST_ROWS] = {0}, width = box->cols;
  for (size_t row = 0, rest = rank; row < sweep->base; rest -= weight(box, row++, width)) {
    while (weight(box, row, width) > rest) width--;
    lengths[row] = width;
  }
  memset(sets, 0, words * sizeof *sets);
  for (size_t column = 0; column <= lengths[0]; column++) {
    const size_t count = tops(box, sweep->base, column < width ? column : width);
    if (column > 0 && column <= width) widen(words, sweep, sweep->base, column, sets);
    for (size_t row = sweep->base, left = rank; row-- > (column == 0);) {
      if (lengths[row] <= column) continue;
      left -= weight(box, row, lengths[row]) - weight(box, row, column);
      for (size_t top = 0; top < count; top++) add_value(sets + top * words, sweep->values[left + top]);
    }
  }
  if (sweep->base == box->rows)
    sweep->values[rank] = mex_of(sets);
  else
    room->fill(room, sweep->base, width, rank, sets);
}

static void fill_plain(Room *room, size_t row, size_t most, size_t rank, uint64_t *sets) {
  fill(room->sweep->words, room, row, most, rank, sets);
}
WIDE static void fill_wide(Room *room, size_t row, size_t most, size_t rank, uint64_t *sets) {
  fill(USUAL_WORDS, room, row, most, rank, sets);
}

static void block_plain(Room *room, size_t rank) {
  room->fill = fill_plain;
  fill_block(room->sweep->words, room, rank);
}

WIDE static void block_wide(Room *room, size_t rank) {
  room->fill = fill_wide;
  fill_block(USUAL_WORDS, room, rank);
}

static void work(size_t index, void *user) {
  Sweep *sweep = user;
  for (size_t next; !atomic_load(&sweep->stop) &&
                    (next = sweep->first + atomic_fetch_add(&sweep->next, 1)) < sweep->end;) {
    const size_t rank = (size_t)sweep->blocks.items[next] % box_size(sweep->box);
    (sweep->words == USUAL_WORDS && sweep->context->is_wide ? block_wide : block_plain)(&sweep->rooms[index],
                                                                                        rank);
    if (index == 0 && !context_check(sweep->context)) atomic_store(&sweep->stop, true);
  }
}

/* Lists the bases, with the rows from this one on at most so long. The empty one has eaten the poison. */
static bool list_blocks(Sweep *sweep, size_t row, size_t most, size_t rank, size_t squares) {
  if (row == sweep->base)
    return context_work(sweep->context, 1) &&
           VECTOR_PUSH(sweep->context, &sweep->blocks, (int64_t)(squares * box_size(sweep->box) + rank));
  for (size_t length = row == 0; length <= most; length++)
    if (!list_blocks(sweep, row + 1, length, rank + weight(sweep->box, row, length), squares + length))
      return false;
  return true;
}

/* Goes through the tops of one width in order. Only the rows of that full width are clipped. */
static uint32_t *list_clipped(const BarBox *box, size_t row, size_t least, size_t most, size_t width,
                              size_t clipped, uint32_t *next) {
  if (row == box->rows || most == 0) *next++ = (uint32_t)clipped;
  for (size_t length = least; row < box->rows && most > 0 && length <= most; length++)
    next = list_clipped(box, row + 1, 0, length, width,
                        clipped + weight(box, row, length - (length == width)), next);
  return next;
}

static bool prepare(Sweep *sweep, Arena *arena, size_t threads) {
  const BarBox *box = sweep->box;
  sweep->rooms = arena_allocate(sweep->context, arena, threads, sizeof(Room));
  for (size_t row = sweep->base; sweep->rooms && row < box->rows; row++) {
    sweep->clipped[row] = arena_allocate(sweep->context, arena, tops(box, row, box->cols), sizeof(uint32_t));
    for (size_t width = 1; sweep->clipped[row] && width <= box->cols; width++)
      list_clipped(box, row, width, width, width, 0, sweep->clipped[row] + weight(box, row, width));
  }
  for (size_t i = 0; sweep->rooms && i < threads; i++) {
    sweep->rooms[i].sweep = sweep;
    for (size_t row = sweep->base; row <= box->rows; row++)
      *(row > sweep->base ? &sweep->rooms[i].chains[row - 1] : &sweep->rooms[i].sets) = arena_allocate(
          sweep->context, arena, tops(box, row, box->cols) * sweep->words + 8, sizeof(uint64_t));
  }
  return context_ok(sweep->context) && list_blocks(sweep, 0, box->cols, 0, 0) &&
         numbers_sort(sweep->context, sweep->blocks.items, sweep->blocks.count);
}

/* A bite in the base leaves a base of fewer squares. So threads can share the blocks of one such number. */
bool sweep_values(Context *context, const BarBox *box, uint16_t *values) {
  const size_t words = box->rows * box->cols / 64 + 1,
               threads = box_size(box) < LEAST_SHARED ? 1 : context->threads;
  Sweep sweep = {context, box, .base = 1, .words = words < USUAL_WORDS ? USUAL_WORDS : words};
  sweep.values = values;
  Arena arena = {0};
  while (sweep.base < box->rows && tops(box, sweep.base, box->cols) * sweep.words > LARGEST_BLOCK)
    sweep.base++;
  for (bool going = prepare(&sweep, &arena, threads); going && sweep.end < sweep.blocks.count;
       going = context_ok(context)) {
    const int64_t *blocks = sweep.blocks.items, size = (int64_t)box_size(box);
    for (sweep.first = sweep.end;
         sweep.end < sweep.blocks.count && blocks[sweep.end] / size == blocks[sweep.first] / size;)
      sweep.end++;
    atomic_store(&sweep.next, 0);
    platform_run(sweep.end - sweep.first > 1 ? threads : 1, work, &sweep);
  }
  VECTOR_FREE(context, &sweep.blocks);
  arena_free(context, &arena);
  return context_ok(context);
}
