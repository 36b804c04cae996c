/* Sets of up to 256 cells. Each function looks at the first n words only, and n is a constant where it is
 * called, so a small board costs no more than one word would. */
#ifndef BITS256_H
#define BITS256_H

#include "base/bits.h"
#include "base/platform.h"

enum { MOST_WORDS = 4, MOST_BITS = 64 * MOST_WORDS };

typedef struct {
  uint64_t word[MOST_WORDS];
} Bits;

/* A loop over the words, written out. Clang makes a real loop a call of memcpy before it knows n, and then
 * keeps every set in memory, which is several times slower. */
#define AT_WORD(index, statement)                                                                            \
  if (n > (index)) {                                                                                         \
    const size_t i = index;                                                                                  \
    statement;                                                                                               \
  }
#define FOR_WORDS(statement)                                                                                 \
  AT_WORD(0, statement) AT_WORD(1, statement) AT_WORD(2, statement) AT_WORD(3, statement)(void) 0

#define EACH_WORD(result)                                                                                    \
  Bits bits = {{0}};                                                                                         \
  FOR_WORDS(bits.word[i] = (result));                                                                        \
  return bits

KERNEL Bits bits_load(size_t n, const uint64_t *words) { EACH_WORD(words[i]); }
KERNEL Bits bits_and(size_t n, Bits a, Bits b) { EACH_WORD(a.word[i] & b.word[i]); }
KERNEL Bits bits_or(size_t n, Bits a, Bits b) { EACH_WORD(a.word[i] | b.word[i]); }
KERNEL Bits bits_less(size_t n, Bits a, Bits b) { EACH_WORD(a.word[i] & ~b.word[i]); }
KERNEL Bits bits_one(size_t n, unsigned cell) {
  EACH_WORD((uint64_t)(n == 1 || cell / 64 == i) << cell % 64);
}

/* By 1 to 63 places. */
KERNEL Bits bits_up(size_t n, Bits a, unsigned by) {
  EACH_WORD(a.word[i] << by | (i > 0 ? a.word[(i - 1) % MOST_WORDS] >> (64 - by) : 0));
}
KERNEL Bits bits_down(size_t n, Bits a, unsigned by) {
  EACH_WORD(a.word[i] >> by | (i + 1 < n ? a.word[(i + 1) % MOST_WORDS] << (64 - by) : 0));
}

/* By any number of places. */
KERNEL Bits bits_far_down(size_t n, Bits a, unsigned by) {
  for (; n > 1 && by >= 64; by -= 64) a = (Bits){{a.word[1], a.word[2], a.word[3], 0}};
  EACH_WORD(a.word[i] >> by | (i + 1 < n ? a.word[(i + 1) % MOST_WORDS] << 1 << (63 - by) : 0));
}

KERNEL void bits_store(size_t n, uint64_t *words, Bits a) { FOR_WORDS(words[i] = a.word[i]); }

KERNEL bool bits_equal(size_t n, Bits a, Bits b) {
  uint64_t differing = 0;
  FOR_WORDS(differing |= a.word[i] ^ b.word[i]);
  return !differing;
}

KERNEL bool bits_any(size_t n, Bits a) { return !bits_equal(n, a, (Bits){{0}}); }

KERNEL Bits bits_far_up(size_t n, Bits a, unsigned by) {
  for (; n > 1 && by >= 64; by -= 64) a = (Bits){{0, a.word[0], a.word[1], a.word[2]}};
  EACH_WORD(a.word[i] << by | (i > 0 ? a.word[(i - 1) % MOST_WORDS] >> 1 >> (63 - by) : 0));
}

KERNEL unsigned bits_count(size_t n, Bits a) {
  unsigned count = 0;
  FOR_WORDS(count += count_bits(a.word[i]));
  return count;
}

/* The set must not be empty. */
KERNEL unsigned bits_first(size_t n, Bits a) {
  FOR_WORDS(if (i + 1 == n || a.word[i]) return 64 * (unsigned)i + lowest_bit(a.word[i]));
  return 0;
}

KERNEL unsigned bits_last(size_t n, Bits a) {
  unsigned last = 0;
  FOR_WORDS(if (n == 1 || a.word[i]) last = 64 * (unsigned)i + highest_bit(a.word[i]));
  return last;
}

KERNEL uint64_t bits_hash(size_t n, Bits a) {
  uint64_t hash = 0;
  FOR_WORDS(hash = (hash ^ a.word[i]) * UINT64_C(0x9E3779B97F4A7C15); hash ^= hash >> 32);
  return hash * UINT64_C(0xD6E8FEB86659FD93);
}

#endif
