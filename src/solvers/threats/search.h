/* The builder's win within a window, on bits. Each win comes with its zone: the cells that it uses. The
 * breaker need then be tried only within the zones of the wins so far, however large the board is. */
#ifndef THREAT_SEARCH_H
#define THREAT_SEARCH_H

#include "base/table.h"
#include "shapes/claims.h"

enum { NO_CLAIM = 64 };

/* A builder who owns `needs`, where the breaker has none of `zone`, wins by claiming `cell`: whatever the
 * breaker then claims lies outside the zone of one that follows. With none to follow, it is a copy. */
typedef struct {
  uint64_t needs, zone;
  unsigned cell, length; /* The second is the most claims that it takes. */
  size_t first, count;   /* In `following`. */
} Threat;

/* A search may stop short, in depth or in the builder's choices. */
enum { CUT_IN_DEPTH = 1, CUT_IN_WIDTH = 2 };

typedef struct {
  Context *context;
  Window window;
  uint64_t builder;
  Words copies; /* The live ones, and above them those of each position on the way down. */
  Table memo;
  VECTOR(Threat) threats;
  Words following, pending;
  unsigned width, cuts;
  unsigned refutation; /* The breaker's last claim that was not answered. */
} ThreatSearch;

bool threats_begin(ThreatSearch *search, Context *context, Claims claims, Window window);
void threats_free(ThreatSearch *search);

/* Gives the builder's win within so many claims, plus 1; or 0, and then `cuts` says what was left unseen. */
size_t threats_find(ThreatSearch *search, Owner mover, unsigned depth, unsigned width);

#endif
