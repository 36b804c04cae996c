/* Where a move takes both ends of an edge, a position is a graph with marks: a marked vertex may also be
 * taken alone. These three changes keep the game tree, so a key drops all the cells that it can.
 *
 * 1. An unmarked vertex whose neighbours are all marked may go. To take it with a neighbour is then to take
 *    that neighbour alone, in the graph without it. Any other move leaves it as it was, so induction does the
 * rest.
 * 2. The neighbour of an unmarked leaf may be marked. To take it alone strands the leaf, which has no other
 *    move, and so is the same as to take both.
 * 3. Where two unmarked vertices have the same two neighbours and no others, those may be marked. Each can be
 *    taken with one of the two, whatever was played before, and the two serve for nothing else. On a board
 * they are facing corners of a block of four. */
#ifndef MARKS_H
#define MARKS_H

#include "solvers/bitboard/geometry.h"

/* The cells that have a neighbour on each side. */
typedef struct {
  Bits east, west, north, south;
} Sides;

KERNEL Sides sides_of(size_t n, const Geometry *geometry, Bits cells) {
  const Bits east = bits_and(n, bits_less(n, cells, geometry->right), bits_down(n, cells, 1)),
             north = bits_and(n, cells, bits_down(n, cells, geometry->cols));
  return (Sides){east, bits_up(n, east, 1), north, bits_up(n, north, geometry->cols)};
}

KERNEL Bits leaves_of(size_t n, Sides has) {
  EACH_WORD((has.east.word[i] ^ has.west.word[i] ^ has.north.word[i] ^ has.south.word[i]) &
            ~(has.east.word[i] & has.west.word[i]) & ~(has.north.word[i] & has.south.word[i]));
}

/* The unmarked cells with just one neighbour across and one up or down. */
KERNEL Bits corners_of(size_t n, Sides has, Bits marks) {
  EACH_WORD((has.east.word[i] ^ has.west.word[i]) & (has.north.word[i] ^ has.south.word[i]) & ~marks.word[i]);
}

/* The marks, with those of change 3 for the blocks whose lower corner of the two has a neighbour on this
 * side. */
KERNEL Bits mark_blocks(size_t n, const Geometry *geometry, Sides has, Bits marks, bool is_east) {
  const Bits corners = corners_of(n, has, marks);
  const Bits upper = bits_down(n, bits_and(n, bits_and(n, corners, has.south), is_east ? has.west : has.east),
                               geometry->cols);
  const Bits lower = bits_and(n, bits_and(n, bits_and(n, corners, has.north), is_east ? has.east : has.west),
                              is_east ? bits_down(n, upper, 1) : bits_up(n, upper, 1));
  return bits_or(n, bits_or(n, marks, bits_up(n, lower, geometry->cols)),
                 is_east ? bits_up(n, lower, 1) : bits_down(n, lower, 1));
}

/* Each step reads the marks of the last, so that of a lone domino, or a lone block, only half is marked. What
 * goes at the end has only marked neighbours, and so makes no new leaf or corner. */
KERNEL void trim(size_t n, const Geometry *geometry, Bits *cells, Bits *marked) {
  const Sides has = sides_of(n, geometry, *cells);
  const unsigned cols = geometry->cols;
  Bits marks = bits_and(n, *marked, *cells), leaves = bits_less(n, leaves_of(n, has), marks);
  marks = bits_or(n, marks,
                  bits_or(n, bits_up(n, bits_and(n, leaves, has.east), 1),
                          bits_up(n, bits_and(n, leaves, has.north), cols)));
  leaves = bits_less(n, leaves, marks);
  marks = bits_or(n, marks,
                  bits_or(n, bits_down(n, bits_and(n, leaves, has.west), 1),
                          bits_down(n, bits_and(n, leaves, has.south), cols)));
  *marked = marks = mark_blocks(n, geometry, has, mark_blocks(n, geometry, has, marks, true), false);
  const Sides bare = sides_of(n, geometry, bits_less(n, *cells, marks));
  *cells =
      bits_or(n, marks, bits_or(n, bits_or(n, bare.east, bare.west), bits_or(n, bare.north, bare.south)));
}

KERNEL Bits key_with_marks(size_t n, Bits cells, Bits marks) {
  bits_store(n, cells.word + n, marks);
  return cells;
}

#endif
