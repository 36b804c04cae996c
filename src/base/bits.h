/* Counting and finding the bits of a word. */
#ifndef BITS_H
#define BITS_H

#include <stdint.h>

static inline unsigned count_bits(uint64_t word) {
  word -= word >> 1 & UINT64_C(0x5555555555555555);
  word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
  return (unsigned)(((word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F)) * UINT64_C(0x0101010101010101) >>
                    56);
}

/* The word must not be 0. */
static inline unsigned lowest_bit(uint64_t word) {
#ifdef __GNUC__
  return (unsigned)__builtin_ctzll(word);
#else
  return count_bits(~word & (word - 1));
#endif
}

/* The word must not be 0. */
static inline unsigned highest_bit(uint64_t word) {
#ifdef __GNUC__
  return 63U - (unsigned)__builtin_clzll(word);
#else
  for (unsigned shift = 1; shift < 64; shift *= 2) word |= word >> shift;
  return count_bits(word) - 1;
#endif
}

#endif
