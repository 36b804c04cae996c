/* The inside of the engine: its memo, its room to work in, and the calls between its files. */
#ifndef ENGINE_INTERNAL_H
#define ENGINE_INTERNAL_H

#include "engine/engine.h"
#include "games/digit_law.h"

/* measure.c: how a position's result follows from those of its options. An ending says who wins, and how
 * soon. Lengths are those of play for the best score, where the mover hurries and where the mover stalls. */
typedef enum {
  NORMAL_VALUE,
  MISERE_VALUE,
  NORMAL_ENDING,
  MISERE_ENDING,
  NORMAL_PAYOFF,
  MISERE_PAYOFF,
  LENGTHS,
  GENUS,         /* Only of a whole sum: its place among the genera that have been met. */
  ITEMS,         /* Only the table of partisan/parts.c. */
  NORMAL_BOUNDS, /* These two are only the tables of prune.c. */
  MISERE_BOUNDS,
  MEASURES
} Measure;

static inline bool is_payoff(Measure measure) { return measure == NORMAL_PAYOFF || measure == MISERE_PAYOFF; }
static inline Measure payoff_measure(bool misere) { return misere ? MISERE_PAYOFF : NORMAL_PAYOFF; }
static inline Measure ending_measure(bool misere) { return misere ? MISERE_ENDING : NORMAL_ENDING; }

/* An ending is better for the mover the greater it is: a quick win, a slow win, a draw, a slow loss, a quick
 * loss. */
#define WON_NOW (UINT64_C(1) << 62)
#define DRAWN (WON_NOW / 2)

static inline uint64_t ending_remoteness(uint64_t ending) {
  return ending > DRAWN ? WON_NOW - ending : ending;
}

/* The least value that is not among them. They are used up. */
uint64_t mex(uint64_t *values, size_t count);

/* Of the two lengths, that in which the mover hurries or stalls. */
uint64_t length_of_play(uint64_t lengths, bool hurries);

/* An option's result as the mover's opponent sees it, with the move's gain. */
uint64_t measure_move(Context *context, Measure measure, uint64_t result, const Move *move);

/* The result of a position whose moves have been written to the sink. Those of its options are used up. */
uint64_t measure_fold(Measure measure, Words *options, const Sink *sink);

/* For LENGTHS, once the payoffs are in the memo: whether the move is one of best play. */
bool keeps_the_score(Engine *engine, Position from, Position option, const Move *move);

/* options.c: generates the options of one position at a time. All zeros is an empty one. */
typedef struct {
  MoveRoom room;
  Words position;
} Expander;

/* The position is copied first. */
void expand(const Engine *engine, Expander *expander, Instance *instance, Position position, MoveTaker *take,
            void *user);
void expander_free(Context *context, Expander *expander);

/* Appends parts of another sum in the form in which the method memoizes them. */
void add_as_keys(Engine *engine, Parts *keys, const Parts *parts, size_t first, size_t count);

/* Sorts the parts from `first` on: the smallest first, and equal ones together. */
bool sort_parts(Context *context, Parts *parts, size_t first);
/* Sorts them all, and appends for each its instance's number, its length and its words. */
bool append_sorted(Context *context, Parts *parts, Words *words);
bool same_parts(const Parts *parts, size_t a, size_t b);

/* Takes the indices of parts that follow each other, and frees them. Refuses the game if the last has come
 * before. In a cycle a stack grows for ever and comes to repeat itself, so it is enough to look now and then.
 */
void check_line_of_play(Context *context, const Parts *parts, Words *line);

/* reduced_sum.c: a sum of impartial games, less what is known of it. All zeros is room for one. */
typedef struct {
  bool misere;
  bool whole;   /* The values of the parts do not add, so the sum must be solved as one game. */
  int64_t firm; /* How many parts are. */
  uint64_t known;
  Parts parts; /* Those that are not accounted for in `known`. */
} ReducedSum;

/* Simplifies the parts from `first` on: drops those whose value is known, and gives the XOR of these
 * values; drops equal pairs, which add up to 0; and sorts the rest, the smallest first. */
uint64_t reduce_parts(Engine *engine, Parts *parts, size_t first, Measure measure);

void reduced_begin(Engine *engine, ReducedSum *reduced, const Parts *sum, bool misere);

/* These make `reduced` the sum that `base` was begun with, less one of its parts; and `base` with more parts.
 */
void reduced_without(Engine *engine, ReducedSum *reduced, const ReducedSum *base, const Parts *sum,
                     size_t part);
void reduced_with(Engine *engine, ReducedSum *reduced, const ReducedSum *base, const Parts *more);

/* For a sum that is not `whole`: solves every part, so that `known` is its value in normal play. */
void reduced_resolve(Engine *engine, ReducedSum *reduced);

/* For a sum that is `whole`: what a law says, where it is one part. */
Facts reduced_by_law(Engine *engine, const ReducedSum *reduced);

/* Each of these uses it up. The winner is unknown after a fault, or where it would need a search. */
solve_winner reduced_winner(Engine *engine, ReducedSum *reduced, bool may_search);
uint64_t reduced_value(Engine *engine, ReducedSum *reduced);
uint64_t reduced_remoteness(Engine *engine, ReducedSum *reduced, const Parts *sum, bool misere);

/* engine.c */
#define SOLVER(name) +1 /* NOLINT(bugprone-macro-parentheses) */
enum {
  SOLVER_COUNT = 0
#include "solvers/solvers.def"
};
#undef SOLVER

/* What is kept of one instance. Each method has its own tables, so that `plain` and `search` never read what
 * a theorem wrote. */
typedef struct {
  Table tables[METHOD_COUNT][MEASURES];
  bool is_large;      /* Too large to look at all of, in search of a cycle. */
  bool is_not_pruned; /* prune.c has given it up. */
  bool has_theory;    /* The game has a theorem, or some solver applies. */
  bool has_sweep;     /* One of those is a sweep. */
  bool has_table;     /* One of those fills a table. */
  bool has_argument;  /* One of those argues. */
  size_t count;       /* Of the solvers that apply. */
  Solving solvers[SOLVER_COUNT];
} Memo;

struct Engine {
  Context *context;
  Catalogue *catalogue;
  VECTOR(Memo *) memos; /* By the number of the instance. */

  /* For the query in hand. */
  Method method;
  MethodInfo uses;
  bool theorems_only;     /* Sets aside all that was found by search, to see what theorems settle alone. */
  const Theorem *theorem; /* The last that said anything. */

  /* The last position that was argued about. */
  const Instance *argued_owner;
  Words argued_position;
  Argued argued;

  /* Room to work in. */
  Sink theory_sink, splitter;
  MoveRoom ply;
  Parts ply_keys;
  ReducedSum all, rest, after;
  struct Walk *walk;
  struct Search *search;
  struct Pruning *pruning;
  struct WholeSum *whole_sum;
  struct Misere *misere;
  struct Partisan *partisan;

  struct Checkpoint *checkpoint; /* Or NULL. */
};

Memo *memo_open(Engine *engine, Instance *instance);

/* NULL after a fault. */
static inline Memo *memo_of(Engine *engine, Instance *instance) {
  return instance->number < engine->memos.count && engine->memos.items[instance->number]
             ? engine->memos.items[instance->number]
             : memo_open(engine, instance);
}

void memoize(Engine *engine, Instance *instance, Position position, Measure measure, Facts facts);

/* Its place in solvers.def. */
size_t solver_number(const Solver *solver);

/* checkpoint.c, where there is one. These load what it has for a memo whose solvers are new, and save all
 * before the memos are closed. */
void checkpoint_recall(Engine *engine, const Instance *instance, Memo *memo);
void checkpoint_put_away(Engine *engine);

/* plan.c: who is asked, and in what order. Positions are in the form in which the method memoizes them. */
void plan_begin(Engine *engine, Method method);
Facts plan_theory(Engine *engine, Instance *instance, const Memo *memo, Position position);

Facts plan_by_law(Engine *engine, const Instance *instance, Position position, Measure measure);

/* Whether the method may ask any theorem or solver. */
static inline bool has_help(const Engine *engine, const Memo *memo) {
  return engine->uses.uses_theory ? memo->has_theory : engine->uses.simplifies && memo->has_sweep;
}

/* The position that stands for this one in the memo, for a game with no canonical form. It is valid until the
 * next call. */
static inline Position image_of(const Engine *engine, Instance *instance, Position position) {
  return instance->structure.has_cells && instance->game->hints.image && engine->uses.simplifies
             ? instance->game->hints.image(instance, position)
             : position;
}

/* All that is known of a position without work. */
static inline Facts plan_recall(Engine *engine, Instance *instance, Position position, Measure measure) {
  const Memo *memo = memo_of(engine, instance);
  if (!memo) return NO_FACTS;
  Facts known = has_help(engine, memo) && (measure == NORMAL_VALUE || measure == NORMAL_PAYOFF)
                    ? plan_theory(engine, instance, memo, position)
                    : NO_FACTS;
  if (instance->laws && !is_exact(known))
    known = facts_together(known, plan_by_law(engine, instance, position, measure));
  if (is_exact(known) || engine->theorems_only) return known;
  const Facts recalled = table_get(&memo->tables[engine->method][measure], position);
  return is_exact(recalled) ? recalled : recalled | known;
}

/* Settles whether the position has the value `target` or, for ANY_VALUE, what its result is. */
Facts plan_settle(Engine *engine, Instance *instance, Position position, Measure measure, uint64_t target);

/* For the search, before it opens a position: gives `facts` with what the solvers can add. */
Facts plan_consult(Engine *engine, Instance *instance, Position position, uint64_t target, Facts facts);

/* Whether the game or a solver may aim; and the aiming itself, as the game's `aim`. */
bool plan_may_aim(const Engine *engine, const Instance *instance, Position position);
bool plan_aim(Engine *engine, Position position, Aim aim, Sink *sink);

/* The same for a large position that a proved law covers. In misère play, or with no nim value, 0 is a loss.
 */
bool plan_may_aim_by_law(const Engine *engine, const Instance *instance, Position position, bool misere);
bool plan_aim_by_law(const Engine *engine, Position position, bool misere, uint64_t value, Sink *sink);

/* argue.c. These take positions as they were given. A sum is argued about only where it is one part. */
Argued plan_argue(Engine *engine, Instance *instance, Position position);
Argued plan_argue_sum(Engine *engine, const Sum *sum, bool misere);
void plan_offer(Engine *engine, Position position, Sink *sink);

/* The general methods. Each leaves what it finds in the memo. Only NORMAL_VALUE allows a move to leave other
 * than one part. */
void plain(Engine *engine, Instance *instance, Position position, Measure measure);
uint64_t walk(Engine *engine, Instance *instance, Position position, Measure measure);
void search(Engine *engine, Instance *instance, Position position, Measure measure, uint64_t target);
void retrograde(Engine *engine, Instance *instance, Position position, bool misere);
void walk_free(Engine *engine);
void search_free(Engine *engine);

/* prune.c: the payoff, which it keeps apart from the memo's. It gives NO_FACTS for a game that is better
 * walked. */
Facts prune(Engine *engine, Instance *instance, Position position, bool misere);
Facts prune_recall(Engine *engine, Instance *instance, Position position, bool misere);
void prune_free(Engine *engine);

/* whole_sum.c: replaces parts that are already keys by one position that holds them all. Unless it is NULL,
 * `simplify` is given these parts first, and those of every option until the next call. */
typedef void Simplifier(Engine *engine, Parts *parts);
bool whole_sum_fuse(Engine *engine, Parts *parts, Simplifier *simplify);

/* The same for a partisan sum. It is then a game with no nim value. */
bool whole_sum_fuse_with_mover(Engine *engine, Parts *parts, Player mover);
Engine *whole_sum_engine(const Instance *instance);
void whole_sum_free(Engine *engine);

/* Its positions hold the numbers of instances, which may differ in another run. So its name goes on with
 * those of all that were opened before it, and is enough while it has met no other. These do nothing for
 * other games. */
void whole_sum_identify(const Engine *engine, Context *context, const Instance *instance, Words *name);
bool whole_sum_is_identified(const Engine *engine, const Instance *instance);

/* misere/sums.c: as plan_recall and plan_settle, for a sum of keys that is solved as one game. The measure is
 * MISERE_VALUE or GENUS. */
Facts misere_recall(Engine *engine, const Parts *parts);
Facts misere_settle(Engine *engine, const Parts *parts, Measure measure, uint64_t target);
void misere_free(Engine *engine);

/* misere/genus.c: measure_fold for GENUS. */
uint64_t genus_fold(Engine *engine, Words *options);

void partisan_free(Engine *engine);

/* moves.c: the search for moves. Where one is wanted, the cheaper passes come first. */
typedef enum {
  PASS_FINAL,  /* Moves that win at once. */
  PASS_LIKELY, /* Moves that the games offer as likely, and whose worth is known. */
  PASS_KNOWN,  /* Moves whose worth is known without search. */
  PASS_SEARCH
} Pass;

typedef struct {
  Engine *engine;
  Sum *sum;
  bool misere;
  MoveFilter filter;
  Pass pass;
  size_t most;
  MoveList *list;
  bool done;
  uint64_t remoteness; /* Of the sum, where the quickest move is wanted. */

  size_t tries; /* How many more moves of a large part the final pass may look at. */
  Parts option;
  Text name, says;
  Words key;
  Table seen; /* Two moves with one name are one move. */
} MoveSearch;

enum { FEW_TRIES = 64 };

/* Lists the move in hand. Says whether to go on. */
bool record_move(MoveSearch *self, solve_winner winner);

/* Puts into `self->option` the whole sum as the move in hand leaves it. */
bool gather_option(MoveSearch *self, const Move *move);

/* Whether the position has no move. If so, this is what it pays the mover. */
bool is_over(Engine *engine, Instance *instance, Position position, bool misere, int64_t *payoff);

bool has_winning_move(Engine *engine, Sum *sum, bool misere, Pass pass);

/* How sums of one kind of game are worked out: impartial.c, partisan/evaluator.c and minimax.c. */
typedef struct {
  solve_winner (*winner)(Engine *engine, Sum *sum, bool misere, bool may_search);
  Result (*solve)(Engine *engine, Sum *sum, Query query); /* For every want but the winner. */
  void (*find_moves)(MoveSearch *self);
} Evaluator;

extern const Evaluator BY_VALUES, BY_FORMS, BY_MINIMAX;

const Evaluator *evaluator_of(const Sum *sum);

#endif
