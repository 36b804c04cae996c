/* The options of a board where a move takes a piece's reach, a corner or a tile. */
#include "solvers/bitboard/options.h"

enum { LEAST_PAIRED = 13 };

/* The unbroken run beyond a cell, in one of the four directions. */
KERNEL Bits run_from(size_t n, const Geometry *geometry, Bits cells, Bits cell, unsigned direction) {
  const Bits open = direction == 0   ? bits_less(n, cells, geometry->left)
                    : direction == 1 ? bits_less(n, cells, geometry->right)
                                     : cells;
  const unsigned by = direction < 2 ? 1 : geometry->cols;
  Bits run = {{0}};
  while (bits_any(n, cell = bits_and(n, open, direction % 2 ? bits_down(n, cell, by) : bits_up(n, cell, by))))
    run = bits_or(n, run, cell);
  return run;
}

KERNEL size_t list_corners(size_t n, const Geometry *geometry, Bits cells, unsigned cell, uint64_t *taken) {
  const Bits one = bits_one(n, cell);
  size_t count = 0;
  Bits runs[4];
  for (unsigned direction = 0; direction < 4; direction++)
    runs[direction] = run_from(n, geometry, cells, one, direction);
  for (size_t across = 0; across < (bits_equal(n, runs[0], runs[1]) ? 1U : 2U); across++)
    for (size_t along = 2; along < (bits_equal(n, runs[2], runs[3]) ? 3U : 4U); along++)
      bits_store(n, taken + count++ * n, bits_or(n, one, bits_or(n, runs[across], runs[along])));
  return count;
}

KERNEL size_t list_tiles(size_t n, const Geometry *geometry, Bits cells, const Listing *listing) {
  size_t count = 0;
  for (size_t figure = 0; figure < geometry->pieces->count; figure++) {
    const Bits tile = geometry->figures[figure].cells;
    Bits corners = geometry->figures[figure].corners;
    for (size_t i = 0; i < n; i++)
      for (uint64_t rest = tile.word[i]; rest; rest &= rest - 1)
        corners = bits_and(n, corners, bits_far_down(n, cells, 64 * (unsigned)i + lowest_bit(rest)));
    for (size_t i = 0; i < n; i++)
      for (uint64_t rest = corners.word[i]; rest; rest &= rest - 1) {
        const Bits taken = bits_far_up(n, tile, 64 * (unsigned)i + lowest_bit(rest));
        bits_store(n, listing->taken + count++ * n, taken);
      }
  }
  return count;
}

KERNEL size_t list(size_t n, const Geometry *geometry, const Listing *listing) {
  const Bits cells = bits_load(n, listing->key);
  size_t count = 0;
  if (geometry->taking == TAKES_TILE) return list_tiles(n, geometry, cells, listing);
  for (size_t i = 0; i < n; i++)
    for (uint64_t rest = cells.word[i]; rest; rest &= rest - 1) {
      const unsigned cell = 64 * (unsigned)i + lowest_bit(rest);
      size_t end = count + 1;
      if (geometry->taking == TAKES_REACH)
        bits_store(n, listing->taken + count * n, geometry->around[cell]);
      else
        end = count + list_corners(n, geometry, cells, cell, listing->taken + count * n);
      for (; count < end; count++) listing->cells[count] = (uint8_t)cell;
    }
  return count;
}

/* A cell that no tile can cover may go, and the board may then fall apart. The moves of an option are those
 * of the position that it leaves free. */
KERNEL void keep_covered(size_t n, const Listing *listing, uint64_t *boards) {
  uint64_t covered[LANES * MOST_WORDS] = {0};
  for (size_t move = 0; move < listing->count; move++) {
    const Bits tile = bits_load(n, listing->taken + move * n);
    for (size_t lane = 0; lane < LANES; lane++) {
      const uint64_t is_free = !bits_any(n, bits_less(n, tile, bits_load(n, boards + lane * n)));
      for (size_t i = 0; i < n; i++) covered[lane * n + i] |= tile.word[i] & (0 - is_free);
    }
  }
  for (size_t i = 0; i < LANES * n; i++) boards[i] = covered[i];
}

/* Gives the group's value where that is plain, and otherwise puts it on the stack. */
KERNEL unsigned add_cells(size_t n, Worker *worker, size_t first, Bits group) {
  const Geometry *geometry = &worker->shared->geometry;
  const unsigned size = bits_count(n, group);
  /* One move takes all of such a group. Where a move takes a corner or a tile two cells may have others too,
   * and in a small graph they may be apart. */
  if (size <= (geometry->taking != TAKES_REACH || geometry->small ? 1U : 2U)) return size > 0;
  bool is_symmetric = false;
  const Bits key = size <= geometry->small ? group : geometry_canonical(n, 1, geometry, group, &is_symmetric);
  if (size < LEAST_PAIRED || !is_symmetric || !geometry->pieces || !geometry_is_paired(geometry, key))
    add_group(n, worker, first, key);
  return 0;
}

KERNEL void add(size_t n, Worker *worker, const Listing *listing, size_t first, size_t count) {
  const Geometry *geometry = &worker->shared->geometry;
  uint64_t boards[LANES * MOST_WORDS], groups[LANES * MOST_WORDS];
  for (size_t i = 0; i < LANES * n; i++)
    boards[i] = listing->key[i % n] & ~listing->taken[first * n + i] & (0 - (uint64_t)(i < count * n));
  if (geometry->taking == TAKES_TILE) keep_covered(n, listing, boards);
  if (geometry->reach->count == 2 && !geometry->reach->slides)
    geometry_groups(n, 2, geometry, boards, groups);
  if (geometry->reach->count == 4 && !geometry->reach->slides)
    geometry_groups(n, 4, geometry, boards, groups);
  for (size_t lane = 0; lane < count; lane++) {
    const size_t first_group = worker->group_count;
    unsigned known = 0;
    Bits left = bits_load(n, boards + lane * n), group = geometry->small ? left
                                                         : geometry->reach->slides
                                                             ? (Bits){{0}}
                                                             : bits_load(n, groups + lane * n);
    for (;; group = geometry_group(n, geometry, left)) {
      known ^= add_cells(n, worker, first_group, group);
      if (!bits_any(n, left = bits_less(n, left, group))) break;
    }
    add_option(worker, first_group, first + lane, known);
  }
}

/* What an option costs: by the sizes of its groups, whose squares favour an even split; by the eighths of a
 * cell from its move to the middle; and by the links that it leaves between rows. The weights were found by
 * trial on small boards. */
enum { PER_SQUARED_CELL = 2, PER_ROW = 8, PER_COLUMN = 4, PER_LINK = 32, PER_ODDS = 2, IF_SPLIT = -300 };

KERNEL void price(size_t n, Worker *worker, const Listing *listing, size_t first) {
  const Geometry *geometry = &worker->shared->geometry;
  const Bits cells = bits_load(n, listing->key);
  const Middle middle = middle_of(n, geometry, cells);
  for (size_t i = first; i < worker->option_count; i++) {
    BitOption *option = &worker->options[i];
    const Bits taken = bits_load(n, listing->taken + option->move * n), left = bits_less(n, cells, taken);
    const bool is_tile = geometry->taking == TAKES_TILE;
    const Middle off =
        off_middle(geometry, middle, is_tile ? bits_first(n, taken) : listing->cells[option->move],
                   is_tile ? bits_last(n, taken) : listing->cells[option->move]);
    const unsigned needed = (unsigned)listing->sought ^ option->known;
    int cost = geometry->small
                   ? 0
                   : PER_ROW * off.row + PER_COLUMN * off.column +
                         PER_LINK * (int)bits_count(n, bits_and(n, left, bits_down(n, left, geometry->cols)));
    cost += PLAIN_COST + PER_ODDS * cost_of_odds(option, needed) + IF_SPLIT * (option->count > 1);
    for (size_t j = 0; j < option->count; j++) {
      const int size = (int)bits_count(n, bits_load(n, group_at(n, worker, option->first + j)));
      cost += size * size * PER_SQUARED_CELL;
    }
    option->cost |= (uint32_t)cost;
  }
}

DEFINE_MOVER(PLAIN_1, , 1)
DEFINE_MOVER(PLAIN_2, , 2)
DEFINE_MOVER(PLAIN_4, , 4)
DEFINE_MOVER(WIDE_1, WIDE, 1)
DEFINE_MOVER(WIDE_2, WIDE, 2)
DEFINE_MOVER(WIDE_4, WIDE, 4)

const Mover *cell_mover(size_t words, bool is_wide) {
  static const Mover *const MOVERS[][2] = {{&PLAIN_1, &WIDE_1}, {&PLAIN_2, &WIDE_2}, {&PLAIN_4, &WIDE_4}};
  return MOVERS[words / 2][is_wide];
}
