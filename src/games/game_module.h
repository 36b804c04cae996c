/* What a built-in game works with: its instance, and the inside of the sink. */
#ifndef GAME_MODULE_H
#define GAME_MODULE_H

#include "games/game_hooks.h"
#include "games/naming.h"

typedef struct {
  bool given;
  bool is_withheld; /* It is no rule, so an instance does not know it. */
  int64_t number;
  Position numbers;
  const char *word;
  const char *file; /* The name of the file whose text is `word`. */
} Argument;

/* Each method and measure has its own, so that `plain` and `search` never read what a theorem wrote. */
enum { MEMOS = 21 };

/* A game with its rule parameters fixed. */
struct Instance {
  const Game *game;
  size_t number;       /* Its place in the catalogue. */
  Argument *arguments; /* One for each parameter; only those of rules are filled in. */
  /* These are the game's, unless `open` changes them to fit the rules. It may change `game` itself. */
  const Theorem *theorem;
  Nature nature;
  const Reach *reach;
  bool has_window,
      splits; /* A part is a heap, whose moves take at most `most_taken` and are an octal game's. */
  int64_t most_taken;
  bool is_large; /* Too large to look at all of, in search of a cycle. */
  VECTOR(Declared) declared;
  void *data;
  void *tuned; /* What `solve` keeps. */
  Arena arena;
  Table memos[MEMOS];
};

struct solve_sink {
  Context *context;
  Instance *instance;
  const Argument *arguments;
  Parts *parts; /* Where parts are written. Those of the current move lie above `mark`. */
  Mark mark;
  bool (*take)(Sink *sink); /* Is given each move, and says whether to go on. */
  void *user;
  const int64_t *detail;
  int64_t gain; /* In a contest, what the current move adds to the mover's score. */
  bool again;   /* In a contest, whether the same player moves next. */
  bool has_payoff;
  int64_t payoff;
  int64_t deals; /* -1 where there are too many to count. */
  const Theorem *theorem;
  Text *name, *says;
  Words scratch; /* The game's, for the length of one callback. */
  Workspace workspace;
};

void sink_free(Sink *sink);

/* Points the sink at an instance and at the top of `parts`. */
static inline void sink_point(Sink *sink, Instance *instance, Parts *parts) {
  sink->instance = instance;
  sink->arguments = instance->arguments;
  sink->parts = parts;
  sink->mark = parts_mark(parts);
}

/* For `moves` in a contest: the game is over, and pays this to the player who would move next. */
static inline void sink_end(Sink *sink, int64_t payoff) {
  sink->has_payoff = true;
  sink->payoff = payoff;
}

/* A payoff must fit where a value would. */
static inline bool add_gain(Context *context, int64_t payoff, int64_t gain, int64_t *sum) {
  return (checked_add(payoff, gain, sum) && magnitude(*sum) < EVEN_PAYOFF) ||
         context_fail(context, FAULT_LIMIT, "a score is past the limit of 2^62; use smaller numbers");
}

/* For `start` in a contest: the question is about every deal. They are the moves of the part written, each
 * with the first player to move. `known` gives the number that the first player wins. */
static inline void sink_deal(Sink *sink, int64_t deals) { sink->deals = deals; }

/* Writes the sink's scratch as a part. */
static inline bool sink_scratch_part(Sink *sink) {
  return solve_part(sink, sink->scratch.items, sink->scratch.count);
}

/* Appends the canonical form of a position, which must not lie within `parts`. */
static inline void add_canonical(Sink *sink, Instance *owner, Position position, Parts *parts) {
  sink_point(sink, owner, parts);
  if (owner->game->base.canonical)
    owner->game->base.canonical(position, sink);
  else
    parts_add(sink->context, parts, owner, position.words, position.length);
}

int64_t position_effort(const Game *game, Position position);

#endif
