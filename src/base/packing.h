/* Numbers of any width, end to end in the words of an archive. */
#ifndef PACKING_H
#define PACKING_H

#include "base/archive.h"
#include "base/bits.h"

/* It serves to write or to read. All zeros but `archive` is the start. */
typedef struct {
  Archive *archive;
  uint64_t waiting; /* The bits that are not yet put, or not yet taken. */
  unsigned count;   /* How many those are: under 64. */
} Packing;

enum { BITS_OF_A_WIDTH = 7 };

/* The number must fit the width, which is at most 64. */
static inline void pack(Packing *self, uint64_t number, unsigned width) {
  self->waiting |= number << self->count;
  if (self->count + width >= 64) {
    archive_put(self->archive, self->waiting);
    self->waiting = number >> 1 >> (63 - self->count);
  }
  self->count = (self->count + width) % 64;
}

static inline void end_packing(Packing *self) { archive_put(self->archive, self->waiting); }

static inline uint64_t unpack(Packing *self, unsigned width) {
  uint64_t number = self->waiting;
  if (width > self->count) {
    const uint64_t next = archive_get(self->archive);
    number |= next << self->count;
    self->waiting = next >> 1 >> (width - self->count - 1);
  } else {
    self->waiting >>= width;
  }
  self->count = (self->count - width) % 64;
  return width < 64 ? number & ((UINT64_C(1) << width) - 1) : number;
}

/* Its width goes first, so leading zeros take no room. */
static inline void pack_word(Packing *self, uint64_t word) {
  const unsigned width = word ? highest_bit(word) + 1 : 0;
  pack(self, width, BITS_OF_A_WIDTH);
  pack(self, word, width);
}

static inline uint64_t unpack_word(Packing *self) {
  const unsigned width = (unsigned)unpack(self, BITS_OF_A_WIDTH);
  self->archive->has_failed |= width > 64;
  return width > 64 ? 0 : unpack(self, width);
}

#endif
