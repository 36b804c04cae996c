#include "solvers/rays/sweep.h"

#include "base/bits.h"
#include "base/budget.h"

#include <string.h>

enum { DIRECTIONS = 1 << MOST_PILES_OF_RAYS };

typedef struct {
  size_t sides[MOST_PILES_OF_RAYS], strides[MOST_PILES_OF_RAYS];
  size_t order[MOST_PILES_OF_RAYS]; /* The piles by their strides, the least first. */
  size_t cells;
} Layout;

/* The longest side changes most slowly, which keeps the rings small. */
static Layout layout_of(const size_t *sides) {
  Layout box = {.cells = 1};
  for (size_t i = 0; i < MOST_PILES_OF_RAYS; i++) {
    size_t place = i;
    for (; place > 0 && sides[box.order[place - 1]] > sides[i]; place--)
      box.order[place] = box.order[place - 1];
    box.order[place] = i;
    box.sides[i] = sides[i];
  }
  for (size_t i = 0; i < MOST_PILES_OF_RAYS; i++) {
    box.strides[box.order[i]] = box.cells;
    box.cells *= sides[box.order[i]];
  }
  return box;
}

typedef struct {
  unsigned piles;
  bool only_if_equal;
  size_t places;
  uint64_t *first, *end, *next;
} Ring;

typedef struct {
  Layout box;
  size_t words;         /* In a place of a ring. */
  size_t count, places; /* Of the rings, and in all of them. */
  Ring rings[DIRECTIONS];
  size_t at[MOST_PILES_OF_RAYS];
  size_t fastest; /* The first in the box's order that has more than one size. */
  unsigned edges; /* The piles that are empty in the cell in hand. */
} Sweep;

/* A step in the pile `within` stays in the cell. It is 0 for none, and otherwise that pile's bit. */
static Sweep sweep_of(const Rays *rays, const size_t *sides, unsigned within) {
  size_t outer[MOST_PILES_OF_RAYS];
  unsigned always_empty = 0;
  for (size_t i = 0; i < MOST_PILES_OF_RAYS; i++) {
    outer[i] = within >> i & 1 ? 1 : sides[i];
    always_empty |= sides[i] == 1 ? 1U << i : 0;
  }
  Sweep sweep = {layout_of(outer), .edges = (DIRECTIONS - 1) & ~within};
  while (sweep.fastest + 1 < MOST_PILES_OF_RAYS && outer[sweep.box.order[sweep.fastest]] == 1)
    sweep.fastest++;
  for (unsigned piles = 1; piles < DIRECTIONS; piles++) {
    if (!(rays->directions >> piles & 1) || piles == within || piles & always_empty) continue;
    Ring *ring = &sweep.rings[sweep.count++];
    ring->piles = piles;
    ring->only_if_equal = rays->only_if_equal >> piles & 1;
    for (size_t i = 0; i < MOST_PILES_OF_RAYS; i++)
      ring->places += (piles & ~within) >> i & 1 ? sweep.box.strides[i] : 0;
    sweep.places += ring->places;
  }
  return sweep;
}

/* Gives the place of the line through the cell in hand. */
static inline uint64_t *turn_ring(const Sweep *sweep, Ring *ring) {
  uint64_t *place = ring->next;
  ring->next = place + sweep->words == ring->end ? ring->first : place + sweep->words;
  if (ring->piles & sweep->edges) memset(place, 0, sweep->words * sizeof *place);
  return place;
}

static inline void next_cell(Sweep *sweep) {
  for (size_t i = sweep->fastest; i < MOST_PILES_OF_RAYS; i++) {
    const size_t pile = sweep->box.order[i];
    if (++sweep->at[pile] < sweep->box.sides[pile]) {
      sweep->edges &= ~(1U << pile);
      return;
    }
    sweep->at[pile] = 0;
    sweep->edges |= 1U << pile;
  }
}

/* One more place comes before the rings, as room to work in. */
static uint64_t *make_rings(Context *context, Sweep *sweep) {
  uint64_t *room = allocate(context, sweep->places + 1, sweep->words * sizeof *room);
  for (size_t i = 0, used = 1; room && i < sweep->count; i++) {
    Ring *ring = &sweep->rings[i];
    ring->next = ring->first = room + used * sweep->words;
    used += ring->places;
    ring->end = room + used * sweep->words;
  }
  return room;
}

enum { BLOCK = 4 }; /* How many words of a set are read at once. */

/* A place is the set of the values on its line so far, after a count of how many of its words are full. So a
 * cell's options are a few sets, and never a walk over its moves. A value is at most the number of moves. */
static Sweep sweep_of_values(const Rays *rays, const size_t *sides) {
  Sweep sweep = sweep_of(rays, sides, 0);
  size_t moves = 0;
  for (size_t i = 0; i < sweep.count; i++) {
    size_t shortest = SIZE_MAX;
    for (size_t pile = 0; pile < MOST_PILES_OF_RAYS; pile++)
      if (sweep.rings[i].piles >> pile & 1 && sides[pile] < shortest) shortest = sides[pile];
    moves += shortest;
  }
  sweep.words = moves / 64 + 1 + BLOCK;
  return sweep;
}

/* Taking the same from each keeps piles equal, or unequal. So a whole line is open, or none of it. */
static bool are_equal(const Sweep *sweep, unsigned piles) {
  bool are = true;
  for (size_t i = 0; i < MOST_PILES_OF_RAYS; i++)
    are &= !(piles >> i & 1) || sweep->at[i] == sweep->at[lowest_bit(piles)];
  return are;
}

static uint32_t value_of_cell(Sweep *sweep) {
  size_t count = 0;
  uint64_t *lines[DIRECTIONS], word = 0, taken[BLOCK], all = UINT64_MAX;
  for (Ring *ring = sweep->rings; ring < sweep->rings + sweep->count; ring++) {
    uint64_t *line = turn_ring(sweep, ring);
    if (ring->only_if_equal && !are_equal(sweep, ring->piles)) continue;
    lines[count++] = line;
    word = line[0] > word ? line[0] : word;
  }
  for (word++;; word += BLOCK) {
    for (size_t j = 0; j < BLOCK; j++) taken[j] = 0;
    for (size_t i = 0; i < count; i++)
      for (size_t j = 0; j < BLOCK; j++) taken[j] |= lines[i][word + j];
    for (size_t j = 0; j < BLOCK; j++) all &= taken[j];
    if (~all) break;
  }
  size_t first = 0;
  while (!~taken[first]) first++;
  word += first;
  const unsigned bit = lowest_bit(~taken[first]);
  for (size_t i = 0; i < count; i++)
    for (lines[i][word] |= UINT64_C(1) << bit; !~lines[i][1 + lines[i][0]];) lines[i][0]++;
  return (uint32_t)(64 * (word - 1) + bit);
}

/* A position loses exactly where no ray from it meets a loss. A cell is here a row along the last pile, and a
 * place has a bit for each ray from the row that meets one. */
static Sweep sweep_of_losses(const Rays *rays, const size_t *sides) {
  Sweep sweep = sweep_of(rays, sides, (1U << rays->count) / 2);
  sweep.words = sides[rays->count - 1] / 64 + 1;
  return sweep;
}

/* One direction runs along the row, so it has at most one loss: its first place that no other ray serves. */
static uint32_t loss_of_row(Sweep *sweep, size_t last, uint64_t *served) {
  const size_t words = sweep->words;
  uint64_t *lines[DIRECTIONS];
  memset(served, 0, words * sizeof *served);
  for (size_t i = 0; i < sweep->count; i++) {
    const unsigned shift = sweep->rings[i].piles >> last;
    uint64_t *row = lines[i] = turn_ring(sweep, &sweep->rings[i]), carry = 0;
    for (size_t j = 0; j < words; j++) {
      const uint64_t before = row[j];
      served[j] |= row[j] = before << shift | carry;
      carry = before >> 63 & shift;
    }
  }
  size_t word = 0;
  while (word < words && !~served[word]) word++;
  if (word == words) return UINT32_MAX;
  const unsigned bit = lowest_bit(~served[word]);
  for (size_t i = 0; i < sweep->count; i++) lines[i][word] |= UINT64_C(1) << bit;
  return (uint32_t)(64 * word + bit);
}

static Sweep sweep_for(const Rays *rays, const size_t *sides, RayAim aim) {
  return aim == RAY_VALUES ? sweep_of_values(rays, sides) : sweep_of_losses(rays, sides);
}

/* Sets of values are read in few words, but are cleared whole at an edge. */
static size_t work_of_a_cell(const Sweep *sweep, RayAim aim) {
  const size_t shortest = sweep->box.sides[sweep->box.order[sweep->fastest]];
  return 1 + (aim == RAY_VALUES ? sweep->count / 2 + sweep->words / shortest / 8
                                : sweep->count * sweep->words / 8);
}

bool rays_can_sweep(const Context *context, const Rays *rays, const size_t *sides, RayAim aim) {
  double cells = 1;
  for (size_t i = 0; i < rays->count - (aim == RAY_LOSSES); i++) cells *= (double)sides[i];
  if (5 * cells > (double)memory_left(context)) return false;
  const Sweep sweep = sweep_for(rays, sides, aim);
  return 5 * cells + 8 * ((double)sweep.places + 1) * (double)sweep.words <= (double)memory_left(context) &&
         cells * (double)work_of_a_cell(&sweep, aim) <= (double)work_left(context);
}

RayTable rays_sweep(Context *context, const Rays *rays, const size_t *sides, RayAim aim) {
  Sweep sweep = sweep_for(rays, sides, aim);
  const size_t work = work_of_a_cell(&sweep, aim);
  RayTable table = {.cells = allocate(context, sweep.box.cells, sizeof *table.cells)};
  uint64_t *room = table.cells ? make_rings(context, &sweep) : NULL;
  for (size_t i = 0; room && i < sweep.box.cells && context_work(context, work); i++, next_cell(&sweep))
    table.cells[i] = aim == RAY_LOSSES ? loss_of_row(&sweep, rays->count - 1, room) : value_of_cell(&sweep);
  release(context, room);
  if (!context_ok(context)) {
    release(context, table.cells);
    return (RayTable){0};
  }
  context->positions += sweep.box.cells;
  for (size_t i = 0; i < MOST_PILES_OF_RAYS; i++) {
    table.sides[i] = sides[i];
    table.strides[i] = sweep.box.sides[i] > 1 ? sweep.box.strides[i] : 0;
  }
  return table;
}
