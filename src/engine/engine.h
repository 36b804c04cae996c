/* What the engines share: the method, the memo, and room to work in. They know no game by name. */
#ifndef ENGINE_H
#define ENGINE_H

#include "games/catalogue.h"

typedef enum {
  METHOD_AUTO,   /* `search`, and what the games know in closed form. */
  METHOD_SEARCH, /* Splits, canonical forms and pruning. */
  METHOD_PLAIN,  /* Bare memoized recursion over the move generator: the reference. */
  METHODS
} Method;

/* What is worked out for each position. An ending says who wins, and how soon. A payoff is a
 * contest's. Lengths are those of play for the best score, where the mover hurries and where the mover
 * stalls. */
typedef enum {
  NORMAL_VALUE,
  MISERE_VALUE,
  NORMAL_ENDING,
  MISERE_ENDING,
  NORMAL_PAYOFF,
  MISERE_PAYOFF,
  LENGTHS,
  MEASURES
} Measure;

_Static_assert(METHODS *MEASURES <= MEMOS, "each method and measure needs a memo of its own");

/* Generates the options of one position at a time. */
typedef struct {
  Sink sink, splitter;
  Words position;
  Parts option;
} Mover;

/* All zeros but `context` and `catalogue` is a new one. */
typedef struct {
  Context *context;
  Catalogue *catalogue;
  Method method;
  bool theorems_only;     /* Sets the memo aside, to see what theorems settle alone. */
  const Theorem *theorem; /* The last that said anything. */
  Sink oracle;
  struct Walk *walk;
  struct Search *search;
  struct SumGame *sum_game;
} Engine;

/* Frees the room to work in. The engine may be used again. */
void engine_free(Engine *engine);

static inline Table *engine_memo(const Engine *engine, Instance *instance, Measure measure) {
  return &instance->memos[engine->method * MEASURES + measure];
}

static inline Sink *engine_oracle(Engine *engine, Instance *instance) {
  Sink *oracle = &engine->oracle;
  oracle->context = engine->context;
  oracle->instance = instance;
  oracle->arguments = instance->arguments;
  oracle->theorem = instance->theorem;
  return oracle;
}

/* What the game's `known` says, if the method may ask it. */
static inline Facts engine_known(Engine *engine, Instance *instance, Position position) {
  if (engine->method != METHOD_AUTO || !instance->game->known) return NO_FACTS;
  Sink *oracle = engine_oracle(engine, instance);
  const Facts known = instance->game->known(position, oracle);
  if (known && oracle->theorem) engine->theorem = oracle->theorem;
  return known;
}

/* All that theorems and the memo say of a position, which is canonical unless the method is plain. */
static inline Facts engine_facts(Engine *engine, Instance *instance, Position position, Measure measure) {
  const Facts known = measure == NORMAL_VALUE || measure == NORMAL_PAYOFF
                          ? engine_known(engine, instance, position)
                          : NO_FACTS;
  if (is_exact(known) || engine->theorems_only) return known;
  const Facts recalled = table_get(engine_memo(engine, instance, measure), position);
  return is_exact(recalled) ? recalled : recalled | known;
}

/* Gives each option of the position to `take`, in `mover->option`. The position is copied first. */
void mover_each(Engine *engine, Mover *mover, Instance *instance, Position position, bool (*take)(Sink *sink),
                void *user);

/* Appends parts of another sum in the form in which the method memoizes them. */
void add_as_keys(const Engine *engine, Sink *splitter, Parts *keys, const Parts *parts, size_t first,
                 size_t count);

void mover_free(Context *context, Mover *mover);

/* Sorts the parts from `first` on: the smallest first, and equal ones together. */
bool sort_parts(Context *context, Parts *parts, size_t first);
bool same_parts(const Parts *parts, size_t a, size_t b);

/* Takes the indices of parts that follow each other, and frees them. Refuses the game if the last has come
 * before. In a cycle a stack grows for ever and comes to repeat itself, so it is enough to look now and then.
 */
void check_line_of_play(Context *context, const Parts *parts, Words *line);

#endif
