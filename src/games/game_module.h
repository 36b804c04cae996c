/* What a built-in game has beyond the public interface. Every hook here is optional, and the conformance
 * suite holds each to the plain engine. */
#ifndef GAME_MODULE_H
#define GAME_MODULE_H

#include "arithmetic.h"
#include "expression.h"
#include "facts.h"
#include "groups.h"
#include "law.h"
#include "picture.h"
#include "table.h"
#include "text.h"

typedef solve_sink Sink;

/* How a position behaves in misère sums. Fickle and firm ones are tame: they act as Nim heaps do, and so do
 * all that can follow them. A sum of tame parts has its normal value as its misère value, unless every part
 * is fickle, like a heap of 0 or 1: then the values 0 and 1 change places. */
typedef enum { WILD, FIRM, FICKLE } Temper;

/* The value that a move is to leave. Where it is `twisted`, a fickle position counts with 0 and 1 exchanged.
 */
typedef struct {
  uint64_t value;
  bool twisted;
} Aim;

/* The normal value that is aimed at, in a game whose positions of value 0 or 1 are all fickle. */
static inline uint64_t aimed_value(Aim aim) { return aim.value ^ (aim.twisted && aim.value <= 1); }

/* What sets a game apart from those that have nim values. All zeros is one that has them. Any other is a
 * contest: its position is one part, and is worth a payoff to the player who moves next. */
typedef struct {
  const char *contest; /* Completes "it has no nim value, as ...". */
  bool has_goal;       /* Not the last move decides, so there is no misère play. */
  bool has_score;      /* Payoffs are any numbers, and moves may gain. */
  bool loops;          /* Endless play is a draw. */
  bool may_recur;      /* Nobody has shown that every play ends. */
  bool misere;         /* The convention, unless the question names one. */
} Nature;

/* Two kinds of parameter that only rule files have. The numbers of their arguments hold items: a number, or
 * LIST_FOLLOWS and a list with its header. A setting is the index of a name, and then an item. */
#define KIND_ITEMS ((solve_kind)(SOLVE_FILE + 1))
#define KIND_SETTINGS ((solve_kind)(SOLVE_FILE + 2))
#define LIST_FOLLOWS INT64_MIN

/* A name that an instance's own rules give to a field of the position, or to a constant. */
typedef struct {
  const char *name;
  Type type;
  bool is_constant;
  int64_t value; /* In the position that was last started. */
} Declared;

typedef struct {
  solve_game base;
  Nature nature;

  /* The description that tells this game from others whose callbacks it shares. */
  const void *family;

  /* Called once for an instance, to make its `data` from the rule parameters. `close` follows in any case. */
  void (*open)(Sink *sink);
  void (*close)(Sink *sink);

  /* What is known of a canonical position's value in normal play or, in a contest, of its payoff. It is
   * put down to `theorem`, unless the hook changes the sink's. */
  Facts (*known)(Position position, Sink *sink);
  const Theorem *theorem;

  /* A tuned path: settles whether a canonical position has the value `target` in normal play or, for
   * ANY_VALUE, what its value is. It gives NO_FACTS where it does not apply. */
  Facts (*solve)(Position position, uint64_t target, Sink *sink);

  const Law *laws;

  /* Works out a law for these rules, this many piles and the convention in `law`. It writes to `says` any
   * proof that the law's theorem does not hold. */
  void (*derive)(Sink *sink, Law *law);

  /* How the rules are put for an explanation, where the position is not the one that the user sees. */
  const char *reading;

  /* Draws a position of one part. It may read every parameter. */
  void (*draw)(const Scene *scene, Sink *sink, Picture *picture);

  /* Writes one part as one word, with solve_name. Without it, the words with commas between. */
  void (*describe)(Position position, Sink *sink);

  /* The position is a grid, on which cells out of each other's reach are independent, and congruent groups
   * of cells are the same game. Where it `pairs`, the argument of pairing.h holds too. */
  const Reach *reach;
  bool pairs;

  Temper (*temper)(Position position, const Sink *sink);

  /* Writes all the moves that meet the aim, and few others. False, with nothing written, where it cannot. */
  bool (*aim)(Position position, Aim aim, Sink *sink);

  /* Writes a few moves after which `known` may well find a loss, in a position with too many to try. */
  void (*likely)(Position position, Sink *sink);

  /* Writes the parts that a named move leaves, without listing the moves, or refuses it with the reason. */
  void (*play)(const Parts *before, const char *move, Sink *sink);

  /* Names a move by all the parts that it leaves, where `name_move` gave no name. */
  void (*write)(const Parts *left, Sink *sink);

  /* Grows with the effort of solving the position. Without it, the sum of the words. */
  int64_t (*size)(Position position);

  /* Whether values are small, and a search for one of them meets few of the positions. Otherwise it is
   * quicker to work out each value once and for all. */
  bool prunes;
} Game;

typedef struct {
  bool given;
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
static inline void sink_aim(Sink *sink, Instance *instance, Parts *parts) {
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
  sink_aim(sink, owner, parts);
  if (owner->game->base.canonical)
    owner->game->base.canonical(position, sink);
  else
    parts_add(sink->context, parts, owner, position.words, position.length);
}

/* Appends one part, as a move that left only that would be written without `name_move`. */
void write_position(Context *context, Instance *instance, Position position, Text *text);
void describe_part(Context *context, Instance *instance, Position position, Text *text);

/* For `derive`: the format for each of the letters that name the piles, joined. NULL for too many piles. */
const char *for_each_pile(Sink *sink, size_t piles, const char *before, const char *after, const char *joint);

void write_parts(const Parts *left, Sink *sink);

int64_t position_size(const Game *game, Position position);

#endif
