/* Games in which a move takes from one heap, and may split what is left: see HeapRule. Their `family` is the
 * noun for a heap. */
#ifndef HEAPS_H
#define HEAPS_H

#include "games/sink.h"

/* Completes the rule in the instance's structure. */
void heaps_open(Sink *sink);

/* Reads the last parameter. */
void heaps_start(Sink *sink);
void heaps_moves(Position position, Sink *sink);
void heaps_name_move(Position from, const int64_t *detail, Sink *sink);
void heaps_canonical(Position position, Sink *sink);
void heaps_write(const Parts *left, Sink *sink);
void heaps_play(const Parts *before, const char *move, Sink *sink);
void heaps_likely(Position position, Sink *sink);
bool heaps_leave(Position from, int64_t smaller, int64_t larger, Sink *sink);

#define HEAP_CALLBACKS                                                                                       \
  .size = sizeof(solve_game), .start = heaps_start, .moves = heaps_moves, .name_move = heaps_name_move,      \
  .canonical = heaps_canonical

#define HEAP_HOOKS                                                                                           \
  .theory.has_every_size = true, .hints = {.likely = heaps_likely, .leave = heaps_leave},                    \
  .display = {.play = heaps_play, .write = heaps_write}

#endif
