/* A binary file of runs of words, in this machine's byte order. It needs no context, so that work can be
 * saved after a fault. */
#ifndef ARCHIVE_H
#define ARCHIVE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { ARCHIVE_BLOCK = 1 << 13 };

/* A run is blocks, each after its length, and then a length of 0. So it can be passed over unread, and
 * written before its length is known. All zeros but `stream` is an archive at the start of a run. */
typedef struct {
  FILE *stream;
  bool has_failed; /* It is sticky, and nothing more is then read or written. */
  bool is_at_end;  /* Of the run that is being read. */
  uint64_t digest; /* Of all the blocks so far. */
  size_t count, next;
  uint64_t block[ARCHIVE_BLOCK];
} Archive;

/* Any one changed word changes the result. */
static inline uint64_t digest_with(uint64_t digest, uint64_t word) {
  digest = (digest ^ word) * UINT64_C(0x9E3779B97F4A7C15) + 1;
  return digest ^ digest >> 32;
}

void archive_put(Archive *archive, uint64_t word);
void archive_end_run(Archive *archive);

/* Whether the run has another word. */
bool archive_has_more(Archive *archive);

/* Past the end of the run it fails, and gives 0. */
uint64_t archive_get(Archive *archive);

/* Passes over the rest of the run. */
void archive_next_run(Archive *archive);

#endif
