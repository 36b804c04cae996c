/* The rectangle in which a bit board lies, row after row from the bottom: splitting, and canonical forms. */
#ifndef FRAME_H
#define FRAME_H

#include "bitboard.h"
#include "bits256.h"

typedef struct {
  unsigned rows, cols;
  size_t words;
  Taking taking;
  const Reach *reach;
  bool pairs;
  Bits bottom, left, right;
  unsigned shifts[4]; /* For each step of the reach. */
  Bits may_leave[4];  /* The cells from which that step stays between the sides. */
  Bits *around;       /* For each cell: it, and all in its reach. */
  size_t symmetries;  /* 8 for a square, and otherwise 4. The first changes nothing. */
  uint64_t *images;   /* For each byte of a board and each value of it, the image under each symmetry. */
} Frame;

bool frame_init(Context *context, Frame *frame);
void frame_free(Context *context, Frame *frame);

/* A canonical grid as bits, turned to stand in the frame. False if it does not fit. */
bool frame_fit(const Frame *frame, Grid grid, Bits *bits);

/* Whether the pairing argument gives the value 0. */
bool frame_is_paired(const Frame *frame, Bits bits);

KERNEL Bits frame_step(size_t n, const Frame *frame, Bits cells, size_t step) {
  const Bits forth = bits_up(n, bits_and(n, cells, frame->may_leave[step]), frame->shifts[step]);
  return bits_or(n, forth, bits_and(n, bits_down(n, cells, frame->shifts[step]), frame->may_leave[step]));
}

/* The group of the first cell. */
KERNEL Bits frame_group(size_t n, const Frame *frame, Bits cells) {
  const unsigned first = bits_first(n, cells);
  Bits group = bits_and(n, cells, frame->around[first]), done = bits_one(n, first);
  while (!bits_equal(n, group, done) && !bits_equal(n, group, cells)) {
    if (frame->reach->slides) {
      const unsigned next = bits_first(n, bits_less(n, group, done));
      done = bits_or(n, done, bits_one(n, next));
      group = bits_and(n, cells, bits_or(n, group, frame->around[next]));
      continue;
    }
    done = group;
    Bits reached = bits_or(n, frame_step(n, frame, group, 0), frame_step(n, frame, group, 1));
    if (frame->reach->count > 2)
      reached =
          bits_or(n, reached, bits_or(n, frame_step(n, frame, group, 2), frame_step(n, frame, group, 3)));
    group = bits_or(n, group, bits_and(n, cells, reached));
  }
  return group;
}

KERNEL Bits frame_crop(size_t n, const Frame *frame, Bits cells) {
  while (!bits_meet(n, cells, frame->bottom)) cells = bits_down(n, cells, frame->cols);
  while (!bits_meet(n, cells, frame->left)) cells = bits_down(n, cells, 1);
  return cells;
}

KERNEL Bits least_image(size_t n, size_t symmetries, const Frame *frame, Bits cells, bool *is_symmetric) {
  uint64_t images[8 * MOST_WORDS];
  for (size_t i = 0; i < symmetries * n; i++) images[i] = 0;
  for (size_t byte = 0; byte < 8 * n; byte++) {
    const uint64_t *row =
        frame->images + (byte << 8 | (cells.word[byte / 8] >> byte % 8 * 8 & 0xFF)) * symmetries * n;
    for (size_t i = 0; i < symmetries * n; i++) images[i] |= row[i];
  }
  const Bits plain = frame_crop(n, frame, cells);
  Bits least = plain;
  for (size_t i = 1; i < symmetries; i++) {
    const Bits image = frame_crop(n, frame, bits_load(n, images + i * n));
    *is_symmetric |= bits_equal(n, image, plain);
    least = bits_below(n, image, least) ? image : least;
  }
  return least;
}

/* Any congruent copy would be a sound key. One shared by more positions only saves time. */
KERNEL Bits frame_canonical(size_t n, const Frame *frame, Bits cells, bool *is_symmetric) {
  return frame->symmetries == 4 ? least_image(n, 4, frame, cells, is_symmetric)
                                : least_image(n, 8, frame, cells, is_symmetric);
}

/* In Cram a lone cell has no move. And of the cells whose only neighbour is one same cell, at most one is
 * ever covered, so the others may go. */
KERNEL Bits frame_trim_for_dominoes(size_t n, const Frame *frame, Bits cells) {
  const Bits inner = bits_less(n, cells, frame->right);
  const Bits east = bits_and(n, inner, bits_down(n, cells, 1)), west = bits_up(n, east, 1);
  const Bits north = bits_and(n, cells, bits_down(n, cells, frame->cols)),
             south = bits_up(n, north, frame->cols);
  const Bits across = bits_or(n, east, west), along = bits_or(n, north, south);
  Bits anchors = bits_up(n, bits_less(n, east, bits_or(n, west, along)), 1);
  const Bits by_west = bits_down(n, bits_less(n, west, bits_or(n, east, along)), 1);
  Bits spare = bits_up(n, bits_and(n, by_west, anchors), 1);
  anchors = bits_or(n, anchors, by_west);
  const Bits by_north = bits_up(n, bits_less(n, north, bits_or(n, south, across)), frame->cols);
  spare = bits_or(n, spare, bits_down(n, bits_and(n, by_north, anchors), frame->cols));
  anchors = bits_or(n, anchors, by_north);
  const Bits by_south = bits_down(n, bits_less(n, south, bits_or(n, north, across)), frame->cols);
  spare = bits_or(n, spare, bits_up(n, bits_and(n, by_south, anchors), frame->cols));
  return bits_less(n, bits_or(n, across, along), spare);
}

#endif
