/* How many may be taken from a pile: a set, which may depend on its size. */
#ifndef TAKES_H
#define TAKES_H

#include "games/sink.h"

typedef struct {
  int64_t from, to;
} Run;

typedef struct {
  Scope scope;
  const Set *set;
  const char *option; /* The one that gave it. */
  VECTOR(Run) runs;   /* Where the set ignores `pile`: its members up to `listed_to`, ascending. */
  int64_t listed_to;
} Takes;

/* The set of one parameter, or any number where that is left out. It is to be freed either way. */
bool takes_open(Takes *takes, size_t parameter, Sink *sink);
void takes_free(Takes *takes, Sink *sink);

static inline bool depends_on_pile(const Takes *takes) { return takes->scope.uses > 0; }

/* For `moves`, `name_move` and `play`, where each pile is a part of one word. */
void takes_moves(Takes *takes, int64_t pile, Sink *sink);
void takes_name_move(Position from, const int64_t *detail, Sink *sink);
void takes_play(Takes *takes, const Parts *before, const char *move, Sink *sink);

#endif
