/* The options of a board with marks, where a move takes two neighbours or one marked cell. */
#include "solvers/bitboard/marks.h"
#include "solvers/bitboard/options.h"

KERNEL size_t list(size_t n, const Geometry *geometry, const Listing *listing) {
  const Sides has = sides_of(n, geometry, bits_load(n, listing->key));
  const Bits firsts[] = {has.east, has.north, bits_load(n, listing->key + n)};
  const unsigned steps[] = {1, geometry->cols, 0};
  size_t count = 0;
  UNROLLED for (size_t kind = 0; kind < COUNT_OF(steps);
                kind++) for (size_t i = 0; i < n; i++) for (uint64_t rest = firsts[kind].word[i]; rest;
                                                            rest &= rest - 1) {
    const unsigned cell = 64 * (unsigned)i + lowest_bit(rest);
    bits_store(n, listing->taken + count++ * n,
               bits_or(n, bits_one(n, cell), bits_one(n, cell + steps[kind])));
  }
  return count;
}

/* Of a canonical group that a half turn carries onto itself, marks and all. Each move can be answered by its
 * image, unless the centre is a cell or an edge. */
KERNEL bool is_paired(size_t n, const Geometry *geometry, Bits cells) {
  const unsigned first = bits_first(n, cells), last = bits_last(n, cells);
  const unsigned rows = geometry->row_of[last],
                 columns = (unsigned)geometry->column_of[first] + geometry->column_of[last];
  return (rows % 2 && columns % 2) ||
         !bits_any(n, bits_and(n, cells, bits_one(n, rows / 2 * geometry->cols + columns / 2)));
}

KERNEL void add_marked(size_t n, Worker *worker, size_t first, Bits group, Bits marks) {
  const Geometry *geometry = &worker->shared->geometry;
  bool is_symmetric = false;
  const Bits key =
      geometry_canonical(n, 2, geometry, key_with_marks(n, group, bits_and(n, group, marks)), &is_symmetric);
  if (!is_symmetric || !is_paired(n, geometry, key)) add_group(2 * n, worker, first, key);
}

KERNEL void add(size_t n, Worker *worker, const Listing *listing, size_t first, size_t count) {
  const Geometry *geometry = &worker->shared->geometry;
  uint64_t boards[LANES * MOST_WORDS], marks[LANES * MOST_WORDS], lone[LANES * MOST_WORDS],
      groups[LANES * MOST_WORDS];
  for (size_t i = 0; i < LANES * n; i++)
    boards[i] = listing->key[i % n] & ~listing->taken[first * n + i] & (0 - (uint64_t)(i < count * n));
  for (size_t lane = 0; lane < LANES; lane++) {
    Bits cells = bits_load(n, boards + lane * n), marked = bits_load(n, listing->key + n);
    trim(n, geometry, &cells, &marked);
    const Sides has = sides_of(n, geometry, cells);
    const Bits joined = bits_or(n, bits_or(n, has.east, has.west), bits_or(n, has.north, has.south));
    bits_store(n, boards + lane * n, joined);
    bits_store(n, marks + lane * n, marked);
    bits_store(n, lone + lane * n, bits_less(n, cells, joined));
  }
  geometry_groups(n, 2, geometry, boards, groups);
  for (size_t lane = 0; lane < count; lane++) {
    const size_t first_group = worker->group_count;
    Bits left = bits_load(n, boards + lane * n);
    for (Bits group = bits_load(n, groups + lane * n); bits_any(n, left);
         group = geometry_group(n, geometry, left)) {
      add_marked(n, worker, first_group, group, bits_load(n, marks + lane * n));
      if (!bits_any(n, left = bits_less(n, left, group))) break;
    }
    /* A lone cell is marked, and has the value 1. */
    add_option(worker, first_group, first + lane, bits_count(n, bits_load(n, lone + lane * n)) % 2);
  }
}

/* A cost is in hundredths of the logarithm of the work that an option takes, over the chance that it is the
 * one sought. The weights were fitted to searches on boards of 35 to 45 cells. */
enum {
  PER_CELL = -14,
  PER_LINK = 8,
  PER_HOLE = 85,
  PER_INNER_CELL = 24,
  PER_MARK = 30,
  PER_CELL_BESIDE = 25
};
enum { PER_ROW = 24, PER_COLUMN = 27, IF_ONE_CELL = 16, IF_SPLIT = -160, IF_ODD = -20, IF_PARITY_FITS = -37 };

KERNEL int weight(size_t n, const Geometry *geometry, const uint64_t *key) {
  const Bits cells = bits_load(n, key);
  const Sides has = sides_of(n, geometry, cells);
  const Bits inner = bits_and(n, bits_and(n, has.east, has.west), bits_and(n, has.north, has.south));
  const int size = (int)bits_count(n, cells),
            edges = (int)(bits_count(n, has.east) + bits_count(n, has.north));
  const int blocks = (int)bits_count(n, bits_and(n, has.east, bits_down(n, has.east, geometry->cols)));
  return size * size * 7 / 8 + PER_CELL * size + PER_LINK * (int)bits_count(n, has.north) +
         PER_HOLE * (edges - size - blocks) + PER_INNER_CELL * (int)bits_count(n, inner) +
         PER_MARK * (int)bits_count(n, bits_load(n, key + n));
}

KERNEL void price(size_t n, Worker *worker, const Listing *listing, size_t first) {
  const Geometry *geometry = &worker->shared->geometry;
  const Middle middle = middle_of(n, geometry, bits_load(n, listing->key));
  for (BitOption *option = worker->options + first; option < worker->options + worker->option_count;
       option++) {
    const Bits taken = bits_load(n, listing->taken + option->move * n);
    const Middle off = off_middle(geometry, middle, bits_first(n, taken), bits_last(n, taken));
    const uint64_t *largest = group_at(2 * n, worker, option->first + option->count - 1);
    const unsigned needed = (unsigned)listing->sought ^ option->known,
                   size = bits_count(2 * n, bits_load(2 * n, largest));
    int cost = weight(n, geometry, largest) + (PER_ROW * off.row + PER_COLUMN * off.column) / 8 +
               IF_ONE_CELL * (bits_count(n, taken) == 1) + cost_of_odds(option, needed) +
               (size % 2 ? IF_ODD : IF_PARITY_FITS * (option->count == 1 && (needed ^ size / 2) % 2)) +
               IF_SPLIT * (option->count > 1);
    for (const uint64_t *other = group_at(2 * n, worker, option->first); other < largest; other += 2 * n)
      cost += PER_CELL_BESIDE * (int)bits_count(2 * n, bits_load(2 * n, other));
    option->cost |= (uint32_t)(PLAIN_COST + cost);
  }
}

DEFINE_MOVER(PLAIN_1, , 1)
DEFINE_MOVER(PLAIN_2, , 2)
DEFINE_MOVER(WIDE_1, WIDE, 1)
DEFINE_MOVER(WIDE_2, WIDE, 2)

const Mover *pair_mover(size_t words, bool is_wide) {
  static const Mover *const MOVERS[][2] = {{&PLAIN_1, &WIDE_1}, {&PLAIN_2, &WIDE_2}};
  return MOVERS[words / 2][is_wide];
}
