/* A built-in game: the public interface, and what it may have beyond that. All of that is optional. */
#ifndef GAME_H
#define GAME_H

#include "base/table.h"
#include "base/text.h"
#include "expr/expression.h"
#include "games/picture.h"
#include "games/structure.h"
#include "games/theory.h"
#include "shapes/groups.h"

struct Move;

/* These affect only the speed. */
typedef struct {
  /* Grows with the effort of solving the position. Without it, the sum of the words. */
  int64_t (*effort)(Position position);

  /* Whether values are small, and a search for one of them meets few of the positions. Otherwise it is
   * quicker to work out each value once and for all. */
  bool prunes;

  /* Writes the same moves as `moves`, sooner, where none will be named. The plain method does without it. */
  void (*quick_moves)(Position position, Sink *sink);

  /* Where the structure has cells: a position with the same game tree, which stands for this one in the memo.
   * It is always the same one, and lasts until the next call. Unlike `canonical`, the checker never trusts
   * it. */
  Position (*image)(Instance *instance, Position position);

  /* Writes a few moves that may well leave a known loss, in a position with too many to try. */
  void (*likely)(Position position, Sink *sink);

  /* Writes the legal move that has this detail. An argument can then name its move. False where no more are
   * wanted. */
  bool (*write)(Position position, const int64_t *detail, Sink *sink);

  /* In a game of heaps, writes the move that leaves these two. A solver can then aim. False where no more
   * moves are wanted. */
  bool (*leave)(Position from, int64_t smaller, int64_t larger, Sink *sink);
} Hints;

/* How people read and write the game. */
typedef struct {
  /* How the rules are put for an explanation, where the position is not the one that the user sees. */
  const char *reading;

  /* Draws a position of one part. It may read every parameter. */
  void (*draw)(const Scene *scene, Sink *sink, Picture *picture);
  bool draws_each_part; /* `draw` adds to the picture, and every move keeps each part in its place. */

  /* The name of a vertex, in a game on a graph. NULL where the vertices are the squares of its picture. */
  const char *(*vertex)(const Instance *instance, int64_t vertex);

  /* Writes one part as one word, with solve_name. Without it, the words with commas between. */
  void (*describe)(Position position, Sink *sink);

  /* Writes the parts that a named move leaves, without listing the moves, or refuses it with the reason. */
  void (*play)(const Parts *before, const char *move, Sink *sink);

  /* Without `play`, for a part with too many moves to list: writes at least those that have this name, where
   * so many parts stand before it and after it. */
  void (*seek)(Position from, size_t before, size_t after, const char *move, Sink *sink);

  /* Without `play`: whether people might write this for the move, besides its name and what it says. */
  bool (*is_called)(Position from, const struct Move *move, const char *text);

  /* Without `play`: pairs of small letters. In the name of a move, the first may stand for the second. */
  const char *other_letters;

  /* Names a move by all the parts that it leaves, where `name_move` gave no name. */
  void (*write)(const Parts *left, Sink *sink);
} Display;

/* For a game in which parameters that leave out the deal ask about every deal. */
typedef struct {
  int64_t (*count)(const Sink *sink); /* 0 where one deal is given, and -1 for too many to count. */
  void (*each)(Sink *sink);           /* Writes each deal as a move. */
  const Theorem *first_wins_none;     /* Or NULL. */
} Deals;

typedef struct {
  bool given;
  bool is_withheld; /* It is no rule, so an instance does not know it. */
  bool is_carried;  /* Its file came from a certificate. */
  int64_t number;
  Position numbers;
  const char *word;
  const char *file; /* The name of the file whose text is `word`. */
} Argument;

typedef struct Game {
  solve_game base;
  Structure structure;
  Theory theory;
  Hints hints;
  Display display;
  Deals deals;

  /* The description that tells this game from others whose callbacks it shares. */
  const void *family;

  /* The game that serves for these arguments, where its positions may be of several kinds. It has the same
   * parameters. */
  const struct Game *(*variant)(const Argument *arguments);

  /* Called once for an instance, to make its `data` from the rule parameters. `close` follows, after a
   * fault too, if there is `data`. */
  void (*open)(Sink *sink);
  void (*close)(Sink *sink);

  /* For a number that was left out: the last of the range from 1 that it stands for, or 0 for none. */
  int64_t (*implied_range)(const struct Game *game, const Argument *arguments, size_t parameter);
} Game;

/* Kinds of parameter that only built-in games have, well clear of the public ones. A set is text in which the
 * question's variables are replaced by their values. The other two are for games that declare names. The
 * numbers of their arguments hold items: a number, or LIST_FOLLOWS and a list with its header. A setting is
 * the index of a name, and then an item. */
#define PARAMETER_SET ((solve_kind)100)
#define PARAMETER_ITEMS ((solve_kind)101)
#define PARAMETER_SETTINGS ((solve_kind)102)
#define LIST_FOLLOWS INT64_MIN

/* A relation is an expression in a and b, and is otherwise like a set. Words may be given again and again,
 * and come with spaces between. */
#define PARAMETER_RELATION ((solve_kind)103)
#define PARAMETER_WORDS ((solve_kind)104)

static inline bool is_substituted(solve_kind kind) {
  return kind == PARAMETER_SET || kind == PARAMETER_RELATION;
}

static inline bool parameter_repeats(solve_kind kind) {
  return kind == SOLVE_NUMBERS || kind == PARAMETER_ITEMS || kind == PARAMETER_SETTINGS;
}

size_t parameter_count(const Game *game);

/* A name that an instance's own rules give to a field of the position, or to a constant. */
typedef struct {
  const char *name;
  Type type;
  bool is_constant;
  int64_t value; /* In the position that was last started. */
} Declared;

/* A game with its rule parameters fixed. */
struct Instance {
  /* These three are the game's, unless `open` changes them to fit the rules. */ const Game *game;
  Structure structure;
  const Theorem *theorem;

  const Game *opened_as;
  size_t number;       /* Its place in the catalogue. */
  Argument *arguments; /* One for each parameter; only those of rules are filled in. */
  VECTOR(Declared) declared;

  /* Of a file that it was opened with, or NULL: what else that may have meant, and the words that make a
   * question read it in this way for ever. */
  const char *doubt, *reading_words;

  bool is_studied;          /* Its structure says all that could be found. */
  const char *why_no_law;   /* For the position that was last too large to search, or NULL. */
  struct DigitLaw *laws;    /* Those that have been proved of it. */
  struct Attempt *attempts; /* Those that were sought in vain. They lie in its arena. */

  /* The same rules with Left and Right exchanged. Of a partisan pair, the one that `is_negated` borrows all
   * that the other has. An impartial game is its own. */
  Instance *negative;
  bool is_negated;
  Forms *forms; /* The catalogue's, where it is partisan. */

  void *data;
  Arena arena;
};

static inline Instance *unnegated(Instance *instance) {
  return instance->is_negated ? instance->negative : instance;
}

int64_t position_effort(const Game *game, Position position);

/* A part of this effort has too many moves to try them all. */
enum { TOO_LARGE_TO_LIST = 4096 };

#endif
