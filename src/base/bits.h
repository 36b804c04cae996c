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

static inline uint64_t swap_bits(uint64_t word, uint64_t lower, unsigned apart) {
  return (word & lower) << apart | (word >> apart & lower);
}

static inline uint64_t reverse_bits(uint64_t word) {
  word = swap_bits(word, UINT64_C(0x5555555555555555), 1);
  word = swap_bits(word, UINT64_C(0x3333333333333333), 2);
  word = swap_bits(word, UINT64_C(0x0F0F0F0F0F0F0F0F), 4);
  word = swap_bits(word, UINT64_C(0x00FF00FF00FF00FF), 8);
  word = swap_bits(word, UINT64_C(0x0000FFFF0000FFFF), 16);
  return word << 32 | word >> 32;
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
