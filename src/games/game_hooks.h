/* What a built-in game has beyond the public interface. Every hook here is optional, and the conformance
 * suite holds each to the plain engine. */
#ifndef GAME_HOOKS_H
#define GAME_HOOKS_H

#include "base/arithmetic.h"
#include "base/table.h"
#include "base/text.h"
#include "expr/expression.h"
#include "games/facts.h"
#include "games/law.h"
#include "games/picture.h"
#include "shapes/groups.h"

typedef solve_sink Sink;

/* How a position behaves in misère sums. Fickle and firm ones are tame: they act as Nim heaps do, and so do
 * all that can follow them. A sum of tame parts has its normal value as its misère value, unless every part
 * is fickle, like a heap of 0 or 1: then the values 0 and 1 change places. */
typedef enum { WILD, FIRM, FICKLE } Tameness;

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

/* Kinds of parameter that only built-in games have, well clear of the public ones. A set is text in which the
 * question's variables are replaced by their values. The other two are for rule files. The numbers of their
 * arguments hold items: a number, or LIST_FOLLOWS and a list with its header. A setting is the index of a
 * name, and then an item. */
#define PARAMETER_SET ((solve_kind)100)
#define PARAMETER_ITEMS ((solve_kind)101)
#define PARAMETER_SETTINGS ((solve_kind)102)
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

  /* Called once for an instance, to make its `data` from the rule parameters. `close` follows, after a
   * fault too, if there is `data` or `tuned`. */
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

  Tameness (*tameness)(Position position, const Sink *sink);

  /* Writes all the moves that meet the aim, and few others. False, with nothing written, where it cannot. */
  bool (*aim)(Position position, Aim aim, Sink *sink);

  /* Writes a few moves after which `known` may well find a loss, in a position with too many to try. */
  void (*likely)(Position position, Sink *sink);

  /* Writes the parts that a named move leaves, without listing the moves, or refuses it with the reason. */
  void (*play)(const Parts *before, const char *move, Sink *sink);

  /* Names a move by all the parts that it leaves, where `name_move` gave no name. */
  void (*write)(const Parts *left, Sink *sink);

  /* Grows with the effort of solving the position. Without it, the sum of the words. */
  int64_t (*effort)(Position position);

  /* Whether values are small, and a search for one of them meets few of the positions. Otherwise it is
   * quicker to work out each value once and for all. */
  bool prunes;
} Game;

static inline bool kind_repeats(solve_kind kind) {
  return kind == SOLVE_NUMBERS || kind == PARAMETER_ITEMS || kind == PARAMETER_SETTINGS;
}

#endif
